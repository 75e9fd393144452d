//! Reads contest answers, and runs someone's solution to find its smallest failure.
//!
//! This crate serves the `gridbake` command, and is not a stable API.

pub mod answer;
mod case;
pub mod pasted;
#[cfg(unix)]
pub mod run;
pub mod verify;

pub use case::{Case, Problem};
