//! The states that a program says it reached, as it printed them.

use crate::limits::MAX_CAPACITY;
use crate::parse::{Cause, ParseError};
use crate::state::State;
use crate::three_jugs::ThreeJugs;

/// The most states that are followed in one run.
pub const MOST_FOLLOWED: usize = 100_000;

/// Amounts for A, B and C that need not fit in the jugs, nor be above 0.
pub type Claimed = [i64; 3];

pub fn claimed(state: State) -> Claimed {
    [0, 1, 2].map(|jug| state[jug].cast_signed())
}

/// A state of a program's search and, if that was seen too, the one that it was made from.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Listed {
    pub state: Claimed,
    pub from: Option<Claimed>,
}

/// Reads `a b c`, or `a b` with the rest of the water in C. Brackets and commas may stand round them.
pub fn state_in(jugs: ThreeJugs, line: &str) -> Option<Claimed> {
    // Far past any jug, and still exact as a JavaScript number when C is worked out from two.
    let far = (4 * MAX_CAPACITY).cast_signed();
    let words = line.split(|c: char| c.is_whitespace() || ",()[]\u{feff}".contains(c));
    let amounts: Vec<i64> = words
        .filter(|word| !word.is_empty())
        .map(|word| {
            let digits = word.strip_prefix('-').unwrap_or(word);
            let is_number = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
            let size = is_number.then(|| digits.parse().unwrap_or(far).min(far))?;
            Some(if digits.len() < word.len() { -size } else { size })
        })
        .collect::<Option<_>>()?;
    match amounts[..] {
        [a, b] => Some([a, b, jugs.capacities()[2].cast_signed() - a - b]),
        [a, b, c] => Some([a, b, c]),
        _ => None,
    }
}

/// Reads a state from each line that is not blank, and stops one past [`MOST_FOLLOWED`].
/// A line may go on with `<` and the state that it was made from.
///
/// # Errors
/// If a line is anything else.
pub fn read_states(jugs: ThreeJugs, text: &str) -> Result<Vec<Listed>, ParseError> {
    let read = |line: &str| -> Result<Listed, ParseError> {
        let state = |text| state_in(jugs, text).ok_or_else(|| Cause::NotAState.at(line));
        Ok(match line.split_once('<') {
            Some((made, from)) => Listed { state: state(made)?, from: Some(state(from)?) },
            None => Listed { state: state(line)?, from: None },
        })
    };
    let lines = text
        .split(['\n', '\r'])
        .filter(|line| !line.trim_start_matches('\u{feff}').trim().is_empty());
    lines.take(MOST_FOLLOWED + 1).map(read).collect()
}
