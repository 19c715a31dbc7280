//! Three-jug puzzles, line by line.

use super::row::{self, Cell};
use super::{Cause, ParseError, number};
use crate::three_jugs::ThreeJugs;

const DELIMITERS: [char; 3] = [',', ';', '\t'];

/// A refused line.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {error}")]
pub struct LineError {
    /// Counted from 1.
    pub line: usize,
    /// What is wrong with it.
    pub error: ParseError,
}

/// Reads puzzles from lines, and remembers what one line means for the next.
#[derive(Debug, Default)]
pub struct Reader {
    lines: usize,
    has_puzzle: bool,
    title: String,
    /// The jug of each column, where a header gives them in an order of its own.
    columns: Option<[usize; 3]>,
    /// Which three cells of a row are the jugs', where a header has other columns too.
    kept: Option<(char, [usize; 3])>,
    /// A puzzle written one number to a line, and the line that it began on.
    unfinished: Vec<Cell>,
    unfinished_line: usize,
}

impl Reader {
    /// A reader for typed lines, where a word is a slip and not a title.
    pub fn without_titles() -> Self {
        Self { has_puzzle: true, ..Self::default() }
    }

    /// How many lines have been read.
    pub fn lines(&self) -> usize {
        self.lines
    }

    /// Reads a line of the usual form, `8 9 10` and its line ending, from the front of `bytes`, and
    /// gives its length. Anything else is left for [`Reader::read`], which is far slower.
    #[inline]
    pub fn read_plain(&mut self, bytes: &[u8]) -> Option<(ThreeJugs, usize)> {
        if self.columns.is_some() || !self.unfinished.is_empty() {
            return None;
        }
        let (a, rest) = plain_number(bytes)?;
        let (b, rest) = plain_number(rest.strip_prefix(b" ")?)?;
        let (c, rest) = plain_number(rest.strip_prefix(b" ")?)?;
        let rest = rest.strip_prefix(b"\n").or_else(|| rest.strip_prefix(b"\r\n"))?;
        let jugs = ThreeJugs::new(a, b, c).ok()?;
        self.lines += 1;
        self.has_puzzle = true;
        Some((jugs, bytes.len() - rest.len()))
    }

    /// Reads one line, given without its ending.
    ///
    /// # Errors
    /// If the line is no puzzle, part of one, title, header, comment or empty row.
    pub fn read(&mut self, line: &str) -> Result<Option<ThreeJugs>, LineError> {
        self.lines += 1;
        let line = row::normalize(line);
        let line = self.without_notes(&line).unwrap_or(line);
        let at_line = |line| move |error| LineError { line, error };
        if !self.has_puzzle && self.unfinished.is_empty() && is_title(&line) {
            self.read_title(line).map_err(at_line(self.lines))?;
            return Ok(None);
        }
        let mut cells = row::cells(&line).map_err(at_line(self.lines))?;
        for cell in &cells {
            number::capacity(&cell.text).map_err(at_line(self.lines))?;
        }
        match cells.len() {
            0 => return Ok(None),
            1 => {
                if self.unfinished.is_empty() {
                    self.unfinished_line = self.lines;
                }
                self.unfinished.append(&mut cells);
                if self.unfinished.len() < 3 {
                    return Ok(None);
                }
                cells = std::mem::take(&mut self.unfinished);
            }
            _ => self.drop_unfinished()?,
        }
        self.has_puzzle = true;
        if let Some(columns) = self.columns.filter(|_| cells.iter().all(|cell| cell.jug.is_none()))
        {
            for (cell, jug) in cells.iter_mut().zip(columns) {
                cell.jug = Some(jug);
            }
        }
        puzzle_of(cells, &line).map(Some).map_err(at_line(self.lines))
    }

    /// Ends the input.
    ///
    /// # Errors
    /// If it held no puzzle, or stopped in the middle of one.
    pub fn finish(&mut self) -> Result<(), LineError> {
        self.drop_unfinished()?;
        if self.has_puzzle {
            return Ok(());
        }
        Err(LineError { line: self.lines.max(1), error: Cause::NoPuzzle.at(&self.title) })
    }

