//! Every `const fn`, called in a constant. The compiler makes these assertions.

use gridbake::TableError;
use gridbake::gamstick::{self, Outcome, Row, Square};
use gridbake::room_pairs::{self, Floor, Plan, Side};
use gridbake::two_cats::{
    self, CatMoves, Cell, Distance, Distances, Layout, Move, PackedStrategy, Place, Position,
    Strategy,
};

use crate::baked::TORUS;

/// `==` is not `const`.
macro_rules! const_matches {
    ($value:expr, $pattern:pat) => {
        const _: () = assert!(matches!($value, $pattern));
    };
}

const MIRON: Square = Square::new(Row::Top, 2);
const_matches!(MIRON, Square { row: Row::Top, col: 2 });
const_matches!(Square { row: Row::Top, col: 2 }, MIRON);
const_matches!(gamstick::outcome(5, MIRON, Square::new(Row::Top, 4)), Ok(Outcome::Miron));
const_matches!(Outcome::Draw.as_str().as_bytes(), b"Draw");

const PLAN: Plan = match room_pairs::construct_without_table(1, 2, 1) {
    Ok(plan) => plan.unwrap(),
    Err(_) => panic!("1 2 1 is a question"),
};
const_matches!(PLAN.size(), (1, 2));
const _: () = assert!(PLAN.as_baked_str().is_none());
const_matches!(PLAN.has_wall(0, 0, Side::Right), Some(true));
const_matches!(room_pairs::max_pairs(3, 4), 17);
const_matches!(room_pairs::baked::<3_u16, 4_u16>().size(), (3, 4));

// 1 2 m
// . . .
const CATS: Strategy = two_cats::baked::<2_u16, 3_u16>();
const MOUSE: Distances = two_cats::baked_distances::<2_u16, 3_u16>();
const GRID: Layout = CATS.layout();
const CORNER: Cell = Cell::new(2);
const CORNER_PLACE: Place = Place::new(0, 2);
const START: Position = Position::new(Cell::new(0), Cell::new(1), CORNER);
const POUNCE: CatMoves = CatMoves { cat1: Move::Stay, cat2: Move::Right };

const_matches!(CORNER.id(), 2);
const_matches!(CORNER_PLACE.step(Move::Down), Some(Place { row: 1, col: 2 }));
const_matches!(Position { cat1: Cell::new(0), cat2: Cell::new(1), mouse: CORNER }, START);
const _: () = assert!(!START.is_caught());
const_matches!(POUNCE.letter(), 'E');
const_matches!(CatMoves::from_letter('E'), Some(POUNCE));
const_matches!(Move::ALL, [Move::Stay, Move::Up, Move::Down, Move::Left, Move::Right]);

const_matches!((GRID.rows(), GRID.cols(), GRID.cell_count(), GRID.wraps()), (2, 3, 6, false));
const_matches!(GRID.cell(0, 2), Some(CORNER));
const_matches!(GRID.place(CORNER), Some(CORNER_PLACE));
const_matches!(GRID.step(Cell::new(5), Move::Up), Some(CORNER));
const_matches!(GRID.move_cats(START, POUNCE), Some(Position { cat2: CORNER, .. }));
const_matches!(GRID.move_mouse(START, Move::Down).unwrap().mouse.id(), 5);

const_matches!(CATS.as_str().len(), 150);
const_matches!(CATS.cat_moves(START), Some(POUNCE));
const_matches!(MOUSE.layout().cell_count(), 6);
const_matches!(MOUSE.distance(START), Some(Distance::Capture(1)));
const_matches!(MOUSE.mouse_move(START), Some(Move::Down));
const _: () = assert!(TORUS.layout().wraps());
const _: () = assert!(TORUS.cat_moves(START).is_some());

const _: CatMoves = two_cats::rule(Place::new(0, 0), Place::new(0, 1), CORNER_PLACE);
const_matches!(two_cats::turn_limit(2, 3), 8);

const STRATEGY_HEADER: &[u8] = b"GRDB\x01S\0\0\x02\0\x01\0\x02\0\x02\0\0\0";
const _: () = assert!(Strategy::from_v1(STRATEGY_HEADER, "KF").is_ok());
const_matches!(Strategy::from_v1(STRATEGY_HEADER, "K"), Err(TableError::Length));
const_matches!(Distances::from_v1(STRATEGY_HEADER, b"KF"), Err(TableError::Kind));
const_matches!(PackedStrategy::from_v1(STRATEGY_HEADER, b"KF"), Err(TableError::Kind));
const_matches!(Floor::from_v1(STRATEGY_HEADER, "KF"), Err(TableError::Kind));
const _: () = assert!(!TableError::Kind.as_str().is_empty());
