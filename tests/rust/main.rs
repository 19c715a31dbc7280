//! The Rust tests, in one binary so that they link once.

mod check;
mod command;
mod digest;
mod exercises;
mod fast_paths;
mod graph;
mod graph_text;
mod harness;
mod input;
mod limits;
mod queue;
mod reference;
mod released;
mod replay;
mod review;
mod runner;
mod search;
mod shortcut;
mod slips;
mod solve;
mod source_files;
mod sweep;
mod table;
mod tasks;
mod textbook;
mod why;
