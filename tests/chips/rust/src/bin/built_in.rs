//! The library's own tables.

#![no_std]
#![no_main]

use chips::{answers, report};
use gridbake::{room_pairs, two_cats};

chips::program!(run);

fn run() {
    let (strategy, distances) = (two_cats::baked::<4, 5>(), two_cats::baked_distances::<3, 6>());
    report("layout", |sum| answers::layout(sum, strategy.layout()));
    report("strategy", |sum| answers::cats(sum, &strategy));
    report("distances", |sum| {
        answers::distances(sum, distances.layout(), |at| distances.distance(at))
    });
    report("mouse", |sum| answers::mouse(sum, &distances));
    report("floor", |sum| answers::floor(sum, room_pairs::baked::<2, 2>()));
}
