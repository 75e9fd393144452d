//! Matrices of numbers, bare or as CSV.

use alloc::format;
use alloc::vec::Vec;

use super::drawing::Drawing;
use super::error::MapError;
use super::lines::{self, Line};

const SEPARATORS: [char; 4] = [' ', '\t', ',', ';'];

pub fn read(lines: &[Line<'_>], blocked: Option<&str>) -> Result<Option<Drawing>, MapError> {
    let is_caption =
        |line: &Line<'_>| (line.is_caption(|_| false) || is_comment(line)) && !is_spoiled_row(line);
    let rows = without_size_line(lines::between_captions(lines, is_caption));
    if rows.is_empty()
        || !rows.iter().all(|row| is_numeric(row) || is_spoiled_row(row) || is_caption(row))
    {
        return Ok(None);
    }
    lines::check_rows(rows, is_caption)?;
    let separated = is_separated(rows);
    let walls = blocked.map(|walls| wall_numbers(walls, separated)).transpose()?;
    let format = match &walls {
        None => "a matrix with 0 open and 1 a wall (--blocked 0 for the reverse)".into(),
        Some(walls) => format!("a matrix with walls {walls:?}"),
    };

    let cols = fields(rows[0].text, separated).count();
    let mut drawing = Drawing::new(format, rows, rows.len(), cols)?;
    for (row, line) in rows.iter().enumerate() {
        check_shape(line, separated, &rows[0], cols)?;
        for (col, field) in fields(line.text, separated).enumerate() {
            let Ok(number) = field.parse::<i64>() else {
                return Err(line.error(format_args!(
                    "field {} is not a whole number; write only 0, 1 and separators, with no brackets",
                    col + 1
                )));
            };
            let is_wall = match &walls {
                Some(walls) => walls.contains(&number),
                None if number == 0 || number == 1 => number == 1,
                None => {
                    return Err(line.error(format_args!(
                        "{number} is neither 0 nor 1; name the walls, as in --blocked 1,{number}"
                    )));
                }
            };
            if !is_wall {
                drawing.open(row, col);
            }
        }
    }
    Ok(Some(drawing))
}

/// Also takes decimals and brackets, to refuse them by line rather than read them as tiles.
fn is_numeric(line: &Line<'_>) -> bool {
    let text = line.text.trim_start();
    let is_number = |field: &str| {
        let is_bracket = |mark| "[]{}\"".contains(mark);
        let field = field.trim_matches(is_bracket);
        field.is_empty()
            || field.starts_with(|mark: char| mark.is_ascii_digit() || mark == '-')
                && field.ends_with(|mark: char| mark.is_ascii_digit())
                && field.parse::<f64>().is_ok()
    };
    text.bytes().all(|mark| mark.is_ascii_digit())
        || text.contains(SEPARATORS) && text.split(SEPARATORS).all(is_number)
}

/// Such as `# 3x3`, which numerical tools write above a matrix.
fn is_comment(line: &Line<'_>) -> bool {
    let rest = line.text.trim_start().strip_prefix("# ");
    rest.is_some_and(|rest| rest.contains(char::is_alphabetic) && !rest.contains('#'))
}

/// A row with a `NaN` or a `#DIV/0!` in it, or a remark after it, is neither a caption nor tiles.
fn is_spoiled_row(line: &Line<'_>) -> bool {
    if fields(line.text, true).take(3).filter(|field| field.parse::<i64>().is_ok()).count() == 3 {
        return line.text.contains(char::is_alphabetic);
    }
    let fields =
        || line.text.split([',', ';', '\t']).map(str::trim).filter(|field| !field.is_empty());
    let mut bad = fields().filter(|field| field.parse::<i64>().is_err());
    fields().count() > 2 && bad.next().is_some_and(|field| field.len() > 1) && bad.next().is_none()
}

fn is_separated(rows: &[Line<'_>]) -> bool {
    rows.iter().any(|row| row.text.trim_start().contains(SEPARATORS))
}

/// The numbers between separators, or each digit.
fn fields(text: &str, separated: bool) -> impl Iterator<Item = &str> {
    let numbers = text.split(SEPARATORS).filter(|field| !field.is_empty());
    numbers.flat_map(move |field| field.split_inclusive(move |_| !separated))
}

fn without_size_line<'a, 'b>(lines: &'a [Line<'b>]) -> &'a [Line<'b>] {
    let is_size_of = |line: &Line<'_>, rows: &[Line<'_>]| {
        let (Some(first), Some(size)) = (rows.first(), line.numbers()) else { return false };
        let separated = is_separated(rows);
        let cols = fields(first.text, separated).count();
        let could_be_row = size.len() == 1 && fields(line.text, separated).count() == cols;
        lines::is_size(&size, rows.len(), cols) && !could_be_row
    };
    match lines {
        [first, rows @ ..] if is_size_of(first, rows) => rows,
        [rows @ .., last] if is_size_of(last, rows) => rows,
        _ => lines,
    }
}

fn check_shape(
    line: &Line<'_>,
    separated: bool,
    first: &Line<'_>,
    cols: usize,
) -> Result<(), MapError> {
    // Exporters often end a row with a separator.
    let mut between_commas = line.text.trim_end_matches(SEPARATORS).split([',', ';']);
    if let Some(index) = between_commas.position(|field| field.trim().is_empty()) {
        return Err(
            line.error(format_args!("field {} is empty; give every cell a number", index + 1))
        );
    }
    match fields(line.text, separated).count() {
        found if found == cols => Ok(()),
        found => Err(line.error(format_args!(
            "the row has {found} cells, but line {} has {cols}; give every row as many, and \
             correct or remove any size line",
            first.number
        ))),
    }
}

fn wall_numbers(blocked: &str, separated: bool) -> Result<Vec<i64>, MapError> {
    fields(blocked, separated)
        .map(|field| field.parse().map_err(|_| MapError::BlockedIsNotNumbers))
        .collect()
}
