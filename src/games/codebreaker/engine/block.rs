//! Bit slices: up to 512 codes side by side, one bit each, so that one instruction treats them all.

use super::packed::{Packed, Token};
use crate::games::codebreaker::{Code, Colour};

/// One bit for each code of a [`Block`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(C, align(64))]
pub struct Lanes(pub [u64; 8]);

impl Lanes {
    pub const COUNT: usize = 512;
    pub const NONE: Self = Self([0; 8]);
    pub const ALL: Self = Self([u64::MAX; 8]);

    fn set(&mut self, lane: usize) {
        self.0[lane / 64] |= 1 << (lane % 64);
    }

    pub fn count(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// The lanes whose bit is set, from the lowest.
    pub fn ones(mut self) -> impl Iterator<Item = usize> {
        let mut at = 0;
        std::iter::from_fn(move || {
            while *self.0.get(at)? == 0 {
                at += 1;
            }
            let bit = self.0[at].trailing_zeros() as usize;
            self.0[at] &= self.0[at] - 1;
            Some(at * 64 + bit)
        })
    }
}

pub struct Block {
    pub codes: Vec<Packed>,
    /// The lanes that hold a code.
    pub filled: Lanes,
    /// For each peg and colour, the codes that have that colour there.
    pub placed: [[Lanes; Colour::COUNT]; Code::MAX_PEGS],
    /// For each token, the codes that hold it.
    pub held: [Lanes; Token::COUNT],
}

impl Block {
    /// A block of at most [`Lanes::COUNT`] codes.
    pub fn new(pegs: usize, codes: &[Packed]) -> Self {
        let mut block = Self {
            codes: codes.to_vec(),
            filled: Lanes::NONE,
            placed: [[Lanes::NONE; Colour::COUNT]; Code::MAX_PEGS],
            held: [Lanes::NONE; Token::COUNT],
        };
        for (lane, code) in codes.iter().enumerate() {
            block.filled.set(lane);
            for (placed, token) in block.placed.iter_mut().zip(code.0).take(pegs) {
                placed[token.colour()].set(lane);
                block.held[token.index()].set(lane);
            }
        }
        block
    }

    pub fn all(pegs: usize, codes: &[Packed]) -> Vec<Self> {
        codes.chunks(Lanes::COUNT).map(|codes| Self::new(pegs, codes)).collect()
    }
}
