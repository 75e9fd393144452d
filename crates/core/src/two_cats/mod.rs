//! Two cats chase a mouse on a grid.
//!
//! A `board`, which may come from a `map`, goes through the `solver`. `check` replays the answer.
//! The build crates emit it as a table, and `lookup` reads that. `chase` plays any two sides against
//! each other, and `rule` is a side with no table.

mod board;
mod chase;
#[cfg(feature = "alloc")]
mod check;
pub mod lookup;
#[cfg(feature = "maps")]
pub mod map;
mod rule;
#[cfg(feature = "alloc")]
pub mod solver;

pub use board::distance::Distance;
pub use board::layout::{Layout, MAX_CELLS, SIDES, position_count, position_index};
pub use board::pieces::{CatMoves, Cell, Move, NotAMove, Place, Position};
pub use board::start::{Start, first_positions};
pub use chase::{Cats, Mouse, Turn, chase, play};
pub use rule::{rule, turn_limit};
#[cfg(feature = "alloc")]
pub use {
    board::owned::{Board, BoardError, Edges, cell_map, is_plain},
    board::walking,
    check::{CheckError, Rejection, check, check_on, replay},
};

/// The most cells on which a strategy is kept whole, at a byte a position: 17 MB.
pub const MAX_PLAIN_CELLS: u16 = 256;
