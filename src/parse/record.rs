//! A spreadsheet's records, in which a quoted cell may hold the delimiter or a line break.

use csv_core::{ReadFieldResult, ReaderBuilder};

use super::row::{self, DELIMITERS};

/// A CSV reader for each of the [`DELIMITERS`]. They are slow to build, so they are kept.
#[derive(Debug)]
pub(super) struct Csv([csv_core::Reader; 3]);

impl Default for Csv {
    fn default() -> Self {
        Self(DELIMITERS.map(|delimiter| ReaderBuilder::new().delimiter(delimiter as u8).build()))
    }
}

impl Csv {
    /// A record's cells, unquoted and normalised.
    pub fn fields(&mut self, record: &str, delimiter: char) -> Vec<String> {
        // A full-width comma is text in a cell, unless the record has nothing else between cells.
        let record = if record.contains(delimiter) { record } else { &row::normalize(record) };
        self.read(record, delimiter).unwrap_or_default()
    }

    /// Whether the text stops inside a quoted cell, so that its record goes on in the next line.
    pub fn ends_in_quotes(&mut self, text: &str, delimiters: &[char]) -> bool {
        text.contains('"') && delimiters.iter().any(|&each| self.read(text, each).is_none())
    }

    /// `None` if the record is not complete.
    fn read(&mut self, record: &str, delimiter: char) -> Option<Vec<String>> {
        let reader = &mut self.0[DELIMITERS.iter().position(|&each| each == delimiter)?];
        reader.reset();
        let ended = format!("{record}\n");
        let mut rest = ended.as_bytes();
        let mut field = vec![0; rest.len()];
        let mut fields = Vec::new();
        loop {
            let (result, read, written) = reader.read_field(rest, &mut field);
            let ReadFieldResult::Field { record_end } = result else { return None };
            fields.push(row::normalize(&String::from_utf8_lossy(&field[..written])));
            if record_end {
                return Some(fields);
            }
            rest = &rest[read..];
        }
    }
}
