//! Threads. Without the `parallel` feature there is only the caller's.

pub use pool::{Pool, cores};

/// A pool's threads, or else the caller's alone.
#[derive(Clone, Copy)]
pub struct Crew<'a>(pub Option<&'a Pool>);

impl Crew<'_> {
    /// Does `work` on each item, in any order.
    pub fn for_each<T: Send>(self, items: &mut [T], work: impl Fn(&mut T) + Sync) {
        match self.0 {
            Some(pool) => pool.for_each(items, work),
            None => items.iter_mut().for_each(work),
        }
    }
}

#[cfg(feature = "parallel")]
mod pool {
    use rayon::prelude::*;

    const STACK_BYTES: usize = 1 << 20;

    /// How many threads can run at once.
    pub fn cores() -> usize {
        std::thread::available_parallelism().map_or(1, usize::from)
    }

    /// A pool of our own, since rayon's global one panics if it cannot start.
    pub struct Pool(rayon::ThreadPool);

    impl Pool {
        /// `None` for one thread, or if they cannot start.
        pub fn start(threads: usize) -> Option<Self> {
            if threads < 2 {
                return None;
            }
            // A thread that gets its stack but then no heap aborts, so try for both first.
            drop(core::hint::black_box(
                crate::memory::reserved::<u8>(2 * threads * STACK_BYTES).ok()?,
            ));
            let builder = rayon::ThreadPoolBuilder::new().num_threads(threads);
            builder.stack_size(STACK_BYTES).build().ok().map(Self)
        }

        pub(super) fn for_each<T: Send>(&self, items: &mut [T], work: impl Fn(&mut T) + Sync) {
            self.0.install(|| items.par_iter_mut().for_each(&work));
        }
    }
}

#[cfg(not(feature = "parallel"))]
mod pool {
    /// How many threads can run at once.
    pub fn cores() -> usize {
        1
    }

    /// There is none.
    pub enum Pool {}

    impl Pool {
        /// Always `None`.
        pub fn start(_threads: usize) -> Option<Self> {
            None
        }

        pub(super) fn for_each<T>(&self, _items: &mut [T], _work: impl Fn(&mut T)) {
            match *self {}
        }
    }
}
