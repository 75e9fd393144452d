//! Why a text is not a map.

use alloc::string::{String, ToString};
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
    /// The map was read, but its area is no board.
    Board(BoardError),
    /// An allocation failed.
    OutOfMemory,
    /// The file is of a kind that is not read, or an option does not fit it.
    #[non_exhaustive]
    Whole {
        /// The cause and the cure, for people.
        message: String,
    },
}

impl MapError {
    pub(super) fn whole(message: impl fmt::Display) -> Self {
        Self::Whole { message: message.to_string() }
    }

    pub(super) fn at(line: usize, message: impl fmt::Display) -> Self {
        Self::Line { line, message: message.to_string() }
    }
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
            Self::TooLong => f.write_str("the limit for a map is 16 MiB, as UTF-8"),
            Self::Unrecognized => f.write_str(
                "this is in none of the map formats: MovingAI (type, height, width, map), a wall \
                 drawing (+-+), a matrix of 0 and 1, tiles with # or % for walls, or source code. \
                 For other tiles, name the walls with --blocked or the floor with --open",
            ),
            Self::Line { line, message } => write!(f, "line {line}: {message}"),
            Self::BlockedIsNotNumbers => f.write_str(
                "the map is a matrix, so --blocked and --open take numbers, as in --blocked 1,2",
            ),
            Self::Whole { message } => f.write_str(message),
            Self::Board(error) => error.fmt(f),
            Self::OutOfMemory => f.write_str("not enough memory to read this map"),
        }
    }
}

impl core::error::Error for MapError {}
