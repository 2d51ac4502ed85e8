//! Small blocks. Each thread keeps the last that it freed and uses them first, while they are in the
//! processor's cache. mimalloc goes round all the gaps in a crowd's heap, and misses it for nearly each.

use std::alloc::{GlobalAlloc, Layout};
use std::cell::Cell;
use std::ptr::{self, NonNull};

use mimalloc::MiMalloc;

/// Sizes go up in steps of so many bytes.
const STEP: usize = 16;
const SIZES: usize = 64;
/// What a thread keeps of each size.
const MOST_BYTES: usize = 8 * 1024;

/// One less than a block's steps.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Size(usize);

impl Size {
    pub fn holding(layout: Layout) -> Option<Self> {
        let index = layout.size().wrapping_sub(1) / STEP;
        (index < SIZES && layout.align() <= STEP).then_some(Self(index))
    }

    pub fn layout(self) -> Layout {
        // SAFETY: The step is a power of two, and the size is small.
        unsafe { Layout::from_size_align_unchecked((self.0 + 1) * STEP, STEP) }
    }
}

/// Free blocks of one size. Each begins with the address of the one below it.
struct Pile {
    top: Cell<*mut u8>,
    bytes: Cell<usize>,
}

struct Piles([Pile; SIZES]);

thread_local! {
    static PILES: Piles =
        const { Piles([const { Pile { top: Cell::new(ptr::null_mut()), bytes: Cell::new(0) } }; _]) };
}

impl Piles {
    fn pop(&self, size: Size) -> Option<*mut u8> {
        let Pile { top, bytes } = &self.0[size.0];
        let block = NonNull::new(top.get())?;
        // SAFETY: The block is the pile's alone, and `give_back` wrote an address there.
        top.set(unsafe { block.cast().read() });
        bytes.set(bytes.get() - size.layout().size());
        Some(block.as_ptr())
    }
}

impl Drop for Piles {
    fn drop(&mut self) {
        for size in (0..SIZES).map(Size) {
            while let Some(block) = self.pop(size) {
                // SAFETY: Every small block is mimalloc's, with the layout of its size.
                unsafe { MiMalloc.dealloc(block, size.layout()) }
            }
        }
    }
}

pub fn take(size: Size) -> *mut u8 {
    let kept = PILES.try_with(|piles| piles.pop(size)).ok().flatten();
    // SAFETY: No size is zero.
    kept.unwrap_or_else(|| unsafe { MiMalloc.alloc(size.layout()) })
}

/// # Safety
///
/// `block` is mimalloc's, has the layout of `size`, and is no longer used.
pub unsafe fn give_back(block: *mut u8, size: Size) {
    let keep = |piles: &Piles| {
        let Pile { top, bytes } = &piles.0[size.0];
        let has_room = bytes.get() < MOST_BYTES;
        if has_room {
            // SAFETY: The block is unused, and a step is large and aligned enough for an address.
            unsafe { block.cast::<*mut u8>().write(top.replace(block)) };
            bytes.set(bytes.get() + size.layout().size());
        }
        has_room
    };
    if PILES.try_with(keep) != Ok(true) {
        // SAFETY: The caller's promises are passed on.
        unsafe { MiMalloc.dealloc(block, size.layout()) }
    }
}

#[cfg(test)]
mod tests {
    use std::hint::black_box;

    use super::*;

    #[test]
    fn the_last_block_to_be_freed_is_used_first_and_only_a_few_are_kept() {
        let block = || black_box(Box::new([0_u8; 10 * STEP]));
        let blocks: Vec<_> = (0..MOST_BYTES).map(|_| block()).collect();
        let last = block();
        let address = last.as_ptr();
        drop(last);
        let next = block();
        assert_eq!(next.as_ptr(), address);
        drop(blocks);
        let kept = PILES.with(|piles| piles.0[9].bytes.get());
        assert_eq!(kept, MOST_BYTES.next_multiple_of(10 * STEP));
    }
}
