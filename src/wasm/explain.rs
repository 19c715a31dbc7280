//! Routes, reasons, the comparison of searches and the shortcut's walk.

use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::card::Flow;
use super::cursor::SearchName;
use super::problem::throw;
use super::session::Session;
use super::{Thrown, to_js};
use crate::parse;
use crate::question::Question;
use crate::replay::{SearchKind, Status};
use crate::route::Route;
use crate::search::Trace;
use crate::shortcut::Walk;
use crate::solve::{Impossible, Solution};
use crate::why_not::{WhyNot, why_not};

/// Of a longer route only the end is given. With capacities up to 200 no route is longer.
const ROUTE_SHOWN: usize = 400;
/// Summing the water of a longer route would hold up the page.
const ROUTE_SUMMED: usize = 20_000;
const WALK_SHOWN: usize = 240;

#[derive(Serialize, Tsify)]
pub struct RouteEnd {
    length: usize,
    /// The last pours, and the state that they end in.
    flows: Vec<Flow>,
    amounts: Vec<u64>,
    /// In digits, since it can pass 2^53. A very long route is not summed.
    poured: Option<String>,
}

impl RouteEnd {
    fn in_trace(trace: &Trace, index: usize) -> Self {
        let last_first = trace.ancestry(index).take(ROUTE_SHOWN);
        let mut flows: Vec<Flow> =
            last_first.filter_map(|at| Flow::into_state(trace, at)).collect();
        flows.reverse();
        let length = trace.level_of(index);
        let poured = (length <= ROUTE_SUMMED).then(|| trace.route_to(index).poured().to_string());
        Self { length, flows, amounts: trace.state(index).to_vec(), poured }
    }
}

#[derive(Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Explanation {
    Route(RouteEnd),
    /// It can be reached, but no search has got that far.
    Reachable,
    /// No search has settled it.
    Unknown,
    OverCapacity {
        jug: Option<String>,
    },
    RestTooLarge {
        rest: u64,
    },
    Divisor {
        divisor: u64,
    },
    Island {
        states: Vec<Vec<u64>>,
        pours: Vec<(usize, usize)>,
        is_complete: bool,
    },
    TooLittleWater {
        water: u64,
    },
    TooMuchWater {
        water: u64,
    },
    NoJugEmptyOrFull,
    Exhausted {
        states: usize,
    },
}

impl From<WhyNot> for Explanation {
    fn from(reason: WhyNot) -> Self {
        match reason {
            WhyNot::OverCapacity => Self::OverCapacity { jug: Some("C".to_owned()) },
            WhyNot::RestTooLarge(rest) => Self::RestTooLarge { rest },
            WhyNot::Divisor(divisor) => Self::Divisor { divisor },
            WhyNot::Island { states, pours, is_complete } => Self::Island {
                states: states.iter().map(|state| state.to_vec()).collect(),
                pours,
                is_complete,
            },
        }
    }
}

impl From<Impossible> for Explanation {
    fn from(reason: Impossible) -> Self {
        match reason {
            Impossible::Capacity(jug) => Self::OverCapacity { jug: jug.map(|jug| jug.to_string()) },
            Impossible::Divisor(divisor) => Self::Divisor { divisor },
            Impossible::TooLittleWater(water) => Self::TooLittleWater { water },
            Impossible::TooMuchWater(water) => Self::TooMuchWater { water },
            Impossible::NoJugEmptyOrFull => Self::NoJugEmptyOrFull,
            Impossible::Exhausted(states) => Self::Exhausted { states },
        }
    }
}

