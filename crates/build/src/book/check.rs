//! Follows a book from its starts through its real handle, against every mouse.

use std::collections::hash_map::Entry;

use gridbake_core::memory::{self, OutOfMemory};
use gridbake_core::two_cats::book::Book;
use gridbake_core::two_cats::solver::Solution;
use gridbake_core::two_cats::{Distance, Position, first_positions};

use super::choose::replies;
use super::positions::{Key, KeyMap};
use crate::error::Error;
use crate::table::Table;
use crate::walks::Walks;

/// After each of the book's moves, the best reply must have a distance that is one less.
pub fn check(table: &Table, solution: &Solution, walks: &Walks) -> Result<(), Error> {
    let header = table.header_bytes();
    let book = Book::from_v1(&header, &table.data).map_err(Error::rejected)?;
    let layout = book.layout();
    let mut walk = Walk { solution, walks, reached: KeyMap::default(), waiting: Vec::new() };
    for position in book.starts().flat_map(|start| first_positions(&layout, start)) {
        walk.after_best_reply(position)?;
    }
    while let Some((position, distance)) = walk.waiting.pop() {
        let turn = book
            .cat_moves(position)
            .and_then(|moves| Some((moves, layout.move_cats(position, moves)?)));
        let (moves, after) = turn.ok_or_else(|| Error::wrong_move(position))?;
        let left = walk.after_best_reply(after)?;
        let is_right = match distance {
            Distance::Capture(moves) => left == Distance::Capture(moves - 1),
            Distance::Escape => walks.both_close_in(position, moves),
        };
        if !is_right {
            return Err(Error::wrong_move(position));
        }
    }
    Ok(())
}

struct Walk<'a> {
    solution: &'a Solution,
    walks: &'a Walks,
    reached: KeyMap<Distance>,
    waiting: Vec<(Position, Distance)>,
}

impl Walk<'_> {
    /// The distance after the mouse's best reply. Each reply that is new waits to be checked.
    fn after_best_reply(&mut self, after_cats: Position) -> Result<Distance, OutOfMemory> {
        let mut longest = Distance::Capture(0);
        for position in replies(self.walks, after_cats) {
            self.reached.try_reserve(1)?;
            let distance = match self.reached.entry(Key::of(position)) {
                Entry::Occupied(known) => *known.get(),
                Entry::Vacant(new) => {
                    let distance = self.solution.distance(position).unwrap_or(Distance::Escape);
                    memory::push(&mut self.waiting, (position, distance))?;
                    *new.insert(distance)
                }
            };
            longest = longest.max(distance);
        }
        Ok(longest)
    }
}

#[cfg(test)]
mod tests {
    use gridbake_core::two_cats::solver::{self, Solver};
    use gridbake_core::two_cats::{Board, Cell, Start};

    use super::*;
    use crate::work::Stage;

    #[test]
    fn the_check_rejects_cats_that_stay() {
        let start = Start { cat1: Cell::new(0), cat2: Cell::new(0), mouse: Some(Cell::new(10)) };
        for board in [Board::grid(4, 4).unwrap(), Board::torus(4, 4).unwrap()] {
            let (solution, walks) =
                (solver::solve(&board).unwrap(), Walks::new(&board.layout()).unwrap());
            let solver = Solver::new();
            let mut table =
                super::super::book(&board, &solution, &[start], &Stage::whole(&solver)).unwrap();
            table.data[8..].fill(0);
            assert!(check(&table, &solution, &walks).is_err());
        }
    }
}
