//! Questions, from text and back.

use serde::{Deserialize, Serialize};
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::problem::throw;
use super::{Thrown, from_js, to_array, to_js};
use crate::parse::{self, ParseError, Rules};
use crate::question::Question;
use crate::solve::Goal;

/// A question as a link or a form writes it.
#[derive(Deserialize, Tsify)]
pub struct QuestionText {
    jugs: String,
    #[tsify(optional)]
    start: Option<String>,
    #[serde(default)]
    tap: bool,
    #[serde(default)]
    drain: bool,
    #[tsify(optional)]
    any: Option<String>,
    #[tsify(optional)]
    goal: Option<String>,
    #[tsify(optional)]
    total: Option<String>,
}

impl QuestionText {
    pub fn read(&self) -> Result<Question, ParseError> {
        let rules = Rules {
            capacities: &self.jugs,
            start: self.start.as_deref(),
            tap: self.tap,
            drain: self.drain,
            any: self.any.as_deref(),
            state: self.goal.as_deref(),
            total: self.total.as_deref(),
        };
        rules.question()
    }
}

#[derive(Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Aim {
    Amounts,
    Any { amount: u64 },
    Total { amount: u64 },
    State { amounts: Vec<Option<u64>> },
}

/// A question that has been read and found good.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Setup {
    capacities: Vec<u64>,
    start: Vec<u64>,
    is_usual_start: bool,
    tap: bool,
    drain: bool,
    aim: Aim,
    /// The source and the target of each move, in the order tried.
    moves: Vec<(String, String)>,
}

impl From<&Question> for Setup {
    fn from(question: &Question) -> Self {
        let puzzle = question.puzzle();
        let aim = match question {
            Question::Amounts(_) => Aim::Amounts,
            Question::Goal(_, Goal::Any(amount)) => Aim::Any { amount: *amount },
            Question::Goal(_, Goal::Total(amount)) => Aim::Total { amount: *amount },
            Question::Goal(_, Goal::State(amounts)) => Aim::State { amounts: amounts.clone() },
        };
        Self {
            capacities: puzzle.capacities().to_vec(),
            start: puzzle.start().to_vec(),
            is_usual_start: puzzle.start() == puzzle.usual_start(),
            tap: puzzle.has_tap(),
            drain: puzzle.has_drain(),
            aim,
            moves: puzzle
                .moves()
                .iter()
                .map(|step| (step.from.to_string(), step.to.to_string()))
                .collect(),
        }
    }
}

pub fn read(text: JsValue) -> Thrown<Question> {
    from_js::<QuestionText>(text)?.read().map_err(throw)
}

#[wasm_bindgen(js_name = readQuestion, unchecked_return_type = "Setup")]
pub fn read_question(
    #[wasm_bindgen(unchecked_param_type = "QuestionText")] text: JsValue,
) -> Thrown<JsValue> {
    to_js(&Setup::from(&read(text)?))
}

#[wasm_bindgen(js_name = readCapacity)]
pub fn read_capacity(text: &str) -> Thrown<String> {
    Ok(parse::capacity(text).map_err(throw)?.to_string())
}

#[wasm_bindgen(js_name = readAmounts)]
pub fn read_amounts(text: &str, count: usize) -> Thrown<js_sys::Float64Array> {
    Ok(to_array(parse::exactly(text, count).map_err(throw)?.into_iter()))
}
