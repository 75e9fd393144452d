//! The mouse's half of a round: it is safe wherever one move takes it to a cell where it survives.

use super::bits::Bits;
use super::round::{Round, Update};
use super::table::Row;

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
