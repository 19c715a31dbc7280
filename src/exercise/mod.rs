//! Judging for the exercises: pouring by hand, and predicting a level.

mod attempt;
mod predict;
mod similar;

pub use attempt::{Attempt, Hint, Refusal};
pub use predict::{Verdict, judge_prediction};
pub use similar::similar_question;
