//! What a search records.

use std::ops::Range;

use super::StateList;
use crate::moves::{Move, Pour};
use crate::puzzle::Puzzle;
use crate::route::Route;
use crate::state::State;

/// The states in the order that they were marked, each with its parent, and where levels end.
///
/// A state's index is its place in that order; the start is 0. Methods that take an index or a
/// level expect one that the trace holds.
#[derive(Debug, Clone)]
pub struct Trace {
    pub(crate) puzzle: Puzzle,
    pub(crate) moves: Vec<Move>,
    pub(crate) states: StateList,
    /// The start is its own parent.
    pub(crate) parents: Vec<u32>,
    /// Complete levels only.
    pub(crate) level_ends: Vec<u32>,
}

impl Trace {
    pub(crate) fn new(puzzle: &Puzzle, states: StateList) -> Self {
        Self {
            puzzle: *puzzle,
            moves: puzzle.moves(),
            states,
            parents: vec![0],
            level_ends: vec![1],
        }
    }

    /// How many states are marked.
    #[must_use]
    pub fn state_count(&self) -> usize {
        self.parents.len()
    }

    /// How many levels are complete.
    #[must_use]
    pub fn level_count(&self) -> usize {
        self.level_ends.len()
    }

    /// The state at an index.
    #[must_use]
    #[inline]
    pub fn state(&self, index: usize) -> State {
        self.states.state(index)
    }

    /// The indices of a complete level's states.
    #[must_use]
    pub fn level(&self, level: usize) -> Range<usize> {
        let start = level.checked_sub(1).map_or(0, |above| self.level_ends[above]);
        start as usize..self.level_ends[level] as usize
    }

    /// The level that a state is in.
    #[must_use]
    pub fn level_of(&self, index: usize) -> usize {
        self.level_ends.partition_point(|&end| end as usize <= index)
    }

    /// The state that this one was first reached from. The start has none.
    #[must_use]
    pub fn parent(&self, index: usize) -> Option<usize> {
        (index > 0).then(|| self.parents[index] as usize)
    }

    /// Where a state is, if it has been marked.
    #[must_use]
    pub fn index_of(&self, state: &State) -> Option<usize> {
        self.states.index_of(state, 0..0)
    }

    /// [`Trace::index_of`] for the result of a pour, which is usually near the state poured from.
    pub(crate) fn index_near(&self, state: &State, neighbour: usize) -> Option<usize> {
        let level = self.level_of(neighbour).min(self.level_count() - 1);
        let first = self.level(level.saturating_sub(1)).start;
        let end = self.level_ends.get(level + 1).map_or(self.state_count(), |&end| end as usize);
        self.states.index_of(state, first..end)
    }

    /// Which of the puzzle's moves first led to a state. It is worked out, not stored.
    pub(crate) fn move_to(&self, index: usize) -> Option<usize> {
        let (before, after) = (self.state(self.parent(index)?), self.state(index));
        self.moves.iter().position(|&step| self.puzzle.pour(before, step).state == after)
    }

    /// The pour that first led to a state. The start has none.
    #[must_use]
    pub fn pour_to(&self, index: usize) -> Option<Pour> {
        let step = self.moves[self.move_to(index)?];
        Some(self.puzzle.pour(self.state(self.parent(index)?), step))
    }

    /// A state, its parent, and so on back to the start.
    pub(crate) fn ancestry(&self, index: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(index), |&child| self.parent(child))
    }

    /// The pours from the start to a state.
    #[must_use]
    pub fn route_to(&self, index: usize) -> Route {
        Route::from_last(&self.puzzle, self.ancestry(index).filter_map(|at| self.move_to(at)))
    }
}
