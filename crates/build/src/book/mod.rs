//! The encoder of books. docs/formats.md describes the bytes.

mod check;
mod choose;
mod positions;
mod store;

use gridbake_core::memory;
use gridbake_core::table::Kind;
use gridbake_core::two_cats::book::ANYWHERE;
use gridbake_core::two_cats::solver::Solution;
use gridbake_core::two_cats::{Board, Cell, Start, first_positions};

use crate::error::Error;
use crate::table::Table;
use crate::walks::Walks;
use crate::work::Stage;

/// Their count must fit C's smallest `int`.
pub const MAX_STARTS: usize = 10_000;

/// A checked book.
pub fn book(
    board: &Board,
    solution: &Solution,
    starts: &[Start],
    stage: &Stage<'_>,
) -> Result<Table, Error> {
    let (layout, walks) = (board.layout(), Walks::new(&board.layout())?);
    // The mouse may move first, and one of its moves is to stay.
    let first = starts.iter().flat_map(|&start| first_positions(&layout, start));
    let needs = choose::choose(solution, &walks, first)?;
    stage.report(0.4);
    let moves = store::store(needs)?;
    stage.report(0.6);

    let cells =
        |start: &Start| [start.cat1.id(), start.cat2.id(), start.mouse.map_or(ANYWHERE, Cell::id)];
    let numbers = [starts.len() as u16].into_iter().chain(starts.iter().flat_map(cells));
    let data = memory::collected(numbers.flat_map(u16::to_le_bytes).chain(moves))?;
    let table = Table::of_board(Kind::Book, board, data)?;
    check::check(&table, solution, &walks)?;
    stage.report(1.0);
    Ok(table)
}
