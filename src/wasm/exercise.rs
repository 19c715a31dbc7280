//! Pour and Predict.

use wasm_bindgen::prelude::*;

use super::problem::throw;
use super::study::Study;
use super::{Thrown, to_js};
use crate::exercise::{
    self, MOST_ASKED, Refusal, asked_in_all, judge_prediction, similar_question,
};
use crate::moves::Place;
use crate::parse::{self, QuestionText};
use crate::solve::Minimize;
use crate::study::BFS;

#[wasm_bindgen]
pub struct Attempt(exercise::Attempt);

#[wasm_bindgen]
impl Attempt {
    #[wasm_bindgen(constructor)]
    pub fn new(study: &Study, least_water: bool) -> Self {
        let minimize = if least_water { Minimize::Poured } else { Minimize::Moves };
        Self(exercise::Attempt::new(study.0.question(), minimize))
    }

    /// Gives the reason, if the move is not made.
    #[wasm_bindgen(unchecked_return_type = "Refusal | undefined")]
    pub fn make(&mut self, from: &str, to: &str) -> Thrown<JsValue> {
        let places = Place::named(from).zip(Place::named(to)).ok_or(Refusal::NotAllowed);
        to_js(&places.and_then(|(from, to)| self.0.make(from, to)).err())
    }

    #[wasm_bindgen(js_name = backTo)]
    pub fn back_to(&mut self, moves: usize) {
        self.0.back_to(moves);
    }

    #[wasm_bindgen(unchecked_return_type = "Standing")]
    pub fn standing(&self) -> Thrown<JsValue> {
        to_js(&self.0.standing())
    }

    #[wasm_bindgen(unchecked_return_type = "Row[]")]
    pub fn rows(&self, first: usize, end: usize, fit: usize, focus: usize) -> Thrown<JsValue> {
        to_js(&self.0.with_rows(|rows, _| rows.window(first..end, fit, focus)))
    }

    #[wasm_bindgen(unchecked_return_type = "Card[]")]
    pub fn cards(&self, first: usize, end: usize) -> Thrown<JsValue> {
        to_js(&self.0.with_rows(|rows, _| rows.cards(first..end)))
    }

    #[wasm_bindgen(unchecked_return_type = "Hint")]
    pub fn hint(&self) -> Thrown<JsValue> {
        to_js(&self.0.hint())
    }
}

#[wasm_bindgen]
impl Study {
    /// Judges a guess at a state of a level. `entered` has the indices already given.
    #[wasm_bindgen(unchecked_return_type = "Verdict | undefined")]
    pub fn predict(&mut self, level: usize, entered: &[usize], guess: &str) -> Thrown<JsValue> {
        let guess = parse::exactly(guess, self.0.question().puzzle().jugs()).map_err(throw)?;
        to_js(&self.0.replay_mut(BFS).map(|bfs| judge_prediction(bfs, level, entered, &guess)))
    }

    #[wasm_bindgen(js_name = mostAsked)]
    pub fn most_asked() -> usize {
        MOST_ASKED
    }

    #[wasm_bindgen(js_name = askedInAll)]
    pub fn asked_in_all(&self) -> usize {
        asked_in_all(self.0.replay(BFS))
    }

    #[wasm_bindgen(js_name = hasClassSet)]
    pub fn has_class_set(&self, most_levels: usize) -> bool {
        exercise::has_class_set(self.0.question(), most_levels)
    }

    #[wasm_bindgen(js_name = classSet, unchecked_return_type = "QuestionText[]")]
    pub fn class_set(&self, most_levels: usize, count: usize, seed: u32) -> Thrown<JsValue> {
        let set = exercise::class_set(self.0.question(), most_levels, count, seed.into());
        to_js(&set.iter().map(QuestionText::from).collect::<Vec<_>>())
    }

    #[wasm_bindgen(unchecked_return_type = "QuestionText")]
    pub fn similar(&self, seed: u32) -> Thrown<JsValue> {
        to_js(&QuestionText::from(&similar_question(self.0.question(), seed.into())))
    }
}
