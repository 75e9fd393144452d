//! The view of a strategy with a letter for each position.

use core::fmt;

use crate::table::{self, Kind, TableError, Text};
use crate::two_cats::board::layout::{Layout, position_count, position_index};
use crate::two_cats::board::pieces::{CatMoves, Cell, Position};

/// The cats' best moves in every position of one board. A query is plain indexing.
///
/// ```
/// use gridbake::two_cats::{self, Cell, Move, Position};
///
/// // 1 . m . 2
/// let strategy = two_cats::baked::<1, 5>();
/// let moves = strategy.cat_moves(Position::new(Cell::new(0), Cell::new(4), Cell::new(2))).unwrap();
/// assert_eq!((moves.cat1, moves.cat2), (Move::Right, Move::Left));
/// ```
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Strategy<'a> {
    layout: Layout<'a>,
    letters: Text<'a>,
}

impl<'a> Strategy<'a> {
    /// Loads a table in format version 1.
    ///
    /// # Errors
    /// If the header is not a strategy's, or a length is wrong. The letters are not read.
    pub const fn from_v1(header: &'a [u8], letters: &'a str) -> Result<Self, TableError> {
        Self::new(header, Text::direct(letters))
    }

    /// As [`from_v1`](Self::from_v1), for letters in a `static`, which are then linked only once.
    /// Baked source calls this.
    ///
    /// # Errors
    /// As `from_v1`.
    pub const fn from_v1_static(
        header: &'a [u8],
        letters: &'a &'a str,
    ) -> Result<Self, TableError> {
        Self::new(header, Text::shared(letters))
    }

    /// Finds the strategy in a table file, as `gridbake bake --lang bin` writes one.
    ///
    /// It reads each letter once, so keep the handle. In a constant, a table of over 90 cells
    /// takes the compiler seconds and needs `#[allow(long_running_const_eval)]`.
    ///
    /// # Errors
    /// If the bytes are truncated or foreign, or have no such table. Also if a letter is no legal move.
    pub const fn from_bytes(file: &'a [u8]) -> Result<Self, TableError> {
        let (header, data) = ok!(table::find(file, Kind::Strategy));
        let strategy = ok!(Self::new(header, ok!(Text::from_bytes(data))));
        if strategy.has_only_legal_moves() { Ok(strategy) } else { Err(TableError::Data) }
    }

    const fn new(header: &'a [u8], letters: Text<'a>) -> Result<Self, TableError> {
        let layout = ok!(Layout::from_header(header, Kind::Strategy, 1, letters.get().len()));
        if letters.get().len() != position_count(&layout) {
            return Err(TableError::Length);
        }
        Ok(Self { layout, letters })
    }

    /// Checked once on loading, so that a query need not.
    const fn has_only_legal_moves(&self) -> bool {
        let (cells, mut letters) = (self.layout.cells, self.as_str().as_bytes());
        let mut cat1 = 0;
        while cat1 < cells {
            let (exits1, mut cat2) = (self.layout.exits(Cell::new(cat1)), 0);
            while cat2 < cells {
                let legal = legal_letters(exits1, self.layout.exits(Cell::new(cat2)));
                let mut row;
                (row, letters) = letters.split_at((cells - 2 + (cat1 == cat2) as u16) as usize);
                while let [letter, rest @ ..] = row {
                    if *letter < b'A' || *letter > b'Y' || legal >> (*letter - b'A') & 1 == 0 {
                        return false;
                    }
                    row = rest;
                }
                cat2 += 1;
            }
            cat1 += 1;
        }
        true
    }

    /// The board's cells and steps.
    #[inline]
    #[must_use]
    pub const fn layout(&self) -> Layout<'a> {
        self.layout
    }

    /// The letters, one for each position: on a grid, the contest's answer.
    #[inline]
    #[must_use]
    pub const fn as_str(&self) -> &'a str {
        self.letters.get()
    }

    /// The moves that catch the mouse soonest. Where it can escape, they close in.
    ///
    /// `None` if the mouse is caught, an animal is off the board, or the letter is damaged.
    #[inline]
    #[must_use]
    pub const fn cat_moves(&self, position: Position) -> Option<CatMoves> {
        let index = some!(position_index(&self.layout, position));
        CatMoves::from_letter(some!(self.letters.byte(index)) as char)
    }
}

/// A bit for the value of each letter that two cats with these sets of moves can obey.
const fn legal_letters(exits1: u8, exits2: u8) -> u32 {
    let (mut legal, mut value) = (0, 0);
    while value < 5 {
        legal |= (exits1 as u32 >> value & 1) * ((exits2 as u32) << (5 * value));
        value += 1;
    }
    legal
}

impl fmt::Display for Strategy<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.as_str())
    }
}

impl fmt::Debug for Strategy<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Strategy").field("layout", &self.layout).finish_non_exhaustive()
    }
}
