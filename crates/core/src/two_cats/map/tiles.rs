//! Tile maps, such as Pac-Man and Sokoban levels: a character for each cell.

use alloc::borrow::Cow;
use alloc::format;
use alloc::vec::Vec;

use super::drawing::Drawing;
use super::error::MapError;
use super::lines::{self, Line};
use crate::memory;

pub fn read(lines: &[Line<'_>], blocked: Option<&str>) -> Result<Option<Drawing>, MapError> {
    let walls = blocked.unwrap_or("#%");
    let is_wall = |mark: char| walls.contains(mark);
    let is_caption = |line: &Line<'_>| {
        line.is_caption(is_wall)
            || (has_prose(line.text) && !line.text.ends_with(is_wall))
            || (line.numbers().is_some() && !line.text.contains(is_wall))
    };
    let body = lines::between_captions(lines, |line| is_caption(line) || is_comment(line, is_wall));
    let has = |wanted: &[char]| body.iter().any(|line| line.text.contains(wanted));
    let only_dots = has(&['.'])
        && body.iter().all(|line| line.text.chars().all(|mark| ". \t,;\"".contains(mark)));
    if body.is_empty() || !(blocked.is_some() || only_dots || (has(&['#', '%']) && !has(&['|']))) {
        return Ok(None);
    }
    // Between rows, a wall and then letters is a row if a wall closes it.
    lines::check_rows(body, |line| {
        is_caption(line) || (is_comment(line, is_wall) && !line.text.ends_with(is_wall))
    })?;

    let indent = lines::common_indent(body).len();
    if let Some(line) = body.iter().find(|line| line.text[indent..].contains('\t')) {
        return Err(line.error("a tab among tiles hides how many cells are meant; use spaces, or commas between all tiles"));
    }
    check_outer_rows(body, is_wall)?;
    let rows = without_separators(body, indent)?;
    let cols = rows.iter().map(|row| row.chars().count()).max().unwrap_or(0);
    let format = blocked.map_or("tiles".into(), |walls| format!("tiles with walls {walls:?}"));
    let mut drawing = Drawing::new(format, body, rows.len(), cols)?;

    let padding = rows.iter().any(|row| row.contains(' ')).then_some(' ');
    for (row, text) in rows.iter().enumerate() {
        for (col, mark) in text.chars().chain(padding.into_iter().cycle()).take(cols).enumerate() {
            match mark {
                _ if is_wall(mark) => {}
                ' ' | '-' | '_' => drawing.open_blank(row, col),
                _ => drawing.open(row, col),
            }
        }
    }
    Ok(Some(drawing))
}

/// Whether the text has a word such as "Level", which no run of tiles looks like.
fn has_prose(text: &str) -> bool {
    let is_word = |word: &str| {
        word.len() > 3 && word.as_bytes().windows(2).filter(|pair| pair[0] != pair[1]).count() > 2
    };
    text.split(|mark: char| !mark.is_ascii_lowercase()).any(is_word)
}

/// A short title or an underline would be read as floor, and shift every row.
fn check_outer_rows(
    rows: &[Line<'_>],
    is_wall: impl Fn(char) -> bool + Copy,
) -> Result<(), MapError> {
    for (row, others) in [rows.split_first(), rows.split_last()].into_iter().flatten() {
        let mut marks = row.text.chars().filter(|mark| !" ,;".contains(*mark)).take(64);
        let is_tile = |mark| {
            is_wall(mark)
                || ".-_".contains(mark)
                || others.iter().any(|other| other.text.contains(mark))
        };
        if others.len() > 1 && !row.text.contains(is_wall) && !marks.any(is_tile) {
            return Err(row.stray());
        }
    }
    Ok(())
}

/// `# ` or `% `, and then a word.
fn is_comment(line: &Line<'_>, is_wall: impl Fn(char) -> bool + Copy) -> bool {
    let text = line.text.trim_start();
    text.strip_prefix("# ").or(text.strip_prefix("% ")).is_some_and(|rest| {
        let first_word = rest.split(' ').next().unwrap_or_default();
        rest.starts_with(char::is_alphabetic)
            && (lines::has_word(first_word, 2, is_wall) || lines::has_word(rest, 3, is_wall))
    })
}

/// Drops what only stands between the tiles of a spreadsheet, or of a map drawn twice as wide.
fn without_separators<'a>(
    lines: &[Line<'a>],
    indent: usize,
) -> Result<Vec<Cow<'a, str>>, MapError> {
    let rows = || lines.iter().map(|line| &line.text[indent..]);
    let has_single_tiles = |row: &str, separator: char| {
        row.split(separator).all(|field| field.trim().chars().count() <= 1)
    };
    let is_table = |&separator: &char| {
        let count = lines[0].text.matches(separator).count();
        count > 0
            && rows().all(|row| row.matches(separator).count() == count)
            && rows().any(|row| has_single_tiles(row, separator))
    };
    let is_spaced =
        |row: &str| row.chars().skip(1).step_by(2).all(|mark| matches!(mark, ' ' | ','));
    if let Some(separator) = [',', ';'].into_iter().find(is_table) {
        if let Some(line) = lines.iter().find(|line| !has_single_tiles(line.text, separator)) {
            return Err(line.error("a field has several characters; give each tile one"));
        }
        let ends_every_row = rows().all(|row| row.ends_with(separator));
        let tile = |field: &str| field.trim().chars().next().unwrap_or(' ');
        let tiles = |row: &'a str| row[..row.len() - usize::from(ends_every_row)].split(separator);
        each_row(rows(), |row| tiles(row).map(tile))
    } else if rows().all(is_spaced) {
        each_row(rows(), |row| row.chars().step_by(2))
    } else {
        let mut whole = memory::reserved(lines.len())?;
        whole.extend(rows().map(Cow::Borrowed));
        Ok(whole)
    }
}

fn each_row<'a, Tiles: Iterator<Item = char>>(
    rows: impl Iterator<Item = &'a str>,
    tiles: impl Fn(&'a str) -> Tiles,
) -> Result<Vec<Cow<'a, str>>, MapError> {
    let mut all = Vec::new();
    for row in rows {
        memory::push(&mut all, memory::text(tiles(row), row.len() + 1)?.into())?;
    }
    Ok(all)
}
