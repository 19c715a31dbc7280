//! Everything that the page shows about one position.

use serde::Serialize;
use tsify::Tsify;

use super::card::{Card, Flow};
use super::cursor::Position;
use crate::replay::{self, Outcome, Recording, StepSize, Timeline};

const QUEUE_SHOWN: usize = 30;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum TrialOutcome {
    New,
    Seen,
    SourceEmpty,
    TargetFull,
}

#[derive(Serialize, Tsify)]
pub struct Trial {
    flow: Flow,
    outcome: TrialOutcome,
    /// The state that it gave, if something ran and the search has recorded it.
    result: Option<Card>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Turn {
    /// A repeat has none.
    card: Option<Card>,
    amounts: Vec<u64>,
    trials: Vec<Trial>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct QueueEntry {
    amounts: Vec<u64>,
    is_repeat: bool,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Inside {
    turn: Option<Turn>,
    queue_length: usize,
    queue: Vec<QueueEntry>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Frame {
    position: Position,
    /// The scrubber's place, and how many places it has.
    stop: usize,
    stop_count: usize,
    marked: usize,
    /// The last state marked, and the pours that the search took to it.
    newest: Card,
    depth: usize,
    /// How many states the newest one's level has, and how many pours led to them.
    level_size: usize,
    level_pours: usize,
    /// The pours of the whole search.
    total_pours: usize,
    found_count: usize,
}

impl Frame {
    pub fn new(
        recording: &Recording,
        timeline: &Timeline<'_>,
        size: StepSize,
        position: replay::Position,
    ) -> Self {
        let (trace, marked) = (recording.trace(), timeline.moment(position).marked);
        let level = trace.level_of(marked - 1);
        Self {
            position: position.into(),
            stop: timeline.stop_before(size, position),
            stop_count: timeline.stop_count(size),
            marked,
            newest: Card::new(recording.question(), trace, marked - 1),
            depth: recording.depth(marked - 1),
            level_size: trace.level(level).len(),
            level_pours: level
                .checked_sub(1)
                .map_or(0, |above| trace.level(above).len() * trace.moves.len()),
            total_pours: timeline.pours_tried(),
            found_count: recording.found_count(marked),
        }
    }
}

impl Inside {
    pub fn new(recording: &Recording, timeline: &Timeline<'_>, position: replay::Position) -> Self {
        let trace = recording.trace();
        let turn = timeline.moment(position).turn.map(|turn| {
            let state = turn
                .index
                .map_or_else(|| timeline.late_entry(turn.number - 1).0, |index| trace.state(index));
            let trials = timeline.trials(turn).into_iter().map(|trial| {
                let (outcome, result) = match trial.outcome {
                    Outcome::New(index) => (TrialOutcome::New, index),
                    Outcome::Seen(index) => (TrialOutcome::Seen, Some(index)),
                    Outcome::SourceEmpty => (TrialOutcome::SourceEmpty, None),
                    Outcome::TargetFull => (TrialOutcome::TargetFull, None),
                };
                let result = result.map(|index| Card::new(recording.question(), trace, index));
                Trial { flow: Flow::new(&state, trial.pour), outcome, result }
            });
            Turn {
                card: turn.index.map(|index| Card::new(recording.question(), trace, index)),
                amounts: state.to_vec(),

                trials: trials.collect(),
            }
        });
        let waiting = timeline.waiting(position, QUEUE_SHOWN);
        let queue = waiting
            .states
            .iter()
            .map(|&(state, is_repeat)| QueueEntry { amounts: state.to_vec(), is_repeat });
        Self { turn, queue_length: waiting.length, queue: queue.collect() }
    }
}
