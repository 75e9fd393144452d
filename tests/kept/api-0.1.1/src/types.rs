//! The types that need no heap: their new traits, fields, variants, conversions and order.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;

use gridbake::TableError;
use gridbake::gamstick::{self, Outcome, Row, Square, StartError};
use gridbake::room_pairs::{InputError, Side};
use gridbake::two_cats::{
    Book, CatMoves, Cell, Move, NotAMove, PackedMouse, Place, Position, Start, Turn,
};

implement!(Book, PackedMouse: Copy + Debug + Eq);
implement!(Start: Copy + Debug + Ord + Hash);
implement!(Turn: Copy + Debug + Eq + Hash);
implement!(NotAMove: Copy + Debug + Eq + Hash + Error);
implement!(TableError, gamstick::CheckError, StartError, InputError: Hash);
implement!(Outcome, Row, Square, Side: Ord);
implement!(CatMoves, Cell, Move, Place: Default + Display);
implement!(Move: TryFrom<u8, Error = NotAMove>);
implement!(CatMoves: TryFrom<char, Error = NotAMove>);

// With no `..`, a new field fails too.
const _: fn(Start) -> (Cell, Cell, Option<Cell>) =
    |Start { cat1, cat2, mouse }| (cat1, cat2, mouse);
const _: fn(Turn) -> (CatMoves, Option<Move>, Position) =
    |turn| (turn.cats, turn.mouse, turn.after);

pub fn check() {
    conversions();
    defaults();
    order();
    // `#[non_exhaustive]` does not stop a user from casting an error to a code.
    assert_eq!(TableError::Data as u8, 5);
}

fn conversions() {
    let cell = Cell::from(7_u16);
    assert_eq!((cell.id(), u16::from(cell), usize::from(cell)), (7, 7, 7));
    assert_eq!(cell.to_string(), "7");
    // A second `From` of a number would leave a bare literal without a type.
    assert_eq!(Cell::from(7), cell);

    assert_eq!(Place::from((1, 2)), Place { row: 1, col: 2 });
    assert_eq!(<(u16, u16)>::from(Place { row: 1, col: 2 }), (1, 2));

    assert_eq!(Move::ALL.map(u8::from), [0, 1, 2, 3, 4]);
    assert_eq!([0, 1, 2, 3, 4].map(Move::try_from), Move::ALL.map(Ok));
    assert!(Move::try_from(5_u8).is_err());

    let moves = CatMoves { cat1: Move::Stay, cat2: Move::Right };
    assert_eq!((char::from(moves), CatMoves::try_from('E')), ('E', Ok(moves)));
    assert!(CatMoves::try_from('Z').is_err());
}

fn defaults() {
    assert_eq!(Cell::default(), Cell::new(0));
    assert_eq!(Place::default(), Place::new(0, 0));
    assert_eq!(Move::default(), Move::Stay);
    assert_eq!(CatMoves::default(), CatMoves { cat1: Move::Stay, cat2: Move::Stay });
}

fn order() {
    assert!([Outcome::Miron, Outcome::Slava, Outcome::Draw].is_sorted());
    assert!([Side::Top, Side::Bottom, Side::Left, Side::Right].is_sorted());
    assert!(Square::new(Row::Top, 9) < Square::new(Row::Bottom, 1));

    let starts = [(0, 1, None), (0, 1, Some(9)), (0, 2, None), (1, 0, None)];
    assert!(starts.iter().is_sorted_by_key(|&(cat1, cat2, mouse)| Start {
        cat1: Cell::new(cat1),
        cat2: Cell::new(cat2),
        mouse: mouse.map(Cell::new),
    }));
}
