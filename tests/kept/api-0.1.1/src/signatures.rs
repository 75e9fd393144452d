//! The exact signature of each new call that needs no heap.

use std::panic::{RefUnwindSafe, UnwindSafe};

use gridbake::TableError;
use gridbake::room_pairs::Floor;
use gridbake::two_cats::{
    self, Book, CatMoves, Cats, Distance, Distances, Layout, Mouse, Move, PackedMouse,
    PackedStrategy, Position, Start, Strategy, Turn,
};

const _: fn(Start) -> Option<Position> = Start::position;

/// What a handle returns borrows from its data, `'a`, and outlives the handle.
fn _handles<'a>(_data: &'a [u8]) {
    let _: fn(&'a [u8], &'a [u8]) -> Result<Book<'a>, TableError> = Book::from_v1;
    let _: fn(&'a [u8]) -> Result<Book<'a>, TableError> = Book::from_bytes;
    let _: fn(&Book<'a>) -> Layout<'a> = Book::layout;
    let _: fn(&Book<'a>, usize) -> Option<Start> = Book::start;
    let _: fn(&Book<'a>, Position) -> Option<CatMoves> = Book::cat_moves;

    let _: fn(&'a [u8], &'a [u8]) -> Result<PackedMouse<'a>, TableError> = PackedMouse::from_v1;
    let _: fn(&'a [u8]) -> Result<PackedMouse<'a>, TableError> = PackedMouse::from_bytes;
    let _: fn(&PackedMouse<'a>) -> Layout<'a> = PackedMouse::layout;
    let _: fn(&PackedMouse<'a>, Position) -> Option<Move> = PackedMouse::mouse_move;

    let _: fn(&[u8], &'a &'a str) -> Result<Floor<'a>, TableError> = Floor::from_v1_static;
    let _: fn(&'a [u8], &'a &'a str) -> Result<Strategy<'a>, TableError> = Strategy::from_v1_static;
    let _: fn(&'a [u8]) -> Result<Floor<'a>, TableError> = Floor::from_bytes;
    let _: fn(&'a [u8]) -> Result<Strategy<'a>, TableError> = Strategy::from_bytes;
    let _: fn(&'a [u8]) -> Result<PackedStrategy<'a>, TableError> = PackedStrategy::from_bytes;
    let _: fn(&'a [u8]) -> Result<Distances<'a>, TableError> = Distances::from_bytes;
}

fn _sides<C: Cats + ?Sized, M: Mouse + ?Sized>() {
    let _: fn(&C) -> Layout<'_> = C::layout;
    let _: fn(&C, Position) -> Option<CatMoves> = C::cat_moves;
    let _: fn(&M) -> Layout<'_> = M::layout;
    let _: fn(&M, Position) -> Option<Move> = M::mouse_move;
    let _: fn(&C, &M, Position) -> Option<Distance> = two_cats::play;
}

/// A handle is a side however short its borrow.
fn _borrowed_sides<'a>(_data: &'a [u8]) {
    _sides::<Strategy<'a>, Distances<'a>>();
    _sides::<PackedStrategy<'a>, PackedMouse<'a>>();
    _sides::<Book<'a>, PackedMouse<'a>>();
}

type Handles<'a> = (Book<'a>, PackedMouse<'a>);

/// Handles are covariant: a baked one serves where a shorter borrow is wanted.
const _: for<'a> fn(&'a [u8], Handles<'static>) -> Handles<'a> = |_, handles| handles;

/// An `impl Trait` shows its auto traits.
trait Plain: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe {}
impl<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe> Plain for T {}

const _: fn(&Book<'static>, &PackedMouse, Position) = |book, mouse, start| {
    fn is_starts(_: impl Iterator<Item = Start> + Clone + Plain + 'static) {}
    fn is_turns(_: impl Iterator<Item = Turn> + Plain) {}
    is_starts(Book::starts(book));
    is_turns(two_cats::chase(book, mouse, start));
};
