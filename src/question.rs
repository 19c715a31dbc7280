//! What a puzzle asks: every C value, or a way to one goal.

use crate::error::Error;
use crate::puzzle::Puzzle;
use crate::solve::Goal;
use crate::state::State;
use crate::three_jugs::ThreeJugs;

/// A puzzle with what is asked about it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Question {
    /// Which amounts can C hold while A is empty?
    Amounts(ThreeJugs),
    /// How is this goal reached?
    Goal(Puzzle, Goal),
}

impl Question {
    /// Asks for a goal.
    ///
    /// # Errors
    /// If a goal state has the wrong length.
    pub fn goal(puzzle: Puzzle, goal: Goal) -> Result<Self, Error> {
        goal.check(&puzzle)?;
        Ok(Self::Goal(puzzle, goal))
    }

    /// The jugs and their rules.
    #[must_use]
    pub fn puzzle(&self) -> Puzzle {
        match self {
            Self::Amounts(jugs) => jugs.puzzle(),
            Self::Goal(puzzle, _) => *puzzle,
        }
    }

    pub(crate) fn is_goal(&self, state: &State) -> bool {
        matches!(self, Self::Goal(_, goal) if goal.is_met(state))
    }

    /// Whether a state is one that the question is after.
    #[must_use]
    pub fn is_answered_by(&self, state: &State) -> bool {
        match self {
            Self::Amounts(_) => ThreeJugs::amount_in(state).is_some(),
            Self::Goal(_, goal) => goal.is_met(state),
        }
    }
}
