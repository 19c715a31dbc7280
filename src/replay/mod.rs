//! Searches as a learner watches them.
//!
//! A [`Recording`] runs a search in slices. A [`Timeline`] says what that search looked like at any
//! [`Position`], working each pour out from the trace on request.

mod depth_first;
mod finds;
mod position;
mod recording;
mod study;
mod tally;
mod ticks;
mod timeline;
mod waiting;
mod window;

pub use finds::Find;
pub use position::{Position, SearchKind, StepSize};
pub use recording::{Recording, Status};
pub use study::{Study, Wanted};
pub use tally::Tally;
pub use timeline::{Moment, Outcome, Timeline, Trial, Turn};
pub use waiting::Waiting;
pub use window::{RowWindow, row_windows};
