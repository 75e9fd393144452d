//! The board and the words of the game. Only an owned `Board` and its walks need a heap.

pub mod distance;
pub mod layout;
#[cfg(feature = "alloc")]
pub mod owned;
pub mod pieces;
pub mod start;
#[cfg(feature = "alloc")]
pub mod walking;
