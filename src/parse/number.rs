//! One cell as a number.

use super::{Cause, ParseError};
use crate::limits::MAX_CAPACITY;

/// More than any jugs hold together, and still exact as a JavaScript number.
const BEYOND_ANY_JUGS: u64 = 9 * MAX_CAPACITY;

/// A whole number from 0 up, in plain digits with no leading zeros.
pub(super) fn digits(cell: &str) -> Result<String, ParseError> {
    let unsigned = cell.strip_prefix(['+', '-']).unwrap_or(cell);
    let (whole, decimals) = unsigned.split_once(['.', '/']).unwrap_or((unsigned, ""));
    let is_digits = |text: &str| text.bytes().all(|byte| byte.is_ascii_digit());
    let cause = if !is_digits(whole) || !is_digits(decimals) || whole.len() + decimals.len() == 0 {
        Cause::Word
    } else if cell.starts_with('-') {
        Cause::Negative
    } else if cell.contains('/') || decimals.bytes().any(|digit| digit != b'0') {
        Cause::Fraction
    } else if decimals.len() == 3 && whole.len() <= 3 {
        // 1.000 is one in London and a thousand in Berlin.
        Cause::AmbiguousNumber
    } else {
        return Ok(format!("{:0>1}", whole.trim_start_matches('0')));
    };
    Err(cause.at(cell))
}

/// Such a number as an amount to look for. One too large for any jugs stays too large, and is no
/// error. To show it to the user, take its [`digits`].
pub(super) fn amount(cell: &str) -> Result<u64, ParseError> {
    Ok(digits(cell)?.parse().map_or(BEYOND_ANY_JUGS, |amount: u64| amount.min(BEYOND_ANY_JUGS)))
}

/// An amount that some jug could hold.
pub(super) fn held(cell: &str) -> Result<u64, ParseError> {
    Some(amount(cell)?).filter(|&held| held <= MAX_CAPACITY).ok_or_else(|| Cause::TooLarge.at(cell))
}

pub(super) fn capacity(cell: &str) -> Result<u64, ParseError> {
    Some(held(cell)?).filter(|&capacity| capacity > 0).ok_or_else(|| Cause::Zero.at(cell))
}
