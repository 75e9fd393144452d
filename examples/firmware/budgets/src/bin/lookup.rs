//! Any grid's letters, and a move from them.

#![no_std]
#![no_main]

use budgets::{any_position, black_box, program};

program!(
    gridbake::two_cats::lookup(black_box(5), black_box(4))
        .map(|grid| grid.cat_moves(any_position()))
);
