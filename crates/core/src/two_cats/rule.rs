//! The contest's turn limit, and a strategy that keeps to it with no table.

use super::pieces::{CatMoves, Move, Place};

/// The contest's limit on a grid, in cat moves: twice the longer side plus the shorter.
///
/// ```
/// assert_eq!(gridbake::two_cats::turn_limit(4, 5), 14);
/// ```
#[must_use]
pub const fn turn_limit(rows: u16, cols: u16) -> u32 {
    rows as u32 + cols as u32 + if rows > cols { rows } else { cols } as u32
}

/// Moves that catch the mouse on a grid of any size with no walls, within the [`turn_limit`].
///
/// The chase can be longer than the shortest. Only the catch is promised: the moves may change
/// from one release to the next.
///
/// ```
/// use gridbake::two_cats::{self, Place};
///
/// let (cat1, cat2, mouse) = (Place::new(0, 0), Place::new(900, 70), Place::new(400, 3));
/// let moves = two_cats::rule(cat1, cat2, mouse);
/// println!("cat 1 goes to {:?}", cat1.step(moves.cat1));
/// ```
#[inline]
#[must_use]
pub const fn rule(cat1: Place, cat2: Place, mouse: Place) -> CatMoves {
    // Breaking ties on different axes is what corners the mouse.
    CatMoves {
        cat1: close_larger_gap(cat1, mouse, true),
        cat2: close_larger_gap(cat2, mouse, false),
    }
}

const fn close_larger_gap(cat: Place, mouse: Place, tie_is_vertical: bool) -> Move {
    let (rows, cols) = (cat.row.abs_diff(mouse.row), cat.col.abs_diff(mouse.col));
    if rows == 0 && cols == 0 {
        Move::Stay
    } else if rows > cols || (rows == cols && tie_is_vertical) {
        if mouse.row < cat.row { Move::Up } else { Move::Down }
    } else if mouse.col < cat.col {
        Move::Left
    } else {
        Move::Right
    }
}
