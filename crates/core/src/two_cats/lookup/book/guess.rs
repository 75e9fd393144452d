//! What a position's byte means in format version 2: where the cats' guesses are wrong.

use super::key::Folded;
use crate::two_cats::board::layout::{Layout, Record, SIDES};
use crate::two_cats::board::pieces::{CatMoves, Cell, Move, Place, Position};

/// A cat's code is a bit for whether it leaves its first guess, and two for where it then goes.
pub const CODE_BITS: u32 = 3;
/// The lowest bit of a cat's code, and of a position's byte.
pub const DEPARTS: u8 = 1;

/// A cat's steps from the likeliest: toward the mouse along the larger gap, toward it along the
/// smaller, away along the smaller, and away along the larger. Each is a move value less one, in
/// two bits, from the lowest.
///
/// In the mouse's column a cat tries right before left, and so its image the other way round.
#[inline(always)]
pub const fn sides_in_order(cat: Place, mouse: Place, is_flipped: bool) -> u8 {
    let vertical = (mouse.row >= cat.row) as u8;
    let sideways = 2 + (mouse.col > cat.col || (mouse.col == cat.col && !is_flipped)) as u8;
    let is_vertical = cat.row.abs_diff(mouse.row) > cat.col.abs_diff(mouse.col);
    let (larger, smaller) = if is_vertical { (vertical, sideways) } else { (sideways, vertical) };
    larger | smaller << 2 | (smaller ^ 1) << 4 | (larger ^ 1) << 6
}

/// The moves for a byte, where no cat is next to the mouse.
#[inline(always)]
pub(super) const fn moves(layout: &Layout<'_>, at: Position, byte: u8, folded: Folded) -> CatMoves {
    let codes = if byte & DEPARTS == 0 { 0 } else { byte >> 1 };
    let low = codes;
    // If the lower cat keeps to its guess, it must be the other that departs.
    let high = codes >> CODE_BITS | (byte & !low & DEPARTS);
    let (code1, code2) = if folded.is_swapped { (high, low) } else { (low, high) };
    CatMoves {
        cat1: take(layout, at.cat1, at.mouse, code1, folded.is_flipped),
        cat2: take(layout, at.cat2, at.mouse, code2, folded.is_flipped),
    }
}

/// For each cat a step onto the mouse, or else its first guess.
#[inline(never)]
pub(crate) const fn first_guesses(layout: &Layout<'_>, at: Position) -> CatMoves {
    CatMoves {
        cat1: first_guess(layout, at.cat1, at.mouse),
        cat2: first_guess(layout, at.cat2, at.mouse),
    }
}

#[inline(always)]
const fn first_guess(layout: &Layout<'_>, cat: Cell, mouse: Cell) -> Move {
    match layout.move_onto(cat, mouse) {
        Some(capture) => capture,
        None => take(layout, cat, mouse, 0, false),
    }
}

/// The move that a cat's code stands for.
#[inline(never)]
const fn take(layout: &Layout<'_>, cat: Cell, mouse: Cell, code: u8, is_flipped: bool) -> Move {
    let Some(cat) = layout.record(cat) else { return Move::Stay };
    let Some(mouse) = layout.record(mouse) else { return Move::Stay };
    let sides = sides_in_order(cat.place(), mouse.place(), is_flipped);
    let rank = if code & DEPARTS == 0 { 0 } else { 1 + (code >> 1 & 3) };
    ranked(cat, layout.cells, sides as usize, rank as usize)
}

/// The possible step of a rank, or past the last of them a stay.
// Apart from its caller, since together they have too many values for a Cortex-M0's registers.
#[inline(never)]
const fn ranked(cat: Record<'_>, cells: u16, mut sides: usize, wanted: usize) -> Move {
    let mut left = wanted;
    let mut fallback = Move::Stay;
    // A bit above the four sides ends the loop.
    sides |= 1 << (2 * SIDES);
    while sides > 1 {
        if cat.target(sides % SIDES) < cells {
            let step = Move::ALL[1 + sides % SIDES];
            match left {
                0 => return step,
                2 => fallback = step,
                _ => {}
            }
            left -= 1;
        }
        sides >>= 2;
    }
    // With no fourth step, rank 3 means rank 1, which so needs one bit less.
    if wanted == 3 { fallback } else { Move::Stay }
}
