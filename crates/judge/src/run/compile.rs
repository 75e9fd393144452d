//! Turns a source file or a command into something to launch.

use std::ffi::OsString;
use std::path::Path;
use std::process::Stdio;
use std::time::Duration;
use std::{env, fs};

use super::process::{Launch, Process};
use super::source::{Language, Source};
use super::{Attempt, Error, Failure, Limits, Solution, Verdict};
use crate::Problem;

const COMPILER_LIMITS: Limits = Limits { time: Duration::from_secs(60), memory: 2 << 30 };
const NO_OVERHEAD: Limits = Limits { time: Duration::ZERO, memory: 0 };
const COMPILER_OUTPUT_SHOWN: usize = 4096;
/// `-Xmx` holds a JVM's heap to the limit. This is for the rest of it.
const JVM_MEMORY: u64 = 256 << 20;
const JVM_YOUNG_HEAP: u64 = 32 << 20;
/// A driver and its fork both count the interpreter's pages.
const INTERPRETER_MEMORY: u64 = 32 << 20;

/// The class and the method that a contest calls.
#[derive(Clone, Copy)]
struct Entry {
    class: &'static str,
    method: &'static str,
}

struct Workshop<'a> {
    folder: &'a Path,
    limits: Limits,
    /// `None` for a whole program.
    entry: Option<Entry>,
}

pub fn prepare(
    problem: Problem,
    solution: &Solution,
    folder: &Path,
    limits: Limits,
) -> Attempt<Launch> {
    let entry = match problem {
        Problem::TwoCats => Some(Entry { class: "TwoCatsAndAMouse", method: "catchMouse" }),
        Problem::RoomPairs => Some(Entry { class: "RoomPairs", method: "construct" }),
        Problem::Gamstick => None,
    };
    let workshop = Workshop { folder: &std::path::absolute(folder)?, limits, entry };
    match solution {
        Solution::Command(words) => workshop.command(words).map(Ok),
        Solution::File(path) => {
            let source = Source::read(path, entry.is_some())?;
            match source.language {
                Language::Cpp => workshop.cpp(source.bytes),
                Language::Java => workshop.java(&source.bytes),
                Language::Python => workshop.python(&source.bytes),
            }
        }
    }
}

