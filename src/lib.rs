//! Water jug puzzles, solved and explained by breadth-first search.
//!
//! Jugs A, B and C have capacities, and only C starts full. A pour goes on until its source is
//! empty or its target is full. Which amounts can C hold while A is empty?
//!
//! ```
//! assert_eq!(three_jugs::reachable(8, 9, 10)?, [1, 2, 8, 9, 10]);
//! # Ok::<(), three_jugs::Error>(())
//! ```
//!
//! [`ThreeJugs::answer`] counts, tests and lists those amounts for capacities up to 10^15.
//! [`Puzzle::solve`] finds best solutions for two to six jugs, with a tap and a drain.
//!
//! The default feature `cli` builds the `jugs` command. With `default-features = false` only the
//! library is compiled.

// The API is the items that are exported by name below. These lints would ask as much of
// `internals`, which only this repository uses.
#![allow(clippy::missing_errors_doc, clippy::must_use_candidate)]

/// Runs the Rust examples of the README as tests.
#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;

mod check;
mod error;
mod exercise;
mod explanation;
mod graph;
mod limits;
mod memory;
mod moves;
mod parse;
mod plain_search;
mod puzzle;
mod question;
mod replay;
mod route;
mod search;
mod shortcut;
mod solve;
mod state;
mod study;
mod sweep;
mod three_jugs;
mod tree;
#[cfg(feature = "wasm")]
mod wasm;
mod why_not;

pub use crate::error::Error;
pub use crate::moves::{Place, Pour};
pub use crate::puzzle::Puzzle;
pub use crate::route::Route;
pub use crate::shortcut::{Amounts, Answer};
pub use crate::solve::{Goal, Impossible, Minimize, Solution};
pub use crate::state::State;
pub use crate::three_jugs::ThreeJugs;

/// The amounts that C can hold while A is empty, ascending.
///
/// # Errors
/// If a capacity is not from 1 to 10^15, or there are more than 100,000,000 amounts.
pub fn reachable(a: u64, b: u64, c: u64) -> Result<Vec<u64>, Error> {
    Ok(ThreeJugs::new(a, b, c)?.answer().first(u64::MAX)?.collect())
}

/// What `jugs`, the tests and the benchmark need beyond the library's API. It is no part of that
/// API, and may change in any release.
#[doc(hidden)]
pub mod internals {
    pub use crate::exercise::*;
    pub use crate::explanation::{Explanation, RouteEnd};
    pub use crate::limits::*;
    pub use crate::plain_search::breadth_first;
    pub use crate::question::Question;
    pub use crate::replay::*;
    pub use crate::search::*;
    pub use crate::shortcut::{Walk, check_searchable};
    pub use crate::solve::Solver;
    pub use crate::study::*;
    pub use crate::sweep::*;
    pub use crate::tree::Tree;
    pub use crate::why_not::{WorthAsking, why_not};

    pub mod check {
        pub use crate::check::*;
    }
    pub mod graph {
        pub use crate::graph::*;
    }
    pub mod parse {
        pub use crate::parse::*;
    }
}
