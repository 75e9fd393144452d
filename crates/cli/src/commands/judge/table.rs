//! Judges several files, and prints a line for each as soon as it has its verdict.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::{fs, io};

use anyhow::{Result, bail};
use gridbake_judge::run::{self, Error, Report, Settings, Solution};
use serde_json::{Value, json};

use super::{Status, report, watched};
use crate::args::{Format, Judge, Options};
use crate::output::{self, printable};

const SKIPPED: &str = "skipped";
const NO_VERDICT: &str = "no-verdict";

pub fn run(judge: &Judge, options: &Options, settings: &Settings<'_>) -> Result<Status> {
    let mut files = Vec::new();
    judge.paths.iter().for_each(|path| gather(path, &mut files));
    let is_json = options.format == Format::Json;
    let settings = Settings { scope: settings.scope.clone(), diagnoses: is_json, ..*settings };
    let width = files.iter().map(|file| shown(file).chars().count()).fold("file".len(), usize::max);
    let print_row = |[file, verdict, input, slowest]: [&str; 4]| {
        let row = format!("{file:<width$}  {verdict:<13}  {input:<22}  {slowest}");
        output::with_stdout_or_none(|out| Ok(writeln!(out, "{}", row.trim_end())?))
    };
    if !is_json && !files.is_empty() {
        print_row(["file", "verdict", "smallest failing input", "slowest"])?;
    }

    let mut verdicts = Vec::new();
    for (number, file) in (1..).zip(&files) {
        let solution = Solution::File(file.clone());
        let judged =
            if run::is_document(file) || file.metadata().is_ok_and(|found| !found.is_file()) {
                Err(Error::NoSolution(format!("{file:?} is not source code")))
            } else {
                watched(judge, &solution, &settings, format!("judging {number} of {}", files.len()))
            };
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
            let (input, slowest) = judged.as_ref().map(cells).unwrap_or_default();
            print_row([&shown(file), verdict, &input, &slowest])?;
        }
        if let Err(Error::Other(cause)) = &judged {
            let name = format!("{file:?}: ");
            output::error(format_args!("{name}{}", cause.strip_prefix(&name).unwrap_or(cause)));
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

fn shown(file: &Path) -> String {
    printable(&file.to_string_lossy()).replace('\n', "\\n").replace('\t', "\\t")
}

/// The failing input, and the slowest time.
fn cells(report: &Report) -> (String, String) {
    let input = match report.failure.as_ref().map_or(&[][..], |failure| &failure.cases) {
        [] => String::new(),
        [case] => case.to_string(),
        batch @ [.., last] => format!("{last}, in a batch of {}", batch.len()),
    };
    (
        input,
        report
            .slowest
            .map(|(times, _)| format!("{:.3} s", times.time.as_secs_f64()))
            .unwrap_or_default(),
    )
}

fn to_json(file: &Path, verdict: &str, judged: &Result<Report, Error>, mut object: Value) -> Value {
    (object["file"], object["verdict"]) = (json!(file.to_string_lossy()), json!(verdict));
    if let Err(cause) = judged {
        object["reason"] = json!(cause.to_string());
    }
    object
}
