//! Plays a packed level that nearly fills the chip, and compares with what the host found.

#![no_std]
#![no_main]

use cortex_m_rt::entry;
use cortex_m_semihosting::hprintln;
use gridbake::two_cats::{Cell, Move, Position};
use levels::MAZE;

include!(concat!(env!("OUT_DIR"), "/expected.rs"));

/// How many moves the cats take against the replies of the host's perfect mouse.
fn longest_chase() -> Option<usize> {
    let (layout, [cat1, cat2, mouse]) = (MAZE.layout(), START.map(Cell::new));
    let mut position = Position::new(cat1, cat2, mouse);
    for turn in 0..=REPLIES.len() {
        position = layout.move_cats(position, MAZE.cat_moves(position)?)?;
        if position.is_caught() {
            return Some(turn + 1);
        }
        position = layout.move_mouse(position, Move::ALL[usize::from(*REPLIES.get(turn)?)])?;
    }
    None
}

#[entry]
fn main() -> ! {
    assert_eq!(longest_chase(), Some(LONGEST));
    assert_eq!(levels::checksum(&MAZE), CHECKSUM);
    hprintln!("the maze's longest chase took {} moves, and its checksum is the host's", LONGEST);
    firmware::succeed()
}
