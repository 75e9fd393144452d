//! Turns a source file or a command into something to launch.

use std::ffi::OsString;
use std::fs;
use std::path::Path;
use std::process::Stdio;
use std::time::Duration;

use super::process::{Launch, Process};
use super::source::{Language, Source};
use super::{Error, Failure, Limits, Stop, Verdict, native};
use crate::Problem;
use crate::verify::Reason;

const COMPILER_LIMITS: Limits = Limits { time: Duration::from_secs(60), memory: 2 << 30 };
pub const NO_OVERHEAD: Limits = Limits { time: Duration::ZERO, memory: 0 };
const COMPILER_OUTPUT_SHOWN: usize = 4096;
const STDERR_SHOWN: usize = 2048;
/// `-Xmx` holds a JVM's heap to the limit. This is for the rest of it.
const JVM_MEMORY: u64 = 256 << 20;
const JVM_YOUNG_HEAP: u64 = 32 << 20;
/// What Python takes before it has read a solution, with room to spare.
const INTERPRETER_MEMORY: u64 = 32 << 20;

/// The class and the method that a contest calls.
#[derive(Clone, Copy)]
pub struct Entry {
    pub class: &'static str,
    method: &'static str,
}

/// What a compiler printed.
pub struct Printed {
    output: String,
    pub messages: String,
}

/// What a driver found in a file.
struct Found {
    entry: Option<Entry>,
    /// The Java classes that could be run, or Python's own path.
    name: String,
}

pub struct Workshop<'a> {
    pub folder: &'a Path,
    limits: Limits,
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

    pub fn file(&self, source: &Source) -> Result<Launch, Stop> {
        match source.language {
            Language::C | Language::Cpp => native::compile(self, source),
            Language::Java => self.java(&source.bytes),
            Language::Python => self.python(&source.bytes),
        }
    }

    /// Says why the file was taken for a program, if the contest wants a class.
    pub fn as_program(&self, failure: Failure) -> Failure {
        let Some(Entry { class, method }) = self.entry else { return failure };
        let why = format!("the file has no class {class} with a method {method}");
        let reason = format!("{}; {why}, and so ran as a program", failure.reason);
        Failure { reason: Reason::Other(reason), ..failure }
    }

    pub fn command(&self, words: &[OsString]) -> Result<Launch, Error> {
        let program = words.first().ok_or_else(|| Error::Other("the command is empty".into()))?;
        let name = Path::new(program).file_name().unwrap_or_default().to_string_lossy();
        let mut words = words.to_vec();
        let idle = |options: [&str; 2]| Launch {
            is_for_file: false,
            ..self.tool([program.clone()].into_iter().chain(options.map(Into::into)).collect())
        };
        let overhead = if name == "java" {
            // A JVM left to itself grows its heap far past what is live. A later -Xmx still wins.
            let heap = format!("-Xmx{}", self.limits.memory + JVM_YOUNG_HEAP);
            words.splice(1..1, ["-XX:-UsePerfData".into(), heap.into()]);
            overhead(&idle(["-XX:-UsePerfData", "-version"]), JVM_MEMORY)?
        } else if name.starts_with("python") || name.starts_with("pypy") {
            overhead(&idle(["-c", "pass"]), INTERPRETER_MEMORY)?
        } else {
            NO_OVERHEAD
        };
        Ok(Launch { is_for_file: false, ..self.launch(words, None, overhead) })
    }

    fn java(&self, source: &[u8]) -> Result<Launch, Stop> {
        self.write("GridbakeDriver.java", include_bytes!("drivers/GridbakeDriver.java"))?;
        self.write("solution", source)?;
        if let Err(stop) =
            self.compile(words(&["javac", "-J-XX:-UsePerfData", "GridbakeDriver.java"]))
        {
            let messages = stop.failure()?.stderr;
            return Err(Error::Other(format!(
                "javac cannot compile the judge's driver: {messages}"
            ))
            .into());
        }
        let Found { entry, name } = self.examine(jvm(1 << 30, &["-cp", ".", "GridbakeDriver"]))?;
        if name.is_empty() {
            let stderr = "the file has no class with a main method".into();
            return Err(Stop::Failed(self.as_program(compile_error(stderr))));
        } else if name.contains(' ') {
            let names = name.replace(' ', " and ");
            let cure = "name it Main, or make only it public";
            return Err(
                Error::Other(format!("cannot tell which class to run of {names}; {cure}")).into()
            );
        }
        let heap = self.limits.memory;
        let words = match entry {
            Some(entry) => jvm(heap, &["-cp", ".", "GridbakeDriver", "serve", &name, entry.method]),
            None => jvm(heap, &["-cp", "classes", &name]),
        };
        Ok(self.launch(words, entry, overhead(&self.tool(jvm(heap, &["-version"])), JVM_MEMORY)?))
    }

    fn python(&self, source: &[u8]) -> Result<Launch, Stop> {
        const DRIVER: &str = "gridbake_driver.py";
        self.write(DRIVER, include_bytes!("drivers/driver.py"))?;
        self.write("solution.py", source)?;
        // The driver names the interpreter itself, which skips any slow launcher in front of it.
        let Found { entry, name: python } = self.examine(words(&["python3", "-B", DRIVER]))?;
        let idle = self.tool(words(&[&python, "-c", "import traceback, typing"]));
        let words = match entry {
            Some(entry) => words(&[&python, "-B", DRIVER, "serve", entry.class, entry.method]),
            None => words(&[&python, "-B", "solution.pyc"]),
        };
        Ok(self.launch(words, entry, overhead(&idle, INTERPRETER_MEMORY)?))
    }

    /// Has a driver compile the file. It prints `class` or `program`, and then a name.
    fn examine(&self, mut driver: Vec<OsString>) -> Result<Found, Stop> {
        let Entry { class, method } = self.entry.unwrap_or(Entry { class: "", method: "" });
        driver.extend(words(&["compile", class, method]));
        let output = self.compile(driver)?.output;
        let (kind, name) = output.split_once('\n').unwrap_or_default();
        let entry = self.entry.filter(|_| kind == "class");
        Ok(Found { entry, name: name.trim_end_matches('\n').into() })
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
            _ => Err(Stop::Failed(compile_error(messages))),
        }
    }

    pub fn write(&self, name: &str, bytes: &[u8]) -> Result<(), Error> {
        Ok(fs::write(self.folder.join(name), bytes)?)
    }

    fn tool(&self, words: Vec<OsString>) -> Launch {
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

/// Times a JVM or an interpreter that has nothing to do.
fn overhead(idle: &Launch, memory: u64) -> Result<Limits, Error> {
    let watched = Process::start(idle, Stdio::null())?.watch(Duration::ZERO, |_| false);
    let time = watched.or_else(|stop| stop.failure().map(|_| Duration::ZERO))?;
    Ok(Limits { time, memory })
}

fn jvm(heap: u64, arguments: &[&str]) -> Vec<OsString> {
    let usual = ["java", "-XX:-UsePerfData", "-XX:+UseSerialGC", "-Xss64m", "-DONLINE_JUDGE=true"];
    let whole_heap = format!("-Xmx{}", heap + JVM_YOUNG_HEAP);
    let young_heap = format!("-Xmn{JVM_YOUNG_HEAP}");
    words(&[&usual[..], &[&whole_heap, &young_heap], arguments].concat())
}

fn compile_error(stderr: String) -> Failure {
    Failure { stderr, ..Failure::new(Verdict::CompileError, "it does not compile") }
}

pub fn words(words: &[&str]) -> Vec<OsString> {
    words.iter().map(OsString::from).collect()
}
