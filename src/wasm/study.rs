//! One question in the page: its searches, and the windows that the page draws of them.
//!
//! A `search` is an index in the list that `searches` gives.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::problem::throw;
use super::{Thrown, from_js, to_js};
use crate::parse::{self, QuestionText};
use crate::replay::{Position, StepSize};
use crate::search::SEARCHES;
use crate::state::State;
use crate::study::{self, Wanted};

/// The clock is read after this many moves have been tried.
const MOVES_PER_SLICE: usize = 24_000;

#[wasm_bindgen]
extern "C" {
    /// The global clock, which browsers and Node.js both have.
    #[wasm_bindgen(thread_local_v2, js_name = performance)]
    static CLOCK: web_sys::Performance;
}

#[wasm_bindgen(unchecked_return_type = "Facts[]")]
pub fn searches() -> Thrown<JsValue> {
    to_js(&SEARCHES)
}

#[wasm_bindgen]
pub struct Study(pub(super) study::Study);

fn read_amount(text: Option<String>) -> Thrown<Option<u64>> {
    text.map(|text| parse::amount(&text).map_err(throw)).transpose()
}

#[wasm_bindgen]
impl Study {
    #[wasm_bindgen(constructor)]
    pub fn new(text: Ts<QuestionText>) -> Thrown<Self> {
        Ok(Self(study::Study::new(&from_js::<QuestionText>(text)?.question().map_err(throw)?)))
    }

    /// Searches for about this long or, with 0, for as long as a small puzzle needs. Gives the job
    /// that is left, if one is.
    #[wasm_bindgen(unchecked_return_type = "Job | undefined")]
    pub fn advance(&mut self, wanted: Ts<Wanted>, milliseconds: f64) -> Thrown<JsValue> {
        let now = || CLOCK.with(web_sys::Performance::now);
        let wanted = from_js(wanted)?;
        let deadline = now() + milliseconds;
        let budget = MOVES_PER_SLICE / self.0.question().puzzle().moves().len();
        let is_small =
            |study: &study::Study| study.job(wanted).is_some_and(|(job, _)| job.states() <= budget);
        while self.0.advance(wanted, budget) && (is_small(&self.0) || now() < deadline) {}
        to_js(&self.0.job(wanted).map(|(job, _)| job))
    }

    #[wasm_bindgen(unchecked_return_type = "Job | undefined")]
    pub fn job(&self, wanted: Ts<Wanted>) -> Thrown<JsValue> {
        to_js(&self.0.job(from_js(wanted)?).map(|(job, _)| job))
    }

    #[wasm_bindgen(unchecked_return_type = "Progress")]
    pub fn progress(&self, search: usize) -> Thrown<JsValue> {
        to_js(&self.0.replay(search).progress())
    }

    #[wasm_bindgen(unchecked_return_type = "Figures | undefined")]
    pub fn figures(&self, search: usize) -> Thrown<JsValue> {
        to_js(&self.0.replay(search).figures())
    }

    #[wasm_bindgen(js_name = isEndless)]
    pub fn is_endless(&self, search: usize) -> bool {
        self.0.is_endless(search)
    }

    #[wasm_bindgen(unchecked_return_type = "Frame")]
    pub fn frame(&self, search: usize, size: Ts<StepSize>, at: Ts<Position>) -> Thrown<JsValue> {
        to_js(&self.0.replay(search).frame(from_js(size)?, from_js(at)?))
    }

    #[wasm_bindgen(unchecked_return_type = "TurnSoFar | undefined")]
    pub fn turn(&self, search: usize, at: Ts<Position>) -> Thrown<JsValue> {
        to_js(&self.0.replay(search).turn(from_js(at)?))
    }

    #[wasm_bindgen(unchecked_return_type = "Frontier")]
    pub fn frontier(&self, search: usize, at: Ts<Position>) -> Thrown<JsValue> {
        to_js(&self.0.replay(search).frontier(from_js(at)?))
    }

    #[wasm_bindgen(unchecked_return_type = "CardStatus[]")]
    pub fn statuses(&self, search: usize, at: Ts<Position>, cards: &[usize]) -> Thrown<JsValue> {
        to_js(&self.0.replay(search).statuses(from_js(at)?, cards.iter().copied()))
    }

