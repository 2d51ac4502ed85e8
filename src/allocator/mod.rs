//! The program's allocator: mimalloc, with other ways for small blocks and connections' buffers.

// An allocator is `unsafe` to write.
#![allow(unsafe_code)]

mod buffers;
mod small;

use std::alloc::{GlobalAlloc, Layout};

use mimalloc::MiMalloc;

use small::Size;

pub struct Allocator;

/// Where a block comes from, and goes back to.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Source {
    Small(Size),
    Buffers,
    Mimalloc,
}

impl Source {
    fn of(layout: Layout) -> Self {
        match Size::holding(layout) {
            Some(size) => Self::Small(size),
            None if layout == buffers::LAYOUT => Self::Buffers,
            None => Self::Mimalloc,
        }
    }
}

// Nothing is inlined, since every allocation in the program would have a copy.
// SAFETY: A block's layout says where it came from, and it goes back there.
unsafe impl GlobalAlloc for Allocator {
    #[inline(never)]
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        match Source::of(layout) {
            Source::Small(size) => small::take(size),
            Source::Buffers => buffers::take(),
            // SAFETY: The caller's promises are passed on.
            Source::Mimalloc => unsafe { MiMalloc.alloc(layout) },
        }
    }

    #[inline(never)]
    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        // SAFETY: The caller's promises are passed on, and small blocks are mimalloc's.
        unsafe {
            match Source::of(layout) {
                Source::Small(size) => MiMalloc.alloc_zeroed(size.layout()),
                Source::Buffers => buffers::take(),
                Source::Mimalloc => MiMalloc.alloc_zeroed(layout),
            }
        }
    }

    #[inline(never)]
    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        // SAFETY: The caller promises that the block has `layout`, and that `size` makes one too.
        unsafe {
            let wanted = Layout::from_size_align_unchecked(size, layout.align());
            match [layout, wanted].map(Source::of) {
                [Source::Mimalloc, Source::Mimalloc] => MiMalloc.realloc(block, layout, size),
                [from, to] if from == to => block,
                _ => {
                    let moved = self.alloc(wanted);
                    if !moved.is_null() {
                        moved.copy_from_nonoverlapping(block, size.min(layout.size()));
                        self.dealloc(block, layout);
                    }
                    moved
                }
            }
        }
    }

    #[inline(never)]
    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        // SAFETY: The caller promises that the block has `layout`, and is done with it.
        unsafe {
            match Source::of(layout) {
                Source::Small(size) => small::give_back(block, size),
                Source::Buffers => buffers::give_back(block),
                Source::Mimalloc => MiMalloc.dealloc(block, layout),
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use std::hint::black_box;

    use super::buffers::LAYOUT;

    #[test]
    fn memory_that_is_used_again_is_zeroed() {
        for size in [100, LAYOUT.size()].repeat(3) {
            let mut blocks: Vec<_> = (0..600).map(|_| vec![0_u8; size]).collect();
            assert!(blocks.iter().flatten().all(|&byte| byte == 0));
            blocks.iter_mut().for_each(|block| black_box(block).fill(1));
        }
    }

    #[test]
    fn a_block_keeps_its_bytes_from_any_size_to_any_other() {
        let sizes = [1, 16, 17, 1_024, 1_025, LAYOUT.size(), 3 * LAYOUT.size()];
        let mut bytes = Vec::new();
        for length in sizes.into_iter().flat_map(|from| sizes.map(|to| [from, to])).flatten() {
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
