//! The question that the project is named for.

use crate::error::Error;
use crate::puzzle::{Puzzle, check_capacities};

/// Jugs A, B and C, of which only C starts full. What can C hold while A is empty?
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct ThreeJugs([u64; 3]);

impl ThreeJugs {
    /// The question for these capacities.
    ///
    /// # Errors
    /// Unless each capacity is from 1 to 10^15.
    #[inline]
    pub fn new(a: u64, b: u64, c: u64) -> Result<Self, Error> {
        check_capacities(&[a, b, c])?;
        Ok(Self([a, b, c]))
    }

    /// The capacities of A, B and C.
    #[must_use]
    pub fn capacities(self) -> [u64; 3] {
        self.0
    }

    /// The same jugs as a member of the wider family.
    #[must_use]
    pub fn puzzle(self) -> Puzzle {
        Puzzle::unchecked(&self.0)
    }

    /// Recognises a puzzle that has this question's rules.
    pub(crate) fn of(puzzle: &Puzzle) -> Option<Self> {
        let &[a, b, c] = puzzle.capacities() else {
            return None;
        };
        let is_closed = !puzzle.has_tap() && !puzzle.has_drain();
        (is_closed && *puzzle.start() == [0, 0, c]).then_some(Self([a, b, c]))
    }
}
