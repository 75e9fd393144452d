//! Rows that are pasted from source code.
//!
//! `scan` turns the text into `tokens`, `find` finds its literals, and `pick` picks the level's.
//! `parse` or `flat` reads its rows, `size` and `whole` hold them to the code round them, and `draw`
//! draws them. This file says whether a text is source at all.

mod constants;
mod cursor;
mod draw;
mod find;
mod flat;
mod operators;
mod parse;
mod pick;
mod scan;
mod size;
mod strings;
mod tokens;
mod whole;

use alloc::vec::Vec;

use super::drawing::Drawing;
use super::error::MapError;
use super::few::Few;
use super::lines::Line;
use super::tile_shape::Likeness;
use super::wall_names::{Trust, WallNames};
use crate::memory::{self, OutOfMemory};
use constants::Constant;
use find::{Found, Literal, has_several};
use pick::looks_like_row;
use tokens::{Kind, Token};

/// Titles have quotes and brackets too, so the text is source if most of what looks like rows is
/// within them.
pub fn guess(text: &str, names: WallNames<'_>) -> Result<Option<Drawing>, MapError> {
    if !text.contains(['"', '\'', '`', '[', '{', '(']) {
        return Ok(None);
    }
    let source = scan::scan(text)?;
    let found = find::find(&source.tokens)?;
    let mut enclosed = 0;
    for literal in &found.literals {
        enclosed +=
            literal.lines().filter(|row| looks_like_row(row, names, Likeness::Loose)).count();
        enclosed += literal.lists().map(rows_in_list).sum::<usize>();
    }
    if enclosed == 0 {
        return Ok(None);
    }
    let constants = constants::all(text);
    let level = pick::level(&found.literals, &constants, names);
    let mut with_rows = found.literals.iter().filter(|literal| pick::has_rows(literal, names));
    let is_closed = with_rows.clone().any(|literal| !literal.has_loose_rows());
    let is_code = is_closed || with_rows.any(|literal| !literal.declaration.is_empty());
    let bare = bare_rows(&source.bare_lines, level.as_ref().ok().copied(), is_code, names)?;
    if enclosed <= bare.len() || (!is_closed && is_spreadsheet(&source.tokens)) {
        return Ok(None);
    }
    // Python's comments can be rows of # too.
    let widths = Few::from_iter(found.literals.iter().flat_map(Literal::lines).map(str::len));
    let is_banner = |text: &str| text.chars().all(|mark| mark == '#') && !widths.has(text.len());
    match bare.iter().find(|line| !is_banner(line.text) && line.text.len() > 2) {
        Some(line) => Err(line.error(
            "this looks like a row, but the others are in quotes or brackets; write all alike, or start it with //",
        )),
        None => draw(text, level?, &found, &constants, names, Trust::Guessed).map(Some),
    }
}

pub fn read(text: &str, names: WallNames<'_>) -> Result<Drawing, MapError> {
    let source = scan::scan(text)?;
    let found = find::find(&source.tokens)?;
    let constants = constants::all(text);
    let level = pick::level(&found.literals, &constants, names)?;
    draw(text, level, &found, &constants, names, Trust::Named)
}

/// The lines outside quotes and brackets that look like rows. Code has odd lines of its own, so there
/// one counts only next to another, or next to a level's rows that no brackets hold.
fn bare_rows<'a>(
    lines: &[Line<'a>],
    level: Option<&Literal<'_, '_>>,
    is_code: bool,
    names: WallNames<'_>,
) -> Result<Vec<Line<'a>>, OutOfMemory> {
    let is_row = |line: &Line<'_>| looks_like_row(line.text, names, Likeness::Marked);
    let rows = memory::collected(lines.iter().copied().filter(is_row))?;
    let loose = level.filter(|level| level.has_loose_rows());
    let beside = loose.and_then(|level| Some(level.line() - 1..=level.tokens.last()?.line + 1));
    let counts = |run: &&[Line<'_>]| {
        !is_code || run.len() > 1 || beside.as_ref().is_some_and(|it| it.contains(&run[0].number))
    };
    let runs = rows.chunk_by(|one, next| one.number + 1 == next.number);
    memory::collected(runs.filter(counts).flatten().copied())
}

/// Its lines of several cells, or else one if it has each of several cells on a line of its own.
fn rows_in_list(list: &[Token<'_>]) -> usize {
    let lines = list.chunk_by(|one, next| one.line == next.line);
    lines.filter(|line| has_several(line)).count().max(has_several(list).into())
}

/// Whether strings stand side by side outside all brackets, as a spreadsheet quotes its fields.
fn is_spreadsheet(file: &[Token<'_>]) -> bool {
    let is_text = |token: &Token<'_>| matches!(token.kind, Kind::Text(_));
    let mut fields = file.windows(3).filter(|three| {
        let next = if three[1].is(",;") { &three[2] } else { &three[1] };
        is_text(&three[0]) && is_text(next) && three[0].line == next.line
    });
    fields.next().is_some_and(|first| {
        first[0].is_cell() || fields.any(|other| other[0].line != first[0].line)
    })
}

fn draw(
    text: &str,
    level: &Literal<'_, '_>,
    found: &Found<'_, '_>,
    constants: &[Constant<'_>],
    names: WallNames<'_>,
    trust: Trust,
) -> Result<Drawing, MapError> {
    whole::check_stands_alone(level)?;
    let is_list = level.lists().next().is_some();
    let flat_list = level.rows().next().filter(|_| is_list && level.rows().nth(1).is_none());
    let rows = match flat_list {
        Some(list) => flat::rows(level, list, constants)?,
        None => parse::rows(level)?,
    };
    if trust == Trust::Guessed {
        flat::check_shows_rows(level, &rows)?;
        if flat_list.is_some() {
            flat::check_lines(level, &rows, found.file, constants)?;
        }
        if is_list {
            size::check(level.declaration, constants, rows.len(), rows[0].width())?;
        }
        whole::check_is_unchanged(level, found, constants)?;
        whole::check_has_every_row(level, &rows, &found.literals)?;
    }
    Ok(draw::rows(&rows, names, trust)?.within("source", 1..=text.lines().count()))
}
