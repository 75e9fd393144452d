//! Levels that are their own left-right mirror image, or nearly.

use fastrand::Rng;
use gridbake::two_cats::{Board, Book, Edges};

use crate::baking::bake;
use crate::oracle::{self, Level};
use crate::{books, packed};

/// Of odd or even width, in tiles or with thin walls, and often with tunnels. One in three has a flaw.
pub fn level(random: &mut Rng) -> Level {
    let has_flaw = random.u8(..3) == 0;
    loop {
        let (rows, cols) = (random.usize(2..=5), random.usize(3..=7));
        if random.bool() {
            let walls = walls(random, rows, cols, has_flaw);
            let wraps = random.bool();
            if walls.iter().flatten().filter(|&&is_wall| !is_wall).count() > 2 {
                return Level::new(rows, cols, wraps, |row, col| !walls[row][col]);
            }
        } else {
            let level = Level::drawn(&drawing(&walls(random, 2 * rows, 2 * cols + 1, has_flaw)));
            if !level.walks[0].contains(&9999) {
                return level;
            }
        }
    }
}

fn walls(random: &mut Rng, rows: usize, cols: usize, has_flaw: bool) -> Vec<Vec<bool>> {
    let mut row = |_| {
        let left = Vec::from_iter((0..cols).map(|_| random.u8(..3) == 0));
        Vec::from_iter((0..cols).map(|col| left[col.min(cols - 1 - col)]))
    };
    let mut walls = Vec::from_iter((0..rows).map(&mut row));
    // Not in the outer wall, where a gap needs its twin.
    walls[random.usize(..rows)][random.usize(1..cols - 1)] ^= has_flaw;
    walls
}

/// The last line is the first again, so that each gap in them is a tunnel.
fn drawing(walls: &[Vec<bool>]) -> Vec<Vec<u8>> {
    let mark = |y: usize, x: usize| match (y % 2, x % 2, walls[y % walls.len()][x]) {
        (0, 0, _) => b'+',
        (0, 1, true) => b'-',
        (1, 0, true) => b'|',
        _ => b' ',
    };
    (0..=walls.len()).map(|y| (0..walls[0].len()).map(|x| mark(y, x)).collect()).collect()
}

/// By the oracle's own places and steps, about the middle of its cells.
pub fn images(level: &Level) -> Option<Vec<usize>> {
    let cols = || level.places.iter().map(|place| place.1);
    let span = cols().min()? + cols().max()?;
    let image = |&(row, col): &(usize, usize)| level.places.binary_search(&(row, span - col)).ok();
    let images: Vec<usize> = level.places.iter().map(image).collect::<Option<_>>()?;
    let is_mirrored = level.steps.iter().zip(&images).all(|(steps, &image)| {
        [0, 1, 2, 4, 3].map(|value| steps[value].map(|to| images[to])) == level.steps[image]
    });
    is_mirrored.then_some(images)
}

#[test]
fn only_a_true_mirror_is_folded_and_its_books_are_perfect_from_any_start() {
    let mut random = Rng::with_seed(1);
    let mut folded = 0;
    for _ in 0..150 {
        let level = level(&mut random);
        let starts = books::random_starts(&mut random, &level);
        let file = bake(&level.board(), |bake| books::with_starts(bake, &starts)).to_bytes();
        let book = Book::from_bytes(&file).unwrap();
        crate::solver::assert_same_layout(&book.layout(), &level);
        books::assert_is_optimal(&level, &starts, |spot| {
            packed::value(book.cat_moves(oracle::position(spot)))
        });
        let is_folded = images(&level).is_some() && level.rows < level.places.len();
        assert_eq!(file.last(), Some(&is_folded.into()), "{level:?}");
        folded += usize::from(is_folded);
    }
    assert!((80..140).contains(&folded), "{folded}");
}

#[test]
fn a_mirror_takes_about_half_the_moves_of_a_level_that_is_nearly_one() {
    let moves = |flaw| {
        let is_street = |row, col| (row % 4 == 0 || col % 5 == 0) && Some((row, col)) != flaw;
        let board = Board::from_fn(17, 21, Edges::Closed, is_street).unwrap();
        let baked = bake(&board, |bake| bake.book().start("8,5 8,15"));
        baked.size() - 12 * usize::from(board.layout().cell_count())
    };
    let (mirror, nearly) = (moves(None), moves(Some((0, 0))));
    assert!(10 * mirror < 7 * nearly, "{mirror} of {nearly}");
}
