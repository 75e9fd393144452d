//! A solution's bytes. None leaves this file unchecked.

use gridbake_core::memory::{self, OutOfMemory};
use gridbake_core::table::Kind;
use gridbake_core::two_cats::solver::{self, Solution};
use gridbake_core::two_cats::{self, Board, Cell, Distance, Position};

use super::check::{check_packed, check_plain};
use crate::table::Table;
use crate::{Error, pack};

/// The strategy and the distances.
pub fn plain(board: &Board, solution: &Solution) -> Result<(Table, Table), Error> {
    let strategy =
        Table::of_board(Kind::Strategy, board, letters(solution).map_err(Error::out_of_memory)?)?;
    let distances = Table::of_board(
        Kind::Distances,
        board,
        distances(solution).map_err(Error::out_of_memory)?,
    )?;
    check_plain(board, &strategy, &distances)?;
    Ok((strategy, distances))
}

fn letters(solution: &Solution) -> Result<Vec<u8>, OutOfMemory> {
    let mut letters = String::new();
    letters.try_reserve_exact(two_cats::position_count(&solution.layout()))?;
    solver::write_letters(solution, &mut letters).map_err(|_| OutOfMemory)?;
    Ok(letters.into_bytes())
}

fn distances(solution: &Solution) -> Result<Vec<u8>, OutOfMemory> {
    let layout = solution.layout();
    let is_wide = solution.summary().longest > u8::MAX.into();
    let mut data = memory::reserved(two_cats::position_count(&layout) << usize::from(is_wide))?;
    for_each_distance(solution, |_, distance| {
        let moves = if let Distance::Capture(moves) = distance { moves } else { 0 };
        data.push(moves as u8);
        if is_wide {
            data.push((moves >> 8) as u8);
        }
        Ok::<(), OutOfMemory>(())
    })?;
    Ok(data)
}

/// Every position in order, a row at a time, which is far quicker than asking for each.
pub fn for_each_distance<E>(
    solution: &Solution,
    mut visit: impl FnMut(Position, Distance) -> Result<(), E>,
) -> Result<(), E> {
    let cells = solution.layout().cells();
    for (cat1, cat2) in cells.clone().flat_map(|cat1| cells.clone().map(move |cat2| (cat1, cat2))) {
        for (mouse, distance) in (0..).zip(solver::distance_row(solution, cat1, cat2)) {
            let position = Position::new(cat1, cat2, Cell::new(mouse));
            if !position.is_caught() {
                visit(position, distance)?;
            }
        }
    }
    Ok(())
}

pub fn packed(board: &Board, solution: &Solution) -> Result<Table, Error> {
    let walks = pack::Walks::new(&board.layout()).map_err(Error::out_of_memory)?;
    let table = Table::of_board(
        Kind::Packed,
        board,
        pack::pack(solution, &walks).map_err(Error::out_of_memory)?,
    )?;
    check_packed(&table, solution, &walks)?;
    Ok(table)
}
