//! What a user could write against version 0.1.2, and not against 0.1.1. Every later release must
//! build and run it as it is: where it fails, mend the library.
//!
//! It asserts no message's wording, no format version of a fresh table, and no particular move.

#[macro_use]
mod implement;

mod baked;
mod constants;
mod games;
mod globs;
mod signatures;

fn main() {
    baked::check();
    games::check();
    globs::check();
}
