//! Reads a board from a map's text. docs/maps.md describes the formats.
//!
//! `reader` has the options and picks a format, `lines` splits the text, `captions` finds where the
//! rows end, one file for each format turns them into a `Drawing`, `drawing` picks the area that
//! becomes the board, and `outside` checks that this is the level.

mod captions;
mod drawing;
mod error;
mod few;
mod foreign;
mod format;
mod lines;
mod marks;
mod matrix;
mod moving_ai;
mod outside;
pub mod places;
mod reader;
mod source;
mod tile_shape;
mod tiled;
mod tiles;
mod wall_names;
mod walls;

use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt;

use super::board::owned::{Board, Edges};
use super::board::pieces::{Move, Place};
use super::board::start::Start;
use crate::limits::saturated;
use captions::Caption;
use drawing::Drawing;
pub use error::MapError;
pub use format::{FORMAT_NAMES, MapFormat};
pub use reader::MapReader;

/// The longest map text, in bytes.
pub const MAX_MAP_BYTES: usize = saturated(16 << 20);

/// A board read from text. It displays as a note of what was read, skipped and left out.
///
/// The text may be a MovingAI map, a wall drawing, a matrix of numbers, tiles, rows pasted
/// from source code, or a Tiled map. A [`MapReader`] has more options.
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
    /// Which lines were read, and as what.
    origin: String,
    captions: Vec<Caption>,
    cells_left_out: usize,
    /// Whether wrapping the edges would join gaps in the outer wall.
    has_gaps_to_join: bool,
    drawing: Drawing,
    start: Option<Start>,
}

impl Map {
    /// Reads a map, and keeps its largest area, or in a wall drawing the one with the start cell `S`.
    ///
    /// `blocked` replaces the format's own walls: characters, or for a matrix numbers. Messages
    /// call it `--blocked`, as the command does.
    ///
    /// # Errors
    /// If the text is in no known format, is ambiguous, or is past a limit. The message has the
    /// line, the cause and the cure.
    pub fn parse(text: &str, edges: Edges, blocked: Option<&str>) -> Result<Self, MapError> {
        let reader = MapReader::new().edges(edges);
        blocked.map_or(reader, |walls| reader.blocked(walls)).read(text)
    }

    /// The board: one area of the map, in the rows and columns of the whole map.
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

    /// The open places that have this mark, in reading order, whether on the board or left out.
    ///
    /// ```
    /// use gridbake::two_cats::{Edges, Map, Place};
    ///
    /// let map = Map::parse("G.#\n.GP", Edges::Closed, None)?;
    /// assert!(map.places_of('G').eq([Place::new(0, 0), Place::new(1, 1)]));
    /// # Ok::<(), gridbake::two_cats::MapError>(())
    /// ```
    pub fn places_of(&self, mark: char) -> impl Iterator<Item = Place> + '_ {
        self.drawing.marks.places_of(mark)
    }

    /// Whether a thin wall stands on one side of a place, whether on the board or left out. `None`
    /// if the place is not open.
    ///
    /// ```
    /// use gridbake::two_cats::{Edges, Map, Move, Place};
    ///
    /// let map = Map::parse("+-+-+-+\n|   | |\n+-+-+-+", Edges::Closed, None)?;
    /// assert_eq!(map.has_wall(Place::new(0, 1), Move::Left), Some(false));
    /// assert_eq!(map.has_wall(Place::new(0, 2), Move::Left), Some(true));
    /// # Ok::<(), gridbake::two_cats::MapError>(())
    /// ```
    #[must_use]
    pub fn has_wall(&self, place: Place, side: Move) -> Option<bool> {
        self.drawing
            .is_open(place)
            .then(|| side != Move::Stay && self.drawing.has_wall(place, side))
    }

    /// The start that [`MapReader::marks`] named, if any.
    #[must_use]
    pub fn start(&self) -> Option<Start> {
        self.start
    }
}

/// Whether any line was skipped, or any cell left out.
pub fn is_partial(map: &Map) -> bool {
    map.cells_left_out > 0 || !map.captions.is_empty()
}

/// The lines that were skipped though they do not start with `;`.
pub fn unmarked_captions(map: &Map) -> impl Iterator<Item = usize> {
    map.captions.iter().filter(|caption| !caption.is_marked).map(|caption| caption.line)
}

/// The characters that were taken as floor; none if the map is not written in characters.
pub fn floor_marks(map: &Map) -> String {
    let marks = map.drawing.marks.all().filter(|_| map.drawing.has_floor_marks);
    few::Few::from_iter(marks).items().iter().collect()
}

impl Board {
    /// A map's board, with closed edges and its format's own walls. [`Map::parse`] has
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
        write!(f, "read {}: {rows}x{cols}, {cells} cells", self.origin)?;
        match &self.captions[..] {
            [] => {}
            [caption] => write!(f, "; skipped line {} as a caption", caption.line)?,
            captions if captions.len() > 8 => {
                write!(f, "; skipped {} lines as captions", captions.len())?
            }
            captions => {
                let numbers =
                    Vec::from_iter(captions.iter().map(|caption| caption.line.to_string()));
                write!(f, "; skipped lines {} as captions", numbers.join(", "))?;
            }
        }
        match self.cells_left_out {
            0 => {}
            1 => f.write_str("; left out 1 cell that is not joined to the rest")?,
            cells => write!(f, "; left out {cells} cells that are not joined to the rest")?,
        }
        if self.has_gaps_to_join {
            f.write_str("; the outer wall has gaps that --wrap would join")?;
        }
        Ok(())
    }
}
