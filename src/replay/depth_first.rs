//! Depth-first search that can pause.

use crate::error::Error;
use crate::limits::MAX_STATES;
use crate::puzzle::Puzzle;
use crate::search::{StateList, Trace, make_room, narrow};

/// When a state's call began and ended, in ticks: each entry and each pour tried is one.
#[derive(Debug, Clone, Copy)]
pub(super) struct Call {
    pub entered: u32,
    /// `u32::MAX` while the call is running.
    pub left: u32,
    pub depth: u32,
}

/// The trace's parents are the call stack, so the search needs no stack of its own.
#[derive(Debug, Clone)]
pub(super) struct DepthFirst {
    pub trace: Trace,
    pub calls: Vec<Call>,
    /// The running call and the move that it tries next.
    running: Option<(usize, usize)>,
    tick: u32,
}

impl DepthFirst {
    pub fn new(puzzle: &Puzzle) -> Self {
        let trace = Trace::new(puzzle, StateList::for_lookup(puzzle));
        let first = Call { entered: 1, left: u32::MAX, depth: 0 };
        Self { trace, calls: vec![first], running: Some((0, 0)), tick: 1 }
    }

    pub fn is_finished(&self) -> bool {
        self.running.is_none()
    }

    /// Enters or leaves up to `budget` calls.
    pub fn advance(&mut self, budget: usize) -> Result<(), Error> {
        for _ in 0..budget {
            let Some((index, first_move)) = self.running else { break };
            if self.calls.len() > MAX_STATES {
                return Err(Error::StateLimit);
            }
            self.running = if self.try_moves(index, first_move) {
                Some((self.enter_from(index), 0))
            } else {
                self.calls[index].left = self.tick;
                self.trace.parent(index).zip(self.trace.move_to(index).map(|tried| tried + 1))
            };
        }
        Ok(())
    }

    /// Tries moves until one gives a new state.
    fn try_moves(&mut self, index: usize, first_move: usize) -> bool {
        let Trace { puzzle, moves, states, .. } = &mut self.trace;
        let (state, key) = states.state_and_key(index);
        moves[first_move..].iter().any(|&step| {
            self.tick += 1;
            let amount = puzzle.flow(&state, step);
            amount > 0 && states.insert_moved(&key, step, amount)
        })
    }

    fn enter_from(&mut self, parent: usize) -> usize {
        let (Trace { parents, level_ends, .. }, index) = (&mut self.trace, self.calls.len());
        make_room(parents, 1);
        make_room(level_ends, 1);
        make_room(&mut self.calls, 1);
        self.tick += 1;
        parents.push(narrow(parent));
        level_ends.push(narrow(index + 1));
        self.calls.push(Call {
            entered: self.tick,
            left: u32::MAX,
            depth: self.calls[parent].depth + 1,
        });
        index
    }
}
