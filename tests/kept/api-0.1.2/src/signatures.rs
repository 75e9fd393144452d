//! The signature of each new call, and the traits of each new type.

use std::fmt::Debug;

use gridbake::TableError;
use gridbake::two_cats::{CatMoves, Cell, Hunt, Layout, Position, Start, Trail};

implement!(Hunt: Copy + Debug + Eq);
implement!(Trail: Copy + Debug);

/// What a handle returns borrows from its data, `'a`, and outlives the handle.
fn _handles<'a>(_data: &'a [u8]) {
    let _: fn(&'a [u8], &'a [u8]) -> Result<Hunt<'a>, TableError> = Hunt::from_v1;
    let _: fn(&'a [u8]) -> Result<Hunt<'a>, TableError> = Hunt::from_bytes;
    let _: fn(&Hunt<'a>) -> Layout<'a> = Hunt::layout;
    let _: fn(&Hunt<'a>) -> Start = Hunt::start;
    let _: fn(&Hunt<'a>, Cell, Cell) -> Option<CatMoves> = Hunt::go_home;
    let _: fn(&mut Trail<'a>, Position) -> Option<CatMoves> = Trail::cat_moves;
}

/// A trail lasts at least as long as the borrow of its handle.
fn _trail<'b>(hunt: &'b Hunt<'_>) -> Trail<'b> {
    hunt.trail()
}

type Handles<'a> = (Hunt<'a>, Trail<'a>);

/// Both are covariant: a baked one serves where a shorter borrow is wanted.
const _: for<'a> fn(&'a [u8], Handles<'static>) -> Handles<'a> = |_, handles| handles;
