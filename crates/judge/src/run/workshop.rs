//! The temporary folder in which a solution is compiled and launched.

use std::ffi::OsString;
use std::fs;
use std::path::Path;
use std::process::Stdio;
use std::time::Duration;

use super::error::{Error, Stop};
use super::process::{Launch, Process};
use super::report::{Failure, Verdict};
use super::settings::Limits;
use crate::case::Problem;
use crate::verify::Reason;

const COMPILER_LIMITS: Limits = Limits { time: Duration::from_secs(60), memory: 2 << 30 };
pub const NO_OVERHEAD: Limits = Limits { time: Duration::ZERO, memory: 0 };
const COMPILER_OUTPUT_SHOWN: usize = 4096;
const STDERR_SHOWN: usize = 2048;

/// The class and the method that a contest calls.
#[derive(Clone, Copy)]
pub struct Entry {
    pub class: &'static str,
    pub method: &'static str,
}

/// What a compiler printed.
pub struct Printed {
    pub output: String,
    pub messages: String,
}

pub struct Workshop<'a> {
    pub folder: &'a Path,
    pub limits: Limits,
    /// `None` where the contest takes a whole program.
    pub entry: Option<Entry>,
}

impl<'a> Workshop<'a> {
    /// `folder` must be absolute.
    pub fn new(problem: Problem, folder: &'a Path, limits: Limits) -> Self {
        let entry = match problem {
            Problem::TwoCats => Some(Entry { class: "TwoCatsAndAMouse", method: "catchMouse" }),
            Problem::RoomPairs => Some(Entry { class: "RoomPairs", method: "construct" }),
            Problem::Gamstick => None,
        };
        Self { folder, limits, entry }
    }

    /// Says why the file was taken for a program, if the contest wants a class.
    pub fn as_program(&self, failure: Failure) -> Failure {
        let Some(Entry { class, method }) = self.entry else { return failure };
        let why = format!("the file has no class {class} with a method {method}");
        let reason = format!("{}; {why}, and so ran as a program", failure.reason);
        Failure { reason: Reason::Other(reason), ..failure }
    }

    /// Only a compiler that rejects the source gives a verdict. One that is stopped gives none.
    pub fn compile(&self, words: Vec<OsString>) -> Result<Printed, Stop> {
        let stopped = |why: String| Error::Other(format!("the compiler did not finish: {why}"));
        let launch = self.tool(words);
        let mut process = Process::start(&launch, Stdio::null())?;
        let watched = process.watch(Duration::ZERO, |_| false);
        // The first message is the one that matters.
        process.stderr.bytes.truncate(COMPILER_OUTPUT_SHOWN);
        let messages = String::from_utf8_lossy(&process.stderr.bytes).into_owned();
        let output = String::from_utf8_lossy(&process.stdout.bytes).into_owned();
        let failure = watched.err().map(Stop::failure).transpose()?;
        match (failure, process.exit.and_then(|exit| exit.status.code())) {
            (None, Some(0)) => Ok(Printed { output, messages }),
            (None, None) => Err(stopped("a signal ended it".into()).into()),
            (Some(failure), _) if failure.verdict != Verdict::OutputLimit => {
                Err(stopped(failure.reason.to_string()).into())
            }
            _ => Err(Stop::Failed(Failure::compile_error(messages))),
        }
    }

    pub fn write(&self, name: &str, bytes: &[u8]) -> Result<(), Error> {
        Ok(fs::write(self.folder.join(name), bytes)?)
    }

    pub fn tool(&self, words: Vec<OsString>) -> Launch {
        Launch { limits: COMPILER_LIMITS, ..self.launch(words, None, NO_OVERHEAD) }
    }

    pub fn launch(&self, words: Vec<OsString>, entry: Option<Entry>, overhead: Limits) -> Launch {
        Launch {
            words,
            folder: self.folder.into(),
            is_for_file: true,
            variables: &[],
            stderr_kept: STDERR_SHOWN,
            is_driver: entry.is_some(),
            limits: self.limits,
            overhead,
        }
    }
}

pub fn words(words: &[&str]) -> Vec<OsString> {
    words.iter().map(OsString::from).collect()
}
