//! The types that need no heap: their traits, fields, variants, discriminants and order.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;

use gridbake::TableError;
use gridbake::gamstick::{self, Outcome, Row, Square, StartError};
use gridbake::room_pairs::{Floor, InputError, Plan, PlanRow, Side};
use gridbake::two_cats::{
    CatMoves, Cell, Distance, Distances, Layout, Move, PackedStrategy, Place, Position, Strategy,
};

implement!(TableError, gamstick::CheckError, StartError, InputError: Copy + Debug + Eq + Error);
implement!(Row, Square, Side: Copy + Debug + Eq + Hash);
implement!(Outcome: Copy + Debug + Eq + Hash + Display);
implement!(CatMoves, Cell: Copy + Debug + Ord + Hash);
implement!(Distance, Move, Place, Position: Copy + Debug + Ord + Hash + Display);
implement!(Floor, Distances, Layout, PackedStrategy: Copy + Debug + Eq);
implement!(Plan, Strategy: Copy + Debug + Eq + Display);
implement!(PlanRow: Copy + Debug + Display);

// With no `..` and no `_`, a new field or variant fails too.
const _: fn(Square) -> (Row, u64) = |Square { row, col }| (row, col);
const _: fn(Place) -> (u16, u16) = |Place { row, col }| (row, col);
const _: fn(CatMoves) -> (Move, Move) = |CatMoves { cat1, cat2 }| (cat1, cat2);
const _: fn(Position) -> [Cell; 3] = |Position { cat1, cat2, mouse }| [cat1, cat2, mouse];
const _: fn(Outcome) = |(Outcome::Miron | Outcome::Slava | Outcome::Draw)| ();
const _: fn(Row) = |(Row::Top | Row::Bottom)| ();
const _: fn(Side) = |(Side::Top | Side::Bottom | Side::Left | Side::Right)| ();
const _: fn(Move) = |(Move::Stay | Move::Up | Move::Down | Move::Left | Move::Right)| ();
const _: fn(Distance) -> Option<u16> = |distance| match distance {
    Distance::Capture(moves) => Some(moves),
    Distance::Escape => None,
};

pub fn check() {
    discriminants();
    order();
}

fn discriminants() {
    assert_eq!([Outcome::Miron, Outcome::Slava, Outcome::Draw].map(|it| it as u8), [0, 1, 2]);
    assert_eq!([Row::Top, Row::Bottom].map(|row| row as u8), [0, 1]);
    let sides = [Side::Top, Side::Bottom, Side::Left, Side::Right];
    assert_eq!(sides.map(|side| side as u8), [0, 1, 2, 3]);
    assert_eq!((Move::ALL.map(|step| step as u8), size_of::<Move>()), ([0, 1, 2, 3, 4], 1));

    // `#[non_exhaustive]` does not stop a user from casting an error to a code.
    let start_errors = [
        StartError::NoColumns,
        StartError::MironOffBoard,
        StartError::SlavaOffBoard,
        StartError::SameSquare,
    ];
    assert_eq!(start_errors.map(|error| error as u8), [0, 1, 2, 3]);
    let table_errors = [
        TableError::Foreign,
        TableError::Version,
        TableError::Kind,
        TableError::Header,
        TableError::Length,
    ];
    assert_eq!(table_errors.map(|error| error as u8), [0, 1, 2, 3, 4]);
}

fn order() {
    assert!(Move::ALL.is_sorted());
    assert!([Distance::Capture(1), Distance::Capture(u16::MAX), Distance::Escape].is_sorted());
    assert!(Place { row: 0, col: 9 } < Place { row: 1, col: 0 });
    assert!(('A'..='Y').map(|letter| CatMoves::from_letter(letter).unwrap()).is_sorted());
    let layout = gridbake::two_cats::baked::<2, 3>().layout();
    assert!(layout.cells().is_sorted() && layout.positions().is_sorted());
}
