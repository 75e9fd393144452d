//! The hunt that build.rs baked, and the constructors of format version 2.

use gridbake::TableError;
use gridbake::two_cats::{Book, Hunt};

mod tables {
    include!(concat!(env!("OUT_DIR"), "/hunt.rs"));
}

pub const HUNT: Hunt<'static> = tables::HUNT;
pub const HUNT_FILE: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/hunt.bin"));

const KEPT_BOOK: &[u8] = include_bytes!("../../v2/book.bin");
const KEPT_HUNT: &[u8] = include_bytes!("../../v2/hunt.bin");

/// A table file's header with its cell map, and its data.
const fn split(file: &[u8]) -> (&[u8], &[u8]) {
    file.split_at(18 + 12 * u16::from_le_bytes([file[12], file[13]]) as usize)
}

const BOOK_2: Result<Book<'static>, TableError> =
    Book::from_v2(split(KEPT_BOOK).0, split(KEPT_BOOK).1);
const HUNT_2: Result<Hunt<'static>, TableError> =
    Hunt::from_v2(split(KEPT_HUNT).0, split(KEPT_HUNT).1);

pub fn check() {
    assert_eq!(Hunt::from_bytes(HUNT_FILE), Ok(HUNT));
    assert_eq!(HUNT.start().mouse, None);
    assert_eq!(BOOK_2.unwrap(), Book::from_bytes(KEPT_BOOK).unwrap());
    assert_eq!(HUNT_2.unwrap(), Hunt::from_bytes(KEPT_HUNT).unwrap());

    let cut_short = [&HUNT_FILE[..HUNT_FILE.len() - 1], &[0xff; 5]].concat();
    assert!(Hunt::from_bytes(&cut_short).is_err());
}
