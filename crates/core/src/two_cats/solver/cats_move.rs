//! The cats' half of a round: the mouse survives only where it is safe after every move of theirs.

use super::bits::Bits;
use super::round::{Round, Update};
use super::table::Rows;

/// Room for a vector for each rank. A power of two, so that a masked index needs no bounds check.
pub const fn scratch_len(words: usize) -> usize {
    (64 * words).next_power_of_two()
}

/// Works out the due pairs of one row. Moving one cat after the other takes 10 vectors, not 25.
#[inline(always)]
pub fn cats_move<const W: usize>(
    rows: Rows<'_, W>,
    rank: usize,
    round: &Round<'_, W>,
    after_first: &mut [Bits<W>],
    update: &mut Update<W>,
) {
    let (row, placement) = (rows.row(rank), round.placement);
    update.len = 0;
    if row.due.is_empty() {
        return;
    }
    let rank_at = &placement.rank_at[..64 * W];
    let slot = |rank: u16| rank as usize % scratch_len(W);
    let after_first = &mut after_first[..scratch_len(W)];

    let first = &placement.around[rank];
    // Up to the lowest of these ranks, the five vectors are in the same column of five rows.
    let in_all_rows = first[0] as usize + 1;
    let column = |index: usize| &rows.row(first[index] as usize).safe[..in_all_rows];
    let (a, b, c, d, e) = (column(0), column(1), column(2), column(3), column(4));
    round.spread.of(row.due).for_each(
        #[inline(always)]
        |bit| {
            let other = rank_at[bit] as usize;
            after_first[slot(other as u16)] = if other < in_all_rows {
                a[other] & b[other] & c[other] & d[other] & e[other]
            } else {
                rows.safe_after_any(first, other)
            };
        },
    );

    let (counts, around) = (&row.survivor_counts[..=rank], &placement.around[..=rank]);
    let due = row.due.count().into();
    update.make_room(due);
    let (pairs, found) = (&mut update.pairs[..due], &mut update.survivors[1..][..due]);
    let mut len = 0;
    row.due.for_each(
        #[inline(always)]
        |bit| {
            let other = rank_at[bit] as usize;
            let second = &around[other];
            let survivors = after_first[slot(second[0])]
                & after_first[slot(second[1])]
                & after_first[slot(second[2])]
                & after_first[slot(second[3])]
                & after_first[slot(second[4])];
            // Sets only shrink, so an equal count is an equal set. No branch: it is a coin toss.
            let count = survivors.count();
            (pairs[len], found[len]) = ((other as u16, count), survivors.0);
            len += (count != counts[other]) as usize;
        },
    );
    update.len = len;
}
