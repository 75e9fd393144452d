//! Shared rows of runs: how both sides' packed tables store a value for each position.
//! docs/formats.md describes the bytes; `gridbake-build` writes them.

use crate::limits::saturated;
use crate::table::{TableError, read_u16};
use crate::two_cats::board::layout::{Layout, is_position};
use crate::two_cats::board::pieces::Position;

/// For each cell the directory has its rank along the rows, and the block for a mouse on it.
pub const DIRECTORY_ENTRY_LEN: usize = 6;
/// A block is named by its offset, and then this many bits for the width of its index entries.
pub const WIDTH_BITS: u32 = 5;
/// A run is its first rank, and then this many bits of orders.
pub const ORDER_BITS: u32 = 6;

/// The last byte. An index entry is read as four bytes, and a block may end after three.
pub const PADDING: u8 = 0;

/// A file that was cut short may be followed by erased flash, which has no padding.
pub(super) const fn check_is_whole(data: &[u8]) -> Result<(), TableError> {
    if matches!(data.last(), Some(&PADDING)) { Ok(()) } else { Err(TableError::Length) }
}

/// What the rows have for one position.
pub(super) struct Found {
    /// In the low [`ORDER_BITS`].
    pub orders: u8,
    pub cat1_leads: bool,
    /// The cats' index entries.
    pub entries: [u32; 2],
}

/// An index entry is the first run of a cell's row, and then `signpost_bits` for the caller.
#[inline(always)]
pub(super) const fn look_up(
    layout: &Layout<'_>,
    data: &[u8],
    position: Position,
    signpost_bits: u32,
) -> Option<Found> {
    if !is_position(layout, position) {
        return None;
    }
    let Position { cat1, cat2, mouse } = position;
    let block = some!(read_bits(data, (DIRECTORY_ENTRY_LEN * mouse.index() + 2) as u32, 0));
    let (index, width) = (block >> WIDTH_BITS, block % (1 << WIDTH_BITS));
    let entry1 = some!(read_bits(data, index, cat1.index() as u32 * width)) & ((1 << width) - 1);
    let entry2 = some!(read_bits(data, index, cat2.index() as u32 * width)) & ((1 << width) - 1);

    // The cat with the earlier row leads: its row has the orders for wherever the other is.
    let (run1, run2) = (entry1 >> signpost_bits, entry2 >> signpost_bits);
    let (first_run, other) = if run1 <= run2 { (run1, cat2) } else { (run2, cat1) };
    let runs = index + (layout.cells as u32 * width).div_ceil(8);
    let row = some!(row(data, runs.wrapping_add(2 * first_run)));
    let rank = some!(read_u16(data, DIRECTORY_ENTRY_LEN * other.index()));
    let orders = find_run(row, rank << ORDER_BITS | ((1 << ORDER_BITS) - 1));
    Some(Found { orders, cat1_leads: run1 <= run2, entries: [entry1, entry2] })
}

/// The runs of the row at a byte offset.
#[inline(always)]
const fn row(data: &[u8], at: u32) -> Option<&[u8]> {
    let (_, runs) = some!(data.split_at_checked(saturated(at as u64)));
    // The first run starts at rank 0, so its rank field says how many runs follow instead.
    let following = (some!(read_u16(runs, 0)) >> ORDER_BITS) as usize;
    Some(some!(runs.split_at_checked(2 * following + 2)).0)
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
const fn read_bits(data: &[u8], offset: u32, bit: u32) -> Option<u32> {
    let at = offset + bit / 8;
    if (at + 3) as u64 >= data.len() as u64 {
        return None;
    }
    let at = at as usize;
    Some(u32::from_le_bytes([data[at], data[at + 1], data[at + 2], data[at + 3]]) >> (bit % 8))
}
