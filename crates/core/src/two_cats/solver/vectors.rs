//! Storage for vectors of any width.

use alloc::vec::Vec;
use core::ops::{Deref, DerefMut};

use crate::limits::IS_16_BIT;
use crate::memory::{self, OutOfMemory};

/// A cache line. A 16-bit target has no cache, and no memory to spare.
const WORDS_IN_A_LINE: usize = if IS_16_BIT { 1 } else { 8 };

/// Words that start on a cache line. Loads that straddle two make a solve up to a quarter slower.
#[derive(Default)]
pub struct Vectors {
    words: Vec<u64>,
    padding: usize,
}

impl Vectors {
    /// It is empty, and touches none of its memory until it grows.
    pub fn reserved(capacity: usize) -> Result<Self, OutOfMemory> {
        let mut words: Vec<u64> = memory::reserved(capacity + WORDS_IN_A_LINE - 1)?;
        let padding = (words.as_ptr().addr() / 8).wrapping_neg() % WORDS_IN_A_LINE;
        words.resize(padding, 0);
        Ok(Self { words, padding })
    }

    /// Adds zeros up to a length that is within the capacity.
    pub fn grow(&mut self, len: usize) {
        self.words.resize(self.padding + len, 0);
    }

    pub fn extend_with(&mut self, vector: &[u64], copies: usize) {
        extend_with(&mut self.words, vector, copies);
    }
}

impl Deref for Vectors {
    type Target = [u64];

    #[inline(always)]
    fn deref(&self) -> &[u64] {
        &self.words[self.padding..]
    }
}

impl DerefMut for Vectors {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut [u64] {
        &mut self.words[self.padding..]
    }
}

/// Appends copies of a vector, by doubling.
pub fn extend_with(words: &mut Vec<u64>, vector: &[u64], copies: usize) {
    let start = words.len();
    let end = start + vector.len() * copies;
    words.extend_from_slice(&vector[..vector.len().min(end - start)]);
    while words.len() < end {
        words.extend_from_within(start..words.len().min(start + end - words.len()));
    }
}
