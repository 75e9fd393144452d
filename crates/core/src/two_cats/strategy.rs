//! The view of a strategy with a letter for each position.

use core::fmt;

use super::layout::{Layout, position_count, position_index};
use super::pieces::{CatMoves, Position};
use crate::table::{Kind, TableError};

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
    letters: &'a str,
}

impl<'a> Strategy<'a> {
    /// Loads a table in format version 1. Baked source calls this.
    ///
    /// # Errors
    /// If the header is not a strategy's, or a length is wrong. The letters are not read.
    pub const fn from_v1(header: &'a [u8], letters: &'a str) -> Result<Self, TableError> {
        let layout = ok!(Layout::from_header(header, Kind::Strategy, letters.len()));
        if letters.len() != position_count(&layout) {
            return Err(TableError::Length);
        }
        Ok(Self { layout, letters })
    }

    /// The board's cells and steps.
    #[inline]
    pub const fn layout(&self) -> Layout<'a> {
        self.layout
    }

    /// The letters, one for each position: on a grid, the contest's answer.
    #[inline]
    pub const fn as_str(&self) -> &'a str {
        self.letters
    }

    /// The moves that catch the mouse soonest. Where it can escape, they close in.
    ///
    /// `None` if the mouse is caught, an animal is off the board, or the letter is damaged.
    #[inline]
    pub const fn cat_moves(&self, position: Position) -> Option<CatMoves> {
        let letters = self.letters.as_bytes();
        let index = some!(position_index(&self.layout, position));
        if index < letters.len() { CatMoves::from_letter(letters[index] as char) } else { None }
    }
}

impl fmt::Display for Strategy<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.letters)
    }
}

impl fmt::Debug for Strategy<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Strategy").field("layout", &self.layout).finish_non_exhaustive()
    }
}
