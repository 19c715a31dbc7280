//! Breadth-first search that can pause, and the trace that it records.

mod answer;
mod bits;
mod packing;
mod rim;
mod state_list;
mod trace;

pub use answer::{search_all, search_answer};
pub(crate) use state_list::{StateList, make_room, narrow};
pub use trace::Trace;

use crate::error::Error;
use crate::limits::MAX_STATES;
use crate::puzzle::Puzzle;

/// A breadth-first search that advances on request.
///
/// The trace is the queue too: the states past `expanded` are the ones still waiting.
#[derive(Debug, Clone)]
pub struct Search {
    trace: Trace,
    expanded: usize,
}

impl Search {
    /// A search with only the start queued.
    #[must_use]
    pub fn new(puzzle: &Puzzle) -> Self {
        let trace = Trace::new(puzzle, StateList::for_speed(puzzle));
        Self { trace, expanded: 0 }
    }

    /// Takes up to `budget` states from the queue, and tries every move from each.
    ///
    /// # Errors
    /// When the search has met more states than it may hold. Its complete levels stay valid.
    pub fn advance(&mut self, budget: usize) -> Result<(), Error> {
        let stop = self.expanded.saturating_add(budget);
        if !rim::advance(&mut self.trace, &mut self.expanded, stop) {
            self.advance_any_puzzle(stop);
        }
        if self.trace.state_count() > MAX_STATES {
            return Err(Error::StateLimit);
        }
        Ok(())
    }

    fn advance_any_puzzle(&mut self, stop: usize) {
        let Trace { puzzle, moves, states, parents, level_ends } = &mut self.trace;
        while self.expanded < stop.min(parents.len()) && parents.len() <= MAX_STATES {
            let (state, key) = states.state_and_key(self.expanded);
            make_room(parents, 1);
            for &step in moves.iter() {
                let amount = puzzle.flow(&state, step);
                if amount > 0 && states.insert_moved(&key, step, amount) {
                    parents.push(narrow(self.expanded));
                }
            }
            self.expanded += 1;
            close_level(level_ends, self.expanded, parents.len());
        }
    }

    /// Whether the queue is empty.
    #[must_use]
    pub fn is_finished(&self) -> bool {
        self.expanded == self.trace.state_count()
    }

    /// What has been found so far.
    #[must_use]
    pub fn trace(&self) -> &Trace {
        &self.trace
    }
}

/// Once the last state of a level is expanded, the queue holds exactly the next level.
#[inline]
pub(crate) fn close_level(level_ends: &mut Vec<u32>, expanded: usize, queued: usize) {
    if level_ends.last() == Some(&narrow(expanded)) && queued > expanded {
        level_ends.push(narrow(queued));
    }
}
