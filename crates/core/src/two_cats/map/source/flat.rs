//! Where the rows of a flat list end: at its width, or else at the ends of its lines.

use alloc::vec::Vec;
use core::ptr;

use super::constants::{self, Constant, MOST_CONSTANTS};
use super::find::Literal;
use super::parse::{self, Row};
use super::size::{self, is_height, is_width};
use super::tokens::{Bracket, Token, Tokens};
use crate::two_cats::map::error::MapError;

/// Without a width, a list that is an argument is one row, since a call may reshape it.
pub fn rows(
    literal: &Literal<'_, '_>,
    list: &Token<'_>,
    constants: &[Constant<'_>],
) -> Result<Vec<Row>, MapError> {
    let cells = parse::cells(list.inner())?;
    let mut rows = Vec::new();
    if let Some(width) = width(literal, cells.len(), constants) {
        cells.chunks(width).try_for_each(|row| parse::push_cells(row, &mut rows))?;
    } else {
        let has_lines = literal.is_whole_value
            && matches!(list.bracket(), Some(Bracket::Square | Bracket::Curly));
        let mut lines = cells.chunk_by(|one, next| !has_lines || one.line == next.line);
        lines.try_for_each(|row| parse::push_cells(row, &mut rows))?;
    }
    Ok(rows)
}

/// Refuses a single row, or a list's single column: it is more likely all the rows in one.
pub fn check_shows_rows(literal: &Literal<'_, '_>, rows: &[Row]) -> Result<(), MapError> {
    let is_column = rows.iter().all(|row| row.is_list && row.width() == 1);
    if rows.len() > 1 && !is_column {
        return Ok(());
    }
    let cure = match rows[0].is_list {
        false => "write each row as a string of its own",
        true if literal.is_argument => {
            "a call may reshape it, so give it a name of its own, and a line for each row"
        }
        true => "write a whole value for each cell, not a bit, and a line for each row",
    };
    Err(MapError::at(
        rows[0].line,
        format_args!(
            "the level does not show where its rows end; {cure}. If it is one cell wide or high, use \
             --map-format source"
        ),
    ))
}

/// Refuses `rows` that are a list's lines, where a constant or a key round it may be another width.
pub fn check_lines(
    literal: &Literal<'_, '_>,
    rows: &[Row],
    file: Tokens<'_, '_>,
    constants: &[Constant<'_>],
) -> Result<(), MapError> {
    let len = rows.iter().map(Row::width).sum();
    let cols = rows[0].width();
    let is_declared = size::declared_cols(literal.declaration) == Some(cols);
    if is_declared || width(literal, len, constants).is_some() {
        return Ok(());
    }
    let mut named = Vec::from(constants);
    add_keys_round(literal.record, file, &mut named);
    match named.iter().find(|width| could_be_width(width, len) && width.value != cols) {
        Some(Constant { name, value }) => Err(MapError::at(
            rows[0].line,
            format_args!(
                "the line has {cols} cells, but {name} is {value}. If that is the level's width, \
                 write {value} cells on each line. If the lines are the rows, use --map-format source"
            ),
        )),
        None => Ok(()),
    }
}

/// Adds the keys of `record` and of each record round it, and tells whether `outer` is among those.
fn add_keys_round<'t>(
    record: Tokens<'_, '_>,
    outer: Tokens<'t, '_>,
    found: &mut Vec<Constant<'t>>,
) -> bool {
    let has_record = ptr::eq(record, outer)
        || outer.iter().any(|token| add_keys_round(record, token.inner(), found));
    if has_record {
        found.extend(keys(outer));
    }
    has_record
}

/// The width that the source gives to a list of `len` cells.
pub fn width(literal: &Literal<'_, '_>, len: usize, constants: &[Constant<'_>]) -> Option<usize> {
    let keys = Vec::from_iter(keys(literal.record));
    tied_width(literal, len, constants, &keys)
        .or_else(|| declared_width(literal, len, constants))
        .or_else(|| keyed_width(literal, len, &keys))
}

/// A width and a height that multiply to `len`, as keys or as constants that start with the list's name.
fn tied_width(
    literal: &Literal<'_, '_>,
    len: usize,
    constants: &[Constant<'_>],
    keys: &[Constant<'_>],
) -> Option<usize> {
    let untyped = literal.declaration.split(|token| token.is(":")).next()?;
    let own_name = untyped.iter().filter_map(Token::text).rfind(|&word| word != "PROGMEM")?;
    let named = constants.iter().filter_map(|&Constant { name, value }| {
        let (start, rest) = name.split_at_checked(own_name.len())?;
        start
            .eq_ignore_ascii_case(own_name)
            .then(|| Constant { name: rest.trim_start_matches('_'), value })
    });
    let tied = Vec::from_iter(named.chain(keys.iter().copied()));
    let has_height = |width: usize| {
        tied.iter().any(|side| is_height(side.name) && width.checked_mul(side.value) == Some(len))
    };
    tied.iter().filter(|side| is_width(side.name)).map(|side| side.value).find(|&it| has_height(it))
}

/// A name in a size such as `[W * H]`, if it has only one value.
fn declared_width(
    literal: &Literal<'_, '_>,
    len: usize,
    constants: &[Constant<'_>],
) -> Option<usize> {
    let mut names = size::subscripts(literal.declaration).flatten().filter_map(Token::text);
    let name = names.find(|name| is_width(name))?;
    let mut values = constants.iter().filter(|it| it.name == name).map(|it| it.value);
    let width = values.next()?;
    (divides(width, len) && values.all(|value| value == width)).then_some(width)
}

/// A key of the record that the list is a field of, if no other key contradicts it.
fn keyed_width(literal: &Literal<'_, '_>, len: usize, keys: &[Constant<'_>]) -> Option<usize> {
    let width = keys.iter().find(|key| could_be_width(key, len))?.value;
    let is_at_odds = |key: &Constant<'_>| {
        is_height(key.name) || (could_be_width(key, len) && key.value != width)
    };
    (literal.is_field && !keys.iter().any(is_at_odds)).then_some(width)
}

/// The widths and heights that stand in a record or a file, after `:` or `=`.
fn keys<'t>(record: Tokens<'t, '_>) -> impl Iterator<Item = Constant<'t>> {
    let key = |at: usize| {
        let (name, value, rest) = match &record[at..] {
            [name, sign, value, rest @ ..] if sign.is(":=") => (name, value, rest),
            // C++ may write `W{5}`.
            [name, braces, rest @ ..] if braces.bracket() == Some(Bracket::Curly) => {
                (name, braces.inner().first()?, rest)
            }
            _ => return None,
        };
        let name = name.text().filter(|name| is_width(name) || is_height(name))?;
        // In `H, W = 5, 7`, the number after the sign is another name's.
        let is_unpacked = matches!(rest, [comma, next, ..] if comma.is(",") && is_number(next));
        let is_computed = rest.first().is_some_and(|next| next.is("+-*/<") && !next.starts_line);
        let value = constants::number(value.text()?).filter(|_| !is_unpacked && !is_computed)?;
        Some(Constant { name, value })
    };
    (0..record.len()).filter_map(key).take(MOST_CONSTANTS)
}

fn is_number(token: &Token<'_>) -> bool {
    token.text().and_then(constants::number).is_some()
}

/// A width of 1 divides every length, and is more likely that of a pen.
fn could_be_width(constant: &Constant<'_>, len: usize) -> bool {
    is_width(constant.name) && constant.value > 1 && divides(constant.value, len)
}

fn divides(width: usize, len: usize) -> bool {
    len.checked_rem(width) == Some(0)
}
