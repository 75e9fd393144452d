//! What source code says of an array's size: in its declaration, or in a width and a height.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use super::find::Literal;
use super::tokens::{Bracket, Kind, Token};
use crate::two_cats::map::error::MapError;

/// A source with more named numbers than this has the rest left unknown.
const MOST_CONSTANTS: usize = 1024;

#[derive(Clone, Copy)]
pub struct Constant<'a> {
    name: &'a str,
    value: usize,
}

/// Those of statements such as `#define ROWS 5` and `const ROWS: usize = 5;`.
pub fn constants(source: &str) -> Vec<Constant<'_>> {
    let mut constants = Vec::new();
    for code in source.lines().filter_map(|line| line.split("//").next()?.split("/*").next()) {
        for statement in code.split([';', ',']) {
            match constant(statement) {
                Some(found) if constants.len() < MOST_CONSTANTS => constants.push(found),
                _ => {}
            }
        }
    }
    constants
}

fn constant(statement: &str) -> Option<Constant<'_>> {
    let (name, value) = match statement.trim().strip_prefix("#define") {
        Some(rest) => rest.trim_start().split_once(char::is_whitespace)?,
        None => statement.split_once('=')?,
    };
    let name = name.split(':').next()?.split_whitespace().next_back()?;
    Some(Constant { name, value: value.trim_matches([' ', '\t', '(', ')']).parse().ok()? })
}

/// The width of a flat list of `len` cells, if a width and a height with that product are tied to
/// it: as keys beside it, or as constants that start with its name.
pub fn tied_width(
    literal: &Literal<'_, '_>,
    len: usize,
    constants: &[Constant<'_>],
) -> Option<usize> {
    let keys = literal.record.windows(3).filter_map(|tokens| {
        let name = text_of(&tokens[0]).filter(|_| tokens[1].is(":="))?;
        Some(Constant { name, value: text_of(&tokens[2])?.parse().ok()? })
    });
    let untyped = literal.declaration.split(|token| token.is(":")).next()?;
    let own_name = untyped.iter().filter_map(text_of).rfind(|&word| word != "PROGMEM")?;
    let named = constants.iter().filter_map(|&Constant { name, value }| {
        let (start, rest) = name.split_at_checked(own_name.len())?;
        start
            .eq_ignore_ascii_case(own_name)
            .then(|| Constant { name: rest.trim_start_matches('_'), value })
    });
    let tied = Vec::from_iter(named.chain(keys).take(MOST_CONSTANTS));
    let sides = |names: &'static [&str]| {
        let is_side = move |side: &&Constant<'_>| {
            names.iter().any(|name| side.name.eq_ignore_ascii_case(name))
        };
        tied.iter().filter(is_side).map(|side| side.value)
    };
    let fits = |&width: &usize| {
        sides(&["height", "h", "rows"]).any(|height| width.checked_mul(height) == Some(len))
    };
    sides(&["width", "w", "cols", "columns"]).find(fits)
}

/// Refuses a declaration such as `maze[ROWS][7]` that contradicts the array as it is written.
pub fn check(
    declaration: &[Token<'_>],
    constants: &[Constant<'_>],
    rows: usize,
    cols: usize,
) -> Result<(), MapError> {
    let fits = |side: &str, len: usize| {
        let named = constants.iter().rfind(|constant| constant.name == side);
        side.parse().ok().or(named.map(|constant| constant.value)).is_none_or(|side| side == len)
    };
    let mut subscripts = declaration.iter().rev().filter_map(|token| match &token.kind {
        Kind::Group(Bracket::Subscript | Bracket::Square, inner) => Some(spelling(inner)),
        _ => None,
    });
    let size = match (subscripts.next(), subscripts.next()) {
        (Some(width), Some(height)) if !(fits(&height, rows) && fits(&width, cols)) => {
            format!("[{height}][{width}]")
        }
        (Some(length), None) => {
            // Rust has the type first.
            let product = length.rsplit(';').next().and_then(|length| length.split_once('*'));
            let fits_as = |rows, cols| {
                product.is_none_or(|(one, other)| fits(one, rows) && fits(other, cols))
            };
            if fits_as(rows, cols) || fits_as(cols, rows) {
                return Ok(());
            }
            format!("[{length}]")
        }
        _ => return Ok(()),
    };
    Err(MapError::at(
        declaration[0].line,
        format_args!(
            "{} is not the size of the array as it is written, {rows}x{cols}; write out every cell in \
         the array itself, with a line for each row",
            size.escape_debug()
        ),
    ))
}

fn text_of<'t>(token: &'t Token<'_>) -> Option<&'t str> {
    match &token.kind {
        Kind::Word(word) => Some(word),
        Kind::Text(text) => Some(text),
        _ => None,
    }
}

/// The first few words and signs of a subscript, with no spaces.
fn spelling(tokens: &[Token<'_>]) -> String {
    let mut spelling = String::new();
    for token in tokens.iter().take(16) {
        match token.kind {
            Kind::Sign(sign) => spelling.push(sign),
            _ => spelling.extend(text_of(token).unwrap_or("_").chars().take(80)),
        }
    }
    spelling
}
