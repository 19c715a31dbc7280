//! Any moment of a search, as a filter over its log.

use super::plain::Vertex;
use super::search::{Entry, Event, GraphSearch, Strategy, Try};
use crate::replay::{Position, StepSize};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Status {
    Unseen,
    Waiting,
    Current,
    Done,
}

/// A tick of a search.
#[derive(Debug, Clone, Copy)]
pub struct Moment<'a> {
    pub search: &'a GraphSearch<'a>,
    pub tick: usize,
    /// Whether the vertex that was taken last is still having its turn.
    pub is_in_turn: bool,
}

/// How far a position is along the scrubber.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "wasm", serde(rename_all = "camelCase"))]
pub struct GraphProgress {
    pub level: usize,
    /// The last stop at or before the position, and the last stop of all.
    pub stop: usize,
    pub last_stop: usize,
    /// Whether the position is that stop itself. A link can name one between two levels.
    pub is_at_stop: bool,
}

impl Moment<'_> {
    fn events(&self) -> &[Event] {
        &self.search.log[..self.tick]
    }

    fn waits(&self, entry: &Entry) -> bool {
        entry.added <= self.tick && entry.left.is_none_or(|left| left > self.tick)
    }

    /// The vertices taken so far. A* may take one twice.
    pub fn order(&self) -> Vec<Vertex> {
        let taken = |event: &Event| match *event {
            Event::Take(entry) => Some(self.search.entries[entry].vertex),
            Event::Try(_) => None,
        };
        self.events().iter().filter_map(taken).collect()
    }

    /// The edges tried so far.
    pub fn tries(&self) -> impl Iterator<Item = Try> {
        self.events().iter().filter_map(Event::tried)
    }

    /// Those of the turn that is under way.
    pub fn tries_of_turn(&self) -> Vec<Try> {
        let taken_at = self.events().iter().rposition(|event| event.tried().is_none());
        let first = taken_at.filter(|_| self.is_in_turn).unwrap_or(self.tick);
        self.events()[first..].iter().filter_map(Event::tried).collect()
    }

    /// The vertices that wait, the oldest entry first.
    pub fn waiting_by_age(&self) -> Vec<Vertex> {
        let waiting = self.search.entries.iter().filter(|entry| self.waits(entry));
        waiting.map(|entry| entry.vertex).collect()
    }

    /// The vertices that wait, in the order that they would be taken.
    pub fn frontier(&self) -> Vec<Vertex> {
        let GraphSearch { entries, strategy, .. } = self.search;
        let mut frontier = strategy.frontier();
        for (number, entry) in entries.iter().enumerate().filter(|(_, entry)| self.waits(entry)) {
            frontier.add(number, self.search.priority(entry));
        }
        std::iter::from_fn(|| frontier.take_next()).map(|number| entries[number].vertex).collect()
    }

    /// For each vertex, its status and the latest way to it.
    pub fn vertices(&self) -> Vec<(Status, Option<Entry>)> {
        let mut vertices = vec![(Status::Unseen, None); self.search.graph.vertex_count()];
        for entry in self.search.entries.iter().take_while(|entry| entry.added <= self.tick) {
            let status = if self.waits(entry) { Status::Waiting } else { Status::Done };
            vertices[entry.vertex] = (status, Some(*entry));
        }
        if let Some(&current) = self.order().last().filter(|_| self.is_in_turn) {
            vertices[current].0 = Status::Current;
        }
        vertices
    }
}

impl Event {
    pub fn tried(&self) -> Option<Try> {
        match *self {
            Self::Take(_) => None,
            Self::Try(tried) => Some(tried),
        }
    }
}

impl GraphSearch<'_> {
    pub fn turn_count(&self) -> usize {
        self.turn_ends.len() - 1
    }

    /// Only a queue gives levels. In the other searches each vertex taken is a level.
    fn has_levels(&self) -> bool {
        self.strategy == Strategy::Bfs
    }

    /// The distance of the vertex that is taken after this many turns.
    fn dist_taken_after(&self, turns: usize) -> Option<u64> {
        match self.log.get(self.turn_ends[turns])? {
            Event::Take(entry) => Some(self.entries[*entry].dist),
            Event::Try(_) => None,
        }
    }

    /// How many turns have been had at each stop of the scrubber.
    fn stops(&self, size: StepSize) -> Vec<usize> {
        let is_by_level = size == StepSize::Level && self.has_levels();
        let begins_level =
            |turns: usize| self.dist_taken_after(turns) != self.dist_taken_after(turns - 1);
        (0..=self.turn_count())
            .filter(|&turns| !is_by_level || turns == 0 || begins_level(turns))
            .collect()
    }

    fn turns_at(&self, position: Position) -> usize {
        let last = self.turn_count();
        match position {
            Position::Level(level) => {
                self.stops(StepSize::Level).get(level).copied().unwrap_or(last)
            }
            Position::State(turn, _) => turn.min(last),
            Position::End => last,
        }
    }

    /// The position of one of the scrubber's stops.
    pub fn position_of(&self, size: StepSize, stop: usize) -> Position {
        if stop >= self.stops(size).len() - 1 {
            Position::End
        } else if size == StepSize::Level || !self.has_levels() || stop == 0 {
            Position::Level(stop)
        } else {
            Position::State(stop, 0)
        }
    }

    /// At the start, at the end and between two levels, no vertex is having its turn.
    pub fn moment(&self, position: Position) -> Moment<'_> {
        let turns = self.turns_at(position);
        let is_between_levels = self.has_levels() && matches!(position, Position::Level(_));
        let is_in_turn = 0 < turns && turns < self.turn_count() && !is_between_levels;
        Moment { search: self, tick: self.turn_ends[turns], is_in_turn }
    }

    pub fn progress(&self, size: StepSize, position: Position) -> GraphProgress {
        let turns = self.turns_at(position);
        let stops = self.stops(size);
        let stop = stops.partition_point(|&turn| turn <= turns) - 1;
        // It is the level that is being filled, or has just been. The last is that of the last vertex taken.
        let levels = self.stops(StepSize::Level);
        let filled = levels.partition_point(|&turn| turn < turns).min(levels.len() - 2);
        GraphProgress {
            level: if self.has_levels() { filled } else { turns },
            stop,
            last_stop: stops.len() - 1,
            is_at_stop: stops[stop] == turns,
        }
    }
}
