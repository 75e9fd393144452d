//! Every new `const fn`, called in a constant. The compiler makes these assertions.

use gridbake::TableError;
use gridbake::room_pairs::Floor;
use gridbake::two_cats::{
    Book, Cell, Distances, PackedMouse, PackedStrategy, Position, Start, Strategy,
};

use crate::baked::{
    BOOK, BOOK_FILE, FLOOR_FILE, MOUSE, MOUSE_FILE, PACKED_FILE, PLAIN_FILE, START,
};

/// `==` is not `const`.
macro_rules! const_matches {
    ($value:expr, $pattern:pat) => {
        const _: () = assert!(matches!($value, $pattern));
    };
}

const CAUGHT: Position = Position::new(Cell::new(0), Cell::new(1), Cell::new(1));
const OFF_THE_BOARD: Position = Position::new(Cell::new(0), Cell::new(1), Cell::new(12));

const_matches!(BOOK.layout().cell_count(), 12);
const_matches!(BOOK.start(0).unwrap().position(), Some(START));
const_matches!(BOOK.start(1), Some(Start { mouse: None, .. }));
const _: () = assert!(BOOK.start(1).unwrap().position().is_none());
const _: () = assert!(BOOK.start(2).is_none());
const _: () = assert!(BOOK.cat_moves(START).is_some());
const_matches!([BOOK.cat_moves(CAUGHT), BOOK.cat_moves(OFF_THE_BOARD)], [None, None]);

const_matches!(MOUSE.layout().cell_count(), 12);
const _: () = assert!(MOUSE.mouse_move(START).is_some());
const_matches!([MOUSE.mouse_move(CAUGHT), MOUSE.mouse_move(OFF_THE_BOARD)], [None, None]);

const _: () = assert!(Book::from_bytes(BOOK_FILE).is_ok());
const _: () = assert!(PackedMouse::from_bytes(MOUSE_FILE).is_ok());
const _: () = assert!(Strategy::from_bytes(PLAIN_FILE).is_ok());
const _: () = assert!(Distances::from_bytes(PLAIN_FILE).is_ok());
const _: () = assert!(PackedStrategy::from_bytes(PACKED_FILE).is_ok());
const _: () = assert!(Floor::from_bytes(FLOOR_FILE).is_ok());

const STRATEGY_HEADER: &[u8] = b"GRDB\x01S\0\0\x02\0\x01\0\x02\0\x02\0\0\0";
const NO_TEXT_FILE: &[u8] = b"GRDB\x01S\0\0\x02\0\x01\0\x02\0\x02\0\0\0K\x80";
static LETTERS: &str = "KF";
const _: () = assert!(Strategy::from_v1_static(STRATEGY_HEADER, &LETTERS).is_ok());
const_matches!(Floor::from_v1_static(STRATEGY_HEADER, &LETTERS), Err(TableError::Kind));
const_matches!(Book::from_v1(STRATEGY_HEADER, b"KF"), Err(TableError::Kind));
const_matches!(PackedMouse::from_v1(STRATEGY_HEADER, b"KF"), Err(TableError::Kind));
const_matches!(Strategy::from_bytes(NO_TEXT_FILE), Err(TableError::Data));
