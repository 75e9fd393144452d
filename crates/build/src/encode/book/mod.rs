//! The encoder of books. docs/formats.md describes the bytes.

mod check;
mod choose;
mod code;
mod positions;
mod store;

use gridbake_core::memory;
use gridbake_core::table::Kind;
use gridbake_core::two_cats::lookup::book::{ANYWHERE, Book};
use gridbake_core::two_cats::solver::Solution;
use gridbake_core::two_cats::{Board, Cell, Start, first_positions};
use gridbake_tables::Table;

use super::mirror::Mirror;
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
    let data = data(solution, &walks, starts, starts, stage)?;
    let table = Table::of_board(Kind::Book, board, memory::collected(data)?)?;
    let header = table.header_bytes();
    let book = Book::from_v2(&header, &table.data).map_err(Error::rejected)?;
    check(Player::Book(&book), &Vec::from_iter(book.starts()), solution, &walks)?;
    stage.report(1.0);
    Ok(table)
}

/// The data of a book that names some starts, with moves for the games from `played`. It is not yet
/// checked.
pub fn data(
    solution: &Solution,
    walks: &Walks,
    named: &[Start],
    played: &[Start],
    stage: &Stage<'_>,
) -> Result<impl Iterator<Item = u8> + use<>, Error> {
    let mirror = Mirror::of(&solution.layout());
    // The mouse may move first, and one of its moves is to stay.
    let first = played.iter().flat_map(|&start| first_positions(&solution.layout(), start));
    let needs = choose::choose(solution, walks, &mirror, first)?;
    stage.report(0.4);
    let moves = store::store(needs)?;
    stage.report(0.6);

    let mut numbers = vec![named.len() as u16];
    for start in named {
        numbers.extend([start.cat1.id(), start.cat2.id(), start.mouse.map_or(ANYWHERE, Cell::id)]);
    }
    numbers.extend(&mirror.row_sums);
    let is_mirrored = !mirror.row_sums.is_empty();
    Ok(numbers.into_iter().flat_map(u16::to_le_bytes).chain(moves).chain([is_mirrored.into()]))
}
