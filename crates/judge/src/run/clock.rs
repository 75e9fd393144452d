//! How long a run would have taken alone on a quiet machine.
//!
//! Two estimates can each only be too high, so the lower one counts. One is the processor time plus
//! the time for which every thread slept, which is too high if threads would have run side by side.
//! The other is the wall clock less the busiest thread's waits for a core.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use super::sys::Pid;
use super::tree::{Sample, Thread};

/// If samples are further apart, the judge itself was held up, as by Ctrl-Z.
const LONGEST_GAP: Duration = Duration::from_millis(100);

pub struct Clock {
    start: Instant,
    last_sample: Instant,
    /// The processor time at the last sample. A driver has some from earlier cases.
    last_cpu: Option<Duration>,
    working_or_asleep: Duration,
    /// Each thread as it was first seen.
    first_seen: HashMap<Pid, Thread>,
    /// What the busiest thread has taken since then.
    busiest: Thread,
}

impl Clock {
    pub fn start() -> Self {
        let (start, (working_or_asleep, first_seen, busiest)) =
            (Instant::now(), Default::default());
        Self { start, last_sample: start, last_cpu: None, working_or_asleep, first_seen, busiest }
    }

    pub fn since_sample(&self) -> Duration {
        self.last_sample.elapsed()
    }

    pub fn add(&mut self, sample: &Sample) {
        let gap = self.since_sample().min(LONGEST_GAP);
        self.last_sample = Instant::now();
        self.working_or_asleep += match self.last_cpu.replace(sample.cpu) {
            Some(before) if sample.is_busy => sample.cpu.saturating_sub(before),
            Some(before) => sample.cpu.saturating_sub(before) + gap,
            None => gap,
        };
        for thread in &sample.threads {
            let first = self.first_seen.entry(thread.id).or_insert(*thread);
            let (cpu, queued) =
                (thread.cpu.saturating_sub(first.cpu), thread.queued.saturating_sub(first.queued));
            if cpu >= self.busiest.cpu {
                self.busiest = Thread { id: thread.id, cpu, queued };
            }
        }
    }

    pub fn time(&self) -> Duration {
        let by_samples = self.working_or_asleep + self.since_sample().min(LONGEST_GAP);
        by_samples.min(self.start.elapsed().saturating_sub(self.busiest.queued))
    }
}
