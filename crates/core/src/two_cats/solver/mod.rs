//! The exact solver. docs/solver.md explains the idea.
//!
//! For each pair of cats it keeps one bit vector: the cells where the mouse, about to move, is
//! still safe. Each round gives the cats one more move, and the vectors shrink until none changes.
//!
//! | file | step |
//! |---|---|
//! | `placement` | gives each cell a bit |
//! | `spread` | steps from a whole vector of cells at once |
//! | `table`, `vectors` | hold the vectors, and know which pairs a round can skip |
//! | `cats_move`, `mouse_move` | the two halves of a `round`, for one row of pairs |
//! | `kernels` | compiles those inner loops for each width |
//! | `band`, `workers` | run them over many rows in place, a band for each thread |
//! | `rounds` | repeats that until nothing changes |
//! | `summary` | counts what the rounds find |
//! | `best_moves` | picks the moves, from the round in which each cell stopped being safe |
//! | `solution`, `letters` | answer one position, or all of them |

mod band;
mod best_moves;
mod bits;
mod cats_move;
mod kernels;
mod letters;
mod mouse_move;
mod placement;
mod round;
mod rounds;
mod settings;
mod solution;
mod spread;
mod summary;
mod table;
mod vectors;
mod workers;

use core::fmt;

use super::board::owned::Board;
use crate::memory::OutOfMemory;
pub use letters::{distance_row, optimal_row, write_letters};
pub use settings::{Solver, report_progress, sparing_memory, threads_allowed, with_exact_threads};
pub use solution::{Solution, moves_left, sum_of_moves_left};
pub use summary::Summary;

/// Solves a board: the best moves and the distance in every position.
///
/// ```
/// use gridbake::two_cats::{self, Board, Cell, Distance, Position};
///
/// let solution = two_cats::solve(&Board::grid(8, 8)?)?;
/// let corners = Position::new(Cell::new(0), Cell::new(0), Cell::new(63));
/// assert_eq!(solution.distance(corners), Some(Distance::Capture(14)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// If memory runs out.
pub fn solve(board: &Board) -> Result<Solution, SolveError> {
    Solver::new().solve(board)
}

/// Finds whether the cats always win on a board, and how fast. It keeps no distances, so it needs
/// a fraction of [`solve`]'s memory.
///
/// ```
/// use gridbake::two_cats::{self, Board};
///
/// assert_eq!(two_cats::summarize(&Board::grid(4, 4)?)?.longest, 6);
/// assert_eq!(two_cats::summarize(&Board::torus(4, 4)?)?.escapes, 1936);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// If memory runs out.
pub fn summarize(board: &Board) -> Result<Summary, SolveError> {
    Solver::new().summarize(board)
}

impl Solver<'_> {
    /// As [`solve`].
    ///
    /// # Errors
    /// If memory runs out.
    pub fn solve(&self, board: &Board) -> Result<Solution, SolveError> {
        Ok(Solution::new(board, self)?)
    }

    /// As [`summarize`].
    ///
    /// # Errors
    /// If memory runs out.
    pub fn summarize(&self, board: &Board) -> Result<Summary, SolveError> {
        let placement = placement::Placement::new(&board.layout(), self.spares_memory);
        Ok(rounds::run(&placement, 0, self)?.0)
    }
}

/// Why a board was not solved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum SolveError {
    /// An allocation failed.
    OutOfMemory,
}

impl From<OutOfMemory> for SolveError {
    fn from(_: OutOfMemory) -> Self {
        Self::OutOfMemory
    }
}

impl fmt::Display for SolveError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("not enough memory to solve this board")
    }
}

impl core::error::Error for SolveError {}
