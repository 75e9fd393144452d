//! The view of a table of distances.

use core::fmt;

use crate::table::{self, ERASED_FLASH, Kind, TableError, read_u16};
use crate::two_cats::board::distance::{Distance, best_reply};
use crate::two_cats::board::layout::{Layout, position_count, position_index};
use crate::two_cats::board::pieces::{Move, Position};

/// How long the chase lasts from every position of one board, and how the mouse makes it last.
///
/// ```
/// use gridbake::two_cats::{self, Cell, Distance, Move, Position};
///
/// // 1 2 m . .
/// let distances = two_cats::baked_distances::<1, 5>();
/// let position = Position::new(Cell::new(0), Cell::new(1), Cell::new(2));
/// assert_eq!(distances.distance(position), Some(Distance::Capture(1)));
/// assert_eq!(distances.mouse_move(position), Some(Move::Right));
/// ```
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Distances<'a> {
    layout: Layout<'a>,
    /// One byte a position, or two if a chase is long. An escape is 0.
    data: &'a [u8],
}

impl<'a> Distances<'a> {
    /// Loads a table in format version 1. Baked source calls this.
    ///
    /// # Errors
    /// If the header is not that of distances, or a length is wrong. The data is not read.
    pub const fn from_v1(header: &'a [u8], data: &'a [u8]) -> Result<Self, TableError> {
        let layout = ok!(Layout::from_header(header, Kind::Distances, 1, data.len()));
        let positions = position_count(&layout);
        if data.len() != positions && data.len() != positions.saturating_mul(2) {
            return Err(TableError::Length);
        }
        Ok(Self { layout, data })
    }

    /// Finds the distances in a table file, as `gridbake bake --lang bin` writes one.
    ///
    /// # Errors
    /// If the bytes are truncated or foreign, or have no such table.
    pub const fn from_bytes(file: &'a [u8]) -> Result<Self, TableError> {
        let (header, data) = ok!(table::find(file, Kind::Distances));
        let distances = ok!(Self::from_v1(header, data));
        if distances.ends_in_erased_flash() { Err(TableError::Length) } else { Ok(distances) }
    }

    /// Files from before 0.2.0 hold chases of up to 255 moves in single bytes. Their last chase may
    /// truly take 255, but then another takes 254.
    const fn ends_in_erased_flash(&self) -> bool {
        let &[ref earlier @ .., ERASED_FLASH] = self.data else { return false };
        let has_single_bytes = self.data.len() == position_count(&self.layout);
        let mut at = 0;
        while has_single_bytes && at < earlier.len() {
            if earlier[at] == ERASED_FLASH - 1 {
                return false;
            }
            at += 1;
        }
        true
    }

    /// The board's cells and steps.
    #[inline]
    #[must_use]
    pub const fn layout(&self) -> Layout<'a> {
        self.layout
    }

    /// How the chase ends with the cats to move; `None` if it is over or off the board.
    #[inline]
    #[must_use]
    pub const fn distance(&self, position: Position) -> Option<Distance> {
        let index = some!(position_index(&self.layout, position));
        let moves = if self.data.len() != position_count(&self.layout) {
            some!(read_u16(self.data, 2 * index))
        } else if index < self.data.len() {
            self.data[index] as u16
        } else {
            return None;
        };
        Some(if moves == 0 { Distance::Escape } else { Distance::Capture(moves) })
    }

    /// With the mouse to move, the move that makes the chase longest: the lowest among equals.
    ///
    /// `None` if the mouse is caught, or an animal is off the board.
    #[must_use]
    pub const fn mouse_move(&self, position: Position) -> Option<Move> {
        let mut distances = [None; 5];
        let mut value = 0;
        while value < distances.len() {
            if let Some(next) = self.layout.move_mouse(position, Move::ALL[value]) {
                distances[value] = self.distance(next);
            }
            value += 1;
        }
        best_reply(distances)
    }
}

impl fmt::Debug for Distances<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Distances").field("layout", &self.layout).finish_non_exhaustive()
    }
}
