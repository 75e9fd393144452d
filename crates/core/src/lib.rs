//! The boards, rules, solvers, checkers and table views behind `gridbake`. It holds no tables, so
//! the build script and the library can both use it.
//!
//! Depend on `gridbake` instead: only what that crate re-exports is a stable API.

#![no_std]

#[cfg(feature = "alloc")]
extern crate alloc;
#[cfg(feature = "std")]
extern crate std;

/// `?` for an `Option` in a `const fn`.
macro_rules! some {
    ($option:expr) => {
        match $option {
            Some(value) => value,
            None => return None,
        }
    };
}

/// `?` for a `Result` in a `const fn`.
macro_rules! ok {
    ($result:expr) => {
        match $result {
            Ok(value) => value,
            Err(error) => return Err(error),
        }
    };
}

pub mod gamstick;
pub mod limits;
#[cfg(feature = "alloc")]
pub mod memory;
pub mod room_pairs;
pub mod table;
#[cfg(feature = "alloc")]
pub mod threads;
pub mod two_cats;

/// The no-break spaces, which every reader takes for plain ones.
pub const NO_BREAK_SPACES: [char; 3] = ['\u{a0}', '\u{2007}', '\u{202f}'];
