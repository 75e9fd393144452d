//! Runs rounds until the table stops changing.

use alloc::vec::Vec;

use super::Solver;
use super::bits::{Bits, vectorized};
use super::cats_move::{Update, cats_move};
use super::mouse_move::{Spread, mouse_move};
use super::placement::Placement;
use super::summary::{Summary, Tally};
use super::table::{self, Row};
use super::workers::Workers;
use crate::memory::{self, OutOfMemory};

/// Each row's [`Row::planes`], and how many a pair has.
#[derive(Clone)]
pub struct Planes {
    pub rows: Vec<Vec<u64>>,
    pub count: usize,
}

/// Solves a board. `plane_count` is a first guess that grows as needed; with 0 no distance is kept.
pub fn run(
    placement: &Placement,
    plane_count: usize,
    solver: &Solver<'_>,
) -> Result<(Summary, Planes), OutOfMemory> {
    let run = match placement.words {
        1 => run_at_width::<1>,
        2 => run_at_width::<2>,
        4 => run_at_width::<4>,
        8 => run_at_width::<8>,
        12 => run_at_width::<12>,
        16 => run_at_width::<16>,
        24 => run_at_width::<24>,
        _ => run_at_width::<32>,
    };
    run(placement, plane_count, solver)
}

fn run_at_width<const W: usize>(
    placement: &Placement,
    mut plane_count: usize,
    solver: &Solver<'_>,
) -> Result<(Summary, Planes), OutOfMemory> {
    let spread = Spread::<W>::new(placement);
    let mut planes = memory::reserved(placement.cells())?;
    let mut rows = table::start(placement, plane_count)?;
    let mut window = Window::new(placement, solver.threads.count(placement))?;
    let workers = Workers::start(window.scratch.len());
    let mut tally = Tally::new(placement);
    tally.add_round(&rows, 0, 0);

    for round in 1.. {
        if tally.all_decided() || rows.iter().all(|row| row.changed.is_empty()) {
            break;
        }
        if plane_count > 0 && round >> plane_count != 0 {
            rows.iter_mut().try_for_each(|row| row.add_plane(plane_count))?;
            plane_count += 1;
        }
        tally.find_survivor(&rows);
        let caught =
            workers.run(|| window.sweep(&mut rows, &spread, &workers, (round, plane_count)));
        tally.add_round(&rows, round, caught);
        if let Some(report) = solver.progress {
            report(tally.share_decided());
        }
    }
    planes.extend(rows.into_iter().map(|row| row.planes));
    Ok((tally.finish(), Planes { rows: planes, count: plane_count }))
}

/// The new vectors of the rows that a round has worked out but cannot overwrite yet.
struct Window<'a, const W: usize> {
    placement: &'a Placement,
    /// By rank: the lowest row that this row or a later one reads.
    lowest_read: Vec<usize>,
    /// Oldest row first, each with the number of positions that it has decided in this round.
    updates: Vec<(Update<W>, u64)>,
    /// One for each thread.
    scratch: Vec<Vec<Bits<W>>>,
    /// How many rows are worked out between two writes.
    batch: usize,
}

impl<'a, const W: usize> Window<'a, W> {
    fn new(placement: &'a Placement, threads: usize) -> Result<Self, OutOfMemory> {
        let cells = placement.cells();
        let mut lowest_read = memory::filled(cells, cells + 1)?;
        let mut lag = 0;
        for rank in (0..cells).rev() {
            lowest_read[rank] = lowest_read[rank + 1].min(placement.around[rank][0].into());
            lag = lag.max(rank - lowest_read[rank]);
        }
        // Threads meet twice a batch, so they need long ones. One thread does best within its cache.
        let batch = if threads == 1 { 1 } else { 64.max(threads) };
        let (mut updates, mut scratch) =
            (memory::reserved(lag + batch)?, memory::reserved(threads)?);
        for _ in 0..lag + batch {
            updates.push((Update::new(cells)?, 0));
        }
        for _ in 0..threads {
            scratch.push(memory::filled(Bits::EMPTY, cells)?);
        }
        Ok(Self { placement, lowest_read, updates, scratch, batch })
    }

    /// Plays one round, and returns how many positions it decides.
    fn sweep(
        &mut self,
        rows: &mut [Row<W>],
        spread: &Spread<W>,
        workers: &Workers,
        round: (u32, usize),
    ) -> u64 {
        let placement = self.placement;
        vectorized(
            #[inline(always)]
            || table::mark_due(rows, placement, spread),
        );
        let mut written = 0;
        for first in (0..rows.len()).step_by(self.batch) {
            let end = rows.len().min(first + self.batch);
            let updates = &mut self.updates[first - written..end - written];
            let share = updates.len().div_ceil(self.scratch.len());
            workers.for_each(updates, share, &mut self.scratch, |index, updates, scratch| {
                for (rank, (update, _)) in (first + index * share..).zip(updates) {
                    vectorized(
                        #[inline(always)]
                        || cats_move(rows, rank, placement, spread, scratch, update),
                    );
                }
            });

            let ready = &mut rows[written..self.lowest_read[end]];
            workers.for_each(&mut self.updates[..ready.len()], 1, ready, |_, updates, row| {
                let (update, caught) = &mut updates[0];
                *caught += vectorized(
                    #[inline(always)]
                    || mouse_move(row, update, placement, spread, round),
                );
            });
            self.updates.rotate_left(ready.len());
            written += ready.len();
        }
        self.updates.iter_mut().map(|(_, caught)| core::mem::take(caught)).sum()
    }
}
