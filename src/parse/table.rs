//! The rows under a header that has other columns beside the jugs'.

use super::row::{self, Cell};
use super::{Cause, ParseError, Refusal, number};

const SHORT_ROW: &str = "the row is shorter than its header";
const LONG_ROW: &str = "the row is longer than its header";
const TOTAL_ROW: &str =
    "this is the total of the rows above; delete it, or put # and a space first";
const TOTAL_LABELS: [&str; 10] =
    ["total", "totals", "subtotal", "sum", "sums", "합계", "총계", "소계", "총합", "계"];

#[derive(Debug)]
pub(super) struct Table {
    pub delimiter: char,
    /// The columns of the jugs, from left to right.
    pub jug_columns: [usize; 3],
    pub column_count: usize,
    /// The sums of the jugs' columns so far.
    pub sums: [u64; 3],
}

impl Table {
    /// In a first column of text, `#1` is a name, and only `# ` begins a comment.
    pub fn is_comment(&self, line: &str) -> bool {
        let is_name = self.jug_columns[0] > 0
            && line.contains(self.delimiter)
            && !line.trim_start().trim_start_matches('#').starts_with(' ');
        line.contains('#') && row::is_blank(row::without_comment(line)) && !is_name
    }

    /// A row's capacities, from left to right. In its other columns `#` is text like any other.
    pub fn cells(&mut self, fields: &[String], line: &str) -> Result<Vec<Cell>, Refusal> {
        let filled = fields.iter().filter(|field| !row::is_blank(field)).count();
        let misfit = Cause::Count { wanted: self.column_count, given: filled };
        let [first, second, third] = self.jug_columns;
        let Some([last_jug, later @ ..]) = fields.get(third..) else {
            // With the jugs in front, no other column can be taken for one.
            if self.jug_columns == [0, 1, 2] {
                return Ok(row::cells(row::without_comment(line))?);
            }
            return Err(Refusal::because(SHORT_ROW, misfit.at(line)));
        };
        let last_capacity = row::without_comment(last_jug);
        if last_capacity == last_jug && self.may_have_slipped(later) {
            return Err(Refusal::because(LONG_ROW, misfit.at(line)));
        }
        let texts = [&fields[first], &fields[second], last_capacity];
        let given = texts.iter().filter(|text| !row::is_blank(text)).count();
        if given < 3 {
            return Err(Cause::Count { wanted: 3, given }.at(line).into());
        }
        let cells = texts.into_iter().map(only_cell).collect::<Result<Vec<_>, _>>()?;
        let mut is_sum = true;
        for (sum, cell) in self.sums.iter_mut().zip(&cells) {
            let capacity = number::capacity(&cell.text)?;
            is_sum &= capacity == *sum;
            *sum = sum.saturating_add(capacity);
        }
        if is_sum && is_labelled_total(line) {
            return Err(Refusal::because(TOTAL_ROW, Cause::NoPuzzle.at(line)));
        }
        Ok(cells)
    }

    /// Whether an unquoted delimiter may have pushed a capacity into the cells after the last jug.
    fn may_have_slipped(&self, later: &[String]) -> bool {
        let headed = self.column_count - self.jug_columns[2] - 1;
        let beyond_header = later.get(headed..).unwrap_or_default().concat();
        let is_number = |field: &String| number::digits(field.trim()).is_ok();
        !row::is_blank(row::without_comment(&beyond_header))
            && (headed == 0 || later.first().is_some_and(is_number))
    }
}

/// Two numbers in one field may be one number, with its digits grouped.
fn only_cell(field: &str) -> Result<Cell, ParseError> {
    let mut cells = row::cells(field)?;
    for cell in &cells {
        number::digits(&cell.text)?;
    }
    cells.pop().filter(|_| cells.is_empty()).ok_or_else(|| Cause::AmbiguousNumber.at(field))
}

fn is_labelled_total(line: &str) -> bool {
    line.to_ascii_lowercase()
        .split(|c: char| !c.is_alphabetic())
        .any(|word| TOTAL_LABELS.contains(&word))
}
