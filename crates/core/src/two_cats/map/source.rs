//! Rows that are pasted from source code.

use alloc::vec::Vec;

use super::arrays::{self, Found, Row};
use super::drawing::Drawing;
use super::error::MapError;
use super::lines::Line;
use super::tile_shape::{self, Shape};
use super::wall_names::WallNames;
use super::{captions, declarations, matrix, tiles, walls};
use crate::memory;

/// Titles have quotes and brackets too, so the text is source if most of what looks like rows is
/// within them.
pub fn guess(text: &str, names: WallNames<'_>) -> Result<Option<Drawing>, MapError> {
    if !text.contains(['"', '\'', '`', '[', '{', '(']) {
        return Ok(None);
    }
    let found = arrays::find(text)?;
    let looks_like_row = |line: &Line<'_>, likeness| looks_like_row(line, names, likeness);
    let rows = || found.arrays.iter().flatten();
    let enclosed =
        rows().filter(|row| row.has_cells() || looks_like_row(&row.as_line(), 2)).count();
    let mut bare = found.bare_lines.iter().filter(|line| looks_like_row(line, 3));
    // A spreadsheet may quote each of its fields.
    let shares_line = |(one, next): &(&Row, &Row)| {
        one.line == next.line && !one.is_bracketed && !next.is_bracketed
    };
    let mut fields = rows().zip(rows().skip(1)).filter(shares_line).map(|(field, _)| field);
    let is_table = fields
        .next()
        .is_some_and(|first| first.text.len() < 2 || fields.any(|other| other.line != first.line));
    if enclosed <= bare.clone().count() || is_table {
        return Ok(None);
    }
    // Python's comments can be rows of # too.
    let is_banner = |line: &Line<'_>| {
        line.text.chars().all(|mark| mark == '#')
            && rows().all(|row| row.text.len() != line.text.len())
    };
    match bare.find(|line| !is_banner(line) && line.text.len() > 2) {
        Some(line) => Err(line.error(
            "this looks like a row, but the others are in quotes or brackets; write all alike, or start it with //",
        )),
        None => draw(&found, text, names, true).map(Some),
    }
}

fn looks_like_row(line: &Line<'_>, names: WallNames<'_>, likeness: u8) -> bool {
    tile_shape::likeness(line, names) >= likeness
        || matrix::is_numeric(line)
        || line.text.trim_start().starts_with(['+', '|'])
}

pub fn read(text: &str, names: WallNames<'_>) -> Result<Drawing, MapError> {
    draw(&arrays::find(text)?, text, names, false)
}

fn draw(
    found: &Found<'_>,
    text: &str,
    names: WallNames<'_>,
    is_guessed: bool,
) -> Result<Drawing, MapError> {
    if let Some(damage) = &found.damage {
        return Err(damage.clone());
    }
    // Beside an array, a lone string is its name or the like, and lines of prose are its docs.
    let is_text = |row: &Row| !row.is_list && !looks_like_row(&row.as_line(), names, 1);
    let is_remark = |rows: &[Row]| match rows {
        [row] => !row.has_cells(),
        _ => {
            captions::is_prose(&rows[0].text)
                && rows.iter().all(|row| row.text.is_empty() || is_text(row))
        }
    };
    // One row or column of names is an enum, a list of parameters or an index.
    let is_code = |rows: &[Row]| {
        rows.iter().all(|row| row.is_list && row.names == row.cell_count())
            && (rows.len() == 1 || !rows.iter().any(Row::has_cells))
    };
    let is_array =
        |rows: &&Vec<Row>| found.arrays.len() == 1 || !(is_remark(rows) || is_code(rows));
    let mut arrays = found.arrays.iter().filter(is_array);
    let rows = arrays
        .next()
        .ok_or_else(|| MapError::whole("the source has no quoted rows and no nested lists"))?;
    if let Some(second) = arrays.next() {
        return Err(MapError::at(
            second[0].line,
            format_args!(
                "a second array starts here, after that on line {}; keep only the level's in the file",
                rows[0].line
            ),
        ));
    }
    if is_guessed && rows[0].is_list {
        check_width_is_known(rows)?;
        declarations::check_size(&found.declarations, text, (rows.len(), rows[0].cell_count()))?;
    }
    check_names_are_tiles(rows, names)?;
    let drawing = draw_rows(rows, names, is_guessed).map_err(|error| match error {
        MapError::Line { line, message } => {
            MapError::Line { line: rows[(line - 1).min(rows.len() - 1)].line, message }
        }
        other => other,
    })?;
    Ok(drawing.within("source", 1..=text.lines().count()))
}

