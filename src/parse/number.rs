//! One cell as a number.

use super::{Cause, ParseError};
use crate::limits::MAX_CAPACITY;

/// More than any jugs hold together, and still exact as a JavaScript number.
const BEYOND_ANY_JUGS: u64 = 9 * MAX_CAPACITY;

/// A whole number from 0 up. One too large for any jugs stays too large, and is no error.
pub(super) fn amount(cell: &str) -> Result<u64, ParseError> {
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
        let append = |sum: u64, digit| (sum * 10 + u64::from(digit - b'0')).min(BEYOND_ANY_JUGS);
        return Ok(whole.bytes().fold(0, append));
    };
    Err(cause.at(cell))
}

pub(super) fn capacity(cell: &str) -> Result<u64, ParseError> {
    match amount(cell)? {
        0 => Err(Cause::Zero.at(cell)),
        capacity if capacity > MAX_CAPACITY => Err(Cause::TooLarge.at(cell)),
        capacity => Ok(capacity),
    }
}
