//! Rows that are pasted from source code.
//!
//! `tokens` scans the text, `find` finds its literals, this file picks the level's, `parse` reads
//! that one, and `size` holds it to what the source declares.

mod find;
mod parse;
mod size;
mod tokens;

use alloc::vec::Vec;

use super::drawing::Drawing;
use super::error::MapError;
use super::lines::Line;
use super::tile_shape::{self, Likeness, Shape};
use super::wall_names::{Trust, WallNames};
use super::{captions, matrix, tiles, walls};
use crate::memory;
use find::{Found, Literal, is_cell};
use parse::Row;
use size::Constant;
use tokens::{Bracket, Kind, Source, Token};

/// Titles have quotes and brackets too, so the text is source if most of what looks like rows is
/// within them.
pub fn guess(text: &str, names: WallNames<'_>) -> Result<Option<Drawing>, MapError> {
    if !text.contains(['"', '\'', '`', '[', '{', '(']) {
        return Ok(None);
    }
    let source = tokens::scan(text)?;
    let found = find::find(&source.tokens)?;
    let mut enclosed = 0;
    for literal in &found.literals {
        for string in literal.strings() {
            enclosed +=
                string.lines().filter(|row| looks_like_row(row, names, Likeness::Loose)).count();
        }
        enclosed += literal.lists().map(rows_in_list).sum::<usize>();
    }
    let bare = || {
        source.bare_lines.iter().filter(|line| looks_like_row(line.text, names, Likeness::Marked))
    };
    if enclosed <= bare().count() || is_spreadsheet(&source.tokens) {
        return Ok(None);
    }
    // Python's comments can be rows of # too.
    let is_banner = |text: &str| {
        let has_row_as_long = |string: &str| string.lines().any(|row| row.len() == text.len());
        text.chars().all(|mark| mark == '#')
            && !found.literals.iter().any(|literal| literal.strings().any(has_row_as_long))
    };
    match bare().find(|line| !is_banner(line.text) && line.text.len() > 2) {
        Some(line) => Err(line.error(
            "this looks like a row, but the others are in quotes or brackets; write all alike, or start it with //",
        )),
        None => draw(text, &source, &found, names, Trust::Guessed).map(Some),
    }
}

pub fn read(text: &str, names: WallNames<'_>) -> Result<Drawing, MapError> {
    let source = tokens::scan(text)?;
    draw(text, &source, &find::find(&source.tokens)?, names, Trust::Named)
}

fn looks_like_row(text: &str, names: WallNames<'_>, least: Likeness) -> bool {
    let line = Line { number: 0, text, trimmed: 0 };
    tile_shape::likeness(&line, names) >= least
        || matrix::is_numeric(&line)
        || text.trim_start().starts_with(['+', '|'])
}

fn has_several(tokens: &[Token<'_>]) -> bool {
    tokens.iter().filter(|token| is_cell(token)).nth(1).is_some()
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
        is_cell(&first[0]) || fields.any(|other| other[0].line != first[0].line)
    })
}

fn draw(
    text: &str,
    source: &Source<'_>,
    found: &Found<'_, '_>,
    names: WallNames<'_>,
    trust: Trust,
) -> Result<Drawing, MapError> {
    if let Some(damage) = &source.damage {
        return Err(damage.clone());
    }
    let literal = pick(&found.literals, names)?;
    let constants = size::constants(text);
    let is_list = literal.lists().next().is_some();
    let rows = match Vec::from_iter(literal.rows().take(2))[..] {
        [Token { kind: Kind::Group(bracket, cells), .. }] if is_list => {
            flat_rows(literal, *bracket, cells, &constants)?
        }
        _ => parse::rows(literal)?,
    };
    if is_list && trust == Trust::Guessed {
        let cols = rows[0].text.matches(',').count();
        if rows.len() == 1 || rows.iter().all(|row| row.text.matches(',').count() == 1) {
            return Err(MapError::at(
                rows[0].line,
                "the list does not show where its rows end; write a whole value for each cell, not a \
                 bit, and a line for each row. If the level is one cell wide or high, use --map-format source",
            ));
        }
        found
            .declarations
            .iter()
            .try_for_each(|declaration| size::check(declaration, &constants, rows.len(), cols))?;
    }
    check_names_are_tiles(&rows, names)?;
    let numbered =
        (1..).zip(&rows).map(|(number, row)| Line { number, text: &row.text, trimmed: 0 });
    let lines = memory::collected(numbered)?;
    let drawing =
        if is_list { draw_lists(&lines, names, trust) } else { draw_strings(&lines, names, trust) };
    let in_file = |error| match error {
        MapError::Line { line, message } => MapError::Line { line: rows[line - 1].line, message },
        other => other,
    };
    let mut drawing = drawing.map_err(in_file)?;
    drawing.doubt = drawing.doubt.map(in_file);
    drawing.row_lines.iter_mut().for_each(|line| *line = rows[*line - 1].line);
    Ok(drawing.within("source", 1..=text.lines().count()))
}

