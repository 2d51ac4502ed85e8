//! Connections' buffers. actix gives each connection two, of which a poll uses half. They come straight
//! from the kernel, so a page of theirs takes memory only from its first use until the connection ends.

use std::alloc::Layout;
use std::ptr::{self, NonNull};
use std::sync::atomic::{AtomicPtr, Ordering};

use rustix::mm::{Advice, MapFlags, ProtFlags, madvise, mmap_anonymous, munmap};

pub const LAYOUT: Layout = Layout::new::<[u8; 8 * 1024]>();

/// Buffers whose pages have been given back. That costs the kernel less than mapping them anew.
static SPARE: [AtomicPtr<u8>; 256] = [const { AtomicPtr::new(ptr::null_mut()) }; _];

/// A buffer of zeroes, or null if there is no memory.
#[cold]
pub fn take() -> *mut u8 {
    let mut filled = SPARE.iter().filter(|slot| !slot.load(Ordering::Relaxed).is_null());
    let take = |slot: &AtomicPtr<u8>| NonNull::new(slot.swap(ptr::null_mut(), Ordering::Acquire));
    filled.find_map(take).map_or_else(map, NonNull::as_ptr)
}

/// # Safety
///
/// `buffer` came from [`take`], and is no longer used.
#[cold]
pub unsafe fn give_back(buffer: *mut u8) {
    let keep = |slot: &AtomicPtr<u8>| {
        slot.compare_exchange(ptr::null_mut(), buffer, Ordering::Release, Ordering::Relaxed).is_ok()
    };
    let mut empty = SPARE.iter().filter(|slot| slot.load(Ordering::Relaxed).is_null());
    // SAFETY: The mapping is the buffer's alone. After this advice it reads as zeroes again.
    unsafe {
        if madvise(buffer.cast(), LAYOUT.size(), Advice::LinuxDontNeed).is_err() || !empty.any(keep)
        {
            let _ = munmap(buffer.cast(), LAYOUT.size());
        }
    }
}

fn map() -> *mut u8 {
    let access = ProtFlags::READ | ProtFlags::WRITE;
    // SAFETY: With no address given, the kernel finds room that nothing else uses.
    let mapped =
        unsafe { mmap_anonymous(ptr::null_mut(), LAYOUT.size(), access, MapFlags::PRIVATE) };
    mapped.map_or(ptr::null_mut(), <*mut _>::cast)
}
