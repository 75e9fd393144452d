//! Every new `const fn`, called in a constant. The compiler makes these assertions.

use gridbake::TableError;
use gridbake::two_cats::{Cell, Hunt, Position};

use crate::baked::{HUNT, HUNT_FILE, START};

const CAUGHT: Position = Position::new(Cell::new(0), Cell::new(1), Cell::new(1));
const OFF_THE_BOARD: Position = Position::new(Cell::new(0), Cell::new(1), Cell::new(12));
const STRATEGY_HEADER: &[u8] = b"GRDB\x01S\0\0\x02\0\x01\0\x02\0\x02\0\0\0";

const _: () = {
    assert!(Hunt::from_bytes(HUNT_FILE).is_ok());
    assert!(matches!(Hunt::from_v1(STRATEGY_HEADER, b"KF"), Err(TableError::Kind)));
    assert!(HUNT.layout().cell_count() == 12);
    assert!(matches!(HUNT.start().position(), Some(START)));
    assert!(HUNT.go_home(Cell::new(5), Cell::new(6)).is_some());
    assert!(HUNT.go_home(Cell::new(5), Cell::new(12)).is_none());

    let hunt = HUNT;
    let mut trail = hunt.trail();
    assert!(trail.cat_moves(START).is_some());
    assert!(trail.cat_moves(CAUGHT).is_none());
    assert!(trail.cat_moves(OFF_THE_BOARD).is_none());
};
