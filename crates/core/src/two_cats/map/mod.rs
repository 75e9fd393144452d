//! Reads a board from a map's text. docs/maps.md describes the formats.
//!
//! `lines` splits the text and sets captions aside, one file for each format turns the rest into a
//! `Drawing`, and `drawing` picks the area that becomes the board.

mod drawing;
mod error;
mod lines;
mod matrix;
mod moving_ai;
mod tiles;
mod walls;

use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt;

use super::board::{Board, Edges};
use crate::limits::saturated;
use crate::memory;
use drawing::Drawing;
pub use error::MapError;
use lines::Line;

/// The longest map text, in bytes.
pub const MAX_MAP_BYTES: usize = saturated(16 << 20);

/// A board read from text. It displays as a note of what was read, skipped and left out.
///
/// The text may be a MovingAI map, a wall drawing, a matrix of numbers, or tiles.
///
/// ```
/// use gridbake::two_cats::{Edges, Map};
///
/// let text = "; two rooms\n\
///             XXXXXXX\n\
///             X...X.X\n\
///             XXXXXXX";
/// let map = Map::parse(text, Edges::Closed, Some("X"))?;
/// assert_eq!(map.board().layout().cell_count(), 3);
/// assert_eq!(map.cells_left_out(), 1);
/// # Ok::<(), gridbake::two_cats::MapError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Map {
    board: Board,
    format: String,
    first_line: usize,
    last_line: usize,
    captions: Vec<usize>,
    cells_left_out: usize,
}

impl Map {
    /// Reads a map, and keeps its largest area.
    ///
    /// `blocked` replaces the format's own walls: characters, or for a matrix numbers. Messages
    /// call it `--blocked`, as the command does.
    ///
    /// # Errors
    /// If the text is in no known format, is ambiguous, or is past a limit. The message has the
    /// line, the cause and the cure.
    pub fn parse(text: &str, edges: Edges, blocked: Option<&str>) -> Result<Self, MapError> {
        if text.len() > MAX_MAP_BYTES {
            return Err(MapError::TooLong);
        }
        let text = lines::normalize(text)?;
        let lines = lines::split(&text)?;
        if lines.is_empty() {
            return Err(MapError::Empty);
        }
        let drawing = read(&lines, blocked).ok_or_else(|| why_unrecognized(&lines, blocked))??;

        let (first_line, last_line) = drawing.lines;
        let numbers = lines.iter().map(|line| line.number);
        let captions =
            memory::collected(numbers.filter(|number| !(first_line..=last_line).contains(number)))?;
        let format = drawing.format.clone();
        let (board, cells_left_out) = drawing.into_board(edges)?;
        Ok(Self { board, format, first_line, last_line, captions, cells_left_out })
    }

    /// The board: the map's largest area, in the rows and columns of the whole map.
    #[must_use]
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// That board, to keep.
    #[must_use]
    pub fn into_board(self) -> Board {
        self.board
    }

    /// How many open cells lie in the other areas.
    #[must_use]
    pub fn cells_left_out(&self) -> usize {
        self.cells_left_out
    }
}

/// What the first format that recognises the lines makes of them.
fn read(lines: &[Line<'_>], blocked: Option<&str>) -> Option<Result<Drawing, MapError>> {
    let formats = [moving_ai::read, walls::read, matrix::read, tiles::read];
    formats.iter().find_map(|read| read(lines, blocked).transpose())
}

/// Blames a line if one can be found.
fn why_unrecognized(lines: &[Line<'_>], blocked: Option<&str>) -> MapError {
    let rows = lines::between_captions(lines, |line| line.is_caption(|_| false));
    let stray = [rows.split_first(), rows.split_last()].into_iter().flatten();
    let stray =
        stray.filter(|(_, rest)| rest.len() > 1 && matches!(read(rest, blocked), Some(Ok(_))));
    let unreadable = rows.iter().filter_map(|row| row.check_row().err());
    unreadable.chain(stray.map(|(line, _)| line.stray())).next().unwrap_or(MapError::Unrecognized)
}

impl Board {
    /// The largest area of a map, with closed edges and its format's own walls. [`Map::parse`] has
    /// options, and tells what was left out.
    ///
    /// ```
    /// let board = gridbake::two_cats::Board::from_map("..#\n...")?;
    /// assert_eq!(board.layout().cell_count(), 5);
    /// # Ok::<(), gridbake::two_cats::MapError>(())
    /// ```
    ///
    /// # Errors
    /// As [`Map::parse`].
    pub fn from_map(text: &str) -> Result<Self, MapError> {
        Ok(Map::parse(text, Edges::Closed, None)?.board)
    }
}

impl From<Map> for Board {
    fn from(map: Map) -> Self {
        map.board
    }
}

impl fmt::Display for Map {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let layout = self.board.layout();
        let (rows, cols, cells) = (layout.rows(), layout.cols(), layout.cell_count());
        let Self { format, first_line, last_line, .. } = self;
        write!(
            f,
            "read lines {first_line} to {last_line} as {format}: {rows}x{cols}, {cells} cells"
        )?;
        match self.captions[..] {
            [] => {}
            [line] => write!(f, "; skipped line {line} as a caption")?,
            ref lines if lines.len() > 8 => {
                write!(f, "; skipped {} lines as captions", lines.len())?
            }
            ref lines => {
                let numbers: Vec<String> = lines.iter().map(ToString::to_string).collect();
                write!(f, "; skipped lines {} as captions", numbers.join(", "))?;
            }
        }
        match self.cells_left_out {
            0 => Ok(()),
            1 => f.write_str("; left out 1 cell that is not joined to the rest"),
            cells => write!(f, "; left out {cells} cells that are not joined to the rest"),
        }
    }
}
