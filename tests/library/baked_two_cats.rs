//! The baked grids, through the calls that cannot fall back on the solver.

use std::borrow::Cow;

use gridbake::two_cats::{self, Board, CatchError, Cell, Distance, Move, Position, Strategy};

use crate::oracle::{self, Level};

fn baked_sizes() -> impl Iterator<Item = (u16, u16)> {
    (1..=20)
        .flat_map(|rows| (1..=20).map(move |cols| (rows, cols)))
        .filter(|(rows, cols)| (2..=20).contains(&(rows * cols)))
}

#[test]
fn the_published_examples_match_letter_for_letter() {
    let six_by_one = "KMMMMCMMMKCMMKBCMKLBCKLLBKMMMFKMMMFCMMFKCMFKBCFKLBFKMMBKMMGFKMMGFCMGFKCGFKBCFKMBFKMGBKMGGFKMGGFCGGFKCHFKBCFKGBFKGGBKGGGFKGGGFCHHFBCHFGBCFGGBFGGGBGGGGF";
    let examples = [
        (2, 1, "KF"),
        (3, 1, "KMCKKFKFFBGF"),
        (4, 1, "KMMCMKCKBKMFKMFCFKFKBKGFKGFCFBFGBGGF"),
        (2, 2, "UKOKCUEUKCKPNKPKPDEUFUFJUFBFPDPBFIFP"),
        (6, 1, six_by_one),
    ];
    for (rows, cols, letters) in examples {
        assert_eq!(two_cats::lookup(rows, cols).unwrap().as_str(), letters);
    }
}

#[test]
fn every_position_of_every_table_matches_value_iteration() {
    for (rows, cols) in baked_sizes() {
        let (strategy, distances) = (
            two_cats::lookup(rows, cols).unwrap(),
            two_cats::lookup_distances(rows, cols).unwrap(),
        );
        let level = Level::grid(rows.into(), cols.into());
        let truth = level.solve();
        let letters: String = level.spots().map(|spot| level.letter(spot, &truth)).collect();
        assert_eq!(strategy.as_str(), letters, "{rows}x{cols}");
        assert!(strategy.layout().positions().eq(level.spots().map(oracle::position)));
        for (spot, letter) in level.spots().zip(letters.chars()) {
            let position = oracle::position(spot);
            assert_eq!(strategy.cat_moves(position).unwrap().letter(), letter);
            assert_eq!(distances.distance(position), Some(Distance::Capture(truth(spot))));
            assert_eq!(
                distances.mouse_move(position).map(|reply| reply as u8),
                level.best_reply(spot, &truth)
            );
        }
    }
}

#[test]
fn exactly_the_small_grids_are_baked() {
    let sizes = (0..=21).chain([256, 257, u16::MAX]);
    let sizes: Vec<_> =
        sizes.clone().flat_map(|rows| sizes.clone().map(move |cols| (rows, cols))).collect();
    let found = sizes.iter().filter_map(|&(rows, cols)| two_cats::lookup(rows, cols));
    assert_eq!(
        (found.clone().count(), found.map(|table| table.as_str().len()).sum()),
        (65, 157_364usize)
    );
    assert_eq!(
        sizes.iter().filter_map(|&(rows, cols)| two_cats::lookup_distances(rows, cols)).count(),
        65
    );
}

#[test]
fn a_constant_handle_is_the_same_table() {
    const STRATEGY: Strategy = two_cats::baked::<5, 4>();
    const CORNERS: Position = Position::new(Cell::new(0), Cell::new(0), Cell::new(19));
    const LONGEST: Option<Distance> = two_cats::baked_distances::<5, 4>().distance(CORNERS);
    assert_eq!(Some(STRATEGY), two_cats::lookup(5, 4));
    assert_ne!(Some(STRATEGY), two_cats::lookup(4, 5));
    assert_eq!(Some(two_cats::baked_distances::<5, 4>()), two_cats::lookup_distances(5, 4));
    assert_eq!(LONGEST, Some(Distance::Capture(7)));
}

#[test]
fn a_table_and_the_solver_give_the_same_bytes() {
    for (rows, cols) in baked_sizes() {
        let solved = two_cats::solve(&Board::grid(rows, cols).unwrap()).unwrap().to_string();
        assert!(
            matches!(two_cats::catch_mouse(rows, cols), Ok(Cow::Borrowed(baked)) if baked == solved)
        );
    }
}

#[test]
fn catch_mouse_solves_past_the_tables_and_up_to_its_limit() {
    assert_eq!(two_cats::check(7, 3, &two_cats::catch_mouse(7, 3).unwrap()), Ok(()));
    assert_eq!(two_cats::catch_mouse(16, 16).unwrap().len(), 256 * 255 * 255);
    assert_eq!(two_cats::catch_mouse(1, 257), Err(CatchError::TooManyCells));
    assert_eq!(two_cats::catch_mouse(u16::MAX, u16::MAX), Err(CatchError::TooManyCells));
    assert_eq!(two_cats::catch_mouse(1, 1), Err(CatchError::TooFewCells));
    assert_eq!(two_cats::catch_mouse(0, 9), Err(CatchError::TooFewCells));
}

#[test]
fn a_plain_grid_has_the_cells_and_steps_of_the_rules() {
    for (rows, cols) in baked_sizes() {
        let (layout, level) =
            (two_cats::lookup(rows, cols).unwrap().layout(), Level::grid(rows.into(), cols.into()));
        crate::solver::assert_same_layout(&layout, &level);
        assert_eq!(layout, level.board().layout());
        assert_ne!(layout, Board::torus(rows, cols).unwrap().layout());
    }
}

#[test]
fn what_is_no_position_has_no_answer() {
    let (strategy, distances) = (two_cats::baked::<2, 2>(), two_cats::baked_distances::<2, 2>());
    for spot in [(0, 1, 0), (0, 1, 1), (4, 0, 1), (0, 4, 1), (0, 1, 4), (65535, 65535, 0)] {
        let position = oracle::position(spot);
        let stay = two_cats::CatMoves { cat1: Move::Stay, cat2: Move::Stay };
        assert_eq!(
            (
                strategy.layout().move_cats(position, stay),
                strategy.layout().move_mouse(position, Move::Stay)
            ),
            (None, None)
        );
        assert_eq!(
            (
                strategy.cat_moves(position),
                distances.distance(position),
                distances.mouse_move(position)
            ),
            (None, None, None)
        );
    }
    assert_eq!(strategy.layout().move_mouse(oracle::position((0, 0, 1)), Move::Left), None);
}
