//! Runs cases one to a process, several at once, and keeps the first failure in their order.

use std::collections::HashSet;
use std::sync::atomic::{AtomicI64, AtomicUsize, Ordering::Relaxed};
use std::thread;
use std::time::Duration;

use super::class::Driver;
use super::process::Launch;
use super::{Attempt, Error, Failure, Report, Scope, Settings, Times, Verdict, cases, program};
use crate::verify::{self, Reason};
use crate::{Case, Problem, answer};

pub fn search(problem: Problem, launch: &Launch, settings: &Settings<'_>) -> Result<Report, Error> {
    let workers = (0..settings.workers.max(1)).map(|_| Worker { launch, driver: None }).collect();
    let mut search = Search { workers, settings, planned: 0, report: Report::default() };
    let cases = match (&settings.scope, problem) {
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
        self.planned = passes.iter().map(Vec::len).sum();
        self.report.is_sample = true;
        let budgets = self.settings.budgets;
        let (for_small, for_samples) =
            (self.budget(budgets.small_floors), self.budget(budgets.sample));
        let mut seen = HashSet::new();
        for (index, pass) in passes.iter().enumerate() {
            // The second pass has every size, so it runs however slow the solution is.
            let budget = [Some(&for_small), None].get(index).copied().unwrap_or(Some(&for_samples));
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
                let result =
                    worker.judge(&cases[index], is_moot).inspect_err(|_| end.store(0, Relaxed))?;
                match (&result, budget) {
                    (Err(_), _) => _ = end.fetch_min(index + 1, Relaxed),
                    (Ok(times), Some(budget)) => {
                        budget.fetch_sub((times.time + start_up).as_micros() as i64, Relaxed);
                    }
                    (Ok(_), None) => {}
                }
                results.push((index, result));
            }
            Ok::<_, Error>(results)
        };
        let results = thread::scope(|scope| {
            let start = |worker| thread::Builder::new().spawn_scoped(scope, || work(worker));
            let threads: Vec<_> = self.workers.iter_mut().map(start).collect();
            let join = |thread: thread::ScopedJoinHandle<'_, _>| {
                thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
            };
            threads.into_iter().map(|thread| join(thread?)).collect::<Result<Vec<_>, Error>>()
        })?;

        let ran = end.into_inner().min(next.into_inner());
        for (index, result) in results.into_iter().flatten().filter(|&(index, _)| index < ran) {
            match result {
                Ok(times) => self.report.add_time(times, Some(cases[index])),
                Err(failure) => {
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
    fn judge(&mut self, case: &Case, is_moot: impl Fn() -> bool) -> Attempt<Times> {
        if self.launch.is_driver {
            self.judge_class(case, is_moot)
        } else {
            self.judge_program(case, is_moot)
        }
    }

    fn judge_class(&mut self, case: &Case, is_moot: impl Fn() -> bool) -> Attempt<Times> {
        let mut driver = match self
            .driver
            .take()
            .map_or_else(|| Driver::start(self.launch), |driver| Ok(Ok(driver)))?
        {
            Ok(driver) => driver,
            Err(failure) => return Ok(Err(failure)),
        };
        match driver.ask(case, is_moot)? {
            Ok(returned) => {
                self.driver = Some(driver);
                Ok(check(case, returned.rows, returned.stderr)?.map(|()| returned.times))
            }
            Err(failure) => Ok(Err(failure)),
        }
    }

    fn judge_program(&self, case: &Case, is_moot: impl Fn() -> bool) -> Attempt<Times> {
        let output = match program::run(self.launch, &format!("{case}\n"), is_moot)? {
            Ok(output) => output,
            Err(failure) => return Ok(Err(failure)),
        };
        match answer::parse(&output.stdout, verify::shape(case)) {
            Ok(rows) => {
                Ok(check(case, rows.into_iter().map(String::from).collect(), output.stderr)?
                    .map(|()| output.times))
            }
            Err(why) => {
                let lines = output.stdout.lines().take(100).map(String::from).collect();
                Ok(Err(wrong_answer(Reason::Other(why), lines, output.stderr)))
            }
        }
    }
}

fn check(case: &Case, rows: Vec<String>, stderr: String) -> Attempt<()> {
    let reason = verify::verify(case, &rows).map_err(|error| Error::Other(error.to_string()))?;
    Ok(reason.map_or(Ok(()), |reason| Err(wrong_answer(reason, rows, stderr))))
}

pub fn wrong_answer(reason: Reason, rows: Vec<String>, stderr: String) -> Failure {
    Failure { verdict: Verdict::WrongAnswer, reason, answer: Some(rows), stderr, cases: Vec::new() }
}
