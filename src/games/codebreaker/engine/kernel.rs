//! The inner loop: answers 512 guesses at once, and counts the answers in bit-sliced counters.
//!
//! Everything here is inlined into a function that enables the instructions of `V`. A closure
//! would not inherit them, hence the plain loops.

use super::block::{Block, Lanes};
use super::packed::{MAX_MISSES, Packed, misses};
use super::vector::Vector;
use crate::games::codebreaker::Code;

/// Enough for the million codes of the largest setup, in whole bytes.
const COUNTER_BITS: usize = 24;

/// How many codes are answered before their answers are counted.
const GROUP: usize = 8;

/// What a guess must meet to be worth a closer look. A hit is no part.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    pub largest_part: u32,
    pub fewest_parts: u32,
}

impl Limits {
    /// Limits that pass whatever either of the two passes.
    pub fn or(self, other: Self) -> Self {
        Self {
            largest_part: self.largest_part.max(other.largest_part),
            fewest_parts: self.fewest_parts.min(other.fewest_parts),
        }
    }
}

/// A counter for each answer to each guess of a block.
pub struct Tally {
    pegs: usize,
    /// By bit and answer while counting. [`Self::transpose`] then turns them into bytes.
    planes: [[Lanes; MAX_MISSES]; COUNTER_BITS],
    bits: usize,
    /// Counters start here, so that they overflow just as a part grows too large.
    start: u32,
    /// For each number of black pegs and each code of a group, the guesses that get so many.
    blacks: [[Lanes; GROUP]; Code::MAX_PEGS + 1],
    /// The same for black and white pegs together.
    shares: [[Lanes; GROUP]; Code::MAX_PEGS + 1],
    /// For each answer, what a group carries into the next bit.
    carries: [Lanes; MAX_MISSES],
}

impl Tally {
    pub fn new(pegs: usize) -> Box<Self> {
        let (planes, group) = ([[Lanes::NONE; _]; _], [[Lanes::NONE; _]; _]);
        Box::new(Self {
            pegs,
            planes,
            bits: 0,
            start: 0,
            blacks: group,
            shares: group,
            carries: planes[0],
        })
    }

    /// The guesses that split `codes` within `limits`. [`Self::sizes`] then tells how.
    #[inline(always)]
    pub fn sift<V: Vector>(&mut self, guesses: &Block, codes: &[Packed], limits: Limits) -> Lanes {
        self.reset(limits.largest_part);
        let alive: V = match self.pegs {
            2 => self.count::<V, 2>(guesses, codes),
            3 => self.count::<V, 3>(guesses, codes),
            4 => self.count::<V, 4>(guesses, codes),
            5 => self.count::<V, 5>(guesses, codes),
            _ => self.count::<V, 6>(guesses, codes),
        };
        if alive.is_empty() {
            return Lanes::NONE;
        }
        let alive = alive.and(self.with_parts(limits.fewest_parts));
        if !alive.is_empty() {
            self.transpose();
        }
        alive.store()
    }

