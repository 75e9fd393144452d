//! Turns a source file or a command into something to launch.

use std::ffi::OsString;
use std::path::Path;
use std::process::Stdio;
use std::time::Duration;
use std::{env, fs};

use super::process::{Launch, Process};
use super::source::{self, Language, Source};
use super::{Attempt, Error, Failure, Limits, Verdict};
use crate::Problem;

const COMPILER_LIMITS: Limits = Limits { time: Duration::from_secs(60), memory: 2 << 30 };
const NO_OVERHEAD: Limits = Limits { time: Duration::ZERO, memory: 0 };
const COMPILER_OUTPUT_SHOWN: usize = 4096;
const STDERR_SHOWN: usize = 2048;
/// `-Xmx` holds a JVM's heap to the limit. This is for the rest of it.
const JVM_MEMORY: u64 = 256 << 20;
const JVM_YOUNG_HEAP: u64 = 32 << 20;
/// What Python takes before it has read a solution, with room to spare.
const INTERPRETER_MEMORY: u64 = 32 << 20;

/// The class and the method that a contest calls.
#[derive(Clone, Copy)]
struct Entry {
    class: &'static str,
    method: &'static str,
}

/// What a compiler printed.
struct Printed {
    output: String,
    messages: String,
}

pub struct Workshop<'a> {
    folder: &'a Path,
    limits: Limits,
    /// `None` for a whole program.
    entry: Option<Entry>,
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

    pub fn file(&self, source: &Source) -> Attempt<Launch> {
        match source.language {
            Language::C | Language::Cpp => self.native(source),
            Language::Java => self.java(&source.bytes),
            Language::Python => self.python(&source.bytes),
        }
    }

    /// The class that the contest calls, if the source never names it.
    pub fn missing_class(&self, source: &Source) -> Option<&'static str> {
        self.entry.map(|entry| entry.class).filter(|class| !source::contains(&source.bytes, class))
    }

    pub fn command(&self, words: &[OsString]) -> Result<Launch, Error> {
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
                false,
            )?
        } else if name.starts_with("python") || name.starts_with("pypy") {
            self.overhead(
                vec![program.clone(), "-c".into(), "pass".into()],
                INTERPRETER_MEMORY,
                false,
            )?
        } else {
            NO_OVERHEAD
        };
        Ok(Launch { is_for_file: false, is_driver: false, ..self.launch(words, overhead) })
    }

    fn native(&self, source: &Source) -> Attempt<Launch> {
        let compiled = self.build(source, &["-O2", "-w"])?;
        Ok(compiled.map(|_| self.launch(vec![self.folder.join("solution").into()], NO_OVERHEAD)))
    }

    /// Compiles C or C++ into `solution`, and returns the compiler's messages.
    pub fn build(&self, source: &Source, options: &[&str]) -> Attempt<String> {
        let (mut compiler, file, flags) = match source.language {
            Language::C => {
                (from_variable("CC", "gcc")?, "solution.c", from_variable("CFLAGS", "")?)
            }
            _ => (from_variable("CXX", "g++")?, "solution.cpp", from_variable("CXXFLAGS", "")?),
        };
        // Ours come first, so that any option of the user's wins.
        let dialect = if source.language == Language::C { "-std=gnu17" } else { "-std=gnu++17" };
        let ours = words(&[&[dialect, "-Ulinux", "-Uunix", "-DONLINE_JUDGE"], options].concat());
        let first_option =
            compiler.iter().position(|word| word.as_encoded_bytes().starts_with(b"-"));
        let at = first_option.unwrap_or(compiler.len());
        compiler.splice(at..at, ours);
        compiler.extend(words(&["-o", "solution", file]));

        let mut text = source.bytes.clone();
        if let Some(Entry { class, .. }) = self.entry {
            text.extend(format!("\n\n#define GRIDBAKE_{}\n", class.to_uppercase()).bytes());
            text.extend(include_bytes!("drivers/adapter.cpp"));
            fs::write(self.folder.join("driver.cpp"), include_str!("drivers/driver.cpp"))?;
            compiler.push("driver.cpp".into());
        }
        compiler.extend(flags.into_iter().chain(["-lm".into()]));
        fs::write(self.folder.join(file), text)?;
        let mut compiled = self.compile(compiler.clone())?;
        if compiled
            .as_ref()
            .is_err_and(|failure| failure.stderr.contains("y1") || failure.stderr.contains("y0"))
        {
            fs::write(self.folder.join("bessel.h"), include_str!("drivers/bessel.h"))?;
            compiler.extend(words(&["-include", "bessel.h"]));
            compiled = self.compile(compiler)?;
        }
        Ok(compiled.map(|printed| printed.messages))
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
                Ok(printed) => printed.output,
                Err(failure) => return Ok(Err(failure)),
            };
        if class.trim().contains(' ') {
            return Err(Error::Other(format!(
                "cannot tell which class to run of {}; name it Main, or make only it public",
                class.trim().replace(' ', " and ")
            )));
        }
        let words = match self.entry {
            Some(entry) => jvm(
                self.limits.memory,
                &["-cp", ".", "GridbakeDriver", "serve", class.trim(), entry.method],
            ),
            None => jvm(self.limits.memory, &["-cp", "classes", class.trim()]),
        };
        Ok(Ok(self.launch(
            words,
            self.overhead(jvm(self.limits.memory, &["-version"]), JVM_MEMORY, true)?,
        )))
    }

    fn python(&self, source: &[u8]) -> Attempt<Launch> {
        fs::write(self.folder.join("gridbake_driver.py"), include_str!("drivers/driver.py"))?;
        fs::write(self.folder.join("solution.py"), source)?;
        // The driver names the interpreter itself, which skips any slow launcher in front of it.
        let python =
            match self.compile(words(&["python3", "-B", "gridbake_driver.py", "compile"]))? {
                Ok(printed) => printed.output,
                Err(failure) => return Ok(Err(failure)),
            };
        let python = python.trim_end_matches('\n');
        let overhead = self.overhead(
            words(&[python, "-c", "import traceback, typing"]),
            INTERPRETER_MEMORY,
            true,
        )?;
        let words = match self.entry {
            Some(entry) => {
                words(&[python, "-B", "gridbake_driver.py", "serve", entry.class, entry.method])
            }
            None => words(&[python, "-B", "solution.pyc"]),
        };
        Ok(Ok(self.launch(words, overhead)))
    }

    /// Only a compiler that rejects the source gives a verdict. One that is stopped gives none.
    fn compile(&self, words: Vec<OsString>) -> Attempt<Printed> {
        let launch =
            Launch { limits: COMPILER_LIMITS, is_driver: false, ..self.launch(words, NO_OVERHEAD) };
        let mut process = Process::start(&launch, Stdio::null())?;
        let watched = process.watch(Duration::ZERO, |_| false)?;
        // The first message is the one that matters.
        let messages = &process.stderr.bytes;
        let messages =
            String::from_utf8_lossy(&messages[..messages.len().min(COMPILER_OUTPUT_SHOWN)])
                .into_owned();
        let stopped = |why: &dyn std::fmt::Display| {
            Err(Error::Other(format!("the compiler did not finish: {why}")))
        };
        match (watched, process.exit.and_then(|exit| exit.status.code())) {
            (Ok(_), Some(0)) => {
                let output = String::from_utf8_lossy(&process.stdout.bytes).into_owned();
                Ok(Ok(Printed { output, messages }))
            }
            (Err(failure), _) if failure.verdict != Verdict::OutputLimit => {
                stopped(&failure.reason)
            }
            (Ok(_), None) => stopped(&"a signal ended it"),
            _ if messages.contains("unrecognized command")
                || messages.contains("unknown argument") =>
            {
                stopped(&messages.lines().next().unwrap_or_default())
            }
            _ => Ok(Err(Failure {
                stderr: messages,
                ..Failure::new(Verdict::CompileError, "it does not compile")
            })),
        }
    }

    /// Times a JVM or an interpreter that has nothing to do.
    fn overhead(
        &self,
        words: Vec<OsString>,
        memory: u64,
        is_for_file: bool,
    ) -> Result<Limits, Error> {
        let launch =
            Launch { limits: COMPILER_LIMITS, is_for_file, ..self.launch(words, NO_OVERHEAD) };
        let time = Process::start(&launch, Stdio::null())?.watch(Duration::ZERO, |_| false)?;
        Ok(Limits { time: time.unwrap_or_default(), memory })
    }

    fn launch(&self, words: Vec<OsString>, overhead: Limits) -> Launch {
        let (folder, is_driver, limits) = (self.folder.into(), self.entry.is_some(), self.limits);
        Launch {
            words,
            folder,
            is_for_file: true,
            variables: &[],
            stderr_kept: STDERR_SHOWN,
            is_driver,
            limits,
            overhead,
        }
    }
}

/// The words of a variable as a shell would split them, unless it is one path with spaces in it.
fn from_variable(name: &str, otherwise: &str) -> Result<Vec<OsString>, Error> {
    let value = env::var_os(name).filter(|value| !value.to_string_lossy().trim().is_empty());
    let value = value.unwrap_or_else(|| otherwise.into());
    if Path::new(&value).is_file() && Path::new(&value).is_absolute() {
        return Ok(vec![value]);
    }
    let words = shlex::split(&value.to_string_lossy());
    let words =
        words.ok_or_else(|| Error::Other(format!("${name} has a quote that is not closed")))?;
    Ok(words.into_iter().map(OsString::from).collect())
}

fn words(words: &[&str]) -> Vec<OsString> {
    words.iter().map(OsString::from).collect()
}
