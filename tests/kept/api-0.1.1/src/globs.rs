//! Every module imported whole. A new name that clashes with one used here breaks such a user.

use gridbake::gamstick::*;
use gridbake::room_pairs::*;
use gridbake::two_cats::*;
use gridbake::*;

use crate::baked::{BOOK_FILE, MOUSE_FILE};

pub fn check() {
    let book: &dyn Cats = &Book::from_bytes(BOOK_FILE).unwrap();
    let mouse: &dyn Mouse = &PackedMouse::from_bytes(MOUSE_FILE).unwrap();
    let start = Start { cat1: Cell::new(0), cat2: Cell::new(3), mouse: Some(Cell::new(9)) };
    let turns: Vec<Turn> = chase(book, mouse, start.position().unwrap()).collect();
    assert_eq!(turns.len(), 3);
    assert_eq!(play(book, mouse, start.position().unwrap()), Some(Distance::Capture(3)));

    assert!(matches!(Move::try_from(5), Err(NotAMove { .. })));
    assert_eq!(Floor::from_bytes(BOOK_FILE), Err(TableError::Kind));
    assert!(Row::Top < Row::Bottom);

    #[cfg(feature = "uses-heap")]
    {
        let map = MapReader::new().format(MapFormat::Tiles).read("#...").unwrap();
        assert_eq!(Solver::new().summarize(map.board()).unwrap().longest, 2);
    }
}
