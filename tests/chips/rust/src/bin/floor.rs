//! A floor's plans, baked as Rust and as a file.

#![no_std]
#![no_main]

use chips::{answers, baked_file, report};
use gridbake::room_pairs::Floor;

chips::baked_rust!("floor");
chips::program!(run);

fn run() {
    report("rust", |sum| answers::floor(sum, FLOOR));
    report("file", |sum| answers::floor(sum, Floor::from_bytes(baked_file!("floor")).unwrap()));
}
