//! The table-free rule.

#![no_std]
#![no_main]

use budgets::{black_box, program};
use gridbake::two_cats::{Place, rule};

program!(rule(
    black_box(Place::new(0, 0)),
    black_box(Place::new(0, 1)),
    black_box(Place::new(2, 2))
));
