//! Picks the cats' moves for many mouse cells at once: first cat 1's, then cat 2's.
//!
//! Each of a cat's five moves has a vector of the cells for which it is still in the running.
//! Reading the costs one bit plane at a time, from the top, drops those that are not the cheapest.
//! An impossible move is costed as a stay, which then wins the tie.

use alloc::vec::Vec;

use super::bits::{Bits, each_word, vectorized};
use super::placement::Placement;
use super::rounds::Planes;
use crate::memory::{self, OutOfMemory};
use crate::two_cats::{Cell, walking};

/// Round numbers fit a `u16`.
const MAX_PLANES: usize = 16;

/// An array with an expression for each move. Unlike `map`, it is sure to be inlined.
macro_rules! each_move {
    ($index:ident => $value:expr) => {
        each_move!($index => $value; 0 1 2 3 4)
    };
    ($index:ident => $value:expr; $($each:literal)*) => {
        [$({ let $index: usize = $each; $value }),*]
    };
}

/// For each cell and move, two vectors: the mouse cells that the move gets no closer to, and those
/// that it gets farther from.
#[derive(Clone)]
pub struct Approach {
    vectors: Vec<u64>,
    /// The longest walk on the board. If the cats always win, some chase takes as long.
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

/// The best moves so far for each mouse cell. Numbers are bit planes, least significant first.
#[derive(Clone, Copy)]
pub struct Choice<const N: usize> {
    /// The cat moves that are left after this turn; all ones for an escape.
    pub moves_left: [Bits<N>; MAX_PLANES],
    /// Cat 1's two [`Approach`] vectors.
    approach: [Bits<N>; 2],
    pub cat1: [Bits<N>; 3],
    pub cat2: [Bits<N>; 3],
}

impl<const N: usize> Choice<N> {
    pub const NONE: Self = Self {
        moves_left: [Bits::EMPTY; MAX_PLANES],
        approach: [Bits::EMPTY; 2],
        cat1: [Bits::EMPTY; 3],
        cat2: [Bits::EMPTY; 3],
    };
}

/// A solution's costs for the mouse cells in `N` words, from `word` on.
#[derive(Clone, Copy)]
pub struct Costs<'a, const N: usize> {
    pub placement: &'a Placement,
    pub planes: &'a Planes,
    pub approach: &'a Approach,
    pub word: usize,
}

impl<'a, const N: usize> Costs<'a, N> {
    /// Cat 1's best move, if cat 2 ends its own on `cat2_after`.
    #[inline(never)]
    pub fn choose_for_cat1(&self, cat1: Cell, cat2_after: Cell, choice: &mut Choice<N>) {
        vectorized(
            #[inline(always)]
            || self.for_cat1(cat1, cat2_after, choice),
        );
    }

    /// The best of cat 2's moves, given cat 1's best for each cell that they lead to.
    #[inline(never)]
    pub fn choose_for_both(&self, cat2: Cell, by_target: [&Choice<N>; 5], choice: &mut Choice<N>) {
        vectorized(
            #[inline(always)]
            || self.for_both(cat2, by_target, choice),
        );
    }

    #[inline(always)]
    fn for_cat1(&self, cat1: Cell, cat2_after: Cell, choice: &mut Choice<N>) {
        let targets = self.targets(cat1);
        let planes = each_move!(index => self.planes_of(targets[index], cat2_after));
        let mut running = Running::ALL;
        for plane in (0..self.planes.count).rev() {
            let at = plane * self.placement.words;
            choice.moves_left[plane] =
                running.keep_least(each_move!(index => Bits::load(planes[index], at)));
        }
        let [no_closer, farther] = self.approach(cat1);
        choice.approach = [running.keep_least(no_closer), running.keep_least(farther)];
        choice.cat1 = running.lowest();
    }

    #[inline(always)]
    fn for_both(&self, cat2: Cell, by_target: [&Choice<N>; 5], choice: &mut Choice<N>) {
        let mut running = Running::ALL;
        for plane in (0..self.planes.count).rev() {
            choice.moves_left[plane] =
                running.keep_least(each_move!(index => by_target[index].moves_left[plane]));
        }
        // Each cat adds 0, 1 or 2 to the least sum of walks. These are "at least 1" to "at least 4".
        let (a1, a2) = (
            each_move!(index => by_target[index].approach[0]),
            each_move!(index => by_target[index].approach[1]),
        );
        let [b1, b2] = self.approach(cat2);
        running.keep_least(each_move!(index => a1[index] | b1[index]));
        running.keep_least(each_move!(index => a2[index] | b2[index] | (a1[index] & b1[index])));
        running.keep_least(each_move!(index => (a2[index] & b1[index]) | (a1[index] & b2[index])));
        running.keep_least(each_move!(index => a2[index] & b2[index]));
        for plane in (0..3).rev() {
            choice.cat1[plane] =
                running.keep_least(each_move!(index => by_target[index].cat1[plane]));
        }
        choice.cat2 = running.lowest();
    }

