//! Two cats chase a mouse on a grid.

mod chase;
mod distances;
mod layout;
pub mod packed;
mod pieces;
mod rule;
mod strategy;

pub use chase::{Cats, Mouse, Turn, chase};
pub use distances::{Distance, Distances};
pub use layout::{Layout, MAX_CELLS, position_count, position_index};
pub use pieces::{CatMoves, Cell, Move, NotAMove, Place, Position};
pub use rule::{rule, turn_limit};
pub use strategy::Strategy;

/// The most cells on which a strategy is kept whole, at a byte a position: 17 MB.
pub const MAX_PLAIN_CELLS: u16 = 256;

#[cfg(feature = "alloc")]
mod board;
#[cfg(feature = "alloc")]
mod check;
#[cfg(feature = "alloc")]
mod map;
#[cfg(feature = "alloc")]
pub mod replay;
#[cfg(feature = "alloc")]
pub mod solver;
#[cfg(feature = "alloc")]
pub mod walking;

#[cfg(feature = "alloc")]
pub use {
    board::{Board, BoardError, Edges, cell_map, is_plain},
    check::{CheckError, Rejection, check, check_on},
    map::{MAX_MAP_BYTES, Map, MapError},
};
