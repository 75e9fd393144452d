//! The checker: reads any drawing and counts its adjacent rooms.

use core::fmt;

use super::input::{InputError, validate};
use super::rooms::Rooms;
use crate::memory::{self, OutOfMemory};

/// The longest side that the checker takes.
pub const MAX_CHECKED_SIDE: u16 = 10_000;

/// Accepts any valid drawing with exactly `pairs` adjacent pairs, and the empty text for 2 2 2.
///
/// ```
/// use gridbake::room_pairs;
///
/// let plan = "+-+-+-+\n\
///             | | | |\n\
///             +-+-+-+";
/// assert!(room_pairs::check(1, 3, 2, plan).is_ok());
/// let error = room_pairs::check(1, 3, 1, plan).unwrap_err();
/// assert_eq!(error.to_string(), "the plan has 2 pairs of adjacent rooms, not 1");
/// ```
///
/// # Errors
/// [`CheckError::Rejected`] says what is wrong with the drawing. The other errors are no verdict.
pub fn check(rows: u16, cols: u16, pairs: u64, plan: &str) -> Result<(), CheckError> {
    check_input(rows, cols, pairs)?;
    // Counted first, so that a flood of newlines is never collected.
    check_row_count(rows, cols, pairs, plan.lines().count())?;
    let drawing = memory::collected(plan.lines()).map_err(|OutOfMemory| CheckError::OutOfMemory)?;
    check_rows(rows, cols, pairs, &drawing)
}

/// [`check`] for an answer that is already split into rows.
pub fn check_rows(rows: u16, cols: u16, pairs: u64, drawing: &[&str]) -> Result<(), CheckError> {
    check_input(rows, cols, pairs)?;
    check_row_count(rows, cols, pairs, drawing.len())?;
    if drawing.is_empty() {
        return Ok(());
    }
    match rooms_of(rows, cols, drawing, |_, _| ())?.pairs {
        found if found == pairs => Ok(()),
        found => Err(Rejection::Pairs { expected: pairs, found }.into()),
    }
}

/// The rooms of a drawing, if it is well formed. `on_pair` sees each adjacent pair once.
pub fn rooms_of(
    rows: u16,
    cols: u16,
    drawing: &[&str],
    on_pair: impl FnMut(u32, u32),
) -> Result<Rooms, CheckError> {
    check_input(rows, cols, 0)?;
    check_row_count(rows, cols, 0, drawing.len())?;
    check_characters(drawing, 2 * usize::from(cols) + 1)?;
    Rooms::flood(drawing, cols.into(), on_pair).map_err(|OutOfMemory| CheckError::OutOfMemory)
}

fn check_input(rows: u16, cols: u16, pairs: u64) -> Result<(), CheckError> {
    validate(rows, cols, pairs).map_err(CheckError::Input)?;
    if rows.max(cols) > MAX_CHECKED_SIDE { Err(CheckError::TooLarge) } else { Ok(()) }
}

fn check_row_count(rows: u16, cols: u16, pairs: u64, found: usize) -> Result<(), Rejection> {
    let expected = 2 * usize::from(rows) + 1;
    match found {
        0 if (rows, cols, pairs) == (2, 2, 2) => Ok(()),
        0 => Err(Rejection::NotImpossible),
        _ if found == expected => Ok(()),
        _ => Err(Rejection::RowCount { expected, found }),
    }
}

fn check_characters(drawing: &[&str], width: usize) -> Result<(), Rejection> {
    for (row, text) in drawing.iter().enumerate() {
        let found = text.chars().count();
        if found < width && was_collapsed(drawing, text) {
            return Err(Rejection::CollapsedSpaces { row });
        } else if found != width {
            return Err(Rejection::RowLength { row, expected: width, found });
        }
        for (col, found) in text.chars().enumerate() {
            let (wall, outer) = match (row % 2, col % 2) {
                (0, 0) => ('+', true),
                (0, _) => ('-', row == 0 || row == drawing.len() - 1),
                (_, 0) => ('|', col == 0 || col == width - 1),
                _ => (' ', true),
            };
            if found == ' ' && outer && matches!(wall, '-' | '|') {
                return Err(Rejection::Hole { row, col });
            } else if found != wall && (outer || found != ' ') {
                return Err(Rejection::Character { row, col, found });
            }
        }
    }
    Ok(())
}

