//! A packed level, and a move from it.

#![no_std]
#![no_main]

use budgets::{any_position, black_box, program};

program!(black_box(levels::MAZE).cat_moves(any_position()));
