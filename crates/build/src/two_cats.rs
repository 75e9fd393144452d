//! Solves a board, turns the solution into tables, and checks them through their real handles.

use gridbake_core::memory::{self, OutOfMemory};
use gridbake_core::table::Kind;
use gridbake_core::two_cats::packed::PackedStrategy;
use gridbake_core::two_cats::replay::{Replay, ReplayError};
use gridbake_core::two_cats::solver::{self, Solution, Solver, Summary};
use gridbake_core::two_cats::{
    self, Board, CatMoves, Cell, Distance, Distances, MAX_PLAIN_CELLS, Position, Strategy,
};

use crate::name::{Name, for_comment};
use crate::table::Table;
use crate::{Error, c, pack, rust};

/// Which tables a board becomes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// A letter for each position.
    Plain,
    /// That, and a distance.
    WithDistances,
    /// A packed strategy.
    Packed,
}

/// The checked tables of one board.
pub struct Level {
    pub(crate) board: Board,
    pub(crate) strategy: Table,
    pub(crate) distances: Option<Table>,
    summary: Summary,
}

impl Level {
    /// Solves and checks.
    pub fn bake(board: &Board, form: Form, solver: &Solver<'_>) -> Result<Self, Error> {
        let cells = board.layout().cell_count();
        if form != Form::Packed && cells > MAX_PLAIN_CELLS {
            return Err(Error::new(format_args!(
                "the board has {cells} cells, and the limit for a plain table is 256; a packed one \
                 (--packed, or .packed() in a build script) goes to 1,024"
            )));
        }
        let solution = solver.solve(board).map_err(Error::new)?;
        let (strategy, distances) = if form == Form::Packed {
            (packed(board, &solution)?, None)
        } else {
            let (strategy, distances) = plain(board, &solution)?;
            (strategy, (form == Form::WithDistances).then_some(distances))
        };
        Ok(Self { board: board.clone(), strategy, distances, summary: solution.summary() })
    }

    /// The bytes of all its tables.
    pub fn size(&self) -> usize {
        self.strategy.size() + self.distances.as_ref().map_or(0, Table::size)
    }

    /// The strategy's header and data, as its constructor takes them.
    pub fn strategy_bytes(&self) -> (&[u8], &[u8]) {
        (&self.strategy.header, &self.strategy.data)
    }

    /// What the user should know if the cats do not always win.
    pub fn escape_warning(&self) -> Option<String> {
        let Summary { escapes, hardest_start: start, .. } = self.summary;
        let place = |cell| self.board.layout().place(cell);
        let (cat1, cat2, mouse) = (place(start.cat1)?, place(start.cat2)?, place(start.mouse)?);
        (escapes > 0).then(|| {
            format!(
                "the mouse can escape from {escapes} positions, such as cats at {cat1} and {cat2} \
                 and mouse at {mouse}; there the cats only close in"
            )
        })
    }

    /// Rust source. `origin` is for the comment at its top.
    pub fn to_rust(&self, name: &Name, origin: &str) -> String {
        let mut tables = vec![(name.constant(), &self.strategy)];
        tables.extend(self.distances.iter().map(|table| (name.constant() + "_DISTANCES", table)));
        rust::user_source(&self.description(origin), &tables)
    }

    /// A C header that stands alone.
    pub fn to_c(&self, name: &Name, origin: &str) -> String {
        c::header(self, name, &self.description(origin))
    }

    fn description(&self, origin: &str) -> String {
        let layout = self.board.layout();
        let (rows, cols, cells) = (layout.rows(), layout.cols(), layout.cell_count());
        let wrapped = if layout.wraps() { ", wrapped" } else { "" };
        format!("Two cats on {} ({rows}x{cols}{wrapped}, {cells} cells)", for_comment(origin))
    }
}

