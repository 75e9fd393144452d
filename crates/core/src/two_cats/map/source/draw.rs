//! Turns a literal's rows into a drawing, by the format that they hold.

use super::parse::Row;
use super::tokens::starts_name;
use crate::memory;
use crate::two_cats::map::drawing::Drawing;
use crate::two_cats::map::error::MapError;
use crate::two_cats::map::lines::{self, Line};
use crate::two_cats::map::tile_shape::Shape;
use crate::two_cats::map::wall_names::{Trust, WallNames};
use crate::two_cats::map::{captions, matrix, tiles, walls};

pub fn rows(rows: &[Row], names: WallNames<'_>, trust: Trust) -> Result<Drawing, MapError> {
    check_names_are_tiles(rows, names)?;
    // Several rows may share a line of the file, but the formats need a number for each.
    let numbered =
        (1..).zip(rows).map(|(number, row)| Line { number, text: &row.text, trimmed: 0 });
    let lines = memory::collected(numbered)?;
    let draw = if rows[0].is_list { draw_lists } else { draw_strings };
    let in_file = |error| match error {
        MapError::Line { line, message } => MapError::Line { line: rows[line - 1].line, message },
        other => other,
    };
    let mut drawing = draw(&lines, names, trust).map_err(in_file)?;
    drawing.doubt = drawing.doubt.map(in_file);
    drawing.row_lines.iter_mut().for_each(|line| *line = rows[*line - 1].line);
    Ok(drawing)
}

/// A name may stand for any number, so it is a tile only where tiles are named by their letters.
fn check_names_are_tiles(rows: &[Row], names: WallNames<'_>) -> Result<(), MapError> {
    let is_named = |mark| starts_name(mark) && names.has(mark);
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
    let is_block = all[0].text.is_empty();
    let width = all.iter().map(|row| row.text.chars().count()).max().unwrap_or(0);
    let is_row = |row: &Line<'_>| match is_block {
        true => !row.text.trim().is_empty() || row.text.chars().count() == width,
        false => !row.text.is_empty(),
    };
    let rows = &all[captions::span(all, is_row).ok_or(MapError::Unrecognized)?];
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
    let indent = if is_block { lines::common_indent(&trimmed).len() } else { 0 };
    let is_empty = |row: &&Line<'_>| row.text.len() <= indent && trust == Trust::Guessed;
    if let Some(row) = rows.iter().find(is_empty) {
        return Err(row.error("an empty row stands between others; write its tiles, or remove it"));
    }
    // Here spaces may be floor, so they part the tiles only if no tile is one.
    let is_spaced = |row: &Line<'_>| {
        row.text.chars().enumerate().all(|(col, mark)| (mark == ' ') == (col % 2 == 1))
    };
    // Spaces after every row of a block are no floor, if that is drawn with dots.
    let is_trimmed = is_rectangle(&trimmed) && rows.iter().any(|row| row.text.contains('.'));
    match is_block {
        true if is_trimmed && trimmed.len() == rows.len() => tiles::read(&trimmed, names, trust),
        true => tiles::read(rows, names, trust),
        false => tiles::draw(rows, if rows.iter().all(is_spaced) { 2 } else { 1 }, names, trust),
    }
}

fn is_rectangle(rows: &[Line<'_>]) -> bool {
    rows.windows(2).all(|two| two[0].text.chars().count() == two[1].text.chars().count())
}

fn check_are_tiles(rows: &[Line<'_>], names: WallNames<'_>, trust: Trust) -> Result<(), MapError> {
    if !tiles::has_known_walls(rows, names) {
        return Err(MapError::Unrecognized);
    }
    let shape = Shape::of(rows, names).filter(|_| trust == Trust::Guessed);
    let is_rectangle = is_rectangle(rows);
    let is_foreign =
        |shape: &Shape<'_>, row| shape.is_foreign(row) && !(is_rectangle && shape.has_signs(row));
    match shape.and_then(|(shape, _)| rows.iter().find(|row| is_foreign(&shape, row))) {
        Some(row) => Err(row.error(
            "this string is unlike the rows. If it is one, use --map-format source. If it is no \
             part of the level, move it out of the array",
        )),
        None => rows.iter().try_for_each(Line::check_is_text),
    }
}
