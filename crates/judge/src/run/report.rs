//! What the judge finds.

use std::time::Duration;

use crate::case::Case;
use crate::verify::Reason;

/// How a solution failed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the contests' own terms")]
pub enum Verdict {
    WrongAnswer,
    Crash,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    CompileError,
}

impl Verdict {
    /// Its name in reports.
    pub fn name(self) -> &'static str {
        match self {
            Self::WrongAnswer => "wrong-answer",
            Self::Crash => "crash",
            Self::TimeLimit => "time-limit",
            Self::MemoryLimit => "memory-limit",
            Self::OutputLimit => "output-limit",
            Self::CompileError => "compile-error",
        }
    }
}

/// One failed run.
#[derive(Clone, Debug)]
pub struct Failure {
    /// How it failed.
    pub verdict: Verdict,
    /// Why.
    pub reason: Reason,
    /// The rows of its answer, if it gave one.
    pub answer: Option<Vec<String>>,
    /// The end of its standard error, or the start of the compiler's.
    pub stderr: String,
    /// The case; or a gamstick batch whose last case passes alone; or none, if it did not compile.
    pub cases: Vec<Case>,
}

/// How long one run took.
#[derive(Clone, Copy, Debug)]
pub struct Times {
    /// What the limit is for.
    pub time: Duration,
    /// On the processor, over all its threads.
    pub cpu: Duration,
}

/// What a C or C++ compiler tells of a failure. Each line starts with the solution's `FILE:LINE`.
#[derive(Clone, Debug, Default)]
pub struct Diagnosis {
    /// The compiler's.
    pub warnings: Vec<String>,
    /// The first fault that the sanitizers found in the failing case.
    pub finding: Option<String>,
}

/// What the judge found.
#[derive(Clone, Debug, Default)]
pub struct Report {
    /// How many cases ran, counting none past the failure.
    pub cases: usize,
    /// The longest run that passed, and its case unless it was a batch.
    pub slowest: Option<(Times, Option<Case>)>,
    /// `None` if the solution is accepted.
    pub failure: Option<Failure>,
    /// Whether some room-pairs inputs were passed over, so that a smaller one may fail.
    pub is_sample: bool,
    /// How many of the usual room-pairs sample were not run, for lack of time.
    pub not_run: usize,
    /// Empty but for a failure in C or C++.
    pub diagnosis: Diagnosis,
}

impl Failure {
    pub(super) fn new(verdict: Verdict, reason: impl Into<String>) -> Self {
        let reason = Reason::Other(reason.into());
        Self { verdict, reason, answer: None, stderr: String::new(), cases: Vec::new() }
    }

    pub(super) fn wrong_answer(reason: Reason, rows: Vec<String>, stderr: String) -> Self {
        let verdict = Verdict::WrongAnswer;
        Self { verdict, reason, answer: Some(rows), stderr, cases: Vec::new() }
    }

    pub(super) fn compile_error(stderr: String) -> Self {
        Self { stderr, ..Self::new(Verdict::CompileError, "it does not compile") }
    }
}

impl Report {
    pub(super) fn add_time(&mut self, times: Times, case: Option<Case>) {
        if self.slowest.is_none_or(|(slowest, _)| times.time > slowest.time) {
            self.slowest = Some((times, case));
        }
    }
}
