//! Finds the positions that a game can reach, and picks moves that keep them few and their codes short.

use std::collections::BTreeMap;

use gridbake_core::memory::{self, OutOfMemory};
use gridbake_core::two_cats::lookup::book::hash::Hash;
use gridbake_core::two_cats::lookup::book::key::Key;
use gridbake_core::two_cats::solver::{self, Solution};
use gridbake_core::two_cats::{CatMoves, Distance, Move, Position};

use super::code::Code;
use super::positions::KeySet;
use super::store::Need;
use crate::encode::mirror::Mirror;
use crate::encode::walks::Walks;
use crate::error::Error;

/// Past this a book is no smaller than a packed table.
const MAX_POSITIONS: usize = 2_000_000;
/// What one more position costs, with those that follow from it.
const BITS_OF_A_POSITION: usize = 3;

/// What must be stored for each position that can follow from `first`, where the mouse is to move.
/// Those with a cat next to the mouse need nothing, since the decoder sees a capture by itself.
pub fn choose(
    solution: &Solution,
    walks: &Walks,
    mirror: &Mirror,
    first: impl Iterator<Item = Position>,
) -> Result<Vec<Need>, Error> {
    let mut search =
        Search { solution, walks, mirror, in_book: KeySet::default(), waiting: BTreeMap::new() };
    for position in first {
        search.reach(position)?;
    }
    // Longest first, so that when a move is picked, all that others lead to is known.
    let mut chosen = Vec::new();
    while let Some((_, positions)) = search.waiting.pop_last() {
        for waiting in positions {
            let Candidate { code, after, .. } = search.best_turn(&waiting)?;
            memory::push(&mut chosen, Need { hash: Hash::of(waiting.key), code })?;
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
    mirror: &'a Mirror,
    in_book: KeySet,
    waiting: BTreeMap<Distance, Vec<Waiting>>,
}

/// A position in the book whose moves are still to be picked.
struct Waiting {
    key: Key,
    /// A bit for each of its [`turns`] that is right.
    right_turns: u32,
}

/// A right turn. The least is the best.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Candidate {
    /// In bits: those of its code, and those of the positions that it adds.
    cost: usize,
    code: Code,
    after: Position,
}

impl Search<'_> {
    /// Puts in the book what the mouse can make of a position in which it is to move.
    fn reach(&mut self, after_cats: Position) -> Result<(), Error> {
        for position in replies(self.walks, after_cats) {
            if let Some(key) = self.new_key(position) {
                self.in_book.try_reserve(1).map_err(OutOfMemory::from)?;
                self.in_book.insert(key);
                let (distance, waiting) = self.assess(key);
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

    /// `None` if the book has the position, or does not need it.
    fn new_key(&self, position: Position) -> Option<Key> {
        let is_beside = |cat| self.walks.steps(cat).contains(&Some(position.mouse));
        if is_beside(position.cat1) || is_beside(position.cat2) {
            return None;
        }
        Some(self.mirror.key(position)).filter(|key| !self.in_book.contains(key))
    }

    /// Finds the distance and the right turns together, since reading the solution is the cost.
    fn assess(&self, key: Key) -> (Distance, Waiting) {
        let position = key.position();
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
        (distance, Waiting { key, right_turns })
    }

    fn best_turn(&self, &Waiting { key, right_turns }: &Waiting) -> Result<Candidate, Error> {
        let position = key.position();
        let [low, high] = [position.cat1, position.cat2]
            .map(|cat| Code::of_moves(&self.solution.layout(), cat, position.mouse));
        let candidate = |(moves, after): (CatMoves, Position)| {
            let code = Code::of_both(low[moves.cat1 as usize], high[moves.cat2 as usize]);
            let growth = replies(self.walks, after).filter_map(|next| self.new_key(next)).count();
            let cost = code.mask.count_ones() as usize + BITS_OF_A_POSITION * growth;
            Candidate { cost, code, after }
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
