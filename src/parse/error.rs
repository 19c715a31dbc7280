//! What can be wrong with text.

use std::fmt;

use crate::error::Error;

const QUOTED_CHARS: usize = 80;

/// Text that was refused, and why.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct ParseError {
    /// The text, cut to 80 characters, with control characters replaced.
    pub text: String,
    /// What is wrong with it.
    pub cause: Cause,
}

/// Why a record of a file was refused.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Refusal {
    pub error: ParseError,
    /// Said in place of the error's cause, where the rest of the file explains it better.
    reason: Option<&'static str>,
}

/// A refused record.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {refusal}")]
pub struct LineError {
    /// The line that it begins on, counted from 1.
    pub line: usize,
    pub refusal: Refusal,
}

/// What is wrong with a piece of text.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "wasm", serde(tag = "code", rename_all = "camelCase"))]
pub enum Cause {
    #[error("no puzzle found; give three capacities, as in 8 9 10")]
    NoPuzzle,
    #[error("a number is needed, but it is empty")]
    Empty,
    #[error("a capacity cannot be 0; it must be at least 1")]
    Zero,
    #[error("a negative number is not allowed")]
    Negative,
    #[error("a fraction is not allowed; use whole numbers")]
    Fraction,
    #[error("a word is not a number")]
    Word,
    #[error("too large: the limit for a capacity is 10^15")]
    TooLarge,
    #[error("too {} numbers: {wanted} needed, {given} given", if given < wanted { "few" } else { "many" })]
    Count { wanted: usize, given: usize },
    #[error(
        "ambiguous: write numbers with no digit groups, and one kind of separator between them"
    )]
    AmbiguousNumber,
    #[error("a spreadsheet rounds long numbers to this form; write all the digits")]
    Rounded,
    #[error("ambiguous: name every jug once, as in A=8 B=9 C=10, or name none")]
    AmbiguousNames,
    #[error("a state is needed on each line, as 0 8 2 or 0 8")]
    NotAState,
    #[error("too long: the limit is 1 MiB")]
    TooLong,
    #[error("these rules need a goal: an amount in any jug, a state or a total")]
    NoGoal,
    #[error("this puzzle needs a goal, since it is not the three-jug question")]
    NeedsGoal { rule: Rule },
    #[error("there are two goals; give only one")]
    TwoGoals,
    #[error(transparent)]
    #[cfg_attr(feature = "wasm", serde(skip))]
    Rules(Error),
}

/// What sets a puzzle apart from the three-jug question.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "wasm", serde(rename_all = "camelCase"))]
pub enum Rule {
    JugCount,
    Start,
    Tap,
    Drain,
}

impl Cause {
    /// Blames a piece of text.
    pub fn at(self, text: &str) -> ParseError {
        ParseError { text: quote(text), cause: self }
    }
}

/// Makes text short and safe to print.
pub fn quote(text: &str) -> String {
    let printable = |c: char| match c {
        '\t' | '\n' | '\r' => ' ',
        _ if c.is_control() => '\u{fffd}',
        _ => c,
    };
    let text = text.trim();
    let is_long = text.chars().nth(QUOTED_CHARS).is_some();
    let kept = text.chars().take(QUOTED_CHARS - usize::from(is_long));
    kept.map(printable).chain(is_long.then_some('…')).collect()
}

impl fmt::Display for ParseError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.text.is_empty() || matches!(self.cause, Cause::Rules(_)) {
            return self.cause.fmt(f);
        }
        write!(f, "\"{}\": {}", self.text, self.cause)
    }
}

impl std::error::Error for ParseError {}

impl Refusal {
    pub(super) fn because(reason: &'static str, error: ParseError) -> Self {
        Self { error, reason: Some(reason) }
    }
}

impl From<ParseError> for Refusal {
    fn from(error: ParseError) -> Self {
        Self { error, reason: None }
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.reason {
            Some(reason) => write!(f, "\"{}\": {reason}", self.error.text),
            None => self.error.fmt(f),
        }
    }
}

impl From<Error> for ParseError {
    fn from(error: Error) -> Self {
        Cause::Rules(error).at("")
    }
}
