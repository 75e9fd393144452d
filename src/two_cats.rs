//! Two cats chase a mouse on a grid.
//!
//! The cats move first, both in one turn, then the mouse. Each steps up, down, left or right, or
//! stays. The chase ends when a cat steps on the mouse.
//!
//! | board | call |
//! |---|---|
//! | a grid of up to 20 cells | [`baked`] or [`lookup`]: a table |
//! | your own level | a [`Hunt`] or another table, baked by the `gridbake-build` crate |
//! | any board of up to 1,024 cells | `solve` or `summarize`, with the `solver` feature |
//! | a grid of any size | [`rule`], which has the best worst case |
//!
//! Each table but a hunt plays a side, [`Cats`] or [`Mouse`], so a game is written once for all of them.
//! [`chase`] plays two sides against each other:
//!
//! ```
//! use gridbake::two_cats::{self, Position};
//!
//! // 1 . . 2
//! // . . . .
//! // . m . .
//! let (cats, mouse) = (two_cats::baked::<3, 4>(), two_cats::baked_distances::<3, 4>());
//! let at = |row, col| cats.layout().cell(row, col).unwrap();
//! let start = Position::new(at(0, 0), at(0, 3), at(2, 1));
//! assert_eq!(two_cats::chase(&cats, &mouse, start).count(), 3);
//! ```

#[cfg(feature = "solver")]
mod contest;

pub use gridbake_core::two_cats::lookup::{
    Book, Distances, Hunt, PackedMouse, PackedStrategy, Strategy, Trail,
};
#[cfg(feature = "alloc")]
pub use gridbake_core::two_cats::map::{Map, MapError, MapFormat, MapReader};
pub use gridbake_core::two_cats::{
    CatMoves, Cats, Cell, Distance, Layout, Mouse, Move, NotAMove, Place, Position, Start, Turn,
    chase, play, rule, turn_limit,
};
#[cfg(feature = "solver")]
pub use {
    contest::{CatchError, catch_mouse},
    gridbake_core::two_cats::solver::{Solution, SolveError, Solver, Summary, solve, summarize},
    gridbake_core::two_cats::{Board, BoardError, CheckError, Edges, Rejection, check, check_on},
};

use crate::tables;

/// The baked strategy of a grid, or `None` if it does not have 2 to 20 cells.
///
/// This hashes the size. Keep the handle: its queries are plain indexing.
///
/// ```
/// let strategy = gridbake::two_cats::lookup(2, 1).expect("two cells are baked");
/// assert_eq!(strategy.as_str(), "KF");
/// ```
#[inline]
#[must_use]
pub fn lookup(rows: u16, cols: u16) -> Option<Strategy<'static>> {
    tables::strategies::BY_SIZE.get(&tables::key(rows, cols)).copied()
}

/// The baked distances of a grid, or `None` if it does not have 2 to 20 cells.
#[inline]
#[must_use]
pub fn lookup_distances(rows: u16, cols: u16) -> Option<Distances<'static>> {
    tables::distances::BY_SIZE.get(&tables::key(rows, cols)).copied()
}

/// The strategy of a grid whose size is known at compile time. It links no other grid's.
///
/// A size that is not baked fails `cargo build`, though not `cargo check`:
///
/// ```compile_fail,E0080
/// let strategy = gridbake::two_cats::baked::<5, 5>();
/// ```
#[inline]
#[must_use]
pub const fn baked<const ROWS: u16, const COLS: u16>() -> Strategy<'static> {
    const { tables::strategies::find(ROWS, COLS).expect("only grids of 2 to 20 cells are baked") }
}

/// The distances of a grid whose size is known at compile time, as for [`baked`].
#[inline]
#[must_use]
pub const fn baked_distances<const ROWS: u16, const COLS: u16>() -> Distances<'static> {
    const { tables::distances::find(ROWS, COLS).expect("only grids of 2 to 20 cells are baked") }
}
