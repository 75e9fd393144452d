//! Tile maps, such as Pac-Man and Sokoban levels: a character for each cell.

use alloc::boxed::Box;
use alloc::format;
use core::ops::Range;

use super::captions::{self, Verdict};
use super::drawing::Drawing;
use super::error::MapError;
use super::few::Few;
use super::lines::{self, Line};
use super::tile_shape::{self, Shape, field_text, has_single_tiles};
use super::wall_names::{Trust, WallNames};
use crate::memory;

pub fn guess(lines: &[Line<'_>], names: WallNames<'_>) -> Result<Option<Drawing>, MapError> {
    let Some((mut shape, sure)) = Shape::of(lines, names) else { return Ok(None) };
    let misfit = lines[sure.clone()].iter().find(|line| !shape.fits_between(line));
    let mut edge = shape.edge(&lines[sure.start]);
    let rows = captions::all_rows(lines, sure.clone(), "tiles", names, |line, outermost| {
        if edge.line != outermost.number {
            edge = shape.edge(outermost);
        }
        let verdict = shape.judge(line, edge);
        if verdict == Verdict::Row {
            shape.learn(line);
        }
        verdict
    });
    if !has_known_walls(rows.clone().unwrap_or(&lines[sure.clone()]), names) {
        return Ok(None);
    }
    if names == WallNames::Usual && (rows.is_err() || misfit.is_some()) {
        check_rim_is_usual(lines, sure)?;
    }
    if let Some(line) = misfit {
        return Err(captions::between_rows(line, "tiles"));
    }
    let rows = rows?;
    lines::check_rows(rows, "tiles")?;
    if shape.separator.is_none() {
        check_has_only_tiles(rows, names)?;
    }
    check_names_fit(rows, names)?;
    read(rows, names, Trust::Guessed).map(Some)
}

/// Walls that nobody has named make their rows look like captions, and taking every line as a row
/// would make them floor. They show as strange ends of the rows, with a strange line next to those.
fn check_rim_is_usual(lines: &[Line<'_>], sure: Range<usize>) -> Result<(), MapError> {
    let is_strange = |mark: char| !"#%. \t,;\"'".contains(mark);
    let has_strange_ends = |line: &&Line<'_>| {
        line.text.trim_start().starts_with(is_strange) && line.text.ends_with(is_strange)
    };
    let around = &lines[sure.start.saturating_sub(1)..lines.len().min(sure.end + 1)];
    match lines[sure].iter().find(has_strange_ends) {
        Some(row) if 3 * around.iter().filter(has_strange_ends).count() > 2 * around.len() => {
            row.check_is_text()?;
            Err(row.error(
                "the rows start and end with tiles that are not the usual walls; name the floor \
                 with --open, or all the walls with --blocked, and start each caption with ;",
            ))
        }
        _ => Ok(()),
    }
}

/// Any character can be a tile, so what stands around the rows would be read as floor.
fn check_has_only_tiles(rows: &[Line<'_>], names: WallNames<'_>) -> Result<(), MapError> {
    let is_ruled =
        |row: &Line<'_>| row.text.trim_start().starts_with('|') && row.text.ends_with('|');
    if let Some(row) = rows.iter().find(|row| has_syntax(row.text.trim_start(), names)) {
        Err(row.error(
            "the row has the quotes or brackets of source code, but the rest is not that; mend its quotes and \
             brackets. If they are tiles, use --map-format tiles",
        ))
    } else if let Some(row) = row_with_remark(rows, names) {
        Err(row.error(
            "a remark seems to stand beside the row; remove it. If it is tiles, remove any captions \
             and use --map-format tiles",
        ))
    } else if !tile_shape::is_wall(names, '|') && rows.iter().all(is_ruled) {
        Err(rows[0].error(
            "the rows stand between |, which is not named as a wall; remove a table's rules, or name it",
        ))
    } else {
        Ok(())
    }
}

/// Names that were meant for another map would turn all of this one's walls into floor.
fn check_names_fit(rows: &[Line<'_>], names: WallNames<'_>) -> Result<(), MapError> {
    let has_named = || rows.iter().any(|row| row.text.contains(|mark| names.has(mark)));
    match rows.iter().find(|row| row.text.contains(['#', '%'])) {
        Some(row) if names.has_walls() && !has_named() => Err(row.error(
            "the map has # or %, and none of the walls that --blocked names; correct --blocked. If \
             it has no walls, remove any captions and use --map-format tiles",
        )),
        _ => Ok(()),
    }
}

/// A row that goes on past both the top and the bottom row, with a space and then no wall.
fn row_with_remark<'a, 'b>(rows: &'a [Line<'b>], names: WallNames<'_>) -> Option<&'a Line<'b>> {
    let ends = [rows.first()?.text, rows.last()?.text];
    // Where spaces are floor up to the edge, rows end anywhere.
    if ends.iter().any(|row| row.trim_start().contains(' ')) {
        return None;
    }
    let width = ends[0].chars().count().max(ends[1].chars().count());
    rows.iter().find(|row| {
        let mut beyond = row.text.chars().skip(width);
        beyond.next() == Some(' ') && !beyond.any(|mark| tile_shape::is_wall(names, mark))
    })
}

/// Whether a row starts or ends as one in source code does.
fn has_syntax(row: &str, names: WallNames<'_>) -> bool {
    let is_among = |marks: &'static str| move |mark| marks.contains(mark) && !names.has(mark);
    row.strip_prefix('b').unwrap_or(row).starts_with(is_among("\"'`[{("))
        || row.trim_end_matches([',', ';', ')']).ends_with(is_among("\"'`"))
}

/// Without names, rows are tiles if they have the usual walls, or are nothing but floor.
pub fn has_known_walls(rows: &[Line<'_>], names: WallNames<'_>) -> bool {
    let has = |wanted: &[char]| rows.iter().any(|row| row.text.contains(wanted));
    let is_floor = |row: &Line<'_>| row.text.chars().all(|mark| ". \t,;\"".contains(mark));
    names != WallNames::Usual
        || (has(&['#', '%']) && !has(&['|']))
        || (has(&['.']) && rows.iter().all(is_floor))
}

/// Reads rows as people lay them out: perhaps indented, spaced out, or from a spreadsheet.
pub fn read<'a>(
    rows: &[Line<'a>],
    names: WallNames<'_>,
    trust: Trust,
) -> Result<Drawing, MapError> {
    lines::check_rows(rows, "tiles")?;
    let indent = lines::common_indent(rows).len();
    let text_of = |row: &Line<'a>| row.text.get(indent..).unwrap_or_default();
    let texts = rows.iter().map(text_of);
    let is_spaced =
        |row: &str| row.chars().skip(1).step_by(2).all(|mark| matches!(mark, ' ' | ','));
    let separator = tile_shape::separator(texts.clone());
    let has_stray_tab = |text: &str| text.contains('\t') && separator != Some('\t');
    if let Some((row, _)) = rows.iter().zip(texts.clone()).find(|(_, text)| has_stray_tab(text)) {
        Err(row.error("a tab among tiles hides how many cells are meant; use spaces, or commas between all tiles"))
    } else if let Some(separator) = separator {
        if let Some(row) = rows.iter().find(|row| !has_single_tiles(row.text, separator)) {
            return Err(row.error("a field has several characters; give each tile one"));
        }
        // Exporters often end every row with a separator, but blank floor can do that too.
        let has_blank =
            |row: &str| row.split(separator).rev().skip(1).any(|field| field.trim().is_empty());
        let is_ended = texts.clone().all(|row| row.ends_with(separator));
        if is_ended
            && texts.clone().any(has_blank)
            && texts.clone().any(|row| row.ends_with(&format!("{separator}{separator}")))
        {
            return Err(rows[0].error(
                "the last column is empty, so it could be floor or nothing; write the floor as .",
            ));
        }
        let tile = |field| field_text(field).chars().next().unwrap_or(' ');
        let fields = |row: &Line<'a>| {
            let text = text_of(row);
            text[..text.len() - usize::from(is_ended)].split(separator)
        };
        draw_tiles(rows, &|row| Box::new(fields(row).map(tile)), names, trust)
    } else {
        let step = if texts.clone().all(is_spaced) { 2 } else { 1 };
        let unindented = rows.iter().zip(texts).map(|(row, text)| Line { text, ..*row });
        draw(&memory::collected(unindented)?, step, names, trust)
    }
}

/// Draws every character of the rows, or with a `step` of 2 every second one.
pub fn draw(
    rows: &[Line<'_>],
    step: usize,
    names: WallNames<'_>,
    trust: Trust,
) -> Result<Drawing, MapError> {
    draw_tiles(rows, &|row| Box::new(row.text.chars().step_by(step)), names, trust)
}

/// Boxed, so that what draws them is compiled once.
type Tiles<'a> = Box<dyn Iterator<Item = char> + 'a>;

fn draw_tiles<'a>(
    lines: &[Line<'a>],
    tiles_of: &dyn Fn(&Line<'a>) -> Tiles<'a>,
    names: WallNames<'_>,
    trust: Trust,
) -> Result<Drawing, MapError> {
    let rows = lines.iter().map(tiles_of);
    let cols = rows.clone().map(Iterator::count).max().unwrap_or(0);
    let format = names
        .text()
        .map_or("tiles".into(), |named| format!("tiles with {} {named:?}", names.role()));
    let mut drawing = Drawing::new(format, lines, lines.len(), cols)?;
    drawing.has_floor_marks = true;

    let has_spaces = rows
        .clone()
        .any(|mut row| row.next().is_none_or(|first| first == ' ' || row.any(|mark| mark == ' ')));
    let padding = has_spaces.then_some(' ');
    let rows =
        rows.map(|row| row.chain(core::iter::from_fn(move || padding)).take(cols).enumerate());
    if trust == Trust::Guessed && lines.len() >= 3 {
        check_columns(&lines[0], rows.clone(), cols, names)?;
    }
    for (row, tiles) in rows.enumerate() {
        for (col, mark) in tiles.filter(|&(_, mark)| !tile_shape::is_wall(names, mark)) {
            drawing.open(row, col, Some(mark));
            if matches!(mark, ' ' | '-' | '_') {
                drawing.set_blank(row, col);
            }
        }
    }
    Ok(drawing)
}

/// Refuses a column that is no part of the level, such as row numbers or the marks of a comment.
fn check_columns(
    first: &Line<'_>,
    rows: impl Iterator<Item = impl Iterator<Item = (usize, char)>> + Clone,
    cols: usize,
    names: WallNames<'_>,
) -> Result<(), MapError> {
    let for_each_mark = |visit: &mut dyn FnMut(usize, char)| {
        for row in rows.clone() {
            for (col, mark) in row {
                visit(col, mark);
            }
        }
    };
    let columns_with = |is_wanted: &dyn Fn(char) -> bool| {
        let mut columns = memory::filled(false, cols)?;
        for_each_mark(&mut |col, mark| columns[col] |= is_wanted(mark));
        Ok::<_, MapError>(columns)
    };
    let sure = columns_with(&|mark| {
        mark == '.' || mark.is_alphabetic() || names.has(mark) || tile_shape::is_wall(names, mark)
    })?;
    let mut marks = Few::default();
    let mut tiles = Few::default();
    for_each_mark(&mut |col, mark| {
        marks.insert(mark);
        if sure[col] {
            tiles.insert(mark);
        }
    });
    let has_one_mark = marks.items().len() == 1;
    let with_tiles = columns_with(&|mark| has_one_mark || mark.is_whitespace() || tiles.has(mark))?;
    match with_tiles.iter().position(|has_tile| !has_tile) {
        Some(col) => Err(first.error(format_args!(
            "column {} has none of the level's tiles; remove it. If it is a wall, name all the \
             walls with --blocked. If it is floor, remove any captions and name the format with --map-format",
            col + 1
        ))),
        None => Ok(()),
    }
}
