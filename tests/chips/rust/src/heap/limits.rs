//! What a 16-bit target says just within and just past each limit. It prints the checks that fail.

#![no_std]
#![no_main]

use core::hint::black_box;

use chips::platform::print;
use gridbake::room_pairs;
use gridbake::two_cats::{self, Board, BoardError, CheckError, Edges, Rejection, SolveError};

chips::program!(run);

fn run() {
    let cells = |board: Result<Board, BoardError>| board.map(|board| board.layout().cell_count());
    let grid = |rows, cols| cells(Board::grid(black_box(rows), cols));
    expect("5x8", grid(5, 8) == Ok(40));
    expect("1x41", grid(1, 41) == Err(BoardError::TooManyCells { cells: 41 }));
    expect("2x32770", grid(2, 32_770) == Err(BoardError::TooLarge));

    let first_row = |rows, cols, open| {
        cells(Board::from_fn(black_box(rows), cols, Edges::Closed, |row, col| {
            row == 0 && col < open
        }))
    };
    expect("40 of 32767", first_row(151, 217, 40) == Ok(40));
    expect("99 of 32767", first_row(151, 217, 99) == Err(BoardError::TooManyCells { cells: 99 }));
    expect("2 of 32768", first_row(128, 256, 2) == Err(BoardError::TooLarge));
    expect("2 of 65792", first_row(256, 257, 2) == Err(BoardError::TooLarge));

    let too_short = Rejection::Length { expected: 60_840, found: 2 };
    expect("check 2x1", two_cats::check(black_box(2), 1, "KF").is_ok());
    expect(
        "check 5x8",
        two_cats::check(black_box(5), 8, "KF") == Err(CheckError::Rejected(too_short)),
    );

    expect("plan 1x2", room_pairs::check(1, 2, 1, black_box("+-+-+\n| | |\n+-+-+")).is_ok());

    let largest = Board::grid(black_box(5), 8).unwrap();
    expect("solve 5x8", two_cats::solve(&largest).err() == Some(SolveError::OutOfMemory));
}

fn expect(name: &str, holds: bool) {
    if !holds {
        print(name.as_bytes());
        print(b" is wrong\n");
    }
}
