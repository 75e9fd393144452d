//! The mouse's packed replies.

#![no_std]
#![no_main]

use chips::{answers, report};

chips::baked_rust!("mouse");
chips::program!(run);

fn run() {
    report("mouse", |sum| answers::mouse(sum, &MOUSE));
    report("turns", |sum| answers::turns(sum, &MOUSE));
}
