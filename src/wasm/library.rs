//! What the npm package exports.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::problem::throw;
use super::{Thrown, from_js, to_array, to_js};
use crate::moves::{Place, Pour};
use crate::parse::{self, QuestionText};
use crate::shortcut::{self, Walk};
use crate::solve::{Minimize, Solution};
use crate::state::State;
use crate::three_jugs::ThreeJugs;

const PIECE: usize = 1 << 16;

/// The three-jug answer for capacities given as text, so that the one parser judges them.
#[wasm_bindgen]
pub struct Answer(shortcut::Answer);

#[wasm_bindgen]
impl Answer {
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

    /// Hands the smallest amounts to `take` in pieces, since all at once could pass the memory limit.
    pub fn first(
        &self,
        most: &str,
        #[wasm_bindgen(unchecked_param_type = "(piece: Float64Array) => void")]
        take: &js_sys::Function,
    ) -> Thrown<()> {
        let mut amounts =
            self.0.first(parse::amount(most).map_err(throw)?).map_err(throw)?.peekable();
        while amounts.peek().is_some() {
            take.call1(&JsValue::NULL, &to_array(amounts.by_ref().take(PIECE)))?;
        }
        Ok(())
    }

    #[wasm_bindgen(unchecked_return_type = "Walk")]
    pub fn walk(&self, most_steps: usize) -> Thrown<JsValue> {
        to_js(&Walk::new(self.0, most_steps))
    }
}

/// A [`Pour`] as the package gives it.
#[derive(Serialize, Tsify)]
pub struct Move {
    from: Place,
    to: Place,
    amount: u64,
    state: State,
}

#[derive(Serialize, Tsify)]
#[serde(untagged)]
pub enum Solved {
    Route { poured: f64, moves: Vec<Move> },
    Impossible { reason: String },
}

#[wasm_bindgen(unchecked_return_type = "Solved")]
#[expect(clippy::cast_precision_loss, reason = "a sum past 2^53 is documented as rounded")]
pub fn solve(text: Ts<QuestionText>, least_water: bool) -> Thrown<JsValue> {
    let text: QuestionText = from_js(text)?;
    let (puzzle, goal) = (text.puzzle().map_err(throw)?, text.goal().map_err(throw)?);
    let minimize = if least_water { Minimize::Poured } else { Minimize::Moves };
    to_js(&match puzzle.solve(&goal, minimize).map_err(throw)? {
        Solution::Impossible(reason) => Solved::Impossible { reason: reason.to_string() },
        Solution::Route(route) => {
            let public = |Pour { from, to, amount, state, .. }| Move { from, to, amount, state };
            Solved::Route {
                poured: route.poured() as f64,
                moves: route.pours().map(public).collect(),
            }
        }
    })
}
