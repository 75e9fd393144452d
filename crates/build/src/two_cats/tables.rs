//! A solution's bytes. None leaves this file unchecked.

use gridbake_core::memory::{self, OutOfMemory};
use gridbake_core::table::Kind;
use gridbake_core::two_cats::solver::{self, Solution};
use gridbake_core::two_cats::{self, Board, Distance};

use super::check::{check_packed, check_plain};
use super::distances::for_each_distance;
use crate::error::Error;
use crate::pack;
use crate::table::Table;

/// The strategy and the distances.
pub fn plain(board: &Board, solution: &Solution) -> Result<(Table, Table), Error> {
    let strategy = Table::of_board(Kind::Strategy, board, letters(solution)?)?;
    let distances = Table::of_board(Kind::Distances, board, distances(solution)?)?;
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

pub fn packed(board: &Board, solution: &Solution) -> Result<Table, Error> {
    let walks = pack::Walks::new(&board.layout())?;
    let table = Table::of_board(Kind::Packed, board, pack::pack(solution, &walks)?)?;
    check_packed(&table, solution, &walks)?;
    Ok(table)
}
