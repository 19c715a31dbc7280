//! Input as people write it. The command line, the fields and links all come through here.

mod error;
mod number;
mod reader;
mod row;

pub use error::{Cause, ParseError, quote};
pub use reader::{LineError, Reader};

use crate::limits::MAX_TEXT_BYTES;
use crate::puzzle::Puzzle;
use crate::question::Question;
use crate::solve::Goal;
use crate::three_jugs::ThreeJugs;

/// Reads exactly one three-jug puzzle, from one line or several.
///
/// # Errors
/// If the text is anything else.
pub fn three_jugs(text: &str) -> Result<ThreeJugs, ParseError> {
    check_length(text)?;
    if !text.trim().contains(['\n', '\r']) {
        let line = row::normalize(text);
        return reader::puzzle_of(row::cells(&line)?, &line);
    }
    let mut reader = Reader::default();
    let mut puzzles = Vec::new();
    for line in text.split(['\n', '\r']) {
        puzzles.extend(reader.read(line).map_err(|refused| refused.error)?);
    }
    reader.finish().map_err(|refused| refused.error)?;
    match puzzles[..] {
        [jugs] => Ok(jugs),
        _ => Err(Cause::Count { wanted: 3, given: 3 * puzzles.len() }.at(text)),
    }
}

/// Reads one capacity.
///
/// # Errors
/// Unless the text is one whole number from 1 to 10^15.
pub fn capacity(text: &str) -> Result<u64, ParseError> {
    Ok(counted(text, 1, number::capacity)?[0])
}

/// Reads one amount. A number beyond any jugs is cut down to another that is beyond them.
///
/// # Errors
/// Unless the text is one whole number from 0 up.
pub fn amount(text: &str) -> Result<u64, ParseError> {
    Ok(exactly(text, 1)?[0])
}

/// Reads a list of this many amounts.
///
/// # Errors
/// If there are more or fewer, or any is not a whole number from 0 up.
pub fn exactly(text: &str, wanted: usize) -> Result<Vec<u64>, ParseError> {
    counted(text, wanted, number::amount)
}

/// A puzzle of the family as it was typed. Each field is the option of `jugs solve` of that name.
#[derive(Debug, Clone, Copy, Default)]
#[expect(missing_docs, reason = "see above")]
pub struct Rules<'a> {
    pub capacities: &'a str,
    pub start: Option<&'a str>,
    pub tap: bool,
    pub drain: bool,
    pub any: Option<&'a str>,
    pub state: Option<&'a str>,
    pub total: Option<&'a str>,
}

impl Rules<'_> {
    /// The goal's question or, with no goal and no other rules, the three-jug one.
    ///
    /// # Errors
    /// If any part is refused, or other rules come with no goal.
    pub fn question(&self) -> Result<Question, ParseError> {
        if self.any.or(self.state).or(self.total).is_some() {
            return Ok(Question::goal(self.puzzle()?, self.goal()?)?);
        } else if self.start.is_none() && !self.tap && !self.drain {
            return three_jugs(self.capacities).map(Question::Amounts);
        }
        ThreeJugs::of(&self.puzzle()?).map(Question::Amounts).ok_or_else(|| Cause::NoGoal.at(""))
    }

    /// The jugs and what may be done with them.
    ///
    /// # Errors
    /// If the capacities or the start are refused.
    pub fn puzzle(&self) -> Result<Puzzle, ParseError> {
        let puzzle = Puzzle::new(&list(self.capacities, number::capacity)?)?;
        let puzzle = puzzle.with_tap(self.tap).with_drain(self.drain);
        Ok(match self.start {
            Some(start) => puzzle.with_start(&list(start, number::amount)?)?,
            None => puzzle,
        })
    }

    /// The goal.
    ///
    /// # Errors
    /// Unless there is exactly one, and it can be read.
    pub fn goal(&self) -> Result<Goal, ParseError> {
        let wanted = |cell: &str| (cell != "_").then(|| number::amount(cell)).transpose();
        match (self.any, self.state, self.total) {
            (Some(any), None, None) => amount(any).map(Goal::Any),
            (None, Some(state), None) => list(state, wanted).map(Goal::State),
            (None, None, Some(total)) => amount(total).map(Goal::Total),
            (None, None, None) => Err(Cause::NoGoal.at("")),
            _ => Err(Cause::TwoGoals.at("")),
        }
    }
}

pub(crate) fn check_length(text: &str) -> Result<(), ParseError> {
    if text.len() > MAX_TEXT_BYTES {
        return Err(Cause::TooLong.at(text));
    }
    Ok(())
}

fn list<T>(text: &str, read: impl Fn(&str) -> Result<T, ParseError>) -> Result<Vec<T>, ParseError> {
    check_length(text)?;
    let line = row::normalize(text);
    row::by_jug(row::cells(&line)?, &line)?.iter().map(|cell| read(cell)).collect()
}

fn counted(
    text: &str,
    wanted: usize,
    read: fn(&str) -> Result<u64, ParseError>,
) -> Result<Vec<u64>, ParseError> {
    let numbers = list(text, read)?;
    match numbers.len() {
        given if given == wanted => Ok(numbers),
        0 => Err(Cause::Empty.at(text)),
        2 if wanted == 1 && text.contains(',') => Err(Cause::AmbiguousNumber.at(text)),
        given => Err(Cause::Count { wanted, given }.at(text)),
    }
}
