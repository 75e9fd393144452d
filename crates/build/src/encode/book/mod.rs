//! The encoder of books. docs/formats.md describes the bytes.

mod check;
mod choose;
mod positions;
mod store;

use gridbake_core::memory;
use gridbake_core::table::Kind;
use gridbake_core::two_cats::lookup::book::{ANYWHERE, Book};
use gridbake_core::two_cats::solver::Solution;
use gridbake_core::two_cats::{Board, Cell, Start, first_positions};
use gridbake_tables::Table;

use crate::encode::walks::Walks;
use crate::encode::work::Stage;
use crate::error::Error;
pub use check::{Player, check};

/// Their count must fit C's smallest `int`.
pub const MAX_STARTS: usize = 10_000;

/// A checked book.
pub fn book(
    board: &Board,
    solution: &Solution,
    starts: &[Start],
    stage: &Stage<'_>,
) -> Result<Table, Error> {
    let walks = Walks::new(&board.layout())?;
    let moves = moves(solution, &walks, starts, stage)?;
    let table = Table::of_board(Kind::Book, board, memory::collected(data(starts, moves))?)?;
    let header = table.header_bytes();
    let book = Book::from_v1(&header, &table.data).map_err(Error::rejected)?;
    check(Player::Book(&book), &Vec::from_iter(book.starts()), solution, &walks)?;
    stage.report(1.0);
    Ok(table)
}

/// The stored moves for the games from some starts. They are not yet checked.
pub fn moves(
    solution: &Solution,
    walks: &Walks,
    starts: &[Start],
    stage: &Stage<'_>,
) -> Result<Vec<u8>, Error> {
    // The mouse may move first, and one of its moves is to stay.
    let first = starts.iter().flat_map(|&start| first_positions(&solution.layout(), start));
    let needs = choose::choose(solution, walks, first)?;
    stage.report(0.4);
    let moves = store::store(needs)?;
    stage.report(0.6);
    Ok(moves)
}

pub fn data(starts: &[Start], moves: Vec<u8>) -> impl Iterator<Item = u8> {
    let mut head = (starts.len() as u16).to_le_bytes().to_vec();
    for start in starts {
        for id in [start.cat1.id(), start.cat2.id(), start.mouse.map_or(ANYWHERE, Cell::id)] {
            head.extend_from_slice(&id.to_le_bytes());
        }
    }
    head.into_iter().chain(moves)
}
