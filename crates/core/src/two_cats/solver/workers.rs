//! How many threads a solve takes, and which rounds they share.

use super::placement::Placement;
use crate::limits::saturated;
use crate::threads::{self, Crew, Pool};

/// A round with fewer words than this to work out is over before other threads would wake.
const WORDS_WORTH_SHARING: u64 = 400_000;

/// How many threads the caller allows.
#[derive(Clone, Copy, Debug)]
pub enum Threads {
    AtMost(usize),
    Exactly(usize),
}

impl Default for Threads {
    fn default() -> Self {
        Self::AtMost(usize::MAX)
    }
}

impl Threads {
    pub fn count(self, placement: &Placement) -> usize {
        // With less of the table than this, a thread spends longer waking than it saves.
        let by_size = placement.cells().pow(2) / 2 * placement.words / saturated(1_500_000);
        // Thinner bands would be mostly edges, whose updates take memory for a whole round.
        let by_edges = placement.cells() / (6 * placement.lag()).max(1);
        self.allowed(by_size.min(by_edges))
    }

    pub fn allowed(self, useful: usize) -> usize {
        match self {
            Self::Exactly(threads) => threads,
            Self::AtMost(cap) => match cap.min(useful) {
                0 | 1 => 1,
                useful => useful.min(threads::cores()),
            },
        }
    }
}

/// The threads of one solve.
pub struct Workers {
    pool: Option<Pool>,
    least_words_shared: u64,
}

impl Workers {
    pub fn start(count: usize, threads: Threads) -> Self {
        let least_words_shared = match threads {
            Threads::AtMost(_) => WORDS_WORTH_SHARING,
            Threads::Exactly(_) => 0,
        };
        Self { pool: Pool::start(count), least_words_shared }
    }

    pub fn all(&self) -> Crew<'_> {
        Crew(self.pool.as_ref())
    }

    /// Those that are worth waking for a round with this many words to work out.
    pub fn for_round(&self, words: u64) -> Crew<'_> {
        Crew(self.pool.as_ref().filter(|_| words >= self.least_words_shared))
    }
}
