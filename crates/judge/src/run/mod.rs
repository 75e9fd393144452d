//! Runs someone's solution, smallest case first, until it fails. This is not a sandbox.
//!
//! | file | job |
//! |---|---|
//! | `source`, `compile`, `native` | turn a file or a command into something to launch |
//! | `cases` | what to ask |
//! | `search`, `batches` | find the smallest failure: case by case, or in gamstick's batches |
//! | `class`, `program` | get one answer: from a driver, or from a whole program |
//! | `process`, `clock`, `tree`, `sys` | hold a process to its limits, and leave nothing of it |
//! | `mishap` | tell that a thread died, or that memory ran out |
//! | `diagnosis` | asks a C or C++ compiler why it failed |

mod batches;
mod cases;
mod class;
mod clock;
mod compile;
mod diagnosis;
mod mishap;
mod native;
mod process;
mod program;
mod search;
mod source;
mod sys;
mod tree;

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;
use std::{fmt, io};

use crate::verify::Reason;
use crate::{Case, Problem};
pub use cases::ROOM_PAIRS_INPUTS;
use compile::Workshop;
pub use diagnosis::Diagnosis;
use process::Launch;
pub use source::is_document;
use source::{Language, Source};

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
    /// Whether a failure in C or C++ gets a [`Diagnosis`], which takes a second compilation.
    pub diagnoses: bool,
    /// Told how many cases have run, and of how many.
    pub progress: &'a (dyn Fn(usize, usize) + Sync),
}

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

/// Why there is no verdict.
#[derive(Debug)]
pub enum Error {
    /// A signal asked the judge to stop. Everything is cleaned up.
    Interrupted(i32),
    /// The file is in no language that the judge can tell.
    NoSolution(String),
    /// The cause, for people.
    Other(String),
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Interrupted(signal) => write!(f, "stopped by signal {signal}"),
            Self::NoSolution(cause) | Self::Other(cause) => f.write_str(cause),
        }
    }
}

impl std::error::Error for Error {}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        Self::Other(format!("cannot run the solution: {error}"))
    }
}

/// Why a run stops short.
enum Stop {
    /// The solution is to blame.
    Failed(Failure),
    NoVerdict(Error),
}

impl Stop {
    fn failure(self) -> Result<Failure, Error> {
        match self {
            Self::Failed(failure) => Ok(failure),
            Self::NoVerdict(error) => Err(error),
        }
    }
}

impl<E: Into<Error>> From<E> for Stop {
    fn from(error: E) -> Self {
        Self::NoVerdict(error.into())
    }
}

/// Judges a solution.
///
/// It takes over the signals that end a process, and at the end kills every child that it gained.
pub fn judge(
    problem: Problem,
    solution: &Solution,
    settings: &Settings<'_>,
) -> Result<Report, Error> {
    process::catch_signals()?;
    let folder = tempfile::Builder::new().prefix("gridbake-").tempdir()?;
    // Dropped before the folder, so that nothing is still writing there when it is removed.
    let _orphans = tree::Orphans::adopt();
    let folder_path = std::path::absolute(folder.path())?;
    let workshop = Workshop::new(problem, &folder_path, settings.limits);
    let path = match solution {
        Solution::Command(words) => return search(problem, &workshop.command(words)?, settings),
        Solution::File(path) => path,
    };
    let mut source = Source::read(path, problem != Problem::Gamstick)?;
    if source.language == Language::C && native::is_cpp(&workshop, &source)? {
        source.language = Language::Cpp;
    }
    let launch = match workshop.file(&source) {
        Ok(launch) => launch,
        Err(stop) => return Ok(Report { failure: Some(stop.failure()?), ..Report::default() }),
    };
    let mut report = search(problem, &launch, settings)?;
    if !launch.is_driver && report.cases == 1 {
        report.failure = report.failure.map(|failure| workshop.as_program(failure));
    }
    let is_native = matches!(source.language, Language::C | Language::Cpp);
    if let Some(failure) = report.failure.as_ref().filter(|_| is_native && settings.diagnoses) {
        // The verdict stands, whatever keeps this from finishing.
        match diagnosis::diagnose(problem, (path, &source), (&workshop, &launch), failure) {
            Err(Error::Interrupted(signal)) => return Err(Error::Interrupted(signal)),
            diagnosis => report.diagnosis = diagnosis.unwrap_or_default(),
        }
    }
    Ok(report)
}

fn search(problem: Problem, launch: &Launch, settings: &Settings<'_>) -> Result<Report, Error> {
    match problem {
        Problem::Gamstick => batches::search(launch, settings),
        Problem::TwoCats | Problem::RoomPairs => search::search(problem, launch, settings),
    }
}

impl Failure {
    fn new(verdict: Verdict, reason: impl Into<String>) -> Self {
        let reason = Reason::Other(reason.into());
        Self { verdict, reason, answer: None, stderr: String::new(), cases: Vec::new() }
    }
}

impl Report {
    fn add_time(&mut self, times: Times, case: Option<Case>) {
        if self.slowest.is_none_or(|(slowest, _)| times.time > slowest.time) {
            self.slowest = Some((times, case));
        }
    }
}