    /// The sizes of the parts of a guess that passed the last sifting.
    #[inline]
    pub fn sizes<'a>(&self, lane: usize, sizes: &'a mut [u32; MAX_MISSES]) -> &'a [u32] {
        let sizes = &mut sizes[..misses(self.pegs)];
        let byte = |lanes: &Lanes| u32::from(lanes.0[lane / 64 % 8].to_le_bytes()[lane / 8 % 8]);
        for (size, lanes) in sizes.iter_mut().zip(&self.planes[lane % 8]) {
            *size = byte(lanes).wrapping_sub(self.start);
        }
        for low in (8..self.bits).step_by(8) {
            for (size, lanes) in sizes.iter_mut().zip(&self.planes[low + lane % 8]) {
                *size = size.wrapping_add(byte(lanes) << low);
            }
        }
        sizes
    }

    #[inline(always)]
    fn reset(&mut self, largest_part: u32) {
        self.bits = (u32::BITS - largest_part.leading_zeros()).max(3) as usize;
        self.start = (1 << self.bits) - 1 - largest_part;
        for bit in 0..self.bits {
            self.planes[bit][..misses(self.pegs)].fill(spread(self.start, bit));
        }
    }

    /// Counts the answers of `codes`, and gives the guesses whose counters did not overflow.
    #[inline(always)]
    fn count<V: Vector, const PEGS: usize>(&mut self, guesses: &Block, codes: &[Packed]) -> V {
        let mut alive = V::load(&guesses.filled);
        for group in codes.chunks(GROUP) {
            self.answer::<V, PEGS>(guesses, group);
            alive = alive.and(self.add_group::<V, PEGS>().not());
            if alive.is_empty() {
                break;
            }
        }
        alive
    }

    #[inline(always)]
    fn answer<V: Vector, const PEGS: usize>(&mut self, guesses: &Block, group: &[Packed]) {
        let none = V::load(&Lanes::NONE);
        for at in 0..GROUP {
            let Some(code) = group.get(at) else {
                for black in 0..PEGS {
                    self.blacks[black][at] = Lanes::NONE;
                }
                continue;
            };
            let (mut placed, mut held) = ([none; Code::MAX_PEGS], [none; Code::MAX_PEGS]);
            for peg in 0..PEGS {
                placed[peg] = V::load(&guesses.placed[peg][code.0[peg].colour()]);
                held[peg] = V::load(&guesses.held[code.0[peg].index()]);
            }
            let (blacks, shares) = (by_count(placed), by_count(held));
            for count in 0..PEGS {
                self.blacks[count][at] = blacks[count].store();
                self.shares[count][at] = shares[count].store();
            }
            self.shares[PEGS][at] = shares[PEGS].store();
        }
    }

    /// Adds a group's answers to the counters, and gives the guesses whose counters overflowed.
    #[inline(always)]
    fn add_group<V: Vector, const PEGS: usize>(&mut self) -> V {
        let none = V::load(&Lanes::NONE);
        let mut miss = 0;
        for black in 0..PEGS {
            let blacks = self.blacks[black];
            for shared in black..if black + 1 < PEGS { PEGS + 1 } else { PEGS } {
                let mut answered = [none; GROUP];
                for at in 0..GROUP {
                    answered[at] = V::load(&blacks[at]).and(V::load(&self.shares[shared][at]));
                }
                self.carries[miss] = self.add(miss, answered).store();
                miss += 1;
            }
        }
        for plane in &mut self.planes[3..self.bits] {
            for (bit, carry) in plane[..misses(PEGS)].iter_mut().zip(&mut self.carries) {
                let (old, added) = (V::load(bit), V::load(carry));
                (*bit, *carry) = (old.xor(added).store(), old.and(added).store());
            }
        }
        let mut overflow = none;
        for carry in &self.carries[..misses(PEGS)] {
            overflow = overflow.or(V::load(carry));
        }
        overflow
    }

    /// Adds eight bits to the low three of each counter of one answer, and gives the carry.
    #[inline(always)]
    fn add<V: Vector>(&mut self, miss: usize, [a, b, c, d, e, f, g, h]: [V; GROUP]) -> V {
        let (ones, two_a) = V::load(&self.planes[0][miss]).add(a, b);
        let (ones, two_b) = ones.add(c, d);
        let (ones, two_c) = ones.add(e, f);
        let (ones, two_d) = ones.add(g, h);
        let (twos, four_a) = V::load(&self.planes[1][miss]).add(two_a, two_b);
        let (twos, four_b) = twos.add(two_c, two_d);
        let (fours, carry) = V::load(&self.planes[2][miss]).add(four_a, four_b);
        self.planes[0][miss] = ones.store();
        self.planes[1][miss] = twos.store();
        self.planes[2][miss] = fours.store();
        carry
    }

    /// The guesses with at least `fewest` parts, by a counter that overflows at that number.
    #[inline(always)]
    fn with_parts<V: Vector>(&mut self, fewest: u32) -> V {
        if fewest == 0 {
            return V::load(&Lanes::ALL);
        }
        let none = V::load(&Lanes::NONE);
        let mut parts = [none; 5];
        for (bit, plane) in parts.iter_mut().enumerate() {
            *plane = V::load(&spread(32 - fewest, bit));
        }
        self.mark_parts::<V>();
        let mut enough = none;
        for miss in 0..misses(self.pegs) {
            let mut carry = V::load(&self.carries[miss]);
            for plane in &mut parts {
                (*plane, carry) = (plane.xor(carry), plane.and(carry));
            }
            enough = enough.or(carry);
        }
        enough
    }

    /// Sets the carry of each counter that has moved from its start. It is clear until then,
    /// in every guess that is still alive.
    #[inline(always)]
    fn mark_parts<V: Vector>(&mut self) {
        let moved = &mut self.carries[..misses(self.pegs)];
        for (bit, plane) in self.planes[..self.bits].iter().enumerate() {
            let start = V::load(&spread(self.start, bit));
            for (moved, counter) in moved.iter_mut().zip(plane) {
                *moved = V::load(moved).or(V::load(counter).xor(start)).store();
            }
        }
    }

    /// Swaps bits among each eight planes, so that a counter's bits come to share a byte.
    #[inline(always)]
    fn transpose(&mut self) {
        let misses = misses(self.pegs);
        for plane in &mut self.planes[self.bits..self.bits.next_multiple_of(8)] {
            plane[..misses].fill(Lanes::NONE);
        }
        for planes in self.planes.chunks_exact_mut(8).take(self.bits.div_ceil(8)) {
            swap_bits::<1>(planes, misses, 0x5555_5555_5555_5555);
            swap_bits::<2>(planes, misses, 0x3333_3333_3333_3333);
            swap_bits::<4>(planes, misses, 0x0f0f_0f0f_0f0f_0f0f);
        }
    }
}

