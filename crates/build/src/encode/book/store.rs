//! Stores some bits for each position, but not the positions.
//!
//! A position's byte is the XOR of a few stored bytes that its hash picks. Each bit that it needs
//! is then a linear equation in one of the eight bit planes. All of an equation's unknowns lie in
//! one window, so Gaussian elimination keeps each in a `u128`, and takes nearly linear time.

use gridbake_core::memory::{self, OutOfMemory};
use gridbake_core::two_cats::lookup::book::hash::{Hash, PROBES, WINDOW};

use super::code::Code;

/// What one position's byte must be.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Need {
    pub hash: Hash,
    pub code: Code,
}

/// About the fewest bytes that meet every need.
pub fn store(mut needs: Vec<Need>) -> Result<Vec<u8>, OutOfMemory> {
    // In order of their windows, which keeps the elimination in the cache.
    needs.sort_unstable();
    let bits: usize = needs.iter().map(|need| need.code.mask.count_ones() as usize).sum();
    let mut len = bits / 8 + WINDOW;
    'lengths: loop {
        let mut bytes = memory::filled(0, len)?;
        for plane in 0..8 {
            let mut system = System { rows: memory::filled((0, false), len)? };
            if !needs.iter().all(|need| system.add(need, plane)) {
                len += len.div_ceil(100);
                continue 'lengths;
            }
            system.solve(&mut bytes, plane);
        }
        return Ok(bytes);
    }
}

/// The equations of one bit plane.
struct System {
    /// By its first unknown: an equation's unknowns from there on, and their sum.
    rows: Vec<(u128, bool)>,
}

impl System {
    /// Adds what a position needs of this plane; false if that contradicts the others.
    fn add(&mut self, &Need { mut hash, code: Code { mask, bits } }: &Need, plane: u32) -> bool {
        let bit = 1u8.rotate_left(plane).rotate_right(hash.rotation());
        if mask & bit == 0 {
            return true;
        }
        let (mut first, mut sum) = (hash.window(self.rows.len()), bits & bit != 0);
        let mut unknowns = (0..PROBES).fold(0u128, |set, _| set ^ 1 << hash.next_probe());
        while unknowns != 0 {
            first += unknowns.trailing_zeros() as usize;
            unknowns >>= unknowns.trailing_zeros();
            let (others, their_sum) = self.rows[first];
            if others == 0 {
                self.rows[first] = (unknowns, sum);
                return true;
            }
            (unknowns, sum) = (unknowns ^ others, sum ^ their_sum);
        }
        !sum
    }

    /// Works back from the last unknown. One that no equation fixes is 0.
    fn solve(&self, bytes: &mut [u8], plane: u32) {
        let mut later = 0u128;
        for (byte, &(unknowns, sum)) in bytes.iter_mut().zip(&self.rows).rev() {
            let value = sum ^ ((later << 1 & unknowns).count_ones() % 2 == 1);
            later = later << 1 | u128::from(value);
            *byte |= u8::from(value) << plane;
        }
    }
}
