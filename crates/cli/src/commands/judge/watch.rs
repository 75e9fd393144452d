//! Judges one solution while the user watches.

use std::process;

use gridbake_judge::run::{self, Error, Report, Settings, Solution};

use crate::args::Judge;
use crate::progress::Progress;

/// Shows a progress bar with this label.
pub fn watched(
    judge: &Judge,
    solution: &Solution,
    settings: &Settings<'_>,
    label: String,
) -> Result<Report, Error> {
    let bar = Progress::new(label);
    let settings = Settings {
        scope: settings.scope.clone(),
        progress: &|done, total| bar.set(done, total),
        ..*settings
    };
    run::judge(judge.problem.into(), solution, &settings)
}

pub fn exit_if_interrupted(judged: &Result<Report, Error>) {
    if let Err(Error::Interrupted(signal)) = judged {
        // The code that a shell gives a process which the signal has ended.
        process::exit(128 + signal);
    }
}
