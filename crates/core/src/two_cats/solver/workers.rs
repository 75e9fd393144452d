//! The solver's threads. Without the `parallel` feature there is only the caller's.

use super::placement::Placement;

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
        let by_size = placement.cells().pow(2) / 2 * placement.words / 1_500_000;
        // Thinner bands would be mostly edges, whose updates take memory for a whole round.
        let by_edges = placement.cells() / (6 * placement.lag()).max(1);
        match self {
            Self::Exactly(threads) => threads,
            Self::AtMost(cap) => match cap.min(by_size).min(by_edges) {
                0 | 1 => 1,
                useful => useful.min(pool::cores()),
            },
        }
    }
}

pub use pool::Workers;

#[cfg(feature = "parallel")]
mod pool {
    use rayon::prelude::*;

    const STACK_BYTES: usize = 1 << 20;

    pub fn cores() -> usize {
        std::thread::available_parallelism().map_or(1, usize::from)
    }

    /// A pool of our own, since rayon's global one panics if it cannot start.
    pub struct Workers(Option<rayon::ThreadPool>);

    impl Workers {
        pub const CALLER: Self = Self(None);

        /// Falls back on the caller's thread if the others cannot start.
        pub fn start(threads: usize) -> Self {
            // A new thread aborts if its first small allocation fails, so make sure of the room.
            let room = || crate::memory::ensure_room(2 * threads * STACK_BYTES);
            let builder =
                rayon::ThreadPoolBuilder::new().num_threads(threads).stack_size(STACK_BYTES);
            Self((threads > 1 && room().is_ok()).then(|| builder.build().ok()).flatten())
        }

        pub fn for_each<T: Send>(&self, items: &mut [T], work: impl Fn(&mut T) + Sync) {
            match &self.0 {
                Some(pool) => pool.install(|| items.par_iter_mut().for_each(&work)),
                None => items.iter_mut().for_each(work),
            }
        }
    }
}

#[cfg(not(feature = "parallel"))]
mod pool {
    pub fn cores() -> usize {
        1
    }

    pub struct Workers;

    impl Workers {
        pub const CALLER: Self = Self;

        pub fn start(_threads: usize) -> Self {
            Self
        }

        pub fn for_each<T>(&self, items: &mut [T], work: impl Fn(&mut T)) {
            items.iter_mut().for_each(work);
        }
    }
}
