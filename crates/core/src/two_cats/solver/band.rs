//! Plays a round on a band of rows, in place. Each thread has one band.
//!
//! A row is worked out from the old vectors of the rows around it, so its update waits in a
//! rolling window until no later row needs them. The rows at a band's edges also read the next
//! band, and so are worked out before any band starts to write.

use alloc::vec::Vec;
use core::ops::Range;

use super::cats_move::scratch_slots;
use super::kernels::Kernels;
use super::placement::Placement;
use super::round::{Round, Update};
use super::table::{Row, Rows};
use super::vectors::Vectors;
use crate::memory::{self, OutOfMemory};

#[derive(Default)]
pub struct Band {
    pub ranks: Range<usize>,
    /// The rows that read nothing outside the band.
    inner: Range<usize>,
    /// For the other rows, in order.
    edges: Vec<Update>,
    window: Vec<Update>,
    scratch: Vectors,
    /// How many positions its last round decided.
    pub caught: u64,
}

impl Band {
    /// Shares out the rows so that each band has about as many of the `total` pairs that are due.
    pub fn share(
        bands: &mut [Self],
        rows: &[Row],
        total: u64,
        placement: &Placement,
    ) -> Result<(), OutOfMemory> {
        let (count, mut start, mut end, mut covered) = (bands.len() as u64, 0, 0, 0);
        for (number, band) in (1..).zip(bands) {
            while end < rows.len() && covered * count <= total * number {
                (covered, end) = (covered + u64::from(rows[end].due_count), end + 1);
            }
            band.cover(start..end, placement)?;
            start = end;
        }
        Ok(())
    }

    fn cover(&mut self, ranks: Range<usize>, placement: &Placement) -> Result<(), OutOfMemory> {
        if ranks == self.ranks {
            return Ok(());
        }
        let is_inner = |&rank: &usize| {
            ranks.start <= placement.reads[rank].start && placement.reads[rank].end <= ranks.end
        };
        let first = ranks.clone().find(is_inner).unwrap_or(ranks.end);
        let inner = first..first + (first..ranks.end).take_while(is_inner).count();

        let window_len = inner.len().min(placement.lag() + 1);
        for (updates, len) in
            [(&mut self.edges, ranks.len() - inner.len()), (&mut self.window, window_len)]
        {
            while updates.len() < len {
                memory::push(updates, Update::new(placement)?)?;
            }
        }
        if self.scratch.is_empty() {
            let len = scratch_slots(placement.words) * placement.words;
            self.scratch = Vectors::reserved(len)?;
            self.scratch.grow(len);
        }
        (self.ranks, self.inner) = (ranks, inner);
        Ok(())
    }

    fn edge_ranks(&self) -> impl Iterator<Item = usize> + use<> {
        (self.ranks.start..self.inner.start).chain(self.inner.end..self.ranks.end)
    }

    /// The first phase of a round, on the whole table.
    pub fn work_out_edges(&mut self, table: &[Row], round: &Round<'_>, kernels: Kernels) {
        for (rank, update) in self.edge_ranks().zip(&mut self.edges) {
            kernels.work_out(
                Rows { first: 0, rows: table },
                rank,
                round,
                &mut self.scratch,
                update,
            );
        }
    }

    /// The second phase, on the band's own rows.
    pub fn sweep(&mut self, rows: &mut [Row], round: &Round<'_>, kernels: Kernels) {
        let (first, slots) = (self.ranks.start, self.window.len());
        let (mut written, mut caught) = (self.inner.start, 0);
        for rank in self.inner.clone() {
            kernels.work_out(
                Rows { first, rows },
                rank,
                round,
                &mut self.scratch,
                &mut self.window[rank % slots],
            );
            let still_read = if rank + 1 < self.inner.end {
                round.placement.reads[rank + 1].start
            } else {
                rank + 1
            };
            while written < still_read {
                caught +=
                    kernels.write(&mut rows[written - first], &self.window[written % slots], round);
                written += 1;
            }
        }
        for (rank, update) in self.edge_ranks().zip(&self.edges) {
            caught += kernels.write(&mut rows[rank - first], update, round);
        }
        self.caught = caught;
    }
}
