//! What the feature `solver` is enough for.

use gridbake::room_pairs;
use gridbake::two_cats::{self, Board, BoardError, Edges, Solution, Solver, Summary};

pub fn check() {
    let board: Result<Board, BoardError> = Board::from_fn(2, 3, Edges::Closed, |_, _| true);
    let board = board.unwrap();
    let _: Solution = two_cats::solve(&board).unwrap();
    let _: Solution = Solver::new().solve(&board).unwrap();
    let _: Summary = two_cats::summarize(&board).unwrap();

    let strategy = two_cats::catch_mouse(3, 2).unwrap();
    assert!(two_cats::check(3, 2, &strategy).is_ok());
    assert!(two_cats::check_on(&board, "K").is_err());
    assert!(room_pairs::check(1, 1, 0, "+-+\n| |\n+-+").is_ok());
}
