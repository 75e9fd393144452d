//! The solver's threads. Without the `parallel` feature there is only the caller's.

#[cfg(feature = "parallel")]
use rayon::prelude::*;

use super::placement::Placement;

/// Below this many words in the table, threads spend longer meeting than they save.
#[cfg(feature = "parallel")]
const WORDS_PER_THREAD: usize = 1_000_000;
#[cfg(feature = "parallel")]
const STACK_BYTES: usize = 1 << 20;

/// How many threads the caller allows.
#[derive(Clone, Copy, Debug)]
pub enum Threads {
    AtMost(usize),
    Exactly(usize),
}

impl Default for Threads {
    fn default() -> Self {
        Self::AtMost(0)
    }
}

impl Threads {
    #[cfg(feature = "parallel")]
    pub fn count(self, placement: &Placement) -> usize {
        let useful = placement.cells().pow(2) / 2 * placement.words / WORDS_PER_THREAD;
        let cores = || std::thread::available_parallelism().map_or(1, usize::from);
        match self {
            Self::Exactly(threads) => threads.max(1),
            Self::AtMost(_) if useful < 2 => 1,
            Self::AtMost(0) => useful.min(cores()),
            Self::AtMost(cap) => useful.min(cores()).min(cap),
        }
    }

    #[cfg(not(feature = "parallel"))]
    pub fn count(self, _: &Placement) -> usize {
        let (Self::AtMost(_ignored) | Self::Exactly(_ignored)) = self;
        1
    }
}

/// A pool of our own, since rayon's global one panics if it cannot start.
pub struct Workers {
    #[cfg(feature = "parallel")]
    pool: Option<rayon::ThreadPool>,
}

impl Workers {
    /// Falls back to the caller's thread if the others cannot start.
    #[cfg(feature = "parallel")]
    pub fn start(threads: usize) -> Self {
        // A new thread aborts if its first small allocation fails, so make sure of the room first.
        let has_room = || {
            crate::memory::reserved::<u8>(2 * threads * STACK_BYTES)
                .map(core::hint::black_box)
                .is_ok()
        };
        let builder = rayon::ThreadPoolBuilder::new().num_threads(threads).stack_size(STACK_BYTES);
        Self { pool: (threads > 1 && has_room()).then(|| builder.build().ok()).flatten() }
    }

    #[cfg(not(feature = "parallel"))]
    pub fn start(_threads: usize) -> Self {
        Self {}
    }

    /// Runs `work` where it may call [`Workers::for_each`].
    pub fn run<R: Send>(&self, work: impl FnOnce() -> R + Send) -> R {
        #[cfg(feature = "parallel")]
        if let Some(pool) = &self.pool {
            return pool.install(work);
        }
        work()
    }

    /// Calls `work` on each chunk of `items`, with its number and one of `partners`.
    #[inline]
    pub fn for_each<A: Send, B: Send>(
        &self,
        items: &mut [A],
        chunk_len: usize,
        partners: &mut [B],
        work: impl Fn(usize, &mut [A], &mut B) + Sync,
    ) {
        let work = |(index, (chunk, partner))| work(index, chunk, partner);
        #[cfg(feature = "parallel")]
        if self.pool.is_some() {
            return items.par_chunks_mut(chunk_len).zip(partners).enumerate().for_each(work);
        }
        items.chunks_mut(chunk_len).zip(partners).enumerate().for_each(work);
    }
}
