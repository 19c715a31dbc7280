//! Three-jug puzzles, record by record. A record is one line, unless a quoted cell has line breaks.

use super::header::{self, Caption, Header};
use super::record::Csv;
use super::row::{self, Cell, DELIMITERS};
use super::table::Table;
use super::{Cause, LineError, ParseError, Refusal, check_length, number};
use crate::three_jugs::ThreeJugs;

const UNCLEAR_HEADER: &str = "ambiguous: write a header as C,A,B, or put # before a title";
const OPEN_QUOTE: &str = "a quote opens a cell here, and none closes it";

/// Reads puzzles from lines, and remembers what one line means for the next.
#[derive(Debug, Default)]
pub struct Reader {
    csv: Csv,
    is_typed: bool,
    lines: usize,
    has_puzzle: bool,
    title: String,
    header: Option<Header>,
    /// The lines so far of a record that stopped inside quotes.
    open_record: String,
    /// The line that the latest record began on.
    record_line: usize,
    /// A puzzle written one number to a line, and the line that it began on.
    unfinished: Vec<Cell>,
    unfinished_line: usize,
}

impl Reader {
    /// A reader for typed lines, where a word or a lone quote is a slip, and begins nothing.
    pub fn for_typing() -> Self {
        Self { is_typed: true, has_puzzle: true, ..Self::default() }
    }

    /// How many lines have been read.
    pub fn lines(&self) -> usize {
        self.lines
    }

