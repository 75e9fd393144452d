//! Two cats chase a mouse on a grid.

pub mod book;
mod chase;
mod distances;
pub mod hunt;
mod layout;
pub mod packed;
mod packed_mouse;
mod pieces;
pub mod rows;
mod rule;
mod start;
mod strategy;

pub use chase::{Cats, Mouse, Turn, chase, play};
pub use distances::{Distance, Distances};
pub use layout::{Layout, MAX_CELLS, position_count, position_index};
pub use packed_mouse::PackedMouse;
pub use pieces::{CatMoves, Cell, Move, NotAMove, Place, Position};
pub use rule::{rule, turn_limit};
pub use start::{Start, first_positions};
pub use strategy::Strategy;

/// The most cells on which a strategy is kept whole, at a byte a position: 17 MB.
pub const MAX_PLAIN_CELLS: u16 = 256;

#[cfg(feature = "alloc")]
mod board;
#[cfg(feature = "alloc")]
mod check;
#[cfg(feature = "alloc")]
pub mod map;
#[cfg(feature = "alloc")]
mod places;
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
    map::{MAX_MAP_BYTES, Map, MapError, MapFormat, MapReader},
    places::{are_one_start, first_place, read_start},
};
