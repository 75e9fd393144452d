//! Judges gamstick, whose cases come many to a process, and cuts a failed batch down.

use std::fmt::Write;
use std::ops::Range;

use super::process::Launch;
use super::search::wrong_answer;
use super::{Error, Failure, Report, Scope, Settings, Times, Verdict, cases, program};
use crate::Case;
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
            Ok(times) => report.add_time(times, None),
            Err(failed) => {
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
            && let Err(alone) = self.run(index..index + 1)?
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
                if let Err(alone) = self.run(index..index + 1)? {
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
                Ok(Times { time, .. })
                    if time > self.launch.limits.time * 2 / 5
                        && failed.failure.verdict == Verdict::TimeLimit
                        && failed.range.len() <= 2 * len =>
                {
                    break;
                }
                Ok(_) => passes = len,
                Err(shorter) => failed = shorter,
            }
        }
        Ok(failed)
    }

    fn run(&self, range: Range<usize>) -> Result<Result<Times, Failed>, Error> {
        let cases = &self.cases[range.clone()];
        let input = cases.iter().fold(format!("{}\n", cases.len()), |mut input, case| {
            let _ = writeln!(input, "{case}");
            input
        });
        let output = match program::run(self.launch, &input, || false)? {
            Ok(output) => output,
            Err(failure) => return Ok(Err(Failed { range, failure, first_wrong: None })),
        };
        let words = || output.stdout.split_whitespace();
        let (first_wrong, reason) = match words().count() {
            count if count != cases.len() => (
                None,
                Reason::Other(format!(
                    "it must print one word a case, {}, and printed {count}",
                    cases.len()
                )),
            ),
            _ => {
                let wrong = |(index, (case, word))| {
                    Some((Some(index), verify::verify(case, &[word]).ok()??))
                };
                let Some(wrong) = range.clone().zip(cases.iter().zip(words())).find_map(wrong)
                else {
                    return Ok(Ok(output.times));
                };
                wrong
            }
        };
        let answer = match first_wrong {
            Some(index) => words().skip(index - range.start).take(1).map(String::from).collect(),
            None => words().take(WORDS_KEPT).map(String::from).collect(),
        };
        Ok(Err(Failed {
            range,
            failure: wrong_answer(reason, answer, output.stderr.clone()),
            first_wrong,
        }))
    }
}
