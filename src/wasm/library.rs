//! What the npm package exports.

use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::problem::throw;
use super::question::read;
use super::{Thrown, to_array, to_js};
use crate::parse::{self, Cause};
use crate::question::Question;
use crate::shortcut::Answer;
use crate::solve::{Minimize, Solution};
use crate::three_jugs::ThreeJugs;

/// The three-jug answer for capacities given as text, so that the one parser judges them.
#[wasm_bindgen]
pub struct Shortcut(Answer);

#[wasm_bindgen]
impl Shortcut {
    #[wasm_bindgen(constructor)]
    pub fn new(a: &str, b: &str, c: &str) -> Thrown<Self> {
        let capacity = |text| parse::capacity(text).map_err(throw);
        Ok(Self(ThreeJugs::new(capacity(a)?, capacity(b)?, capacity(c)?).map_err(throw)?.answer()))
    }

    #[expect(clippy::cast_precision_loss, reason = "at most 10^15 + 1, and so exact")]
    pub fn count(&self) -> f64 {
        self.0.count() as f64
    }

    pub fn has(&self, amount: &str) -> Thrown<bool> {
        Ok(self.0.contains(parse::amount(amount).map_err(throw)?))
    }

    pub fn first(&self, most: &str) -> Thrown<js_sys::Float64Array> {
        Ok(to_array(self.0.first(parse::amount(most).map_err(throw)?).map_err(throw)?))
    }
}

#[derive(Serialize, Tsify)]
pub struct SolvedMove {
    from: String,
    to: String,
    amount: u64,
    state: Vec<u64>,
}

#[derive(Serialize, Tsify)]
#[serde(untagged)]
pub enum Solved {
    Route { poured: f64, moves: Vec<SolvedMove> },
    Impossible { reason: String },
}

#[wasm_bindgen(unchecked_return_type = "Solved")]
#[expect(clippy::cast_precision_loss, reason = "a sum past 2^53 is documented as rounded")]
pub fn solve(
    #[wasm_bindgen(unchecked_param_type = "QuestionText")] text: JsValue,
    least_water: bool,
) -> Thrown<JsValue> {
    let Question::Goal(puzzle, goal) = read(text)? else { return Err(throw(Cause::NoGoal.at(""))) };
    let minimize = if least_water { Minimize::Poured } else { Minimize::Moves };
    to_js(&match puzzle.solve(&goal, minimize).map_err(throw)? {
        Solution::Impossible(reason) => Solved::Impossible { reason: reason.to_string() },
        Solution::Route(route) => {
            let moves = route.pours().map(|pour| SolvedMove {
                from: pour.from.to_string(),
                to: pour.to.to_string(),
                amount: pour.amount,
                state: pour.state.to_vec(),
            });
            Solved::Route { poured: route.poured() as f64, moves: moves.collect() }
        }
    })
}
