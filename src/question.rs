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
    pub fn puzzle(&self) -> Puzzle {
        match self {
            Self::Amounts(jugs) => jugs.puzzle(),
            Self::Goal(puzzle, _) => *puzzle,
        }
    }

    pub(crate) fn is_goal(&self, state: &State) -> bool {
        matches!(self, Self::Goal(_, goal) if goal.is_met(state))
    }

    /// The C value that a state shows, if that is what is asked.
    pub(crate) fn amount_in(&self, state: &State) -> Option<u64> {
        matches!(self, Self::Amounts(_)).then(|| ThreeJugs::amount_in(state))?
    }

    /// If a state is one that the question is after, the jugs whose amounts make it so.
    pub(crate) fn answering_jugs(&self, state: &State) -> Option<Vec<usize>> {
        let counts = |&jug: &usize| match self {
            Self::Amounts(_) => jug == 2,
            Self::Goal(_, Goal::Any(amount)) => state[jug] == *amount,
            Self::Goal(_, Goal::State(wanted)) => wanted[jug].is_some(),
            Self::Goal(_, Goal::Total(_)) => true,
        };
        let is_answer = self.amount_in(state).is_some() || self.is_goal(state);
        is_answer.then(|| (0..state.len()).filter(counts).collect())
    }
}
