//! Errors as JavaScript gets them: a `RangeError` in English, whose `problem` has a code and values
//! for wording it in any language.

use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::JsValue;

use super::to_js;
use crate::error::Error;
use crate::moves::Place;
use crate::parse::{Cause, ParseError, Rule};

#[derive(Serialize, Tsify)]
#[serde(tag = "code", rename_all = "camelCase")]
pub enum Problem {
    NoPuzzle { text: String },
    Empty,
    Zero,
    Negative { text: String },
    Fraction { text: String },
    Word { text: String },
    TooLarge { text: String },
    Count { text: String, wanted: usize, given: usize },
    AmbiguousNumber { text: String },
    AmbiguousNames { text: String },
    Rounded { text: String },
    NotAState { text: String },
    TooLong,
    NoGoal,
    NeedsGoal { rule: Rule },
    TwoGoals,
    JugCount { given: usize },
    StartLength { wanted: usize, given: usize },
    GoalLength { wanted: usize, given: usize },
    StartOverCapacity { jug: Place, amount: u64, capacity: u64 },
    Limit,
}

impl From<ParseError> for Problem {
    fn from(ParseError { text, cause }: ParseError) -> Self {
        match cause {
            Cause::NoPuzzle => Self::NoPuzzle { text },
            Cause::Empty => Self::Empty,
            Cause::Zero | Cause::Rules(Error::Capacity { capacity: 0, .. }) => Self::Zero,
            Cause::Negative => Self::Negative { text },
            Cause::Fraction => Self::Fraction { text },
            Cause::Word => Self::Word { text },
            Cause::TooLarge | Cause::Rules(Error::Capacity { .. }) => Self::TooLarge { text },
            Cause::Count { wanted, given } => Self::Count { text, wanted, given },
            Cause::AmbiguousNumber => Self::AmbiguousNumber { text },
            Cause::AmbiguousNames => Self::AmbiguousNames { text },
            Cause::Rounded => Self::Rounded { text },
            Cause::NotAState => Self::NotAState { text },
            Cause::TooLong => Self::TooLong,
            Cause::NoGoal => Self::NoGoal,
            Cause::NeedsGoal(rule) => Self::NeedsGoal { rule },
            Cause::TwoGoals => Self::TwoGoals,
            Cause::Rules(Error::JugCount(given)) => Self::JugCount { given },
            Cause::Rules(Error::StartLength { jugs, given }) => {
                Self::StartLength { wanted: jugs, given }
            }
            Cause::Rules(Error::GoalLength { jugs, given }) => {
                Self::GoalLength { wanted: jugs, given }
            }
            Cause::Rules(Error::StartOverCapacity { jug, amount, capacity }) => {
                Self::StartOverCapacity { jug: Place::Jug(jug), amount, capacity }
            }
            Cause::Rules(Error::StateLimit | Error::AmountLimit(_) | Error::MemoryLimit) => {
                Self::Limit
            }
        }
    }
}

pub fn throw(error: impl Into<ParseError>) -> JsValue {
    let error = error.into();
    let thrown = js_sys::RangeError::new(&error.to_string());
    let problem = to_js(&Problem::from(error));
    match problem.and_then(|problem| js_sys::Reflect::set(&thrown, &"problem".into(), &problem)) {
        Ok(_) => thrown.into(),
        Err(failure) => failure,
    }
}
