//! The solver against value iteration, and against figures from an independent retrograde analysis.

use std::cell::RefCell;
use std::fmt::Write;

use fastrand::Rng;
use gridbake::two_cats::{
    self, Board, BoardError, Cell, Distance, Edges, Layout, Move, Place, Solution, Solver,
};
use gridbake_core::two_cats::solver::{with_exact_threads, write_letters};
use sha2::{Digest, Sha256};

use crate::oracle::{self, ESCAPE, Level, Spot};

pub fn assert_same_layout(layout: &Layout, level: &Level) {
    assert_eq!(
        (layout.rows(), layout.cols(), layout.wraps()),
        (level.rows as u16, level.cols as u16, level.wraps)
    );
    assert_eq!(layout.cells().len(), level.places.len());
    for (row, col) in (0..=level.rows).flat_map(|row| (0..=level.cols).map(move |col| (row, col))) {
        let id = layout.cell(row as u16, col as u16).map(|cell| usize::from(cell.id()));
        assert_eq!(id, level.places.binary_search(&(row, col)).ok());
    }
    for (cell, (&(row, col), steps)) in layout.cells().zip(level.places.iter().zip(&level.steps)) {
        assert_eq!(layout.place(cell), Some(Place::new(row as u16, col as u16)));
        assert_eq!(
            &Move::ALL.map(|step| layout.step(cell, step).map(|to| usize::from(to.id()))),
            steps
        );
    }
    let past_the_last = Cell::new(layout.cell_count());
    assert_eq!((layout.place(past_the_last), layout.step(past_the_last, Move::Stay)), (None, None));
}

fn all_letters(solution: &Solution) -> String {
    let mut letters = String::new();
    write_letters(solution, &mut letters).unwrap();
    letters
}

/// Returns whether the mouse can escape. Single queries are tried at every `stride`th position.
fn assert_matches_value_iteration(level: &Level, stride: usize) -> bool {
    let (board, truth) = (level.board(), level.solve());
    let solution = two_cats::solve(&board).unwrap();
    assert_same_layout(&solution.layout(), level);

    let letters: String = level.spots().map(|spot| level.letter(spot, &truth)).collect();
    assert!(all_letters(&solution) == letters, "{:?}", level.places);
    for (spot, letter) in level.spots().zip(letters.chars()).step_by(stride) {
        let position = oracle::position(spot);
        assert_eq!(solution.distance(position), Some(oracle::distance(truth(spot))));
        assert_eq!(solution.cat_moves(position).unwrap().letter(), letter);
        assert_eq!(
            solution.mouse_move(position).map(|reply| reply as u8),
            level.best_reply(spot, &truth)
        );
    }

    let summary = two_cats::summarize(&board).unwrap();
    assert_eq!(summary, solution.summary());
    let won = || level.spots().map(&truth).filter(|&moves| moves != ESCAPE);
    assert_eq!(summary.escapes, (letters.len() - won().count()) as u64);
    assert_eq!(
        (summary.longest, summary.total),
        (won().max().unwrap_or(0), won().map(u64::from).sum())
    );
    let hardest = level.spots().min_by_key(|&spot| std::cmp::Reverse(truth(spot)));
    assert_eq!(Some(oracle::spot(summary.hardest_start)), hardest);

    let cells = 0..level.places.len();
    let time = |a, b| {
        cells.clone().filter(|&m| m != a && m != b).map(|m| truth((a, b, m))).max().unwrap_or(0)
    };
    let best = cells
        .clone()
        .flat_map(|a| cells.clone().map(move |b| (a, b)))
        .map(|(a, b)| (time(a, b), a, b))
        .min();
    let found = summary
        .capture_time
        .zip(summary.best_start)
        .map(|(time, (a, b))| (time, a.id().into(), b.id().into()));
    assert_eq!(found, best.filter(|_| summary.escapes == 0));
    assert_eq!(solution.to_string(), if summary.escapes == 0 { &letters } else { "" });
    summary.escapes > 0
}

#[test]
fn small_random_boards_match_value_iteration() {
    let mut random = Rng::with_seed(1);
    let with_escapes =
        (0..120).filter(|_| assert_matches_value_iteration(&Level::random(&mut random), 3)).count();
    assert!((10..100).contains(&with_escapes), "{with_escapes}");
}

#[test]
fn boards_around_one_word_match_value_iteration() {
    let mut random = Rng::with_seed(2);
    for cells in [63, 64, 65] {
        assert_matches_value_iteration(&Level::grid(1, cells), 97);
        assert_matches_value_iteration(&Level::sprawling(&mut random, 40, cells), 97);
        assert_matches_value_iteration(&Level::scattered(&mut random, 8, 9, true, cells), 97);
        assert_matches_value_iteration(&Level::scattered(&mut random, 3, 23, false, cells), 97);
    }
}

#[test]
fn boards_around_two_words_match_value_iteration() {
    let mut random = Rng::with_seed(3);
    assert_matches_value_iteration(&Level::scattered(&mut random, 8, 16, false, 120), 997);
    assert_matches_value_iteration(&Level::scattered(&mut random, 11, 13, true, 129), 997);
}

