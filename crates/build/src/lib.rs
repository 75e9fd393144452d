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
//! | feature | adds |
//! |---|---|
//! | `map-files` (default) | `Bake::map_file` and `read_text` |
//! | `tiled` | the layers of Tiled's maps that are in base64 |
//! | `scripts` | `python_module` and `javascript_module` |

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

pub use gridbake_core::two_cats::map::{MapError, MapFormat};
pub use gridbake_core::two_cats::solver::Solver;
pub use gridbake_core::two_cats::{Board, BoardError, Edges, Start};

pub use bake::Bake;
pub use baked::Baked;
#[cfg(feature = "scripts")]
pub use emit::script::{javascript_module, python_module};
pub use encode::hunt::Bound;
pub use error::Error;
pub use join::{join_hunts, size_in_c};
#[cfg(feature = "map-files")]
pub use read::text::read_text;
