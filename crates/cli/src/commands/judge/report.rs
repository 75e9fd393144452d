//! Prints what the judge found.

use std::ffi::OsStr;
use std::io::{self, Write};

use anyhow::Result;
use gridbake_judge::run::{Failure, ROOM_PAIRS_INPUTS, Report, Solution, Verdict};
use gridbake_judge::{Case, Problem};
use serde_json::{Value, json};

use crate::args::{DEFAULT_MEMORY_LIMIT, DEFAULT_TIME_LIMIT, Format, Judge, Options};
use crate::commands::solve;
use crate::output::{self, count, grouped, printable};
use crate::picture;
use crate::subject::Subject;

/// Enough for the largest contest plan.
const LINES_SHOWN: usize = 64;
const LINE_WIDTH_SHOWN: usize = 200;
/// A longer batch is not spelled out in the command that reruns it.
const BATCH_SHOWN: usize = 20;

pub const ACCEPTED: &str = "accepted";

pub fn print(
    out: &mut impl Write,
    report: &Report,
    judge: &Judge,
    solution: &Solution,
    options: &Options,
) -> Result<()> {
    match &report.failure {
        _ if options.format == Format::Json => {
            Ok(output::json_line(out, &to_json(report, judge, solution))?)
        }
        Some(failure) => {
            print_failure(out, report, failure, &rerun_command(judge, solution, &failure.cases))
        }
        None => Ok(print_success(out, report)?),
    }
}

pub fn verdict(report: &Report) -> &'static str {
    report.failure.as_ref().map_or(ACCEPTED, |failure| failure.verdict.name())
}

pub fn to_json(report: &Report, judge: &Judge, solution: &Solution) -> Value {
    let failure = report.failure.as_ref();
    let cases = failure.map_or(&[][..], |failure| &failure.cases);
    json!({
        "verdict": verdict(report),
        "input": cases.last().map(Case::numbers),
        "batch": (cases.len() > 1).then(|| cases.iter().map(Case::numbers).collect::<Vec<_>>()),
        "cases": report.cases,
        "sampled": report.is_sample,
        "slowest_seconds": report.slowest.map(|(times, _)| times.time.as_secs_f64()),
        "reason": failure.map(|failure| failure.reason.to_string()),
        "stderr": failure.map(|failure| &failure.stderr),
        "rerun": (!cases.is_empty()).then(|| rerun_command(judge, solution, cases)),
        "cpu_seconds": report.slowest.map(|(times, _)| times.cpu.as_secs_f64()),
        "not_run": report.not_run,
        "sanitizer": report.diagnosis.finding,
        "warnings": report.diagnosis.warnings,
    })
}

fn print_success(out: &mut impl Write, report: &Report) -> io::Result<()> {
    if report.is_sample {
        let (ran, all) = (grouped(report.cases), grouped(ROOM_PAIRS_INPUTS));
        writeln!(out, "accepted: {ran} of the {all} cases; --all runs the rest")?;
    } else {
        writeln!(out, "accepted: {}", count(report.cases, "case"))?;
    }
    if report.not_run > 0 {
        let (cases, why) = (
            count(report.not_run, "case"),
            "for lack of time, though floors of all sizes were tried",
        );
        writeln!(out, "not run:  {cases} of the usual sample, {why}")?;
    }
    let Some((times, case)) = report.slowest else { return Ok(()) };
    let what = case.map_or("for a batch".into(), |case| format!("on {case}"));
    writeln!(out, "slowest:  {:.3} s, {what}", times.time.as_secs_f64())?;
    writeln!(out, "cpu:      {:.3} s of processor time in that run", times.cpu.as_secs_f64())
}