    /// Reads a line of the usual form, `8 9 10` and its line ending, from the front of `bytes`, and
    /// gives its length. Anything else is left for [`Reader::read`], which is far slower.
    #[inline]
    pub fn read_plain(&mut self, bytes: &[u8]) -> Option<(ThreeJugs, usize)> {
        let is_usual = |header: &Header| header.order == [0, 1, 2] && header.table.is_none();
        let is_midway = !self.unfinished.is_empty() || !self.open_record.is_empty();
        if is_midway || !self.header.as_ref().is_none_or(is_usual) {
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
    /// If the line ends a record that is no puzzle, part of one, title, header, comment or empty row.
    pub fn read(&mut self, line: &str) -> Result<Option<ThreeJugs>, LineError> {
        self.lines += 1;
        let Some(record) = self.complete_record(line)? else { return Ok(None) };
        let whole_line = &row::normalize(&record);
        let line = row::without_comment(whole_line);
        if row::is_blank(whole_line) || row::is_fence(whole_line) || self.read_caption(&record)? {
            return Ok(None);
        }
        let cells = match self.header.as_mut().and_then(|header| header.table.as_mut()) {
            Some(table) if table.is_comment(whole_line) => return Ok(None),
            Some(table) => table.cells(&self.csv.fields(&record, table.delimiter), whole_line),
            None => row::cells(line).map_err(Refusal::from),
        };
        self.read_capacities(cells.map_err(|refusal| self.refuse(refusal))?, line)
    }

    /// Ends the input.
    ///
    /// # Errors
    /// If it held no puzzle, or stopped in the middle of one.
    pub fn finish(&mut self) -> Result<(), LineError> {
        if !self.open_record.is_empty() {
            return Err(self.refuse_open_quote());
        }
        self.drop_unfinished()?;
        if self.has_puzzle {
            return Ok(());
        }
        Err(self.refuse(Cause::NoPuzzle.at(&self.title)))
    }

    fn table(&self) -> Option<&Table> {
        self.header.as_ref()?.table.as_ref()
    }

    fn refuse(&self, refusal: impl Into<Refusal>) -> LineError {
        LineError { line: self.record_line.max(1), refusal: refusal.into() }
    }

    fn refuse_open_quote(&self) -> LineError {
        self.refuse(Refusal::because(OPEN_QUOTE, Cause::NoPuzzle.at(&self.open_record)))
    }

    /// The record that this line ends, if it ends one.
    fn complete_record(&mut self, line: &str) -> Result<Option<String>, LineError> {
        let is_first_line = self.open_record.is_empty();
        if is_first_line {
            self.record_line = self.lines;
        }
        let quotable = match self.table() {
            _ if self.is_typed => String::new(),
            _ if !is_first_line => format!("\"{line}"),
            Some(table) if !table.is_comment(line) => line.to_owned(),
            _ => row::without_comment(&spell_number_sign(line)).to_owned(),
        };
        let delimiters = self.table().map_or(DELIMITERS.to_vec(), |table| vec![table.delimiter]);
        let goes_on = self.csv.ends_in_quotes(&quotable, &delimiters);
        self.open_record.push_str(line);
        match check_length(&self.open_record) {
            Err(too_long) if is_first_line => {
                self.open_record.clear();
                return Err(self.refuse(too_long));
            }
            Err(_) => return Err(self.refuse_open_quote()),
            Ok(()) => {}
        }
        if goes_on {
            self.open_record.push('\n');
            return Ok(None);
        }
        // A stray quote runs on to the next quoted cell, and would hide the rows on its way.
        if !is_first_line && !self.open_record.matches('"').count().is_multiple_of(2) {
            return Err(self.refuse_open_quote());
        }
        Ok(Some(std::mem::take(&mut self.open_record)))
    }

    fn drop_unfinished(&mut self) -> Result<(), LineError> {
        let texts: Vec<String> = self.unfinished.drain(..).map(|cell| cell.text).collect();
        if texts.is_empty() {
            return Ok(());
        }
        let error = Cause::Count { wanted: 3, given: texts.len() }.at(&texts.join(" "));
        Err(LineError { line: self.unfinished_line, refusal: error.into() })
    }

    /// Takes a record of words above the puzzles, and tells whether it was one. Nothing under a
    /// header is a title. A title such as `Jugs A, B, C` may still be followed by the real header.
    fn read_caption(&mut self, record: &str) -> Result<bool, LineError> {
        if self.has_puzzle || !self.unfinished.is_empty() || self.table().is_some() {
            return Ok(false);
        }
        let spelled = spell_number_sign(record);
        let headings = row::without_comment(&spelled);
        let normalized = row::normalize(headings);
        let line = row::without_comment(&normalized);
        if !is_words(line) {
            return Ok(false);
        }
        let is_comment = row::is_blank(row::without_comment(record));
        match header::classify(headings, &mut self.csv) {
            Caption::Header(header) => self.header = Some(header),
            _ if is_comment => return Ok(true),
            Caption::Title if self.header.is_some() => return Ok(false),
            Caption::Title => {}
            Caption::Unclear => {
                let error = Cause::AmbiguousNames.at(line);
                return Err(self.refuse(Refusal::because(UNCLEAR_HEADER, error)));
            }
        }
        line.clone_into(&mut self.title);
        Ok(true)
    }

    /// Reads a whole puzzle, one of its numbers, or nothing.
    fn read_capacities(
        &mut self,
        mut cells: Vec<Cell>,
        line: &str,
    ) -> Result<Option<ThreeJugs>, LineError> {
        let is_row = self.table().is_some() || (self.header.is_some() && line.contains(DELIMITERS));
        match &cells[..] {
            [] => return Ok(None),
            [cell] if !is_row => {
                number::capacity(&cell.text).map_err(|error| self.refuse(error))?;
                if self.unfinished.is_empty() {
                    self.unfinished_line = self.record_line;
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
        if let Some(header) = &self.header
            && cells.iter().all(|cell| cell.jug.is_none())
        {
            for (cell, jug) in cells.iter_mut().zip(header.order) {
                cell.jug = Some(jug);
            }
        }
        puzzle_of(cells, line)
            .map(Some)
            .map_err(|error| self.refuse(row::blame_digit_groups(error, line)))
    }
}

/// A `#` that ends a heading, as in `#,A,B,C` or `Team #,A,B,C`, means "number" and is no comment.
fn spell_number_sign(record: &str) -> String {
    let Some((before, after)) = record.split_once('#') else { return record.to_owned() };
    let ends_quoted = before.contains('"') && after.starts_with('"');
    let ends_heading = after.is_empty() || after.starts_with(DELIMITERS) || ends_quoted;
    if ends_heading { format!("{before}No{after}") } else { record.to_owned() }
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

fn has_digit(text: &str) -> bool {
    text.contains(|c: char| c.is_ascii_digit())
}

/// Whether a line starts with a letter, holds at most one number, and is not a named value.
fn is_words(line: &str) -> bool {
    let words: Vec<&str> = row::words(line).collect();
    let is_named_value = match words[..] {
        [name, ..] if line.contains('=') => row::jug_named(name).is_some(),
        [name, value] => row::jug_named(name).is_some_and(|jug| jug < 3) && has_digit(value),
        _ => false,
    };
    // The letters of a legacy encoding such as CP949 arrive as symbols, U+FFFD above all.
    let is_letter = |c: char| c.is_alphabetic() || !(c.is_ascii() || c.is_numeric());
    words.first().is_some_and(|word| word.starts_with(is_letter))
        && words.iter().filter(|word| has_digit(word)).count() <= 1
        && !is_named_value
}
