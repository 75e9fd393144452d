//! The mouse's half of a round: it is safe wherever one move takes it to a cell where it survives.

use alloc::vec::Vec;

use super::bits::{Bits, each_word};
use super::cats_move::Update;
use super::placement::Placement;
use super::table::Row;

/// Grows a set of cells by one step, as an OR of shifted and masked copies.
pub struct Spread<const W: usize> {
    shifts: Vec<Shift<W>>,
}

struct Shift<const W: usize> {
    /// The cells that have a neighbour this far off.
    mask: Bits<W>,
    /// That distance in bits, plus a whole vector so that it is never negative.
    offset: usize,
}

impl<const W: usize> Spread<W> {
    pub fn new(placement: &Placement) -> Self {
        let mut shifts: Vec<Shift<W>> = Vec::new();
        for (&bit, around) in placement.bit_of.iter().zip(&placement.around) {
            let neighbours = around.iter().map(|&near| placement.bit_of[usize::from(near)]);
            for near_bit in neighbours.filter(|&near_bit| near_bit != bit) {
                let offset = 64 * W + usize::from(near_bit) - usize::from(bit);
                let index =
                    shifts.iter().position(|shift| shift.offset == offset).unwrap_or_else(|| {
                        shifts.push(Shift { mask: Bits::EMPTY, offset });
                        shifts.len() - 1
                    });
                shifts[index].mask.insert(bit.into());
            }
        }
        Self { shifts }
    }

    #[inline(always)]
    pub fn of(&self, cells: Bits<W>) -> Bits<W> {
        self.of_middle([[0; W], cells.0, [0; W]].as_flattened())
    }

    /// Spreads the middle one of three vectors. The masks drop whatever comes from the other two.
    #[inline(always)]
    fn of_middle(&self, words: &[u64]) -> Bits<W> {
        let mut spread = Bits::load(words, W);
        for shift in &self.shifts {
            let (low, right) = (shift.offset / 64, shift.offset % 64);
            let (low, high) = (Bits::<W>::load(words, low), Bits::<W>::load(words, low + 1));
            let moved =
                each_word!(W, word => low.0[word] >> right | high.0[word] << 1 << (63 - right));
            spread = spread | (moved & shift.mask);
        }
        spread
    }
}

/// Writes an update into its row, and returns how many positions it decides.
#[inline(always)]
pub fn mouse_move<const W: usize>(
    row: &mut Row<W>,
    update: &Update<W>,
    placement: &Placement,
    spread: &Spread<W>,
    (round, plane_count): (u32, usize),
) -> u64 {
    let rank = row.safe.len() - 1;
    let words = update.survivors.as_flattened();
    let mut caught = 0;
    for (index, &(other, count)) in update.pairs[..update.len].iter().enumerate() {
        let other = other as usize;
        // No survivor is next to a cat, so this never spreads onto one.
        let safe = spread.of_middle(&words[index * W..(index + 3) * W]);
        let lost = row.safe[other] & !safe;
        row.safe[other] = safe;

        // Two cats on different cells stand for two positions.
        caught += ((row.survivors[other] - count) as u64) << (other != rank) as u32;
        row.survivors[other] = count;
        let bit = placement.bit_of[other] as usize;
        row.changed.insert_if(bit, !lost.is_empty());
        if count == 0 {
            row.unfinished.remove(bit);
        }

        let mut zero_bits = !round & ((1 << plane_count) - 1);
        while zero_bits != 0 {
            let at = (other * plane_count + zero_bits.trailing_zeros() as usize) * W;
            (Bits::load(&row.planes, at) & !lost).store(&mut row.planes, at);
            zero_bits &= zero_bits - 1;
        }
    }
    caught
}
