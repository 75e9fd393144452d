//! Reads tables back through their real handles, and plays them against every mouse.

use gridbake_core::memory::OutOfMemory;
use gridbake_core::two_cats::packed::PackedStrategy;
use gridbake_core::two_cats::replay::{Replay, ReplayError};
use gridbake_core::two_cats::solver::Solution;
use gridbake_core::two_cats::{self, Board, CatMoves, Distance, Distances, Position, Strategy};

use super::distances::for_each_distance;
use crate::error::Error;
use crate::pack;
use crate::table::Table;

/// Played against every mouse, the letters must take exactly as long as the distances say.
pub fn check_plain(board: &Board, strategy: &Table, distances: &Table) -> Result<(), Error> {
    let headers = (strategy.header_bytes(), distances.header_bytes());
    let strategy = Strategy::from_v1(&headers.0, strategy.text()).map_err(Error::rejected)?;
    let distances = Distances::from_v1(&headers.1, &distances.data).map_err(Error::rejected)?;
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

/// Decoded and played against every mouse, the moves must be as quick as the solver's.
pub fn check_packed(table: &Table, solution: &Solution, walks: &pack::Walks) -> Result<(), Error> {
    let header = table.header_bytes();
    let strategy = PackedStrategy::from_v1(&header, &table.data).map_err(Error::rejected)?;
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
        ReplayError::OutOfMemory => OutOfMemory.into(),
    }
}

#[cfg(test)]
mod tests {
    use gridbake_core::two_cats::solver;

    use super::super::tables::{packed, plain};
    use super::*;

    #[test]
    fn the_check_rejects_a_wrong_letter_or_distance() {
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
    fn the_check_rejects_a_wrong_packed_run() {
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
