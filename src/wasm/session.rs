//! One question in the page: its searches, and the windows that the page draws of them.

use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::card::{Card, RowRequest};
use super::cursor::{Position, SearchName, StepName};
use super::frame::{Frame, Inside};
use super::problem::throw;
use super::{CLOCK, Thrown, from_js, question, to_array, to_js};
use crate::parse;
use crate::question::Question;
use crate::replay::{self, SearchKind, Status, Study, Wanted};
use crate::state::State;

/// The clock is read after this many moves have been tried.
const MOVES_PER_SLICE: usize = 24_000;
/// Two searches and three tallies, and one more call to find that nothing is left.
const SLICES_OF_A_SMALL_PUZZLE: usize = 6;

#[wasm_bindgen]
pub struct Session {
    pub(super) question: Question,
    pub(super) study: Study,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum SearchStatus {
    Running,
    Exhausted,
    GoalMet,
    Limit,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Progress {
    status: SearchStatus,
    last_level: usize,
    state_count: usize,
    /// The states met by all the searches together.
    work: usize,
    goal: Option<Card>,
    /// The visited table that students allocate for this search.
    table_sides: Vec<u64>,
}

#[wasm_bindgen]
impl Session {
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "QuestionText")] text: JsValue,
    ) -> Thrown<Self> {
        let question = question::read(text)?;
        Ok(Self { study: Study::new(&question), question })
    }

    /// Searches for about this long or, with 0, for as long as a small puzzle needs. Gives false once nothing is left to do.
    pub fn advance(
        &mut self,
        milliseconds: f64,
        search: SearchName,
        comparison: bool,
        cheapest: bool,
    ) -> bool {
        let now = || CLOCK.with(web_sys::Performance::now);
        let budget = MOVES_PER_SLICE / self.study.recording(SearchKind::Bfs).trace().moves.len();
        let (wanted, deadline) =
            (Wanted { search: search.into(), comparison, cheapest }, now() + milliseconds);
        let mut least = if milliseconds > 0.0 { 0..0 } else { 0..SLICES_OF_A_SMALL_PUZZLE };
        while self.study.advance(wanted, budget) {
            if least.next().is_none() && now() >= deadline {
                return true;
            }
        }
        false
    }

    #[wasm_bindgen(unchecked_return_type = "Progress")]
    pub fn progress(&self, search: SearchName) -> Thrown<JsValue> {
        let recording = self.study.recording(search.into());
        to_js(&Progress {
            status: match recording.status() {
                Status::Running => SearchStatus::Running,
                Status::Exhausted => SearchStatus::Exhausted,
                Status::GoalMet => SearchStatus::GoalMet,
                Status::Limit => SearchStatus::Limit,
            },
            last_level: recording.last_level(),
            state_count: recording.state_count(),
            work: self.study.states_met(),
            goal: recording.goal().map(|index| Card::new(&self.question, recording.trace(), index)),
            table_sides: self.study.timeline(search.into()).table_sides(),
        })
    }

    #[wasm_bindgen(unchecked_return_type = "Frame")]
    pub fn frame(
        &self,
        search: SearchName,
        size: StepName,
        #[wasm_bindgen(unchecked_param_type = "Position")] position: JsValue,
    ) -> Thrown<JsValue> {
        let (kind, position) = (search.into(), self.settle(search, position)?);
        to_js(&Frame::new(
            self.study.recording(kind),
            &self.study.timeline(kind),
            size.into(),
            position,
        ))
    }

    #[wasm_bindgen(unchecked_return_type = "Inside")]
    pub fn inside(
        &self,
        search: SearchName,
        #[wasm_bindgen(unchecked_param_type = "Position")] position: JsValue,
    ) -> Thrown<JsValue> {
        let (kind, position) = (search.into(), self.settle(search, position)?);
        to_js(&Inside::new(self.study.recording(kind), &self.study.timeline(kind), position))
    }

    #[wasm_bindgen(unchecked_return_type = "Position")]
    pub fn step(
        &self,
        search: SearchName,
        size: StepName,
        #[wasm_bindgen(unchecked_param_type = "Position")] position: JsValue,
        forwards: bool,
    ) -> Thrown<JsValue> {
        let (timeline, position) =
            (self.study.timeline(search.into()), self.settle(search, position)?);
        let stepped = if forwards {
            timeline.next(size.into(), position)
        } else {
            timeline.previous(size.into(), position)
        };
        to_js(&Position::from(stepped))
    }

    #[wasm_bindgen(unchecked_return_type = "Position")]
    pub fn stop(&self, search: SearchName, size: StepName, stop: usize) -> Thrown<JsValue> {
        to_js(&Position::from(self.study.timeline(search.into()).stop(size.into(), stop)))
    }

    /// The states with indices from `first` up to `end`.
    #[wasm_bindgen(unchecked_return_type = "Card[]")]
    pub fn cards(&self, search: SearchName, first: usize, end: usize) -> Thrown<JsValue> {
        let trace = self.study.recording(search.into()).trace();
        to_js(&Card::list(&self.question, trace, first..end))
    }

    /// The card of a state, if the search has met it.
    #[wasm_bindgen(unchecked_return_type = "Card | undefined")]
    pub fn find(&self, search: SearchName, amounts: &str) -> Thrown<JsValue> {
        let trace = self.study.recording(search.into()).trace();
        let state = State::new(&parse::exactly(amounts, trace.puzzle.jugs()).map_err(throw)?);
        to_js(&trace.index_of(&state).map(|index| Card::new(&self.question, trace, index)))
    }

    #[wasm_bindgen(unchecked_return_type = "Row[]")]
    pub fn rows(
        &self,
        search: SearchName,
        first: usize,
        end: usize,
        fit: usize,
        focus: usize,
    ) -> Thrown<JsValue> {
        let recording = self.study.recording(search.into());
        let request = RowRequest { levels: first..end, fit, focus };
        to_js(&request.rows(&self.question, recording.trace(), |index| recording.depth(index)))
    }

    /// The smallest 1,000 C values that the first `marked` states show, as a judge wants them.
    #[wasm_bindgen(js_name = smallestFound)]
    pub fn smallest_found(&self, search: SearchName, marked: usize) -> String {
        let mut text = String::new();
        for amount in self.study.recording(search.into()).smallest_found(marked) {
            text.push_str(itoa::Buffer::new().format(amount));
            text.push(' ');
        }
        text.pop();
        text
    }

    /// Up to 256 C values that the search finds, as amount, index and depth of each in turn.
    #[wasm_bindgen(js_name = foundSpread)]
    pub fn found_spread(&self, search: SearchName) -> js_sys::Float64Array {
        let recording = self.study.recording(search.into());
        let finds = recording.found_spread();
        to_array(
            finds.flat_map(|find| {
                [find.amount, find.index as u64, recording.depth(find.index) as u64]
            }),
        )
    }
}

impl Session {
    fn settle(&self, search: SearchName, position: JsValue) -> Thrown<replay::Position> {
        Ok(self.study.timeline(search.into()).settle(from_js::<Position>(position)?.into()))
    }
}
