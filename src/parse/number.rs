//! One cell as a number.

use super::{Cause, ParseError};
use crate::limits::MAX_CAPACITY;

/// More than any jugs hold together, and still exact as a JavaScript number.
const BEYOND_ANY_JUGS: u64 = 9 * MAX_CAPACITY;
/// The largest exponent that is written out.
const MOST_ZEROS: i64 = 60;

/// A whole number from 0 up, such as `08`, `8.0`, `8E+00` or `10^15`, in plain digits.
pub(super) fn digits(cell: &str) -> Result<String, ParseError> {
    let unsigned = cell.strip_prefix(['+', '-']).unwrap_or(cell);
    let (mantissa, exponent) = match unsigned.strip_prefix("10^") {
        Some(exponent) => ("1", Some(exponent)),
        None => unsigned.split_once(['e', 'E']).map_or((unsigned, None), |(m, e)| (m, Some(e))),
    };
    let (whole, decimals) = mantissa.split_once(['.', '/']).unwrap_or((mantissa, ""));
    let is_digits = |text: &str| text.bytes().all(|byte| byte.is_ascii_digit());
    let power = exponent.map_or(Some(0), |text| text.parse::<i64>().ok());
    let is_number = is_digits(whole) && is_digits(decimals) && whole.len() + decimals.len() > 0;
    let Some(power) = power.filter(|_| is_number) else { return Err(Cause::Word.at(cell)) };

    // The exponent moves the point through the digits, and past their end it adds zeros.
    let all = [whole, decimals].concat();
    let point =
        whole.len().saturating_add_signed(isize::try_from(power.clamp(-99, 99)).unwrap_or(0));
    let (before, after) = all.split_at(point.min(all.len()));
    let cause = if cell.starts_with('-') {
        Cause::Negative
    } else if cell.contains('/') || after.bytes().any(|digit| digit != b'0') {
        Cause::Fraction
    } else if power > MOST_ZEROS {
        Cause::TooLarge
    } else if exponent.is_none() && decimals.len() == 3 && whole.len() <= 3 {
        // 1.000 is one in London and a thousand in Berlin.
        Cause::AmbiguousNumber
    } else if decimals.len() >= 2 && point > all.len() {
        Cause::Rounded
    } else {
        return Ok(format!(
            "{:0>1}",
            [before, &"0".repeat(point - before.len())].concat().trim_start_matches('0')
        ));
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
