//! From a map's bytes and the builder's options to a board. Core's `map` does the parsing.

pub mod options;
#[cfg(feature = "map-files")]
pub mod text;
