//! Builds a solution, searches for its smallest failure, and has that diagnosed.

use super::diagnosis::diagnose;
use super::error::Error;
use super::report::Report;
use super::search::search;
use super::settings::{Settings, Solution};
use super::source::{Language, Source};
use super::workshop::Workshop;
use super::{hosted, native, process, tree};
use crate::case::Problem;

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
        Solution::Command(words) => {
            return search(problem, &hosted::command(&workshop, words)?, settings);
        }
        Solution::File(path) => path,
    };
    let mut source = Source::read(path, problem != Problem::Gamstick)?;
    let is_native = matches!(source.language, Language::C | Language::Cpp);
    if is_native {
        native::supply_files(&workshop)?;
    }
    if source.language == Language::C && native::is_cpp(&workshop, &source)? {
        source.language = Language::Cpp;
    }
    let built = match source.language {
        Language::C | Language::Cpp => native::build(&workshop, &source),
        Language::Java => hosted::java(&workshop, &source.bytes),
        Language::Python => hosted::python(&workshop, &source.bytes),
    };
    let launch = match built {
        Ok(launch) => launch,
        Err(stop) => return Ok(Report { failure: Some(stop.failure()?), ..Report::default() }),
    };
    let mut report = search(problem, &launch, settings)?;
    if !launch.is_driver && report.cases == 1 {
        report.failure = report.failure.map(|failure| workshop.as_program(failure));
    }
    if let Some(failure) = report.failure.as_ref().filter(|_| is_native && settings.diagnoses) {
        // The verdict stands, whatever keeps this from finishing.
        match diagnose(problem, (path, &source), (&workshop, &launch), failure) {
            Err(Error::Interrupted(signal)) => return Err(Error::Interrupted(signal)),
            diagnosis => report.diagnosis = diagnosis.unwrap_or_default(),
        }
    }
    Ok(report)
}
