//! The mouse's half of a round: it is safe wherever one move takes it to a cell where it survives.

use alloc::collections::BTreeMap;
use alloc::vec::Vec;

use super::bits::{Bits, each_word};
use super::cats_move::Update;
use super::placement::Placement;
use super::table::Row;

/// What both halves of a round need.
pub struct Round<'a, const W: usize> {
    pub placement: &'a Placement,
    pub spread: &'a Spread<W>,
    /// Counted from 1.
    pub number: u32,
    pub plane_count: usize,
}

/// Grows a set of cells by one step, as an OR of shifted and masked copies.
pub struct Spread<const W: usize> {
    /// Two shifts of under a word, which are all that a flat board needs. They stay in registers.
    near: [Shift<W>; 2],
    others: Vec<Shift<W>>,
}

/// The steps between cells whose bits are one distance apart.
#[derive(Clone, Copy)]
struct Shift<const W: usize> {
    distance: usize,
    /// The lower cell of each step.
    lower: Bits<W>,
    higher: Bits<W>,
}

impl<const W: usize> Shift<W> {
    const NONE: Self = Self { distance: 1, lower: Bits::EMPTY, higher: Bits::EMPTY };

    /// The neighbours of the middle one of three vectors. The masks drop what the other two leak.
    #[inline(always)]
    fn neighbours(&self, vectors: &[u64], whole_words: usize) -> Bits<W> {
        let load = |at| Bits::<W>::load(vectors, at);
        let (above, below, bits) =
            (load(W + whole_words), load(W - whole_words), self.distance % 64);
        if bits == 0 {
            return (above & self.lower) | (below & self.higher);
        }
        let (next, previous) = (load(W + whole_words + 1), load(W - whole_words - 1));
        let down = each_word!(W, word => above.0[word] >> bits | next.0[word] << (64 - bits));
        let up = each_word!(W, word => below.0[word] << bits | previous.0[word] >> (64 - bits));
        (down & self.lower) | (up & self.higher)
    }
}

impl<const W: usize> Spread<W> {
    pub fn new(placement: &Placement) -> Self {
        let mut shifts = BTreeMap::new();
        for (&bit, around) in placement.bit_of.iter().zip(&placement.around) {
            let neighbours = around.iter().map(|&near| placement.bit_of[usize::from(near)]);
            for higher in neighbours.filter(|&other| other > bit) {
                let distance = usize::from(higher - bit);
                let shift = shifts.entry(distance).or_insert(Shift { distance, ..Shift::NONE });
                shift.lower.insert(bit.into());
                shift.higher.insert(higher.into());
            }
        }
        let mut shifts = shifts.into_values().peekable();
        let near =
            [(); 2].map(|()| shifts.next_if(|shift| shift.distance < 64).unwrap_or(Shift::NONE));
        Self { near, others: shifts.collect() }
    }

    #[inline(always)]
    pub fn of(&self, cells: Bits<W>) -> Bits<W> {
        self.of_middle(&self.near, [[0; W], cells.0, [0; W]].as_flattened())
    }

    #[inline(always)]
    fn of_middle(&self, near: &[Shift<W>; 2], vectors: &[u64]) -> Bits<W> {
        let mut spread = Bits::load(vectors, W)
            | near[0].neighbours(vectors, 0)
            | near[1].neighbours(vectors, 0);
        for shift in &self.others {
            spread = spread | shift.neighbours(vectors, shift.distance / 64);
        }
        spread
    }
}

/// Writes an update into its row, and returns how many positions it decides.
#[inline(always)]
pub fn mouse_move<const W: usize>(
    row: &mut Row<W>,
    update: &Update<W>,
    round: &Round<'_, W>,
) -> u64 {
    if update.len == 0 {
        return 0;
    }
    let Round { placement, spread, number, plane_count } = *round;
    let len = row.safe.len();
    let (safe, counts, bit_of) =
        (&mut row.safe[..], &mut row.survivor_counts[..len], &placement.bit_of[..len]);
    let (near, zero_bits) = (spread.near, !number & ((1 << plane_count) - 1));
    let on_diagonal = counts[len - 1];
    let mut caught = 0;
    for (&(other, count), vectors) in
        update.pairs[..update.len].iter().zip(update.survivors.windows(3))
    {
        let other = other as usize;
        // No survivor is next to a cat, so this never spreads onto one.
        let now_safe = spread.of_middle(&near, vectors.as_flattened());
        let lost = safe[other] & !now_safe;
        caught += (counts[other] - count) as u64;
        (safe[other], counts[other]) = (now_safe, count);

        let bit = bit_of[other] as usize;
        row.changed.insert_if(bit, !lost.is_empty());
        if count == 0 {
            row.unfinished.remove(bit);
        }
        // Planes start as all ones, so writing the round's number is clearing its zeros.
        let mut planes = zero_bits;
        while planes != 0 {
            let at = (other * plane_count + planes.trailing_zeros() as usize) * W;
            (Bits::load(&row.planes, at) & !lost).store(&mut row.planes, at);
            planes &= planes - 1;
        }
    }
    // Cats on two cells stand for two positions.
    2 * caught - (on_diagonal - counts[len - 1]) as u64
}
