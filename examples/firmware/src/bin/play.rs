//! Plays a baked grid and a baked level, draws a plan, and decides a gamstick start.

#![no_std]
#![no_main]

use core::hint::black_box;

use cortex_m_rt::entry;
use cortex_m_semihosting::hprintln;
use firmware::{play_every_position, small_sizes};
use gridbake::gamstick::{self, Outcome, Row, Square};
use gridbake::room_pairs::{self, Side};
use gridbake::two_cats;
use levels::{YARD, YARD_DISTANCES};

#[entry]
fn main() -> ! {
    for (rows, cols) in small_sizes() {
        let found = two_cats::lookup(rows, cols)
            .map(|strategy| (strategy.layout().rows(), strategy.layout().cols()));
        assert_eq!(found, (rows * cols > 1).then_some((rows, cols)));
    }
    let grid = two_cats::lookup(black_box(5), black_box(4)).expect("5x4 is baked");
    assert_eq!(play_every_position(&grid, &two_cats::baked_distances::<5, 4>()), Some(7));
    assert_eq!(play_every_position(&YARD, &YARD_DISTANCES), Some(12));
    hprintln!("every chase on the grid and in the yard took as long as promised");

    // `construct` would link the table of plans too.
    let plan =
        room_pairs::construct_without_table(2, 12, black_box(7)).ok().flatten().expect("a plan");
    hprintln!("{}", plan);
    assert!((0..12).all(|col| plan.has_wall(1, col, Side::Top) == Some(col < 3)));

    let outcome = gamstick::outcome(
        black_box(u64::MAX),
        Square::new(Row::Top, 1),
        Square::new(Row::Bottom, 3),
    );
    assert_eq!(outcome, Ok(Outcome::Slava));
    firmware::succeed()
}
