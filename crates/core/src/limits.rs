//! The limits that are lower where `usize` has 16 bits.

/// Whether `usize` has 16 bits, as on an AVR or an MSP430.
pub const IS_16_BIT: bool = usize::BITS == 16;

/// The most open cells of a `Board`, each of whose positions needs an index.
pub const MAX_BOARD_CELLS: u16 = if IS_16_BIT { 40 } else { crate::two_cats::MAX_CELLS };

/// The most places, open or not, that a closure or a map may describe. A map takes a byte for each.
pub const MAX_AREA: u32 = if IS_16_BIT { i16::MAX as u32 } else { 1 << 24 };

/// `number`, or else the greatest `usize`, which is past the end of any slice.
#[inline(always)]
pub const fn saturated(number: u64) -> usize {
    if number > usize::MAX as u64 { usize::MAX } else { number as usize }
}
