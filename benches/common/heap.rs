//! The system allocator, counting. It grows blocks in place as the system does, so it barely changes timings.

use std::alloc::{GlobalAlloc, Layout, System};
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

static IN_USE: AtomicUsize = AtomicUsize::new(0);
static PEAK: AtomicUsize = AtomicUsize::new(0);

#[global_allocator]
static ALLOCATOR: Counting = Counting;

struct Counting;

/// Starts a new peak from the bytes now in use, and returns them.
pub fn reset_peak() -> usize {
    PEAK.store(IN_USE.load(Relaxed), Relaxed);
    peak()
}

pub fn peak() -> usize {
    PEAK.load(Relaxed)
}

fn resize(from: usize, to: usize) {
    let change = to.wrapping_sub(from);
    let in_use = IN_USE.fetch_add(change, Relaxed).wrapping_add(change);
    if in_use > peak() {
        PEAK.fetch_max(in_use, Relaxed);
    }
}

// SAFETY: every call goes to `System` with its arguments unchanged.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        resize(0, layout.size());
        unsafe { System.alloc(layout) }
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        resize(0, layout.size());
        unsafe { System.alloc_zeroed(layout) }
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        resize(layout.size(), size);
        unsafe { System.realloc(block, layout, size) }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        resize(layout.size(), 0);
        unsafe { System.dealloc(block, layout) }
    }
}
