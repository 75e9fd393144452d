//! The view of the mouse's packed replies.

use core::fmt;

use super::rows;
use crate::table::{self, Kind, TableError};
use crate::two_cats::board::layout::Layout;
use crate::two_cats::board::pieces::{Move, Position};

/// The mouse's best replies on one board, for a game in which the player moves the cats.
///
/// It is read in place, with no heap. Its mouse lasts as long as that of a table of `Distances`,
/// but need not make the same moves. Bake one with `gridbake-build` or `gridbake bake --side mouse`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct PackedMouse<'a> {
    layout: Layout<'a>,
    data: &'a [u8],
}

impl<'a> PackedMouse<'a> {
    /// Loads a table in format version 1. Baked source calls this.
    ///
    /// # Errors
    /// If the header is not a packed mouse's, or a length is wrong. The data is not read.
    pub const fn from_v1(header: &'a [u8], data: &'a [u8]) -> Result<Self, TableError> {
        Ok(Self { layout: ok!(Layout::from_header(header, Kind::Mouse, 1, data.len())), data })
    }

    /// Finds the mouse's replies in a table file, as `gridbake bake --lang bin` writes one.
    ///
    /// # Errors
    /// If the bytes are truncated or foreign, or have no such table.
    pub const fn from_bytes(file: &'a [u8]) -> Result<Self, TableError> {
        let (header, data) = ok!(table::find(file, Kind::Mouse));
        ok!(rows::check_is_whole(data));
        Self::from_v1(header, data)
    }

    /// The board's cells and steps.
    #[inline]
    #[must_use]
    pub const fn layout(&self) -> Layout<'a> {
        self.layout
    }

    /// With the mouse to move, a move that makes the chase longest.
    ///
    /// `None` if the mouse is caught or an animal is off the board. Damaged data gives `None` or a
    /// legal move.
    #[inline]
    #[must_use]
    pub const fn mouse_move(&self, position: Position) -> Option<Move> {
        let value = some!(rows::look_up(&self.layout, self.data, position, 0)).orders as usize % 8;
        if value >= Move::ALL.len() {
            return None;
        }
        let mouse = some!(self.layout.mapped_step(position.mouse, Move::ALL[value]));
        if (Position { mouse, ..position }).is_caught() { None } else { Some(Move::ALL[value]) }
    }
}

impl fmt::Debug for PackedMouse<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("PackedMouse").field("layout", &self.layout).finish_non_exhaustive()
    }
}
