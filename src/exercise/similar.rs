//! Another puzzle of like size.

use crate::limits::MAX_CAPACITY;
use crate::puzzle::Puzzle;
use crate::question::Question;
use crate::replay::{Recording, SearchKind};
use crate::solve::Goal;
use crate::state::State;
use crate::three_jugs::ThreeJugs;

const CANDIDATES: usize = 100;
/// Puzzles are compared by no more of their search than this.
const SAMPLED_STATES: usize = 400;

/// A different puzzle with the same rules, capacities near these, and about as many levels and states.
#[must_use]
pub fn similar_question(question: &Question, seed: u64) -> Question {
    let mut random = fastrand::Rng::with_seed(seed);
    let (levels, states) = size(question);
    let candidates = (0..CANDIDATES).filter_map(|_| vary(question, levels, &mut random));
    let distance = |candidate: &Question| {
        let (other_levels, other_states) = size(candidate);
        other_levels.abs_diff(levels) + other_states.abs_diff(states) / 4
    };
    candidates.min_by_key(distance).unwrap_or_else(|| question.clone())
}

fn sample(question: &Question) -> Recording {
    let mut recording = Recording::new(question, SearchKind::Bfs);
    recording.advance(SAMPLED_STATES);
    recording
}

fn size(question: &Question) -> (usize, usize) {
    let recording = sample(question);
    (recording.last_level(), recording.state_count())
}

fn vary(question: &Question, levels: usize, random: &mut fastrand::Rng) -> Option<Question> {
    let old = question.puzzle();
    let mut near = |&capacity: &u64| {
        let reach = capacity / 4 + 2;
        random.u64(capacity.saturating_sub(reach).max(1)..=(capacity + reach).min(MAX_CAPACITY))
    };
    let capacities: Vec<u64> = old.capacities().iter().map(&mut near).collect();
    if capacities == old.capacities() {
        return None;
    }
    let Question::Goal(_, goal) = question else {
        return ThreeJugs::new(capacities[0], capacities[1], capacities[2])
            .ok()
            .map(Question::Amounts);
    };
    let start = State::from_fn(old.jugs(), |jug| match old.start()[jug] {
        amount if amount == old.capacities()[jug] => capacities[jug],
        amount => amount.min(capacities[jug]),
    });
    let puzzle = Puzzle::unchecked(&capacities)
        .with_tap(old.has_tap())
        .with_drain(old.has_drain())
        .starting_at(start);

    // The new goal is read off a state at about the old depth, so it can be reached.
    let recording = sample(&Question::Goal(puzzle, goal.clone()));
    let trace = recording.trace();
    let state = trace.state(random.usize(trace.level(levels.min(trace.level_count() - 1))));
    let goal = match goal {
        Goal::Any(_) => Goal::Any(state[random.usize(0..state.len())]),
        Goal::Total(_) => Goal::Total(state.total()),
        Goal::State(wanted) => Goal::State(
            wanted.iter().zip(state.iter()).map(|(want, &have)| want.and(Some(have))).collect(),
        ),
    };
    Some(Question::Goal(puzzle, goal))
}
