//! What a position's byte means in format version 2: where the cats' guesses are wrong.

use super::key::Folded;
use crate::two_cats::board::layout::{Layout, SIDES};
use crate::two_cats::board::pieces::{CatMoves, Cell, Move, Place, Position};

/// A cat's code is a bit for whether it leaves its first guess, and two for where it then goes.
pub const CODE_BITS: u32 = 3;
/// The lowest bit of a cat's code, and of a position's byte.
pub const DEPARTS: u8 = 1;

/// A cat's steps from the likeliest: toward the mouse along the larger gap, toward it along the
/// smaller, away along the smaller, and away along the larger. Each is a move value less one.
///
/// In the mouse's column a cat tries right before left, and so its image the other way round.
#[inline(always)]
pub const fn sides_in_order(cat: Place, mouse: Place, is_flipped: bool) -> [u8; SIDES] {
    let vertical = (mouse.row >= cat.row) as u8;
    let sideways = 2 + (mouse.col > cat.col || (mouse.col == cat.col && !is_flipped)) as u8;
    let is_vertical = cat.row.abs_diff(mouse.row) > cat.col.abs_diff(mouse.col);
    let (larger, smaller) = if is_vertical { (vertical, sideways) } else { (sideways, vertical) };
    [larger, smaller, smaller ^ 1, larger ^ 1]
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

/// The possible step that a code ranks, or past the last of them a stay.
#[inline(never)]
const fn take(layout: &Layout<'_>, cat: Cell, mouse: Cell, code: u8, is_flipped: bool) -> Move {
    let (Some(cat), Some(mouse)) = (layout.record(cat), layout.record(mouse)) else {
        return Move::Stay;
    };
    let sides = sides_in_order(cat.place(), mouse.place(), is_flipped);
    let mut possible = [Move::Stay; SIDES + 1];
    let mut count = 0;
    let mut at = 0;
    while at < SIDES {
        let side = sides[at] as usize % SIDES;
        if cat.target(side) < layout.cells {
            possible[count % SIDES] = Move::ALL[1 + side];
            count += 1;
        }
        at += 1;
    }
    let further = match code >> 1 & 3 {
        // Only a cat with four steps needs a third bit to take its second.
        2 if count < SIDES => 0,
        further => further as usize,
    };
    possible[if code & DEPARTS == 0 { 0 } else { 1 + further }]
}
