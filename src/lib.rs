//! Grid games, solved while you compile. The build script solves the small boards and embeds the
//! answers, so a query is a look-up; a solver answers the rest.
//!
//! ```
//! use gridbake::gamstick::{self, Row, Square};
//! use gridbake::{room_pairs, two_cats};
//!
//! assert_eq!(two_cats::baked::<3, 1>().as_str(), "KMCKKFKFFBGF");
//! assert_eq!(room_pairs::lookup(1, 2, 1), Some("+-+-+\n| | |\n+-+-+"));
//! let winner = gamstick::outcome(5, Square::new(Row::Top, 2), Square::new(Row::Top, 4))?;
//! assert_eq!(winner.to_string(), "Miron");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! No input makes a call panic. To bake a level of your own, see the `gridbake-build` crate.
//!
//! # Features
//!
//! A feature only adds, and never changes an answer.
//!
//! | feature | adds |
//! |---|---|
//! | none | the tables, the two-cats rule, room plans and gamstick, with no heap |
//! | `solver` | boards, the solver, and the two-cats and room-pairs checkers, which need a heap |
//! | `alloc` | `solver`, and reading maps |
//! | `std` (default) | `alloc`, on a target with the standard library |
//! | `simd` | the solver picks AVX2 at run time where there is one |
//! | `parallel` | the solver uses threads on large boards |

#![no_std]
#![cfg_attr(docsrs, feature(doc_cfg))]

#[cfg(feature = "solver")]
extern crate alloc;

pub mod gamstick;
pub mod room_pairs;
mod tables;
pub mod two_cats;

pub use gridbake_core::table::TableError;

/// Runs the Rust examples of the README and the manual as doc tests.
#[cfg(all(doctest, feature = "alloc"))]
#[doc = include_str!("../README.md")]
#[doc = include_str!("../docs/problems.md")]
#[doc = include_str!("../docs/baking.md")]
#[doc = include_str!("../docs/firmware.md")]
#[doc = include_str!("../docs/formats.md")]
struct Manual;
