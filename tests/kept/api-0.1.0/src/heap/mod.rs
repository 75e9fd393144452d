//! What the `alloc` feature adds.

mod room_pairs;
mod two_cats;

pub fn check() {
    room_pairs::check();
    two_cats::check();
}
