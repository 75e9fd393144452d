//! The view of a packed strategy. docs/formats.md describes the bytes; `gridbake-build` writes them.

use core::fmt;

use super::layout::Layout;
use super::pieces::{CatMoves, Cell, Move, Position};
use crate::table::{self, Kind, TableError, read_u16};

/// For each cell the directory has its rank along the rows, and the block for a mouse on it.
pub const DIRECTORY_ENTRY_LEN: usize = 6;
/// A block is named by its offset, and then this many bits for the width of its index entries.
pub const WIDTH_BITS: u32 = 5;
/// An index entry is the first run of a cell's row, and then two bits for each of its signposts.
pub const SIGNPOST_BITS: u32 = 4;
/// A run is its first rank, and then three bits of orders for each cat.
pub const ORDER_BITS: u32 = 6;
/// Orders are a move value, or this or the next: follow the first or the second signpost.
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
        let layout = ok!(Layout::from_header(header, Kind::Packed, data.len()));
        if layout.cell_map.is_empty() { Err(TableError::Header) } else { Ok(Self { layout, data }) }
    }

    /// Finds the packed strategy in a table file, as `gridbake bake --lang bin` writes one.
    ///
    /// # Errors
    /// If the bytes are truncated or foreign, or have no such table.
    pub const fn from_bytes(file: &'a [u8]) -> Result<Self, TableError> {
        let (header, data) = ok!(table::find(file, Kind::Packed));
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
        let Position { cat1, cat2, mouse } = position;
        let cells = self.layout.cells;
        if cat1.id() >= cells || cat2.id() >= cells || mouse.id() >= cells || position.is_caught() {
            return None;
        }
        let block = some!(read_bits(self.data, DIRECTORY_ENTRY_LEN * mouse.index() + 2, 0));
        let (index, width) = (block >> WIDTH_BITS, block % (1 << WIDTH_BITS));
        let entry1 = some!(read_bits(self.data, index, cat1.index() * width)) & ((1 << width) - 1);
        let entry2 = some!(read_bits(self.data, index, cat2.index() * width)) & ((1 << width) - 1);

        // The cat with the earlier row leads: its row has the orders for wherever the other is.
        let (run1, run2) = (entry1 >> SIGNPOST_BITS, entry2 >> SIGNPOST_BITS);
        let (first_run, other) = if run1 <= run2 { (run1, cat2) } else { (run2, cat1) };
        let row = some!(self.row(index + (cells as usize * width).div_ceil(8) + 2 * first_run));
        let rank = some!(read_u16(self.data, DIRECTORY_ENTRY_LEN * other.index()));
        let orders = find_run(row, rank << ORDER_BITS | ((1 << ORDER_BITS) - 1)) as usize;
        let (orders1, orders2) =
            if run1 <= run2 { (orders >> 3, orders) } else { (orders, orders >> 3) };
        Some(CatMoves {
            cat1: some!(self.obey(cat1, orders1 % 8, entry1)),
            cat2: some!(self.obey(cat2, orders2 % 8, entry2)),
        })
    }

    /// The runs of the row at a byte offset.
    #[inline(always)]
    const fn row(&self, at: usize) -> Option<&'a [u8]> {
        let (_, runs) = some!(self.data.split_at_checked(at));
        // The first run starts at rank 0, so its rank field says how many runs follow instead.
        let following = (some!(read_u16(runs, 0)) >> ORDER_BITS) as usize;
        Some(some!(runs.split_at_checked(2 * following + 2)).0)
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

/// The low byte of the last of a row's runs that is at most `highest`.
// Shaped for a Cortex-M0: few values live at once, and the high byte alone decides most probes.
#[inline(never)]
const fn find_run(row: &[u8], highest: u16) -> u8 {
    let [low, high] = highest.to_le_bytes();
    let (mut found, mut stride) = (1, if row.len() <= 256 { 128 } else { 1024 });
    while stride > 1 {
        let at = found + stride;
        if at < row.len() && (row[at] < high || (row[at] == high && row[at & !1] <= low)) {
            found = at;
        }
        stride /= 2;
    }
    if found < row.len() { row[found & !1] } else { 0 }
}

/// The bits from `bit` past a byte offset: 32 of them at a whole byte, and at least 25.
#[inline(always)]
const fn read_bits(data: &[u8], offset: usize, bit: usize) -> Option<usize> {
    let at = offset + bit / 8;
    if at + 3 >= data.len() {
        return None;
    }
    Some(
        (u32::from_le_bytes([data[at], data[at + 1], data[at + 2], data[at + 3]]) >> (bit % 8))
            as usize,
    )
}

impl fmt::Debug for PackedStrategy<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("PackedStrategy").field("layout", &self.layout).finish_non_exhaustive()
    }
}
