//! Splits one line into cells.

use super::{Cause, ParseError};

/// What spreadsheets put between cells. A comma comes last, since cells often hold one.
pub(super) const DELIMITERS: [char; 3] = ['\t', ';', ','];

/// A line with each kind of character in one spelling.
pub(super) fn normalize(line: &str) -> String {
    let plain = |c: char| match c {
        '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' => None,
        // The full-width forms of ASCII, which Korean, Japanese and Chinese keyboards type.
        '！'..='～' => char::from_u32(u32::from(c) - 0xfee0),
        '、' => Some(','),
        '−' | '–' => Some('-'),
        '\'' | '‘' | '’' | '“' | '”' => Some('"'),
        '\t' => Some(c),
        _ if c.is_whitespace() => Some(' '),
        _ => Some(c),
    };
    line.chars().filter_map(plain).collect()
}

pub(super) fn without_comment(line: &str) -> &str {
    let mut start = 0;
    while let Some(offset) = line[start..].find('#') {
        let hash = start + offset;
        match failed_cell(&line[hash..]) {
            Some(cell) => start = hash + cell.len(),
            None => return &line[..hash],
        }
    }
    line
}

/// The start of `text`, if it is what a spreadsheet shows in place of a value: `#N/A`, `#SPILL!`,
/// `#WERT!` or `####`. Taken for a comment, such a cell would drop its row in silence.
fn failed_cell(text: &str) -> Option<&str> {
    let (cell, rest) = text.split_at(text.find(is_separator).unwrap_or(text.len()));
    let is_capitals = cell.contains(char::is_uppercase) && !cell.contains(char::is_lowercase);
    let is_hashes = cell.chars().all(|c| c == '#');
    let is_before_number = rest
        .strip_prefix(DELIMITERS)
        .is_some_and(|next| next.starts_with(|c: char| c.is_ascii_digit()));
    let is_error_name = is_capitals && (cell == "#N/A" || cell.ends_with(['!', '?']));
    let is_first_of_row = (is_capitals || is_hashes) && cell.len() > 2 && is_before_number;
    (is_error_name || is_first_of_row).then_some(cell)
}

/// Whether a line opens or closes a block of code in Markdown.
pub(super) fn is_fence(line: &str) -> bool {
    let line = line.trim();
    let language = line.trim_start_matches(['`', '~']).trim_start();
    let is_one_word = language.starts_with(char::is_alphabetic) && words(language).count() == 1;
    (line.starts_with("```") || line.starts_with("~~~")) && (language.is_empty() || is_one_word)
}

pub(super) fn is_blank(text: &str) -> bool {
    text.chars().all(is_separator)
}

pub(super) fn is_separator(c: char) -> bool {
    " \t,;\"`()[]{}=:".contains(c)
}

pub(super) fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split(is_separator).filter(|word| !word.is_empty())
}

/// The jug that a word names, if it is one letter.
pub(super) fn jug_named(word: &str) -> Option<usize> {
    match word.as_bytes() {
        [letter] if letter.is_ascii_alphabetic() => {
            Some(usize::from(letter.to_ascii_lowercase() - b'a'))
        }
        _ => None,
    }
}

/// One value of a line, and the jug that it was given for.
#[derive(Debug, Clone)]
pub(super) struct Cell {
    pub jug: Option<usize>,
    pub text: String,
}

/// The cells of a normalised line.
pub(super) fn cells(line: &str) -> Result<Vec<Cell>, ParseError> {
    let mut cells = Vec::new();
    let mut gaps = Vec::new();
    let mut jug = None;
    let mut rest = line.trim_matches(is_separator);
    while !rest.is_empty() {
        let (word, after) = rest.split_at(rest.find(is_separator).unwrap_or(rest.len()));
        rest = after.trim_start_matches(is_separator);
        let gap = &after[..after.len() - rest.len()];
        let is_assigned = gap.contains(['=', ':']);
        let name = jug_named(word).filter(|&jug| is_assigned || (jug < 3 && !rest.is_empty()));
        if jug.is_none() && name.is_some() {
            jug = name;
        } else if is_assigned {
            return Err(Cause::AmbiguousNames.at(line));
        } else {
            cells.push(Cell { jug: jug.take(), text: word.to_owned() });
            gaps.extend((!rest.is_empty()).then_some((gap, rest)));
        }
    }
    if is_ambiguous(&gaps) || quotes_some_numbers(line, cells.len()) {
        return Err(Cause::AmbiguousNumber.at(line));
    }
    Ok(cells)
}

/// Quotes hold one number, or else the whole list. Round any other part they may hold digit groups.
fn quotes_some_numbers(line: &str, cell_count: usize) -> bool {
    let mut quoted = line.split('"').skip(1).step_by(2);
    quoted.any(|text| {
        let numbers = words(text).filter(|word| jug_named(word).is_none()).count();
        (2..cell_count).contains(&numbers)
    })
}

/// Whether a separator might be part of a number (`1,200 5`), or a cell is left out (`8,,9,10`).
/// Each gap comes with the text after it.
fn is_ambiguous(gaps: &[(&str, &str)]) -> bool {
    let has_other_than = |plain: &dyn Fn(&str) -> bool| gaps.iter().any(|(gap, _)| !plain(gap));
    let is_spaces = |gap: &str| gap.trim_matches(' ').is_empty();
    let mixes_commas = has_other_than(&|gap| gap.trim_matches([' ', '"']) == ",");
    let mixes_spaces = has_other_than(&is_spaces);
    gaps.iter().any(|&(gap, after)| {
        let digits = after.bytes().take_while(u8::is_ascii_digit).count();
        let is_padded_group = digits == 3 && after.starts_with('0');
        match gap {
            "," => digits > 0 && (mixes_commas || is_padded_group),
            " " => digits == 3 && mixes_spaces,
            "\"" | "`" => true,
            _ => gap.matches([',', ';']).count() > 1,
        }
    })
}

/// In `1 000` the fault is neither the zero nor the count. Padded numbers, as in `008 009 010`,
/// look the same, so this is asked only of a line that has been refused.
pub(super) fn blame_digit_groups(error: ParseError, line: &str) -> ParseError {
    let is_digits = |word: &str| word.bytes().all(|byte| byte.is_ascii_digit());
    let is_grouped = |(left, right): (&str, &str)| {
        let is_head = left.len() <= 3 && !left.starts_with('0') && is_digits(left);
        let is_padded_group = right.len() == 3 && right.starts_with('0') && is_digits(right);
        is_head && is_padded_group && line.contains(&format!("{left} {right}"))
    };
    let may_be_grouping = match error.cause {
        Cause::Zero => true,
        Cause::Count { given, .. } => given != 3,
        _ => false,
    };
    if may_be_grouping && words(line).zip(words(line).skip(1)).any(is_grouped) {
        return Cause::AmbiguousNumber.at(line);
    }
    error
}

/// Puts cells in the order of their jugs.
pub(super) fn by_jug(cells: Vec<Cell>, line: &str) -> Result<Vec<String>, ParseError> {
    if cells.iter().all(|cell| cell.jug.is_none()) {
        return Ok(cells.into_iter().map(|cell| cell.text).collect());
    }
    let mut texts = vec![None; cells.len()];
    for Cell { jug, text } in cells {
        if let Some(slot) = jug.and_then(|jug| texts.get_mut(jug)) {
            *slot = Some(text);
        }
    }
    texts.into_iter().collect::<Option<_>>().ok_or_else(|| Cause::AmbiguousNames.at(line))
}