#[derive(Serialize, Tsify)]
pub struct Figures {
    queued: usize,
    longest: usize,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct CircleWalk {
    x: u64,
    y: u64,
    top: u64,
    points: u64,
    by_x: Vec<u64>,
    by_y: Vec<u64>,
    /// Each point drawn that gives an amount of the answer: the point, the amount, and whether the
    /// point is only the mirror image of one visited.
    marks: Vec<(u64, u64, bool)>,
}

#[wasm_bindgen]
impl Session {
    /// The fewest pours to a C value, or why there are none.
    #[wasm_bindgen(unchecked_return_type = "Explanation")]
    pub fn why(&self, amount: &str) -> Thrown<JsValue> {
        let amount = parse::amount(amount).map_err(throw)?;
        let Question::Amounts(jugs) = self.question else { return to_js(&Explanation::Unknown) };
        if !jugs.answer().contains(amount) {
            return to_js(&Explanation::from(why_not(jugs, amount)));
        }
        let trace = self.study.recording(SearchKind::Bfs).trace();
        let Some(index) = jugs.state_with(amount).and_then(|state| trace.index_of(&state)) else {
            return to_js(&Explanation::Reachable);
        };
        to_js(&Explanation::Route(RouteEnd::in_trace(trace, index)))
    }

    /// The route to the goal with the fewest moves, or why there is none.
    #[wasm_bindgen(unchecked_return_type = "Explanation")]
    pub fn shortest(&self) -> Thrown<JsValue> {
        let recording = self.study.recording(SearchKind::Bfs);
        let Question::Goal(puzzle, goal) = &self.question else {
            return to_js(&Explanation::Unknown);
        };
        to_js(&match (goal.ruled_out(puzzle), recording.goal(), recording.status()) {
            (Some(reason), ..) => reason.into(),
            (_, Some(index), _) => Explanation::Route(RouteEnd::in_trace(recording.trace(), index)),
            (.., Status::Exhausted) => Impossible::Exhausted(recording.state_count()).into(),
            _ => Explanation::Unknown,
        })
    }

    /// The route to the goal with the least water, once its search is over.
    #[wasm_bindgen(unchecked_return_type = "Explanation")]
    pub fn cheapest(&self) -> Thrown<JsValue> {
        to_js(&match self.study.cheapest() {
            Some(Ok(Solution::Route(route))) => self.route(route),
            Some(Ok(Solution::Impossible(reason))) => (*reason).into(),
            _ => Explanation::Unknown,
        })
    }

    #[wasm_bindgen(unchecked_return_type = "Figures | undefined")]
    pub fn figures(&self, search: SearchName) -> Thrown<JsValue> {
        let longest = self.study.longest_queue(search.into());
        to_js(&longest.map(|longest| Figures {
            queued: self.study.timeline(search.into()).queued(),
            longest,
        }))
    }

    /// How many pours a search takes to a C value or, with none given, to the goal.
    #[wasm_bindgen(js_name = poursTo)]
    pub fn pours_to(&self, search: SearchName, amount: Option<String>) -> Thrown<Option<usize>> {
        let recording = self.study.recording(search.into());
        let index = match (&self.question, amount) {
            (Question::Amounts(jugs), Some(amount)) => {
                let state = jugs.state_with(parse::amount(&amount).map_err(throw)?);
                state.and_then(|state| recording.trace().index_of(&state))
            }
            _ => recording.goal(),
        };
        Ok(index.map(|index| recording.depth(index)))
    }

    #[wasm_bindgen(unchecked_return_type = "CircleWalk | undefined")]
    pub fn walk(&self) -> Thrown<JsValue> {
        let Question::Amounts(jugs) = self.question else { return Ok(JsValue::UNDEFINED) };
        let Walk { x, y, top, points, by_x, by_y, marks } = Walk::new(jugs, WALK_SHOWN);
        to_js(&CircleWalk { x, y, top, points, by_x, by_y, marks })
    }
}

impl Session {
    fn route(&self, route: &Route) -> Explanation {
        let (mut state, mut flows, mut poured) = (self.question.puzzle().start(), Vec::new(), 0);
        for (made, pour) in route.pours().enumerate() {
            if made + ROUTE_SHOWN >= route.len() {
                flows.push(Flow::new(&state, pour));
            }
            (state, poured) = (pour.state, poured + u128::from(pour.amount));
        }
        let poured = Some(poured.to_string());
        Explanation::Route(RouteEnd { length: route.len(), flows, amounts: state.to_vec(), poured })
    }
}
