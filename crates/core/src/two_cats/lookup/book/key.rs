//! One key for the positions that share their moves: those with the cats swapped, and on a level
//! that is its own left-right mirror image, the images of both.

use crate::two_cats::board::pieces::{Cell, Position};

/// What each cell takes of a key.
pub const CELL_BITS: u32 = 10;

/// Three cells in one number.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Key(pub(super) u32);

impl Key {
    /// With the cats in the order that they have.
    #[inline(always)]
    pub const fn of(Position { cat1, cat2, mouse }: Position) -> Self {
        Self(((cat1.id() as u32) << CELL_BITS | cat2.id() as u32) << CELL_BITS | mouse.id() as u32)
    }

    /// The position again.
    #[inline(always)]
    pub const fn position(self) -> Position {
        Position::new(self.cell(2), self.cell(1), self.cell(0))
    }

    #[inline(always)]
    const fn cell(self, place: u32) -> Cell {
        Cell::new(((self.0 >> (place * CELL_BITS)) % (1 << CELL_BITS)) as u16)
    }
}

/// A position as it is stored.
#[derive(Clone, Copy)]
pub struct Folded {
    /// With the lower cat first.
    pub key: Key,
    /// Whether that is cat 2.
    pub is_swapped: bool,
    /// Whether the key is that of the image.
    pub is_flipped: bool,
}

impl Folded {
    /// On a level that is no mirror image.
    #[inline(always)]
    pub const fn of(position: Position) -> Self {
        let Position { cat1, cat2, mouse } = position;
        let is_swapped = cat1.index() > cat2.index();
        let key = Key::of(if is_swapped { Position::new(cat2, cat1, mouse) } else { position });
        Self { key, is_swapped, is_flipped: false }
    }

    /// Of a position and its image, the one with the lower key is stored.
    #[inline(always)]
    pub const fn or_image(self, image: Position) -> Self {
        let image = Self { is_flipped: true, ..Self::of(image) };
        if image.key.0 < self.key.0 { image } else { self }
    }
}
