//! The solver, on a board of 341 cells.

#![no_std]
#![no_main]

use chips::{answers, report};
use gridbake::two_cats::{self, Board, Edges};

chips::program!(run);

fn run() {
    let is_open = |row, col| row % 2 == 0 || col % 2 == 0;
    let solution =
        two_cats::solve(&Board::from_fn(21, 21, Edges::Closed, is_open).unwrap()).unwrap();
    // With an escape there would be no letters to compare.
    assert_eq!(solution.summary().escapes, 0);
    report("summary", |sum| answers::summary(sum, solution.summary()));
    report("letters", |sum| sum.text(&solution));
    report("mouse", |sum| answers::mouse(sum, &solution));
}
