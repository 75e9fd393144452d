//! Letters and distances from a table file.

#![no_std]
#![no_main]

use chips::{answers, baked_file, report};
use gridbake::two_cats::{Distances, Strategy};

chips::program!(run);

fn run() {
    let file = baked_file!("corner");
    let (strategy, distances) =
        (Strategy::from_bytes(file).unwrap(), Distances::from_bytes(file).unwrap());
    report("layout", |sum| answers::layout(sum, strategy.layout()));
    report("strategy", |sum| answers::cats(sum, &strategy));
    report("distances", |sum| {
        answers::distances(sum, distances.layout(), |at| distances.distance(at))
    });
}
