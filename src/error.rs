//! Everything that can be wrong with input. An unreachable goal is a result, not an error.

use crate::limits::{MAX_AMOUNTS, MAX_JUGS, MAX_STATES, MIN_JUGS};
use crate::moves::Place;

/// Why a puzzle was refused, or a search given up.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A capacity is 0, or above 10^15.
    #[error("the capacity of {} must be from 1 to 10^15, not {capacity}", Place::Jug(*jug))]
    Capacity {
        /// The jug, counted from 0.
        jug: usize,
        /// The capacity given.
        capacity: u64,
    },
    /// There are too few jugs, or too many.
    #[error("a puzzle has {MIN_JUGS} to {MAX_JUGS} jugs, not {0}")]
    JugCount(usize),
    /// The start does not give one amount for each jug.
    #[error("the start needs one amount for each of the {jugs} jugs, but has {given}")]
    StartLength {
        /// How many jugs there are.
        jugs: usize,
        /// How many amounts were given.
        given: usize,
    },
    /// A jug starts with more than it holds.
    #[error("{} cannot start with {amount}: its capacity is {capacity}", Place::Jug(*jug))]
    StartOverCapacity {
        /// The jug, counted from 0.
        jug: usize,
        /// The amount given.
        amount: u64,
        /// What the jug holds.
        capacity: u64,
    },
    /// A goal state does not give one entry for each jug.
    #[error("the goal needs an amount or _ for each of the {jugs} jugs, but has {given}")]
    GoalLength {
        /// How many jugs there are.
        jugs: usize,
        /// How many entries were given.
        given: usize,
    },
    /// A search met more states than it may hold.
    #[error("the search passed its limit of {MAX_STATES} states")]
    StateLimit,
    /// The answer has this many amounts, which is too many to list.
    #[error("the answer has {0} amounts, past the limit of {MAX_AMOUNTS} for one list")]
    AmountLimit(u64),
    /// A search was refused the memory that it needed.
    #[error("the search ran out of memory")]
    MemoryLimit,
}
