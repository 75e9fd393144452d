//! One step from every cell of a set at once.

use alloc::collections::BTreeMap;
use alloc::vec::Vec;

use super::bits::{Bits, each_word};
use super::placement::Placement;

/// Grows a set of cells by one step, as an OR of shifted and masked copies.
pub struct Spread<const W: usize> {
    /// Two shifts of under a word, which are all that a flat board needs. They stay in registers.
    pub near: [Shift<W>; 2],
    others: Vec<Shift<W>>,
}

/// The steps between cells whose bits are one distance apart.
#[derive(Clone, Copy)]
pub struct Shift<const W: usize> {
    distance: usize,
    /// The lower cell of each step.
    lower: Bits<W>,
    higher: Bits<W>,
}

impl<const W: usize> Shift<W> {
    const NONE: Self = Self { distance: 1, lower: Bits::EMPTY, higher: Bits::EMPTY };

    /// The neighbours of the middle one of three vectors. The masks drop what the other two leak.
    #[inline(always)]
    fn neighbours(&self, vectors: &[u64], whole_words: usize) -> Bits<W> {
        let load = |at| Bits::<W>::load(vectors, at);
        let (above, below, bits) =
            (load(W + whole_words), load(W - whole_words), self.distance % 64);
        if bits == 0 {
            return (above & self.lower) | (below & self.higher);
        }
        let (next, previous) = (load(W + whole_words + 1), load(W - whole_words - 1));
        let down = each_word!(W, word => above.0[word] >> bits | next.0[word] << (64 - bits));
        let up = each_word!(W, word => below.0[word] << bits | previous.0[word] >> (64 - bits));
        (down & self.lower) | (up & self.higher)
    }
}

impl<const W: usize> Spread<W> {
    pub fn new(placement: &Placement) -> Self {
        let mut shifts = BTreeMap::new();
        for (&bit, around) in placement.bit_of.iter().zip(&placement.around) {
            let neighbours = around.iter().map(|&near| placement.bit_of[usize::from(near)]);
            for higher in neighbours.filter(|&other| other > bit) {
                let distance = usize::from(higher - bit);
                let shift = shifts.entry(distance).or_insert(Shift { distance, ..Shift::NONE });
                shift.lower.insert(bit.into());
                shift.higher.insert(higher.into());
            }
        }
        let mut shifts = shifts.into_values().peekable();
        let near =
            [(); 2].map(|()| shifts.next_if(|shift| shift.distance < 64).unwrap_or(Shift::NONE));
        Self { near, others: shifts.collect() }
    }

    #[inline(always)]
    pub fn of(&self, cells: Bits<W>) -> Bits<W> {
        self.of_middle(&self.near, [[0; W], cells.0, [0; W]].as_flattened())
    }

    #[inline(always)]
    pub fn of_middle(&self, near: &[Shift<W>; 2], vectors: &[u64]) -> Bits<W> {
        let mut spread = Bits::load(vectors, W)
            | near[0].neighbours(vectors, 0)
            | near[1].neighbours(vectors, 0);
        for shift in &self.others {
            spread = spread | shift.neighbours(vectors, shift.distance / 64);
        }
        spread
    }
}
