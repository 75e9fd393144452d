//! What the judge is asked to do.

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use crate::case::Case;

/// What to judge.
#[derive(Clone, Debug)]
pub enum Solution {
    /// Source in C, C++, Java or Python, as it would be submitted.
    File(PathBuf),
    /// A program and its arguments.
    Command(Vec<OsString>),
}

/// Which cases to run.
#[derive(Clone, Debug)]
pub enum Scope {
    /// All of two cats, a sample of room pairs, and gamstick's usual batches.
    Usual,
    /// As that, with every room-pairs input.
    All,
    /// Only these. For gamstick they are one batch.
    Only(Vec<Case>),
}

/// What one case, or one gamstick batch, may take.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// As on a quiet machine: working and sleeping count, and waiting for a core does not.
    pub time: Duration,
    /// Resident bytes, over all its processes.
    pub memory: u64,
}

/// A slow solution gets fewer of the room-pairs inputs, not a longer wait. Each of these is the time
/// that it may spend on each worker, by its own clock, so that a busy machine runs the same cases.
#[derive(Clone, Copy, Debug)]
pub struct Budgets {
    /// For every input of the small floors.
    pub small_floors: Duration,
    /// For the sample of the others.
    pub sample: Duration,
    /// To look below a sampled failure for a smaller one.
    pub narrowing: Duration,
}

impl Budgets {
    /// What users get.
    pub const USUAL: Self = Self {
        small_floors: Duration::from_secs(45),
        sample: Duration::from_secs(25),
        narrowing: Duration::from_secs(5),
    };
}

/// How to judge.
pub struct Settings<'a> {
    /// Which cases.
    pub scope: Scope,
    /// Their limits.
    pub limits: Limits,
    /// The time for all of them.
    pub budgets: Budgets,
    /// How many cases run at once.
    pub workers: usize,
    /// Whether a failure in C or C++ gets a diagnosis, which takes a second compilation.
    pub diagnoses: bool,
    /// Told how many cases have run, and of how many.
    pub progress: &'a (dyn Fn(usize, usize) + Sync),
}
