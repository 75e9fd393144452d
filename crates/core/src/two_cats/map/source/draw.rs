//! Draws an array's rows in the format that they hold: a matrix, a wall drawing or tiles.

use super::tile_shape::Shape;
use super::tokens::Token;
use super::{Array, Drawing, Line, MapError, Options, Result, Trust, WallNames};
use super::{captions, code, format, lines, matrix, memory, parse, terms, tiles, walls};

pub const NO_WALLS: &str = "name the array's walls with --blocked, or its floor with --open";
const HAS_ROWS: &str = "this array has rows, and --width is for a flat list; leave it out";
const HAS_CODE: &str = "this string holds source of its own; save its text as a file to read it";
const IS_A_NAME: &str = "a cell is a name, and names are not looked up; write its number";
const UNLIKE: &str = "this string is unlike the rows. If it is one, use --map-format source. If it \
    is no part of the level, move it out of the array";

pub fn array(array: &Array<'_>, options: Options<'_>, trust: Trust) -> Result<Drawing> {
    let Options { names, width, .. } = options;
    let may_be_one_row = trust == Trust::Named && width.is_none() && !array.has_lists;
    let flat = array.only_row.filter(|_| !may_be_one_row);
    let cols = flat.map_or(Some(array.cols), |_| width.or(array.stated_width()));
    parse::check_links(array)?;
    let rows = match flat {
        Some(row) => parse::wrapped(array, row, cols)?,
        None if width.is_some() => return Err(array.tokens[0].error(HAS_ROWS)),
        None => parse::rows(array)?,
    };
    check_names(array, names)?;
    if let Some(cols) = cols.filter(|_| array.has_lists && trust == Trust::Guessed) {
        code::check_size(array.context.declaration, rows.len(), cols)?;
    }
    // Several rows may share a line of the file, but the formats need a number for each.
    let lines = (1..).zip(&rows).map(|(number, it)| Line { number, text: &it.text, trimmed: 0 });
    let in_file = |error| match error {
        MapError::Line { line, message } => MapError::Line { line: rows[line - 1].line, message },
        other => other,
    };
    let draw = if array.has_lists || flat.is_some() { lists } else { strings };
    let mut drawing = draw(&memory::collected(lines)?, names, trust).map_err(in_file)?;
    drawing.doubt = drawing.doubt.map(in_file);
    drawing.row_lines.iter_mut().for_each(|line| *line = rows[*line - 1].line);
    Ok(drawing)
}

/// A name may stand for any number, so it is a tile only where the user names tiles by letters.
fn check_names(array: &Array<'_>, walls: WallNames<'_>) -> Result<()> {
    let cells = || terms::rows(array.tokens).flat_map(Token::inner).filter(|it| !it.is_comma());
    let names = || cells().filter(|cell| cell.is_name());
    let has_named = names().any(|name| name.text().starts_with(|mark| walls.has(mark)));
    let Some(name) = names().find(|name| !has_named || !name.is_cell()) else { return Ok(()) };
    let cure = format!("the cells are names; if {0} is the wall, use --blocked {0}", name.text());
    Err(name.error(if cells().all(|it| it.is_name() && it.is_cell()) { &cure } else { IS_A_NAME }))
}

fn lists(rows: &[Line<'_>], names: WallNames<'_>, trust: Trust) -> Result<Drawing> {
    let has_single_marks = |row: &Line<'_>| row.text.chars().skip(1).step_by(2).all(|it| it == ',');
    let has_signs = |row: &Line<'_>| row.text.chars().step_by(2).any(|it| !it.is_alphanumeric());
    let are_tiles = rows.iter().any(has_signs) || !rows.iter().any(matrix::is_numeric);
    if !(are_tiles && rows.iter().all(has_single_marks)) {
        return matrix::read(rows, names, trust);
    }
    check_are_tiles(rows, names, trust)?;
    tiles::draw(rows, 2, names, trust)
}

fn strings(all: &[Line<'_>], names: WallNames<'_>, trust: Trust) -> Result<Drawing> {
    // A block of text starts on the line after its quote, and may be indented.
    let is_block = all[0].text.is_empty();
    let widest = all.iter().map(Line::width).max();
    let is_margin = |row: &Line<'_>| row.text.trim().is_empty() && Some(row.width()) < widest;
    let span = captions::span(all, |row| !(row.text.is_empty() || (is_block && is_margin(row))));
    let rows = &all[span.ok_or(MapError::Empty)?];
    let is_listed = |row: &&Line<'_>| row.text.trim().starts_with('[') && row.text.contains(',');
    if let Some(row) = rows.iter().filter(is_listed).nth(1) {
        return Err(row.error(HAS_CODE));
    } else if rows.iter().all(matrix::is_numeric) {
        return matrix::read(rows, names, trust);
    }
    let trimmed = rows.iter().map(|row| Line { text: row.text.trim_end(), ..*row });
    let trimmed = memory::collected(trimmed.filter(|row| !row.text.is_empty()))?;
    let has_every_row = |drawing: &Drawing| drawing.lines.clone().count() == rows.len();
    if let Some(drawing) = walls::guess(&trimmed, names)?.filter(has_every_row) {
        return Ok(drawing);
    }
    check_are_tiles(rows, names, trust)?;
    let indent = if is_block { lines::common_indent(&trimmed).len() } else { 0 };
    if let Some(row) = rows.iter().find(|row| row.text.len() <= indent && trust == Trust::Guessed) {
        return Err(row.error("an empty row stands between others; write its tiles, or remove it"));
    }
    if is_block {
        // Spaces after every row are no floor, if that is drawn with dots.
        let has_dots = rows.iter().any(|row| row.text.contains('.'));
        let is_padded = has_dots && trimmed.len() == rows.len() && is_rectangle(&trimmed);
        return tiles::read(if is_padded { &trimmed } else { rows }, names, trust);
    }
    // Spaces may be floor, so they part the tiles only if no tile is one.
    let is_in_place = |(col, mark)| (mark == ' ') == (col % 2 == 1);
    let is_spaced = |row: &Line<'_>| row.text.chars().enumerate().all(is_in_place);
    tiles::draw(rows, if rows.iter().all(is_spaced) { 2 } else { 1 }, names, trust)
}

fn check_are_tiles(rows: &[Line<'_>], names: WallNames<'_>, trust: Trust) -> Result<()> {
    if !tiles::has_known_walls(rows, names) {
        return Err(MapError::whole(NO_WALLS));
    }
    let is_even = is_rectangle(rows);
    let fits = |shape: &Shape<'_>, row| !shape.is_foreign(row) || (is_even && shape.has_signs(row));
    let shape = Shape::of(rows, names).filter(|_| trust == Trust::Guessed);
    let odd = shape.and_then(|(shape, _)| rows.iter().find(|row| !fits(&shape, row)));
    odd.map_or_else(|| rows.iter().try_for_each(Line::check_is_text), |row| Err(row.error(UNLIKE)))
}

fn is_rectangle(rows: &[Line<'_>]) -> bool {
    rows.iter().all(|row| row.width() == rows[0].width())
}
