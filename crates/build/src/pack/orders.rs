//! Which pairs of orders are right in each position, with the mouse on one cell.
//!
//! A fixed move goes wrong at every bend of a corridor, so each cell also has two signposts that a
//! cat can be told to follow: a step toward the mouse, and the best way when that one is wrong.

use gridbake_core::two_cats::packed::FOLLOW_FIRST;
use gridbake_core::two_cats::{Cell, Move};

use super::walks::Walks;

/// A set of pairs of orders: bit `8 * leader + other`.
pub type Allowed = u64;

const ORDER_COUNT: usize = FOLLOW_FIRST + 2;

pub struct Orders<'a> {
    letters: Letters<'a>,
    mouse: Cell,
    cats: Vec<Cat>,
}

/// What orders mean for a cat on one cell.
struct Cat {
    /// The move value that each stands for.
    moves: [usize; ORDER_COUNT],
    /// For each set of move values, the set of orders that stand for one of them.
    orders_for: [u8; 32],
    /// The set of move values that close in.
    closing: usize,
}

/// The solver's sets of optimal letters, for each pair of cells with the higher as cat 1.
#[derive(Clone, Copy)]
struct Letters<'a>(&'a [u32]);

impl Letters<'_> {
    /// For a move of `one`, the set of moves of `other` that are optimal with it. `None` for an escape.
    #[inline]
    fn replies(self, one: Cell, other: Cell) -> Option<impl Fn(usize) -> usize + use<>> {
        let (high, low) = (usize::from(one.max(other).id()), usize::from(one.min(other).id()));
        let letters = u64::from(self.0[high * (high + 1) / 2 + low]);
        // The product gathers every fifth bit.
        let set = move |value: usize| {
            if one >= other {
                letters >> (5 * value)
            } else {
                ((letters >> value & 0x10_8421) * 0x1_1111) >> 16
            }
        };
        (letters != 0).then_some(move |value| (set(value) & 31) as usize)
    }
}

impl<'a> Orders<'a> {
    pub fn new(
        optimal: &'a [u32],
        walks: &Walks,
        cells: impl Iterator<Item = Cell> + Clone,
        mouse: Cell,
    ) -> Self {
        let letters = Letters(optimal);
        let closing = |cell| {
            Move::ALL
                .iter()
                .rev()
                .fold(0, |set, &step| set << 1 | usize::from(walks.closes_in(cell, step, mouse)))
        };
        let closing: Vec<(Cell, usize)> = cells.map(|cell| (cell, closing(cell))).collect();

        let cat = |&(cell, own_closing): &(Cell, usize)| {
            let first = values(own_closing & !1).next().unwrap_or(1);
            // Each nearer cat, closing in, votes for the moves that work where the first does not.
            let mut votes = [0; 5];
            for &(leader, its_closing) in &closing {
                if (1..=walks.distance(cell, mouse)).contains(&walks.distance(leader, mouse)) {
                    let replies = letters.replies(leader, cell);
                    let set = replies.map_or(0, |replies| {
                        values(its_closing).fold(0, |set, value| set | replies(value))
                    });
                    values(if set >> first & 1 == 0 { set } else { 0 })
                        .for_each(|value| votes[value] += 1);
                }
            }
            let second = (1..5)
                .max_by_key(|&value| (votes[value], own_closing >> value & 1))
                .unwrap_or(first);
            let moves = [0, 1, 2, 3, 4, first, second];
            let orders_for = std::array::from_fn(|set| {
                moves.iter().rev().fold(0, |orders, value| orders << 1 | (set >> value & 1) as u8)
            });
            Cat { moves, orders_for, closing: own_closing }
        };
        Self { letters, mouse, cats: closing.iter().map(cat).collect() }
    }

    /// A cell's two signposts, as its index entry has them.
    pub fn signposts(&self, cell: Cell) -> usize {
        let moves = self.cat(cell).moves;
        (moves[FOLLOW_FIRST] - 1) | (moves[FOLLOW_FIRST + 1] - 1) << 2
    }

    #[inline]
    pub fn allowed(&self, leader: Cell, other: Cell) -> Allowed {
        if other == self.mouse {
            return Allowed::MAX;
        }
        let (replies, leader, other) =
            (self.letters.replies(leader, other), self.cat(leader), self.cat(other));
        leader.moves.iter().rev().fold(0, |allowed, &value| {
            let both_close_in = || other.closing * (leader.closing >> value & 1);
            allowed << 8
                | Allowed::from(
                    other.orders_for
                        [replies.as_ref().map_or_else(both_close_in, |replies| replies(value))],
                )
        })
    }

    fn cat(&self, cell: Cell) -> &Cat {
        &self.cats[usize::from(cell.id())]
    }
}

/// The move values in a set.
fn values(set: usize) -> impl Iterator<Item = usize> {
    (0..5).filter(move |value| set >> value & 1 == 1)
}