/// A short row of cells, in a drawing that has the right width but no two spaces together.
fn was_collapsed(drawing: &[&str], row: &str) -> bool {
    row.starts_with("| ")
        && row.ends_with(" |")
        && !drawing.iter().any(|line| line.trim_end().contains("  "))
}

/// What is wrong with a drawing. Rows and columns are those of its text, counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Rejection {
    /// The answer is empty, but a plan exists.
    NotImpossible,
    /// The drawing does not have `2R + 1` rows.
    RowCount {
        /// How many it needs.
        expected: usize,
        /// How many it has.
        found: usize,
    },
    /// A row does not have `2C + 1` characters.
    RowLength {
        /// The row.
        row: usize,
        /// How many it needs.
        expected: usize,
        /// How many it has.
        found: usize,
    },
    /// A row is short, and looks as if a web page had collapsed its runs of spaces.
    CollapsedSpaces {
        /// The row.
        row: usize,
    },
    /// A character cannot stand where it does.
    Character {
        /// Its row.
        row: usize,
        /// Its column.
        col: usize,
        /// The character.
        found: char,
    },
    /// The outer wall has a gap.
    Hole {
        /// Its row.
        row: usize,
        /// Its column.
        col: usize,
    },
    /// The drawing is well formed, with another number of adjacent pairs.
    Pairs {
        /// How many were asked for.
        expected: u64,
        /// How many it has.
        found: u64,
    },
}

impl fmt::Display for Rejection {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::NotImpossible => f.write_str("the answer says impossible, but a plan exists"),
            Self::RowCount { expected, found } => {
                write!(f, "the plan needs {expected} rows, and has {found}")
            }
            Self::RowLength { row, expected, found } => {
                write!(f, "row {row} (from 0) needs {expected} characters, and has {found}")
            }
            Self::CollapsedSpaces { row } => write!(
                f,
                "row {row} (from 0) is short: its runs of spaces look collapsed, as in a copy \
                 from a web page. That cannot be undone; copy the plan from the program's output"
            ),
            Self::Character { row, col, found } => {
                let expected = [["'+'", "'-'"], ["'|'", "a space"]][row % 2][col % 2];
                write!(
                    f,
                    "row {row}, column {col} (from 0) has {found:?}, in the place of {expected}"
                )
            }
            Self::Hole { row, col } => {
                write!(f, "row {row}, column {col} (from 0) is a hole in the outer wall")
            }
            Self::Pairs { expected, found } => {
                let pairs = if found == 1 { "pair" } else { "pairs" };
                write!(f, "the plan has {found} {pairs} of adjacent rooms, not {expected}")
            }
        }
    }
}

impl core::error::Error for Rejection {}

/// Why [`check`] did not accept an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum CheckError {
    /// The answer is wrong.
    Rejected(Rejection),
    /// The numbers are not a question, whatever the answer.
    Input(InputError),
    /// A side is over 10,000.
    TooLarge,
    /// Counting the rooms needs more memory than there is: up to 8 bytes a cell.
    OutOfMemory,
}

impl From<Rejection> for CheckError {
    fn from(rejection: Rejection) -> Self {
        Self::Rejected(rejection)
    }
}

impl fmt::Display for CheckError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Rejected(rejection) => rejection.fmt(f),
            Self::Input(error) => error.fmt(f),
            Self::TooLarge => f.write_str("the limit for a checked plan is 10,000 cells a side"),
            Self::OutOfMemory => f.write_str("not enough memory to count this plan's rooms"),
        }
    }
}

impl core::error::Error for CheckError {}
