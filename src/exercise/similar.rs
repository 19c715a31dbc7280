//! Another puzzle of like size.

use crate::limits::MAX_CAPACITY;
use crate::puzzle::Puzzle;
use crate::question::Question;
use crate::replay::Replay;
use crate::search::SEARCHES;
use crate::solve::Goal;
use crate::state::State;
use crate::study::BFS;
use crate::three_jugs::ThreeJugs;

const CANDIDATES: usize = 100;
/// Puzzles are compared by no more of their search than this.
const SAMPLED_STATES: usize = 400;

/// A different puzzle with the same rules, capacities near these, and about as many levels and states.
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

fn sample(question: &Question) -> Replay {
    let mut replay = Replay::new(question, &SEARCHES[BFS]);
    replay.advance(SAMPLED_STATES);
    replay
}

/// Its last level, and how many states it has.
pub(super) fn size(question: &Question) -> (usize, usize) {
    let replay = sample(question);
    (replay.last_level(), replay.state_count())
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
    let replay = sample(&Question::Goal(puzzle, goal.clone()));
    let rows = replay.rows();
    let state = rows.card(random.usize(rows.indices(levels.min(rows.count() - 1)))).state;
    let goal = match goal {
        Goal::Any(_) => Goal::Any(state[random.usize(0..state.len())]),
        Goal::Total(_) => Goal::Total(state.total()),
        Goal::State(wanted) => Goal::State(
            wanted.iter().zip(state.iter()).map(|(want, &have)| want.and(Some(have))).collect(),
        ),
    };
    Some(Question::Goal(puzzle, goal))
}
