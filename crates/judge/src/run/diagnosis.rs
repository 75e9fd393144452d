//! What a C or C++ compiler can tell of a failure: its warnings, and what its sanitizers find.

use std::path::Path;

use super::error::Error;
use super::native;
use super::process::Launch;
use super::report::{Diagnosis, Failure, Verdict};
use super::search::search;
use super::settings::{Budgets, Limits, Scope, Settings};
use super::source::Source;
use super::workshop::Workshop;
use crate::case::Problem;

const OPTIONS: [&str; 6] = [
    "-O1",
    "-g",
    "-Wall",
    "-Wno-error",
    "-fsanitize=address,undefined",
    "-fno-sanitize-recover=all",
];
/// Leaks are normal in contests.
const VARIABLES: &[(&str, &str)] = &[
    ("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1:color=never"),
    ("UBSAN_OPTIONS", "print_stacktrace=1:color=never"),
];
/// How many times the usual time and memory the sanitizers may take.
const SLOWDOWN: u32 = 8;

/// A compiler without sanitizers gives only its warnings.
pub fn diagnose(
    problem: Problem,
    (path, source): (&Path, &Source),
    (workshop, launch): (&Workshop<'_>, &Launch),
    failure: &Failure,
) -> Result<Diagnosis, Error> {
    let source = Source { language: source.language, bytes: without_line_markers(&source.bytes) };
    let entry = workshop.entry.filter(|_| launch.is_driver);
    let compiled = native::compile(workshop, &source, entry, &OPTIONS);
    let is_compiled = compiled.is_ok();
    let messages = compiled.or_else(|stop| stop.failure().map(|failure| failure.stderr))?;
    let warning = |line: &str| {
        let (place, text) = line.split_once(": warning: ")?;
        Some(format!("{}: {text}", own_place(place, path)?))
    };
    let warnings = messages.lines().filter_map(warning).collect();
    if !is_compiled || !matches!(failure.verdict, Verdict::Crash | Verdict::WrongAnswer) {
        return Ok(Diagnosis { warnings, finding: None });
    }
    if let Err(stop) = native::link(workshop, source.language, entry, &OPTIONS) {
        return stop.failure().map(|_| Diagnosis { warnings, finding: None });
    }
    let Limits { time, memory } = launch.limits;
    let limits = Limits {
        time: time.saturating_mul(SLOWDOWN),
        memory: memory.saturating_mul(SLOWDOWN.into()),
    };
    let launch = Launch { limits, variables: VARIABLES, stderr_kept: 1 << 20, ..launch.clone() };
    let scope = Scope::Only(failure.cases.clone());
    let settings = Settings {
        scope,
        limits,
        budgets: Budgets::USUAL,
        workers: 1,
        diagnoses: false,
        progress: &|_, _| {},
    };
    let rerun = search(problem, &launch, &settings)?.failure;
    Ok(Diagnosis { warnings, finding: rerun.and_then(|rerun| finding(&rerun.stderr, path)) })
}

/// Empties each `#line 7` or `# 7`, so that every place is a line of the file itself.
fn without_line_markers(bytes: &[u8]) -> Vec<u8> {
    let is_marker = |line: &[u8]| {
        let directive = line.trim_ascii_start().strip_prefix(b"#").unwrap_or_default().trim_ascii();
        directive.starts_with(b"line") || directive.first().is_some_and(u8::is_ascii_digit)
    };
    let lines = bytes.split(|&byte| byte == b'\n');
    Vec::from_iter(lines.map(|line| if is_marker(line) { &[] } else { line })).join(&b'\n')
}

/// The kind of fault, at the first place in its report that is the solution's own.
fn finding(stderr: &str, path: &Path) -> Option<String> {
    let signs = ["runtime error: ", "ERROR: AddressSanitizer: "];
    let (at, sign) = signs.iter().filter_map(|sign| Some((stderr.find(sign)?, sign))).min()?;
    let kind = stderr[at + sign.len()..].lines().next()?;
    let kind = [" on address", " on unknown", " on 0x", " (pc "]
        .iter()
        .fold(kind, |kind, detail| kind.split(detail).next().unwrap_or(kind));
    let report = &stderr[stderr[..at].rfind('\n').map_or(0, |end| end + 1)..];
    Some(format!("{}: {kind}", report.lines().find_map(|line| own_place(line, path))?))
}

/// `FILE:LINE`, if the text names a line of the judge's copy of the file.
fn own_place(text: &str, path: &Path) -> Option<String> {
    let (_, after) = text.split_once("solution.cpp:").or(text.split_once("solution.c:"))?;
    let line: u32 = after.split(|mark: char| !mark.is_ascii_digit()).next()?.parse().ok()?;
    Some(format!("{}:{line}", path.display()))
}
