//! Looks up the distances of every baked grid. They and the strategies do not fit one chip.

#![no_std]
#![no_main]

use cortex_m_rt::entry;
use cortex_m_semihosting::hprintln;
use gridbake::two_cats::{self, Distance};

#[entry]
fn main() -> ! {
    for (rows, cols) in firmware::small_sizes().filter(|(rows, cols)| rows * cols > 1) {
        let distances = two_cats::lookup_distances(rows, cols).expect("a baked size");
        let longest =
            distances.layout().positions().map(|position| distances.distance(position)).max();
        assert_eq!(longest.flatten(), Some(Distance::Capture(rows + cols - 2)));
    }
    hprintln!("the longest chase on every baked grid is R + C - 2");
    firmware::succeed()
}
