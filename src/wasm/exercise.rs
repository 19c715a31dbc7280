//! Pour and Predict.

use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::card::{Card, Flow, RowRequest};
use super::problem::throw;
use super::question::Setup;
use super::session::Session;
use super::{Thrown, to_js};
use crate::exercise::{self, Attempt, Refusal, judge_prediction, similar_question};
use crate::moves::Place;
use crate::parse;
use crate::question::Question;
use crate::search::Trace;
use crate::three_jugs::ThreeJugs;

#[derive(Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum MoveResult {
    Made { flow: Flow },
    NotAllowed,
    SourceEmpty,
    TargetFull,
}

#[derive(Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Hint {
    Next { flow: Flow, distance: usize },
    DeadEnd,
    TooFar,
}

#[derive(Serialize, Tsify)]
pub struct HandFind {
    /// The C value. A goal has none.
    amount: Option<u64>,
    moves: usize,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Standing {
    current: Card,
    state_count: usize,
    level_count: usize,
    repeat_of: Option<usize>,
    finds: Vec<HandFind>,
    poured: String,
    is_complete: bool,
}

/// Pouring by hand.
#[wasm_bindgen]
pub struct Hand {
    question: Question,
    attempt: Attempt,
}

#[wasm_bindgen]
impl Hand {
    #[wasm_bindgen(unchecked_return_type = "MoveResult")]
    pub fn make(&mut self, from: &str, to: &str) -> Thrown<JsValue> {
        let before = self.attempt.state();
        let places = Place::named(from).zip(Place::named(to)).ok_or(Refusal::NotAllowed);
        to_js(&match places.and_then(|(from, to)| self.attempt.make(from, to)) {
            Ok(pour) => MoveResult::Made { flow: Flow::new(&before, pour) },
            Err(Refusal::NotAllowed) => MoveResult::NotAllowed,
            Err(Refusal::SourceEmpty) => MoveResult::SourceEmpty,
            Err(Refusal::TargetFull) => MoveResult::TargetFull,
        })
    }

    #[wasm_bindgen(unchecked_return_type = "Standing")]
    pub fn standing(&self) -> Thrown<JsValue> {
        let (attempt, graph) = (&self.attempt, self.attempt.graph());
        let is_amounts = matches!(self.question, Question::Amounts(_));
        let finds = attempt.finds().map(|(state, moves)| HandFind {
            amount: is_amounts.then(|| ThreeJugs::amount_in(&state)).flatten(),
            moves,
        });
        to_js(&Standing {
            current: Card::new(&self.question, &graph, self.current(&graph)),
            state_count: graph.state_count(),
            level_count: graph.level_count(),
            repeat_of: attempt.repeat_of(),
            finds: finds.collect(),
            poured: attempt.poured().to_string(),
            is_complete: attempt.is_complete(),
        })
    }

    #[wasm_bindgen(unchecked_return_type = "Row[]")]
    pub fn rows(&self, first: usize, end: usize, fit: usize) -> Thrown<JsValue> {
        let graph = self.attempt.graph();
        let request = RowRequest { levels: first..end, fit, focus: self.current(&graph) };
        to_js(&request.rows(&self.question, &graph, |index| graph.level_of(index)))
    }

    #[wasm_bindgen(unchecked_return_type = "Card[]")]
    pub fn cards(&self, first: usize, end: usize) -> Thrown<JsValue> {
        to_js(&Card::list(&self.question, &self.attempt.graph(), first..end))
    }

    #[wasm_bindgen(unchecked_return_type = "Hint")]
    pub fn hint(&self) -> Thrown<JsValue> {
        to_js(&match self.attempt.hint() {
            exercise::Hint::Next(pour, distance) => {
                Hint::Next { flow: Flow::new(&self.attempt.state(), pour), distance }
            }
            exercise::Hint::DeadEnd => Hint::DeadEnd,
            exercise::Hint::TooFar => Hint::TooFar,
        })
    }

    fn current(&self, graph: &Trace) -> usize {
        graph.index_of(&self.attempt.state()).unwrap_or(0)
    }
}

#[derive(Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Verdict {
    Right { index: usize },
    AlreadyEntered,
    Earlier { level: usize },
    Later { level: usize },
    NeverReached,
    WaterNotConserved { total: u64, water: u64 },
    OverCapacity { jug: String, capacity: u64 },
    NoPourStops,
    NotThisLevel,
}

#[wasm_bindgen]
impl Session {
    /// A new attempt at this question, which the caller frees.
    pub fn hand(&self) -> Hand {
        Hand { question: self.question.clone(), attempt: Attempt::new(&self.question) }
    }

    /// Judges a guess at a state of a level. `entered` has the indices already given.
    #[wasm_bindgen(unchecked_return_type = "Verdict")]
    pub fn predict(&mut self, level: usize, entered: &[usize], guess: &str) -> Thrown<JsValue> {
        use exercise::Verdict as Judged;
        let puzzle = self.question.puzzle();
        let guess = parse::exactly(guess, puzzle.jugs()).map_err(throw)?;
        to_js(&match judge_prediction(self.study.breadth_mut(), level, entered, &guess) {
            Judged::Right(index) => Verdict::Right { index },
            Judged::AlreadyEntered => Verdict::AlreadyEntered,
            Judged::Earlier(level) => Verdict::Earlier { level },
            Judged::Later(level) => Verdict::Later { level },
            Judged::NeverReached => Verdict::NeverReached,
            Judged::WaterNotConserved(total) => {
                Verdict::WaterNotConserved { total, water: puzzle.start().total() }
            }
            Judged::OverCapacity(jug) => Verdict::OverCapacity {
                jug: Place::Jug(jug).to_string(),
                capacity: puzzle.capacities()[jug],
            },
            Judged::NoPourStops => Verdict::NoPourStops,
            Judged::NotThisLevel => Verdict::NotThisLevel,
        })
    }

    #[wasm_bindgen(unchecked_return_type = "Setup")]
    pub fn similar(&self, seed: u32) -> Thrown<JsValue> {
        to_js(&Setup::from(&similar_question(&self.question, seed.into())))
    }
}
