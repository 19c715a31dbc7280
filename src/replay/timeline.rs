//! Any moment of a search, worked out from its trace.

use super::ticks::count_while;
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
}
