//! Bakes your own levels and floors into `gridbake` tables.
//!
//! In `build.rs`, with this crate among the build dependencies:
//!
//! ```no_run
//! use gridbake_build::{Bake, Error};
//!
//! fn main() -> Result<(), Error> {
//!     Bake::map_file("LEVEL", "level.txt").marks("GGP").hunt().write("level.rs")
//! }
//! ```
//!
//! Then `include!(concat!(env!("OUT_DIR"), "/level.rs"));` gives your crate the constant `LEVEL`,
//! which here is a `gridbake::two_cats::Hunt`.
//!
//! Outside a build script, [`Bake::bake`] returns the tables as a value, which gives Rust, C or a
//! table file.
//!
//! The default feature `map-files` adds `Bake::map_file`, and the feature `tiled` reads all of
//! Tiled's `.tmx` maps.

#![cfg_attr(docsrs, feature(doc_cfg))]

mod bake;
mod baked;
mod emit;
mod encode;
mod error;
mod join;
mod level;
mod pace;
mod read;

pub use gridbake_core::two_cats::map::MapError;
pub use gridbake_core::two_cats::solver::Solver;
pub use gridbake_core::two_cats::{Board, BoardError, Edges};

pub use bake::Bake;
pub use baked::Baked;
pub use error::Error;
pub use join::join_hunts;
pub use read::options::MapFormat;

/// How the `gridbake` command reads and bakes a level. Not a stable API.
#[doc(hidden)]
#[cfg(feature = "map-files")]
pub mod internal {
    pub use crate::baked::hunt_bound;
    pub use crate::encode::form::{Choice, Form};
    pub use crate::join::size_in_c;
    pub use crate::level::Level;
    pub use crate::read::options::MapOptions;
    pub use crate::read::text::{read_map, read_map_file, read_text};
    #[cfg(feature = "tiled")]
    pub use crate::read::tiled_map::layer_choices;
}
