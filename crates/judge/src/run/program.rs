//! Runs a whole program once.

use std::io::{Seek, Write};

use super::process::{Launch, Process};
use super::{Stop, Times, sys};

/// What a run that ended well left behind.
pub struct Output {
    pub stdout: String,
    /// Its end.
    pub stderr: String,
    pub times: Times,
}

/// `is_moot` stops a run early, and its output then means nothing.
pub fn run(launch: &Launch, input: &str, is_moot: impl Fn() -> bool) -> Result<Output, Stop> {
    // From a file, input that the program closes or never reads blocks nobody.
    let mut stdin = tempfile::tempfile_in(&launch.folder)?;
    stdin.write_all(input.as_bytes())?;
    stdin.rewind()?;
    let mut process = Process::start(launch, stdin.into())?;
    let time = process.watch(launch.overhead.time, |_| is_moot())?;
    if let Some(sys::Exit { status, peak_bytes: peak, .. }) = process.exit {
        // A child's peak starts from the judge's own, so only a higher one is known to be its.
        process.check_memory(if peak > sys::own_peak() { peak } else { 0 })?;
        process.check_status(status)?;
    }
    let times = Times { time, cpu: process.exit.map(|exit| exit.cpu).unwrap_or_default() };
    let stdout = encoding_rs::UTF_8.decode(&process.stdout.bytes).0.into_owned();
    Ok(Output { stdout, stderr: process.stderr_tail(), times })
}
