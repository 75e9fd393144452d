//! Judges several files, and prints a line for each.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::{fs, io};

use anyhow::{Result, bail};
use gridbake_judge::Problem;
use gridbake_judge::run::{self, Error, Report, Settings, Solution};
use serde_json::{Value, json};

use super::report;
use super::watch::{exit_if_interrupted, watched};
use crate::args::{Format, Judge, Options};
use crate::commands::Status;
use crate::output::{self, printable};

const SKIPPED: &str = "skipped";
const NO_VERDICT: &str = "no-verdict";
const INPUT_HEADING: &str = "smallest failing input";
const REASON_WIDTH: usize = 200;

#[derive(Default)]
struct Row {
    file: String,
    verdict: &'static str,
    input: String,
    slowest: String,
    reason: String,
}

pub fn run(judge: &Judge, options: &Options, settings: &Settings<'_>) -> Result<Status> {
    let mut files = Vec::new();
    judge.paths.iter().for_each(|path| gather(path, &mut files));
    let is_json = options.format == Format::Json;
    let settings = Settings { scope: settings.scope.clone(), diagnoses: is_json, ..*settings };
    let names = files.iter().map(|file| shown(&file.to_string_lossy()).chars().count());
    let file_width = names.fold("file".len(), usize::max);
    // Only a gamstick input can be wider than its heading, so only those rows wait for each other.
    let waits = Problem::from(judge.problem) == Problem::Gamstick;
    let mut rows = Vec::from_iter((!is_json).then(Row::heading));
    let mut verdicts = Vec::new();
    for (number, file) in (1..).zip(&files) {
        let solution = Solution::File(file.clone());
        let judged =
            if run::is_document(file) || file.metadata().is_ok_and(|found| !found.is_file()) {
                Err(Error::NoSolution("it is not source code".into()))
            } else {
                watched(judge, &solution, &settings, format!("judging {number} of {}", files.len()))
            };
        if matches!(judged, Err(Error::Interrupted(_))) {
            print(&mut rows, file_width)?;
            exit_if_interrupted(&judged);
        }
        let verdict = match &judged {
            Ok(report) => report::verdict(report),
            Err(Error::NoSolution(_)) => SKIPPED,
            Err(_) => NO_VERDICT,
        };
        verdicts.push(verdict);
        if is_json {
            let object = to_json(
                file,
                verdict,
                &judged,
                report::to_json(judged.as_ref().unwrap_or(&Report::default()), judge, &solution),
            );
            output::with_stdout_or_none(|out| Ok(output::json_line(out, &object)?))?;
        } else {
            rows.push(Row::of(file, verdict, &judged));
        }
        if !waits || number == files.len() {
            print(&mut rows, file_width)?;
        }
        if let Err(Error::Other(cause)) = &judged {
            output::error(format_args!("{file:?}: {cause}"));
        }
    }
    if verdicts.iter().all(|&verdict| verdict == SKIPPED) {
        bail!("none of these files is a solution in C, C++, Java or Python");
    }
    let is_rejected = |verdict: &&str| ![report::ACCEPTED, SKIPPED, NO_VERDICT].contains(verdict);
    Ok(match (verdicts.iter().any(is_rejected), verdicts.contains(&NO_VERDICT)) {
        (true, _) => Status::Rejected,
        (false, true) => Status::Unjudged,
        (false, false) => Status::Accepted,
    })
}

/// A folder's files by name, at any depth, but for hidden ones. What cannot be listed stays a path.
fn gather(path: &Path, files: &mut Vec<PathBuf>) {
    let Ok(mut entries) = fs::read_dir(path).and_then(Iterator::collect::<io::Result<Vec<_>>>)
    else {
        return files.push(path.into());
    };
    entries.retain(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."));
    entries.sort_by_key(fs::DirEntry::file_name);
    for entry in entries {
        // A link could lead back up.
        match entry.file_type().is_ok_and(|kind| kind.is_dir()) {
            true => gather(&entry.path(), files),
            false => files.push(entry.path()),
        }
    }
}

fn shown(text: &str) -> String {
    printable(text).replace('\n', "\\n").replace('\t', "\\t")
}

impl Row {
    fn heading() -> Self {
        Self {
            file: "file".into(),
            verdict: "verdict",
            input: INPUT_HEADING.into(),
            slowest: "slowest".into(),
            reason: "reason".into(),
        }
    }

    fn of(file: &Path, verdict: &'static str, judged: &Result<Report, Error>) -> Self {
        let mut row = Self { file: shown(&file.to_string_lossy()), verdict, ..Self::default() };
        let report = match judged {
            Ok(report) => report,
            Err(cause) => return Self { reason: cause.to_string(), ..row },
        };
        if let Some((times, _)) = report.slowest {
            row.slowest = format!("{:.3} s", times.time.as_secs_f64());
        }
        let Some(failure) = &report.failure else { return row };
        let input = match &failure.cases[..] {
            [] => String::new(),
            [case] => case.to_string(),
            batch @ [.., last] => format!("{last}, in a batch of {}", batch.len()),
        };
        Self { input, reason: failure.reason.to_string(), ..row }
    }
}

/// Leaves `rows` empty.
fn print(rows: &mut Vec<Row>, file_width: usize) -> Result<()> {
    let width = rows.iter().map(|row| row.input.len()).fold(INPUT_HEADING.len(), usize::max);
    for Row { file, verdict, input, slowest, reason } in rows.drain(..) {
        let start = format!("{file:<file_width$}  {verdict:<13}  {input:<width$}  {slowest:<8}");
        let line = format!("{start}  {:.REASON_WIDTH$}", shown(&reason));
        output::with_stdout_or_none(|out| Ok(writeln!(out, "{}", line.trim_end())?))?;
    }
    Ok(())
}

fn to_json(file: &Path, verdict: &str, judged: &Result<Report, Error>, mut object: Value) -> Value {
    (object["file"], object["verdict"]) = (json!(file.to_string_lossy()), json!(verdict));
    if let Err(cause) = judged {
        object["reason"] = json!(cause.to_string());
    }
    object
}