impl Workshop<'_> {
    fn command(&self, words: &[OsString]) -> Result<Launch, Error> {
        let program = words.first().ok_or_else(|| Error::Other("the command is empty".into()))?;
        let name = Path::new(program).file_name().unwrap_or_default().to_string_lossy();
        let mut words = words.to_vec();
        let overhead = if name == "java" {
            // A JVM left to itself grows its heap far past what is live. A later -Xmx still wins.
            words.splice(
                1..1,
                [
                    "-XX:-UsePerfData".into(),
                    format!("-Xmx{}", self.limits.memory + JVM_YOUNG_HEAP).into(),
                ],
            );
            self.overhead(
                vec![program.clone(), "-XX:-UsePerfData".into(), "-version".into()],
                JVM_MEMORY,
            )?
        } else if name.starts_with("python") || name.starts_with("pypy") {
            self.overhead(vec![program.clone(), "-c".into(), "pass".into()], INTERPRETER_MEMORY)?
        } else {
            NO_OVERHEAD
        };
        Ok(Launch { runs_in_folder: false, is_driver: false, ..self.launch(words, overhead) })
    }

    fn cpp(&self, mut source: Vec<u8>) -> Attempt<Launch> {
        let mut compiler = words(&[
            "g++",
            "-std=c++17",
            "-O2",
            "-DONLINE_JUDGE",
            "-w",
            "-o",
            "solution",
            "solution.cpp",
        ]);
        if let Some(chosen) = env::var_os("CXX").filter(|name| !name.is_empty()) {
            compiler[0] = chosen;
        }
        if let Some(Entry { class, .. }) = self.entry {
            source.extend(format!("\n\n#define GRIDBAKE_{}\n", class.to_uppercase()).bytes());
            source.extend(include_bytes!("drivers/adapter.cpp"));
            fs::write(self.folder.join("driver.cpp"), include_str!("drivers/driver.cpp"))?;
            compiler.push("driver.cpp".into());
        }
        fs::write(self.folder.join("solution.cpp"), source)?;
        let mut compiled = self.compile(compiler.clone())?;
        if compiled
            .as_ref()
            .is_err_and(|failure| failure.stderr.contains("y1") || failure.stderr.contains("y0"))
        {
            fs::write(self.folder.join("bessel.h"), include_str!("drivers/bessel.h"))?;
            compiler.extend(words(&["-include", "bessel.h"]));
            compiled = self.compile(compiler)?;
        }
        Ok(compiled.map(|_| self.launch(vec![self.folder.join("solution").into()], NO_OVERHEAD)))
    }

    fn java(&self, source: &[u8]) -> Attempt<Launch> {
        fs::write(
            self.folder.join("GridbakeDriver.java"),
            include_str!("drivers/GridbakeDriver.java"),
        )?;
        fs::write(self.folder.join("solution"), source)?;
        if let Err(failure) =
            self.compile(words(&["javac", "-J-XX:-UsePerfData", "GridbakeDriver.java"]))?
        {
            return Err(Error::Other(format!(
                "javac cannot compile the judge's driver: {}",
                failure.stderr
            )));
        }
        let jvm = |heap: u64, arguments: &[&str]| {
            let sizes = [format!("-Xmx{}", heap + JVM_YOUNG_HEAP), format!("-Xmn{JVM_YOUNG_HEAP}")];
            let options = [
                "java",
                "-XX:-UsePerfData",
                "-XX:+UseSerialGC",
                "-Xss64m",
                "-DONLINE_JUDGE=true",
                &sizes[0],
                &sizes[1],
            ];
            words(&[&options, arguments].concat())
        };
        let wanted = self.entry.map_or("", |entry| entry.class);
        let class =
            match self.compile(jvm(1 << 30, &["-cp", ".", "GridbakeDriver", "compile", wanted]))? {
                Ok(class) => class,
                Err(failure) => return Ok(Err(failure)),
            };
        let words = match self.entry {
            Some(entry) => jvm(
                self.limits.memory,
                &["-cp", ".", "GridbakeDriver", "serve", class.trim(), entry.method],
            ),
            None => jvm(self.limits.memory, &["-cp", "classes", class.trim()]),
        };
        Ok(Ok(
            self.launch(words, self.overhead(jvm(self.limits.memory, &["-version"]), JVM_MEMORY)?)
        ))
    }

    fn python(&self, source: &[u8]) -> Attempt<Launch> {
        fs::write(self.folder.join("gridbake_driver.py"), include_str!("drivers/driver.py"))?;
        fs::write(self.folder.join("solution.py"), source)?;
        // The driver names the interpreter itself, which skips any slow launcher in front of it.
        let python =
            match self.compile(words(&["python3", "-B", "gridbake_driver.py", "compile"]))? {
                Ok(python) => python,
                Err(failure) => return Ok(Err(failure)),
            };
        let python = python.trim_end_matches('\n');
        let overhead =
            self.overhead(words(&[python, "-c", "import traceback, typing"]), INTERPRETER_MEMORY)?;
        let driver = |arguments: &[&str]| {
            words(&[&[python, "-B", "gridbake_driver.py"], arguments].concat())
        };
        let words = self.entry.map_or_else(
            || driver(&["run"]),
            |entry| driver(&["serve", entry.class, entry.method]),
        );
        Ok(Ok(self.launch(words, overhead)))
    }

    /// Runs a compiler, and returns what it printed.
    fn compile(&self, words: Vec<OsString>) -> Attempt<String> {
        let launch = Launch { limits: COMPILER_LIMITS, ..self.launch(words, NO_OVERHEAD) };
        let mut process = Process::start(&launch, Stdio::null())?;
        let reason = match process.watch(Duration::ZERO, |_| false)? {
            Ok(_) if process.exit.is_some_and(|(status, _)| status.success()) => {
                return Ok(Ok(String::from_utf8_lossy(&process.stdout.bytes).into_owned()));
            }
            Ok(_) => "it does not compile".into(),
            Err(failure) => format!("the compiler was stopped: {}", failure.reason),
        };
        // The first error is the one that matters.
        let messages = &process.stderr.bytes;
        let stderr =
            String::from_utf8_lossy(&messages[..messages.len().min(COMPILER_OUTPUT_SHOWN)])
                .into_owned();
        Ok(Err(Failure { stderr, ..Failure::new(Verdict::CompileError, reason) }))
    }

    /// Times a JVM or an interpreter that has nothing to do.
    fn overhead(&self, words: Vec<OsString>, memory: u64) -> Result<Limits, Error> {
        let launch = Launch {
            limits: COMPILER_LIMITS,
            runs_in_folder: false,
            ..self.launch(words, NO_OVERHEAD)
        };
        let time = Process::start(&launch, Stdio::null())?.watch(Duration::ZERO, |_| false)?;
        Ok(Limits { time: time.unwrap_or_default(), memory })
    }

    fn launch(&self, words: Vec<OsString>, overhead: Limits) -> Launch {
        let (folder, is_driver) = (self.folder.into(), self.entry.is_some());
        Launch { words, folder, runs_in_folder: true, is_driver, limits: self.limits, overhead }
    }
}

fn words(words: &[&str]) -> Vec<OsString> {
    words.iter().map(OsString::from).collect()
}
