//! A heap that hands out its bytes in order, and never takes one back.

use core::alloc::{GlobalAlloc, Layout};
use core::cell::{Cell, UnsafeCell};

const HEAP_BYTES: usize = 256 << 20;

struct Heap {
    bytes: UnsafeCell<[u8; HEAP_BYTES]>,
    used: Cell<usize>,
}

#[global_allocator]
static HEAP: Heap = Heap { bytes: UnsafeCell::new([0; HEAP_BYTES]), used: Cell::new(0) };

// SAFETY: there are no threads.
unsafe impl Sync for Heap {}

// SAFETY: blocks are aligned, lie within `bytes`, and do not overlap.
unsafe impl GlobalAlloc for Heap {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        let base = self.bytes.get().cast::<u8>();
        let start = (base.addr() + self.used.get()).next_multiple_of(layout.align()) - base.addr();
        if start + layout.size() > HEAP_BYTES {
            return core::ptr::null_mut();
        }
        self.used.set(start + layout.size());
        base.wrapping_add(start)
    }

    unsafe fn dealloc(&self, _: *mut u8, _: Layout) {}
}
