//! Where a game begins.

use super::layout::{Layout, is_position};
use super::pieces::{Cell, Position};

/// Where the cats begin a game, and the mouse too unless it may begin anywhere.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Start {
    /// Cat 1's cell.
    pub cat1: Cell,
    /// Cat 2's cell.
    pub cat2: Cell,
    /// The mouse's cell; `None` if it may take any that has no cat.
    pub mouse: Option<Cell>,
}

impl Start {
    /// The whole position; `None` if the mouse may begin anywhere.
    #[must_use]
    pub const fn position(self) -> Option<Position> {
        Some(Position::new(self.cat1, self.cat2, some!(self.mouse)))
    }

    pub(crate) const fn is_on(self, layout: &Layout<'_>) -> bool {
        match self.position() {
            Some(position) => is_position(layout, position),
            None => self.cat1.id() < layout.cells && self.cat2.id() < layout.cells,
        }
    }
}

/// Each position in which a game with this start can begin.
pub fn first_positions(
    layout: &Layout<'_>,
    start: Start,
) -> impl Iterator<Item = Position> + use<> {
    let mice = layout.cells().filter(move |&cell| start.mouse.is_none_or(|mouse| mouse == cell));
    mice.map(move |mouse| Position::new(start.cat1, start.cat2, mouse))
        .filter(|position| !position.is_caught())
}
