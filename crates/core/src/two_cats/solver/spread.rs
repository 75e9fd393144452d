//! One step from every cell of a set at once.

use alloc::vec::Vec;

use super::bits::{Bits, MAX_WORDS, each_word};
use super::placement::Placement;

/// Grows a set of cells by one step, as an OR of shifted and masked copies.
pub struct Spread {
    /// Two shifts of under a word, which are all that a flat board needs.
    near: [Shift; 2],
    others: Vec<Shift>,
}

/// The steps between cells whose bits are one distance apart.
#[derive(Clone, Copy)]
pub struct Shift<const W: usize = MAX_WORDS> {
    distance: usize,
    /// The lower cell of each step.
    lower: Bits<W>,
    higher: Bits<W>,
}

impl Shift {
    const NONE: Self = Self { distance: 1, lower: Bits::EMPTY, higher: Bits::EMPTY };

    #[inline(always)]
    fn narrow<const W: usize>(&self) -> Shift<W> {
        Shift { distance: self.distance, lower: self.lower.narrow(), higher: self.higher.narrow() }
    }
}

impl<const W: usize> Shift<W> {
    /// The neighbours of the middle one of three vectors. The masks drop what the other two leak.
    #[inline(always)]
    fn neighbours(&self, vectors: &[u64], whole_words: usize, one: usize) -> Bits<W> {
        let (lower, higher, bits) = (&self.lower.0, &self.higher.0, self.distance % 64);
        let from = |at: usize| &vectors[at..at + W];
        let (above, below) = (from(W + whole_words), from(W - whole_words));
        if bits == 0 {
            return each_word!(W, word => above[word] & lower[word] | below[word] & higher[word]);
        }
        let (next, previous) = (from(W + whole_words + one), from(W - whole_words - one));
        each_word!(W, word => {
            let down = above[word] >> bits | next[word] << (64 - bits);
            let up = below[word] << bits | previous[word] >> (64 - bits);
            down & lower[word] | up & higher[word]
        })
    }
}

impl Spread {
    pub fn new(placement: &Placement) -> Self {
        let mut shifts: Vec<Shift> = Vec::new();
        for (&bit, around) in placement.bit_of.iter().zip(&placement.around) {
            let neighbours = around.iter().map(|&near| placement.bit_of[usize::from(near)]);
            for higher in neighbours.filter(|&other| other > bit) {
                let distance = usize::from(higher - bit);
                let at = shifts.partition_point(|shift| shift.distance < distance);
                if shifts.get(at).is_none_or(|shift| shift.distance != distance) {
                    shifts.insert(at, Shift { distance, ..Shift::NONE });
                }
                shifts[at].lower.insert(bit.into());
                shifts[at].higher.insert(higher.into());
            }
        }
        let mut take_near = || match shifts.first() {
            Some(shift) if shift.distance < 64 => shifts.remove(0),
            _ => Shift::NONE,
        };
        Self { near: [take_near(), take_near()], others: shifts }
    }

    /// The near shifts, for a loop to keep in registers.
    #[inline(always)]
    pub fn near<const W: usize>(&self) -> [Shift<W>; 2] {
        [self.near[0].narrow(), self.near[1].narrow()]
    }

    #[inline(always)]
    pub fn of<const W: usize>(&self, cells: Bits<W>) -> Bits<W> {
        self.of_middle(&self.near(), [[0; W], cells.0, [0; W]].as_flattened(), 1)
    }

    /// `one` is 1. If the compiler cannot see that, it loads a vector again from the next word on,
    /// which for vectors in memory is quicker than the shuffles that it would choose.
    #[inline(always)]
    pub fn of_middle<const W: usize>(
        &self,
        near: &[Shift<W>; 2],
        vectors: &[u64],
        one: usize,
    ) -> Bits<W> {
        let mut spread = Bits::load(vectors, W)
            | near[0].neighbours(vectors, 0, one)
            | near[1].neighbours(vectors, 0, one);
        for shift in &self.others {
            spread = spread | shift.narrow().neighbours(vectors, shift.distance / 64, one);
        }
        spread
    }
}
