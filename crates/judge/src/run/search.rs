//! Runs cases one to a process, several at once, and keeps the first failure in their order.

use std::collections::HashSet;
use std::sync::atomic::{AtomicI64, AtomicUsize, Ordering::Relaxed};
use std::thread;
use std::time::Duration;

use super::cases::{self, Pass, Purpose};
use super::class::Driver;
use super::error::{Error, Stop};
use super::process::{Launch, Output};
use super::report::{Failure, Report, Times};
use super::settings::{Scope, Settings};
use super::{batches, program};
use crate::answer;
use crate::case::{Case, Problem};
use crate::verify::{self, Reason};

pub fn search(problem: Problem, launch: &Launch, settings: &Settings<'_>) -> Result<Report, Error> {
    let workers = (0..settings.workers.max(1)).map(|_| Worker { launch, driver: None }).collect();
    let mut search = Search { workers, settings, planned: 0, report: Report::default() };
    let cases = match (&settings.scope, problem) {
        (_, Problem::Gamstick) => return batches::search(launch, settings),
        (Scope::Only(cases), _) => cases::sorted(cases.iter().copied()),
        (_, Problem::TwoCats) => cases::two_cats(),
        (Scope::All, _) => cases::room_pairs().collect(),
        (Scope::Usual, _) => return search.sample_room_pairs(),
    };
    search.planned = cases.len();
    search.run(&cases, None)?;
    Ok(search.report)
}

struct Search<'a> {
    workers: Vec<Worker<'a>>,
    settings: &'a Settings<'a>,
    planned: usize,
    report: Report,
}

impl Search<'_> {
    fn sample_room_pairs(mut self) -> Result<Report, Error> {
        let passes = cases::room_pairs_passes();
        self.planned = passes.iter().map(|pass| pass.cases.len()).sum();
        self.report.is_sample = true;
        let budgets = self.settings.budgets;
        let for_small_floors = self.budget(budgets.small_floors);
        let for_sample = self.budget(budgets.sample);
        let mut seen = HashSet::new();
        for Pass { purpose, cases: pass } in &passes {
            let budget = match purpose {
                Purpose::SmallFloors => Some(&for_small_floors),
                Purpose::EverySize => None,
                Purpose::Sample => Some(&for_sample),
            };
            let ran = self.run(pass, budget)?;
            seen.extend(pass[..ran].iter().copied());
            if let Some(failed) = self.report.failure.as_ref().map(|failure| failure.cases[0]) {
                let smaller = cases::room_pairs().take_while(|&case| case != failed);
                let smaller: Vec<Case> = smaller.filter(|case| !seen.contains(case)).collect();
                self.planned = self.report.cases + smaller.len();
                let ran = self.run(&smaller, Some(&self.budget(budgets.narrowing)))?;
                let found_smaller =
                    self.report.failure.as_ref().is_some_and(|failure| failure.cases[0] != failed);
                self.report.is_sample = !found_smaller && ran < smaller.len();
                return Ok(self.report);
            }
        }
        Ok(Report { not_run: self.planned - self.report.cases, ..self.report })
    }

    /// In microseconds, for the workers to take from.
    fn budget(&self, for_each: Duration) -> AtomicI64 {
        AtomicI64::new(for_each.as_micros() as i64 * self.workers.len() as i64)
    }

    /// Runs the cases up to the first failure or the end of the budget, and returns how many that is.
    fn run(&mut self, cases: &[Case], budget: Option<&AtomicI64>) -> Result<usize, Error> {
        // No case from `end` on matters. The one before it may be a failure.
        let (next, end) = (AtomicUsize::new(0), AtomicUsize::new(cases.len()));
        let (progress, before, planned) = (self.settings.progress, self.report.cases, self.planned);
        let launch = self.workers[0].launch;
        let start_up = if launch.is_driver { Duration::ZERO } else { launch.overhead.time };
        let work = |worker: &mut Worker<'_>| {
            let mut results = Vec::new();
            while budget.is_none_or(|budget| budget.load(Relaxed) > 0) {
                let index = next.fetch_add(1, Relaxed);
                let is_moot = || index >= end.load(Relaxed);
                if is_moot() {
                    break;
                }
                progress(before + index, planned);
                let result = worker.judge(&cases[index], is_moot);
                match (&result, budget) {
                    (Err(Stop::NoVerdict(_)), _) => end.store(0, Relaxed),
                    (Err(Stop::Failed(_)), _) => _ = end.fetch_min(index + 1, Relaxed),
                    (Ok(times), Some(budget)) => {
                        budget.fetch_sub((times.time + start_up).as_micros() as i64, Relaxed);
                    }
                    (Ok(_), None) => {}
                }
                results.push((index, result));
            }
            results
        };
        let results = thread::scope(|scope| {
            let start = |worker| thread::Builder::new().spawn_scoped(scope, || work(worker));
            let threads: Vec<_> = self.workers.iter_mut().map(start).collect();
            let join = |thread: thread::ScopedJoinHandle<'_, _>| {
                thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
            };
            threads.into_iter().map(|thread| Ok(join(thread?))).collect::<Result<Vec<_>, Error>>()
        })?;

        let ran = end.into_inner().min(next.into_inner());
        for (index, result) in results.into_iter().flatten() {
            match result {
                Err(Stop::NoVerdict(error)) => return Err(error),
                _ if index >= ran => {}
                Ok(times) => self.report.add_time(times, Some(cases[index])),
                Err(Stop::Failed(failure)) => {
                    self.report.failure = Some(Failure { cases: vec![cases[index]], ..failure })
                }
            }
        }
        self.report.cases += ran;
        Ok(ran)
    }
}

struct Worker<'a> {
    launch: &'a Launch,
    /// Started when it is first needed, and again after a failure.
    driver: Option<Driver<'a>>,
}

impl Worker<'_> {
    fn judge(&mut self, case: &Case, is_moot: impl Fn() -> bool) -> Result<Times, Stop> {
        let Output { answer: rows, stderr, times } = if self.launch.is_driver {
            let mut driver = self.driver.take().map_or_else(|| Driver::start(self.launch), Ok)?;
            let returned = driver.ask(case, is_moot)?;
            self.driver = Some(driver);
            returned
        } else {
            ask_program(self.launch, case, is_moot)?
        };
        match verify::verify(case, &rows).map_err(|error| Error::Other(error.to_string()))? {
            Some(reason) => Err(Stop::Failed(Failure::wrong_answer(reason, rows, stderr))),
            None => Ok(times),
        }
    }
}

fn ask_program(
    launch: &Launch,
    case: &Case,
    is_moot: impl Fn() -> bool,
) -> Result<Output<Vec<String>>, Stop> {
    let Output { answer: stdout, stderr, times } =
        program::run(launch, &format!("{case}\n"), is_moot)?;
    match answer::parse(&stdout, verify::shape(case)) {
        Ok(rows) => {
            Ok(Output { answer: rows.into_iter().map(String::from).collect(), stderr, times })
        }
        Err(why) => {
            let lines = stdout.lines().take(100).map(String::from).collect();
            Err(Stop::Failed(Failure::wrong_answer(Reason::Other(why), lines, stderr)))
        }
    }
}
