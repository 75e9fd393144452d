//! What a caller can ask of the solver, beside the board.

use core::fmt;

use super::workers::Threads;

/// `solve` and `summarize` with a cap on threads, or a report of progress. Neither changes an answer.
///
/// ```
/// use gridbake::two_cats::{Board, Solver};
///
/// let report = |share: f64| eprintln!("{:.0}%", 100.0 * share);
/// let summary = Solver::new().threads(1).progress(&report).summarize(&Board::grid(8, 8)?)?;
/// assert_eq!(summary.longest, 14);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Default)]
#[must_use]
pub struct Solver<'a> {
    pub(super) threads: Threads,
    pub(super) progress: Option<&'a dyn Fn(f64)>,
    pub(super) spares_memory: bool,
}

impl<'a> Solver<'a> {
    /// A solver that reports no progress and, with the `parallel` feature, may use every core.
    pub fn new() -> Self {
        Self::default()
    }

    /// Uses at most this many threads; 0 is no cap. Without the `parallel` feature there is one.
    pub fn threads(self, cap: usize) -> Self {
        Self { threads: Threads::AtMost(if cap == 0 { usize::MAX } else { cap }), ..self }
    }

    /// Calls `report` on the caller's thread with the share of the work that is done, from 0 to 1.
    pub fn progress(self, report: &'a dyn Fn(f64)) -> Self {
        Self { progress: Some(report), ..self }
    }
}

impl fmt::Debug for Solver<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver").field("threads", &self.threads).finish_non_exhaustive()
    }
}

/// A solver with exactly this many threads, however few the cores or the cells: for tests.
pub fn with_exact_threads(threads: usize) -> Solver<'static> {
    Solver { threads: Threads::Exactly(threads.max(1)), ..Solver::new() }
}

/// A solver that gives walls no bits: slower on a maze of tiles, but in up to half the memory.
pub fn sparing_memory<'a>(solver: &Solver<'a>) -> Solver<'a> {
    Solver { spares_memory: true, ..*solver }
}

/// How many threads a solver allows for work that would keep `useful` busy.
pub fn threads_allowed(solver: &Solver<'_>, useful: usize) -> usize {
    solver.threads.allowed(useful)
}

/// Passes a share of the work to the solver's report of progress, if it has one.
pub fn report_progress(solver: &Solver<'_>, share: f64) {
    if let Some(report) = solver.progress {
        report(share);
    }
}
