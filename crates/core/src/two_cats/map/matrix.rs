//! Matrices of numbers: bare, from a spreadsheet, or from numpy.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use super::captions::{self, Signs, Verdict};
use super::drawing::Drawing;
use super::error::MapError;
use super::few::Few;
use super::lines::{self, Line};
use super::outside;
use super::tile_shape::{self, Likeness, field_text};
use super::wall_names::{Trust, WallNames};

const SEPARATORS: [char; 4] = [' ', '\t', ',', ';'];
pub const NO_BITS: &str = ". Each number is one cell: rows that are packed into bits are not read";
/// How many of a matrix's numbers a message lists.
const SHOWN: usize = 12;
/// In one of Tiled's ids, the four bits above these say how the tile is flipped and rotated.
pub const ID_MASK: i64 = (1 << 28) - 1;

pub fn guess(lines: &[Line<'_>], names: WallNames<'_>) -> Result<Option<Drawing>, MapError> {
    let Some(mut sure) = captions::span(lines, is_numeric) else { return Ok(None) };
    if tiles_prevail(lines, names) {
        return Ok(None);
    }
    if sure.len() > 1 && is_size_of(&lines[sure.start], &lines[sure.start + 1..sure.end]) {
        sure.start += 1;
    }
    let shape = Shape::of(&lines[sure.clone()]);
    if let Some(line) = lines[sure.clone()]
        .iter()
        .find(|line| !is_numeric(line) && shape.judge(line) != Verdict::Row)
    {
        return Err(captions::between_rows(line, "matrix"));
    }
    let top = sure.start;
    let judge = |line: &Line<'_>, _: &Line<'_>| shape.judge(line);
    let mut rows = captions::all_rows(lines, sure, "matrix", names, judge)?;
    let mut has_header = lines[..top].last().is_some_and(|line| !line.is_marked());
    if names == WallNames::Usual && is_numbered(rows) {
        (rows, has_header) = (&rows[1..], true);
    }
    if has_header && has_index_column(rows) {
        return Err(rows[0].error(
            "the first column counts the rows; export no index column. If it has cells, remove \
             any captions and use --map-format matrix",
        ));
    }
    read(rows, names, Trust::Guessed).map(Some)
}

pub fn read(rows: &[Line<'_>], names: WallNames<'_>, trust: Trust) -> Result<Drawing, MapError> {
    lines::check_rows(rows, "matrix")?;
    let is_separated = Shape::of(rows).is_separated;
    let cols = fields(rows[0].text, is_separated).count();
    let named = names.text().map(|named| numbers(named, is_separated)).transpose()?;
    let format = match &named {
        None => "a matrix with 0 open and 1 a wall (--blocked 0 for the reverse)".into(),
        Some(named) => format!("a matrix with {} {named:?}", names.role()),
    };
    let is_named = |number| named.as_ref().is_some_and(|named| named.contains(&number));
    let is_wall = |number| names.is_wall(is_named(number), number == 1);
    let mut drawing = Drawing::new(format, rows, rows.len(), cols)?;
    for (row, line) in rows.iter().enumerate() {
        check_shape(line, is_separated, &rows[0], cols)?;
        for (col, field) in fields(line.text, is_separated).enumerate() {
            let letter = field.parse::<char>().ok().filter(|mark| mark.is_alphabetic());
            match number(field) {
                Some(number) if named.is_none() && number >> 1 != 0 => {
                    // It guesses at no cure, since a wrong one would give a wrong level.
                    return Err(line.error(format_args!(
                        "{number} is neither 0 nor 1. The matrix has {}; name all the walls with \
                         --blocked, or all the floor with --open{NO_BITS}",
                        listed(&all_numbers(rows, is_separated))
                    )));
                }
                Some(number)
                    if trust == Trust::Guessed
                        && !is_named(number)
                        && is_flipped(number)
                        && is_named(number & ID_MASK) =>
                {
                    return Err(line.error(format_args!(
                        "{number} looks like the id {} with Tiled's bits for a flipped tile; name it \
                         too, or read the .tmx file. If it is another tile, use --map-format",
                        number & ID_MASK
                    )));
                }
                Some(number) if is_wall(number) => {}
                Some(number) => drawing.open(row, col, digit(number)),
                // A letter marks a start or a goal, which is floor.
                None if named.is_some() && letter.is_some() => drawing.open(row, col, letter),
                None => {
                    return Err(line.error(format_args!(
                        "field {} is not a whole number; write only numbers and separators. A letter may \
                         mark floor if --blocked names the walls",
                        col + 1
                    )));
                }
            }
        }
    }
    if trust == Trust::Named {
        return Ok(drawing);
    }
    if may_count_columns(rows, is_wall) {
        return Err(rows[0].error(
            "this could count the columns or be a row. If it is a header, remove it. If it is a row, \
             remove any captions and name the format with --map-format",
        ));
    }
    if names.has_walls() && drawing.is_all_open() {
        check_has_no_usual_wall(rows, is_separated)?;
    }
    if names == WallNames::Usual && outside::has_walls_like_corridors(&drawing)? {
        drawing.doubt = Some(rows[0].error(
            "most of the rim is 0 and most 1s are one piece, so they could be the level's floor. If 0 \
             is the wall, use --blocked 0. If 1 is, use --blocked 1, or to play inside the 1s name a \
             cell there with --area",
        ));
    }
    Ok(drawing)
}

/// Names that were meant for another map would turn all of this one's walls into floor.
fn check_has_no_usual_wall(rows: &[Line<'_>], is_separated: bool) -> Result<(), MapError> {
    let has_one = |row: &&Line<'_>| fields(row.text, is_separated).any(|it| number(it) == Some(1));
    let Some(row) = rows.iter().find(has_one) else { return Ok(()) };
    Err(row.error(format_args!(
        "the matrix has {}, and none of the walls that --blocked names; correct --blocked. If it \
         has no walls, use --blocked ''",
        listed(&all_numbers(rows, is_separated))
    )))
}

fn all_numbers(rows: &[Line<'_>], is_separated: bool) -> Few<i64> {
    rows.iter().flat_map(|row| fields(row.text, is_separated)).filter_map(number).collect()
}

/// Whether the first row counts up, through a number that would be floor and occurs nowhere below.
fn may_count_columns(rows: &[Line<'_>], is_wall: impl Fn(i64) -> bool) -> bool {
    let numbers = |row| fields(row, true).map(number);
    rows.len() > 1 && is_count(numbers(rows[0].text)) && {
        let mut below = Few::default();
        for row in &rows[1..] {
            numbers(row.text).flatten().for_each(|number| below.insert(number));
        }
        numbers(rows[0].text).flatten().any(|number| !is_wall(number) && !below.has(number))
    }
}

/// Tiled exports such an id as 32 bits, with or without a sign.
fn is_flipped(number: i64) -> bool {
    (i64::from(i32::MIN)..-ID_MASK).contains(&number)
        || (ID_MASK + 1..=u32::MAX.into()).contains(&number)
}

/// The mark of an open cell that has this number.
pub fn digit(number: i64) -> Option<char> {
    char::from_digit(number.try_into().ok()?, 10)
}

/// The first few, for a message.
pub fn listed(numbers: &Few<i64>) -> String {
    let shown = Vec::from_iter(numbers.items().iter().take(SHOWN).map(ToString::to_string));
    shown.join(",") + if numbers.items().len() > SHOWN { " and more" } else { "" }
}

/// What the rows have in common.
struct Shape {
    is_separated: bool,
    /// Whether fields may have spaces in them.
    has_commas: bool,
    rows: usize,
    cols: usize,
}

impl Shape {
    fn of(rows: &[Line<'_>]) -> Self {
        let is_separated = rows.iter().any(|row| row.text.trim_start().contains(SEPARATORS));
        let cols = rows.get(rows.len() / 2).map_or(0, |row| fields(row.text, is_separated).count());
        let has_commas = rows.iter().all(|row| row.text.trim_start().contains(&SEPARATORS[1..]));
        Self { is_separated, has_commas, rows: rows.len(), cols }
    }

    fn judge(&self, line: &Line<'_>) -> Verdict {
        let text = line.text.trim_start();
        let parts = || {
            let separators = if self.has_commas { &SEPARATORS[1..] } else { &SEPARATORS };
            split(text, separators, self.is_separated)
        };
        let (count, numeric) = (parts().count(), parts().filter_map(number).count());
        let uncommented = Line { text: text.trim_start_matches(['#', '%']), ..*line };
        let is_size =
            uncommented.numbers().is_some_and(|size| lines::is_size(&size, self.rows, self.cols));
        let starts_as_row =
            fields(text, self.is_separated).take(3).filter_map(number).count() == self.cols.min(3);
        let has_width = count == self.cols;
        let is_prose = (captions::is_prose(text) && !(self.has_commas && numeric > 0))
            || (!self.is_separated && text.contains(' '));
        // An index column would pass for a column of the level.
        let heads_index = text.starts_with([',', '\t']) || text.starts_with("\"\",");
        let signs = Signs {
            is_label: line.is_marked()
                || is_size
                || count == 0
                || (numeric == 0 && !heads_index && is_header(parts())),
            holds_row: heads_index && !starts_as_row,
            is_plain: (starts_as_row && (self.is_separated || !captions::is_prose(text)))
                || (has_width && numeric > 0 && !is_prose),
            is_apart: has_width && is_prose,
            is_alike: has_width || 2 * numeric > count,
        };
        signs.verdict()
    }
}

/// Whether fields name columns: letters in order, or words that all differ.
fn is_header<'a>(fields: impl Iterator<Item = &'a str>) -> bool {
    let fields: Vec<&str> = fields.take(256).collect();
    if fields.iter().all(|field| field.chars().nth(1).is_none()) {
        fields[0].starts_with(['A', 'a', 'X', 'x']) && fields.is_sorted_by(|one, next| one < next)
    } else {
        (1..fields.len()).all(|at| !fields[..at].contains(&fields[at]))
    }
}

/// Whether the first row counts the columns, above nothing but 0 and 1.
fn is_numbered(rows: &[Line<'_>]) -> bool {
    let numbers = |row| fields(row, true).map(number);
    let mut below = rows[1..].iter().flat_map(|row| numbers(row.text));
    // An empty first field heads an index column.
    rows.len() > 1
        && !rows[0].text.starts_with(',')
        && is_count(numbers(rows[0].text))
        && below.all(|number| matches!(number, Some(0 | 1)))
}

fn has_index_column(rows: &[Line<'_>]) -> bool {
    is_count(rows.iter().map(|row| fields(row.text, true).next().and_then(number)))
}

/// Whether three numbers or more count up from 0 or 1.
fn is_count(mut numbers: impl Iterator<Item = Option<i64>>) -> bool {
    let Some(Some(first @ (0 | 1))) = numbers.next() else { return false };
    let last = numbers.try_fold(first, |last, next| next.filter(|&next| next == last + 1));
    last.is_some_and(|last| last - first >= 2)
}

/// Each format has captions that look like the other's rows, so the one with more rows has the level.
fn tiles_prevail(lines: &[Line<'_>], names: WallNames<'_>) -> bool {
    let is_tiles = |line: &&Line<'_>| {
        !is_numeric(line) && tile_shape::likeness(line, names) >= Likeness::Marked
    };
    let weight = |rows: &mut dyn Iterator<Item = &Line<'_>>| {
        rows.fold((0, 0), |(rows, len), row| {
            (rows + 1, len + row.text.split(SEPARATORS).map(str::len).sum::<usize>())
        })
    };
    let has_floor = |line: &&Line<'_>| {
        line.text.trim_start().contains(|mark: char| {
            !tile_shape::is_wall(names, mark) && !mark.is_numeric() && mark != ' '
        })
    };
    lines.iter().filter(is_tiles).filter(has_floor).nth(1).is_some()
        || weight(&mut lines.iter().filter(is_tiles))
            > weight(&mut lines.iter().filter(|line| is_numeric(line)))
}

/// Also takes fractions, to refuse them by line rather than read them as tiles.
pub fn is_numeric(line: &Line<'_>) -> bool {
    let text = line.text.trim_start();
    let is_number = |field: &str| {
        field.ends_with(|mark: char| mark.is_ascii_hexdigit() || mark == '.')
            && (number(field).is_some() || field.parse::<f64>().is_ok_and(f64::is_finite))
    };
    let mut fields = fields(text, true).peekable();
    !line.is_marked()
        && fields.peek().is_some()
        && (text.bytes().all(|mark| mark.is_ascii_digit())
            || text.contains(SEPARATORS) && fields.all(is_number))
}

/// A whole number, which may be written as `1.0`, `1e+00`, `0x1f` or `0b1`.
pub fn number(field: &str) -> Option<i64> {
    if let Some(digits) = field.strip_prefix("0x").or(field.strip_prefix("0X")) {
        i64::from_str_radix(digits, 16).ok()
    } else if let Some(digits) = field.strip_prefix("0b") {
        i64::from_str_radix(digits, 2).ok()
    } else {
        let real = || field.parse::<f64>().ok().filter(|&real| real == f64::from(real as i32));
        field.parse().ok().or_else(|| real().map(|real| real as i64))
    }
}

/// Those that a flag names. Where each digit is a cell, each is a number, unless it is as in `0x07`.
pub fn numbers(text: &str, is_separated: bool) -> Result<Vec<i64>, MapError> {
    fields(text, is_separated || text.contains(['x', 'X', 'b']))
        .map(|field| number(field).ok_or(MapError::BlockedIsNotNumbers))
        .collect()
}

/// What stands between separators, or each character.
fn fields(text: &str, is_separated: bool) -> impl Iterator<Item = &str> {
    split(text, &SEPARATORS, is_separated)
}

fn split<'a>(
    text: &'a str,
    separators: &'a [char],
    is_separated: bool,
) -> impl Iterator<Item = &'a str> {
    let fields = text.split(separators).map(field_text).filter(|field| !field.is_empty());
    fields.flat_map(move |field| field.split_inclusive(move |_| !is_separated))
}

fn is_size_of(line: &Line<'_>, rows: &[Line<'_>]) -> bool {
    let (Some(size), shape) = (line.numbers(), Shape::of(rows)) else { return false };
    let could_be_row =
        size.len() == 1 && fields(line.text, shape.is_separated).count() == shape.cols;
    lines::is_size(&size, shape.rows, shape.cols) && !could_be_row
}

fn check_shape(
    line: &Line<'_>,
    is_separated: bool,
    first: &Line<'_>,
    cols: usize,
) -> Result<(), MapError> {
    if has_decimal_commas(line.text) {
        return Err(line.error(
            "the commas could be decimal points or separators; write whole numbers, with one kind of separator",
        ));
    }
    if let Some(index) = first_empty_field(line, first) {
        return Err(line.error(format_args!(
            "field {} is empty; give every cell a number, and export no index column",
            index + 1
        )));
    }
    match fields(line.text, is_separated).count() {
        found if found == cols => Ok(()),
        found => Err(line.error(format_args!(
            "the row has {found} cells, but the first has {cols}; give every row as many, and \
             correct or remove any size line"
        ))),
    }
}

/// Whether commas stand within fields that something else parts, as in `0,0;1,0`.
fn has_decimal_commas(row: &str) -> bool {
    let mut fields = row.split([' ', '\t', ';']).filter(|field| !field.is_empty());
    row.contains(',')
        && fields.clone().nth(1).is_some()
        && fields.all(|field| {
            field.split(',').count() <= 2 && field.split(',').all(|part| number(part).is_some())
        })
}

fn first_empty_field(row: &Line<'_>, first: &Line<'_>) -> Option<usize> {
    let text = row.text.trim_start().trim_end_matches(SEPARATORS);
    let has_only_tabs = text.contains('\t') && !text.contains([',', ';']);
    let indent = |line: &Line<'_>| line.text.bytes().take_while(|&mark| mark == b'\t').count();
    if has_only_tabs && indent(row) != indent(first) {
        return Some(0);
    }
    let separators: &[char] = if has_only_tabs { &['\t'] } else { &[',', ';'] };
    let mut fields = text.split(separators).map(field_text);
    // Exporters often end each row with empty fields.
    fields.position(str::is_empty).filter(|_| fields.any(|field| !field.is_empty()))
}
