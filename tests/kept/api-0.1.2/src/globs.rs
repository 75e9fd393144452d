//! Every module imported whole. A new name that clashes with one used here breaks such a user.

use gridbake::gamstick::*;
use gridbake::room_pairs::*;
use gridbake::two_cats::*;
use gridbake::*;

use crate::baked::{HUNT_FILE, START};

pub fn check() {
    let hunt = Hunt::from_bytes(HUNT_FILE).unwrap();
    let mut trail: Trail<'_> = hunt.trail();
    assert!(trail.cat_moves(START).is_some());
    assert_eq!(Floor::from_bytes(HUNT_FILE), Err(TableError::Kind));
    assert!(Row::Top < Row::Bottom);
}
