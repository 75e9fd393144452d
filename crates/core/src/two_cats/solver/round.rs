//! What the two halves of a round share.

use alloc::vec::Vec;

use super::placement::Placement;
use super::spread::Spread;
use crate::memory::{self, OutOfMemory};

pub struct Round<'a, const W: usize> {
    pub placement: &'a Placement,
    pub spread: &'a Spread<W>,
    /// Counted from 1.
    pub number: u32,
    pub plane_count: usize,
}

/// The pairs of one row that lost survivors, kept until no other row needs the old vectors.
pub struct Update<const W: usize> {
    /// How many pairs.
    pub len: usize,
    /// For each: the other cat's rank, and how many survivors are left.
    pub pairs: Vec<(u16, u16)>,
    /// For each, from index 1: where they are. The spare ends are for shifts to read.
    pub survivors: Vec<[u64; W]>,
}

impl<const W: usize> Update<W> {
    /// It reserves room for a whole row, but touches only as much as [`Update::make_room`] asks.
    pub fn new(cells: usize) -> Result<Self, OutOfMemory> {
        let (pairs, survivors) = (memory::reserved(cells)?, memory::reserved(cells + 2)?);
        Ok(Self { len: 0, pairs, survivors })
    }

    #[inline(always)]
    pub fn make_room(&mut self, pairs: usize) {
        if self.pairs.len() < pairs {
            self.pairs.resize(pairs, (0, 0));
            self.survivors.resize(pairs + 2, [0; W]);
        }
    }
}
