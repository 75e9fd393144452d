//! Reads plain tables back through their real handles, and plays them against every mouse.

use gridbake_core::memory::OutOfMemory;
use gridbake_core::two_cats::lookup::{Distances, Strategy};
use gridbake_core::two_cats::replay::{Replay, ReplayError};
use gridbake_core::two_cats::{self, Board, CatMoves, Distance, Position};

use crate::error::Error;
use crate::table::Table;

/// Played against every mouse, the letters must take exactly as long as the distances say.
pub fn check(
    board: &Board,
    strategy: &Table,
    distances: &Table,
    report: &dyn Fn(f64),
) -> Result<(), Error> {
    let strategy_header = strategy.header_bytes();
    let distances_header = distances.header_bytes();
    let strategy = Strategy::from_v1(&strategy_header, strategy.text()).map_err(Error::rejected)?;
    let distances =
        Distances::from_v1(&distances_header, &distances.data).map_err(Error::rejected)?;
    let layout = strategy.layout();
    let turn_limit = Distance::Capture(two_cats::turn_limit(layout.rows(), layout.cols()) as u16);
    let limit = if two_cats::is_plain(board) { turn_limit } else { Distance::Escape };
    let mut replay =
        Replay::new(layout, |position| strategy.cat_moves(position)).map_err(replay_error)?;
    let mut cat1 = None;
    layout.positions().try_for_each(|position| {
        if cat1.replace(position.cat1) != Some(position.cat1) {
            report(f64::from(position.cat1.id() + 1) / f64::from(layout.cell_count()));
        }
        check_length(
            &mut replay,
            position,
            distances.distance(position).filter(|&claim| claim <= limit),
        )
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
    use super::super::{Plain, bake_grid};
    use super::*;

    #[test]
    fn the_check_rejects_a_wrong_letter_or_distance() {
        let board = Board::grid(3, 1).unwrap();
        let tables = || bake_grid(3, 1).unwrap();
        let message = |Plain { strategy, distances }| {
            check(&board, &strategy, &distances, &|_| {}).unwrap_err().to_string()
        };

        let mut idle = tables();
        idle.strategy.data[0] = b'A';
        assert!(message(idle).ends_with("mouse on 1, the result is escape"));
        let mut off_board = tables();
        off_board.strategy.data[0] = b'F';
        assert!(message(off_board).ends_with("no move is legal"));
        let mut too_long = tables();
        too_long.distances.data[1] += 1;
        assert!(message(too_long).ends_with("mouse on 2, the result is capture in 2 moves"));
    }
}