    fn drop_unfinished(&mut self) -> Result<(), LineError> {
        let texts: Vec<String> = self.unfinished.drain(..).map(|cell| cell.text).collect();
        if texts.is_empty() {
            return Ok(());
        }
        let error = Cause::Count { wanted: 3, given: texts.len() }.at(&texts.join(" "));
        Err(LineError { line: self.unfinished_line, error })
    }

    fn read_title(&mut self, line: String) -> Result<(), ParseError> {
        if let Some(columns) = header(&line) {
            if !(0..3).all(|jug| columns.contains(&jug)) {
                return Err(Cause::AmbiguousNames.at(&line));
            }
            self.columns = (columns != [0, 1, 2]).then_some(columns);
            self.kept = DELIMITERS.into_iter().find_map(|delimiter| {
                let headings = row::fields(&line, delimiter);
                let places =
                    (0..headings.len()).filter(|&at| jug_in_heading(headings[at]).is_some());
                let has_others = headings.iter().filter(|text| !text.trim().is_empty()).count() > 3;
                Some((delimiter, places.collect::<Vec<_>>().try_into().ok()?))
                    .filter(|_| has_others)
            });
        }
        self.title = line;
        Ok(())
    }

    fn without_notes(&self, line: &str) -> Option<String> {
        let (delimiter, places) = self.kept?;
        let fields = row::fields(line, delimiter);
        let has_all = fields.len() > places[2].max(3);
        has_all.then(|| places.map(|place| fields[place]).join(&delimiter.to_string()))
    }
}

pub(super) fn puzzle_of(cells: Vec<Cell>, line: &str) -> Result<ThreeJugs, ParseError> {
    if cells.len() != 3 {
        for cell in &cells {
            number::capacity(&cell.text)?;
        }
        return Err(Cause::Count { wanted: 3, given: cells.len() }.at(line));
    }
    let texts = row::by_jug(cells, line)?;
    let capacity = |jug: usize| number::capacity(&texts[jug]);
    Ok(ThreeJugs::new(capacity(0)?, capacity(1)?, capacity(2)?)?)
}

#[inline]
fn plain_number(bytes: &[u8]) -> Option<(u64, &[u8])> {
    let mut number = 0;
    for (length, &byte) in bytes.iter().take(17).enumerate() {
        if !byte.is_ascii_digit() {
            return Some((number, &bytes[length..]));
        }
        number = number * 10 + u64::from(byte - b'0');
    }
    None
}

/// Starts with a letter, holds at most one number, and is not a named value.
fn is_title(line: &str) -> bool {
    let words: Vec<&str> = row::words(line).collect();
    let is_number = |word: &str| word.contains(|c: char| c.is_ascii_digit());
    let is_named_value = match words[..] {
        [name, ..] if line.contains('=') => row::jug_named(name).is_some(),
        [name, value] => row::jug_named(name).is_some_and(|jug| jug < 3) && is_number(value),
        _ => false,
    };
    words.first().is_some_and(|word| word.starts_with(char::is_alphabetic))
        && words.iter().filter(|word| is_number(word)).count() <= 1
        && !is_named_value
}

/// The jugs that three headings name, as in `C,B,A,note` or `Jug B (litres);jugA;C물통`.
fn header(line: &str) -> Option<[usize; 3]> {
    let is_delimited = line.trim_matches(row::is_separator).contains(DELIMITERS);
    if is_delimited {
        let jugs: Vec<usize> = line.split(DELIMITERS).filter_map(jug_in_heading).collect();
        return jugs.try_into().ok();
    }
    // With only spaces between them, other words make it a sentence.
    row::words(line).map(jug_in_heading).collect::<Option<Vec<_>>>()?.try_into().ok()
}

fn jug_in_heading(heading: &str) -> Option<usize> {
    let parts = heading.split(|c: char| !c.is_ascii_alphanumeric());
    let mut jugs = parts.filter_map(|part| {
        let is_camel_case = matches!(part.as_bytes(), [.., b'a'..=b'z', b'A'..=b'Z']);
        row::jug_named(if is_camel_case { &part[part.len() - 1..] } else { part })
            .filter(|&jug| jug < 3)
    });
    jugs.next().filter(|_| jugs.next().is_none())
}
