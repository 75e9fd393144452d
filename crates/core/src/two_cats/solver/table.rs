//! The solver's state: a triangle with a vector for each unordered pair of cats.

use alloc::vec::Vec;

use super::bits::{Bits, Set};
use super::placement::Placement;
use super::spread::Spread;
use super::vectors::{self, Vectors};
use crate::memory::{self, OutOfMemory};

/// The pairs whose higher-ranked cat has one rank, indexed by the rank of the other.
// In this order, so that the fields that every round reads share cache lines.
#[repr(C)]
pub struct Row {
    /// For each pair, a vector. After `t` rounds it says where the mouse, about to move, survives
    /// `t` more cat moves.
    pub safe: Vectors,
    /// On how many cells it survives `t` cat moves with the cats about to move.
    pub survivor_counts: Vec<u16>,
    /// For each pair, `plane_count` vectors, least significant first. Together they hold the round
    /// in which each cell stopped being safe, and all ones while it still is.
    pub planes: Vec<u64>,
    pub due_count: u16,
    pub has_finished_pair: bool,

    // Sets of pairs, each named by the other cat's bit.
    /// Those that have survivors.
    pub unfinished: Set,
    /// Those whose `safe` changed in the last round.
    pub changed: Set,
    /// Those that this round must work out.
    pub due: Set,
}

/// Some of the table's rows, from the rank `first` on.
#[derive(Clone, Copy)]
pub struct Rows<'a> {
    pub first: usize,
    pub rows: &'a [Row],
}

impl<'a> Rows<'a> {
    #[inline(always)]
    pub fn row(self, rank: usize) -> &'a Row {
        &self.rows[rank - self.first]
    }
}

/// The table's memory. Each row is still to be [started](Row::start).
pub fn reserve(placement: &Placement, plane_count: usize) -> Result<Vec<Row>, OutOfMemory> {
    let mut rows = memory::reserved(placement.cells())?;
    for pairs in 1..=placement.cells() {
        rows.push(Row {
            safe: Vectors::reserved(pairs * placement.words)?,
            survivor_counts: memory::filled(placement.cells() as u16 - 2, pairs)?,
            planes: memory::reserved(pairs * plane_count * placement.words)?,
            unfinished: Set::EMPTY,
            changed: Set::EMPTY,
            due: Set::EMPTY,
            due_count: 0,
            has_finished_pair: false,
        });
    }
    Ok(rows)
}

/// Marks the unfinished pairs that are one move of the cats from a changed one. No other can change.
#[inline(always)]
pub fn mark_due<const W: usize>(rows: &mut [Row], placement: &Placement, spread: &Spread) {
    for (rank, around) in placement.around.iter().enumerate() {
        let mut changed = Bits::<W>::EMPTY;
        for &near in around {
            changed = changed | rows[near as usize].changed.narrow();
        }
        rows[rank].due.set(if changed.is_empty() { changed } else { spread.of(changed) });
    }
    let mut in_triangle = Bits::<W>::EMPTY;
    for (rank, &bit) in placement.bit_of.iter().enumerate() {
        in_triangle.insert(bit.into());
        // A move can carry a pair over the diagonal, where the table has it the other way round.
        (rows[rank].due.narrow() & !in_triangle).for_each(|other_bit| {
            rows[placement.rank_at[other_bit] as usize].due.insert(bit.into());
        });
        let row = &mut rows[rank];
        let due = row.due.narrow::<W>() & row.unfinished.narrow();
        row.due.set(due);
        row.due_count = due.count();
        row.changed.set(Bits::<W>::EMPTY);
    }
}

impl Row {
    /// Before any move, the mouse is safe on every cell without a cat.
    pub fn start(&mut self, placement: &Placement, plane_count: usize) {
        let (pairs, words) = (self.survivor_counts.len(), placement.words);
        let mut other_cells = placement.all_cells;
        other_cells.remove(placement.bit_of[pairs - 1].into());
        self.safe.extend_with(&other_cells.0[..words], pairs);
        vectors::extend_with(&mut self.planes, &other_cells.0[..words], pairs * plane_count);
        self.survivor_counts[pairs - 1] += 1;
        for (pair, &other_bit) in placement.bit_of[..pairs].iter().enumerate() {
            let bit = usize::from(other_bit);
            let without_cat = other_cells.0[bit / 64] & !(1 << (bit % 64));
            self.safe[pair * words + bit / 64] = without_cat;
            for plane in pair * plane_count..(pair + 1) * plane_count {
                self.planes[plane * words + bit / 64] = without_cat;
            }
            self.unfinished.insert_if(bit, self.survivor_counts[pair] > 0);
            self.has_finished_pair |= self.survivor_counts[pair] == 0;
            self.changed.insert(bit);
        }
    }

    /// Makes room for round numbers of one more bit.
    pub fn add_plane(&mut self, plane_count: usize, words: usize) -> Result<(), OutOfMemory> {
        let (old, new) = (plane_count * words, (plane_count + 1) * words);
        self.planes.try_reserve_exact(self.safe.len())?;
        self.planes.resize(self.planes.len() + self.safe.len(), 0);
        for (pair, safe) in self.safe.chunks_exact(words).enumerate().rev() {
            self.planes.copy_within(pair * old..(pair + 1) * old, pair * new);
            self.planes[pair * new + old..][..words].copy_from_slice(safe);
        }
        Ok(())
    }
}
