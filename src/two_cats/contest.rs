//! The contest's call: table first, solver second.

use alloc::borrow::Cow;
use alloc::string::String;
use core::fmt::{self, Write};

use gridbake_core::limits::{IS_16_BIT, MAX_BOARD_CELLS};
use gridbake_core::two_cats::{MAX_PLAIN_CELLS, position_count};

use super::{Board, lookup, solve};

/// The optimal strategy string of a grid: borrowed from a table if it is baked, or else solved.
///
/// ```
/// use std::borrow::Cow;
/// use gridbake::two_cats::catch_mouse;
///
/// assert!(matches!(catch_mouse(5, 4)?, Cow::Borrowed(_)));
/// assert_eq!(catch_mouse(6, 6)?.len(), 36 * 35 * 35);
/// # Ok::<(), gridbake::two_cats::CatchError>(())
/// ```
///
/// # Errors
/// If the grid has under 2 or over 256 cells, or memory runs out. Past 256 cells, display the
/// result of [`solve`], which streams.
#[inline]
pub fn catch_mouse(rows: u16, cols: u16) -> Result<Cow<'static, str>, CatchError> {
    match lookup(rows, cols) {
        Some(strategy) => Ok(Cow::Borrowed(strategy.as_str())),
        None => solve_to_string(rows, cols).map(Cow::Owned),
    }
}

fn solve_to_string(rows: u16, cols: u16) -> Result<String, CatchError> {
    if u32::from(rows) * u32::from(cols) > MAX_PLAIN_CELLS.min(MAX_BOARD_CELLS).into() {
        return Err(CatchError::TooManyCells);
    }
    let board = Board::grid(rows, cols).map_err(|_| CatchError::TooFewCells)?;
    let mut letters = String::new();
    letters
        .try_reserve_exact(position_count(&board.layout()))
        .map_err(|_| CatchError::OutOfMemory)?;
    let solution = solve(&board).map_err(|_| CatchError::OutOfMemory)?;
    write!(letters, "{solution}").map_err(|_| CatchError::OutOfMemory)?;
    Ok(letters)
}

/// Why [`catch_mouse`] has no string.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum CatchError {
    /// The grid has under two cells, so there is no position.
    TooFewCells,
    /// The grid has over 256 cells, whose string would be over 17 MB. Where `usize` has 16
    /// bits, the limit is 40.
    TooManyCells,
    /// An allocation failed.
    OutOfMemory,
}

impl fmt::Display for CatchError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::TooFewCells => "a grid needs at least two cells",
            Self::TooManyCells if IS_16_BIT => "the limit on a 16-bit target is 40 cells",
            Self::TooManyCells => {
                "the limit for a whole string is 256 cells; `solve` streams to 1,024"
            }
            Self::OutOfMemory => "not enough memory for this grid's strategy",
        })
    }
}

impl core::error::Error for CatchError {}
