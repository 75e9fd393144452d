//! Books against value iteration, their starts, and their sizes.

use std::collections::HashSet;

use fastrand::Rng;
use gridbake::TableError;
use gridbake::two_cats::{self, Board, Book, Cell, Edges, Start};
use gridbake_build::Bake;

use crate::baking::{bake, split};
use crate::oracle::{self, ESCAPE, Level, Spot};
use crate::packed;

/// Two cats, and perhaps a mouse.
pub type Ids = (usize, usize, Option<usize>);

pub fn random_starts(random: &mut Rng, level: &Level) -> Vec<Ids> {
    let spots: Vec<Spot> = level.spots().collect();
    let start = |_| {
        let (cat1, cat2, mouse) = spots[random.usize(..spots.len())];
        (cat1, cat2, (random.u8(..3) > 0).then_some(mouse))
    };
    (0..1 + level.places.len() % 3).map(start).collect()
}

pub fn with_starts(bake: Bake, starts: &[Ids]) -> Bake {
    starts.iter().fold(bake.book(), |bake, (cat1, cat2, mouse)| {
        bake.start(&format!("{cat1} {cat2} {}", mouse.map_or(String::new(), |id| id.to_string())))
    })
}

/// Follows `moves` against every mouse, and returns how many of the positions were escapes.
pub fn assert_is_optimal(level: &Level, starts: &[Ids], moves: impl Fn(Spot) -> usize) -> usize {
    let is_start =
        |&(a, b, m): &Spot| starts.contains(&(a, b, Some(m))) || starts.contains(&(a, b, None));
    let (truth, mut reached) = (level.solve(), HashSet::new());
    // Each has the mouse to move. By staying, it lets the cats move first.
    let mut waiting: Vec<Spot> = level.spots().filter(is_start).collect();
    while let Some(after_cats) = waiting.pop() {
        for (_, spot) in level.mouse_turns(after_cats).filter(|&(_, spot)| reached.insert(spot)) {
            waiting.push(packed::assert_is_right(level, &truth, spot, moves(spot)));
        }
    }
    assert!(!reached.is_empty());
    reached.into_iter().filter(|&spot| truth(spot) == ESCAPE).count()
}

#[test]
fn random_boards_are_played_perfectly_from_their_starts() {
    let (mut random, mut escapes) = (Rng::with_seed(1), 0);
    let mut levels =
        vec![Level::grid(1, 2), Level::grid(8, 8), Level::sprawling(&mut random, 14, 70)];
    levels.extend((0..80).map(|_| Level::random(&mut random)));
    for level in levels {
        let starts = random_starts(&mut random, &level);
        let baked = bake(&level.board(), |bake| with_starts(bake, &starts));
        let file = baked.to_bytes();
        let book = Book::from_bytes(&file).unwrap();
        let ids =
            |start: Start| (start.cat1.into(), start.cat2.into(), start.mouse.map(usize::from));
        assert_eq!(Vec::from_iter(book.starts().map(ids)), starts);
        crate::solver::assert_same_layout(&book.layout(), &level);

        let moves = |spot| packed::value(book.cat_moves(oracle::position(spot)));
        let found = assert_is_optimal(&level, &starts, moves);
        assert_eq!(baked.warnings().len(), usize::from(found > 0), "{:?}", baked.warnings());
        escapes += found;
        assert!(level.spots().all(|spot| level.cat_turns(spot).any(|turn| turn.0 == moves(spot))));
        for spot in [(0, 1, 0), (1, 0, 0), (level.places.len(), 0, 1), (0, 0, 65_535)] {
            assert_eq!(book.cat_moves(oracle::position(spot)), None);
        }
    }
    assert!(escapes > 0);
}

#[test]
fn a_book_of_a_large_level_is_small_and_catches_in_as_few_moves_as_the_solver() {
    let is_street = |row, col| row % 4 == 0 || col % 6 == 0;
    let board = Board::from_fn(25, 31, Edges::Closed, is_street).unwrap();
    let file = bake(&board, |bake| bake.book().start("0,0 0,1 24,30")).to_bytes();
    let (book, solution) = (Book::from_bytes(&file).unwrap(), two_cats::solve(&board).unwrap());
    let start = book.start(0).and_then(Start::position).unwrap();
    assert_eq!(two_cats::play(&book, &solution, start), solution.distance(start));
    assert!(book.layout().cell_count() > 300 && file.len() < 12 * 1024, "{}", file.len());
}

#[test]
fn places_are_read_as_people_write_them() {
    let start = |places: &str| {
        let baked = Bake::map_text("a", "#...\n....").book().start(places).bake();
        baked.map(|baked| Book::from_bytes(&baked.to_bytes()).unwrap().start(0).unwrap())
    };
    let whole = Start { cat1: Cell::new(0), cat2: Cell::new(3), mouse: Some(Cell::new(6)) };
    for places in ["0,1 1,0 1,3", "(0, 1) (1, 0) (1, 3)", "0 1\u{a0}1 0 1 3\r\n", "0 3 6", "0,3,6"]
    {
        assert_eq!(start(places), Ok(whole));
    }
    for places in ["0,1 1,0", "0 3"] {
        assert_eq!(start(places), Ok(Start { mouse: None, ..whole }));
    }
    for (places, cause) in [
        ("0,3", "give a row and a column"),
        ("0,1 1,0 1", "give a row and a column"),
        ("0,1 1,0 1,-3", "give a row and a column"),
        ("", "give a row and a column"),
        ("0,0 1,0", "(0, 0) is not an open cell"),
        ("0 3 7", "there is no cell 7"),
        ("0 3 3", "the mouse cannot start on a cat"),
    ] {
        assert!(start(places).unwrap_err().to_string().contains(cause), "{places}");
    }
}

#[test]
fn options_that_do_not_go_with_a_book_are_refused() {
    let grid = || Bake::board("a", Board::grid(2, 2).unwrap());
    for (bake, cause) in [
        (grid().book(), "needs a start"),
        (grid().start("0 1"), "a start is for a book"),
        (grid().book().start("0 1").packed(), "only the cats' moves"),
        (grid().book().start("0 1").mouse_side(), "only the cats' moves"),
        (grid().mouse_side().distances(), "no distances"),
        ((0..10_001).fold(grid().book(), |bake, _| bake.start("0 1")), "10,000 starts"),
        (Bake::floor("a", 2, 2).book(), "not for a floor"),
    ] {
        assert!(bake.bake().unwrap_err().to_string().contains(cause), "{cause}");
    }
}

#[test]
fn a_start_off_the_board_is_damage() {
    let file = bake(&Board::grid(2, 2).unwrap(), |bake| bake.book().start("0 1 2")).to_bytes();
    let (header, data) = split(&file);
    let with_byte = |at: usize, byte: u8| {
        Book::from_v2(header, &[&data[..at], &[byte], &data[at + 1..]].concat()).err()
    };
    assert_eq!([with_byte(2, 3), with_byte(2, 4)], [None, Some(TableError::Data)]);
    assert_eq!(
        [with_byte(6, 1), with_byte(0, 9)],
        [TableError::Data, TableError::Length].map(Some)
    );
}
