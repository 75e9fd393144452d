//! The cats' half of a round: the mouse survives only where it is safe after every move of theirs.

use super::bits::{Bits, each_word};
use super::round::{Round, Update};
use super::table::Rows;

/// How many vectors leave room for each rank. A power of two, so that a masked index needs no
/// bounds check.
pub const fn scratch_slots(words: usize) -> usize {
    (64 * words).next_power_of_two()
}

/// Works out the due pairs of one row. Moving one cat after the other takes 10 vectors, not 25.
#[inline(always)]
pub fn cats_move<const W: usize>(
    rows: Rows<'_>,
    rank: usize,
    round: &Round<'_>,
    after_first: &mut [u64],
    update: &mut Update,
) {
    let (row, placement) = (rows.row(rank), round.placement);
    let due = row.due.narrow::<W>();
    let rank_at = &placement.rank_at[..64 * W];
    let slot = |rank: u16| (rank as usize & const { scratch_slots(W) - 1 }) * W;
    let after_first = &mut after_first[..scratch_slots(W) * W];

    let first = &placement.around[rank];
    let column = |index: usize| &rows.row(first[index] as usize).safe[..];
    let columns = [column(0), column(1), column(2), column(3), column(4)];
    // Up to the lowest of these ranks, the five vectors are in the same column of five rows.
    let in_all_rows = columns[0].len();
    let shared = |index: usize| &columns[index][..in_all_rows];
    let shared = [shared(0), shared(1), shared(2), shared(3), shared(4)];
    round.spread.of(due).for_each(
        #[inline(always)]
        |bit| {
            let other = rank_at[bit];
            let at = other as usize * W;
            let safe = if at + W <= in_all_rows {
                all_of::<W>(shared, [at; 5])
            } else {
                // Past the diagonal, the table has a pair in the other cat's row.
                let own = &rows.row(other as usize).safe[..];
                let (mut safe, mut index) = (Bits::FULL, 0);
                while index < 5 {
                    let near = first[index];
                    let (row, at) =
                        if near >= other { (columns[index], at) } else { (own, near as usize * W) };
                    safe = safe & Bits::load(row, at);
                    index += 1;
                }
                safe
            };
            safe.store(after_first, slot(other));
        },
    );

    let (counts, around) = (&row.survivor_counts[..=rank], &placement.around[..=rank]);
    update.make_room(row.due_count.into(), W);
    let (pairs, found) = (&mut update.pairs[..], &mut update.survivors[W..]);
    let mut len = 0;
    due.for_each(
        #[inline(always)]
        |bit| {
            let other = rank_at[bit] as usize;
            let second = &around[other];
            // Every bounds check comes first. One in the midst keeps the count from being vectorised.
            let (pair, into, before) =
                (&mut pairs[len], &mut found[len * W..len * W + W], counts[other]);
            let survivors = all_of::<W>(
                [&*after_first; 5],
                [
                    slot(second[0]),
                    slot(second[1]),
                    slot(second[2]),
                    slot(second[3]),
                    slot(second[4]),
                ],
            );
            let count = survivors.count();
            *pair = (other as u16, count);
            survivors.store(into, 0);
            // Sets only shrink, so an equal count is an equal set. No branch: it is a coin toss.
            len += (count != before) as usize;
        },
    );
    update.len = len;
}

/// The cells that five vectors have in common, given the words that hold each and its offset there.
#[inline(always)]
fn all_of<const W: usize>(words: [&[u64]; 5], at: [usize; 5]) -> Bits<W> {
    let vector = |index: usize| &words[index][at[index]..at[index] + W];
    let (a, b, c, d, e) = (vector(0), vector(1), vector(2), vector(3), vector(4));
    each_word!(W, word => a[word] & b[word] & c[word] & d[word] & e[word])
}
