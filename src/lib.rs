//! Water jug puzzles, solved and explained by breadth-first search.

#![warn(missing_docs)]

mod error;
mod limits;
mod moves;
mod puzzle;
mod route;
mod search;
mod solve;
mod state;
mod three_jugs;
mod why_not;

pub use crate::error::Error;
pub use crate::moves::{Place, Pour};
pub use crate::puzzle::Puzzle;
pub use crate::route::Route;
pub use crate::solve::{Goal, Impossible, Minimize, Solution};
pub use crate::state::State;
pub use crate::three_jugs::ThreeJugs;

/// What `jugs`, the tests and the benchmark need beyond the library's API. It may change in any
/// release.
#[doc(hidden)]
pub mod internals {
    pub use crate::limits::*;
    pub use crate::search::{Search, Trace};
    pub use crate::solve::Solver;
    pub use crate::why_not::{WhyNot, why_not};
}
