//! `gridbake judge`.

mod report;

use std::time::Duration;
use std::{process, thread};

use anyhow::{Context, Result, bail};
use gridbake_judge::run::{self, Error, Limits, Scope, Settings, Solution};
use gridbake_judge::{Case, Problem};

use super::Status;
use crate::args::{Judge, Options};
use crate::progress::Progress;
use crate::{input, output};

/// More cases at once would mostly be each other's noise in the timings.
const MAX_WORKERS: usize = 8;

pub fn run(judge: &Judge, options: &Options) -> Result<Status> {
    let problem = Problem::from(judge.problem);
    let solution =
        judge.file.clone().map_or_else(|| Solution::Command(judge.command.clone()), Solution::File);
    let cases = judge.case.iter().map(|text| contest_case(problem, text).context("--case"));
    let scope = match cases.collect::<Result<Vec<_>>>()? {
        cases if !cases.is_empty() => Scope::Only(cases),
        _ if judge.all => Scope::All,
        _ => Scope::Usual,
    };
    let time = Duration::try_from_secs_f64(judge.time_limit).ok().filter(|time| !time.is_zero());
    let time = time.context("--time-limit takes a positive number of seconds")?;
    let limits = Limits { time, memory: u64::from(judge.memory_limit) << 20 };
    let cores = thread::available_parallelism().map_or(1, usize::from);
    let workers = cores.min(options.threads.map_or(MAX_WORKERS, usize::from));

    let bar = Progress::new("judging");
    let judged = run::judge(
        problem,
        &solution,
        &Settings { scope, limits, workers, progress: &|done, total| bar.set(done, total) },
    );
    drop(bar);
    let report = match judged {
        Ok(report) => report,
        // The code that a shell gives a process which the signal has ended.
        Err(Error::Interrupted(signal)) => process::exit(128 + signal),
        Err(error) => return Err(error.into()),
    };
    output::with_stdout_or_none(|out| report::print(out, &report, judge, options))?;
    Ok(if report.failure.is_some() { Status::Rejected } else { Status::Accepted })
}

/// No solution owes an answer past its contest's sizes.
fn contest_case(problem: Problem, text: &str) -> Result<Case> {
    match input::case(problem, text)? {
        Case::TwoCats { rows, cols } if rows * cols > 20 => {
            bail!("the contest's limit is 20 cells")
        }
        Case::RoomPairs { rows, cols, .. } if rows.max(cols) > 30 => {
            bail!("the contest's limit is 30 a side")
        }
        case => Ok(case),
    }
}
