//! Picks the cats' moves for many mouse cells at once.
//!
//! Each of the 25 letters has a vector of the cells for which it is still in the running. Reading
//! the costs one bit plane at a time, from the top, drops the letters that are not the cheapest.

use alloc::vec::Vec;

use super::bits::{Bits, each_word};
use super::placement::Placement;
use super::rounds::Planes;
use crate::memory::{self, OutOfMemory};
use crate::two_cats::{Cell, walking};

/// Round numbers fit a `u16`.
pub const MAX_PLANES: usize = 16;

/// For each cell and move, two vectors: the mouse cells that the move gets no closer to, and those
/// that it gets farther from.
#[derive(Clone)]
pub struct Approach {
    vectors: Vec<u64>,
    /// The longest walk on the board. No board's longest chase is shorter.
    pub diameter: u16,
}

impl Approach {
    pub fn new(placement: &Placement) -> Result<Self, OutOfMemory> {
        let words = placement.words;
        let mut vectors = memory::filled(0, placement.cells() * 10 * words)?;
        let mut diameter = 0;
        for mouse in (0..placement.cells() as u16).map(Cell::new) {
            let walk = walking::walk(&placement.steps, mouse);
            diameter = diameter.max(walk.order.last().map_or(0, |far| walk.distances[far.index()]));
            let bit = placement.bit_of_cell(mouse);
            let mut at = bit / 64;
            for (targets, &before) in placement.steps.iter().zip(&walk.distances) {
                for target in targets {
                    let after = target.map_or(before, |cell| walk.distances[cell.index()]);
                    vectors[at] |= ((after >= before) as u64) << (bit % 64);
                    vectors[at + words] |= ((after > before) as u64) << (bit % 64);
                    at += 2 * words;
                }
            }
        }
        Ok(Self { vectors, diameter })
    }
}

/// The legal letters of one pair of cats, and the mouse cells among `N` words that each suits.
pub struct Candidates<const N: usize> {
    len: usize,
    values: [usize; 25],
    running: [Bits<N>; 25],
    /// The cat moves that are left after the best letter, as bit planes; all ones for an escape.
    pub moves_left: [Bits<N>; MAX_PLANES],
}

/// `N` words of one pair's vectors, from `word` on.
#[derive(Clone, Copy)]
pub struct Span {
    pub cat1: Cell,
    pub cat2: Cell,
    pub word: usize,
}

impl<const N: usize> Candidates<N> {
    pub const NONE: Self = Self {
        len: 0,
        values: [0; 25],
        running: [Bits::EMPTY; 25],
        moves_left: [Bits::EMPTY; MAX_PLANES],
    };

    /// Keeps the letters that force the capture soonest.
    #[inline(always)]
    pub fn fastest(&mut self, placement: &Placement, planes: &Planes, span: Span) {
        let (words, pair_len) = (placement.words, planes.count * placement.words);
        let mut costs: [&[u64]; 25] = [&[]; 25];
        let mut len = 0;
        for (move1, cat1) in placement.steps[span.cat1.index()].iter().enumerate() {
            for (move2, cat2) in placement.steps[span.cat2.index()].iter().enumerate() {
                if let (Some(cat1), Some(cat2)) = (*cat1, *cat2) {
                    let (high, low) = placement.pair(cat1, cat2);
                    costs[len] = &planes.rows[high][low * pair_len + span.word..];
                    (self.values[len], self.running[len]) = (5 * move1 + move2, Bits::FULL);
                    len += 1;
                }
            }
        }
        self.len = len;
        for plane in (0..planes.count).rev() {
            self.moves_left[plane] = self.narrow(
                #[inline(always)]
                |index| Bits::load(costs[index], plane * words),
            );
        }
    }

    /// Keeps the letters that leave the least sum of walking distances.
    #[inline(always)]
    pub fn closest(&mut self, approach: &Approach, words: usize, span: Span) {
        let growth = |cat: Cell, direction: usize| {
            let at = (5 * cat.index() + direction) * 2 * words + span.word;
            (Bits::<N>::load(&approach.vectors, at), Bits::<N>::load(&approach.vectors, at + words))
        };
        // Each cat adds 0, 1 or 2 to the least possible sum. This is "the two add at least 1 to 4".
        let mut at_least = [[Bits::EMPTY; 4]; 25];
        for (at_least, value) in at_least.iter_mut().zip(&self.values[..self.len]) {
            let ((a1, a2), (b1, b2)) = (growth(span.cat1, value / 5), growth(span.cat2, value % 5));
            *at_least = [a1 | b1, a2 | b2 | (a1 & b1), (a2 & b1) | (a1 & b2), a2 & b2];
        }
        for level in 0..4 {
            self.narrow(
                #[inline(always)]
                |index| at_least[index][level],
            );
        }
    }

    /// The value of the lowest letter that is left, as bit planes.
    #[inline(always)]
    pub fn lowest(&self) -> [Bits<N>; 5] {
        let (mut planes, mut taken) = ([Bits::EMPTY; 5], Bits::EMPTY);
        for (&value, &running) in self.values[..self.len].iter().zip(&self.running) {
            let wins = running & !taken;
            taken = taken | running;
            for (place, plane) in planes.iter_mut().enumerate() {
                let ones = ((value >> place & 1) as u64).wrapping_neg();
                *plane = each_word!(N, word => plane.0[word] | (wins.0[word] & ones));
            }
        }
        planes
    }

    /// For each letter's value, the mouse cells that it is left for.
    pub fn by_value(&self) -> [Bits<N>; 25] {
        let mut by_value = [Bits::EMPTY; 25];
        for (&value, &running) in self.values[..self.len].iter().zip(&self.running) {
            by_value[value] = running;
        }
        by_value
    }

    /// Drops the letters that have a 1 where another has a 0, and returns the least's bit.
    #[inline(always)]
    fn narrow(&mut self, cost: impl Fn(usize) -> Bits<N>) -> Bits<N> {
        let running = &mut self.running[..self.len];
        let (mut some_zero, mut index) = (Bits::EMPTY, 0);
        while index < running.len() {
            some_zero = some_zero | (running[index] & !cost(index));
            index += 1;
        }
        while index > 0 {
            index -= 1;
            running[index] = running[index] & !(cost(index) & some_zero);
        }
        !some_zero
    }
}

/// Turns up to eight bit planes into a byte for each bit, in the order of [`byte_of_bit`].
#[inline(always)]
pub fn to_bytes<const N: usize>(planes: &[Bits<N>], bytes: &mut [u8]) {
    const LOW_BIT_OF_EACH_BYTE: u64 = 0x0101_0101_0101_0101;
    for (shift, bytes) in bytes[..64 * N].chunks_exact_mut(8 * N).enumerate() {
        let mut values = Bits::<N>::EMPTY;
        for (place, plane) in planes.iter().enumerate() {
            values = values
                | each_word!(N, word => (plane.0[word] >> shift & LOW_BIT_OF_EACH_BYTE) << place);
        }
        for (bytes, word) in bytes.chunks_exact_mut(8).zip(values.0) {
            bytes.copy_from_slice(&word.to_le_bytes());
        }
    }
}

/// Where [`to_bytes`] puts a bit, when it is run on `words_at_once` words after another.
pub fn byte_of_bit(bit: usize, words_at_once: usize) -> usize {
    let within = bit % (64 * words_at_once);
    bit - within + bit % 8 * 8 * words_at_once + within / 8
}
