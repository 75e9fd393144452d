//! A packed table file with each byte of its data damaged in turn, so that offsets pass 16 bits.

#![no_std]
#![no_main]

use chips::{answers, baked_file, report};
use gridbake::two_cats::PackedStrategy;

chips::program!(run);

/// The header, and the cell map of four cells.
const DATA_START: usize = 18 + 4 * 12;

fn run() {
    report("packed", |sum| {
        let whole = baked_file!("tiny");
        // Damage to the last byte, which is padding, is an error.
        for at in DATA_START..whole.len() - 1 {
            for damage in [0x20, 0xff] {
                let mut file = *whole;
                file[at] ^= damage;
                answers::cats(sum, &PackedStrategy::from_bytes(&file).unwrap());
            }
        }
    });
}
