//! Whole numbers, split by spaces, commas or semicolons, or by the `x` of `5x4`.

use anyhow::{Result, anyhow, bail};
use gridbake::two_cats::Place;
use gridbake_core::NO_BREAK_SPACES;

/// How much of a bad field a message repeats.
const SHOWN: usize = 24;

pub fn all(text: &str) -> Result<Vec<u64>> {
    let mut numbers = Vec::new();
    parse_line(text.replace('\r', " ").as_bytes(), &mut numbers)?;
    Ok(numbers)
}

pub fn place(text: &str) -> Result<Place> {
    match all(&text.replace(['(', ')'], " "))?[..] {
        [row, col] => Ok(Place::new(row.try_into()?, col.try_into()?)),
        _ => bail!("give a row and a column, counted from 0, as in 2,3"),
    }
}

/// Adds the numbers in UTF-8 `text` to `numbers`, and returns how many bytes it read: all, unless
/// a carriage return alone ends a line.
#[inline]
pub fn parse_line(text: &[u8], numbers: &mut Vec<u64>) -> Result<usize> {
    let mut rest = text;
    while let Some(&byte) = rest.first() {
        let at = text.len() - rest.len();
        rest = if byte.is_ascii_digit() {
            let (number, len) = digits(rest)
                .ok_or_else(|| bad_field(text, at, "is too large: the limit is 2^64 - 1"))?;
            numbers.push(number);
            &rest[len..]
        } else if byte == b'\r' && rest.get(1) != Some(&b'\n') {
            return Ok(at + 1);
        } else {
            after_separator(text, at).ok_or_else(|| {
                bad_field(
                    text,
                    at,
                    "is not a whole number; give only digits, split by spaces or commas",
                )
            })?
        };
    }
    Ok(text.len())
}

/// The number at the start of `text` and its length; `None` if it overflows.
#[inline]
fn digits(text: &[u8]) -> Option<(u64, usize)> {
    let (mut number, mut len) = (0u64, 0);
    while let Some(digit @ 0..=9) = text.get(len).map(|byte| byte.wrapping_sub(b'0')) {
        // Nineteen digits always fit, and the checks would slow the usual case.
        number = match len {
            0..19 => number * 10 + u64::from(digit),
            _ => number.checked_mul(10)?.checked_add(digit.into())?,
        };
        len += 1;
    }
    Some((number, len))
}

#[inline]
fn after_separator(text: &[u8], at: usize) -> Option<&[u8]> {
    match &text[at..] {
        [b' ' | b'\t' | b'\r' | b'\n' | b',' | b';', rest @ ..] => Some(rest),
        // The last is U+00D7, the multiplication sign.
        [b'x' | b'X', rest @ ..] | [0xc3, 0x97, rest @ ..] => {
            let is_digit = |byte: Option<&u8>| byte.is_some_and(u8::is_ascii_digit);
            (is_digit(text[..at].trim_ascii_end().last())
                && is_digit(rest.trim_ascii_start().first()))
            .then_some(rest)
        }
        rest => NO_BREAK_SPACES
            .iter()
            .find_map(|space| rest.strip_prefix(space.encode_utf8(&mut [0; 4]).as_bytes())),
    }
}

#[cold]
fn bad_field(text: &[u8], at: usize, cause: &str) -> anyhow::Error {
    let is_separator = |byte: &u8| byte.is_ascii_whitespace() || matches!(byte, b',' | b';');
    let start = text[..at].iter().rposition(is_separator).map_or(0, |before| before + 1);
    let len = text[at..].iter().position(is_separator).unwrap_or(text.len() - at) + at - start;
    let shown = String::from_utf8_lossy(&text[start..start + len.min(SHOWN)]);
    anyhow!("{shown:?}{} {cause}", if len > SHOWN { "..." } else { "" })
}
