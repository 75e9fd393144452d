//! A hunt: on its trail, off it, and on the way home.

#![no_std]
#![no_main]

use chips::{answers, report};

chips::baked_rust!("hunt");
chips::program!(run);

fn run() {
    report("hunt", |sum| answers::hunt(sum, &HUNT));
}
