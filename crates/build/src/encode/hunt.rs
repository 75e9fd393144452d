//! The encoder of hunts: the ways home, and then a book for every mouse. docs/formats.md has the bytes.

use std::fmt;

use gridbake_core::memory;
use gridbake_core::table::Kind;
use gridbake_core::two_cats::lookup::hunt::{CELLS_IN_A_BYTE, Hunt, WAY_BITS, shift_of};
use gridbake_core::two_cats::solver::Solution;
use gridbake_core::two_cats::walking::UNREACHABLE;
use gridbake_core::two_cats::{Board, Cell, Distance, Move, Start, first_positions};
use gridbake_tables::Table;

use super::book::{self, Player};
use super::walks::Walks;
use super::work::Stage;
use crate::error::Error;

/// The most moves that a hunt takes from any position, in strict turns and with an empty trail. It
/// is the sum of two parts, and displays as words that begin with "within".
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Bound {
    /// The longest walk home.
    pub walk: u16,
    /// The longest chase from home.
    pub chase: u16,
}

impl fmt::Display for Bound {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { walk, chase } = *self;
        let moves = u32::from(walk) + u32::from(chase);
        write!(f, "within {moves} moves: at most {walk} to walk home, and {chase} from there")
    }
}

/// A checked hunt, and its bound unless the mouse can escape.
pub fn hunt(
    board: &Board,
    solution: &Solution,
    start: Start,
    stage: &Stage<'_>,
) -> Result<(Table, Option<Bound>), Error> {
    let walks = Walks::new(&board.layout())?;
    let home = Start { mouse: None, ..start };
    let book = book::data(solution, &walks, &[start], &[home], stage)?;
    let data = memory::collected(ways(board, &walks, home).into_iter().chain(book))?;
    let table = Table::of_board(Kind::Hunt, board, data)?;
    let bound = check(&table, solution, &walks)?;
    stage.report(1.0);
    Ok((table, bound))
}

fn ways(board: &Board, walks: &Walks, home: Start) -> Vec<u8> {
    let cells = board.layout().cells();
    let mut ways = vec![0; cells.len().div_ceil(CELLS_IN_A_BYTE)];
    for cell in cells {
        let both = way(walks, cell, home.cat1) | way(walks, cell, home.cat2) << WAY_BITS;
        ways[usize::from(cell) / CELLS_IN_A_BYTE] |= both << shift_of(cell);
    }
    ways
}

/// Both cats' ways from a cell, and the book that follows all the ways, out of a hunt's table.
pub fn split(table: &Table) -> (impl Fn(Cell) -> u8, &[u8]) {
    let (ways, book) =
        table.data.split_at(usize::from(table.header.cells).div_ceil(CELLS_IN_A_BYTE));
    let of_cell = |cell| {
        (ways[usize::from(cell) / CELLS_IN_A_BYTE] >> shift_of(cell)) % (1 << (2 * WAY_BITS))
    };
    (of_cell, book)
}

/// The lowest step toward home. With no way there, one into a wall, which the decoder makes a stay.
fn way(walks: &Walks, cell: Cell, home: Cell) -> u8 {
    let toward = Move::ALL[1..].iter().position(|&step| walks.closes_in(cell, step, home));
    let barred = walks.steps(cell)[1..].iter().position(Option::is_none);
    toward.or(barred).unwrap_or(0) as u8
}

/// Through the real handle: every way home is a shortest one, and every chase from home too.
fn check(table: &Table, solution: &Solution, walks: &Walks) -> Result<Option<Bound>, Error> {
    let header = table.header_bytes();
    let hunt = Hunt::from_v2(&header, &table.data).map_err(Error::rejected)?;
    let home = Start { mouse: None, ..hunt.start() };
    book::check(Player::Hunt(hunt.trail()), &[home], solution, walks)?;

    let mut walk = 0;
    for cell in hunt.layout().cells() {
        let moves = hunt.go_home(cell, cell).unwrap_or_default();
        for (step, home) in [(moves.cat1, home.cat1), (moves.cat2, home.cat2)] {
            let is_right = match walks.distance(cell, home) {
                0 => step == Move::Stay,
                UNREACHABLE => true,
                _ => walks.closes_in(cell, step, home),
            };
            if !is_right {
                return Err(Error::rejected(format_args!("from cell {cell}, a way leads astray")));
            }
            walk = walk.max(walks.distance(cell, home));
        }
    }
    let chase = first_positions(&hunt.layout(), home).filter_map(|at| solution.distance(at)).max();
    Ok(match chase {
        Some(Distance::Capture(chase)) if walk != UNREACHABLE => Some(Bound { walk, chase }),
        _ => None,
    })
}

#[cfg(test)]
mod tests {
    use gridbake_core::two_cats::solver::{self, Solver};

    use super::*;

    #[test]
    fn the_check_rejects_a_wrong_way_and_wrong_moves() {
        let board = Board::grid(4, 4).unwrap();
        let solution = solver::solve(&board).unwrap();
        let walks = Walks::new(&board.layout()).unwrap();
        let start = Start { cat1: Cell::new(0), cat2: Cell::new(0), mouse: None };
        let (table, _) = hunt(&board, &solution, start, &Stage::whole(&Solver::new())).unwrap();
        let refusal = |table| check(&table, &solution, &walks).err().unwrap().to_string();

        let mut astray = table.clone();
        astray.data[3] = 0x55;
        assert!(refusal(astray).ends_with("from cell 6, a way leads astray"));
        let mut wrong = table;
        let end = wrong.data.len() - 1;
        wrong.data[24..end].fill(255);
        assert!(refusal(wrong).ends_with("the move is not a best one"));
    }
}
