//! Input as people write it. The command line, the fields and links all come through here.

mod error;
mod header;
mod number;
mod question;
mod reader;
mod record;
mod row;
mod table;

pub use error::{Cause, LineError, ParseError, Refusal, Rule, quote};
pub use question::QuestionText;
pub use reader::Reader;

use crate::limits::MAX_TEXT_BYTES;
use crate::three_jugs::ThreeJugs;

/// Reads exactly one three-jug puzzle, from one line or several.
///
/// # Errors
/// If the text is anything else.
pub fn three_jugs(text: &str) -> Result<ThreeJugs, ParseError> {
    check_length(text)?;
    if !text.trim().contains(['\n', '\r']) {
        let normalized = row::normalize(text);
        let line = row::without_comment(&normalized);
        return reader::puzzle_of(row::cells(line)?, line)
            .map_err(|error| row::blame_digit_groups(error, line));
    }
    let mut reader = Reader::default();
    let mut puzzles = Vec::new();
    for line in text.split(['\n', '\r']) {
        puzzles.extend(reader.read(line).map_err(|refused| refused.refusal.error)?);
    }
    reader.finish().map_err(|refused| refused.refusal.error)?;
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

/// Reads a list of this many amounts as plain digits, which keep even the largest number exact.
pub fn exactly_digits(text: &str, wanted: usize) -> Result<Vec<String>, ParseError> {
    counted(text, wanted, number::digits)
}

pub(crate) fn check_length(text: &str) -> Result<(), ParseError> {
    if text.len() > MAX_TEXT_BYTES {
        return Err(Cause::TooLong.at(text));
    }
    Ok(())
}

fn list<T>(text: &str, read: impl Fn(&str) -> Result<T, ParseError>) -> Result<Vec<T>, ParseError> {
    check_length(text)?;
    let normalized = row::normalize(text);
    let line = row::without_comment(&normalized);
    let cells = row::by_jug(row::cells(line)?, line)?;
    cells
        .iter()
        .map(|cell| read(cell).map_err(|error| row::blame_digit_groups(error, line)))
        .collect()
}

fn counted<T>(
    text: &str,
    wanted: usize,
    read: fn(&str) -> Result<T, ParseError>,
) -> Result<Vec<T>, ParseError> {
    let numbers = list(text, read)?;
    match numbers.len() {
        given if given == wanted => Ok(numbers),
        0 => Err(Cause::Empty.at(text)),
        2 if wanted == 1 && text.contains(',') => Err(Cause::AmbiguousNumber.at(text)),
        given => Err(row::blame_digit_groups(
            Cause::Count { wanted, given }.at(text),
            &row::normalize(text),
        )),
    }
}
