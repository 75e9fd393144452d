//! The cats' half of a round: the mouse survives only where it is safe after every move of theirs.

use alloc::vec::Vec;

use super::bits::Bits;
use super::mouse_move::Spread;
use super::placement::Placement;
use super::table::Row;
use crate::memory::{self, OutOfMemory};

/// The pairs of one row that lost survivors, kept until no other row needs the old vectors.
pub struct Update<const W: usize> {
    /// How many pairs.
    pub len: usize,
    /// For each: the other cat's rank, and how many survivors are left.
    pub pairs: Vec<(u16, u16)>,
    /// For each, from index 1: where they are. The spare ends are for [`Spread`] to read.
    pub survivors: Vec<[u64; W]>,
}

impl<const W: usize> Update<W> {
    pub fn new(cells: usize) -> Result<Self, OutOfMemory> {
        let (pairs, survivors) =
            (memory::filled((0, 0), cells)?, memory::filled([0; W], cells + 2)?);
        Ok(Self { len: 0, pairs, survivors })
    }
}

/// Works out the due pairs of one row. Moving one cat after the other takes 10 vectors, not 25.
#[inline(always)]
pub fn cats_move<const W: usize>(
    rows: &[Row<W>],
    rank: usize,
    placement: &Placement,
    spread: &Spread<W>,
    after_first: &mut [Bits<W>],
    update: &mut Update<W>,
) {
    let row = &rows[rank];
    update.len = 0;
    if row.due.is_empty() {
        return;
    }
    let (rank_at, around) = (&placement.rank_at[..64 * W], &placement.around[..]);

    let first = &around[rank];
    // Up to the lowest of these ranks, the five vectors are in the same column of five rows.
    let in_all_rows = first[0] as usize + 1;
    let [a, b, c, d, e] = first.map(|near| &rows[near as usize].safe[..in_all_rows]);
    spread.of(row.due).for_each(
        #[inline(always)]
        |bit| {
            let other = rank_at[bit] as usize;
            after_first[other] = if other < in_all_rows {
                a[other] & b[other] & c[other] & d[other] & e[other]
            } else {
                safe_after_any(rows, first, other)
            };
        },
    );

    let (counts, pairs, found) =
        (&row.survivors[..], &mut update.pairs[..], &mut update.survivors[1..]);
    let mut len = 0;
    row.due.for_each(
        #[inline(always)]
        |bit| {
            let other = rank_at[bit] as usize;
            let [a, b, c, d, e] = around[other];
            let survivors = after_first[a as usize]
                & after_first[b as usize]
                & after_first[c as usize]
                & after_first[d as usize]
                & after_first[e as usize];
            // Sets only shrink, so an equal count is an equal set. No branch: it would be a coin toss.
            let count = survivors.count();
            (pairs[len], found[len]) = ((other as u16, count), survivors.0);
            len += (count != counts[other]) as usize;
        },
    );
    update.len = len;
}

/// Where the mouse is safe whichever of five cells one cat takes, with the other on `other`.
#[inline(always)]
pub fn safe_after_any<const W: usize>(rows: &[Row<W>], around: &[u16; 5], other: usize) -> Bits<W> {
    let (mut safe, mut index) = (Bits::FULL, 0);
    while index < 5 {
        let near = around[index] as usize;
        let (high, low) = if near >= other { (near, other) } else { (other, near) };
        safe = safe & rows[high].safe[low];
        index += 1;
    }
    safe
}