/// The only literal that could be a level.
fn pick<'l, 't, 'a>(
    literals: &'l [Literal<'t, 'a>],
    names: WallNames<'_>,
) -> Result<&'l Literal<'t, 'a>, MapError> {
    // Beside a level, a lone string is its name or the like, and lines of prose are its docs. One
    // list of names is an enum.
    let could_be_level = |literal: &&Literal<'_, '_>| {
        let lines = || literal.strings().flat_map(str::lines);
        let is_prose = lines().next().is_some_and(captions::is_prose)
            && lines()
                .all(|line| line.is_empty() || !looks_like_row(line, names, Likeness::Possible));
        let has_value = |list: &[Token<'_>]| {
            has_several(list) && list.iter().any(|cell| is_cell(cell) && !parse::is_name(cell))
        };
        literals.len() == 1
            || (lines().nth(1).is_some() && !is_prose)
            || literal.lists().nth(1).is_some()
            || literal.lists().any(has_value)
    };
    let first_line =
        |literal: &Literal<'_, '_>| literal.rows().next().unwrap_or(&literal.tokens[0]).line;
    let mut levels = literals.iter().filter(could_be_level);
    match (levels.next(), levels.next()) {
        (Some(level), None) => Ok(level),
        (Some(one), Some(other)) => Err(MapError::at(
            first_line(other).max(first_line(one)),
            format_args!(
                "a second array starts here, after that on line {}; keep only the level's in the file",
                first_line(one).min(first_line(other))
            ),
        )),
        (None, _) => Err(MapError::whole("the source has no quoted rows and no nested lists")),
    }
}

/// A flat list has the width that is tied to it. Without one, its lines are its rows, unless it is
/// an argument, which a call may reshape.
fn flat_rows(
    literal: &Literal<'_, '_>,
    bracket: Bracket,
    tokens: &[Token<'_>],
    constants: &[Constant<'_>],
) -> Result<Vec<Row>, MapError> {
    let cells = parse::cells(tokens)?;
    let mut rows = Vec::new();
    if let Some(width) = size::tied_width(literal, cells.len(), constants) {
        cells.chunks(width).try_for_each(|row| parse::push_cells(row, &mut rows))?;
    } else {
        let has_lines =
            literal.is_whole_value && matches!(bracket, Bracket::Square | Bracket::Curly);
        let mut lines = cells.chunk_by(|one, next| !has_lines || one.line == next.line);
        lines.try_for_each(|row| parse::push_cells(row, &mut rows))?;
    }
    Ok(rows)
}

/// A name may stand for any number, so it is a tile only where tiles are named by their letters.
fn check_names_are_tiles(rows: &[Row], names: WallNames<'_>) -> Result<(), MapError> {
    let is_named = |mark| parse::starts_name(mark) && names.has(mark);
    let has_named =
        rows.iter().any(|row| row.text.split(',').any(|cell| cell.parse().is_ok_and(is_named)));
    match rows.iter().find(|row| row.has_name) {
        Some(row) if !has_named => Err(MapError::at(
            row.line,
            "a cell is a name, and names are not looked up; write the number that it stands for",
        )),
        _ => Ok(()),
    }
}

fn draw_lists(rows: &[Line<'_>], names: WallNames<'_>, trust: Trust) -> Result<Drawing, MapError> {
    let has_single_tiles =
        |row: &Line<'_>| row.text.chars().skip(1).step_by(2).all(|mark| mark == ',');
    let has_numbers =
        rows.iter().any(matrix::is_numeric) && !rows.iter().any(|row| row.text.contains('#'));
    if has_numbers || !rows.iter().all(has_single_tiles) {
        return matrix::read(rows, names, trust);
    }
    check_are_tiles(rows, names, trust)?;
    tiles::draw(rows, 2, names, trust)
}

fn draw_strings(all: &[Line<'_>], names: WallNames<'_>, trust: Trust) -> Result<Drawing, MapError> {
    // A block of text has its quotes on lines of their own, and may be indented.
    let is_block = all.len() > 1 && all[0].text.is_empty();
    let rows = match all {
        [_, rows @ .., last] if is_block && !rows.is_empty() && last.text.trim().is_empty() => rows,
        _ => &all[usize::from(is_block)..],
    };
    if rows.iter().all(matrix::is_numeric) {
        return matrix::read(rows, names, trust);
    }
    let trimmed = rows.iter().map(|line| Line { text: line.text.trim_end(), ..*line });
    let trimmed = memory::collected(trimmed.filter(|line| !line.text.is_empty()))?;
    let is_whole = |drawing: &Drawing| drawing.lines.clone().count() == rows.len();
    if let Some(drawing) = walls::guess(&trimmed, names)?.filter(is_whole) {
        return Ok(drawing);
    }
    check_are_tiles(rows, names, trust)?;
    // Here spaces may be floor, so they part the tiles only if no tile is one.
    let is_spaced = |row: &Line<'_>| {
        row.text.chars().enumerate().all(|(col, mark)| (mark == ' ') == (col % 2 == 1))
    };
    match is_block {
        true => tiles::read(rows, names, trust),
        false => tiles::draw(rows, if rows.iter().all(is_spaced) { 2 } else { 1 }, names, trust),
    }
}

fn check_are_tiles(rows: &[Line<'_>], names: WallNames<'_>, trust: Trust) -> Result<(), MapError> {
    if !tiles::has_known_walls(rows, names) {
        return Err(MapError::Unrecognized);
    }
    let shape = Shape::of(rows, names).filter(|_| trust == Trust::Guessed);
    let width = rows[0].text.chars().count();
    let is_rectangle = rows.iter().all(|row| row.text.chars().count() == width);
    let is_foreign = |shape: &Shape<'_>, row| {
        shape.is_foreign(row) && !(is_rectangle && shape.has_signs(row))
    };
    match shape.and_then(|(shape, _)| rows.iter().find(|row| is_foreign(&shape, row))) {
        Some(row) => Err(row.error(
            "this string is unlike the rows. If it is one, use --map-format source. If it is no \
             part of the level, move it out of the array",
        )),
        None => rows.iter().try_for_each(Line::check_is_text),
    }
}
