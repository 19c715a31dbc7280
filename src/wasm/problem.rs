//! Errors as JavaScript gets them: a `RangeError` in English, whose `problem` has a code and values
//! for wording it in any language.

use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::{Thrown, to_js};
use crate::error::Error;
use crate::moves::Place;
use crate::parse::{Cause, ParseError};

#[wasm_bindgen(typescript_custom_section)]
const PROBLEM: &str = "export type Problem = (Cause | BrokenRule) & { text: string };";

#[derive(Serialize, Tsify)]
#[serde(tag = "code", rename_all = "camelCase")]
pub enum BrokenRule {
    JugCount { given: usize },
    StartLength { wanted: usize, given: usize },
    GoalLength { wanted: usize, given: usize },
    StartOverCapacity { jug: Place, amount: u64, capacity: u64 },
    Limit,
}

fn coded(cause: &Cause) -> Thrown<JsValue> {
    let Cause::Rules(error) = cause else { return to_js(cause) };
    to_js(&match *error {
        Error::Capacity { capacity: 0, .. } => return to_js(&Cause::Zero),
        Error::Capacity { .. } => return to_js(&Cause::TooLarge),
        Error::JugCount(given) => BrokenRule::JugCount { given },
        Error::StartLength { jugs, given } => BrokenRule::StartLength { wanted: jugs, given },
        Error::GoalLength { jugs, given } => BrokenRule::GoalLength { wanted: jugs, given },
        Error::StartOverCapacity { jug, amount, capacity } => {
            BrokenRule::StartOverCapacity { jug: Place::Jug(jug), amount, capacity }
        }
        Error::StateLimit | Error::AmountLimit(_) | Error::MemoryLimit => BrokenRule::Limit,
    })
}

pub fn throw(error: impl Into<ParseError>) -> JsValue {
    let error = error.into();
    let thrown = js_sys::RangeError::new(&error.to_string());
    let described = coded(&error.cause).and_then(|problem| {
        js_sys::Reflect::set(&problem, &"text".into(), &error.text.into())?;
        js_sys::Reflect::set(&thrown, &"problem".into(), &problem)
    });
    described.err().unwrap_or(thrown.into())
}
