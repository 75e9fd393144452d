//! Finds the positions that a game can reach, and picks moves that keep them few.

use std::collections::BTreeMap;

use gridbake_core::memory::{self, OutOfMemory};
use gridbake_core::two_cats::lookup::book::{EXIT_BITS, Hash};
use gridbake_core::two_cats::solver::{self, Solution};
use gridbake_core::two_cats::{CatMoves, Cell, Distance, Move, Position};

use super::positions::{Key, KeySet};
use super::store::Need;
use crate::encode::walks::Walks;
use crate::error::Error;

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
        Search { solution, walks, in_book: KeySet::default(), waiting: BTreeMap::new() };
    for position in first {
        search.reach(position)?;
    }
    // Longest first, so that when a move is picked, all that others lead to is known.
    let mut chosen = Vec::new();
    while let Some((_, positions)) = search.waiting.pop_last() {
        for waiting in positions {
            let Candidate { need, after, .. } = search.best_turn(waiting)?;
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
    /// With the cats in order of id.
    in_book: KeySet,
    waiting: BTreeMap<Distance, Vec<Waiting>>,
}

/// A position in the book whose moves are still to be picked.
struct Waiting {
    position: Position,
    /// A bit for each of its [`turns`] that is right.
    right_turns: u32,
}

/// A right turn. The least is the best: it adds the fewest positions, and then the fewest bits.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Candidate {
    growth: usize,
    bits: u32,
    need: Need,
    after: Position,
}

impl Search<'_> {
    /// Puts in the book what the mouse can make of a position in which it is to move.
    fn reach(&mut self, after_cats: Position) -> Result<(), Error> {
        for position in replies(self.walks, in_order(after_cats)) {
            if self.is_new(position) {
                self.in_book.try_reserve(1).map_err(OutOfMemory::from)?;
                self.in_book.insert(Key::of(position));
                let (distance, waiting) = self.assess(position);
                memory::push(self.waiting.entry(distance).or_default(), waiting)?;
            }
        }
        if self.in_book.len() > MAX_POSITIONS {
            return Err(Error::new(
                "a game from these starts can reach over 2 million positions, the limit for a \
                 book; bake a packed table instead",
            ));
        }
        Ok(())
    }

    fn is_new(&self, position: Position) -> bool {
        let is_beside = |cat| self.walks.steps(cat).contains(&Some(position.mouse));
        !is_beside(position.cat1)
            && !is_beside(position.cat2)
            && !self.in_book.contains(&Key::of(position))
    }

    /// Finds the distance and the right turns together, since reading the solution is the cost.
    fn assess(&self, position: Position) -> (Distance, Waiting) {
        let mut distance = Distance::Escape;
        let mut right_turns = 0;
        for (index, (moves, after)) in turns(self.walks, position).enumerate() {
            let left = solver::moves_left(self.solution, after);
            let this = left.map_or(Distance::Escape, |left| Distance::Capture(left + 1));
            if this < distance {
                distance = this;
                right_turns = 0;
            }
            if this == distance && (left.is_some() || self.walks.both_close_in(position, moves)) {
                right_turns |= 1 << index;
            }
        }
        (distance, Waiting { position, right_turns })
    }

    fn best_turn(&self, Waiting { position, right_turns }: Waiting) -> Result<Candidate, Error> {
        let candidate = |(moves, after)| {
            let need = need(self.walks, position, moves);
            let growth = replies(self.walks, in_order(after)).filter(|&next| self.is_new(next));
            Candidate { growth: growth.count(), bits: need.mask.count_ones(), need, after }
        };
        turns(self.walks, position)
            .enumerate()
            .filter(|(index, _)| right_turns >> index & 1 == 1)
            .map(|(_, turn)| candidate(turn))
            .min()
            .ok_or_else(|| Error::wrong_move(position))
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
    Need {
        hash: Hash::of(position),
        mask: low.0 | high.0 << EXIT_BITS,
        bits: low.1 | high.1 << EXIT_BITS,
    }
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
