//! What a user could write against version 0.1.3, and not against 0.1.2. Every later release must
//! build and run it as it is: where it fails, mend the library.
//!
//! It asserts no message's wording, no format version of a fresh table, and no particular move.

mod baked;
#[cfg(feature = "uses-maps")]
mod maps;
#[cfg(feature = "uses-solver")]
mod solver;
mod trails;

fn main() {
    baked::check();
    trails::check();
    #[cfg(feature = "uses-solver")]
    solver::check();
    #[cfg(feature = "uses-maps")]
    maps::check();
}