fn plain(board: &Board, solution: &Solution) -> Result<(Table, Table), Error> {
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
fn for_each_distance<E>(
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

/// Played against every mouse, the letters must take exactly as long as the distances say.
fn check_plain(board: &Board, strategy: &Table, distances: &Table) -> Result<(), Error> {
    let strategy = Strategy::from_v1(&strategy.header, strategy.text()).map_err(Error::rejected)?;
    let distances =
        Distances::from_v1(&distances.header, &distances.data).map_err(Error::rejected)?;
    let layout = strategy.layout();
    let turn_limit = Distance::Capture(two_cats::turn_limit(layout.rows(), layout.cols()) as u16);
    let limit = if two_cats::is_plain(board) { turn_limit } else { Distance::Escape };
    let mut replay =
        Replay::new(layout, |position| strategy.cat_moves(position)).map_err(replay_error)?;
    layout.positions().try_for_each(|position| {
        check_length(
            &mut replay,
            position,
            distances.distance(position).filter(|&claim| claim <= limit),
        )
    })
}

fn packed(board: &Board, solution: &Solution) -> Result<Table, Error> {
    let walks = pack::Walks::new(&board.layout()).map_err(Error::out_of_memory)?;
    let table = Table::of_board(
        Kind::Packed,
        board,
        pack::pack(solution, &walks).map_err(Error::out_of_memory)?,
    )?;
    check_packed(&table, solution, &walks)?;
    Ok(table)
}

/// Decoded and played against every mouse, the moves must be as quick as the solver's.
fn check_packed(table: &Table, solution: &Solution, walks: &pack::Walks) -> Result<(), Error> {
    let strategy = PackedStrategy::from_v1(&table.header, &table.data).map_err(Error::rejected)?;
    let mut replay = Replay::new(strategy.layout(), |position| strategy.cat_moves(position))
        .map_err(replay_error)?;
    for_each_distance(solution, |position, distance| {
        let closes_in = |moves: CatMoves| {
            walks.closes_in(position.cat1, moves.cat1, position.mouse)
                && walks.closes_in(position.cat2, moves.cat2, position.mouse)
        };
        if distance == Distance::Escape && !strategy.cat_moves(position).is_some_and(closes_in) {
            return Err(Error::rejected(format_args!("with {position}, a cat does not close in")));
        }
        check_length(&mut replay, position, Some(distance))
    })
}

#[inline]
fn check_length(
    replay: &mut Replay<'_, impl Fn(Position) -> Option<CatMoves>>,
    position: Position,
    claim: Option<Distance>,
) -> Result<(), Error> {
    match replay.length(position) {
        Ok(length) if Some(length) == claim => Ok(()),
        Ok(length) => Err(Error::rejected(format_args!("with {position}, the result is {length}"))),
        Err(error) => Err(replay_error(error)),
    }
}

fn replay_error(error: ReplayError) -> Error {
    match error {
        ReplayError::Illegal(position) => {
            Error::rejected(format_args!("with {position}, no move is legal"))
        }
        ReplayError::OutOfMemory => Error::out_of_memory(OutOfMemory),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_wrong_letter_or_distance_is_not_embedded() {
        let board = Board::grid(3, 1).unwrap();
        let solution = solver::solve(&board).unwrap();
        let tables = || plain(&board, &solution).unwrap();
        let message = |(strategy, distances)| {
            check_plain(&board, &strategy, &distances).unwrap_err().to_string()
        };

        let mut idle = tables();
        idle.0.data[0] = b'A';
        assert!(message(idle).ends_with("mouse on 1, the result is escape"));
        let mut off_board = tables();
        off_board.0.data[0] = b'F';
        assert!(message(off_board).ends_with("no move is legal"));
        let mut too_long = tables();
        too_long.1.data[1] += 1;
        assert!(message(too_long).ends_with("mouse on 2, the result is capture in 2 moves"));
    }

    #[test]
    fn a_wrong_packed_run_is_not_embedded() {
        for board in [Board::grid(3, 3).unwrap(), Board::torus(4, 4).unwrap()] {
            let solution = solver::solve(&board).unwrap();
            let mut table = packed(&board, &solution).unwrap();
            // The last run, before a byte of padding, now has both cats stay.
            let last_run = table.data.len() - 3;
            table.data[last_run] &= 0b1100_0000;
            let walks = pack::Walks::new(&board.layout()).unwrap();
            assert!(check_packed(&table, &solution, &walks).is_err());
        }
    }
}
