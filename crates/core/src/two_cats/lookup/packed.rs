//! The view of a packed strategy.

use core::fmt;

use super::rows::{self, Found};
use crate::table::{self, Kind, TableError};
use crate::two_cats::board::layout::Layout;
use crate::two_cats::board::pieces::{CatMoves, Cell, Move, Position};

/// An index entry has two bits for each of its cell's two signposts.
pub const SIGNPOST_BITS: u32 = 4;
/// A cat's orders take three bits: a move value, or this or the next to follow a signpost.
pub const FOLLOW_FIRST: usize = 5;

/// The cats' best moves on one board, in a few percent of a plain strategy's bytes.
///
/// It is read in place, with no heap. Its moves catch the mouse as soon as a plain `Strategy`'s,
/// but need not be the same ones. Bake one with `gridbake-build` or `gridbake bake --packed`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct PackedStrategy<'a> {
    layout: Layout<'a>,
    data: &'a [u8],
}

impl<'a> PackedStrategy<'a> {
    /// Loads a table in format version 1. Baked source calls this.
    ///
    /// # Errors
    /// If the header is not a packed strategy's, or a length is wrong. The data is not read.
    pub const fn from_v1(header: &'a [u8], data: &'a [u8]) -> Result<Self, TableError> {
        Ok(Self { layout: ok!(Layout::from_header(header, Kind::Packed, 1, data.len())), data })
    }

    /// Finds the packed strategy in a table file, as `gridbake bake --lang bin` writes one.
    ///
    /// # Errors
    /// If the bytes are truncated or foreign, or have no such table.
    pub const fn from_bytes(file: &'a [u8]) -> Result<Self, TableError> {
        let (header, data) = ok!(table::find(file, Kind::Packed));
        ok!(rows::check_is_whole(data));
        Self::from_v1(header, data)
    }

    /// The board's cells and steps.
    #[inline]
    #[must_use]
    pub const fn layout(&self) -> Layout<'a> {
        self.layout
    }

    /// Moves that catch the mouse soonest. Where it can escape, each cat steps toward it.
    ///
    /// `None` if the mouse is caught or an animal is off the board. Damaged data gives `None` or
    /// legal moves.
    #[inline]
    #[must_use]
    pub const fn cat_moves(&self, position: Position) -> Option<CatMoves> {
        let Found { orders, cat1_leads, entries: [entry1, entry2] } =
            some!(rows::look_up(&self.layout, self.data, position, SIGNPOST_BITS));
        let (orders1, orders2) =
            if cat1_leads { (orders >> 3, orders) } else { (orders, orders >> 3) };
        Some(CatMoves {
            cat1: some!(self.obey(position.cat1, orders1 as usize % 8, entry1 as usize)),
            cat2: some!(self.obey(position.cat2, orders2 as usize % 8, entry2 as usize)),
        })
    }

    /// The move that a cat's orders stand for, if it is legal.
    #[inline(always)]
    const fn obey(&self, cat: Cell, orders: usize, entry: usize) -> Option<Move> {
        let direction = match orders.checked_sub(FOLLOW_FIRST) {
            Some(signpost) => Move::ALL[1 + (entry >> (2 * signpost)) % 4],
            None => Move::ALL[orders],
        };
        if self.layout.mapped_step(cat, direction).is_some() { Some(direction) } else { None }
    }
}

impl fmt::Debug for PackedStrategy<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("PackedStrategy").field("layout", &self.layout).finish_non_exhaustive()
    }
}
