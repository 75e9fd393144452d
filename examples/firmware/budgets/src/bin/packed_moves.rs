//! Many moves from a packed handle, to be traced one instruction at a time.

#![no_std]
#![no_main]

use budgets::{black_box, program};
use gridbake::two_cats::{CatMoves, PackedStrategy, Position};
use levels::MAZE;

#[inline(never)]
fn one_move(strategy: &PackedStrategy<'_>, position: &Position) -> Option<CatMoves> {
    strategy.cat_moves(*position)
}

program!(
    levels::seeded_positions(&MAZE.layout()).take(3000).all(|position| black_box(one_move(
        black_box(&MAZE),
        black_box(&position)
    ))
    .is_some())
);
