//! A timeline's clock.
//!
//! Time is counted in ticks. Tick 0 is the start, and each state taken or entered and each pour
//! tried is one more. Levels and states are just some of those ticks.

use super::{Position, SearchKind, Timeline, Turn};

impl Timeline<'_> {
    /// In breadth-first order, how many pours it takes to meet a state. Marking late queues the
    /// start and then every result, so this is also the state's first place in that queue.
    pub(super) fn first_result(&self, index: usize) -> usize {
        let pour = self.trace.parent(index).zip(self.trace.move_to(index));
        pour.map_or(0, |(parent, step)| parent * self.moves + step + 1)
    }

    /// When a state's own turn begins.
    fn turn_tick(&self, index: usize) -> usize {
        match self.kind {
            SearchKind::Bfs => 1 + index * (self.moves + 1),
            SearchKind::BfsLate => 1 + self.first_result(index) + index * self.moves,
            SearchKind::Dfs => self.recording.calls()[index].entered as usize,
        }
    }

    /// How many states have had their turn begin.
    pub(super) fn marked_at(&self, tick: usize) -> usize {
        count_while(self.recording.state_count(), |index| self.turn_tick(index) <= tick)
    }

    fn level_tick(&self, level: usize) -> usize {
        let states = self.trace.level(level);
        match self.kind {
            _ if level == 0 => 0,
            SearchKind::Bfs => self.turn_tick(states.start) - 1,
            SearchKind::BfsLate | SearchKind::Dfs => self.turn_tick(states.end - 1),
        }
    }

    pub(super) fn last_tick(&self) -> usize {
        if self.is_exhausted() {
            self.turn_count() + self.recording.state_count() * self.moves
        } else {
            self.level_tick(self.recording.last_level())
        }
    }

    pub(super) fn turn_count(&self) -> usize {
        let states = self.recording.state_count();
        match (self.kind, self.is_exhausted()) {
            (SearchKind::BfsLate, true) => 1 + states * self.moves,
            (_, true) => states,
            _ if states == 1 => 0,
            (SearchKind::Bfs, false) => self.trace.level(self.recording.last_level()).start,
            (SearchKind::BfsLate, false) => 1 + self.first_result(states - 1),
            (SearchKind::Dfs, false) => states,
        }
    }

    pub(super) fn tick(&self, position: Position) -> usize {
        match position {
            Position::Level(level) => self.level_tick(level),
            Position::State(number, pours) => self.pour_tick(number, pours),
            Position::End => self.last_tick() + 1,
        }
    }

    pub(super) fn pour_tick(&self, number: usize, pours: usize) -> usize {
        let states = self.recording.state_count();
        match self.kind {
            SearchKind::Bfs => self.turn_tick(number - 1) + pours,
            SearchKind::BfsLate => {
                let marked = count_while(states, |index| self.first_result(index) < number);
                let is_repeat = self.first_result(marked - 1) + 1 < number;
                number + (marked - 1) * self.moves + if is_repeat { self.moves } else { pours }
            }
            SearchKind::Dfs => {
                // Each earlier pour that gave a new state adds that state's whole call.
                let (index, calls) = (number - 1, self.recording.calls());
                let (mut tick, mut child) = (self.turn_tick(index) + pours, index + 1);
                while child < calls.len()
                    && self.trace.parent(child) == Some(index)
                    && self.turn_tick(child) <= tick
                {
                    if calls[child].left == u32::MAX {
                        return usize::MAX;
                    }
                    let length = (calls[child].left - calls[child].entered + 1) as usize;
                    (tick, child) = (tick + length, child + length / (self.moves + 1));
                }
                tick
            }
        }
    }

    pub(super) fn turn_at(&self, tick: usize) -> Option<Turn> {
        let mut index = self.marked_at(tick).checked_sub(1)?;
        let mut tried = tick - self.turn_tick(index);
        let mut number = index + 1;
        match self.kind {
            SearchKind::Bfs => {}
            SearchKind::BfsLate => {
                number = self.first_result(index) + 1;
                if tried > self.moves {
                    return Some(Turn {
                        number: number + tried - self.moves,
                        index: None,
                        tried: 0,
                    });
                }
            }
            SearchKind::Dfs => {
                let calls = self.recording.calls();
                let has_returned = |&call: &usize| (calls[call].left as usize) < tick;
                if let Some(child) = self.trace.ancestry(index).take_while(has_returned).last() {
                    index = self.trace.parent(child)?;
                    tried = self.trace.move_to(child)? + 1 + tick - calls[child].left as usize;
                    number = index + 1;
                }
            }
        }
        Some(Turn { number, index: Some(index), tried })
    }
}

/// How many of `0..end` pass a test that they pass up to some point, and fail from there on.
pub(super) fn count_while(end: usize, passes: impl Fn(usize) -> bool) -> usize {
    let (mut low, mut high) = (0, end);
    while low < high {
        let middle = low + (high - low) / 2;
        if passes(middle) { low = middle + 1 } else { high = middle }
    }
    low
}
