//! What the `alloc` feature gained.

use std::hash::Hash;

use gridbake::{room_pairs, two_cats};

mod maps;
mod solver;

implement!(room_pairs::CheckError, room_pairs::Rejection: Hash);
implement!(two_cats::CheckError, two_cats::Rejection, two_cats::CatchError: Hash);
implement!(two_cats::Board, two_cats::BoardError, two_cats::MapError: Hash);
implement!(two_cats::SolveError, two_cats::Summary: Hash);

pub fn check() {
    maps::check().unwrap();
    solver::check().unwrap();
}
