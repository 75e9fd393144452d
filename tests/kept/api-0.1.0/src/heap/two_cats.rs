//! Boards, maps, the solver and the two-cats checker.

use std::borrow::Cow;
use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;

use gridbake::two_cats::{
    self, Board, BoardError, CatMoves, CatchError, Cell, CheckError, Distance, Edges, Layout, Map,
    MapError, Move, Position, Rejection, Solution, SolveError, Summary,
};

use crate::baked::RING;

implement!(BoardError, CatchError, SolveError: Copy + Debug + Eq + Error);
implement!(MapError, Rejection: Clone + Debug + Eq + Error);
implement!(CheckError: Clone + Debug + Eq + Error + From<Rejection>);
implement!(Board: Clone + Debug + Eq);
implement!(Edges: Copy + Debug + Eq + Hash + Default);
implement!(Map, Solution: Clone + Debug + Display);
implement!(Summary: Copy + Debug + Eq);

const _: [fn(u16, u16) -> Result<Board, BoardError>; 2] = [Board::grid, Board::torus];
const _: fn(&str) -> Result<Board, MapError> = Board::from_map;
const _: fn(&Board) -> Layout<'_> = Board::layout;
const _: fn(&str, Edges, Option<&str>) -> Result<Map, MapError> = Map::parse;
const _: fn(&Map) -> &Board = Map::board;
const _: fn(&Map) -> usize = Map::cells_left_out;
const _: fn(u16, u16) -> Result<Cow<'static, str>, CatchError> = two_cats::catch_mouse;
const _: fn(&Board) -> Result<Solution, SolveError> = two_cats::solve;
const _: fn(&Board) -> Result<Summary, SolveError> = two_cats::summarize;
const _: fn(&Solution) -> Layout<'_> = Solution::layout;
const _: fn(&Solution) -> Summary = Solution::summary;
const _: fn(&Solution, Position) -> Option<CatMoves> = Solution::cat_moves;
const _: fn(&Solution, Position) -> Option<Distance> = Solution::distance;
const _: fn(&Solution, Position) -> Option<Move> = Solution::mouse_move;
const _: fn(u16, u16, &str) -> Result<(), CheckError> = two_cats::check;
const _: fn(&Board, &str) -> Result<(), CheckError> = two_cats::check_on;

const _: fn(Edges) = |(Edges::Closed | Edges::Wrapped)| ();
const _: CheckError = CheckError::OutOfMemory;
const _: fn(Position, Vec<Move>) -> Rejection =
    |start, mouse_moves| Rejection::TooSlow { start, mouse_moves };
const _: fn(Position, Vec<Move>, usize) -> Rejection =
    |start, mouse_moves, repeats_from| Rejection::Endless { start, mouse_moves, repeats_from };

pub fn check() {
    discriminants();
    boards();
    maps();
    solutions();
    summaries();
    contest_answers();
    rejections();
}

fn position(cat1: u16, cat2: u16, mouse: u16) -> Position {
    Position::new(Cell::new(cat1), Cell::new(cat2), Cell::new(mouse))
}

fn discriminants() {
    assert_eq!([Edges::Closed, Edges::Wrapped].map(|edges| edges as u8), [0, 1]);
    let errors = [CatchError::TooFewCells, CatchError::TooManyCells, CatchError::OutOfMemory];
    assert_eq!(errors.map(|error| error as u8), [0, 1, 2]);
    assert_eq!(SolveError::OutOfMemory as u8, 0);
}

/// Passes on a closure that is known to be nothing more than `FnMut`.
fn square_board(side: u16, is_open: impl FnMut(u16, u16) -> bool) -> Result<Board, BoardError> {
    Board::from_fn(side, side, Edges::Wrapped, is_open)
}

fn boards() {
    assert_eq!(Edges::default(), Edges::Closed);
    assert_eq!(square_board(3, |_, _| true), Board::torus(3, 3));
    assert_eq!(Board::grid(2, 3).unwrap().layout(), two_cats::baked::<2, 3>().layout());
    assert_eq!(Board::grid(1, 1), Err(BoardError::TooFewCells));
    assert_eq!(Board::grid(25, 41), Err(BoardError::TooManyCells { cells: 1025_usize }));
    assert_eq!(square_board(5000, |_, _| false), Err(BoardError::TooLarge));
}

