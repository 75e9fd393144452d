//! Bit vectors of a fixed width, which the compiler turns into vector instructions.
//!
//! The loops are `while` loops because build scripts run unoptimised, where iterators are slow.

use core::ops::{BitAnd, BitOr, Not};

use crate::limits::IS_16_BIT;

/// The widths, in words, that the solver is compiled for. A 16-bit target has flash for only one.
pub const WIDTHS: &[usize] = if IS_16_BIT { &[1] } else { &[1, 2, 4, 8, 12, 16, 24, 32] };
pub const MAX_WORDS: usize = WIDTHS[WIDTHS.len() - 1];

/// A set of cells, with a bit for each.
#[derive(Clone, Copy)]
// A 16-bit target has no vectors to gain from it, and on an AVR the stack is never aligned.
#[cfg_attr(not(target_pointer_width = "16"), repr(align(32)))]
pub struct Bits<const W: usize>(pub [u64; W]);

/// A set at the greatest width, for code that is compiled once. The words past a board's are zero.
pub type Set = Bits<MAX_WORDS>;

impl Set {
    #[inline(always)]
    pub fn narrow<const W: usize>(&self) -> Bits<W> {
        Bits::load(&self.0, 0)
    }

    #[inline(always)]
    pub fn set<const W: usize>(&mut self, bits: Bits<W>) {
        bits.store(&mut self.0, 0);
    }
}

/// Builds a vector from an expression for each word.
macro_rules! each_word {
    ($width:ident, $word:ident => $value:expr) => {{
        let mut words = [0; $width];
        let mut $word = 0;
        while $word < $width {
            words[$word] = $value;
            $word += 1;
        }
        Bits(words)
    }};
}
pub(super) use each_word;

impl<const W: usize> Bits<W> {
    pub const EMPTY: Self = Self([0; W]);
    pub const FULL: Self = Self([u64::MAX; W]);

    /// The `W` words that start at `at`.
    #[inline(always)]
    pub fn load(words: &[u64], at: usize) -> Self {
        let words = &words[at..at + W];
        each_word!(W, word => words[word])
    }

    #[inline(always)]
    pub fn store(self, words: &mut [u64], at: usize) {
        words[at..at + W].copy_from_slice(&self.0);
    }

    #[inline(always)]
    pub fn has(&self, bit: usize) -> bool {
        self.0[bit / 64] >> (bit % 64) & 1 == 1
    }

    #[inline(always)]
    pub fn insert_if(&mut self, bit: usize, condition: bool) {
        self.0[bit / 64] |= (condition as u64) << (bit % 64);
    }

    #[inline(always)]
    pub fn insert(&mut self, bit: usize) {
        self.insert_if(bit, true);
    }

    #[inline(always)]
    pub fn remove(&mut self, bit: usize) {
        self.0[bit / 64] &= !(1 << (bit % 64));
    }

    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        let (mut any, mut word) = (0, 0);
        while word < W {
            any |= self.0[word];
            word += 1;
        }
        any == 0
    }

    #[inline(always)]
    pub fn count(&self) -> u16 {
        let (mut count, mut word) = (0, 0);
        while word < W {
            count += self.0[word].count_ones();
            word += 1;
        }
        count as u16
    }

    /// Visits the set bits from the lowest.
    #[inline(always)]
    pub fn for_each(&self, mut visit: impl FnMut(usize)) {
        let mut word = 0;
        while word < W {
            let mut left = self.0[word];
            while left != 0 {
                visit(64 * word + left.trailing_zeros() as usize);
                left &= left - 1;
            }
            word += 1;
        }
    }
}

impl<const W: usize> BitAnd for Bits<W> {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        each_word!(W, word => self.0[word] & other.0[word])
    }
}

impl<const W: usize> BitOr for Bits<W> {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        each_word!(W, word => self.0[word] | other.0[word])
    }
}

impl<const W: usize> Not for Bits<W> {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        each_word!(W, word => !self.0[word])
    }
}

/// Runs `work` with the widest vectors that this processor has. Only inlined code gains.
#[inline(always)]
pub fn vectorized<R>(work: impl FnOnce() -> R) -> R {
    #[cfg(feature = "simd")]
    return pulp::Arch::new().dispatch(work);
    #[cfg(not(feature = "simd"))]
    work()
}
