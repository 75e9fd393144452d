//! The mouse's half of a round: it is safe wherever one move takes it to a cell where it survives.

use super::bits::Bits;
use super::round::{Round, Update};
use super::table::Row;

/// Writes an update into its row, and returns how many positions it decides.
#[inline(always)]
pub fn mouse_move<const W: usize>(row: &mut Row, update: &Update, round: &Round<'_>) -> u64 {
    let Round { placement, spread, number, plane_count } = *round;
    let (safe, counts) = (&mut row.safe[..], &mut row.survivor_counts[..]);
    let len = counts.len();
    let bit_of = &placement.bit_of[..len];
    let survivors = &update.survivors[..];
    let one = core::hint::black_box(1);
    let near = spread.near::<W>();
    let zero_bits = !number & ((1 << plane_count) - 1);
    let on_diagonal = counts[len - 1];
    let mut caught = 0;
    let mut changed = Bits::<W>::EMPTY;
    for (index, &(other, count)) in update.pairs[..update.len].iter().enumerate() {
        let other = other as usize;
        let safe = &mut safe[other * W..other * W + W];
        // No survivor is next to a cat, so this never spreads onto one.
        let now_safe = spread.of_middle(&near, &survivors[index * W..index * W + 3 * W], one);
        let lost = Bits::load(safe, 0) & !now_safe;
        caught += (counts[other] - count) as u64;
        now_safe.store(safe, 0);
        counts[other] = count;

        let bit = bit_of[other] as usize;
        changed.insert_if(bit, !lost.is_empty());
        if count == 0 {
            row.unfinished.remove(bit);
            row.has_finished_pair = true;
        }
        // Planes start as all ones, so writing the round's number is clearing its zeros.
        let mut planes = zero_bits;
        while planes != 0 {
            let at = (other * plane_count + planes.trailing_zeros() as usize) * W;
            (Bits::load(&row.planes, at) & !lost).store(&mut row.planes, at);
            planes &= planes - 1;
        }
    }
    row.changed.set(changed);
    // Cats on two cells stand for two positions.
    2 * caught - (on_diagonal - counts[len - 1]) as u64
}
