//! The exercises. Each is a function from a log of actions to its state, score and message.

mod class_set;
mod pour;
mod predict;
mod queue;
mod similar;

pub use class_set::{class_set, has_class_set};
pub use pour::{Attempt, Hint, PourAction, PourMessage, PourScore, Refusal, RouteScore, Standing};
pub use predict::{
    AskedLevel, PredictAction, PredictMessage, PredictPhase, Prediction, Tally, Verdict, predict,
};
pub use queue::{Decision, QueueAction, QueueExercise, QueueStanding, Slip};
pub use similar::similar_question;
