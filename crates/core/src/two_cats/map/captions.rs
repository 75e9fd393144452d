//! Finds where a level's rows end and its captions begin.
//!
//! A format starts from the lines that are surely rows, and judges the others by their shape, from
//! the inside out. So a caption never has a say in what the rows are like.

use alloc::vec::Vec;
use core::ops::{Range, RangeInclusive};

use super::error::MapError;
use super::lines::{self, Line};
use super::wall_names::WallNames;
use crate::memory;

#[derive(Clone, Debug)]
pub struct Caption {
    pub line: usize,
    /// Whether it starts with `;`.
    pub is_marked: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Verdict {
    Row,
    Caption,
    /// It could be either. That is refused next to the rows, and a caption apart from them.
    Doubt,
}

/// How a line compares with the rows. Tiles and matrices each say what these mean for them.
pub struct Signs {
    /// It is marked as a caption, or is the level's size or the names of its columns.
    pub is_label: bool,
    /// It is a row with something beside it.
    pub holds_row: bool,
    /// It is written in the rows' own marks.
    pub is_plain: bool,
    /// It is prose, or stands outside the level's closed outer wall.
    pub is_apart: bool,
    /// It has the rows' width, or some of their marks.
    pub is_alike: bool,
}

impl Signs {
    /// The first rule that applies. docs/maps.md has the same list.
    pub fn verdict(&self) -> Verdict {
        match self {
            Self { is_label: true, .. } => Verdict::Caption,
            Self { holds_row: true, .. } => Verdict::Doubt,
            Self { is_plain: true, .. } => Verdict::Row,
            Self { is_apart: true, .. } => Verdict::Caption,
            Self { is_alike: true, .. } => Verdict::Doubt,
            _ => Verdict::Caption,
        }
    }
}

/// From the first line that is surely a row to the last.
pub fn span(lines: &[Line<'_>], is_sure: impl Fn(&Line<'_>) -> bool) -> Option<Range<usize>> {
    Some(lines.iter().position(&is_sure)?..lines.iter().rposition(&is_sure)? + 1)
}

/// Widens `rows` both ways. `judge` gets each line, and the outermost row on its side.
pub fn all_rows<'a, 'b>(
    lines: &'a [Line<'b>],
    mut rows: Range<usize>,
    format: &str,
    names: WallNames<'_>,
    mut judge: impl FnMut(&Line<'b>, &Line<'b>) -> Verdict,
) -> Result<&'a [Line<'b>], MapError> {
    let mut rows_past = |mut edge: &'a Line<'b>,
                         outward: &mut dyn Iterator<Item = &'a Line<'b>>| {
        let (mut count, mut caption) = (0, None);
        for line in outward {
            let is_next = line.number.abs_diff(edge.number) == 1;
            match (if line.is_fence(names) { Verdict::Caption } else { judge(line, edge) }, caption)
            {
                (Verdict::Row, _) if is_next => (edge, count) = (line, count + 1),
                (Verdict::Row, Some(caption)) => return Err(between_rows(caption, format)),
                (Verdict::Row, None) => {
                    return Err(lines::empty_line_at(line.number.min(edge.number) + 1, format));
                }
                (Verdict::Doubt, _) if is_next => return Err(doubt(line, format)),
                _ => caption = caption.or(Some(line)),
            }
        }
        Ok(count)
    };
    rows.start -= rows_past(&lines[rows.start], &mut lines[..rows.start].iter().rev())?;
    rows.end += rows_past(&lines[rows.end - 1], &mut lines[rows.end..].iter())?;
    Ok(&lines[rows])
}

/// The lines that are not among the `rows`.
pub fn around(lines: &[Line<'_>], rows: &RangeInclusive<usize>) -> Result<Vec<Caption>, MapError> {
    check_brackets(lines, rows)?;
    let skipped = lines.iter().filter(|line| !rows.contains(&line.number));
    let caption = |line: &Line<'_>| Caption { line: line.number, is_marked: line.is_marked() };
    Ok(memory::collected(skipped.map(caption))?)
}

/// Refuses a caption within the brackets that hold the `rows`, and a row that closes those. Either
/// shows that the rows are part of some code.
fn check_brackets(lines: &[Line<'_>], rows: &RangeInclusive<usize>) -> Result<(), MapError> {
    let (above, rest) = lines.split_at(lines.partition_point(|line| line.number < *rows.start()));
    let mut brackets = Brackets::default();
    for line in above.iter().filter(|line| !line.is_marked()) {
        for mark in line.text.chars() {
            brackets.pass(mark, Some(line));
            brackets.enclosed = brackets.enclosed.filter(|_| brackets.depth > 0);
        }
    }
    let mut culprit = brackets.enclosed;
    for line in rest.iter().filter(|line| !line.is_marked()) {
        if culprit.is_some() || brackets.depth == 0 {
            break;
        }
        let is_row = rows.contains(&line.number);
        let closes = |mark| {
            brackets.pass(mark, Some(line).filter(|_| !is_row));
            brackets.depth == 0
        };
        if line.text.chars().any(closes) {
            culprit = brackets.enclosed.or(is_row.then_some(line));
        }
    }
    culprit.map_or(Ok(()), |line| {
        Err(line.error(
            "the rows stand in brackets, and this line has more inside them; remove the brackets \
             and all else but the rows. If it is a caption, start it with ;",
        ))
    })
}

#[derive(Default)]
struct Brackets<'a, 'b> {
    depth: usize,
    /// The first caption that has text within them.
    enclosed: Option<&'a Line<'b>>,
}

impl<'a, 'b> Brackets<'a, 'b> {
    fn pass(&mut self, mark: char, caption: Option<&'a Line<'b>>) {
        match mark {
            '(' | '[' | '{' => self.depth += 1,
            ')' | ']' | '}' => self.depth = self.depth.saturating_sub(1),
            _ if self.depth == 0 || mark.is_whitespace() || "=,;".contains(mark) => {}
            _ => self.enclosed = self.enclosed.or(caption),
        }
    }
}

fn doubt(line: &Line<'_>, format: &str) -> MapError {
    line.check_is_text().err().unwrap_or_else(|| {
        line.error(format_args!(
            "this could be a row of the map or a caption. If it is a caption, start it with ;. If \
             it is a row, remove any captions and use --map-format {format}"
        ))
    })
}

pub fn between_rows(line: &Line<'_>, format: &str) -> MapError {
    line.check_is_text().err().unwrap_or_else(|| {
        line.error(format_args!(
            "a caption stands between rows; remove it, and keep one map in a file. If it is a row, \
             remove any captions and use --map-format {format}"
        ))
    })
}

/// Whether three different letters or digits stand together, and are not tiles.
pub fn has_word(text: &str, is_tile: &dyn Fn(char) -> bool) -> bool {
    text.split(|mark: char| !mark.is_alphanumeric() || is_tile(mark)).any(|run| {
        let mut others = run.chars().filter(|&mark| !run.starts_with(mark));
        others.next().is_some_and(|second| others.any(|third| third != second))
    })
}

/// Whether the text is written as people write: a word with a capital, or small letters in a phrase.
pub fn is_prose(text: &str) -> bool {
    let has_capitalised_word = text
        .split(char::is_uppercase)
        .skip(1)
        .any(|after| after.chars().take(2).filter(|mark| mark.is_lowercase()).count() == 2);
    let is_phrase =
        text.trim().contains([' ', ':']) && has_word(text, &|mark| !mark.is_lowercase());
    (has_capitalised_word && has_word(text, &|_| false)) || is_phrase
}
