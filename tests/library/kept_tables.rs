//! What users baked with a release must load for ever. The files in tests/kept never change.

use gridbake::TableError;
use gridbake::room_pairs::{self, Floor};
use gridbake::two_cats::{Board, Book, Distances, Hunt, PackedMouse, PackedStrategy, Strategy};

use crate::baking::{bake, split};
use crate::oracle::{self, Level};
use crate::{books, hunts, packed, solver};

include!("../kept/v1/grid.rs");
include!("../kept/v1/torus.rs");
include!("../kept/v1/plain.rs");
include!("../kept/v1/packed.rs");
include!("../kept/v1/floor.rs");
include!("../kept/v1/statics.rs");
include!("../kept/v1/book.rs");
include!("../kept/v1/mouse.rs");
include!("../kept/v1/hunt.rs");
include!("../kept/v2/book.rs");
include!("../kept/v2/hunt.rs");

/// The starts of the kept books.
pub const KEPT_STARTS: [books::Ids; 2] = [(0, 0, Some(12)), (3, 9, None)];

/// tests/kept/v1/level.txt, wrapped.
pub fn kept_level() -> Level {
    wrapped(include_str!("../kept/v1/level.txt"))
}

fn wrapped(tiles: &str) -> Level {
    let rows: Vec<&str> = tiles.lines().collect();
    Level::new(rows.len(), rows[0].len(), true, |row, col| rows[row].as_bytes()[col] != b'#')
}

#[test]
fn version_1_strategies_and_distances_load() {
    for (strategy, distances, level) in [
        (GRID, GRID_DISTANCES, Level::grid(3, 2)),
        (TORUS, TORUS_DISTANCES, Level::new(3, 5, true, |_, _| true)),
        (PLAIN, PLAIN_DISTANCES, kept_level()),
    ] {
        solver::assert_same_layout(&strategy.layout(), &level);
        solver::assert_same_layout(&distances.layout(), &level);
        let truth = level.solve();
        for spot in level.spots() {
            assert_eq!(
                strategy.cat_moves(oracle::position(spot)).unwrap().letter(),
                level.letter(spot, &truth)
            );
            assert_eq!(
                distances.distance(oracle::position(spot)),
                Some(oracle::distance(truth(spot)))
            );
        }
    }
}

#[test]
fn version_1_packed_strategies_load() {
    solver::assert_same_layout(&PACKED.layout(), &kept_level());
    packed::assert_is_optimal(&kept_level(), |spot| {
        packed::value(PACKED.cat_moves(oracle::position(spot)))
    });
}

#[test]
fn version_1_books_load() {
    assert_eq!(BOOK.starts().count(), 2);
    books::assert_is_optimal(&kept_level(), &KEPT_STARTS, |spot| {
        packed::value(BOOK.cat_moves(oracle::position(spot)))
    });
}

#[test]
fn version_1_hunts_load() {
    assert_eq!(const { Hunt::from_bytes(include_bytes!("../kept/v1/hunt.bin")) }, Ok(HUNT));
    let level = wrapped(include_str!("../kept/v1/maze.txt"));
    solver::assert_same_layout(&HUNT.layout(), &level);
    assert_eq!(HUNT.start().position(), Some(oracle::position((0, 6, 25))));
    hunts::assert_keeps_its_promise(&HUNT, &level);
}

#[test]
fn version_2_books_load() {
    assert_eq!(const { Book::from_bytes(include_bytes!("../kept/v2/book.bin")) }, Ok(BOOK_2));
    books::assert_is_optimal(&kept_level(), &KEPT_STARTS, |spot| {
        packed::value(BOOK_2.cat_moves(oracle::position(spot)))
    });
}

#[test]
fn version_2_hunts_of_mirrors_load() {
    assert_eq!(const { Hunt::from_bytes(include_bytes!("../kept/v2/hunt.bin")) }, Ok(HUNT_2));
    hunts::assert_keeps_its_promise(&HUNT_2, &wrapped(include_str!("../kept/v2/mirror.txt")));
}

#[test]
fn version_1_mice_load() {
    packed::assert_lasts_longest(&kept_level(), |spot| {
        MOUSE.mouse_move(oracle::position(spot)).unwrap() as usize
    });
}

