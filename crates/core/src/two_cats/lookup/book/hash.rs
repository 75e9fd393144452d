//! Where a position's byte is stored. Both format versions share this, and so does the encoder.

use super::key::Key;

/// A position's bytes lie within this many of each other.
pub const WINDOW: usize = 128;
/// How many bytes together hold a position's moves.
pub const PROBES: usize = 7;
/// What a hash is mixed with.
pub const MULTIPLIER: u32 = 0x9e37_79b1;

/// The byte that `moves` hold for a key: the XOR of those that its hash picks.
#[inline(never)]
pub(super) const fn byte_of(moves: &[u8], key: Key) -> Option<u8> {
    let mut hash = Hash::of(key);
    let (_, window) = some!(moves.split_at_checked(hash.window(moves.len())));
    let window = some!(window.first_chunk::<WINDOW>());
    let rotation = hash.rotation();
    let mut byte = 0;
    let mut probes = 0;
    while probes < PROBES {
        byte ^= window[hash.next_probe()];
        probes += 1;
    }
    Some(byte.rotate_right(rotation))
}

/// What picks a position's bytes.
// Only 32-bit products and shifts by whole bytes, which a Cortex-M0 and an AVR both do quickly.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Hash(u32);

impl Hash {
    /// No two keys have the same.
    #[inline(always)]
    pub const fn of(key: Key) -> Self {
        Self(key.0).mixed().mixed()
    }

    /// Where its window starts among `len` bytes, which are at least [`WINDOW`].
    #[inline(always)]
    pub const fn window(self, len: usize) -> usize {
        let (share, places) = (self.0 >> 16, (len - WINDOW + 1) as u32);
        (share * (places >> 16) + ((share * (places & 0xffff)) >> 16)) as usize
    }

    /// How far its byte is rotated, so that all eight bits are used alike.
    #[inline(always)]
    pub const fn rotation(self) -> u32 {
        self.0 % 8
    }

    /// The next of its [`PROBES`] offsets in the window.
    #[inline(always)]
    pub const fn next_probe(&mut self) -> usize {
        *self = self.mixed();
        (self.0 >> 24) as usize % WINDOW
    }

    #[inline(always)]
    const fn mixed(self) -> Self {
        Self((self.0 ^ self.0 >> 16).wrapping_mul(MULTIPLIER))
    }
}
