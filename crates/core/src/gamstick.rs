//! Gamstick: two players race to visit more than half of a board with two rows.

use core::fmt;

/// One of the board's two rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Row {
    /// The contest's row 1.
    Top,
    /// The contest's row 2.
    Bottom,
}

/// Where a player starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square {
    /// The row.
    pub row: Row,
    /// The column, counted from 1 as in the contest.
    pub col: u64,
}

impl Square {
    /// The square in `row` and column `col`, counted from 1.
    #[must_use]
    pub const fn new(row: Row, col: u64) -> Self {
        Self { row, col }
    }
}

/// How a game ends when both players are perfect. It displays as the contest's word.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Outcome {
    /// Miron, who moves first, wins.
    Miron,
    /// Slava wins.
    Slava,
    /// Nobody ever visits more than half of the cells.
    Draw,
}

impl Outcome {
    /// The contest's word: `Miron`, `Slava` or `Draw`.
    #[must_use]
    pub const fn as_str(self) -> &'static str {
        match self {
            Self::Miron => "Miron",
            Self::Slava => "Slava",
            Self::Draw => "Draw",
        }
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}

/// Who wins on a board of two rows and `cols` columns.
///
/// ```
/// use gridbake::gamstick::{self, Outcome, Row, Square};
///
/// // . M . S .
/// // . . . . .
/// let outcome = gamstick::outcome(5, Square::new(Row::Top, 2), Square::new(Row::Top, 4));
/// assert_eq!(outcome, Ok(Outcome::Miron));
/// ```
///
/// # Errors
/// If a player is off the board, or both are on one square.
#[inline]
pub const fn outcome(cols: u64, miron: Square, slava: Square) -> Result<Outcome, StartError> {
    Ok(ok!(reasoning(cols, miron, slava)).outcome)
}

/// The line of the formula that decides a start.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Case {
    /// The players share a row, and split the board where they meet.
    SameRow,
    /// The players share a column.
    SameColumn,
    /// Different rows, and the columns that Miron can fence off are more than half.
    MironFences,
    /// Different rows, and the columns that Slava can fence off are more than half.
    SlavaFences,
    /// Different rows, and neither can fence off more than half.
    NobodyFences,
}

/// The formula's working, on the board mirrored so that Miron is not to the right of Slava.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reasoning {
    /// Whether the board had to be mirrored.
    pub mirrored: bool,
    /// Miron's column, `y1`.
    pub miron: u64,
    /// Slava's column, `y2`.
    pub slava: u64,
    /// Miron's last column: `(y1 + y2) / 2` in one row, `k = (y1 + y2 - 1) / 2` in two.
    pub fence: u64,
    /// The line that applies.
    pub case: Case,
    /// Its result.
    pub outcome: Outcome,
}

/// [`outcome`] with its working.
#[inline]
pub const fn reasoning(cols: u64, miron: Square, slava: Square) -> Result<Reasoning, StartError> {
    let same_row = miron.row as u8 == slava.row as u8;
    if cols == 0 {
        return Err(StartError::NoColumns);
    } else if miron.col == 0 || miron.col > cols {
        return Err(StartError::MironOffBoard);
    } else if slava.col == 0 || slava.col > cols {
        return Err(StartError::SlavaOffBoard);
    } else if same_row && miron.col == slava.col {
        return Err(StartError::SameSquare);
    }
    let mirrored = miron.col > slava.col;
    let (miron, slava) = if mirrored {
        (cols - miron.col + 1, cols - slava.col + 1)
    } else {
        (miron.col, slava.col)
    };

    // Nothing is doubled or summed, so nothing overflows: `2x > N` is `x > N - x`.
    let gap = slava - miron;
    let fence = if same_row { miron + gap / 2 } else { slava - gap / 2 - 1 };
    let beyond = cols - fence;
    let (case, outcome) = if same_row && fence == beyond {
        (Case::SameRow, Outcome::Draw)
    } else if same_row {
        (Case::SameRow, if fence > beyond { Outcome::Miron } else { Outcome::Slava })
    } else if gap == 0 {
        (Case::SameColumn, Outcome::Draw)
    } else if fence > beyond {
        (Case::MironFences, Outcome::Miron)
    } else if gap >= 2 && fence + 1 < beyond - 1 {
        (Case::SlavaFences, Outcome::Slava)
    } else {
        (Case::NobodyFences, Outcome::Draw)
    };
    Ok(Reasoning { mirrored, miron, slava, fence, case, outcome })
}

/// Accepts `answer` if it is exactly the right word.
///
/// # Errors
/// If it is not, or if the start is not valid.
pub fn check(cols: u64, miron: Square, slava: Square, answer: &str) -> Result<(), CheckError> {
    let expected = outcome(cols, miron, slava).map_err(CheckError::Start)?;
    if answer == expected.as_str() { Ok(()) } else { Err(CheckError::Rejected { expected }) }
}

/// Why two squares are not the start of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum StartError {
    /// The board has no columns.
    NoColumns,
    /// Miron's column is 0 or past the last.
    MironOffBoard,
    /// Slava's column is 0 or past the last.
    SlavaOffBoard,
    /// Both players are on one square.
    SameSquare,
}

impl fmt::Display for StartError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::NoColumns => "the board needs at least one column",
            Self::MironOffBoard => "Miron is off the board: columns run from 1 to N",
            Self::SlavaOffBoard => "Slava is off the board: columns run from 1 to N",
            Self::SameSquare => "Miron and Slava must start on different squares",
        })
    }
}

impl core::error::Error for StartError {}

/// Why [`check`] did not accept an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum CheckError {
    /// The start is not valid, whatever the answer.
    Start(StartError),
    /// The answer is not the right word.
    Rejected {
        /// The right one.
        expected: Outcome,
    },
}

impl fmt::Display for CheckError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Start(error) => error.fmt(f),
            Self::Rejected { expected } => write!(f, "the right word is {expected}"),
        }
    }
}

impl core::error::Error for CheckError {}
