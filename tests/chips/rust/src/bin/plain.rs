//! A level's letters and distances, baked as Rust.

#![no_std]
#![no_main]

use chips::{answers, report};
use gridbake::two_cats::{self, Cell, Position};

chips::baked_rust!("plain");
chips::program!(run);

fn run() {
    report("layout", |sum| answers::layout(sum, PLAIN.layout()));
    report("strategy", |sum| answers::cats(sum, &PLAIN));
    report("distances", |sum| {
        answers::distances(sum, PLAIN.layout(), |at| PLAIN_DISTANCES.distance(at))
    });
    report("mouse", |sum| answers::mouse(sum, &PLAIN_DISTANCES));
    report("chase", |sum| {
        let start = Position::new(Cell::new(0), Cell::new(1), Cell::new(14));
        for turn in two_cats::chase(&PLAIN, &PLAIN_DISTANCES, start).take(50) {
            let Position { cat1, cat2, mouse } = turn.after;
            [cat1, cat2, mouse].iter().for_each(|cell| sum.number(cell.id()));
        }
    });
}
