//! The solver, on a board that an AVR has room for.

#![no_std]
#![no_main]

use core::hint::black_box;

use chips::{answers, report};
use gridbake::two_cats::{self, Board};

chips::program!(run);

fn run() {
    let solution = two_cats::solve(&Board::grid(black_box(3), 4).unwrap()).unwrap();
    report("summary", |sum| answers::summary(sum, solution.summary()));
    report("cats", |sum| answers::cats(sum, &solution));
    report("distances", |sum| {
        answers::distances(sum, solution.layout(), |at| solution.distance(at))
    });
}
