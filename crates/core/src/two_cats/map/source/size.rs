//! Holds an array to the size that its declaration gives.

use alloc::format;

use super::constants::{self, Constant};
use super::tokens::{Bracket, Kind, Tokens, spelling};
use crate::two_cats::map::error::MapError;

pub fn is_width(name: &str) -> bool {
    ["width", "w", "cols", "columns"].iter().any(|width| name.eq_ignore_ascii_case(width))
}

pub fn is_height(name: &str) -> bool {
    ["height", "h", "rows"].iter().any(|height| name.eq_ignore_ascii_case(height))
}

/// What stands in each pair of square brackets, from the last.
pub fn subscripts<'t, 'a>(declaration: Tokens<'t, 'a>) -> impl Iterator<Item = Tokens<'t, 'a>> {
    declaration.iter().rev().filter_map(|token| match &token.kind {
        Kind::Group(Bracket::Subscript | Bracket::Square, inner) => Some(&inner[..]),
        _ => None,
    })
}

/// The last of two sizes, if it is a number, as in `maze[][7]`.
pub fn declared_cols(declaration: Tokens<'_, '_>) -> Option<usize> {
    let mut sizes = subscripts(declaration);
    let cols = sizes.next()?;
    sizes.next().and(constants::number(&spelling(cols)))
}

/// Refuses a declaration such as `maze[ROWS][7]` that contradicts the array as it is written.
pub fn check(
    declaration: Tokens<'_, '_>,
    constants: &[Constant<'_>],
    rows: usize,
    cols: usize,
) -> Result<(), MapError> {
    let fits = |side: &str, len| constants::value_of(side, constants).is_none_or(|it| it == len);
    let mut subscripts = subscripts(declaration).map(spelling);
    let size = match (subscripts.next(), subscripts.next()) {
        (Some(width), Some(height)) if !(fits(&height, rows) && fits(&width, cols)) => {
            format!("[{height}][{width}]")
        }
        (Some(length), None) => {
            // Rust has the type first.
            let product = length.rsplit(';').next().and_then(|length| length.split_once('*'));
            let Some((one, other)) = product else { return Ok(()) };
            let fits_as = |height, width| {
                let is_turned = rows != cols && is_width(last_word(height));
                fits(height, rows) && fits(width, cols) && !is_turned
            };
            if fits_as(one, other) || fits_as(other, one) {
                return Ok(());
            }
            format!("[{length}]")
        }
        _ => return Ok(()),
    };
    Err(MapError::at(
        declaration[0].line,
        format_args!(
            "{} is not the size of the array as it is written, {rows}x{cols}; write out every cell \
             in the array itself, with a line for each row",
            size.escape_debug()
        ),
    ))
}

/// That of `MAP_WIDTH` or `mapWidth`.
fn last_word(name: &str) -> &str {
    let word = name.rsplit('_').next().unwrap_or(name);
    let has_humps = word.contains(char::is_lowercase);
    word.rfind(char::is_uppercase).filter(|_| has_humps).map_or(word, |hump| &word[hump..])
}
