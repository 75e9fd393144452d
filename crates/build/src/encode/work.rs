//! The stages of a bake: their threads, and their progress as parts of one whole.

use std::ops::Range;

use gridbake_core::threads::{Crew, Pool};
use gridbake_core::two_cats::Board;
use gridbake_core::two_cats::solver::{self, Solution, Solver};

use crate::error::Error;

/// With fewer cells than this for each, threads take longer to start than they save.
const CELLS_FOR_A_THREAD: usize = 32;
/// Progress is reported between batches, and a thread may idle at the end of each.
const ITEMS_FOR_A_THREAD: usize = 24;

/// A part of a bake, with its share of the report of progress.
#[derive(Clone)]
pub struct Stage<'a> {
    solver: &'a Solver<'a>,
    share: Range<f64>,
}

impl<'a> Stage<'a> {
    pub fn whole(solver: &'a Solver<'a>) -> Self {
        Self { solver, share: 0.0..1.0 }
    }

    /// Stages that follow each other, and take time in about these proportions.
    pub fn split<const N: usize>(&self, weights: [u8; N]) -> [Self; N] {
        let (total, mut done) = (weights.iter().copied().map(f64::from).sum::<f64>(), 0.0);
        weights.map(|weight| {
            let start = self.at(done / total);
            done += f64::from(weight);
            Self { solver: self.solver, share: start..self.at(done / total) }
        })
    }

    /// Tells how much of this stage is done, from 0 to 1.
    pub fn report(&self, done: f64) {
        solver::report_progress(self.solver, self.at(done));
    }

    pub fn solve(&self, board: &Board) -> Result<Solution, Error> {
        Ok(self.solver.progress(&|done| self.report(done)).solve(board)?)
    }

    /// Does `work` on the item of each cell, on any thread. The first cell's error is the result.
    pub fn for_each_cell<T: Send>(
        &self,
        items: &mut [T],
        work: impl Fn(usize, &mut T) -> Result<(), Error> + Sync,
    ) -> Result<(), Error> {
        let cells = items.len();
        let threads = solver::threads_allowed(self.solver, cells / CELLS_FOR_A_THREAD);
        let (pool, mut done) = (Pool::start(threads), 0);
        let mut tasks: Vec<_> = (0..).zip(items).map(|(cell, item)| (cell, item, Ok(()))).collect();
        for batch in tasks.chunks_mut(threads * ITEMS_FOR_A_THREAD) {
            Crew(pool.as_ref()).for_each(batch, |(cell, item, result)| *result = work(*cell, item));
            batch.iter().try_for_each(|(_, _, result)| result.clone())?;
            done += batch.len();
            self.report(done as f64 / cells as f64);
        }
        Ok(())
    }

    fn at(&self, done: f64) -> f64 {
        self.share.start * (1.0 - done) + self.share.end * done
    }
}
