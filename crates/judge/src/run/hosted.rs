//! Launches what a JVM or Python hosts, allowing for the time and memory that the host takes.

use std::ffi::OsString;
use std::path::Path;
use std::process::Stdio;
use std::time::Duration;

use super::error::{Error, Stop};
use super::process::{Launch, Process};
use super::report::Failure;
use super::settings::Limits;
use super::workshop::{Entry, NO_OVERHEAD, Printed, Workshop, words};

/// `-Xmx` holds a JVM's heap to the limit. This is for the rest of it.
const JVM_MEMORY: u64 = 256 << 20;
const JVM_YOUNG_HEAP: u64 = 32 << 20;
/// What Python takes before it has read a solution, with room to spare.
const INTERPRETER_MEMORY: u64 = 32 << 20;

/// What a driver found in a file.
struct Found {
    entry: Option<Entry>,
    /// The Java classes that could be run, or Python's own path.
    name: String,
}

/// Only a command that starts with `java` or Python gets the allowance.
pub fn command(workshop: &Workshop<'_>, words: &[OsString]) -> Result<Launch, Error> {
    let program = words.first().ok_or_else(|| Error::Other("the command is empty".into()))?;
    let name = Path::new(program).file_name().unwrap_or_default().to_string_lossy();
    let mut words = words.to_vec();
    let idle = |options: [&str; 2]| Launch {
        is_for_file: false,
        ..workshop.tool([program.clone()].into_iter().chain(options.map(Into::into)).collect())
    };
    let overhead = if name == "java" {
        // A JVM left to itself grows its heap far past what is live. A later -Xmx still wins.
        let heap = format!("-Xmx{}", workshop.limits.memory + JVM_YOUNG_HEAP);
        words.splice(1..1, ["-XX:-UsePerfData".into(), heap.into()]);
        overhead(&idle(["-XX:-UsePerfData", "-version"]), JVM_MEMORY)?
    } else if name.starts_with("python") || name.starts_with("pypy") {
        overhead(&idle(["-c", "pass"]), INTERPRETER_MEMORY)?
    } else {
        NO_OVERHEAD
    };
    Ok(Launch { is_for_file: false, ..workshop.launch(words, None, overhead) })
}

pub fn java(workshop: &Workshop<'_>, source: &[u8]) -> Result<Launch, Stop> {
    workshop.write("GridbakeDriver.java", include_bytes!("drivers/GridbakeDriver.java"))?;
    workshop.write("solution", source)?;
    run_tool(workshop, words(&["javac", "-J-XX:-UsePerfData", "GridbakeDriver.java"]))?;
    let Found { entry, name } = examine(workshop, jvm(1 << 30, &["-cp", ".", "GridbakeDriver"]))?;
    if name.is_empty() {
        let stderr = "the file has no class with a main method".into();
        return Err(Stop::Failed(workshop.as_program(Failure::compile_error(stderr))));
    } else if name.contains(' ') {
        let names = name.replace(' ', " and ");
        let cure = "name it Main, or make only it public";
        return Err(
            Error::Other(format!("cannot tell which class to run of {names}; {cure}")).into()
        );
    }
    let heap = workshop.limits.memory;
    let words = match entry {
        Some(entry) => jvm(heap, &["-cp", ".", "GridbakeDriver", "serve", &name, entry.method]),
        None => jvm(heap, &["-cp", "classes", &name]),
    };
    Ok(workshop.launch(
        words,
        entry,
        overhead(&workshop.tool(jvm(heap, &["-version"])), JVM_MEMORY)?,
    ))
}

pub fn python(workshop: &Workshop<'_>, source: &[u8]) -> Result<Launch, Stop> {
    const DRIVER: &str = "gridbake_driver.py";
    workshop.write(DRIVER, include_bytes!("drivers/driver.py"))?;
    workshop.write("solution.py", source)?;
    // The driver names the interpreter itself, which skips any slow launcher in front of it.
    let Found { entry, name: python } = examine(workshop, words(&["python3", "-B", DRIVER]))?;
    let idle = workshop.tool(words(&[&python, "-c", "import traceback, typing"]));
    let words = match entry {
        Some(entry) => words(&[&python, "-B", DRIVER, "serve", entry.class, entry.method]),
        None => words(&[&python, "-B", "solution.pyc"]),
    };
    Ok(workshop.launch(words, entry, overhead(&idle, INTERPRETER_MEMORY)?))
}

/// Has a driver compile the file. It prints `rejected`, or else `class` or `program` and a name.
fn examine(workshop: &Workshop<'_>, mut driver: Vec<OsString>) -> Result<Found, Stop> {
    let Entry { class, method } = workshop.entry.unwrap_or(Entry { class: "", method: "" });
    driver.extend(words(&["compile", class, method]));
    let Printed { output, messages } = run_tool(workshop, driver)?;
    let (kind, name) = output.split_once('\n').unwrap_or_default();
    if kind == "rejected" {
        return Err(Stop::Failed(Failure::compile_error(messages)));
    }
    let entry = workshop.entry.filter(|_| kind == "class");
    Ok(Found { entry, name: name.trim_end_matches('\n').into() })
}

/// Compiles or runs a driver, whose failure is not the solution's.
fn run_tool(workshop: &Workshop<'_>, command: Vec<OsString>) -> Result<Printed, Error> {
    let what = format!("the judge's driver does not work with this {}", command[0].display());
    workshop.compile(command).or_else(|stop| Err(Error::of_tool(&what, &stop.failure()?.stderr)))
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
