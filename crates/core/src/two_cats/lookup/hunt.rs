//! The view of a hunt. docs/formats.md describes the bytes; `gridbake-build` writes them.

use core::fmt;

use super::book::Book;
use crate::table::{self, Kind, TableError};
use crate::two_cats::board::layout::Layout;
use crate::two_cats::board::pieces::{CatMoves, Cell, Move};
use crate::two_cats::board::start::Start;

/// A cat's way home from a cell is a move value less one.
pub const WAY_BITS: u32 = 2;
/// Both cats' ways from a cell take half a byte.
pub const CELLS_IN_A_BYTE: usize = 2;

/// Cats that win from any position, in about the bytes of a [`Book`].
///
/// It has the best moves against every mouse from one **home**, the cats' start, and each cat's way
/// there. A game asks a [`Trail`](super::Trail) for the moves, in turns or in real time. Cats that
/// have lost the trail walk home and begin again, so a game may pause, push or respawn any animal and
/// need not say so.
///
/// It is read in place, with no heap. Bake one with `gridbake-build` or `gridbake bake --hunt`.
///
/// ```
/// use gridbake::two_cats::{Hunt, Move, Position};
///
/// fn play(level: &Hunt, joystick: impl Fn() -> Move) -> Option<Position> {
///     let layout = level.layout();
///     let mut position = level.start().position()?;
///     let mut trail = level.trail();
///     while !position.is_caught() {
///         position = layout.move_mouse(position, joystick()).unwrap_or(position);
///         position = layout.move_cats(position, trail.cat_moves(position)?)?;
///     }
///     Some(position)
/// }
/// ```
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Hunt<'a> {
    pub(super) book: Book<'a>,
    start: Start,
    ways: &'a [u8],
}

impl<'a> Hunt<'a> {
    /// Loads a table in format version 1.
    ///
    /// # Errors
    /// As [`from_v2`](Self::from_v2).
    pub const fn from_v1(header: &'a [u8], data: &'a [u8]) -> Result<Self, TableError> {
        Self::load(1, header, data)
    }

    /// Loads a table in format version 2. Baked source calls this.
    ///
    /// # Errors
    /// If the header is not a hunt's, a length is wrong, or the start is not on the board. The moves
    /// are not read.
    pub const fn from_v2(header: &'a [u8], data: &'a [u8]) -> Result<Self, TableError> {
        Self::load(2, header, data)
    }

    /// Finds the hunt in a table file, as `gridbake bake --lang bin` writes one, in either version.
    ///
    /// # Errors
    /// If the bytes are truncated or foreign, or have no such table.
    pub const fn from_bytes(file: &'a [u8]) -> Result<Self, TableError> {
        let (header, data) = ok!(table::find(file, Kind::Hunt));
        Self::load(table::version_of(header), header, data)
    }

    const fn load(version: u8, header: &'a [u8], data: &'a [u8]) -> Result<Self, TableError> {
        let layout = ok!(Layout::from_header(header, Kind::Hunt, version, data.len()));
        let ways_len = (layout.cells as usize).div_ceil(CELLS_IN_A_BYTE);
        let Some((ways, rest)) = data.split_at_checked(ways_len) else {
            return Err(TableError::Length);
        };
        let book = ok!(Book::from_data(version, layout, rest));
        match (book.start(0), book.start(1)) {
            (Some(start), None) => Ok(Self { book, start, ways }),
            _ => Err(TableError::Data),
        }
    }

    /// The board's cells and steps.
    #[inline]
    #[must_use]
    pub const fn layout(&self) -> Layout<'a> {
        self.book.layout()
    }

    /// The cats' home, and the mouse's cell if one was named. The hunt is for every mouse alike.
    #[inline]
    #[must_use]
    pub const fn start(&self) -> Start {
        self.start
    }

    /// A step on each cat's shortest way home, or a stay once it is there: for rests and frights.
    /// It takes no notice of the mouse, and may step on it.
    ///
    /// `None` if a cat is off the board.
    #[must_use]
    pub const fn go_home(&self, cat1: Cell, cat2: Cell) -> Option<CatMoves> {
        let layout = self.layout();
        if cat1.id() >= layout.cells || cat2.id() >= layout.cells {
            return None;
        }
        Some(CatMoves {
            cat1: self.way_home(cat1, self.start.cat1, 0),
            cat2: self.way_home(cat2, self.start.cat2, WAY_BITS),
        })
    }

    /// A way that leads into a wall is a stay.
    #[inline(never)]
    const fn way_home(&self, cat: Cell, home: Cell, shift: u32) -> Move {
        let at = cat.index() / CELLS_IN_A_BYTE;
        if cat.id() == home.id() || at >= self.ways.len() {
            return Move::Stay;
        }
        let way = (self.ways[at] >> (shift_of(cat) + shift)) % (1 << WAY_BITS);
        let step = Move::ALL[1 + way as usize];
        if self.layout().mapped_step(cat, step).is_some() { step } else { Move::Stay }
    }
}

/// Where a cell's ways are in their byte.
#[inline(always)]
pub const fn shift_of(cell: Cell) -> u32 {
    (cell.index() % CELLS_IN_A_BYTE) as u32 * 2 * WAY_BITS
}

impl fmt::Debug for Hunt<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Hunt")
            .field("layout", &self.layout())
            .field("start", &self.start)
            .finish_non_exhaustive()
    }
}
