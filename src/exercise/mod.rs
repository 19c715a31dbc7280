//! Judging for the exercises: pouring by hand, and predicting a level.

mod attempt;
mod class_set;
mod predict;
mod similar;

pub use attempt::{Attempt, Hint, Refusal, Standing};
pub use class_set::{class_set, has_class_set};
pub use predict::{MOST_ASKED, Verdict, asked_in_all, judge_prediction};
pub use similar::similar_question;
