//! Any moment of a search, worked out from its trace.
//!
//! Time is counted in ticks. Tick 0 is the start, and each state taken or entered and each pour
//! tried is one more. Levels and states are just some of those ticks.

use super::{Position, Recording, SearchKind, Status, StepSize};
use crate::moves::Pour;
use crate::search::Trace;

/// A recording, as one kind of search plays it.
#[derive(Debug, Clone, Copy)]
pub struct Timeline<'a> {
    pub(super) recording: &'a Recording,
    pub(super) trace: &'a Trace,
    pub(super) kind: SearchKind,
    /// How many moves are tried from each state.
    pub(super) moves: usize,
}

/// A search at one position.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Moment {
    /// The states with a lower index are marked.
    pub marked: usize,
    /// The state that the search is working on.
    pub turn: Option<Turn>,
}

/// One state's turn at being poured from.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Turn {
    /// Which state taken or entered this is, from 1.
    pub number: usize,
    /// The state. A repeat has none: it is marked already, and is dropped.
    pub index: Option<usize>,
    /// How many of its pours have been tried.
    pub tried: usize,
}

/// A pour tried, and what came of it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[expect(missing_docs, reason = "see above")]
pub struct Trial {
    pub pour: Pour,
    pub outcome: Outcome,
}

/// What came of a pour.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Outcome {
    /// It was the first to give the state with this index. Marking late can pour past the end of
    /// a search that was cut short, and such a state has none.
    New(Option<usize>),
    /// An earlier one gave the state with this index.
    Seen(usize),
    /// Nothing ran.
    SourceEmpty,
    /// Nothing ran.
    TargetFull,
}

impl<'a> Timeline<'a> {
    /// `kind` must be one that the recording was made for.
    #[must_use]
    pub fn new(recording: &'a Recording, kind: SearchKind) -> Self {
        let trace = recording.trace();
        Self { recording, trace, kind, moves: trace.moves.len() }
    }

    /// How many positions steps of this size stop at.
    #[must_use]
    pub fn stop_count(&self, size: StepSize) -> usize {
        let before_end = match size {
            StepSize::Level => self.recording.last_level(),
            StepSize::State => self.turn_count(),
            StepSize::Pour => self.last_tick(),
        };
        1 + before_end + usize::from(self.recording.status() != Status::Running)
    }

    /// One of those positions. Past the last is the last.
    #[must_use]
    pub fn stop(&self, size: StepSize, stop: usize) -> Position {
        let last = self.stop_count(size) - 1;
        match (stop.min(last), size) {
            (0, _) => Position::Level(0),
            (stop, _) if stop == last && self.recording.status() != Status::Running => {
                Position::End
            }
            (level, StepSize::Level) => Position::Level(level),
            (number, StepSize::State) => Position::State(number, 0),
            (tick, StepSize::Pour) => self
                .turn_at(tick)
                .map_or(Position::Level(0), |turn| Position::State(turn.number, turn.tried)),
        }
    }

    /// The last stop that is not after a position.
    #[must_use]
    pub fn stop_before(&self, size: StepSize, position: Position) -> usize {
        let tick = self.tick(position);
        count_while(self.stop_count(size), |stop| self.tick(self.stop(size, stop)) <= tick) - 1
    }

    /// The position one step on.
    #[must_use]
    pub fn next(&self, size: StepSize, position: Position) -> Position {
        self.stop(size, self.stop_before(size, position) + 1)
    }

    /// The position one step back.
    #[must_use]
    pub fn previous(&self, size: StepSize, position: Position) -> Position {
        let stop = self.stop_before(size, position);
        let is_on_stop = self.tick(self.stop(size, stop)) == self.tick(position);
        self.stop(size, stop.saturating_sub(usize::from(is_on_stop)))
    }

    /// The nearest position that exists. Past the end is the end.
    #[must_use]
    pub fn settle(&self, position: Position) -> Position {
        let end = self.stop(StepSize::Level, usize::MAX);
        match position {
            Position::Level(level) if level <= self.recording.last_level() => position,
            Position::State(0, _) => Position::Level(0),
            Position::State(number, pours) if number <= self.turn_count() => {
                let tick = self.pour_tick(number, pours.min(self.moves));
                if tick <= self.last_tick() { self.stop(StepSize::Pour, tick) } else { end }
            }
            _ => end,
        }
    }

    /// The search at a position that exists.
    #[must_use]
    pub fn moment(&self, position: Position) -> Moment {
        let tick = self.tick(position).min(self.last_tick());
        let turn = self.turn_at(tick);
        let marked = match (self.kind, turn) {
            (_, None) => 1,
            (SearchKind::Bfs, Some(turn)) => {
                let tried = (turn.number - 1) * self.moves + turn.tried;
                count_while(self.recording.state_count(), |index| self.first_result(index) <= tried)
            }
            _ => self.marked_at(tick),
        };
        Moment { marked, turn: turn.filter(|_| position != Position::End) }
    }

    /// How many pours the search tries in all.
    #[must_use]
    pub fn pours_tried(&self) -> usize {
        self.last_tick() - self.turn_count()
    }

    /// The pours tried so far in a turn.
    #[must_use]
    pub fn trials(&self, turn: Turn) -> Vec<Trial> {
        let Some(index) = turn.index else { return Vec::new() };
        let (trace, state) = (self.trace, self.trace.state(index));
        let trial = |&step| {
            let pour = trace.puzzle.pour(state, step);
            let outcome = match trace.index_near(&pour.state, index) {
                _ if step.source_is_empty(&state) => Outcome::SourceEmpty,
                _ if pour.amount == 0 => Outcome::TargetFull,
                Some(result) if trace.parent(result) != Some(index) => Outcome::Seen(result),
                result => Outcome::New(result),
            };
            Trial { pour, outcome }
        };
        trace.moves[..turn.tried].iter().map(trial).collect()
    }

    pub(super) fn is_exhausted(&self) -> bool {
        self.recording.status() == Status::Exhausted
    }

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
    fn marked_at(&self, tick: usize) -> usize {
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

    fn last_tick(&self) -> usize {
        if self.is_exhausted() {
            self.turn_count() + self.recording.state_count() * self.moves
        } else {
            self.level_tick(self.recording.last_level())
        }
    }

    fn turn_count(&self) -> usize {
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

    fn tick(&self, position: Position) -> usize {
        match position {
            Position::Level(level) => self.level_tick(level),
            Position::State(number, pours) => self.pour_tick(number, pours),
            Position::End => self.last_tick() + 1,
        }
    }

    fn pour_tick(&self, number: usize, pours: usize) -> usize {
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

    fn turn_at(&self, tick: usize) -> Option<Turn> {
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
fn count_while(end: usize, passes: impl Fn(usize) -> bool) -> usize {
    let (mut low, mut high) = (0, end);
    while low < high {
        let middle = low + (high - low) / 2;
        if passes(middle) { low = middle + 1 } else { high = middle }
    }
    low
}
