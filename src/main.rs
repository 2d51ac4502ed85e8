//! The `nopeek` program, and its allocator.

// An allocator is `unsafe` to write.
#![allow(unsafe_code)]

use std::alloc::{GlobalAlloc, Layout};

use mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    nopeek::run()
}

/// mimalloc, since glibc's allocator scatters connections' buffers among pages' short-lived strings,
/// and under load ends up holding about twice the memory.
///
/// actix gives each connection two buffers, of which a poll uses little more than half. They are
/// handed out with no memory behind them, so that a page of theirs counts only once it is written.
struct Allocator;

#[global_allocator]
static ALLOCATOR: Allocator = Allocator;

const CONNECTION_BUFFER: Layout = Layout::new::<[u8; 8 * 1024]>();

// SAFETY: Every block is mimalloc's own, and `release` is given only one that holds nothing yet.
unsafe impl GlobalAlloc for Allocator {
    #[inline]
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // SAFETY: The caller's promises are passed on.
        let block = unsafe { MiMalloc.alloc(layout) };
        #[cfg(target_os = "linux")]
        if layout == CONNECTION_BUFFER && !block.is_null() {
            // SAFETY: The block is this long, and nobody else has it.
            unsafe { release(block, layout.size()) };
        }
        block
    }

    #[inline]
    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        // SAFETY: The caller's promises are passed on.
        unsafe { MiMalloc.alloc_zeroed(layout) }
    }

    #[inline]
    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        // SAFETY: The caller's promises are passed on.
        unsafe { MiMalloc.realloc(block, layout, size) }
    }

    #[inline]
    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        // SAFETY: The caller's promises are passed on.
        unsafe { MiMalloc.dealloc(block, layout) }
    }
}

/// Gives the kernel the pages that lie wholly in a block.
///
/// # Safety
/// The caller owns the block, and does not need what it holds.
#[cfg(target_os = "linux")]
#[cold]
unsafe fn release(block: *mut u8, size: usize) {
    use rustix::mm::{Advice, madvise};

    let page = rustix::param::page_size();
    let skipped = block.align_offset(page);
    let whole = size.saturating_sub(skipped) / page * page;
    if whole > 0 {
        // SAFETY: These pages are in the block. After a failure they are as they were.
        let _ = unsafe { madvise(block.add(skipped).cast(), whole, Advice::LinuxDontNeed) };
    }
}
