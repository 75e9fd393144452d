//! A table that must not compile for a 16-bit target.

#![no_std]
#![no_main]

use chips::{answers, report};

chips::baked_rust!("too_large");
chips::program!(run);

fn run() {
    report("plain", |sum| answers::cats(sum, &TOO_LARGE));
}
