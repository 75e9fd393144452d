//! Runs a whole program once.

use std::io::{Seek, Write};

use super::error::Stop;
use super::process::{Launch, Output, Process};
use super::report::Times;
use super::sys;

/// `is_moot` stops a run early, and its output then means nothing.
pub fn run(
    launch: &Launch,
    input: &str,
    is_moot: impl Fn() -> bool,
) -> Result<Output<String>, Stop> {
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
    let answer = encoding_rs::UTF_8.decode(&process.stdout.bytes).0.into_owned();
    Ok(Output { answer, stderr: process.stderr_tail(), times })
}