#[test]
fn version_1_floors_load() {
    for pairs in 0..=4 {
        assert_eq!(room_pairs::check(2, 2, pairs, FLOOR.get(pairs).unwrap()), Ok(()));
    }
    assert_eq!((FLOOR.size(), FLOOR.get(5)), ((2, 2), None));
}

#[test]
fn version_1_table_files_load() {
    const FILE: &[u8] = include_bytes!("../kept/v1/plain.bin");
    assert_eq!(const { Strategy::from_bytes(FILE) }, Ok(PLAIN));
    assert_eq!(const { Distances::from_bytes(FILE) }, Ok(PLAIN_DISTANCES));
    assert_eq!(PackedStrategy::from_bytes(include_bytes!("../kept/v1/packed.bin")), Ok(PACKED));
}

#[test]
fn version_1_book_files_load() {
    let book = const { Book::from_bytes(include_bytes!("../kept/v1/book.bin")) }.unwrap();
    assert_eq!(book, BOOK);
    books::assert_is_optimal(&kept_level(), &KEPT_STARTS, |spot| {
        packed::value(book.cat_moves(oracle::position(spot)))
    });
}

#[test]
fn version_1_mouse_files_load() {
    let mouse = const { PackedMouse::from_bytes(include_bytes!("../kept/v1/mouse.bin")) }.unwrap();
    assert_eq!(mouse, MOUSE);
    packed::assert_lasts_longest(&kept_level(), |spot| {
        mouse.mouse_move(oracle::position(spot)).unwrap() as usize
    });
}

#[test]
fn version_1_source_with_statics_loads() {
    assert_eq!((STATICS, STATICS_DISTANCES), (GRID, GRID_DISTANCES));
}

#[test]
fn version_1_distances_may_take_two_bytes() {
    let distances =
        Distances::from_v1(b"GRDB\x01D\0\0\x01\0\x02\0\x02\0\x04\0\0\0", b"\x01\x02\0\0").unwrap();
    assert_eq!(distances.distance(oracle::position((0, 0, 1))), Some(oracle::distance(513)));
    assert_eq!(
        distances.distance(oracle::position((1, 1, 0))),
        Some(oracle::distance(oracle::ESCAPE))
    );
}

#[test]
fn from_v1_refuses_a_wrong_header_or_length() {
    let file = bake(&Board::torus(2, 3).unwrap(), |plain| plain).to_bytes();
    let (header, letters) = (split(&file).0, std::str::from_utf8(split(&file).1).unwrap());
    assert!(Strategy::from_v1(header, letters).is_ok());
    assert!(
        (0..header.len())
            .all(|len| Strategy::from_v1(&header[..len], letters) == Err(TableError::Length))
    );
    assert!(
        (0..letters.len())
            .all(|len| Strategy::from_v1(header, &letters[..len]) == Err(TableError::Length))
    );

    let with_byte = |at: usize, byte: u8| {
        Strategy::from_v1(&[&header[..at], &[byte], &header[at + 1..]].concat(), letters).err()
    };
    assert_eq!(with_byte(0, b'P'), Some(TableError::Foreign));
    assert_eq!(with_byte(4, 2), Some(TableError::Version));
    assert_eq!(with_byte(6, 2), Some(TableError::Header));
    assert_eq!(with_byte(12, 7), Some(TableError::Header));
    assert_eq!(with_byte(12, 5), Some(TableError::Length));
    assert_eq!(Distances::from_v1(header, letters.as_bytes()), Err(TableError::Kind));
    assert_eq!(Floor::from_v1(header, letters), Err(TableError::Kind));

    let (header, data) = packed::pack(&Board::torus(2, 3).unwrap());
    assert!(
        (0..data.len())
            .all(|len| PackedStrategy::from_v1(&header, &data[..len]) == Err(TableError::Length))
    );
}

#[test]
fn a_byte_that_is_no_letter_has_no_moves() {
    let header = b"GRDB\x01S\0\0\x01\0\x02\0\x02\0\x02\0\0\0";
    let moves = |letters| {
        Strategy::from_v1(header, letters).unwrap().cat_moves(oracle::position((0, 0, 1)))
    };
    assert!(moves("UP").is_some());
    assert_eq!([moves("ZP"), moves("\0P"), moves("é")], [None; 3]);
}
