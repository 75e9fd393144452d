//! Follows a book from its starts through its real handle, against every mouse.

use std::collections::hash_map::Entry;

use gridbake_core::memory::{self, OutOfMemory};
use gridbake_core::two_cats::lookup::book::key::Key;
use gridbake_core::two_cats::lookup::{Book, Trail};
use gridbake_core::two_cats::solver::Solution;
use gridbake_core::two_cats::{Distance, Position, Start, first_positions};

use super::choose::replies;
use super::positions::KeyMap;
use crate::encode::walks::Walks;
use crate::error::Error;

/// What gives the moves. A trail changes with each, so every line of play has a copy.
#[derive(Clone, Copy)]
pub enum Player<'a> {
    Book(&'a Book<'a>),
    Hunt(Trail<'a>),
}

/// After each of the player's moves, the best reply must have a distance that is one less.
pub fn check(
    player: Player<'_>,
    starts: &[Start],
    solution: &Solution,
    walks: &Walks,
) -> Result<(), Error> {
    let layout = solution.layout();
    let mut walk = Walk { solution, walks, reached: KeyMap::default(), waiting: Vec::new() };
    for position in starts.iter().flat_map(|&start| first_positions(&layout, start)) {
        walk.after_best_reply(position, player)?;
    }
    while let Some(Waiting { position, distance, mut player }) = walk.waiting.pop() {
        let moves = match &mut player {
            Player::Book(book) => book.cat_moves(position),
            Player::Hunt(trail) => trail.cat_moves(position),
        };
        let turn = moves.and_then(|moves| Some((moves, layout.move_cats(position, moves)?)));
        let (moves, after) = turn.ok_or_else(|| Error::wrong_move(position))?;
        let left = walk.after_best_reply(after, player)?;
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
    waiting: Vec<Waiting<'a>>,
}

struct Waiting<'a> {
    position: Position,
    distance: Distance,
    player: Player<'a>,
}

impl<'a> Walk<'a> {
    /// The distance after the mouse's best reply. Each reply that is new waits to be checked.
    fn after_best_reply(
        &mut self,
        after_cats: Position,
        player: Player<'a>,
    ) -> Result<Distance, OutOfMemory> {
        let mut longest = Distance::Capture(0);
        for position in replies(self.walks, after_cats) {
            self.reached.try_reserve(1)?;
            let distance = match self.reached.entry(Key::of(position)) {
                Entry::Occupied(known) => *known.get(),
                Entry::Vacant(new) => {
                    let distance = self.solution.distance(position).unwrap_or(Distance::Escape);
                    memory::push(&mut self.waiting, Waiting { position, distance, player })?;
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
    use gridbake_core::two_cats::{Board, Cell};

    use super::*;
    use crate::encode::work::Stage;

    #[test]
    fn the_check_rejects_wrong_moves() {
        let start = Start { cat1: Cell::new(0), cat2: Cell::new(0), mouse: Some(Cell::new(10)) };
        for board in [Board::grid(4, 4).unwrap(), Board::torus(4, 4).unwrap()] {
            let (solution, walks) =
                (solver::solve(&board).unwrap(), Walks::new(&board.layout()).unwrap());
            let solver = Solver::new();
            let mut table =
                super::super::book(&board, &solution, &[start], &Stage::whole(&solver)).unwrap();
            let end = table.data.len() - 1;
            table.data[16..end].fill(255);
            let header = table.header_bytes();
            let book = Book::from_v2(&header, &table.data).unwrap();
            assert!(check(Player::Book(&book), &[start], &solution, &walks).is_err());
        }
    }
}