fn maps() {
    let map = Map::parse("X..X.", Edges::Closed, Some("X")).unwrap();
    assert_eq!((map.board(), map.cells_left_out()), (&Board::from_map("#..##").unwrap(), 1));

    assert_eq!(Board::from_map("\n"), Err(MapError::Empty));
    assert_eq!(Board::from_map(&".".repeat((16 << 20) + 1)), Err(MapError::TooLong));
    assert_eq!(Board::from_map("just some words"), Err(MapError::Unrecognized));
    assert_eq!(Board::from_map("#.#"), Err(MapError::Board(BoardError::TooFewCells)));
    let walls_as_tiles = Map::parse("0,0\n0,1", Edges::Closed, Some("#"));
    assert_eq!(walls_as_tiles.err(), Some(MapError::BlockedIsNotNumbers));
    let Err(MapError::Line { line, message, .. }) = Board::from_map("###\n\n#..") else {
        panic!("an empty line between rows is ambiguous");
    };
    let (line, message): (usize, String) = (line, message);
    assert!(line == 2 && !message.is_empty());
}

fn solutions() {
    let ring = two_cats::solve(&Board::from_map(".....\n.###.\n.....").unwrap()).unwrap();
    assert_eq!((ring.layout(), ring.to_string().as_str()), (RING.layout(), RING.as_str()));
    assert_eq!(ring.distance(position(0, 0, 11)), Some(Distance::Capture(6)));
    assert_eq!(ring.cat_moves(position(0, 0, 1)), CatMoves::from_letter('U'));
    assert_eq!(ring.mouse_move(position(0, 0, 1)), Some(Move::Right));

    let torus = two_cats::solve(&Board::torus(4, 4).unwrap()).unwrap();
    let Summary { escapes, hardest_start, capture_time, .. } = torus.summary();
    assert_eq!((escapes, capture_time), (1936, None));
    assert_eq!(torus.distance(hardest_start), Some(Distance::Escape));
    assert_eq!(torus.to_string(), "");
}

fn summaries() {
    let Summary { escapes, longest, total, hardest_start, capture_time, best_start, .. } =
        two_cats::summarize(&Board::grid(3, 1).unwrap()).unwrap();
    assert_eq!((escapes, longest, total), (0_u64, 2_u16, 14_u64));
    assert_eq!((hardest_start, capture_time), (position(0, 0, 2), Some(1_u16)));
    assert_eq!(best_start, Some((Cell::new(0), Cell::new(1))));
}

fn contest_answers() {
    assert!(matches!(two_cats::catch_mouse(2, 1), Ok(Cow::Borrowed("KF"))));
    assert_eq!(two_cats::check(7, 3, &two_cats::catch_mouse(7, 3).unwrap()), Ok(()));
    assert_eq!(two_cats::catch_mouse(1, 1), Err(CatchError::TooFewCells));
    assert_eq!(two_cats::catch_mouse(1, 257), Err(CatchError::TooManyCells));
}

fn rejections() {
    assert_eq!(two_cats::check_on(&Board::torus(2, 1).unwrap(), "FK"), Ok(()));
    assert_eq!(two_cats::check(1, 1, ""), Err(CheckError::Board(BoardError::TooFewCells)));

    let (second, moves) = (position(1, 1, 0), CatMoves { cat1: Move::Up, cat2: Move::Down });
    let wrong_strategies = [
        ("KZ", Rejection::Letter { index: 1_usize, position: Some(second), found: 'Z' }),
        ("K", Rejection::Length { expected: 2_usize, found: 1_usize }),
        ("KH", Rejection::Step { index: 1_usize, position: second, moves, cat: 2_u8 }),
    ];
    for (strategy, rejection) in wrong_strategies {
        assert_eq!(two_cats::check(2, 1, strategy), Err(CheckError::Rejected(rejection.clone())));
        assert_eq!(CheckError::from(rejection.clone()), CheckError::Rejected(rejection));
    }

    let idle = two_cats::check_on(&Board::grid(2, 1).unwrap(), "KA");
    let Err(CheckError::Rejected(Rejection::Endless { start, mouse_moves, repeats_from })) = idle
    else {
        panic!("cats that stay never catch the mouse");
    };
    assert_eq!((start, mouse_moves, repeats_from), (second, vec![Move::Stay], 0));
}