    /// Both steps, for one pair of cats.
    pub fn choose(&self, cat1: Cell, cat2: Cell) -> Choice<N> {
        let (mut by_target, mut choice) = ([Choice::NONE; 5], Choice::NONE);
        for (target, choice) in self.targets(cat2).into_iter().zip(&mut by_target) {
            self.choose_for_cat1(cat1, target, choice);
        }
        self.choose_for_both(cat2, by_target.each_ref(), &mut choice);
        choice
    }

    /// The mouse cells for which the cats, by moving to these cells, do as well as `choice`.
    pub fn as_fast_as(&self, choice: &Choice<N>, cat1_after: Cell, cat2_after: Cell) -> Bits<N> {
        let planes = self.planes_of(cat1_after, cat2_after);
        (0..self.planes.count).fold(Bits::FULL, |equal, plane| {
            let (best, this) =
                (choice.moves_left[plane], Bits::load(planes, plane * self.placement.words));
            equal & ((best & this) | !(best | this))
        })
    }

    /// Where each move takes a cat.
    #[inline(always)]
    pub fn targets(&self, cat: Cell) -> [Cell; 5] {
        let steps = &self.placement.steps[cat.index()];
        each_move!(index => steps[index].unwrap_or(cat))
    }

    /// A pair's planes, from this word of the lowest on.
    #[inline(always)]
    pub fn planes_of(&self, cat1: Cell, cat2: Cell) -> &'a [u64] {
        let (high, low) = self.placement.pair(cat1, cat2);
        &self.planes.rows[high][low * self.planes.count * self.placement.words + self.word..]
    }

    #[inline(always)]
    fn approach(&self, cat: Cell) -> [[Bits<N>; 5]; 2] {
        let (vectors, words) = (&self.approach.vectors, self.placement.words);
        let at = 10 * cat.index() * words + self.word;
        [
            each_move!(index => Bits::load(vectors, at + 2 * index * words)),
            each_move!(index => Bits::load(vectors, at + (2 * index + 1) * words)),
        ]
    }
}

impl Costs<'_, 1> {
    /// The cat moves that are left once the cats have moved to these cells, for the mouse at `bit`.
    #[inline]
    pub fn moves_left(&self, cat1_after: Cell, cat2_after: Cell, bit: usize) -> u16 {
        let planes = self.planes_of(cat1_after, cat2_after);
        let (mut moves, mut plane) = (0, 0);
        while plane < self.planes.count {
            moves |= (planes[plane * self.placement.words] >> bit & 1) << plane;
            plane += 1;
        }
        moves as u16
    }

    /// The least of those over all the cats' moves.
    pub fn least_left(&self, cat1: Cell, cat2: Cell, bit: usize) -> u16 {
        let steps = &self.placement.steps;
        let mut least = u16::MAX;
        for &cat1_after in steps[cat1.index()].iter().flatten() {
            for &cat2_after in steps[cat2.index()].iter().flatten() {
                least = least.min(self.moves_left(cat1_after, cat2_after, bit));
            }
        }
        least
    }
}

/// For each move, the mouse cells for which it is still among the cheapest.
struct Running<const N: usize>([Bits<N>; 5]);

impl<const N: usize> Running<N> {
    const ALL: Self = Self([Bits::FULL; 5]);

    /// Drops the moves that have a 1 where another has a 0, and returns the least's bit.
    #[inline(always)]
    fn keep_least(&mut self, costs: [Bits<N>; 5]) -> Bits<N> {
        each_word!(N, word => {
            let zero = each_move!(index => self.0[index].0[word] & !costs[index].0[word]);
            let all_ones = !(zero[0] | zero[1] | zero[2] | zero[3] | zero[4]);
            each_move!(index => self.0[index].0[word] = zero[index] | self.0[index].0[word] & all_ones);
            all_ones
        })
    }

    /// The value of the lowest move that is left.
    #[inline(always)]
    fn lowest(&self) -> [Bits<N>; 3] {
        let [stay, up, down, left, _] = self.0;
        // Bit 0 is set for up and left, bit 1 for down and left, and bit 2 for right.
        let past_up = !(stay | up);
        [(up & !stay) | (past_up & !down & left), past_up & (down | left), past_up & !(down | left)]
    }
}
