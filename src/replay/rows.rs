//! A tree as it is drawn: cards in rows, of which only a window is asked for.

use std::collections::BTreeSet;
use std::ops::Range;

use crate::moves::Pour;
use crate::question::Question;
use crate::search::{Levels, Search, count_while};
use crate::state::State;
use crate::tree::Tree;

/// A state in a tree, with the pour that led to it.
#[derive(Debug, Clone)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "wasm", serde(rename_all = "camelCase"))]
pub struct Card {
    pub index: usize,
    /// The card's row, and how many pours it is below the start. With levels the two are equal.
    pub level: usize,
    pub depth: usize,
    pub state: State,
    pub parent: Option<usize>,
    pub pour: Option<Pour>,
    /// Whether an earlier card has the same state.
    pub is_repeat: bool,
    /// If the state answers the question, the jugs whose amounts do.
    pub answer: Option<Vec<usize>>,
}

/// The part of a row that is drawn.
#[derive(Debug, Clone)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "wasm", serde(rename_all = "camelCase"))]
pub struct Row {
    pub level: usize,
    pub depth: usize,
    /// The whole row's first index, and how many states it has.
    pub first: usize,
    pub size: usize,
    pub cards: Vec<Card>,
    /// The state of this row that is on the route to the focus.
    pub on_route: Option<usize>,
}

/// A row for each level or, where a search has no levels, for each state.
#[derive(Debug, Clone, Copy)]
pub struct Rows<'a> {
    question: &'a Question,
    tree: &'a Tree,
    levels: Option<Levels<'a>>,
    search: Option<&'a dyn Search>,
}

impl<'a> Rows<'a> {
    pub(crate) fn of_search(question: &'a Question, search: &'a dyn Search) -> Self {
        Self { question, tree: search.tree(), levels: search.levels(), search: Some(search) }
    }

    pub(crate) fn of_tree(question: &'a Question, tree: &'a Tree, levels: Levels<'a>) -> Self {
        Self { question, tree, levels: Some(levels), search: None }
    }

    pub fn count(self) -> usize {
        self.levels.map_or(self.tree.size(), Levels::count)
    }

    pub fn indices(self, row: usize) -> Range<usize> {
        self.levels.map_or(row..row + 1, |levels| levels.indices(row))
    }

    pub fn row_of(self, index: usize) -> usize {
        self.levels.map_or(index, |levels| levels.of(index))
    }

    fn depth(self, index: usize) -> usize {
        self.search.map_or_else(|| self.row_of(index), |search| search.depth(index))
    }

    pub fn card(self, index: usize) -> Card {
        let state = self.tree.state(index);
        Card {
            index,
            level: self.row_of(index),
            depth: self.depth(index),
            state,
            parent: self.tree.parent(index),
            pour: self.tree.pour_to(index),
            is_repeat: self.search.is_some_and(|search| search.is_repeat(index)),
            answer: self.question.answering_jugs(&state),
        }
    }

    /// The cards at those of these indices that the tree holds.
    pub fn cards(self, indices: Range<usize>) -> Vec<Card> {
        (indices.start..indices.end.min(self.tree.size())).map(|index| self.card(index)).collect()
    }

    /// These rows, each with all its cards if it has no more than `fit`. A wider row has only the
    /// cards that stand out in it.
    pub fn window(self, rows: Range<usize>, fit: usize, focus: usize) -> Vec<Row> {
        let rows = rows.start..rows.end.min(self.count());
        if rows.is_empty() {
            return Vec::new();
        }
        let first = self.indices(rows.start).start;
        let end = self.indices(rows.end - 1).end;
        let route = self.tree.ancestry(focus.min(self.tree.size() - 1));
        let route: Vec<usize> =
            route.skip_while(|&index| index >= end).take_while(|&index| index >= first).collect();
        let row = |level| {
            let states = self.indices(level);
            let on_route = route.iter().copied().find(|index| states.contains(index));
            let first = states.start;
            let size = states.len();
            let cards = if size <= fit {
                self.cards(states)
            } else {
                self.standing_out(states, on_route, fit).map(|index| self.card(index)).collect()
            };
            Row { level, depth: self.depth(first), first, size, cards, on_route }
        };
        rows.map(row).collect()
    }

    /// In order: the state that is on the route and, if the row is mostly repeats, up to `most` of
    /// the states that are not.
    fn standing_out(
        self,
        states: Range<usize>,
        on_route: Option<usize>,
        most: usize,
    ) -> impl Iterator<Item = usize> {
        let distinct = |count| self.search.map_or(count, |search| search.distinct_count(count));
        let nth_distinct = |nth| count_while(states.end, |index| distinct(index + 1) <= nth);
        let new = distinct(states.start)..distinct(states.end);
        let count = if new.len() * 2 < states.len() { most } else { 0 };
        new.take(count).map(nth_distinct).chain(on_route).collect::<BTreeSet<_>>().into_iter()
    }
}
