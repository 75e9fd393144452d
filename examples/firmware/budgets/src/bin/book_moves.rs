//! Many moves from a book, to be traced one instruction at a time.

#![no_std]
#![no_main]

use budgets::{black_box, program};
use gridbake::two_cats::{Book, CatMoves, Position};
use levels::BOOK;

#[inline(never)]
fn one_move(book: &Book<'_>, position: &Position) -> Option<CatMoves> {
    book.cat_moves(*position)
}

program!(
    levels::seeded_positions(&BOOK.layout()).take(500).all(|position| black_box(one_move(
        black_box(&BOOK),
        black_box(&position)
    ))
    .is_some())
);
