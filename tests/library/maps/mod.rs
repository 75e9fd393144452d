//! The map reader, with a file for each subject, and the samples and assertions that they share.

mod arrays;
mod captions;
mod code;
mod faults;
mod formats;
mod options;
mod outside;
mod rows;
mod seeded;
mod tiled;
mod widths;

use fastrand::Rng;
use gridbake::two_cats::{
    Board, BoardError, Book, Edges, Map, MapError, MapFormat, MapReader, Move, Place,
};
use gridbake_build::Bake;

use crate::oracle::Level;

const MOVING_AI: &str = "type octile\nheight 3\nwidth 4\nmap\n.G@.\ns.T.\n@...";
const MATRIX: &str = "0,0,1,0\n0,0,1,0\n1,0,0,0";
const TILES: &str = "P.#.\n.G#o\n%...";
const WALLS: &str = "+---+---+---+\n| S |       |\n+   +---+   +\n|         G |\n+---+---+---+";
const ROOM: [&str; 4] = ["#####", "#...#", "#.#.#", "#####"];

fn read(text: &str) -> Board {
    Board::from_map(text).unwrap_or_else(|error| panic!("{error}\n{text}"))
}

fn read_with(reader: MapReader<'_>, text: &str) -> Board {
    reader.read(text).unwrap_or_else(|error| panic!("{error}\n{text}")).into_board()
}

fn parse(text: &str, edges: Edges, blocked: Option<&str>) -> Board {
    Map::parse(text, edges, blocked).unwrap().board().clone()
}

fn refusal(reader: MapReader<'_>, text: &str) -> String {
    reader.read(text).unwrap_err().to_string()
}

/// The board drawn with `.` for open cells.
fn board(rows: &[&str]) -> Board {
    Level::new(rows.len(), rows[0].len(), false, |row, col| rows[row].as_bytes()[col] == b'.')
        .board()
}

/// Puts the room in place of each name in angle brackets. All but `<wrapped>` have a line for each row.
fn with_room(code: &str) -> String {
    let lists = "[[1,1,1,1,1],\n[1,0,0,0,1],\n[1,0,1,0,1],\n[1,1,1,1,1]]";
    code.replace("<lists>", lists)
        .replace("<braces>", &lists.replace('[', "{").replace(']', "}"))
        .replace("<flat>", &lists.replace(['[', ']'], ""))
        .replace("<wrapped>", "1,1,1,1,\n1,1,0,0,\n0,1,1,0,\n1,0,1,1,\n1,1,1,1")
        .replace("<strings>", &format!("[\"{}\"]", ROOM.join("\",\n\"")))
        .replace("<rows>", &ROOM.join("\n"))
}

#[track_caller]
fn assert_is_room(code: &str) {
    let text = with_room(code);
    assert_eq!(read(&text), board(&ROOM), "{text}");
}

#[track_caller]
fn assert_refused(text: &str, expected_line: usize, cause: &str) {
    match Board::from_map(text) {
        Err(MapError::Line { line, message, .. })
            if line == expected_line && message.contains(cause) => {}
        other => panic!("{other:?}"),
    }
}
