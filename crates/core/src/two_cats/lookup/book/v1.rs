//! What a position's byte means in format version 1: a bit for each of a cat's steps.

use super::hash::byte_of;
use super::key::Folded;
use crate::two_cats::board::layout::{Layout, SIDES};
use crate::two_cats::board::pieces::{CatMoves, Cell, Move, Position};

#[inline(never)]
pub const fn cat_moves(layout: &Layout<'_>, moves: &[u8], at: Position) -> Option<CatMoves> {
    let Folded { key, is_swapped, .. } = Folded::of(at);
    let byte = some!(byte_of(moves, key)).rotate_right(if is_swapped { SIDES as u32 } else { 0 });
    Some(CatMoves {
        cat1: take(layout, at.cat1, at.mouse, byte),
        cat2: take(layout, at.cat2, at.mouse, byte >> SIDES),
    })
}

/// A step onto the mouse, or else the first possible one whose bit is set, or else a stay.
#[inline(never)]
const fn take(layout: &Layout<'_>, cat: Cell, mouse: Cell, bits: u8) -> Move {
    let Some(record) = layout.record(cat) else { return Move::Stay };
    let mut taken = Move::Stay;
    let mut side = SIDES;
    while side > 0 {
        side -= 1;
        if record.target(side) == mouse.id() {
            return Move::ALL[1 + side];
        } else if bits >> side & 1 == 1 && record.target(side) < layout.cells {
            taken = Move::ALL[1 + side];
        }
    }
    taken
}