    #[wasm_bindgen(unchecked_return_type = "SearchEvent[]")]
    pub fn events(&self, search: usize, from: Ts<Position>, to: Ts<Position>) -> Thrown<JsValue> {
        to_js(&self.0.replay(search).events(from_js(from)?, from_js(to)?))
    }

    #[wasm_bindgen(unchecked_return_type = "Fan | undefined")]
    pub fn fan(&self, search: usize, at: Ts<Position>) -> Thrown<JsValue> {
        to_js(&self.0.replay(search).fan(from_js(at)?))
    }

    #[wasm_bindgen(js_name = repeatsFrom, unchecked_return_type = "Trial[]")]
    pub fn repeats_from(&self, search: usize, index: usize) -> Thrown<JsValue> {
        to_js(&self.0.replay(search).repeats_from(index))
    }

    #[wasm_bindgen(unchecked_return_type = "Position")]
    pub fn stop(&self, search: usize, size: Ts<StepSize>, stop: usize) -> Thrown<JsValue> {
        to_js(&self.0.replay(search).stop(from_js(size)?, stop))
    }

    #[wasm_bindgen(unchecked_return_type = "Position")]
    pub fn previous(&self, search: usize, size: Ts<StepSize>, at: Ts<Position>) -> Thrown<JsValue> {
        let replay = self.0.replay(search);
        to_js(&replay.previous(from_js(size)?, replay.settle(from_js(at)?)))
    }

    #[wasm_bindgen(js_name = sameMoment, unchecked_return_type = "Position")]
    pub fn same_moment(&self, from: usize, at: Ts<Position>, to: usize) -> Thrown<JsValue> {
        to_js(&self.0.same_moment(from, from_js(at)?, to))
    }

    #[wasm_bindgen(unchecked_return_type = "Card[]")]
    pub fn cards(&self, search: usize, first: usize, end: usize) -> Thrown<JsValue> {
        to_js(&self.0.replay(search).rows().cards(first..end))
    }

    /// The first card of a state, if the search shows it.
    #[wasm_bindgen(unchecked_return_type = "Card | undefined")]
    pub fn find(&self, search: usize, state: &str) -> Thrown<JsValue> {
        let replay = self.0.replay(search);
        let jugs = self.0.question().puzzle().jugs();
        let state = State::new(&parse::exactly(state, jugs).map_err(throw)?);
        to_js(&replay.find(&state).map(|index| replay.rows().card(index)))
    }

    #[wasm_bindgen(unchecked_return_type = "Row[]")]
    pub fn rows(
        &self,
        search: usize,
        first: usize,
        end: usize,
        fit: usize,
        focus: usize,
    ) -> Thrown<JsValue> {
        to_js(&self.0.replay(search).rows().window(first..end, fit, focus))
    }

    /// The smallest 1,000 C values that the first `marked` states show, as a judge wants them.
    #[wasm_bindgen(js_name = smallestFound)]
    pub fn smallest_found(&self, search: usize, marked: usize) -> String {
        let amounts = self.0.replay(search).smallest_found(marked);
        amounts.iter().map(u64::to_string).collect::<Vec<_>>().join(" ")
    }

    #[wasm_bindgen(js_name = foundSample, unchecked_return_type = "Find[]")]
    pub fn found_sample(&self, search: usize) -> Thrown<JsValue> {
        to_js(&self.0.replay(search).found_sample())
    }

    #[wasm_bindgen(js_name = foundPerSlot)]
    pub fn found_per_slot(&self, search: usize, marked: usize) -> Vec<u32> {
        self.0.replay(search).found_per_slot(marked)
    }

    #[wasm_bindgen(js_name = poursTo)]
    pub fn pours_to(&self, search: usize, amount: Option<String>) -> Thrown<Option<usize>> {
        Ok(self.0.pours_to(search, read_amount(amount)?))
    }

    #[wasm_bindgen(unchecked_return_type = "Explanation")]
    pub fn shortest(&self, amount: Option<String>) -> Thrown<JsValue> {
        to_js(&self.0.shortest(read_amount(amount)?))
    }

    #[wasm_bindgen(unchecked_return_type = "Explanation")]
    pub fn cheapest(&self) -> Thrown<JsValue> {
        to_js(&self.0.cheapest())
    }

    #[wasm_bindgen(js_name = isRuledOut)]
    pub fn is_ruled_out(&self) -> bool {
        self.0.is_ruled_out()
    }
}
