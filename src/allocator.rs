//! The program's allocator: mimalloc, except for connections' buffers.
//!
//! actix gives each connection two of those, of which a poll uses half. They come straight from the
//! kernel, so a page of theirs takes memory only from its first use until the connection ends.

// An allocator is `unsafe` to write.
#![allow(unsafe_code)]

use std::alloc::{GlobalAlloc, Layout};
use std::ptr::{self, NonNull};
use std::sync::atomic::{AtomicPtr, Ordering};

use mimalloc::MiMalloc;
use rustix::mm::{Advice, MapFlags, ProtFlags, madvise, mmap_anonymous, munmap};

pub struct Allocator;

const BUFFER: Layout = Layout::new::<[u8; 8 * 1024]>();

/// Buffers whose pages have been given back. That costs the kernel less than mapping them anew.
static SPARE: [AtomicPtr<u8>; 256] = [const { AtomicPtr::new(ptr::null_mut()) }; _];

#[cold]
fn take_buffer() -> *mut u8 {
    let mut filled = SPARE.iter().filter(|slot| !slot.load(Ordering::Relaxed).is_null());
    let take = |slot: &AtomicPtr<u8>| NonNull::new(slot.swap(ptr::null_mut(), Ordering::Acquire));
    filled.find_map(take).map_or_else(map_buffer, NonNull::as_ptr)
}

/// # Safety
///
/// `buffer` came from [`take_buffer`], and is no longer used.
#[cold]
unsafe fn give_back(buffer: *mut u8) {
    let keep = |slot: &AtomicPtr<u8>| {
        slot.compare_exchange(ptr::null_mut(), buffer, Ordering::Release, Ordering::Relaxed).is_ok()
    };
    let mut empty = SPARE.iter().filter(|slot| slot.load(Ordering::Relaxed).is_null());
    // SAFETY: The mapping is the buffer's alone. After this advice it reads as zeroes again.
    unsafe {
        if madvise(buffer.cast(), BUFFER.size(), Advice::LinuxDontNeed).is_err() || !empty.any(keep)
        {
            let _ = munmap(buffer.cast(), BUFFER.size());
        }
    }
}

fn map_buffer() -> *mut u8 {
    let access = ProtFlags::READ | ProtFlags::WRITE;
    // SAFETY: With no address given, the kernel finds room that nothing else uses.
    let mapped =
        unsafe { mmap_anonymous(ptr::null_mut(), BUFFER.size(), access, MapFlags::PRIVATE) };
    mapped.map_or(ptr::null_mut(), <*mut _>::cast)
}

// SAFETY: A block's layout says where it came from, and it goes back there. The kernel's pages are zeroed.
unsafe impl GlobalAlloc for Allocator {
    #[inline]
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // SAFETY: The caller's promises are passed on.
        if layout == BUFFER { take_buffer() } else { unsafe { MiMalloc.alloc(layout) } }
    }

    #[inline]
    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        // SAFETY: The caller's promises are passed on.
        if layout == BUFFER { take_buffer() } else { unsafe { MiMalloc.alloc_zeroed(layout) } }
    }

    #[inline]
    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        // SAFETY: The caller promises that the block has `layout`, and that `size` makes one too.
        unsafe {
            let wanted = Layout::from_size_align_unchecked(size, layout.align());
            if layout != BUFFER && wanted != BUFFER {
                return MiMalloc.realloc(block, layout, size);
            }
            let moved = self.alloc(wanted);
            if !moved.is_null() {
                moved.copy_from_nonoverlapping(block, size.min(layout.size()));
                self.dealloc(block, layout);
            }
            moved
        }
    }

    #[inline]
    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        // SAFETY: The caller promises that the block has `layout`, and is done with it.
        unsafe { if layout == BUFFER { give_back(block) } else { MiMalloc.dealloc(block, layout) } }
    }
}

#[cfg(test)]
mod tests {
    use std::hint::black_box;

    use super::{BUFFER, SPARE};

    #[test]
    fn a_buffer_that_is_used_again_is_zeroed() {
        for _ in 0..3 {
            let mut buffers: Vec<_> =
                (0..2 * SPARE.len()).map(|_| vec![0_u8; BUFFER.size()]).collect();
            assert!(buffers.iter().flatten().all(|&byte| byte == 0));
            buffers.iter_mut().for_each(|buffer| black_box(buffer).fill(1));
        }
    }

    #[test]
    fn a_block_keeps_its_bytes_into_and_out_of_a_buffers_size() {
        let size = BUFFER.size();
        let mut bytes = Vec::new();
        for length in [100, size, 3 * size, size, 100] {
            bytes.reserve_exact(length - length.min(bytes.len()));
            bytes.extend((bytes.len()..length).map(|place| (place % 251) as u8));
            bytes.truncate(length);
            bytes.shrink_to_fit();
            assert_eq!(bytes.capacity(), length);
            assert!(
                bytes.iter().enumerate().all(|(place, &byte)| usize::from(byte) == place % 251)
            );
        }
    }
}
