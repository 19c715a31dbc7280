//! What is off about a state that no pour gives.

use super::states::{Claimed, claimed};
use crate::moves::{Place, Pour};
use crate::puzzle::Puzzle;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "wasm", serde(tag = "kind", rename_all = "camelCase"))]
pub enum Flaw {
    BelowZero {
        jug: Place,
    },
    Overfull {
        jug: Place,
        capacity: u64,
    },
    WaterMade {
        amount: u64,
    },
    WaterLost {
        amount: u64,
    },
    /// The source still has water, and the target still has room.
    StoppedEarly {
        from: Place,
        to: Place,
    },
}

/// Whether `state` has less in the pour's source, more in its target, and the third jug as it was.
pub(super) fn goes_the_way_of(state: Claimed, pour: &Pour) -> bool {
    let before = claimed(pour.before);
    let sign =
        |jug| i64::from(pour.to == Place::Jug(jug)) - i64::from(pour.from == Place::Jug(jug));
    (0..3).all(|jug| (state[jug] - before[jug]).signum() == sign(jug))
}

pub(super) fn flaws(puzzle: &Puzzle, state: Claimed, pour: Option<Pour>) -> Vec<Flaw> {
    let mut flaws = Vec::new();
    for (index, (&amount, &capacity)) in state.iter().zip(puzzle.capacities()).enumerate() {
        let jug = Place::Jug(index);
        if amount < 0 {
            flaws.push(Flaw::BelowZero { jug });
        } else if amount > capacity.cast_signed() {
            flaws.push(Flaw::Overfull { jug, capacity });
        }
    }
    let gained = state.iter().sum::<i64>() - puzzle.start().total().cast_signed();
    flaws.extend(match gained {
        1.. => Some(Flaw::WaterMade { amount: gained.unsigned_abs() }),
        ..0 => Some(Flaw::WaterLost { amount: gained.unsigned_abs() }),
        0 => pour
            .filter(|pour| is_on_the_way(state, pour))
            .map(|Pour { from, to, .. }| Flaw::StoppedEarly { from, to }),
    });
    flaws
}

fn is_on_the_way(state: Claimed, pour: &Pour) -> bool {
    let before = claimed(pour.before);
    let after = claimed(pour.state);
    (0..3).all(|jug| {
        (before[jug].min(after[jug])..=before[jug].max(after[jug])).contains(&state[jug])
    })
}
