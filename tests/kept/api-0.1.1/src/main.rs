//! What a user could write against version 0.1.1, and not against 0.1.0. Every later release must
//! build and run it as it is: where it fails, mend the library.
//!
//! It asserts no message's wording and no choice among equally good moves, since those may change.

#[macro_use]
mod implement;

mod baked;
mod constants;
mod globs;
#[cfg(feature = "uses-heap")]
mod heap;
mod players;
mod signatures;
mod types;

fn main() {
    baked::check();
    globs::check();
    #[cfg(feature = "uses-heap")]
    heap::check();
    players::check();
    types::check();
}