fn print_failure(
    out: &mut impl Write,
    report: &Report,
    failure: &Failure,
    rerun: &str,
) -> Result<()> {
    writeln!(out, "verdict: {}", failure.verdict.name())?;
    let Some(&case) = failure.cases.last() else {
        writeln!(out, "reason:  {}", printable(&failure.reason.to_string()))?;
        return Ok(print_block(out, "the compiler says", failure.stderr.lines())?);
    };
    let remark = match (failure.cases.len(), report.is_sample) {
        (2.., _) if failure.verdict == Verdict::TimeLimit => {
            ", which passes alone: the batch as a whole is too slow"
        }
        (2.., _) => ", which passes alone",
        (_, true) => ", the smallest found; --all finds the smallest of all",
        _ => "",
    };
    writeln!(out, "input:   {case}{remark}")?;
    writeln!(out, "reason:  {}", printable(&failure.reason.to_string()))?;
    if let batch @ [_, _, ..] = &failure.cases[..] {
        let lines = [batch.len().to_string()].into_iter().chain(batch.iter().map(Case::to_string));
        print_block(out, "the shortest batch that fails", lines)?;
    }
    if let Some(rows) = &failure.answer {
        print_block(out, "its answer", rows.iter().map(|row| row.replace('\n', "\\n")))?;
    }
    let (subject, mut right) = (Subject::Contest(case), Vec::new());
    solve::answer(&mut right, &subject, &Options { format: Format::Text, threads: None })?;
    print_block(out, "a right answer", String::from_utf8_lossy(&right).lines())?;
    if let Some(picture) = failure
        .answer
        .as_ref()
        .and_then(|rows| picture::rejection::of(&subject, rows, &failure.reason))
    {
        writeln!(out)?;
        picture::terminal::print(out, &picture)?;
    }
    if !failure.stderr.is_empty() {
        let lines: Vec<&str> = failure.stderr.lines().collect();
        let last_lines = &lines[lines.len().saturating_sub(LINES_SHOWN / 4)..];
        print_block(
            out,
            "the end of its standard error",
            last_lines.iter().map(|line| last_chars(line)),
        )?;
    }
    if let Some(finding) = &report.diagnosis.finding {
        print_block(out, "the sanitizers found", finding.lines())?;
    }
    if !report.diagnosis.warnings.is_empty() {
        print_block(out, "the compiler warns", report.diagnosis.warnings.iter())?;
    }
    Ok(writeln!(out, "\nrerun:\n  {rerun}")?)
}

fn last_chars(line: &str) -> &str {
    &line[line.char_indices().nth_back(LINE_WIDTH_SHOWN - 1).map_or(0, |(at, _)| at)..]
}

/// Someone else's lines under a heading: indented, cut to size, and as text.
fn print_block(
    out: &mut impl Write,
    heading: &str,
    mut lines: impl Iterator<Item = impl AsRef<str>>,
) -> io::Result<()> {
    writeln!(out, "\n{heading}:")?;
    let mut shown = 0;
    for line in lines.by_ref().take(LINES_SHOWN) {
        let line = line.as_ref();
        match line.char_indices().nth(LINE_WIDTH_SHOWN) {
            Some((cut, _)) => writeln!(
                out,
                "  {}... ({})",
                printable(&line[..cut]),
                count(line.chars().count(), "character")
            )?,
            None if line.is_empty() => writeln!(out, "  (an empty line)")?,
            None => writeln!(out, "  {}", printable(line))?,
        }
        shown += 1;
    }
    match (shown, lines.count()) {
        (0, _) => writeln!(out, "  (nothing)"),
        (_, 0) => Ok(()),
        (_, more) => writeln!(out, "  ... and {} more", count(more, "line")),
    }
}

fn rerun_command(judge: &Judge, solution: &Solution, cases: &[Case]) -> String {
    let mut words = vec!["gridbake judge".into(), Problem::from(judge.problem).name().to_string()];
    if let Solution::File(file) = solution {
        let looks_like_flag = file.as_os_str().as_encoded_bytes().starts_with(b"-");
        words.push(format!(
            "{}{}",
            if looks_like_flag { "./" } else { "" },
            quote(file.as_os_str())
        ));
    }
    if cases.len() <= BATCH_SHOWN {
        words.extend(cases.iter().map(|case| format!("--case '{case}'")));
    }
    if judge.time_limit != DEFAULT_TIME_LIMIT {
        words.push(format!("--time-limit {}", judge.time_limit));
    }
    if judge.memory_limit != DEFAULT_MEMORY_LIMIT {
        words.push(format!("--memory-limit {}", judge.memory_limit));
    }
    if let Solution::Command(command) = solution {
        words.push("--".into());
        words.extend(command.iter().map(|word| quote(word)));
    }
    words.join(" ")
}

/// One word for a shell, on one line and with nothing in it that a terminal obeys.
fn quote(word: &OsStr) -> String {
    match word.to_str().filter(|text| printable(text) == *text && !text.contains(['\n', '\t'])) {
        Some(text) => shlex::try_quote(text).unwrap_or_default().into_owned(),
        None => format!("$'{}'", word.as_encoded_bytes().escape_ascii()),
    }
}