#[inline(always)]
fn swap_bits<const STEP: usize>(planes: &mut [[Lanes; MAX_MISSES]], misses: usize, mask: u64) {
    for pair in planes.chunks_exact_mut(2 * STEP) {
        let (lows, highs) = pair.split_at_mut(STEP);
        for (low, high) in lows.iter_mut().zip(highs) {
            for (low, high) in low[..misses].iter_mut().zip(high) {
                let (mut new_low, mut new_high) = (*low, *high);
                for (low, high) in new_low.0.iter_mut().zip(&mut new_high.0) {
                    let differ = (*low >> STEP ^ *high) & mask;
                    *low ^= differ << STEP;
                    *high ^= differ;
                }
                (*low, *high) = (new_low, new_high);
                // Keeps the compiler from vectorising across answers, which needs gathers.
                std::hint::black_box(());
            }
        }
    }
}

/// One bit of `number` in every lane.
#[inline(always)]
fn spread(number: u32, bit: usize) -> Lanes {
    Lanes([u64::from(number >> bit & 1).wrapping_neg(); 8])
}

/// For each number from 0 to 6, the lanes in which that many of the inputs are set.
#[inline(always)]
pub fn by_count<V: Vector>([a, b, c, d, e, f]: [V; Code::MAX_PEGS]) -> [V; Code::MAX_PEGS + 1] {
    let ((left, left_two), (right, right_two)) = (a.add(b, c), d.add(e, f));
    let (odd, even) = (left.xor(right), left.xor(right).not());
    let (twos, fours) = left_two.add(right_two, left.and(right));
    let (low, middle, high) = (twos.or(fours).not(), twos.and(fours.not()), fours.and(twos.not()));
    [
        low.and(even),
        low.and(odd),
        middle.and(even),
        middle.and(odd),
        high.and(even),
        high.and(odd),
        twos.and(fours),
    ]
}
