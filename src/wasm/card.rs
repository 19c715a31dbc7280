//! States and pours, as the page draws them.

use std::ops::Range;

use serde::Serialize;
use tsify::Tsify;

use crate::moves::{Move, Pour};
use crate::question::Question;
use crate::replay::row_windows;
use crate::search::Trace;
use crate::state::State;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Flow {
    from: String,
    to: String,
    amount: u64,
    before: Vec<u64>,
    after: Vec<u64>,
    /// If not, it stopped because the target was full.
    empties_source: bool,
}

impl Flow {
    pub fn new(before: &State, Pour { from, to, amount, state }: Pour) -> Self {
        Self {
            from: from.to_string(),
            to: to.to_string(),
            amount,
            before: before.to_vec(),
            after: state.to_vec(),
            empties_source: Move { from, to }.source_is_empty(&state),
        }
    }

    pub fn into_state(trace: &Trace, index: usize) -> Option<Self> {
        Some(Self::new(&trace.state(trace.parent(index)?), trace.pour_to(index)?))
    }
}

/// A marked state, with the pour that first gave it.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Card {
    index: usize,
    level: usize,
    amounts: Vec<u64>,
    is_answer: bool,
    parent: Option<usize>,
    flow: Option<Flow>,
}

impl Card {
    pub fn new(question: &Question, trace: &Trace, index: usize) -> Self {
        let state = trace.state(index);
        Self {
            index,
            level: trace.level_of(index),
            amounts: state.to_vec(),
            is_answer: question.is_answered_by(&state),
            parent: trace.parent(index),
            flow: Flow::into_state(trace, index),
        }
    }

    pub fn list(question: &Question, trace: &Trace, indices: Range<usize>) -> Vec<Self> {
        let held = indices.start..indices.end.min(trace.state_count());
        held.map(|index| Self::new(question, trace, index)).collect()
    }
}

/// The part of a level that is drawn.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Row {
    level: usize,
    /// The pours that the search took to get here. In breadth-first order it is the level.
    depth: usize,
    /// The level's first index, and how many states it has.
    first: usize,
    size: usize,
    cards: Vec<Card>,
    on_route: Option<usize>,
}

/// What a levels view asks for.
#[derive(Clone)]
pub struct RowRequest {
    pub levels: Range<usize>,
    pub fit: usize,
    pub focus: usize,
}

impl RowRequest {
    pub fn rows(
        self,
        question: &Question,
        trace: &Trace,
        depth: impl Fn(usize) -> usize,
    ) -> Vec<Row> {
        let levels = self.levels.start..self.levels.end.min(trace.level_count());
        let windows = row_windows(trace, levels, self.fit, self.focus.min(trace.state_count() - 1));
        let rows = windows.into_iter().map(|window| Row {
            level: window.level,
            depth: depth(window.drawn.start),
            first: trace.level(window.level).start,
            size: trace.level(window.level).len(),
            cards: Card::list(question, trace, window.drawn),
            on_route: window.on_route,
        });
        rows.collect()
    }
}
