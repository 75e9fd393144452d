//! A view for each kind of table. Each borrows its bytes, and answers with no heap.
//!
//! The public modules also have what a table's encoder shares with its view.

pub mod book;
mod distances;
pub mod hunt;
pub mod packed;
mod packed_mouse;
pub mod rows;
mod strategy;
pub mod trail;

pub use book::Book;
pub use distances::Distances;
pub use hunt::Hunt;
pub use packed::PackedStrategy;
pub use packed_mouse::PackedMouse;
pub use strategy::Strategy;
pub use trail::Trail;
