//! Many moves from a plain handle, to be traced one instruction at a time.

#![no_std]
#![no_main]

use budgets::{black_box, program};
use gridbake::two_cats::{self, CatMoves, Position, Strategy};

#[inline(never)]
fn one_move(strategy: &Strategy<'_>, position: &Position) -> Option<CatMoves> {
    strategy.cat_moves(*position)
}

program!({
    let grid = two_cats::baked::<5, 4>();
    levels::seeded_positions(&grid.layout())
        .take(500)
        .all(|position| black_box(one_move(black_box(&grid), black_box(&position))).is_some())
});
