//! `gridbake judge`.

mod report;
mod table;
mod watch;

use std::time::Duration;
use std::{env, thread};

use anyhow::{Context, Result, bail};
use gridbake_judge::run::{Budgets, Limits, Scope, Settings, Solution};
use gridbake_judge::{Case, Problem};

use super::Status;
use crate::args::{Judge, Options};
use crate::{input, output};
use watch::{exit_if_interrupted, watched};

/// More cases at once would mostly be each other's noise in the timings.
const MAX_WORKERS: usize = 8;

pub fn run(judge: &Judge, options: &Options) -> Result<Status> {
    let settings = settings(judge, options)?;
    let solution = match &judge.paths[..] {
        [] => Solution::Command(judge.command.clone()),
        [path] if !path.is_dir() => Solution::File(path.clone()),
        _ => return table::run(judge, options, &settings),
    };
    let judged = watched(judge, &solution, &settings, "judging".into());
    exit_if_interrupted(&judged);
    let report = match &solution {
        Solution::File(path) => judged.with_context(|| format!("{path:?}"))?,
        Solution::Command(_) => judged?,
    };
    output::with_stdout_or_none(|out| report::print(out, &report, judge, &solution, options))?;
    Ok(if report.failure.is_some() { Status::Rejected } else { Status::Accepted })
}

fn settings(judge: &Judge, options: &Options) -> Result<Settings<'static>> {
    let problem = Problem::from(judge.problem);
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
    Ok(Settings {
        scope,
        limits,
        budgets: budgets(),
        workers,
        diagnoses: true,
        progress: &|_, _| {},
    })
}

/// The variable lets our own tests see a budget run out without waiting a minute. It is no promise.
fn budgets() -> Budgets {
    let millis = env::var("GRIDBAKE_TEST_BUDGET_MS").ok().and_then(|text| text.parse().ok());
    millis.map(Duration::from_millis).map_or(Budgets::USUAL, |each| Budgets {
        small_floors: each,
        sample: each,
        narrowing: each,
    })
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
