//! The constants and the table file that build.rs baked.

use gridbake::TableError;
use gridbake::two_cats::{self, Book, Cell, Hunt, Position, Start};

/// In a module, so that the constants must be public.
mod tables {
    include!(concat!(env!("OUT_DIR"), "/hunt.rs"));
    include!(concat!(env!("OUT_DIR"), "/corner.rs"));
}

pub const HUNT: Hunt<'static> = tables::HUNT;
pub const CORNER: Hunt<'static> = tables::CORNER;
pub const HUNT_FILE: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/hunt.bin"));

/// The marks of level.txt.
pub const START: Position = Position::new(Cell::new(0), Cell::new(3), Cell::new(9));

pub fn check() {
    assert_eq!(HUNT.layout(), two_cats::baked::<3, 4>().layout());
    assert_eq!(HUNT.start().position(), Some(START));
    assert_eq!(CORNER.start(), Start { cat1: Cell::new(0), cat2: Cell::new(0), mouse: None });

    assert_eq!(Hunt::from_bytes(HUNT_FILE), Ok(HUNT));
    assert_eq!(Hunt::from_bytes(&[HUNT_FILE, &[0xff; 5]].concat()), Ok(HUNT));
    assert_eq!(Hunt::from_bytes(&HUNT_FILE[..HUNT_FILE.len() - 1]), Err(TableError::Length));
    assert_eq!(Hunt::from_bytes(&[b'x'; 100]), Err(TableError::Foreign));
    assert_eq!(Book::from_bytes(HUNT_FILE), Err(TableError::Kind));
}
