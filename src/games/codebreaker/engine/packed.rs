//! Codes in the form that the search reads, and how one guess splits a set of them.

use std::hash::{Hash, Hasher};

use crate::games::codebreaker::{Code, Colour, Setup};

/// The most answers short of a hit that a guess can get, which is on six pegs.
pub const MAX_MISSES: usize = misses(Code::MAX_PEGS);

/// How many answers there are besides a hit. All pegs black but one white cannot happen.
pub const fn misses(pegs: usize) -> usize {
    (pegs + 1) * (pegs + 2) / 2 - 2
}

/// A peg's colour, and how many pegs of that colour stand to its left.
///
/// Black plus white is the number of tokens that two codes have in common.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Token(u8);

impl Token {
    /// One more than the highest [`Self::index`].
    pub const COUNT: usize = Colour::COUNT << 3;

    pub fn new(colour: usize, earlier: usize) -> Self {
        Self((colour << 3 | earlier) as u8)
    }

    #[inline(always)]
    pub fn colour(self) -> usize {
        usize::from(self.0 >> 3)
    }

    #[inline(always)]
    pub fn index(self) -> usize {
        usize::from(self.0)
    }
}

/// A code as tokens. It does not know its length, and orders as its [`Code`] does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Packed(pub [Token; Code::MAX_PEGS]);

impl Packed {
    pub fn new(code: Code) -> Self {
        let pegs = code.pegs().iter().enumerate();
        pegs.fold(Self::default(), |packed, (at, peg)| packed.with(at, peg.index()))
    }

    /// This code's first `at` pegs, followed by one of `colour`.
    #[inline(always)]
    pub fn with(mut self, at: usize, colour: usize) -> Self {
        // Visiting every peg keeps the code in registers, which `self.0[at] = …` would not.
        let mut earlier = 0;
        for (peg, token) in self.0.iter_mut().enumerate() {
            let new = Token::new(colour, earlier);
            earlier += usize::from(token.colour() == colour);
            *token = if peg == at { new } else { *token };
        }
        self
    }

    pub fn code(self, setup: Setup) -> Code {
        let tokens = self.0[..setup.pegs()].iter();
        let pegs: Vec<_> = tokens.filter_map(|token| Colour::new(token.colour())).collect();
        Code::new(&pegs).expect("no setup has more pegs than a code holds")
    }

    /// How many codes of `setup` are lower than this one.
    pub fn rank(self, setup: Setup) -> usize {
        (0..setup.pegs()).fold(0, |rank, at| {
            let colour = self.0[at].colour();
            let taken = if setup.repeats() { &[][..] } else { &self.0[..at] };
            let lower = colour - taken.iter().filter(|token| token.colour() < colour).count();
            rank * (setup.colours() - taken.len()) + lower
        })
    }
}

impl Hash for Packed {
    /// One write instead of six, since the exact search hashes whole sets of codes.
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        hasher.write(&self.0.map(|token| token.0));
    }
}

/// One guess, made ready to be answered by many codes.
pub struct Splitter {
    pegs: usize,
    guess: Packed,
    held: [u8; Token::COUNT],
}

impl Splitter {
    pub fn new(setup: Setup, guess: Packed) -> Self {
        let mut held = [0; Token::COUNT];
        for token in &guess.0[..setup.pegs()] {
            held[token.index()] = 1;
        }
        Self { pegs: setup.pegs(), guess, held }
    }

    /// The number of the answer that `code` gives, or `None` for a hit.
    fn miss(&self, code: Packed) -> Option<usize> {
        let (mut black, mut shared) = (0, 0);
        for (hidden, guessed) in code.0.iter().zip(self.guess.0).take(self.pegs) {
            black += usize::from(hidden.colour() == guessed.colour());
            shared += usize::from(self.held[hidden.index()]);
        }
        (black < self.pegs).then_some(shared * (shared + 1) / 2 + black)
    }

    /// How many of `codes` give each answer short of a hit.
    pub fn sizes(&self, codes: &[Packed]) -> [u32; MAX_MISSES] {
        let mut sizes = [0; MAX_MISSES];
        for miss in codes.iter().filter_map(|&code| self.miss(code)) {
            sizes[miss] += 1;
        }
        sizes
    }

    /// The codes that each answer short of a hit would leave, in their old order.
    pub fn split(&self, codes: &[Packed]) -> Parts {
        let mut ends = [0; MAX_MISSES];
        let mut total = 0;
        for (end, size) in ends.iter_mut().zip(self.sizes(codes)) {
            *end = total;
            total += size as usize;
        }
        let mut sorted = vec![Packed::default(); total];
        for &code in codes {
            if let Some(miss) = self.miss(code) {
                sorted[ends[miss]] = code;
                ends[miss] += 1;
            }
        }
        Parts { sorted, ends }
    }
}

/// A set of codes, grouped by the answer that they give to one guess.
pub struct Parts {
    sorted: Vec<Packed>,
    ends: [usize; MAX_MISSES],
}

impl Parts {
    /// The parts that are not empty.
    pub fn largest_first(&self) -> Vec<&[Packed]> {
        let starts = [0].into_iter().chain(self.ends);
        let mut parts = Vec::with_capacity(MAX_MISSES);
        parts.extend(starts.zip(self.ends).map(|(start, end)| &self.sorted[start..end]));
        parts.retain(|part| !part.is_empty());
        parts.sort_unstable_by_key(|part| std::cmp::Reverse(part.len()));
        parts
    }
}
