//! The view of a book. docs/formats.md describes the bytes; `gridbake-build` writes them.

pub mod guess;
pub mod hash;
pub mod key;
mod v1;

use core::fmt;

use crate::table::{self, Kind, TableError, read_u16};
use crate::two_cats::board::layout::{Layout, is_position};
use crate::two_cats::board::pieces::{CatMoves, Cell, Position};
use crate::two_cats::board::start::Start;
use hash::WINDOW;
use key::Folded;

/// The data begins with the number of starts.
pub const START_COUNT_LEN: usize = 2;
/// A start is three 16-bit cell ids.
pub const START_LEN: usize = 6;
/// In place of the mouse's cell, where it may start on any.
pub const ANYWHERE: u16 = u16::MAX;

/// The cats' best moves in just the positions that can arise from some starts, whichever side
/// moves first and whatever the mouse does. It is about a hundredth of a packed table.
///
/// **A game leaves the book** if it skips a turn of the cats, moves a cat in another way, or puts
/// an animal anywhere but on a start. The cats' moves are then legal, but they stop chasing, and it
/// cannot be told. Such a game needs a `Hunt`.
///
/// It is read in place, with no heap. Bake one with `gridbake-build` or `gridbake bake --book`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Book<'a> {
    pub(super) layout: Layout<'a>,
    starts: &'a [u8],
    moves: &'a [u8],
    /// For each row of a level that is its own mirror image, its first cell's id plus its last's.
    row_sums: &'a [u8],
    version: u8,
}

impl<'a> Book<'a> {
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
    /// If the header is not a book's, a length is wrong, or a start is not on the board. The moves
    /// are not read.
    pub const fn from_v2(header: &'a [u8], data: &'a [u8]) -> Result<Self, TableError> {
        Self::load(2, header, data)
    }

    /// Finds the book in a table file, as `gridbake bake --lang bin` writes one, in either version.
    ///
    /// # Errors
    /// If the bytes are truncated or foreign, or have no such table.
    pub const fn from_bytes(file: &'a [u8]) -> Result<Self, TableError> {
        let (header, data) = ok!(table::find(file, Kind::Book));
        Self::load(table::version_of(header), header, data)
    }

    const fn load(version: u8, header: &'a [u8], data: &'a [u8]) -> Result<Self, TableError> {
        let layout = ok!(Layout::from_header(header, Kind::Book, version, data.len()));
        Self::from_data(version, layout, data)
    }

    pub(super) const fn from_data(
        version: u8,
        layout: Layout<'a>,
        data: &'a [u8],
    ) -> Result<Self, TableError> {
        let Some(book) = Self::split(version, layout, data) else { return Err(TableError::Length) };
        let mut index = 0;
        while let Some(start) = book.start(index) {
            if !start.is_on(&layout) {
                return Err(TableError::Data);
            }
            index += 1;
        }
        Ok(book)
    }

    const fn split(version: u8, layout: Layout<'a>, data: &'a [u8]) -> Option<Self> {
        // Erased flash after a file that was cut short is neither ending.
        let (data, mirrored_rows) = match (version, data) {
            (1, data) | (_, [data @ .., 0]) => (data, 0),
            (_, [data @ .., 1]) => (data, layout.rows as usize),
            _ => return None,
        };
        let (count, rest) = some!(data.split_first_chunk::<START_COUNT_LEN>());
        let count = u16::from_le_bytes(*count) as usize;
        let (starts, rest) = some!(rest.split_at_checked(count.saturating_mul(START_LEN)));
        let (row_sums, moves) = some!(rest.split_at_checked(mirrored_rows.saturating_mul(2)));
        if moves.len() < WINDOW {
            None
        } else {
            Some(Self { layout, starts, moves, row_sums, version })
        }
    }

    /// The board's cells and steps.
    #[inline]
    #[must_use]
    pub const fn layout(&self) -> Layout<'a> {
        self.layout
    }

    /// One of the starts, in the order in which they were given; `None` past the last.
    #[must_use]
    pub const fn start(&self, index: usize) -> Option<Start> {
        let (_, start) = some!(self.starts.split_at_checked(index.saturating_mul(START_LEN)));
        let mouse = some!(read_u16(start, 4));
        Some(Start {
            cat1: Cell::new(some!(read_u16(start, 0))),
            cat2: Cell::new(some!(read_u16(start, 2))),
            mouse: if mouse == ANYWHERE { None } else { Some(Cell::new(mouse)) },
        })
    }

    /// All the starts.
    pub fn starts(&self) -> impl Iterator<Item = Start> + Clone + use<'a> {
        let book = *self;
        (0..).map_while(move |index| book.start(index))
    }

    /// Within the book, moves that catch the mouse soonest, or where it can escape step toward it.
    /// Outside the book, or with damaged data, some legal moves.
    ///
    /// `None` if the mouse is caught or an animal is off the board.
    #[inline]
    #[must_use]
    pub const fn cat_moves(&self, position: Position) -> Option<CatMoves> {
        if !is_position(&self.layout, position) {
            return None;
        } else if self.version == 1 {
            return v1::cat_moves(&self.layout, self.moves, position);
        }
        let Position { cat1, cat2, mouse } = position;
        let layout = &self.layout;
        // A capture is not stored.
        if layout.move_onto(cat1, mouse).is_some() || layout.move_onto(cat2, mouse).is_some() {
            return Some(guess::first_guesses(layout, position));
        }
        let mut folded = Folded::of(position);
        if !self.row_sums.is_empty() {
            folded = folded.or_image(Position::new(
                self.image(cat1),
                self.image(cat2),
                self.image(mouse),
            ));
        }
        let byte = some!(hash::byte_of(self.moves, folded.key));
        Some(guess::moves(layout, position, byte, folded))
    }

    /// A row's ids run the other way in the mirror.
    #[inline(never)]
    const fn image(&self, cell: Cell) -> Cell {
        let Some(record) = self.layout.record(cell) else { return cell };
        match read_u16(self.row_sums, (record.place().row as usize).wrapping_mul(2)) {
            Some(sum) => Cell::new(sum.wrapping_sub(cell.id())),
            None => cell,
        }
    }
}

impl fmt::Debug for Book<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Book").field("layout", &self.layout).finish_non_exhaustive()
    }
}
