//! Why a text is not a map.

use alloc::string::String;
use core::fmt;

use crate::memory::OutOfMemory;
use crate::two_cats::BoardError;

/// Why a text is not a map.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum MapError {
    /// There is nothing but white space.
    Empty,
    /// The text is over 16 MiB.
    TooLong,
    /// The text is in none of the formats.
    Unrecognized,
    /// One line is wrong or ambiguous.
    #[non_exhaustive]
    Line {
        /// Its number, counted from 1.
        line: usize,
        /// The cause and the cure, for people.
        message: String,
    },
    /// The map is a matrix, and `blocked` is not a list of numbers.
    BlockedIsNotNumbers,
    /// The map was read, but its largest area is no board.
    Board(BoardError),
    /// An allocation failed.
    OutOfMemory,
}

impl From<OutOfMemory> for MapError {
    fn from(_: OutOfMemory) -> Self {
        Self::OutOfMemory
    }
}

impl fmt::Display for MapError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Empty => f.write_str("the map is empty"),
            Self::TooLong => f.write_str("the limit for a map is 16 MiB"),
            Self::Unrecognized => f.write_str(
                "this is in none of the map formats: MovingAI (type, height, width, map), a wall \
                 drawing (+-+), a matrix of 0 and 1, or tiles with # or % for walls. For tiles \
                 with other walls, name those with --blocked",
            ),
            Self::Line { line, message } => write!(f, "line {line}: {message}"),
            Self::BlockedIsNotNumbers => {
                f.write_str("the map is a matrix, so --blocked takes numbers, as in --blocked 1,2")
            }
            Self::Board(error) => error.fmt(f),
            Self::OutOfMemory => f.write_str("not enough memory to read this map"),
        }
    }
}

impl core::error::Error for MapError {}
