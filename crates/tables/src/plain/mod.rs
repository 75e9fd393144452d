//! A board's plain tables, which have a letter and a distance for each position.

mod check;

use gridbake_core::memory::{self, OutOfMemory};
use gridbake_core::table::{ERASED_FLASH, Kind};
use gridbake_core::two_cats::solver::{self, Solution};
use gridbake_core::two_cats::{self, Board, Cell, Distance, Position};

use crate::error::Error;
use crate::table::Table;

/// Two tables that agree with each other against every mouse.
pub struct Plain {
    /// The cats' moves.
    pub strategy: Table,
    /// How long each chase lasts.
    pub distances: Table,
}

/// Solves a grid with no walls, and bakes it.
pub fn bake_grid(rows: u16, cols: u16) -> Result<Plain, Error> {
    let board = Board::grid(rows, cols).map_err(Error::new)?;
    let solution = solver::solve(&board).map_err(Error::new)?;
    bake(&board, &solution, &|_| {})
}

/// Tabulates a solution, and checks it. `report` hears what share of the check is done.
pub fn bake(board: &Board, solution: &Solution, report: &dyn Fn(f64)) -> Result<Plain, Error> {
    let strategy = Table::of_board(Kind::Strategy, board, letters(solution)?)?;
    let distances = Table::of_board(Kind::Distances, board, distances(solution)?)?;
    check::check(board, &strategy, &distances, report)?;
    Ok(Plain { strategy, distances })
}

fn letters(solution: &Solution) -> Result<Vec<u8>, OutOfMemory> {
    let mut letters = String::new();
    letters.try_reserve_exact(two_cats::position_count(&solution.layout()))?;
    solver::write_letters(solution, &mut letters).map_err(|_| OutOfMemory)?;
    Ok(letters.into_bytes())
}

fn distances(solution: &Solution) -> Result<Vec<u8>, OutOfMemory> {
    let layout = solution.layout();
    // In single bytes, a chase that long would hide a cut before erased flash.
    let is_wide = solution.summary().longest >= u16::from(ERASED_FLASH - 1);
    let mut data = memory::reserved(two_cats::position_count(&layout) << usize::from(is_wide))?;
    for cat1 in layout.cells() {
        for cat2 in layout.cells() {
            // A row at a time is far quicker than asking for each position.
            for (mouse, distance) in (0..).zip(solver::distance_row(solution, cat1, cat2)) {
                if Position::new(cat1, cat2, Cell::new(mouse)).is_caught() {
                    continue;
                }
                let moves = if let Distance::Capture(moves) = distance { moves } else { 0 };
                data.push(moves as u8);
                if is_wide {
                    data.push((moves >> 8) as u8);
                }
            }
        }
    }
    Ok(data)
}
