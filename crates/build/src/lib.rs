//! Bakes your own levels and floors into `gridbake` tables, from a build script.
//!
//! In `build.rs`, with this crate among the build dependencies:
//!
//! ```no_run
//! use gridbake_build::{Bake, Error};
//!
//! fn main() -> Result<(), Error> {
//!     Bake::map_file("LEVEL", "level.txt").wrap().distances().write("level.rs")
//! }
//! ```
//!
//! Then `include!(concat!(env!("OUT_DIR"), "/level.rs"));` gives your crate the constants `LEVEL`
//! and `LEVEL_DISTANCES`, of the same types as `gridbake`'s own tables.
//!
//! The default feature `map-files` adds `Bake::map_file`.

mod bake;
mod c;
mod error;
#[cfg(feature = "map-files")]
mod map_file;
mod name;
mod output;
mod pack;
mod room_pairs;
mod rust;
mod table;
mod two_cats;

pub use bake::Bake;
pub use error::Error;
pub use gridbake_core::two_cats::{Board, BoardError, Edges};

/// For `gridbake`'s own build script. Not a stable API.
#[doc(hidden)]
pub mod built_in;

/// For the `gridbake` command. Not a stable API.
#[doc(hidden)]
pub mod internal {
    #[cfg(feature = "map-files")]
    pub use crate::map_file::{read_map, read_map_file};
    pub use crate::name::Name;
    pub use crate::two_cats::{Form, Level};
}
