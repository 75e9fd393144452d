//! Asks a driver for a class's answers. The drivers are in the folder beside this file.
//!
//! They talk through pipes of their own, so a solution's prints and reads disturb nothing.
//! A request is a line of numbers. A reply is lines, and `end` is the last of them:
//!
//! | line | meaning |
//! |---|---|
//! | `group PID` | the case runs in a process group of its own |
//! | `row TEXT` | one string of the result, with `\` and newline escaped by a backslash |
//! | `returned` | the result is complete |
//! | `invalid WHY` | the result is not of the contest's type |
//! | `lost-thread`, `out-of-memory` | a thread died of an exception, or an allocation was refused |
//! | `end STATUS PEAK CPU` | the wait status, `ru_maxrss` and microseconds. A driver also sends one when it is ready |

use std::io::{self, Write};
use std::os::unix::process::ExitStatusExt;
use std::process::{ExitStatus, Stdio};
use std::time::Duration;

use super::error::Stop;
use super::process::{Launch, Output, Process};
use super::report::{Times, Verdict};
use super::sys::{self, Exit};
use crate::case::Case;

/// Loading is not a case, so it has this much more time.
const START_GRACE: Duration = Duration::from_secs(1);

/// A running driver.
pub struct Driver<'a> {
    process: Process<'a>,
    requests: io::PipeWriter,
}

impl<'a> Driver<'a> {
    pub fn start(launch: &'a Launch) -> Result<Self, Stop> {
        let (their_requests, requests) = io::pipe()?;
        let (replies, their_replies) = io::pipe()?;
        let inherited = vec![
            ("GRIDBAKE_REQUESTS", their_requests.into()),
            ("GRIDBAKE_REPLIES", their_replies.into()),
        ];
        let mut process =
            Process::start_with(launch, Stdio::null(), inherited, Some(replies.into()))?;
        process.watch(launch.overhead.time + START_GRACE, has_ended)?;
        check_end(&process)?;
        Ok(Self { process, requests })
    }

    /// After a failure, or if `is_moot` stopped the run, the driver is of no further use.
    pub fn ask(
        &mut self,
        case: &Case,
        is_moot: impl Fn() -> bool,
    ) -> Result<Output<Vec<String>>, Stop> {
        let process = &mut self.process;
        for stream in [&mut process.stdout, &mut process.stderr, &mut process.replies] {
            stream.bytes.clear();
        }
        // If the driver is gone, watching it tells why.
        let _ = self.requests.write_all(format!("{case}\n").as_bytes());
        let watched = process.watch(Duration::ZERO, |process| has_ended(process) || is_moot());

        let replies = String::from_utf8_lossy(&process.replies.bytes);
        let values =
            |key: &'static str| replies.split('\n').filter_map(move |line| line.strip_prefix(key));
        if let Some(group) = values("group ").find_map(|pid| pid.parse().ok()) {
            sys::kill_group(group);
        }
        let times = Times { time: watched?, cpu: check_end(process)?.cpu };
        if let Some(why) = values("invalid ").next() {
            return Err(process.fail(Verdict::WrongAnswer, why));
        } else if values("returned").next().is_none() {
            return Err(process.fail(Verdict::Crash, "it exited before the method returned"));
        }
        let answer = values("row ").map(unescape).collect();
        Ok(Output { answer, stderr: process.stderr_tail(), times })
    }
}

/// The `end` line, once all of it has come.
fn end(process: &Process<'_>) -> Option<Exit> {
    let replies = process.replies.bytes.strip_suffix(b"\n")?;
    let last = replies.rsplit(|&byte| byte == b'\n').next()?.strip_prefix(b"end ")?;
    let mut numbers = std::str::from_utf8(last).ok()?.split(' ');
    Some(Exit {
        status: ExitStatus::from_raw(numbers.next()?.parse().ok()?),
        peak_bytes: sys::peak_bytes(numbers.next()?.parse().ok()?),
        cpu: Duration::from_micros(numbers.next()?.parse().ok()?),
    })
}

fn has_ended(process: &Process<'_>) -> bool {
    end(process).is_some()
}

fn check_end(process: &Process<'_>) -> Result<Exit, Stop> {
    let Some(end) = end(process) else {
        process.exit.map_or(Ok(()), |exit| process.check_status(exit.status))?;
        return Err(process.fail(Verdict::Crash, "it exited before the method returned"));
    };
    process.check_memory(end.peak_bytes)?;
    process.check_status(end.status).map(|()| end)
}

fn unescape(row: &str) -> String {
    if !row.contains('\\') {
        return row.into();
    }
    row.split("\\\\").map(|part| part.replace("\\n", "\n")).collect::<Vec<_>>().join("\\")
}