/// Too large to iterate, but right distances are the only ones that satisfy the game's equation.
fn assert_satisfies_the_rules(level: &Level, random: &mut Rng) {
    let solution = two_cats::solve(&level.board()).unwrap();
    let distance = |spot: Spot| match solution.distance(oracle::position(spot)).unwrap() {
        Distance::Capture(moves) => moves,
        Distance::Escape => ESCAPE,
    };
    let cells = level.places.len();
    let mut cell = || random.u32(..cells as u32) as usize;
    let spots =
        std::iter::repeat_with(|| (cell(), cell(), cell())).filter(|&(a, b, m)| m != a && m != b);
    for spot in spots.take(400).chain([oracle::spot(solution.summary().hardest_start)]) {
        let best =
            level.cat_turns(spot).map(|(_, after)| level.worst(after, &distance)).min().unwrap();
        assert_eq!(distance(spot), best.saturating_add(1), "{cells} cells, {spot:?}");
        assert_eq!(
            solution.cat_moves(oracle::position(spot)).unwrap().letter(),
            level.letter(spot, &distance)
        );
    }
}

#[test]
fn large_boards_satisfy_the_rules_at_sampled_positions() {
    let mut random = Rng::with_seed(4);
    for cells in [127, 128, 129, 255, 256, 257, 511, 512, 513] {
        let sprawling = Level::sprawling(&mut random, 90, cells);
        assert_satisfies_the_rules(&sprawling, &mut random);
    }
    for (rows, cols, wraps, cells) in [
        (16, 16, false, 240),
        (27, 19, false, 500),
        (24, 32, true, 740),
        (33, 25, true, 769),
        (40, 38, false, 600),
        (45, 45, false, 720),
    ] {
        let scattered = Level::scattered(&mut random, rows, cols, wraps, cells);
        assert_satisfies_the_rules(&scattered, &mut random);
    }
}

#[test]
fn the_longest_corridor_takes_1023_moves() {
    let solution = two_cats::solve(&Board::grid(1, 1024).unwrap()).unwrap();
    assert_eq!((solution.summary().longest, solution.summary().escapes), (1023, 0));
    assert_eq!(solution.distance(oracle::position((0, 0, 2))), Some(Distance::Capture(1023)));
    assert_eq!(solution.distance(oracle::position((0, 1000, 512))), Some(Distance::Capture(500)));
}

struct Hasher(Sha256);

impl Write for Hasher {
    fn write_str(&mut self, text: &str) -> std::fmt::Result {
        self.0.update(text);
        Ok(())
    }
}

#[test]
fn every_reference_row_matches() {
    let rows: Vec<&str> = include_str!("../data/grids.tsv").lines().skip(1).collect();
    assert_eq!(rows.len(), 78);
    for row in rows {
        let fields: Vec<&str> = row.split('\t').collect();
        let new = if fields[2] == "1" { Board::torus } else { Board::grid };
        let board = new(fields[0].parse().unwrap(), fields[1].parse().unwrap()).unwrap();
        let summary = two_cats::summarize(&board).unwrap();
        let capture_time = summary.capture_time.map_or("-".into(), |time| time.to_string());
        let found = format!(
            "{} {} {} {} {capture_time}",
            board.layout().cell_count(),
            summary.escapes,
            summary.longest,
            summary.total
        );
        assert_eq!(found, fields[3..8].join(" "), "{row}");
        if fields[8] != "-" {
            let mut hasher = Hasher(Sha256::new());
            write!(hasher, "{}", two_cats::solve(&board).unwrap()).unwrap();
            assert_eq!(&format!("{:x}", hasher.0.finalize())[..16], fields[8], "{row}");
        }
    }
}

#[test]
fn any_number_of_threads_gives_the_same_bytes() {
    let mut random = Rng::with_seed(5);
    let levels = [
        Level::grid(2, 1),
        Level::grid(12, 13),
        Level::sprawling(&mut random, 40, 140),
        Level::scattered(&mut random, 12, 12, true, 135),
    ];
    for board in levels.map(|level| level.board()) {
        let alone = Solver::new().threads(1).solve(&board).unwrap();
        for threads in [2, 3, 128] {
            let together = with_exact_threads(threads).solve(&board).unwrap();
            assert_eq!(together.summary(), alone.summary());
            assert!(all_letters(&together) == all_letters(&alone));
        }
    }
}

#[test]
fn progress_rises_to_one() {
    let shares = RefCell::new(Vec::new());
    Solver::new()
        .progress(&|share| shares.borrow_mut().push(share))
        .summarize(&Board::grid(5, 5).unwrap())
        .unwrap();
    let shares = shares.into_inner();
    assert!(shares.is_sorted() && shares[0] > 0.0);
    assert_eq!((shares.len(), shares[7]), (8, 1.0));
}

#[test]
fn boards_keep_to_their_limits() {
    assert_eq!(Board::grid(1, 1), Err(BoardError::TooFewCells));
    assert_eq!(Board::torus(0, 7), Err(BoardError::TooFewCells));
    assert_eq!(Board::grid(25, 41), Err(BoardError::TooManyCells { cells: 1025 }));
    assert_eq!(
        Board::from_fn(40, 40, Edges::Closed, |_, _| true),
        Err(BoardError::TooManyCells { cells: 1600 })
    );
    assert_eq!(Board::from_fn(32, 32, Edges::Closed, |_, _| true), Board::grid(32, 32));
    assert_eq!(
        Board::from_fn(u16::MAX, u16::MAX, Edges::Closed, |_, _| unreachable!()),
        Err(BoardError::TooLarge)
    );
}
