//! Two cats chase a mouse on a grid.
//!
//! The cats move first, both in one turn, then the mouse. Each steps up, down, left or right, or
//! stays. The chase ends when a cat steps on the mouse.
//!
//! | board | call |
//! |---|---|
//! | a grid of up to 20 cells | [`baked`] or [`lookup`]: a table |
//! | your own level | a table baked by the `gridbake-build` crate |
//! | any board of up to 1,024 cells | `solve` or `summarize`, with the `alloc` feature |
//! | a grid of any size | [`rule`], which is not optimal |
//!
//! A whole chase, with both sides perfect:
//!
//! ```
//! use gridbake::two_cats::{self, Position};
//!
//! # fn chase() -> Option<u32> {
//! // 1 . . 2
//! // . . . .
//! // . m . .
//! let (cats, mouse) = (two_cats::baked::<3, 4>(), two_cats::baked_distances::<3, 4>());
//! let layout = cats.layout();
//! let mut position = Position::new(layout.cell(0, 0)?, layout.cell(0, 3)?, layout.cell(2, 1)?);
//! let mut turns = 0;
//! loop {
//!     position = layout.move_cats(position, cats.cat_moves(position)?)?;
//!     turns += 1;
//!     if position.is_caught() {
//!         return Some(turns);
//!     }
//!     position = layout.move_mouse(position, mouse.mouse_move(position)?)?;
//! }
//! # }
//! # assert_eq!(chase(), Some(3));
//! ```

#[cfg(feature = "alloc")]
mod contest;

pub use gridbake_core::two_cats::packed::PackedStrategy;
pub use gridbake_core::two_cats::{
    CatMoves, Cell, Distance, Distances, Layout, Move, Place, Position, Strategy, rule, turn_limit,
};
#[cfg(feature = "alloc")]
pub use {
    contest::{CatchError, catch_mouse},
    gridbake_core::two_cats::solver::{Solution, SolveError, Summary, solve, summarize},
    gridbake_core::two_cats::{
        Board, BoardError, CheckError, Edges, Map, MapError, Rejection, check, check_on,
    },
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
pub fn lookup(rows: u16, cols: u16) -> Option<Strategy<'static>> {
    tables::strategies::BY_SIZE.get(&tables::key(rows, cols)).copied()
}

/// The baked distances of a grid, or `None` if it does not have 2 to 20 cells.
#[inline]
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
pub const fn baked<const ROWS: u16, const COLS: u16>() -> Strategy<'static> {
    const { tables::strategies::find(ROWS, COLS).expect("only grids of 2 to 20 cells are baked") }
}

/// The distances of a grid whose size is known at compile time, as for [`baked`].
#[inline]
pub const fn baked_distances<const ROWS: u16, const COLS: u16>() -> Distances<'static> {
    const { tables::distances::find(ROWS, COLS).expect("only grids of 2 to 20 cells are baked") }
}
