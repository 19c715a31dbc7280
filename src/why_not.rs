//! Why C cannot hold an amount while A is empty.

use crate::moves::Move;
use crate::state::State;
use crate::three_jugs::ThreeJugs;

/// An island is listed up to this many states. With capacities up to 200 all of it is.
const LISTED_STATES: usize = 1000;

/// A reason that holds with no appeal to a search.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum WhyNot {
    /// The amount is more than C holds.
    OverCapacity,
    /// B would have to hold this rest, and is too small.
    RestTooLarge(u64),
    /// Every amount is a multiple of this divisor of the capacities.
    Divisor(u64),
    /// The state lies among others that pour only into one another, or out.
    Island {
        /// The states with a jug empty or full that could lead to it, itself first.
        states: Vec<State>,
        /// The pairs of them, by place, that pour into each other.
        pours: Vec<(usize, usize)>,
        /// Whether `states` is all of them.
        is_complete: bool,
    },
}

/// Explains an amount that is not in the answer. The caller has checked that it is not.
#[must_use]
pub fn why_not(jugs: ThreeJugs, amount: u64) -> WhyNot {
    let [_, capacity_b, water] = jugs.capacities();
    let divisor = jugs.puzzle().divisor();
    match water.checked_sub(amount) {
        None => WhyNot::OverCapacity,
        Some(rest) if rest > capacity_b => WhyNot::RestTooLarge(rest),
        Some(_) if !amount.is_multiple_of(divisor) => WhyNot::Divisor(divisor),
        Some(rest) => island(jugs, State::new(&[0, rest, amount])),
    }
}

/// On the map a pour along an edge ends in a corner, and every corner is reachable. So a pour
/// that ends in an unreachable state crosses the map, and the opposite pour undoes it: the
/// states that lead here are those that such pours join to this one.
fn island(jugs: ThreeJugs, wanted: State) -> WhyNot {
    let puzzle = jugs.puzzle();
    let moves = puzzle.moves();
    let (mut states, mut pours) = (vec![wanted], Vec::new());
    let mut next = 0;
    while next < states.len() && states.len() < LISTED_STATES {
        let state = states[next];
        for &step in &moves {
            let other = puzzle.pour(state, step).state;
            let undone = puzzle.pour(other, Move { from: step.to, to: step.from }).state;
            if undone != state {
                continue;
            }
            let place = states.iter().position(|known| *known == other).unwrap_or_else(|| {
                states.push(other);
                states.len() - 1
            });
            if place > next {
                pours.push((next, place));
            }
        }
        next += 1;
    }
    WhyNot::Island { is_complete: next == states.len(), states, pours }
}
