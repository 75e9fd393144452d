//! A map's lines.

use alloc::borrow::Cow;
use alloc::vec::Vec;
use core::fmt::Display;

use super::error::MapError;
use super::wall_names::WallNames;
use crate::limits::saturated;
use crate::two_cats::BoardError;
use crate::{NO_BREAK_SPACES, memory};

/// Twice what the tallest wall drawing needs.
const MAX_LINES: usize = saturated(1 << 18);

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
        // Python's csv module doubles the carriage return on Windows.
        '\r' if text[at..].starts_with("\r\n") || text[at..].starts_with("\r\r\n") => None,
        '\r' => Some('\n'),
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
    check_count(lines.len())?;
    Ok(lines)
}

/// Refuses more rows than any map has.
pub fn check_count(rows: usize) -> Result<(), MapError> {
    if rows < MAX_LINES { Ok(()) } else { Err(MapError::Board(BoardError::TooLarge)) }
}

/// The lines with the empty ones between them put back.
pub fn with_gaps<'a>(lines: &[Line<'a>]) -> Result<Vec<Line<'a>>, MapError> {
    let mut all: Vec<Line<'a>> = Vec::new();
    for &line in lines {
        let gap = all.last().map_or(line.number, |last| last.number + 1)..line.number;
        check_count(all.len() + gap.len())?;
        for line in gap.map(|number| Line { number, text: "", trimmed: 0 }).chain([line]) {
            memory::push(&mut all, line)?;
        }
    }
    Ok(all)
}

impl Line<'_> {
    pub fn width(&self) -> usize {
        self.text.chars().count()
    }

    pub fn error(&self, message: impl Display) -> MapError {
        MapError::at(self.number, message)
    }

    /// Whether its author has marked it as a caption.
    pub fn is_marked(&self) -> bool {
        self.text.trim_start().starts_with(';')
    }

    /// Whether it opens or closes a block of code in Markdown. A named tile does neither.
    pub fn is_fence(&self, names: WallNames<'_>) -> bool {
        let text = self.text.trim_start();
        let rest = text.strip_prefix("```").or(text.strip_prefix("~~~"));
        !text.starts_with(|mark| names.has(mark))
            && rest.is_some_and(|rest| {
                rest.chars().all(|mark| mark.is_alphabetic() || "`~ ".contains(mark))
            })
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
    pub fn check_is_text(&self) -> Result<(), MapError> {
        let is_unreadable = |mark: char| {
            (mark.is_control() && mark != '\t')
                || matches!(mark, '\u{feff}' | '\u{200b}'..='\u{200f}')
        };
        if self.text.contains('\u{fffd}') {
            Err(self.error(
                "the file is not UTF-8, so this line is not text; save the map as plain UTF-8",
            ))
        } else if let Some(mark) = self.text.chars().find(|&mark| is_unreadable(mark)) {
            let code = u32::from(mark);
            Err(self.error(format_args!("U+{code:04X} is not text; save the map as plain UTF-8")))
        } else if let Some(damage) =
            ["```", "…", "“", "&nbsp;", "<br"].iter().find(|&damage| self.text.contains(damage))
        {
            Err(self.error(format_args!(
                "{damage} comes from a web page or a chat; copy the map from its file"
            )))
        } else {
            Ok(())
        }
    }
}

/// Refuses an empty line between rows, and a row that is not text.
pub fn check_rows(rows: &[Line<'_>], format: &str) -> Result<(), MapError> {
    if let Some(pair) = rows.windows(2).find(|pair| pair[1].number != pair[0].number + 1) {
        return Err(empty_line_at(pair[0].number + 1, format));
    }
    rows.iter().try_for_each(Line::check_is_text)
}

/// Only tiles can be blank. Any other format that is read as tiles would lose its walls.
pub fn empty_line_at(number: usize, format: &str) -> MapError {
    let if_blank = match format {
        "tiles" => ". If it is a row of blank tiles, use --map-format tiles",
        _ => "",
    };
    MapError::at(
        number,
        format_args!(
            "an empty line stands between rows; remove it, and keep one map in a file{if_blank}"
        ),
    )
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
        .filter(|row| !row.text.is_empty())
        .map(|row| &row.text[..row.text.len() - row.text.trim_start_matches([' ', '\t']).len()]);
    let shared = |one: &'a str, other: &'a str| {
        &one[..one.bytes().zip(other.bytes()).take_while(|(a, b)| a == b).count()]
    };
    indents.reduce(shared).unwrap_or_default()
}
