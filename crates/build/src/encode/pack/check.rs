//! Reads every position of a packed table back through its real handle.
//!
//! No chase is played out. If the cats' moves always leave a best reply with a distance that is one
//! less, then each chase takes exactly as long as its distance says.

use gridbake_core::table::Kind;
use gridbake_core::two_cats::Position;
use gridbake_core::two_cats::lookup::{PackedMouse, PackedStrategy};
use gridbake_tables::Table;

use super::slices::{ESCAPE, Slices, pair};
use crate::encode::work::Stage;
use crate::error::Error;

pub fn check(table: &Table, slices: &Slices, stage: &Stage<'_>) -> Result<(), Error> {
    let (header, cells) = (table.header_bytes(), &mut vec![(); slices.cells()]);
    if table.kind() == Kind::Mouse {
        let replies = PackedMouse::from_v1(&header, &table.data).map_err(Error::rejected)?;
        stage.for_each_cell(cells, |mouse, ()| check_mouse(&replies, slices, mouse))
    } else {
        let cats = PackedStrategy::from_v1(&header, &table.data).map_err(Error::rejected)?;
        stage.for_each_cell(cells, |mouse, ()| check_cats(&cats, slices, mouse))
    }
}

fn check_cats(cats: &PackedStrategy<'_>, slices: &Slices, mouse: usize) -> Result<(), Error> {
    let (before, after) = (slices.distances(mouse)?, slices.after_best_reply(mouse)?);
    check_each(slices, mouse, |position, cat1, cat2| {
        let moves = cats.cat_moves(position)?;
        let to1 = slices.steps[cat1][moves.cat1 as usize]?;
        let to2 = slices.steps[cat2][moves.cat2 as usize]?;
        Some(match before[pair(cat1, cat2)] {
            ESCAPE => slices.walks.both_close_in(position, moves),
            distance => after[pair(to1.into(), to2.into())] == distance - 1,
        })
    })
}

fn check_mouse(replies: &PackedMouse<'_>, slices: &Slices, mouse: usize) -> Result<(), Error> {
    let (longest, mut after) = (slices.after_best_reply(mouse)?, Vec::new());
    for target in slices.steps[mouse] {
        after.push(target.map(|target| slices.distances(target.into())).transpose()?);
    }
    check_each(slices, mouse, |position, cat1, cat2| {
        let after = after[replies.mouse_move(position)? as usize].as_ref()?;
        Some(after[pair(cat1, cat2)] == longest[pair(cat1, cat2)])
    })
}

/// `is_right` gets each position of a slice with its cats' ranks, and gives `None` for no legal move.
#[inline]
fn check_each(
    slices: &Slices,
    mouse: usize,
    is_right: impl Fn(Position, usize, usize) -> Option<bool>,
) -> Result<(), Error> {
    let places = || slices.by_rank.iter().enumerate().filter(|&(rank, _)| rank != mouse);
    // Both orders of a pair in turn, since they read the same places in a slice.
    for (high, &one) in places() {
        for (low, &other) in places().take_while(|&(low, _)| low <= high) {
            let position = Position::new(one, other, slices.by_rank[mouse]);
            let swapped = Position { cat1: other, cat2: one, ..position };
            for (position, rank1, rank2) in [(position, high, low), (swapped, low, high)] {
                if is_right(position, rank1, rank2) != Some(true) {
                    return Err(Error::wrong_move(position));
                }
            }
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use gridbake_core::two_cats::Board;
    use gridbake_core::two_cats::solver::{self, Solver};

    use super::*;

    #[test]
    fn the_check_rejects_a_wrong_run_of_either_side() {
        let solver = Solver::new();
        let stage = Stage::whole(&solver);
        for board in [Board::grid(3, 3).unwrap(), Board::torus(4, 4).unwrap()] {
            let solution = solver::solve(&board).unwrap();
            let slices = Slices::new(solution.clone(), &stage).unwrap();
            for kind in [Kind::Packed, Kind::Mouse] {
                let mut table = super::super::pack(kind, &board, solution.clone(), &stage).unwrap();
                // The last run that orders a step now orders a stay, which is legal.
                let mut runs = (0..table.data.len() - 2).rev().step_by(2);
                let last = runs.find(|&at| table.data[at] & 0b11_1111 != 0).unwrap();
                table.data[last] &= 0b1100_0000;
                assert!(check(&table, &slices, &stage).is_err(), "{kind:?} on {board:?}");
            }
        }
    }
}
