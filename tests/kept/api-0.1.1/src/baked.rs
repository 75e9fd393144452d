//! The constants and the table files that build.rs baked: their names, types and answers.

use gridbake::TableError;
use gridbake::room_pairs::{self, Floor};
use gridbake::two_cats::{
    self, Book, Cell, Distances, PackedMouse, PackedStrategy, Position, Start, Strategy,
};

/// In a module, so that the constants must be public.
mod tables {
    include!(concat!(env!("OUT_DIR"), "/book.rs"));
    include!(concat!(env!("OUT_DIR"), "/mouse.rs"));
    include!(concat!(env!("OUT_DIR"), "/corridor.rs"));
}

pub const BOOK: Book<'static> = tables::BOOK;
pub const MOUSE: PackedMouse<'static> = tables::MOUSE;
pub const CORRIDOR: Strategy<'static> = tables::CORRIDOR;

pub const BOOK_FILE: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/book.bin"));
pub const MOUSE_FILE: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/mouse.bin"));
pub const PLAIN_FILE: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/plain.bin"));
pub const PACKED_FILE: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/packed.bin"));
pub const FLOOR_FILE: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/floor.bin"));

/// The marks of level.txt, from which the chase takes three moves.
pub const START: Position = Position::new(Cell::new(0), Cell::new(3), Cell::new(9));

pub fn check() {
    starts();
    chase_lengths();
    table_files();
}

fn starts() {
    let marked = Start { cat1: START.cat1, cat2: START.cat2, mouse: Some(START.mouse) };
    let anywhere = Start { cat1: Cell::new(0), cat2: Cell::new(0), mouse: None };
    assert!(BOOK.starts().eq([marked, anywhere]));
}

/// A book or a packed table may pick any of the best moves, so only their result is asserted.
fn chase_lengths() {
    let cats = two_cats::baked::<3, 4>();
    let distances = two_cats::baked_distances::<3, 4>();
    let packed = PackedStrategy::from_bytes(PACKED_FILE).unwrap();
    for position in cats.layout().positions() {
        let distance = distances.distance(position);
        assert_eq!(two_cats::play(&cats, &MOUSE, position), distance);
        assert_eq!(two_cats::play(&packed, &distances, position), distance);
        if position == START || (position.cat1.id(), position.cat2.id()) == (0, 0) {
            assert_eq!(two_cats::play(&BOOK, &distances, position), distance);
        }
    }
}

fn table_files() {
    assert_eq!(Book::from_bytes(BOOK_FILE), Ok(BOOK));
    assert_eq!(PackedMouse::from_bytes(MOUSE_FILE), Ok(MOUSE));
    assert_eq!(Strategy::from_bytes(PLAIN_FILE), Ok(CORRIDOR));
    assert_eq!(Distances::from_bytes(PLAIN_FILE), Ok(two_cats::baked_distances::<3, 1>()));
    assert_eq!(Floor::from_bytes(FLOOR_FILE), Ok(room_pairs::baked::<1, 2>()));

    assert_eq!(Book::from_bytes(MOUSE_FILE), Err(TableError::Kind));
    assert_eq!(PackedMouse::from_bytes(BOOK_FILE), Err(TableError::Kind));
    assert_eq!(Book::from_bytes(&BOOK_FILE[..BOOK_FILE.len() - 1]), Err(TableError::Length));
    assert_eq!(Book::from_bytes(&[b'x'; 100]), Err(TableError::Foreign));

    let with_erased_flash = [BOOK_FILE, &[0xff; 5]].concat();
    assert_eq!(Book::from_bytes(&with_erased_flash), Ok(BOOK));
}
