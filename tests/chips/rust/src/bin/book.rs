//! A book, in it and outside it.

#![no_std]
#![no_main]

use chips::{answers, report};

chips::baked_rust!("book");
chips::program!(run);

fn run() {
    report("starts", |sum| {
        for start in core::hint::black_box(BOOK).starts() {
            sum.number(start.cat1.id());
            sum.number(start.cat2.id());
            sum.number(start.mouse.map_or(u16::MAX, u16::from));
        }
    });
    report("book", |sum| answers::cats(sum, &BOOK));
}
