//! Finds the positions that a game can reach, and picks moves that keep them few.

use std::collections::hash_map::Entry;
use std::collections::{BTreeMap, HashMap};

use gridbake_core::memory::{self, OutOfMemory};
use gridbake_core::two_cats::book::Hash;
use gridbake_core::two_cats::solver::{self, Solution};
use gridbake_core::two_cats::{CatMoves, Cell, Distance, Move, Position};

use super::store::Need;
use crate::error::Error;
use crate::walks::Walks;

/// Past this a book is no smaller than a packed table.
const MAX_POSITIONS: usize = 2_000_000;

/// What must be stored for each position that can follow from `first`, where the mouse is to move.
/// Those with a cat next to the mouse need nothing, since the decoder sees a capture by itself.
pub fn choose(
    solution: &Solution,
    walks: &Walks,
    first: impl Iterator<Item = Position>,
) -> Result<Vec<Need>, Error> {
    let mut search =
        Search { solution, walks, seen: HashMap::new(), waiting: BTreeMap::new(), len: 0 };
    for position in first {
        search.reach(position)?;
    }
    // Longest first, so that when a move is picked, all that others lead to is known.
    let mut chosen = Vec::new();
    while let Some((_, positions)) = search.waiting.pop_last() {
        for position in positions {
            let (need, after) = search.best_turn(position)?;
            memory::push(&mut chosen, need)?;
            search.reach(after)?;
        }
    }
    Ok(chosen)
}

/// Where the mouse can be after its reply, with the cats still in place. Nowhere if it is caught.
pub fn replies(walks: &Walks, after_cats: Position) -> impl Iterator<Item = Position> + use<> {
    let targets = (*walks.steps(after_cats.mouse)).into_iter().flatten();
    let positions = targets.map(move |mouse| Position { mouse, ..after_cats });
    positions.filter(move |position| !after_cats.is_caught() && !position.is_caught())
}

struct Search<'a> {
    solution: &'a Solution,
    walks: &'a Walks,
    /// Each position that a candidate move leads to: its distance, and whether it is in the book.
    seen: HashMap<Position, (Distance, bool)>,
    waiting: BTreeMap<Distance, Vec<Position>>,
    /// How many positions have waited for a move.
    len: usize,
}

impl Search<'_> {
    /// Puts in the book what the mouse can make of a position in which it is to move.
    fn reach(&mut self, after_cats: Position) -> Result<(), Error> {
        for position in replies(self.walks, in_order(after_cats)) {
            let (distance, is_in_book) = self.look_up(position)?;
            let distance = *distance;
            if !std::mem::replace(is_in_book, true) && distance > Distance::Capture(1) {
                memory::push(self.waiting.entry(distance).or_default(), position)?;
                self.len += 1;
            }
        }
        if self.len > MAX_POSITIONS {
            return Err(Error::new(
                "a game from these starts can reach over 2 million positions, the limit for a \
                 book; bake a packed table instead",
            ));
        }
        Ok(())
    }

    /// Of the right moves, those that add the fewest positions and then bits, and where they lead.
    fn best_turn(&mut self, position: Position) -> Result<(Need, Position), Error> {
        let mut best = None;
        let distance = self.look_up(position)?.0;
        for (moves, after) in turns(self.walks, position) {
            let is_right = match distance {
                Distance::Capture(moves) => {
                    solver::moves_left(self.solution, after) == Some(moves - 1)
                }
                Distance::Escape => self.walks.both_close_in(position, moves),
            };
            if is_right {
                let need = need(self.walks, position, moves);
                let candidate = (self.growth(after)?, need.mask.count_ones(), need, after);
                best = Some(best.map_or(candidate, |best| candidate.min(best)));
            }
        }
        best.map(|(_, _, need, after)| (need, after)).ok_or_else(|| Error::wrong_move(position))
    }

    /// How many positions a turn would add.
    fn growth(&mut self, after_cats: Position) -> Result<u8, OutOfMemory> {
        let mut growth = 0;
        for position in replies(self.walks, in_order(after_cats)) {
            let (distance, is_in_book) = *self.look_up(position)?;
            growth += u8::from(!is_in_book && distance > Distance::Capture(1));
        }
        Ok(growth)
    }

    fn look_up(&mut self, position: Position) -> Result<&mut (Distance, bool), OutOfMemory> {
        self.seen.try_reserve(1)?;
        Ok(match self.seen.entry(position) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(new) => {
                new.insert((self.solution.distance(position).unwrap_or(Distance::Escape), false))
            }
        })
    }
}

/// The cats' legal moves, and where each pair leads.
fn turns(walks: &Walks, position: Position) -> impl Iterator<Item = (CatMoves, Position)> + use<> {
    let legal = |cat| {
        let targets = Move::ALL.into_iter().zip(*walks.steps(cat));
        targets.filter_map(|(step, target)| Some((step, target?)))
    };
    let (first, second) = (legal(position.cat1), legal(position.cat2));
    first.flat_map(move |(step1, cat1)| {
        second.clone().map(move |(step2, cat2)| {
            (CatMoves { cat1: step1, cat2: step2 }, Position { cat1, cat2, ..position })
        })
    })
}

/// The bits that make the cats, which are in order of id, take these moves.
fn need(walks: &Walks, position: Position, moves: CatMoves) -> Need {
    let (low, high) =
        (exit(walks, position.cat1, moves.cat1), exit(walks, position.cat2, moves.cat2));
    Need { hash: Hash::of(position), mask: low.0 | high.0 << 4, bits: low.1 | high.1 << 4 }
}

/// Which of a cat's four bits matter, and their values. It takes the first exit whose bit is set,
/// so nothing need be stored for a wall, or for the exits after that one.
fn exit(walks: &Walks, cat: Cell, direction: Move) -> (u8, u8) {
    let exits =
        walks.steps(cat)[1..].iter().rev().fold(0, |set, to| set << 1 | u8::from(to.is_some()));
    match direction as u8 {
        0 => (exits, 0),
        value => (exits & ((1 << value) - 1), 1 << (value - 1)),
    }
}

fn in_order(Position { cat1, cat2, mouse }: Position) -> Position {
    Position::new(cat1.min(cat2), cat1.max(cat2), mouse)
}
