//! The lines above a file's first puzzle. Each is clearly a header, clearly a title, or unclear.

use super::record::Csv;
use super::row::{self, DELIMITERS};
use super::table::Table;

/// Words that a heading may have beside its jug's letter, whether or not the other headings do.
const LABELS: [&str; 9] =
    ["jug", "bucket", "capacity", "cap", "size", "volume", "of", "물통", "용량"];
/// Words that join the jugs into a sentence, and that no heading needs.
const LINKING_WORDS: [&str; 12] =
    ["and", "with", "is", "are", "then", "from", "into", "when", "while", "는", "가", "와"];

/// What a line of words says about the rows below it.
pub(super) enum Caption {
    Header(Header),
    Title,
    /// The line names the jugs, and to take it for a header or for a title could be wrong.
    Unclear,
}

#[derive(Debug)]
pub(super) struct Header {
    /// The jugs, from left to right.
    pub order: [usize; 3],
    /// `None` where the jugs have the only columns.
    pub table: Option<Table>,
}

/// A heading that names exactly one jug.
struct JugHeading {
    column: usize,
    jug: usize,
    /// The heading's words without the jug's letter, the labels and what is in brackets.
    wording: Vec<String>,
}

/// Tells what a record of words is.
pub(super) fn classify(record: &str, csv: &mut Csv) -> Caption {
    let line = &row::normalize(record);
    let (delimiter, headings) = DELIMITERS
        .into_iter()
        .map(|delimiter| (Some(delimiter), csv.fields(record, delimiter)))
        .find(|(_, fields)| fields.len() >= 3)
        .unwrap_or_else(|| (None, in_thirds(line)));
    let named: Vec<JugHeading> = headings
        .iter()
        .enumerate()
        .filter_map(|(column, text)| jug_heading(column, text))
        .collect();
    match jug_headings(&named) {
        Some(three) => header_of(three, &headings, delimiter),
        None if may_reorder_jugs(line) && (lists_jugs(line) || !is_sentence(line)) => {
            Caption::Unclear
        }
        None => Caption::Title,
    }
}

/// With only spaces between them, three headings that are alike have equally many words.
fn in_thirds(line: &str) -> Vec<String> {
    let words: Vec<&str> = line.split_whitespace().collect();
    if words.is_empty() || !words.len().is_multiple_of(3) {
        return Vec::new();
    }
    words.chunks(words.len() / 3).map(|third| third.join(" ")).collect()
}

fn jug_heading(column: usize, heading: &str) -> Option<JugHeading> {
    // A unit or a remark in brackets is no part of the name, unless the letter is in there.
    let before_brackets = heading.split(['(', '[']).next().unwrap_or(heading);
    let name = if jugs_in(before_brackets).is_empty() { heading } else { before_brackets };
    let [jug] = jugs_in(name)[..] else { return None };
    let is_wording = |word: &String| jug_letter(word).is_none() && !LABELS.contains(&word.as_str());
    let wording = lowercase_words(name).into_iter().filter(is_wording).collect();
    Some(JugHeading { column, jug, wording })
}

/// The three headings of the capacities, if it is clear which they are.
fn jug_headings(named: &[JugHeading]) -> Option<[&JugHeading; 3]> {
    let worded_like = |model: &JugHeading| -> Option<[&JugHeading; 3]> {
        let alike = named.iter().filter(|heading| heading.wording == model.wording);
        alike.collect::<Vec<_>>().try_into().ok()
    };
    let mut sets: Vec<_> = named.iter().filter_map(worded_like).collect();
    // Beside `A,B,C`, such headings as `Final A,Final B,Final C` are other columns.
    if let Some(plain) = sets.iter().find(|set| set[0].wording.is_empty()) {
        return Some(*plain);
    }
    sets.sort_by_key(|set| set[0].column);
    sets.dedup_by_key(|set| set[0].column);
    match (&sets[..], named) {
        ([only], _) => Some(*only),
        // In the usual order, the wording cannot change which jug gets which number.
        ([], [a, b, c]) if [a.jug, b.jug, c.jug] == [0, 1, 2] && !has_linking_word(named) => {
            Some([a, b, c])
        }
        _ => None,
    }
}

fn has_linking_word(headings: &[JugHeading]) -> bool {
    let mut words = headings.iter().flat_map(|heading| &heading.wording);
    words.any(|word| LINKING_WORDS.contains(&word.as_str()))
}

fn header_of(three: [&JugHeading; 3], headings: &[String], delimiter: Option<char>) -> Caption {
    let order = three.map(|heading| heading.jug);
    if !(0..3).all(|jug| order.contains(&jug)) {
        return Caption::Unclear;
    }
    let jug_columns = three.map(|heading| heading.column);
    let column_count =
        headings.iter().rposition(|text| !row::is_blank(text)).map_or(0, |at| at + 1);
    let table = delimiter.filter(|_| column_count > 3).map(|delimiter| Table {
        delimiter,
        jug_columns,
        column_count,
        sums: [0; 3],
    });
    Caption::Header(Header { order, table })
}

/// Whether the line names all three jugs, and not first in the order A, B, C.
fn may_reorder_jugs(line: &str) -> bool {
    let jugs = jugs_in(line);
    let first_mentions = [0, 1, 2].map(|jug| jugs.iter().position(|&named| named == jug));
    first_mentions.iter().all(Option::is_some) && !first_mentions.is_sorted()
}

/// Whether three jugs come one after another, as in `The columns are C, A and B`.
fn lists_jugs(line: &str) -> bool {
    let mut words = lowercase_words(line);
    words.retain(|word| word != "and" && !LABELS.contains(&word.as_str()));
    words.windows(3).any(|three| three.iter().all(|word| jug_letter(word).is_some()))
}

/// Only the parts that name a jug count, since another column may be called `Notes and remarks`.
fn is_sentence(line: &str) -> bool {
    let mut about_jugs = line.split(DELIMITERS).filter(|part| !jugs_in(part).is_empty());
    about_jugs.any(|part| {
        let words = lowercase_words(part);
        part.trim_end().ends_with(['.', '?', '!'])
            || words.iter().any(|word| LINKING_WORDS.contains(&word.as_str()))
    })
}

fn jugs_in(text: &str) -> Vec<usize> {
    lowercase_words(text).iter().filter_map(|word| jug_letter(word)).collect()
}

fn jug_letter(word: &str) -> Option<usize> {
    row::jug_named(word).filter(|&jug| jug < 3)
}

/// Splits at punctuation, and also inside `jugA` and `C물통`.
fn lowercase_words(text: &str) -> Vec<String> {
    let mut spaced = String::new();
    let mut previous = ' ';
    for character in text.chars() {
        let is_new_script = character.is_ascii() != previous.is_ascii();
        let is_hump = previous.is_ascii_lowercase() && character.is_ascii_uppercase();
        if is_new_script || is_hump {
            spaced.push(' ');
        }
        spaced.push(if character.is_alphanumeric() { character.to_ascii_lowercase() } else { ' ' });
        previous = character;
    }
    spaced.split_whitespace().map(str::to_owned).collect()
}
