//! The three inner loops, each compiled for every width. The rest of the solver is compiled once,
//! which keeps a user's first build short.

use super::bits::vectorized;
use super::cats_move::cats_move;
use super::mouse_move::mouse_move;
use super::round::{Round, Update};
use super::table::{self, Row, Rows};
use super::vectors::Vectors;
use crate::limits::IS_16_BIT;

/// The loops for one width.
#[derive(Clone, Copy)]
pub struct Kernels {
    mark_due: fn(&mut [Row], &Round<'_>),
    cats_move: fn(Rows<'_>, usize, &Round<'_>, &mut [u64], &mut Update),
    mouse_move: fn(&mut Row, &Update, &Round<'_>) -> u64,
}

impl Kernels {
    /// `words` is one of [`WIDTHS`](super::bits::WIDTHS).
    pub fn of_width(words: usize) -> Self {
        match words {
            _ if IS_16_BIT => Self::new::<1>(),
            1 => Self::new::<1>(),
            2 => Self::new::<2>(),
            4 => Self::new::<4>(),
            8 => Self::new::<8>(),
            12 => Self::new::<12>(),
            16 => Self::new::<16>(),
            24 => Self::new::<24>(),
            _ => Self::new::<32>(),
        }
    }

    pub fn mark_due(self, rows: &mut [Row], round: &Round<'_>) {
        (self.mark_due)(rows, round);
    }

    /// The cats' half of a round, for one row.
    #[inline]
    pub fn work_out(
        self,
        rows: Rows<'_>,
        rank: usize,
        round: &Round<'_>,
        scratch: &mut Vectors,
        update: &mut Update,
    ) {
        update.len = 0;
        if rows.row(rank).due_count > 0 {
            (self.cats_move)(rows, rank, round, scratch, update);
        }
    }

    /// The mouse's half. Returns how many positions it decides.
    #[inline]
    pub fn write(self, row: &mut Row, update: &Update, round: &Round<'_>) -> u64 {
        if update.len > 0 { (self.mouse_move)(row, update, round) } else { 0 }
    }

    fn new<const W: usize>() -> Self {
        Self { mark_due: mark_due::<W>, cats_move: work_out::<W>, mouse_move: write::<W> }
    }
}

fn mark_due<const W: usize>(rows: &mut [Row], round: &Round<'_>) {
    vectorized(
        #[inline(always)]
        || table::mark_due::<W>(rows, round.placement, round.spread),
    );
}

fn work_out<const W: usize>(
    rows: Rows<'_>,
    rank: usize,
    round: &Round<'_>,
    scratch: &mut [u64],
    update: &mut Update,
) {
    vectorized(
        #[inline(always)]
        || cats_move::<W>(rows, rank, round, scratch, update),
    );
}

fn write<const W: usize>(row: &mut Row, update: &Update, round: &Round<'_>) -> u64 {
    vectorized(
        #[inline(always)]
        || mouse_move::<W>(row, update, round),
    )
}
