//! The exact type of each call that needs no heap. A call with literals would not notice a `u16`
//! become a `u32`.

use std::panic::{RefUnwindSafe, UnwindSafe};

use gridbake::TableError;
use gridbake::gamstick::{self, Outcome, Row, Square, StartError};
use gridbake::room_pairs::{self, Floor, InputError, Plan, PlanRow, Side};
use gridbake::two_cats::{
    self, CatMoves, Cell, Distance, Distances, Layout, Move, PackedStrategy, Place, Position,
    Strategy,
};

const _: fn(TableError) -> &'static str = TableError::as_str;

const _: fn(Outcome) -> &'static str = Outcome::as_str;
const _: fn(Row, u64) -> Square = Square::new;
const _: fn(u64, Square, Square) -> Result<Outcome, StartError> = gamstick::outcome;
const _: fn(u64, Square, Square, &str) -> Result<(), gamstick::CheckError> = gamstick::check;

const _: fn(u16, u16, u64) -> Result<Option<Plan>, InputError> = room_pairs::construct;
const _: fn(u16, u16, u64) -> Result<Option<Plan>, InputError> =
    room_pairs::construct_without_table;
const _: fn(u16, u16, u64) -> Option<&'static str> = room_pairs::lookup;
const _: fn(u16, u16) -> u64 = room_pairs::max_pairs;
const _: fn() -> Floor<'static> = room_pairs::baked::<1, 1>;
const _: fn(&Plan) -> (u16, u16) = Plan::size;
const _: fn(&Plan) -> Option<&'static str> = Plan::as_baked_str;
const _: fn(&Plan, u16, u16, Side) -> Option<bool> = Plan::has_wall;

const _: fn(u16, u16) -> Option<Strategy<'static>> = two_cats::lookup;
const _: fn(u16, u16) -> Option<Distances<'static>> = two_cats::lookup_distances;
const _: fn() -> Strategy<'static> = two_cats::baked::<2, 1>;
const _: fn() -> Distances<'static> = two_cats::baked_distances::<2, 1>;
const _: fn(Place, Place, Place) -> CatMoves = two_cats::rule;
const _: fn(u16, u16) -> u32 = two_cats::turn_limit;
const _: fn(char) -> Option<CatMoves> = CatMoves::from_letter;
const _: fn(CatMoves) -> char = CatMoves::letter;
const _: fn(u16) -> Cell = Cell::new;
const _: fn(Cell) -> u16 = Cell::id;
const _: fn(u16, u16) -> Place = Place::new;
const _: fn(Place, Move) -> Option<Place> = Place::step;
const _: fn(Cell, Cell, Cell) -> Position = Position::new;
const _: fn(Position) -> bool = Position::is_caught;
const _: [Move; 5] = Move::ALL;

/// What a handle returns borrows from its data, `'a`, and outlives the handle.
fn _handles<'a>(_data: &'a [u8]) {
    let _: fn(&[u8], &'a str) -> Result<Floor<'a>, TableError> = Floor::from_v1;
    let _: fn(&Floor<'a>) -> (u16, u16) = Floor::size;
    let _: fn(&Floor<'a>, u64) -> Option<&'a str> = Floor::get;

    let _: fn(&'a [u8], &'a str) -> Result<Strategy<'a>, TableError> = Strategy::from_v1;
    let _: fn(&Strategy<'a>) -> Layout<'a> = Strategy::layout;
    let _: fn(&Strategy<'a>) -> &'a str = Strategy::as_str;
    let _: fn(&Strategy<'a>, Position) -> Option<CatMoves> = Strategy::cat_moves;

    let _: fn(&'a [u8], &'a [u8]) -> Result<PackedStrategy<'a>, TableError> =
        PackedStrategy::from_v1;
    let _: fn(&PackedStrategy<'a>) -> Layout<'a> = PackedStrategy::layout;
    let _: fn(&PackedStrategy<'a>, Position) -> Option<CatMoves> = PackedStrategy::cat_moves;

    let _: fn(&'a [u8], &'a [u8]) -> Result<Distances<'a>, TableError> = Distances::from_v1;
    let _: fn(&Distances<'a>) -> Layout<'a> = Distances::layout;
    let _: fn(&Distances<'a>, Position) -> Option<Distance> = Distances::distance;
    let _: fn(&Distances<'a>, Position) -> Option<Move> = Distances::mouse_move;

    let _: [fn(&Layout<'a>) -> u16; 3] = [Layout::rows, Layout::cols, Layout::cell_count];
    let _: fn(&Layout<'a>) -> bool = Layout::wraps;
    let _: fn(&Layout<'a>, u16, u16) -> Option<Cell> = Layout::cell;
    let _: fn(&Layout<'a>, Cell) -> Option<Place> = Layout::place;
    let _: fn(&Layout<'a>, Cell, Move) -> Option<Cell> = Layout::step;
    let _: fn(&Layout<'a>, Position, CatMoves) -> Option<Position> = Layout::move_cats;
    let _: fn(&Layout<'a>, Position, Move) -> Option<Position> = Layout::move_mouse;
}

type Handles<'a> = (Floor<'a>, Strategy<'a>, PackedStrategy<'a>, Distances<'a>, Layout<'a>);

/// Handles are covariant: a baked one serves where a shorter borrow is wanted.
const _: for<'a> fn(&'a [u8], Handles<'static>) -> Handles<'a> = |_, handles| handles;

/// An `impl Trait` shows its auto traits, and these iterators borrow nothing.
trait Owned: Clone + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static {}
impl<T: Clone + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static> Owned for T {}

const _: fn(&Plan, &Layout) = |plan, layout| {
    fn is_rows(_: impl ExactSizeIterator<Item = PlanRow> + Owned) {}
    fn is_cells(_: impl ExactSizeIterator<Item = Cell> + DoubleEndedIterator + Owned) {}
    fn is_positions(_: impl Iterator<Item = Position> + Owned) {}
    is_rows(Plan::rows(plan));
    is_cells(Layout::cells(layout));
    is_positions(Layout::positions(layout));
};
