//! Predicting the states of a level.

use crate::moves::{Place, Pour};
use crate::replay::Replay;
use crate::state::State;

/// Of a larger level, any this many states will do.
pub const MOST_ASKED: usize = 12;
/// How much further a search that stopped at its goal goes, to place a guess.
const LOOK_AHEAD: usize = 50_000;
/// A guess is compared with the pours from no more states of the level above than this.
const PARENTS_TRIED: usize = 1000;

/// The reply to one guess.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "wasm", serde(tag = "kind", rename_all = "camelCase"))]
pub enum Verdict {
    Right {
        index: usize,
    },
    AlreadyEntered,
    Earlier {
        level: usize,
    },
    Later {
        level: usize,
    },
    /// A jug is empty or full in it, but no state that is reached pours into it. It may be what a
    /// pour from the level above would give if that could stop halfway.
    Island {
        halfway: Option<(State, Place, Place)>,
    },
    /// An amount is no multiple of this, and every amount must be.
    Divisor {
        divisor: u64,
    },
    WaterNotConserved {
        total: u64,
        water: u64,
    },
    OverCapacity {
        jug: Place,
        capacity: u64,
    },
    /// No jug is empty or full.
    NoPourStops,
    /// It is not in this level or an earlier one, and the search is too large to say more.
    NotThisLevel,
}

/// How many states Predict asks for, over all the levels so far.
pub fn asked_in_all(replay: &Replay) -> usize {
    let rows = replay.rows();
    (1..=replay.last_level()).map(|level| rows.indices(level).len().min(MOST_ASKED)).sum()
}

/// Judges a guess, with one amount for each jug, at a state of a breadth-first level.
pub fn judge_prediction(
    replay: &mut Replay,
    level: usize,
    entered: &[usize],
    guess: &[u64],
) -> Verdict {
    let (puzzle, state) = (replay.question().puzzle(), State::new(guess));
    let (capacities, divisor) = (puzzle.capacities(), puzzle.divisor());
    if let Some(jug) = guess.iter().zip(capacities).position(|(amount, most)| amount > most) {
        return Verdict::OverCapacity { jug: Place::Jug(jug), capacity: capacities[jug] };
    } else if !puzzle.allows_total(state.total()) {
        return Verdict::WaterNotConserved { total: state.total(), water: puzzle.start().total() };
    } else if !puzzle.is_on_rim(guess) && state != puzzle.start() {
        return Verdict::NoPourStops;
    } else if guess.iter().any(|amount| amount % divisor != 0) {
        return Verdict::Divisor { divisor };
    }
    if replay.search().find(&state, 0).is_none() {
        replay.advance(LOOK_AHEAD);
    }
    let search = replay.search();
    match search.find(&state, 0).map(|index| (index, search.depth(index))) {
        Some((_, actual)) if actual < level => Verdict::Earlier { level: actual },
        Some((_, actual)) if actual > level => Verdict::Later { level: actual },
        Some((index, _)) if entered.contains(&index) => Verdict::AlreadyEntered,
        Some((index, _)) => Verdict::Right { index },
        None if search.last_tick().is_some() => {
            let above = replay.rows().indices(level.saturating_sub(1).min(replay.last_level()));
            let mut pours = above.take(PARENTS_TRIED).flat_map(|at| search.tree().pours_from(at));
            let halfway = pours.find(|pour| passes_through(pour, &state));
            Verdict::Island { halfway: halfway.map(|pour| (pour.before, pour.from, pour.to)) }
        }
        None => Verdict::NotThisLevel,
    }
}

/// Whether the jugs hold `state` at some instant of a pour.
fn passes_through(pour: &Pour, state: &State) -> bool {
    let jugs = || pour.before.iter().zip(pour.state.iter()).zip(state.iter());
    let is_between = jugs().all(|((from, to), now)| (from.min(to)..=from.max(to)).contains(&now));
    let is_closed = pour.before.total() == pour.state.total();
    is_between && (!is_closed || state.total() == pour.state.total())
}