/// A flat list may break its lines anywhere, so only several rows of several cells are trusted.
fn check_width_is_known(rows: &[Row]) -> Result<(), MapError> {
    if rows.len() > 1 && rows.iter().any(Row::has_cells) {
        return Ok(());
    }
    Err(MapError::at(
        rows[0].line,
        "the list does not show where its rows end; write a whole value for each cell, not a bit, \
         and a line for each row. If the level is one cell wide or high, use --map-format source",
    ))
}

/// A name may stand for any number, so it is a tile only where tiles are named by their letters.
fn check_names_are_tiles(rows: &[Row], names: WallNames<'_>) -> Result<(), MapError> {
    let is_named = |mark| arrays::starts_name(mark) && names.has(mark);
    let has_named =
        rows.iter().any(|row| row.text.split(',').any(|cell| cell.parse().is_ok_and(is_named)));
    match rows.iter().find(|row| row.names > 0) {
        Some(row) if !has_named => Err(MapError::at(
            row.line,
            "a cell is a name, and names are not looked up; write the number that it stands for",
        )),
        _ => Ok(()),
    }
}

/// Its errors count lines by rows.
fn draw_rows(rows: &[Row], names: WallNames<'_>, is_guessed: bool) -> Result<Drawing, MapError> {
    let numbered = (1..).zip(rows).map(|(number, row)| Line { number, ..row.as_line() });
    let all = memory::collected(numbered)?;
    // A block of text has its quotes on lines of their own, and may be indented.
    let (lines, is_block) = match &all[..] {
        [first, rows @ .., last]
            if first.text.is_empty() && !rows.is_empty() && last.text.trim().is_empty() =>
        {
            (rows, true)
        }
        [first, rows @ ..] if first.text.is_empty() && !rows.is_empty() => (rows, true),
        rows => (rows, false),
    };
    let is_list = rows[0].is_list;
    let has_single_tiles =
        |line: &Line<'_>| line.text.chars().skip(1).step_by(2).all(|mark| mark == ',');
    let are_tiles = lines.iter().all(has_single_tiles)
        && (!lines.iter().any(matrix::is_numeric)
            || lines.iter().any(|line| line.text.contains('#')));
    if lines.iter().all(matrix::is_numeric) || (is_list && !are_tiles) {
        return matrix::read(lines, names);
    }
    let trimmed = lines.iter().map(|line| Line { text: line.text.trim_end(), ..*line });
    let trimmed = memory::collected(trimmed.filter(|line| !line.text.is_empty()))?;
    let is_whole = |drawing: &Drawing| drawing.lines.clone().count() == lines.len();
    if let Some(drawing) = walls::guess(&trimmed, names)?.filter(is_whole) {
        return Ok(drawing);
    } else if !tiles::has_known_walls(lines, names) {
        return Err(MapError::Unrecognized);
    }
    let shape = Shape::of(lines, names).filter(|_| is_guessed);
    if let Some(line) =
        shape.and_then(|(shape, _)| lines.iter().find(|line| shape.is_foreign(line)))
    {
        Err(line.error(
            "this string is unlike the rows; remove it. If it is one, use --map-format source",
        ))
    } else if is_block {
        tiles::read(lines, names)
    } else {
        lines.iter().try_for_each(Line::check_is_text)?;
        // Here spaces may be floor, so they part the tiles only if no tile is one.
        let is_spaced = |line: &Line<'_>| {
            line.text.chars().enumerate().all(|(col, mark)| (mark == ' ') == (col % 2 == 1))
        };
        let step = if is_list || lines.iter().all(is_spaced) { 2 } else { 1 };
        tiles::draw(lines, lines.iter().map(|line| line.text.chars().step_by(step)), names)
    }
}
