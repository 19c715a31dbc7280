//! Judges a program's output and its search, and finds the mistakes that would explain them.

mod flaw;
mod inputs;
mod mistake;
mod pasted;
mod review;
mod states;
mod task;

pub use flaw::Flaw;
pub use inputs::{inputs_by_hand, test_inputs, usaco_inputs};
pub use mistake::{Mistake, MistakeRun, all_pours, distinguishing_input};
pub use pasted::{Pasted, without_console_text};
pub use review::{Fault, Reached, Review, review};
pub use states::{Claimed, MOST_FOLLOWED, PrintedState, claimed, read_state, read_states};
pub use task::{OutputFault, Task, TaskInput, way_taken};

use crate::limits::MAX_CAPACITY;
use crate::parse::{self, ParseError};
use crate::three_jugs::ThreeJugs;

/// A diagnosis names this many amounts of each kind, and counts the rest.
const NAMED: usize = 12;
/// Seven faulty searches of this many states still answer at once.
const MOST_STATES: u64 = 20_000;

/// Some amounts by name, and how many there are in all.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, tsify::Tsify))]
pub struct Sample {
    pub smallest: Vec<u64>,
    pub count: u64,
}

impl Sample {
    fn of(amounts: &[u64]) -> Self {
        Self {
            smallest: amounts.iter().copied().take(NAMED).collect(),
            count: amounts.len() as u64,
        }
    }
}

/// Everything that is wrong with an output.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "wasm", serde(rename_all = "camelCase"))]
#[expect(clippy::struct_excessive_bools, reason = "each is a finding apart from the others")]
pub struct Diagnosis {
    /// Whether a judge would accept the output.
    pub is_right: bool,
    /// Whether the output has spaces or blank lines that a strict judge would not take.
    pub has_loose_spacing: bool,
    /// What the text is, if it is no output at all. Its numbers are then not graded.
    pub pasted: Option<Pasted>,
    /// Whether the search behind this output may leave states unreached, as one for a route may.
    pub may_stop_early: bool,
    /// The first fault, for any task but `amounts`. The fields below are for `amounts` alone.
    pub fault: Option<OutputFault>,
    /// In the answer, and not printed.
    pub missing: Sample,
    /// Printed, and not in the answer.
    pub extra: Sample,
    /// Printed more than once.
    pub repeated: Sample,
    /// The first two neighbours that descend.
    pub out_of_order: Option<(u64, u64)>,
    /// The first whole number that no jug holds: one below 0, or one that has overflowed.
    pub unheld: Option<String>,
    /// The first other word that is not an amount as a judge wants it.
    pub stray_text: Option<String>,
    /// Whether the amounts are spread over lines.
    pub has_many_lines: bool,
    /// The mistakes that print exactly these amounts, when those are wrong. `None` if the puzzle
    /// is too large to try them.
    pub mistakes: Option<Vec<Mistake>>,
    /// If any mistake fits, another input that would confirm it, and tell it from the others.
    pub confirming: Option<ThreeJugs>,
}

impl Diagnosis {
    /// Whether an amount is missing or extra, as opposed to badly written.
    pub fn has_wrong_amounts(&self) -> bool {
        self.missing.count + self.extra.count > 0
    }

    /// Whether the amounts ascend on one line, each once, with nothing else.
    fn is_well_written(&self) -> bool {
        self.repeated.count == 0
            && self.out_of_order.is_none()
            && self.unheld.is_none()
            && self.stray_text.is_none()
            && !self.has_many_lines
    }
}

/// Whether the faulty searches are run for a puzzle of this size.
pub fn can_try_mistakes(jugs: ThreeJugs) -> bool {
    jugs.answer().least_states() <= MOST_STATES
}

/// Compares an output with the answer.
///
/// # Errors
/// If the output is longer than 1 MiB.
pub fn diagnose(jugs: ThreeJugs, output: &str) -> Result<Diagnosis, ParseError> {
    parse::check_length(output)?;
    let untrimmed = output.trim_start_matches('\u{feff}');
    let output = untrimmed.trim();
    if let Some(pasted) = Pasted::recognise(output) {
        return Ok(Diagnosis { pasted: Some(pasted), ..Diagnosis::default() });
    }
    let printed = printed_amounts(output);
    let mut words = output.split_whitespace();
    let mut diagnosis = Diagnosis {
        has_loose_spacing: has_loose_spacing(untrimmed),
        out_of_order: printed.windows(2).map(|pair| (pair[0], pair[1])).find(|(a, b)| a > b),
        unheld: words.clone().find(|word| is_unheld(word)).map(parse::quote),
        stray_text: words.find(|word| !is_plain_amount(word) && !is_unheld(word)).map(parse::quote),
        has_many_lines: output.contains(['\n', '\r']),
        ..compare_amounts(jugs, printed)
    };
    diagnosis.is_right = !diagnosis.has_wrong_amounts() && diagnosis.is_well_written();
    Ok(diagnosis)
}

/// The part of a diagnosis that depends only on which amounts were printed, and how often.
fn compare_amounts(jugs: ThreeJugs, mut printed: Vec<u64>) -> Diagnosis {
    printed.sort_unstable();
    let repeats = printed.chunk_by(u64::eq).filter(|copies| copies.len() > 1);
    let repeated: Vec<u64> = repeats.map(|copies| copies[0]).collect();
    printed.dedup();

    let answer = jugs.answer();
    let extra: Vec<u64> =
        printed.iter().copied().filter(|&amount| !answer.contains(amount)).collect();
    let unprinted = answer.iter().filter(|amount| printed.binary_search(amount).is_err());
    let missing = Sample {
        smallest: unprinted.take(NAMED).collect(),
        count: answer.count() - (printed.len() - extra.len()) as u64,
    };

    let is_wrong = missing.count > 0 || !extra.is_empty();
    let fits = |mistake: &Mistake| is_wrong && mistake.output(jugs) == printed;
    let mistakes: Option<Vec<Mistake>> =
        can_try_mistakes(jugs).then(|| Mistake::ALL.into_iter().filter(fits).collect());
    let suspects = mistakes.as_ref().filter(|suspects| !suspects.is_empty());
    Diagnosis {
        missing,
        extra: Sample::of(&extra),
        repeated: Sample::of(&repeated),
        confirming: suspects.and_then(|suspects| mistake::confirming_input(jugs, suspects)),
        mistakes,
        ..Diagnosis::default()
    }
}

/// Whether an output has any spacing but one space between words and one line ending after them.
/// That gets only a note, since judges differ: by public reports USACO refuses a trailing space.
fn has_loose_spacing(output: &str) -> bool {
    let line = output.strip_suffix('\n').map_or(output, |line| line.trim_end_matches('\r'));
    line != line.trim() || line.contains("  ") || line.contains('\t')
}

/// The amounts in an output, read leniently so that `[1, 2]` is still diagnosed.
pub fn printed_amounts(output: &str) -> Vec<u64> {
    let words = output.split(|c: char| c.is_whitespace() || ",;[](){}\u{feff}".contains(c));
    words.filter_map(amount_in).collect()
}

fn is_unheld(word: &str) -> bool {
    word.parse::<i128>().is_ok_and(|number| !(0..=i128::from(MAX_CAPACITY)).contains(&number))
}

fn amount_in(word: &str) -> Option<u64> {
    parse::amount(word).ok().filter(|&amount| amount <= MAX_CAPACITY)
}

fn is_plain_amount(word: &str) -> bool {
    amount_in(word).is_some_and(|amount| amount.to_string() == word)
}
