//! What a student can do in Predict, and how each action is stored.

use super::{Spot, Tally};
use crate::parse;
use crate::state::State;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum PredictAction {
    /// A state, and its amounts in digits, which keep even the largest number exact.
    Guess(State, Vec<String>),
    /// Asks for a hint at a missing state or, if it has had one, for the state.
    Help,
    /// Hides what the last help showed. The help still counts.
    TakeBack,
    /// Puts the state with this index on the jugs.
    Look(usize),
    Finish,
    GoOn,
    /// Leaves out the levels before this one.
    Begin(usize),
    /// Stands for work that was saved as counts, from which its guesses cannot be told.
    Resume(Spot, Tally),
}

impl PredictAction {
    /// Reads an action as it is stored, such as `guess 0 9 1` or `help`.
    pub fn read(text: &str, jugs: usize) -> Option<Self> {
        let (verb, rest) = text.split_once(' ').unwrap_or((text, ""));
        Some(match verb {
            "guess" => Self::Guess(
                State::new(&parse::exactly(rest, jugs).ok()?),
                parse::exactly_digits(rest, jugs).ok()?,
            ),
            "help" => Self::Help,
            "take-back" => Self::TakeBack,
            "look" => Self::Look(rest.parse().ok()?),
            "finish" => Self::Finish,
            "go-on" => Self::GoOn,
            "begin" => Self::Begin(rest.parse().ok()?),
            "resume" => Self::read_resume(rest)?,
            _ => return None,
        })
    }

    fn read_resume(text: &str) -> Option<Self> {
        let numbers: Vec<usize> = text.split(' ').map(|n| n.parse().ok()).collect::<Option<_>>()?;
        let (&[level, hinted, latest, unaided, after_hint, given, wrong], entered) =
            numbers.split_first_chunk()?;
        let spot = Spot {
            level: level.max(1),
            entered: entered.to_vec(),
            // The start is never asked for, so its index stands for no hint.
            hinted: (hinted > 0).then_some(hinted),
            latest,
        };
        Some(Self::Resume(spot, Tally { unaided, after_hint, early: 0, given, wrong }))
    }
}
