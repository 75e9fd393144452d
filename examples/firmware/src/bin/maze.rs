//! Plays a packed level that nearly fills the chip, and compares with what the host found.

#![no_std]
#![no_main]

use cortex_m_rt::entry;
use cortex_m_semihosting::hprintln;
use gridbake::two_cats::{Cell, Layout, Mouse, Move, Position};
use levels::MAZE;

include!(concat!(env!("OUT_DIR"), "/expected.rs"));

/// The host's perfect mouse, which knows only the positions of the longest chase.
struct Recording;

impl Mouse for Recording {
    fn layout(&self) -> Layout<'_> {
        MAZE.layout()
    }

    fn mouse_move(&self, Position { cat1, cat2, mouse }: Position) -> Option<Move> {
        let (_, value) =
            REPLIES.iter().find(|(ids, _)| ids.map(Cell::new) == [cat1, cat2, mouse])?;
        Move::try_from(*value).ok()
    }
}

#[entry]
fn main() -> ! {
    let [cat1, cat2, mouse] = START.map(Cell::new);
    assert_eq!(
        firmware::moves_to_capture(&MAZE, &Recording, Position::new(cat1, cat2, mouse)),
        Some(LONGEST)
    );
    assert_eq!(levels::checksum(&MAZE), CHECKSUM);
    hprintln!("the maze's longest chase took {} moves, and its checksum is the host's", LONGEST);
    firmware::succeed()
}
