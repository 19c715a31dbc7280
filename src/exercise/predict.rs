//! Predicting the states of a level.

use crate::replay::Recording;
use crate::state::State;

/// How much further a search that stopped at its goal goes, to place a guess.
const LOOK_AHEAD: usize = 50_000;

/// The reply to one guess.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Verdict {
    /// It is the state of this level with this index.
    Right(usize),
    /// It is right, and was given before.
    AlreadyEntered,
    /// It belongs to this earlier level.
    Earlier(usize),
    /// It belongs to this later level.
    Later(usize),
    /// Moves could end there, but none from the start do.
    NeverReached,
    /// It holds this much water, which the rules do not allow.
    WaterNotConserved(u64),
    /// This jug cannot hold that much.
    OverCapacity(usize),
    /// No jug is empty or full.
    NoPourStops,
    /// It is not in this level or an earlier one, and the search is too large to say more.
    NotThisLevel,
}

/// Judges a guess, with one amount for each jug, at a state of a breadth-first level.
pub fn judge_prediction(
    recording: &mut Recording,
    level: usize,
    entered: &[usize],
    guess: &[u64],
) -> Verdict {
    let (puzzle, state) = (recording.question().puzzle(), State::new(guess));
    if let Some(jug) =
        guess.iter().zip(puzzle.capacities()).position(|(amount, capacity)| amount > capacity)
    {
        return Verdict::OverCapacity(jug);
    } else if !puzzle.allows_total(state.total()) {
        return Verdict::WaterNotConserved(state.total());
    } else if !puzzle.is_on_rim(guess) && state != puzzle.start() {
        return Verdict::NoPourStops;
    }
    if recording.trace().index_of(&state).is_none() {
        recording.advance(LOOK_AHEAD);
    }
    let trace = recording.trace();
    match trace.index_of(&state).map(|index| (index, trace.level_of(index))) {
        Some((_, actual)) if actual < level => Verdict::Earlier(actual),
        Some((_, actual)) if actual > level => Verdict::Later(actual),
        Some((index, _)) if entered.contains(&index) => Verdict::AlreadyEntered,
        Some((index, _)) => Verdict::Right(index),
        None if recording.has_every_state()
            || guess.iter().any(|amount| amount % puzzle.divisor() != 0) =>
        {
            Verdict::NeverReached
        }
        None => Verdict::NotThisLevel,
    }
}
