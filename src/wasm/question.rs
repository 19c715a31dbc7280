//! Questions, from text and back.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::problem::throw;
use super::{Thrown, from_js, to_js};
use crate::moves::Place;
use crate::parse::{self, QuestionText};
use crate::question;
use crate::search;
use crate::state::State;

/// A question that has been read and found good.
#[derive(Serialize, Tsify)]
pub struct Question {
    /// The one way that the question is written.
    text: QuestionText,
    capacities: Vec<u64>,
    start: State,
    tap: bool,
    drain: bool,
    /// The source and the target of each move, in the order tried.
    moves: Vec<(Place, Place)>,
}

#[wasm_bindgen(js_name = readQuestion, unchecked_return_type = "Question")]
pub fn read_question(text: Ts<QuestionText>) -> Thrown<JsValue> {
    let text = from_js::<QuestionText>(text)?.canonical().map_err(throw)?;
    let puzzle = text.puzzle().map_err(throw)?;
    to_js(&Question {
        text,
        capacities: puzzle.capacities().to_vec(),
        start: puzzle.start(),
        tap: puzzle.has_tap(),
        drain: puzzle.has_drain(),
        moves: puzzle.moves().iter().map(|step| (step.from, step.to)).collect(),
    })
}

/// Gives nothing for a table that is too large, or a question with a goal.
#[wasm_bindgen(js_name = barredCells, unchecked_return_type = "BarredCells[] | undefined")]
pub fn barred_cells(text: Ts<QuestionText>) -> Thrown<JsValue> {
    match from_js::<QuestionText>(text)?.question().map_err(throw)? {
        question::Question::Amounts(jugs) => to_js(&search::barred_cells(jugs)),
        question::Question::Goal(..) => Ok(JsValue::UNDEFINED),
    }
}

#[wasm_bindgen(js_name = withCapacities, unchecked_return_type = "QuestionText")]
pub fn with_capacities(text: Ts<QuestionText>, capacities: &str) -> Thrown<JsValue> {
    to_js(&from_js::<QuestionText>(text)?.with_capacities(capacities).map_err(throw)?)
}

#[wasm_bindgen(js_name = readCapacity)]
pub fn read_capacity(text: &str) -> Thrown<String> {
    Ok(parse::capacity(text).map_err(throw)?.to_string())
}

/// This many amounts, each in plain digits.
#[wasm_bindgen(js_name = readAmounts, unchecked_return_type = "string[]")]
pub fn read_amounts(text: &str, count: usize) -> Thrown<JsValue> {
    to_js(&parse::exactly_digits(text, count).map_err(throw)?)
}

/// What each move does to a state, in the order tried.
#[wasm_bindgen(js_name = poursFrom, unchecked_return_type = "Pour[]")]
pub fn pours_from(text: Ts<QuestionText>, state: &str) -> Thrown<JsValue> {
    let puzzle = from_js::<QuestionText>(text)?.puzzle().map_err(throw)?;
    let amounts = parse::exactly(state, puzzle.jugs()).map_err(throw)?;
    let puzzle = puzzle.with_start(&amounts).map_err(|error| JsError::new(&error.to_string()))?;
    let pours = puzzle.moves().into_iter().map(|step| puzzle.pour(puzzle.start(), step));
    to_js(&pours.collect::<Vec<_>>())
}
