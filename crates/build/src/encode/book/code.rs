//! The bits that make the cats take a pair of moves. Core's `guess` reads them.

use gridbake_core::two_cats::lookup::book::guess::{CODE_BITS, DEPARTS, sides_in_order};
use gridbake_core::two_cats::{Cell, Layout, Move};

/// Some bits, and which of them matter. The others cost nothing to store.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Code {
    pub mask: u8,
    pub bits: u8,
}

impl Code {
    const FIRST_GUESS: Self = Self { mask: DEPARTS, bits: 0 };

    /// One cat's code for each move that it can make, by the move's value.
    pub fn of_moves(layout: &Layout<'_>, cat: Cell, mouse: Cell) -> [Self; 5] {
        let [from, to] = [cat, mouse].map(|cell| layout.place(cell).unwrap_or_default());
        let sides = usize::from(sides_in_order(from, to, false));
        let ranked = [0, 2, 4, 6].map(|shift| Move::ALL[1 + (sides >> shift & 3)]);
        let is_possible = Move::ALL.map(|step| layout.step(cat, step).is_some());
        let possible = || ranked.into_iter().filter(|&step| is_possible[step as usize]);
        let steps = possible().count() as u8;
        let mut codes = [Self::default(); 5];
        for (rank, step) in (0..).zip(possible().chain([Move::Stay])) {
            codes[step as usize] = Self::of_rank(rank, steps);
        }
        codes
    }

    /// A cat that has so many steps has its stay at that rank.
    fn of_rank(rank: u8, steps: u8) -> Self {
        let mask = match (steps, rank) {
            (_, 0) => return Self::FIRST_GUESS,
            (1, _) => 0b001,
            (2, _) | (3, 1) => 0b011,
            _ => 0b111,
        };
        let further = if rank == steps { 3 } else { rank - 1 };
        Self { mask, bits: (further << 1 | DEPARTS) & mask }
    }

    /// A position's byte, from the codes of its lower cat and its higher one.
    pub fn of_both(low: Self, mut high: Self) -> Self {
        if low == Self::FIRST_GUESS && high == Self::FIRST_GUESS {
            return Self::FIRST_GUESS;
        } else if low == Self::FIRST_GUESS {
            high.mask &= !DEPARTS;
        }
        let join = |low: u8, high: u8| (high << CODE_BITS | low) << 1 | DEPARTS;
        Self { mask: join(low.mask, high.mask), bits: join(low.bits, high.bits) }
    }
}
