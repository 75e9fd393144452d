//! The view of a packed strategy. docs/formats.md describes the bytes; `gridbake-build` writes them.

use core::fmt;

use super::layout::Layout;
use super::pieces::{CatMoves, Cell, Move, Position};
use crate::table::{Kind, TableError, read_u16};

/// A cat's orders are a move value, or one of these, which follow a corridor round its bends.
pub const FIRST_STEP_CLOSER: u8 = 5;
/// The highest move that gets closer to the mouse.
pub const LAST_STEP_CLOSER: u8 = 6;
/// The lowest move that gets farther from it: the way round a loop.
pub const FIRST_STEP_AWAY: u8 = 7;

/// A run is its first rank, and then three bits of orders for each cat.
pub const ORDER_BITS: u32 = 6;

/// Where the triangle of walking distances has this pair of cells.
#[inline(always)]
pub const fn triangle_index(one: Cell, other: Cell) -> usize {
    let (one, other) = (one.index(), other.index());
    if one >= other { one * (one + 1) / 2 + other } else { other * (other + 1) / 2 + one }
}

/// Which cat picks the row, given both walking distances: the nearer, or else the lower.
#[inline(always)]
pub const fn is_nearer(cat: Cell, walk: u8, other_cat: Cell, other_walk: u8) -> bool {
    walk < other_walk || (walk == other_walk && cat.id() <= other_cat.id())
}

/// The cats' best moves on one board, in a few percent of a plain strategy's bytes.
///
/// It is read in place, with no heap. Its moves catch the mouse as soon as a plain `Strategy`'s,
/// but need not be the same ones. Bake one with `gridbake-build` or `gridbake bake --packed`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct PackedStrategy<'a> {
    layout: Layout<'a>,
    /// For each cell: its rank along the rows, and where its block starts when the mouse is on it.
    directory: &'a [u8],
    /// Walking distances, modulo 256.
    walks: &'a [u8],
    blocks: &'a [u8],
}

impl<'a> PackedStrategy<'a> {
    /// Loads a table in format version 1. Baked source calls this.
    ///
    /// # Errors
    /// If the header is not a packed strategy's, or a length is wrong. The data is not read.
    pub const fn from_v1(header: &'a [u8], data: &'a [u8]) -> Result<Self, TableError> {
        let layout = ok!(Layout::from_header(header, Kind::Packed, data.len()));
        if layout.cell_map.is_empty() {
            return Err(TableError::Header);
        }
        let cells = layout.cells as usize;
        let Some((directory, rest)) = data.split_at_checked(6 * cells) else {
            return Err(TableError::Length);
        };
        let Some((walks, blocks)) = rest.split_at_checked(cells * (cells + 1) / 2) else {
            return Err(TableError::Length);
        };
        Ok(Self { layout, directory, walks, blocks })
    }

    /// The board's cells and steps.
    #[inline]
    pub const fn layout(&self) -> Layout<'a> {
        self.layout
    }

    /// Moves that catch the mouse soonest. Where it can escape, each cat steps toward it.
    ///
    /// `None` if the mouse is caught or an animal is off the board. Damaged data gives `None` or
    /// legal moves.
    #[inline]
    pub const fn cat_moves(&self, position: Position) -> Option<CatMoves> {
        let Position { cat1, cat2, mouse } = position;
        let cells = self.layout.cells;
        if cat1.id() >= cells || cat2.id() >= cells || mouse.id() >= cells || position.is_caught() {
            return None;
        }
        let (walk1, walk2) = (some!(self.walk(cat1, mouse)), some!(self.walk(cat2, mouse)));
        let cat1_is_nearer = is_nearer(cat1, walk1, cat2, walk2);
        let (near, far) = if cat1_is_nearer { (cat1, cat2) } else { (cat2, cat1) };
        let orders = some!(self.orders(mouse, near, far));
        let (orders1, orders2) =
            if cat1_is_nearer { (orders >> 3, orders & 7) } else { (orders & 7, orders >> 3) };
        Some(CatMoves {
            cat1: some!(self.obey(orders1, cat1, walk1, mouse)),
            cat2: some!(self.obey(orders2, cat2, walk2, mouse)),
        })
    }

    #[inline(always)]
    const fn walk(&self, cell: Cell, mouse: Cell) -> Option<u8> {
        let index = triangle_index(cell, mouse);
        if index < self.walks.len() { Some(self.walks[index]) } else { None }
    }

    /// Finds the nearer cat's row in the mouse's block, and the farther cat's run in that row.
    #[inline(always)]
    const fn orders(&self, mouse: Cell, near: Cell, far: Cell) -> Option<u8> {
        let start = some!(read_u32(self.directory, 6 * mouse.index() + 2)) as usize;
        let (_, block) = some!(self.blocks.split_at_checked(start));
        let (&width, block) = some!(block.split_first());
        let width = (width & 31) as usize;

        let bit = near.index() * width;
        let first_run = some!(read_u32(block, bit / 8)) >> (bit % 8) & ((1 << width) - 1);
        let index_len = (self.layout.cells as usize * width).div_ceil(8);
        let row_start = index_len.saturating_add(2 * first_run as usize);
        let (_, row) = some!(block.split_at_checked(row_start));

        // A row's first run starts at rank 0, so that field says how many runs follow instead.
        let mut run = some!(read_u16(row, 0));
        let (mut low, mut high) = (0, (run >> ORDER_BITS) as usize);
        let rank = some!(read_u16(self.directory, 6 * far.index()));
        while low < high {
            let middle = (low + high + 1) >> 1;
            let candidate = some!(read_u16(row, 2 * middle));
            if candidate >> ORDER_BITS <= rank {
                (low, run) = (middle, candidate);
            } else {
                high = middle - 1;
            }
        }
        Some(run as u8 & ((1 << ORDER_BITS) - 1))
    }

    /// The move that a cat's orders stand for. With no step closer or away, it stays.
    const fn obey(&self, orders: u8, cat: Cell, walk: u8, mouse: Cell) -> Option<Move> {
        let targets = some!(self.layout.mapped_steps(cat));
        let (mut value, stride, wanted) = match orders {
            0 => return Some(Move::Stay),
            FIRST_STEP_CLOSER => (1, 1, walk.wrapping_sub(1)),
            LAST_STEP_CLOSER => (4, usize::MAX, walk.wrapping_sub(1)),
            FIRST_STEP_AWAY => (1, 1, walk.wrapping_add(1)),
            _ => (orders as usize, 0, 0),
        };
        while let 1..=4 = value {
            let target = u16::from_le_bytes([targets[2 * value - 2], targets[2 * value - 1]]);
            if target < self.layout.cells {
                if stride == 0 || some!(self.walk(Cell::new(target), mouse)) == wanted {
                    return Some(Move::ALL[value]);
                }
            } else if stride == 0 {
                return None;
            }
            value = value.wrapping_add(stride);
        }
        Some(Move::Stay)
    }
}

#[inline(always)]
const fn read_u32(bytes: &[u8], at: usize) -> Option<u32> {
    let (_, rest) = some!(bytes.split_at_checked(at));
    Some(u32::from_le_bytes(*some!(rest.first_chunk())))
}

impl fmt::Debug for PackedStrategy<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("PackedStrategy").field("layout", &self.layout).finish_non_exhaustive()
    }
}
