//! The solver's state: a triangle with a vector for each unordered pair of cats.

use alloc::vec::Vec;

use super::bits::Bits;
use super::placement::Placement;
use super::spread::Spread;
use crate::memory::{self, OutOfMemory};

/// The pairs whose higher-ranked cat has one rank, indexed by the rank of the other.
pub struct Row<const W: usize> {
    /// After `t` rounds: where the mouse, about to move, survives `t` more cat moves.
    pub safe: Vec<Bits<W>>,
    /// On how many cells it survives `t` cat moves with the cats about to move.
    pub survivor_counts: Vec<u16>,
    /// For each pair, `plane_count` vectors, least significant first. Together they hold the round
    /// in which each cell stopped being safe, and all ones while it still is.
    pub planes: Vec<u64>,

    // Sets of pairs, each named by the other cat's bit.
    /// Those that have survivors.
    pub unfinished: Bits<W>,
    /// Those whose `safe` changed in the last round.
    pub changed: Bits<W>,
    /// Those that this round must work out.
    pub due: Bits<W>,
}

/// Some of the table's rows, from the rank `first` on.
#[derive(Clone, Copy)]
pub struct Rows<'a, const W: usize> {
    pub first: usize,
    pub rows: &'a [Row<W>],
}

impl<'a, const W: usize> Rows<'a, W> {
    #[inline(always)]
    pub fn row(self, rank: usize) -> &'a Row<W> {
        &self.rows[rank - self.first]
    }

    /// Where the mouse is safe whichever of five cells one cat takes, with the other on `other`.
    #[inline(always)]
    pub fn safe_after_any(self, around: &[u16; 5], other: usize) -> Bits<W> {
        let (mut safe, mut index) = (Bits::FULL, 0);
        while index < 5 {
            let near = around[index] as usize;
            let (high, low) = if near >= other { (near, other) } else { (other, near) };
            safe = safe & self.row(high).safe[low];
            index += 1;
        }
        safe
    }
}

/// The table's memory. Each row is still to be [started](Row::start).
pub fn reserve<const W: usize>(
    placement: &Placement,
    plane_count: usize,
) -> Result<Vec<Row<W>>, OutOfMemory> {
    let mut rows = memory::reserved(placement.cells())?;
    for pairs in 1..=placement.cells() {
        rows.push(Row {
            safe: memory::reserved(pairs)?,
            survivor_counts: memory::filled(placement.cells() as u16 - 2, pairs)?,
            planes: memory::reserved(pairs * plane_count * W)?,
            unfinished: Bits::EMPTY,
            changed: Bits::EMPTY,
            due: Bits::EMPTY,
        });
    }
    Ok(rows)
}

/// Marks the unfinished pairs that are one move of the cats from a changed one. No other can change.
#[inline(always)]
pub fn mark_due<const W: usize>(rows: &mut [Row<W>], placement: &Placement, spread: &Spread<W>) {
    for (rank, around) in placement.around.iter().enumerate() {
        let mut changed = Bits::EMPTY;
        for &near in around {
            changed = changed | rows[near as usize].changed;
        }
        rows[rank].due = if changed.is_empty() { changed } else { spread.of(changed) };
    }
    let mut in_triangle = Bits::EMPTY;
    for (rank, &bit) in placement.bit_of.iter().enumerate() {
        in_triangle.insert(bit.into());
        // A move can carry a pair over the diagonal, where the table has it the other way round.
        (rows[rank].due & !in_triangle).for_each(|other_bit| {
            rows[placement.rank_at[other_bit] as usize].due.insert(bit.into());
        });
        let row = &mut rows[rank];
        (row.due, row.changed) = (row.due & row.unfinished, Bits::EMPTY);
    }
}

impl<const W: usize> Row<W> {
    /// Before any move, the mouse is safe on every cell without a cat.
    pub fn start(&mut self, placement: &Placement, plane_count: usize) {
        let rank = self.survivor_counts.len() - 1;
        let mut other_cells = Bits::<W>::EMPTY;
        placement.bit_of.iter().for_each(|&bit| other_cells.insert(bit.into()));
        other_cells.remove(placement.bit_of[rank].into());
        self.survivor_counts[rank] += 1;
        for (&other_bit, &survivors) in placement.bit_of.iter().zip(&self.survivor_counts) {
            let mut safe = other_cells;
            safe.remove(other_bit.into());
            self.safe.push(safe);
            (0..plane_count).for_each(|_| self.planes.extend_from_slice(&safe.0));
            self.unfinished.insert_if(other_bit.into(), survivors > 0);
            self.changed.insert(other_bit.into());
        }
    }

    /// Makes room for round numbers of one more bit.
    pub fn add_plane(&mut self, plane_count: usize) -> Result<(), OutOfMemory> {
        let (old, new) = (plane_count * W, (plane_count + 1) * W);
        self.planes.try_reserve_exact(self.safe.len() * W)?;
        self.planes.resize(self.safe.len() * new, 0);
        for (pair, safe) in self.safe.iter().enumerate().rev() {
            self.planes.copy_within(pair * old..(pair + 1) * old, pair * new);
            safe.store(&mut self.planes, pair * new + old);
        }
        Ok(())
    }
}
