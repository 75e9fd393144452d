//! The contest's turn limit, and a strategy for any plain grid with no table. docs/rule.md proves it.

use super::board::pieces::{CatMoves, Move, Place};

/// The contest's limit on a grid, in cat moves: twice the longer side plus the shorter.
///
/// ```
/// assert_eq!(gridbake::two_cats::turn_limit(4, 5), 14);
/// ```
#[must_use]
pub const fn turn_limit(rows: u16, cols: u16) -> u32 {
    rows as u32 + cols as u32 + if rows > cols { rows } else { cols } as u32
}

/// Moves that catch the mouse on a grid of any size with no walls, within `rows + cols - 2` moves.
///
/// No strategy has a better worst case, though from most positions a quicker catch exists. Only
/// that bound is promised: the moves may change from one release to the next.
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
    let (one, two) = (Gaps::between(cat1, mouse), Gaps::between(cat2, mouse));
    let (walk1, walk2) = (one.rows + one.cols, two.rows + two.cols);
    // One wait puts the cats on different colours of the chessboard, and there they stay.
    let one_waits = walk1 > 1 && walk2 > 1 && (walk1 + walk2) % 2 == 0;
    CatMoves {
        cat1: if one_waits && walk1 < walk2 { Move::Stay } else { one.closing_step(&two) },
        cat2: if one_waits && walk1 >= walk2 { Move::Stay } else { two.closing_step(&one) },
    }
}

/// How far a cat is from the mouse along each axis, and the step that closes each gap.
struct Gaps {
    rows: u32,
    cols: u32,
    vertical: Move,
    sideways: Move,
}

impl Gaps {
    const fn between(cat: Place, mouse: Place) -> Self {
        Self {
            rows: cat.row.abs_diff(mouse.row) as u32,
            cols: cat.col.abs_diff(mouse.col) as u32,
            vertical: if mouse.row < cat.row { Move::Up } else { Move::Down },
            sideways: if mouse.col < cat.col { Move::Left } else { Move::Right },
        }
    }

    /// Closes the larger gap. If they are equal, it copies the other cat's step where that closes
    /// one, and otherwise takes the other axis.
    const fn closing_step(&self, other: &Self) -> Move {
        let is_vertical = if self.rows != self.cols {
            self.rows > self.cols
        } else if self.rows == 0 {
            return Move::Stay;
        } else if other.rows > other.cols {
            self.vertical as u8 == other.vertical as u8
        } else {
            other.rows < other.cols && self.sideways as u8 != other.sideways as u8
        };
        if is_vertical { self.vertical } else { self.sideways }
    }
}
