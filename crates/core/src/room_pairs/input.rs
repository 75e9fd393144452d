//! Which numbers are a room-pairs question.

use core::fmt;

/// The most adjacent pairs that a floor can have: one for each inner edge.
///
/// ```
/// assert_eq!(gridbake::room_pairs::max_pairs(4, 5), 31);
/// ```
#[must_use]
pub const fn max_pairs(rows: u16, cols: u16) -> u64 {
    let across = rows as u32 * cols.saturating_sub(1) as u32;
    let down = cols as u32 * rows.saturating_sub(1) as u32;
    across as u64 + down as u64
}

/// Refuses an empty floor, and more pairs than it has edges.
pub const fn validate(rows: u16, cols: u16, pairs: u64) -> Result<(), InputError> {
    let most = max_pairs(rows, cols);
    if rows == 0 || cols == 0 {
        Err(InputError::EmptyFloor)
    } else if pairs > most {
        Err(InputError::TooManyPairs { most })
    } else {
        Ok(())
    }
}

/// Why three numbers are not a room-pairs question.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum InputError {
    /// A side is 0.
    EmptyFloor,
    /// More pairs are asked for than the floor has inner edges.
    TooManyPairs {
        /// The floor's [`max_pairs`].
        most: u64,
    },
}

impl fmt::Display for InputError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::EmptyFloor => f.write_str("a floor needs at least one row and one column"),
            Self::TooManyPairs { most } => {
                write!(f, "N can be at most {most} on this floor, one pair for each inner edge")
            }
        }
    }
}

impl core::error::Error for InputError {}
