//! A progress bar on standard error, for work that turns out to be long. Only a terminal shows it.

use std::sync::OnceLock;
use std::time::{Duration, Instant};

use gridbake::two_cats::Solver;
use indicatif::{ProgressBar, ProgressStyle};

use crate::args::Options;

const QUIET_TIME: Duration = Duration::from_millis(300);

pub struct Progress {
    label: String,
    start: Instant,
    bar: OnceLock<ProgressBar>,
}

impl Progress {
    pub fn new(label: String) -> Self {
        Self { label, start: Instant::now(), bar: OnceLock::new() }
    }

    pub fn set(&self, done: usize, total: usize) {
        if self.start.elapsed() > QUIET_TIME {
            let bar = self.bar.get_or_init(|| {
                let style = ProgressStyle::with_template("{prefix} [{wide_bar}] {percent:>3}%");
                let style =
                    style.unwrap_or_else(|_| ProgressStyle::default_bar()).progress_chars("=> ");
                ProgressBar::no_length().with_style(style).with_prefix(self.label.clone())
            });
            bar.set_length(total as u64);
            bar.set_position(done as u64);
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if let Some(bar) = self.bar.get() {
            bar.finish_and_clear();
        }
    }
}

/// Runs `work` with a solver that keeps to `--threads` and shows its progress.
pub fn with_solver<T>(options: &Options, work: impl FnOnce(&Solver<'_>) -> T) -> T {
    let progress = Progress::new("working".into());
    let report = |share: f64| progress.set((share * 1000.0) as usize, 1000);
    work(&Solver::new().threads(options.threads.map_or(0, usize::from)).progress(&report))
}
