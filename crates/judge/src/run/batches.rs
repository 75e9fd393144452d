//! Judges gamstick, whose cases come many to a process, and cuts a failed batch down.

use std::fmt::Write;
use std::ops::Range;

use super::error::Error;
use super::process::Launch;
use super::report::{Failure, Report, Times, Verdict};
use super::settings::{Scope, Settings};
use super::{cases, program};
use crate::case::Case;
use crate::verify::{self, Reason};

const WORDS_KEPT: usize = 100;
/// How many cases from the start of the shortest failing batch are run by themselves.
const TRIED_ALONE: usize = 16;

/// A part of a batch that fails.
struct Failed {
    range: Range<usize>,
    failure: Failure,
    /// The first case with a wrong word, if there was one word for each.
    first_wrong: Option<usize>,
}

enum Run {
    Passed(Times),
    Failed(Failed),
}

pub fn search(launch: &Launch, settings: &Settings<'_>) -> Result<Report, Error> {
    let batches = match &settings.scope {
        Scope::Only(cases) => vec![cases.clone()],
        Scope::Usual | Scope::All => cases::gamstick_batches(),
    };
    let planned = batches.iter().map(Vec::len).sum();
    let mut report = Report::default();
    for cases in &batches {
        (settings.progress)(report.cases, planned);
        let batch = Batch { launch, cases };
        match batch.run(0..cases.len())? {
            Run::Passed(times) => report.add_time(times, None),
            Run::Failed(failed) => {
                let Failed { range, failure, .. } = batch.shrink(failed)?;
                report.cases += range.end;
                report.failure = Some(Failure { cases: cases[range].to_vec(), ..failure });
                break;
            }
        }
        report.cases += cases.len();
    }
    Ok(report)
}

struct Batch<'a> {
    launch: &'a Launch,
    cases: &'a [Case],
}

impl Batch<'_> {
    /// The first case that fails alone, or else the shortest batch found that ends with it.
    fn shrink(&self, mut failed: Failed) -> Result<Failed, Error> {
        if let Some(index) = failed.first_wrong.filter(|_| failed.range.len() > 1)
            && let Run::Failed(alone) = self.run(index..index + 1)?
        {
            return Ok(alone);
        }
        failed = self.shortest(failed, |len| 0..len)?;
        let end = failed.range.end;
        failed = self.shortest(failed, |len| end - len..end)?;
        // What spoils a later case may fail by itself too.
        if failed.range.len() > 1 && failed.failure.verdict != Verdict::TimeLimit {
            // A case can be right by luck and yet spoil the next word, and then one like it is not.
            let end = if failed.first_wrong.is_some() { self.cases.len() } else { end };
            for index in (failed.range.start..end).take(TRIED_ALONE) {
                if let Run::Failed(alone) = self.run(index..index + 1)? {
                    return Ok(alone);
                }
            }
        }
        Ok(failed)
    }

    /// Doubles the length from one until it fails, and then bisects. Short runs are quick, and a
    /// failure may cost the whole time limit.
    fn shortest(
        &self,
        mut failed: Failed,
        range_of: impl Fn(usize) -> Range<usize>,
    ) -> Result<Failed, Error> {
        let mut passes = 0;
        while passes + 1 < failed.range.len() {
            let len = (2 * passes).clamp(1, (passes + failed.range.len()) / 2);
            match self.run(range_of(len))? {
                // A solution that is slow throughout has no culprit, and bisecting would chase noise.
                Run::Passed(Times { time, .. })
                    if time > self.launch.limits.time * 2 / 5
                        && failed.failure.verdict == Verdict::TimeLimit
                        && failed.range.len() <= 2 * len =>
                {
                    break;
                }
                Run::Passed(_) => passes = len,
                Run::Failed(shorter) => failed = shorter,
            }
        }
        Ok(failed)
    }

    fn run(&self, range: Range<usize>) -> Result<Run, Error> {
        let cases = &self.cases[range.clone()];
        let input = cases.iter().fold(format!("{}\n", cases.len()), |mut input, case| {
            let _ = writeln!(input, "{case}");
            input
        });
        let failed = |failure, first_wrong| {
            Ok(Run::Failed(Failed { range: range.clone(), failure, first_wrong }))
        };
        let output = match program::run(self.launch, &input, || false) {
            Ok(output) => output,
            Err(stop) => return failed(stop.failure()?, None),
        };
        let words: Vec<&str> = output.answer.split_whitespace().collect();
        let wrong = |reason, words: &[&str]| {
            let shown = words.iter().take(WORDS_KEPT).map(|&word| word.into()).collect();
            Failure::wrong_answer(reason, shown, output.stderr.clone())
        };
        if words.len() != cases.len() {
            let why = format!(
                "it must print one word a case, {}, and printed {}",
                cases.len(),
                words.len()
            );
            return failed(wrong(Reason::Other(why), &words), None);
        }
        for (index, word) in range.clone().zip(words) {
            if let Ok(Some(reason)) = verify::verify(&self.cases[index], &[word]) {
                return failed(wrong(reason, &[word]), Some(index));
            }
        }
        Ok(Run::Passed(output.times))
    }
}
