//! A small level as plain tables, and a large one packed, as a book and as a hunt.

#![no_std]

use gridbake::two_cats::{Cats, Cell, Layout, Position};

include!(concat!(env!("OUT_DIR"), "/yard.rs"));
include!(concat!(env!("OUT_DIR"), "/maze.rs"));
include!(concat!(env!("OUT_DIR"), "/book.rs"));
include!(concat!(env!("OUT_DIR"), "/hunt.rs"));

/// Positions that are the same on every machine.
pub fn seeded_positions(layout: &Layout<'_>) -> impl Iterator<Item = Position> + use<> {
    let (cells, mut state) = (u32::from(layout.cell_count()), 2026u32);
    let mut cell = move || {
        state = state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        Cell::new((((state >> 16) * cells) >> 16) as u16)
    };
    core::iter::repeat_with(move || Position::new(cell(), cell(), cell()))
        .filter(|position| !position.is_caught())
}

/// Of the moves in 100,000 seeded positions.
pub fn checksum(strategy: &impl Cats) -> u32 {
    seeded_positions(&strategy.layout()).take(100_000).fold(0, |sum: u32, position| {
        sum.wrapping_mul(31)
            .wrapping_add(strategy.cat_moves(position).map_or(0, |moves| moves.letter().into()))
    })
}
