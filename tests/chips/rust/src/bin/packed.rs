//! A packed strategy, baked as Rust.

#![no_std]
#![no_main]

use chips::{answers, report};

chips::baked_rust!("packed");
chips::program!(run);

fn run() {
    report("layout", |sum| answers::layout(sum, PACKED.layout()));
    report("packed", |sum| answers::cats(sum, &PACKED));
}
