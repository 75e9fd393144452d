//! The view of a book. docs/formats.md describes the bytes; `gridbake-build` writes them.

use core::fmt;

use crate::table::{self, Kind, TableError, read_u16};
use crate::two_cats::board::layout::{Layout, is_position};
use crate::two_cats::board::pieces::{CatMoves, Cell, Move, Position};
use crate::two_cats::board::start::Start;

/// The data begins with the number of starts.
pub const START_COUNT_LEN: usize = 2;
/// A start is three 16-bit cell ids.
pub const START_LEN: usize = 6;
/// In place of the mouse's cell, where it may start on any.
pub const ANYWHERE: u16 = u16::MAX;
/// A position's bytes lie within this many of each other.
pub const WINDOW: usize = 128;
/// How many bytes together hold a position's moves.
pub const PROBES: usize = 7;
/// A cat has a bit for each of its steps.
pub const EXIT_BITS: u32 = 4;
/// What each cell takes of a [`key`].
pub const CELL_BITS: u32 = 10;
/// What a hash is mixed with.
pub const MULTIPLIER: u32 = 0x9e37_79b1;

/// The move for the lowest of four bits. A table, since a Cortex-M0 cannot count zeros.
const FIRST_EXIT: [Move; 16] = {
    use Move::{Down, Left, Right, Stay, Up};
    [Stay, Up, Down, Up, Left, Up, Down, Up, Right, Up, Down, Up, Left, Up, Down, Up]
};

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
    layout: Layout<'a>,
    starts: &'a [u8],
    moves: &'a [u8],
}

impl<'a> Book<'a> {
    /// Loads a table in format version 1. Baked source calls this.
    ///
    /// # Errors
    /// If the header is not a book's, a length is wrong, or a start is not on the board. The moves
    /// are not read.
    pub const fn from_v1(header: &'a [u8], data: &'a [u8]) -> Result<Self, TableError> {
        let layout = ok!(Layout::from_header(header, Kind::Book, data.len()));
        Self::from_data(layout, data)
    }

    pub(super) const fn from_data(layout: Layout<'a>, data: &'a [u8]) -> Result<Self, TableError> {
        let Some((count, rest)) = data.split_first_chunk::<START_COUNT_LEN>() else {
            return Err(TableError::Length);
        };
        let count = u16::from_le_bytes(*count) as usize;
        let book = match rest.split_at_checked(count.saturating_mul(START_LEN)) {
            Some((starts, moves)) if moves.len() >= WINDOW => Self { layout, starts, moves },
            _ => return Err(TableError::Length),
        };
        let mut index = 0;
        while let Some(start) = book.start(index) {
            if !start.is_on(&layout) {
                return Err(TableError::Data);
            }
            index += 1;
        }
        Ok(book)
    }

    /// Finds the book in a table file, as `gridbake bake --lang bin` writes one.
    ///
    /// # Errors
    /// If the bytes are truncated or foreign, or have no such table.
    pub const fn from_bytes(file: &'a [u8]) -> Result<Self, TableError> {
        let (header, data) = ok!(table::find(file, Kind::Book));
        Self::from_v1(header, data)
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
        }
        Some(self.take_exits(position, some!(self.exits(position))))
    }

    /// [`EXIT_BITS`] for each cat, cat 1's first.
    #[inline(always)]
    pub(super) const fn exits(&self, position: Position) -> Option<u8> {
        let mut hash = Hash::of(position);
        let (_, window) = some!(self.moves.split_at_checked(hash.window(self.moves.len())));
        let window = some!(window.first_chunk::<WINDOW>());
        let (rotation, mut byte, mut probes) = (hash.rotation(), 0, 0);
        while probes < PROBES {
            byte ^= window[hash.next_probe()];
            probes += 1;
        }
        // The low bits are stored for the cat with the lower id.
        let swap = if position.cat1.id() <= position.cat2.id() { 0 } else { EXIT_BITS };
        Some(byte.rotate_right(rotation + swap))
    }

    #[inline(always)]
    pub(super) const fn take_exits(&self, position: Position, exits: u8) -> CatMoves {
        CatMoves {
            cat1: self.take_exit(position.cat1, exits as usize, position.mouse),
            cat2: self.take_exit(position.cat2, exits as usize >> EXIT_BITS, position.mouse),
        }
    }

    /// A step onto the mouse, or else the first possible one whose bit is set, or else a stay.
    #[inline(never)]
    pub(super) const fn take_exit(&self, cat: Cell, exits: usize, mouse: Cell) -> Move {
        let Some(targets) = self.layout.mapped_targets(cat) else { return Move::Stay };
        let (mut possible, mut side) = (0, 4);
        while side > 0 {
            side -= 1;
            let target = u16::from_le_bytes([targets[2 * side], targets[2 * side + 1]]);
            if target == mouse.id() {
                return Move::ALL[side + 1];
            }
            possible = 2 * possible + (target < self.layout.cells) as usize;
        }
        FIRST_EXIT[exits & possible & 15]
    }
}

/// Three cells in one number.
#[inline(always)]
pub const fn key(cat1: Cell, cat2: Cell, mouse: Cell) -> u32 {
    (cat1.id() as u32) << (2 * CELL_BITS) | (cat2.id() as u32) << CELL_BITS | mouse.id() as u32
}

/// Where a position's moves are stored. The writer and the reader share it.
// Only 32-bit products and shifts by whole bytes, which a Cortex-M0 and an AVR both do quickly.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Hash(u32);

impl Hash {
    /// It is the same if the cats change places.
    #[inline(always)]
    pub const fn of(Position { cat1, cat2, mouse }: Position) -> Self {
        let (low, high) = if cat1.id() <= cat2.id() { (cat1, cat2) } else { (cat2, cat1) };
        Self(key(low, high, mouse)).mixed().mixed()
    }

    /// Where its window starts among `len` bytes, which are at least [`WINDOW`].
    #[inline(always)]
    pub const fn window(self, len: usize) -> usize {
        let (share, places) = (self.0 >> 16, (len - WINDOW + 1) as u32);
        (share * (places >> 16) + ((share * (places & 0xffff)) >> 16)) as usize
    }

    /// How far its byte is rotated, so that all eight bits are used alike.
    #[inline(always)]
    pub const fn rotation(self) -> u32 {
        self.0 % 8
    }

    /// The next of its [`PROBES`] offsets in the window.
    #[inline(always)]
    pub const fn next_probe(&mut self) -> usize {
        *self = self.mixed();
        (self.0 >> 24) as usize % WINDOW
    }

    #[inline(always)]
    const fn mixed(self) -> Self {
        Self((self.0 ^ self.0 >> 16).wrapping_mul(MULTIPLIER))
    }
}

impl fmt::Debug for Book<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Book").field("layout", &self.layout).finish_non_exhaustive()
    }
}
