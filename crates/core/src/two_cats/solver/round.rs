//! What the two halves of a round share.

use alloc::vec::Vec;

use super::placement::Placement;
use super::spread::Spread;
use super::vectors::Vectors;
use crate::memory::{self, OutOfMemory};

pub struct Round<'a> {
    pub placement: &'a Placement,
    pub spread: &'a Spread,
    /// Counted from 1.
    pub number: u32,
    pub plane_count: usize,
}

/// The pairs of one row that lost survivors, kept until no other row needs the old vectors.
pub struct Update {
    /// How many pairs.
    pub len: usize,
    /// For each: the other cat's rank, and how many survivors are left.
    pub pairs: Vec<(u16, u16)>,
    /// For each, from the second vector on: where they are. The spare ends are for shifts to read.
    pub survivors: Vectors,
}

impl Update {
    /// It reserves room for a whole row, but touches only as much as [`Update::make_room`] asks.
    pub fn new(placement: &Placement) -> Result<Self, OutOfMemory> {
        let pairs = memory::reserved(placement.cells())?;
        let survivors = Vectors::reserved((placement.cells() + 2) * placement.words)?;
        Ok(Self { len: 0, pairs, survivors })
    }

    pub fn make_room(&mut self, pairs: usize, words: usize) {
        if self.pairs.len() < pairs {
            self.pairs.resize(pairs, (0, 0));
            self.survivors.grow((pairs + 2) * words);
        }
    }
}
