//! What `gridbake`'s build script runs: it turns grids and floors into phf maps.
//!
//! [`plain`] solves a grid and [`floor`] draws a floor's plans. Each gives a [`Table`], which it has
//! read back through the library's own handle and checked. [`rust`] prints a table as a constant, a
//! [`PhfMap`] gathers those by size, and an [`Output`] writes the file that the library includes.
//!
//! `gridbake-build` adds maps, the smaller kinds of table and C. Depend on that crate instead: this
//! one is not a stable API.

mod error;
pub mod floor;
pub mod output;
mod phf_map;
pub mod plain;
pub mod rust;
pub mod source;
mod table;

pub use error::Error;
pub use output::Output;
pub use phf_map::{PhfMap, checksums};
pub use table::{Table, checksum};
