//! A map's lines, and which of them are captions.

use alloc::borrow::Cow;
use alloc::vec::Vec;
use core::fmt::Display;

use super::error::MapError;
use crate::limits::saturated;
use crate::two_cats::BoardError;
use crate::{NO_BREAK_SPACES, memory};

/// Twice what the tallest wall drawing needs.
const MAX_LINES: usize = saturated(1 << 18);

/// A line that is not empty.
#[derive(Clone, Copy)]
pub struct Line<'a> {
    /// Counted from 1.
    pub number: usize,
    /// Without trailing white space.
    pub text: &'a str,
    /// How many bytes of that there were.
    pub trimmed: usize,
}

/// Drops a byte-order mark and emoji selectors, and makes every line end and no-break space the plain one.
pub fn normalize(text: &str) -> Result<Cow<'_, str>, MapError> {
    let text = text.trim_start_matches('\u{feff}');
    if !text.contains(['\r', '\u{fe0f}']) && !text.contains(NO_BREAK_SPACES) {
        return Ok(text.into());
    }
    let plain = text.char_indices().filter_map(|(at, mark)| match mark {
        '\r' => (!text[at..].starts_with("\r\n")).then_some('\n'),
        '\u{fe0f}' => None,
        _ => Some(if NO_BREAK_SPACES.contains(&mark) { ' ' } else { mark }),
    });
    Ok(memory::text(plain, text.len())?.into())
}

pub fn split(text: &str) -> Result<Vec<Line<'_>>, MapError> {
    let lines = text.lines().zip(1..).map(|(whole, number)| {
        let text = whole.trim_end();
        Line { number, text, trimmed: whole.len() - text.len() }
    });
    let lines = memory::collected(lines.filter(|line| !line.text.is_empty()).take(MAX_LINES))?;
    if lines.len() == MAX_LINES { Err(MapError::Board(BoardError::TooLarge)) } else { Ok(lines) }
}

impl Line<'_> {
    pub fn error(&self, message: impl Display) -> MapError {
        MapError::Line { line: self.number, message: alloc::format!("{message}") }
    }

    pub fn stray(&self) -> MapError {
        self.error("this is neither a row of the map nor a caption; remove it or start it with ;")
    }

    /// Whether this is a caption in any format. `is_tile` knows the characters that the format
    /// draws with: no caption starts with one, and they do not count as letters.
    pub fn is_caption(&self, is_tile: impl Fn(char) -> bool) -> bool {
        let text = self.text.trim_start();
        let is_empty_spreadsheet_row = text.chars().all(|mark| mark == ',');
        let fence = text.strip_prefix("```").or(text.strip_prefix("~~~"));
        fence.is_some_and(|rest| {
            rest.chars().all(|mark| mark.is_alphabetic() || "`~ ".contains(mark))
        }) || !text.starts_with(&is_tile)
            && (text.starts_with(';') || is_empty_spreadsheet_row || has_word(text, 3, is_tile))
    }

    /// The first three of the line's whole numbers, if it has nothing else. `5x4` is two.
    pub fn numbers(&self) -> Option<Vec<usize>> {
        let fields =
            self.text.split([' ', '\t', ',', ';', 'x', 'X', '×']).filter(|field| !field.is_empty());
        let whole = |field: &str| field.parse().ok().filter(|_| !field.starts_with('+'));
        let starts_with_digit =
            self.text.trim_start().starts_with(|mark: char| mark.is_ascii_digit());
        (starts_with_digit && fields.clone().all(|field| whole(field).is_some()))
            .then(|| fields.filter_map(whole).take(3).collect())
    }

    /// Refuses what no format has in a row.
    pub fn check_row(&self) -> Result<(), MapError> {
        let text = self.text.trim_start().trim_end_matches(',');
        let is_quote = |mark| matches!(mark, '"' | '\'' | '“' | '”');
        let is_unreadable = |mark: char| {
            (mark.is_control() && mark != '\t')
                || matches!(mark, '\u{fffd}' | '\u{feff}' | '\u{200b}'..='\u{200f}')
        };
        if let Some(mark) = text.chars().find(|&mark| is_unreadable(mark)) {
            let code = u32::from(mark);
            Err(self.error(format_args!("U+{code:04X} is not text; save the map as plain UTF-8")))
        } else if text.strip_prefix(is_quote).is_some_and(|rest| rest.ends_with(is_quote)) {
            Err(self.error("the row is in quotes; remove them"))
        } else if let Some(damage) =
            ["```", "…", "&nbsp;", "<br"].iter().find(|&damage| text.contains(damage))
        {
            Err(self.error(format_args!(
                "{damage} comes from a web page or a chat; copy the map from its file"
            )))
        } else {
            Ok(())
        }
    }
}

/// Whether the text has `len` letters in a row that are not tiles.
pub fn has_word(text: &str, len: usize, is_tile: impl Fn(char) -> bool) -> bool {
    let mut words = text.split(|mark: char| !mark.is_alphabetic() || is_tile(mark));
    words.any(|word| word.chars().nth(len - 1).is_some())
}

/// The lines that are left when the captions above and below are set aside.
pub fn between_captions<'a, 'b>(
    lines: &'a [Line<'b>],
    is_caption: impl Fn(&Line<'b>) -> bool,
) -> &'a [Line<'b>] {
    let start = lines.iter().position(|line| !is_caption(line)).unwrap_or(lines.len());
    let end = lines.iter().rposition(|line| !is_caption(line)).map_or(start, |last| last + 1);
    &lines[start..end]
}

/// Refuses a caption or an empty line between rows, and a row that is not one in any format.
pub fn check_rows(
    rows: &[Line<'_>],
    is_caption: impl Fn(&Line<'_>) -> bool,
) -> Result<(), MapError> {
    for (index, row) in rows.iter().enumerate() {
        if index > 0 && row.number != rows[index - 1].number + 1 {
            return Err(empty_line_after(&rows[index - 1]));
        }
        row.check_row()?;
        if is_caption(row) {
            return Err(row.error(
                "a caption stands between rows; remove it, and keep one map in a file. If it is \
                 a row, use other marks than letters or start it with a wall",
            ));
        }
    }
    Ok(())
}

pub fn empty_line_after(row: &Line<'_>) -> MapError {
    let message = "an empty line stands between rows; remove it, and keep one map in a file";
    MapError::Line { line: row.number + 1, message: message.into() }
}

/// Whether the numbers of a size line describe a map: its rows alone, or both sides in any order.
pub fn is_size(numbers: &[usize], rows: usize, cols: usize) -> bool {
    matches!(*numbers, [count] if count == rows)
        || *numbers == [rows, cols]
        || *numbers == [cols, rows]
}

/// The white space that every row starts with.
pub fn common_indent<'a>(rows: &[Line<'a>]) -> &'a str {
    let indents = rows
        .iter()
        .map(|row| &row.text[..row.text.len() - row.text.trim_start_matches([' ', '\t']).len()]);
    let shared = |one: &'a str, other: &'a str| {
        &one[..one.bytes().zip(other.bytes()).take_while(|(a, b)| a == b).count()]
    };
    indents.reduce(shared).unwrap_or_default()
}
