//! The gamstick formula.

#![no_std]
#![no_main]

use budgets::{black_box, program};
use gridbake::gamstick::{Row, Square, outcome};

program!(outcome(
    black_box(5),
    black_box(Square::new(Row::Top, 2)),
    black_box(Square::new(Row::Top, 4))
));
