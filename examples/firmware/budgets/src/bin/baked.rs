//! One grid's letters, and a move from them.

#![no_std]
#![no_main]

use budgets::{any_position, black_box, program};

program!(black_box(gridbake::two_cats::baked::<5, 4>()).cat_moves(any_position()));
