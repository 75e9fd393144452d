//! avr-libc's heap, in the RAM between the constants and the stack.

use core::alloc::{GlobalAlloc, Layout};

/// What `malloc` leaves free for the stack to grow into.
const STACK_MARGIN: usize = 2 << 10;

#[link(name = "c")]
unsafe extern "C" {
    static mut __malloc_margin: usize;
    fn malloc(size: usize) -> *mut u8;
    fn free(block: *mut u8);
}

struct Heap;

#[global_allocator]
static HEAP: Heap = Heap;

// SAFETY: there are no threads or interrupts, and a block that needs alignment is refused.
unsafe impl GlobalAlloc for Heap {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        unsafe {
            __malloc_margin = STACK_MARGIN;
            if layout.align() == 1 { malloc(layout.size()) } else { core::ptr::null_mut() }
        }
    }

    unsafe fn dealloc(&self, block: *mut u8, _: Layout) {
        unsafe { free(block) }
    }
}
