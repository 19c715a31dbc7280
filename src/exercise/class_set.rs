//! Different puzzles of like difficulty, one for each student.

use std::collections::BTreeSet;

use super::similar::size;
use crate::question::Question;
use crate::three_jugs::ThreeJugs;

const MOST_CAPACITY: u64 = 200;
/// How far a capacity may be from the model's. Even round `1 1 1` that leaves hundreds of puzzles.
const REACH: u64 = 6;

/// Whether a puzzle can be the model: it asks the three-jug question, and is small enough for paper.
pub fn has_class_set(question: &Question, most_levels: usize) -> bool {
    matches!(question, Question::Amounts(_))
        && question.puzzle().capacities().iter().all(|&capacity| capacity <= MOST_CAPACITY)
        && size(question).0 < most_levels
}

/// The `count` puzzles near the model that are most like it in levels, and then in states. The seed
/// chooses among equals, and gives the order.
pub fn class_set(model: &Question, most_levels: usize, count: usize, seed: u64) -> Vec<Question> {
    if !has_class_set(model, most_levels) {
        return Vec::new();
    }
    let puzzle = model.puzzle();
    let (own, (levels, states)) = (puzzle.capacities(), size(model));
    let near = |jug: usize| own[jug].saturating_sub(REACH).max(1)..=own[jug] + REACH;
    let mut random = fastrand::Rng::with_seed(seed);
    let mut ranked = BTreeSet::new();
    for (a, b) in near(0).flat_map(|a| near(1).map(move |b| (a, b))) {
        for c in near(2).filter(|&c| [a, b, c] != own) {
            let Some((other_levels, other_states)) = question_of([a, b, c]).as_ref().map(size)
            else {
                continue;
            };
            if other_levels < most_levels {
                let distance = (other_levels.abs_diff(levels), other_states.abs_diff(states) / 3);
                ranked.insert((distance, random.u32(..), [a, b, c]));
            }
        }
    }
    ranked.into_iter().take(count).filter_map(|(.., capacities)| question_of(capacities)).collect()
}

fn question_of([a, b, c]: [u64; 3]) -> Option<Question> {
    ThreeJugs::new(a, b, c).ok().map(Question::Amounts)
}
