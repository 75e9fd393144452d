//! A solution's plain tables. None leaves this file unchecked.

use gridbake_core::memory::{self, OutOfMemory};
use gridbake_core::table::Kind;
use gridbake_core::two_cats::solver::{self, Solution};
use gridbake_core::two_cats::{self, Board, Distance};

use super::check::check_plain;
use super::distances::for_each_distance;
use crate::error::Error;
use crate::table::Table;
use crate::work::Stage;

/// The strategy and the distances.
pub fn plain(
    board: &Board,
    solution: &Solution,
    stage: &Stage<'_>,
) -> Result<(Table, Table), Error> {
    let [tabulating, checking] = stage.split([1, 3]);
    let strategy = Table::of_board(Kind::Strategy, board, letters(solution)?)?;
    let distances = Table::of_board(Kind::Distances, board, distances(solution)?)?;
    tabulating.report(1.0);
    check_plain(board, &strategy, &distances, &checking)?;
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
