//! The amounts in the jugs at one moment.

use std::fmt;
use std::ops::Deref;

use crate::limits::MAX_JUGS;

/// One amount for each jug. It reads as a slice, A first.
///
/// ```
/// let start = three_jugs::Puzzle::new(&[8, 9, 10])?.start();
/// assert_eq!(start[2], 10);
/// assert_eq!(start.to_string(), "(0,0,10)");
/// # Ok::<(), three_jugs::Error>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct State {
    amounts: [u64; MAX_JUGS],
    jugs: usize,
}

impl State {
    /// Keeps the first [`MAX_JUGS`] amounts; callers have checked the length.
    pub(crate) fn new(amounts: &[u64]) -> Self {
        Self::from_fn(amounts.len().min(MAX_JUGS), |jug| amounts[jug])
    }

    #[inline]
    pub(crate) fn from_fn(jugs: usize, amount: impl Fn(usize) -> u64) -> Self {
        let amounts = std::array::from_fn(|jug| if jug < jugs { amount(jug) } else { 0 });
        Self { amounts, jugs }
    }

    #[inline]
    pub(crate) fn set(&mut self, jug: usize, amount: u64) {
        self.amounts[jug] = amount;
    }

    /// The water in all the jugs together.
    #[must_use]
    pub fn total(&self) -> u64 {
        self.iter().sum()
    }
}

impl Deref for State {
    type Target = [u64];

    #[inline]
    fn deref(&self) -> &[u64] {
        &self.amounts[..self.jugs]
    }
}

impl fmt::Display for State {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (jug, amount) in self.iter().enumerate() {
            write!(f, "{}{amount}", if jug == 0 { '(' } else { ',' })?;
        }
        f.write_str(")")
    }
}

impl fmt::Debug for State {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
