//! The queue, or the stack, at one moment.

use super::{Moment, Position, SearchKind, Timeline};
use crate::state::State;

/// The near end of a queue or a stack.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Waiting {
    /// How long the whole of it is.
    pub length: usize,
    /// Next first, or top first. The flag is set on a repeat, which will be dropped.
    pub states: Vec<(State, bool)>,
}

impl Timeline<'_> {
    /// The first `most` states waiting at a position.
    #[must_use]
    pub fn waiting(&self, position: Position, most: usize) -> Waiting {
        if position == Position::End && self.is_exhausted() {
            return Waiting { length: 0, states: Vec::new() };
        }
        let last_pour = self.previous(super::StepSize::Pour, Position::End);
        let Moment { marked, turn } =
            self.moment(if position == Position::End { last_pour } else { position });
        let plain = |index| (self.trace.state(index), false);
        match self.kind {
            SearchKind::Bfs => {
                let queue = turn.map_or(0, |turn| turn.number)..marked;
                Waiting { length: queue.len(), states: queue.take(most).map(plain).collect() }
            }
            SearchKind::BfsLate => {
                let tried = turn.map_or(0, |turn| turn.index.map_or(self.moves, |_| turn.tried));
                let queue =
                    turn.map_or(1, |turn| turn.number)..1 + (marked - 1) * self.moves + tried;
                Waiting {
                    length: queue.len(),
                    states: queue.take(most).map(|at| self.late_entry(at)).collect(),
                }
            }
            SearchKind::Dfs => {
                let top = turn.and_then(|turn| turn.index).unwrap_or(0);
                let states = self.trace.ancestry(top).take(most).map(plain).collect();
                Waiting { length: self.recording.depth(top) + 1, states }
            }
        }
    }

    /// The state at a place after the first in the queue of marking late, and whether it is a repeat.
    #[must_use]
    pub fn late_entry(&self, place: usize) -> (State, bool) {
        let (trace, parent) = (self.trace, (place - 1) / self.moves);
        let state =
            trace.puzzle.pour(trace.state(parent), trace.moves[(place - 1) % self.moves]).state;
        let is_first =
            trace.index_near(&state, parent).is_none_or(|index| self.first_result(index) == place);
        (state, !is_first)
    }
}
