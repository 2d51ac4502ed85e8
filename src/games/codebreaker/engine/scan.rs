//! Shows a judge all the guesses of a position, for searches that meet thousands of positions and
//! so keep their blocks of guesses.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::block::{Block, Lanes};
use super::breadth::{Broadest, Hit};
use super::judges::{Judge, Ranking, Round, Scored};
use super::kernel::Tally;
use super::kin::ByKin;
use super::measure::Measure;
use super::packed::{MAX_MISSES, Packed, Splitter, misses};
use super::symmetry::{Symmetry, Twins};
use super::vector::Instructions;
use crate::games::Budget;
use crate::games::codebreaker::Setup;

/// Up to this many codes, it is quicker to try them on each other one by one than to fill a block.
const FEW_CODES: usize = 10;
/// Filling a block takes about as long as sifting it against this many codes.
const FILLING_COST: usize = 400;
/// Sifting a block costs about this many codes more than it is given.
const SIFTING_OVERHEAD: usize = 16;
/// The budget is checked whenever about this many codes have been put to blocks.
const CODES_A_CHECK: usize = 4096;
/// How many blocks to keep besides those that hold all codes: about 3 MB.
const SPARE_BLOCKS: usize = 256;

/// The budget ran out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OutOfTime;

/// The possible codes, from the lowest, and what the guesses that led to them left symmetric.
#[derive(Clone, Copy)]
pub struct Position<'a> {
    pub codes: &'a [Packed],
    pub symmetry: &'a Symmetry,
}

impl Position<'_> {
    pub fn setup(self) -> Setup {
        self.symmetry.setup()
    }

    pub fn twins(self) -> Twins {
        self.symmetry.twins(self.codes)
    }

    /// The possible codes that are worth trying as guesses.
    pub fn possible_guesses(self) -> Vec<Packed> {
        if self.codes.len() <= Lanes::COUNT {
            return self.codes.to_vec();
        }
        let twins = self.twins();
        self.codes.iter().copied().filter(|&code| self.symmetry.is_lowest(code, twins)).collect()
    }
}

/// Runs the kernel, and shows a judge the guesses that pass.
pub struct Sieve {
    instructions: Instructions,
    tally: Box<Tally>,
}

impl Sieve {
    pub fn new(setup: Setup, instructions: Instructions) -> Self {
        Self { instructions, tally: Tally::new(setup.pegs()) }
    }

    pub fn show(&mut self, judge: &mut impl Judge, guesses: &Block, codes: &ByKin) {
        let Some(limits) = judge.limits() else { return };
        let mut sizes = [0; MAX_MISSES];
        for lane in self.instructions.sift(&mut self.tally, guesses, codes, limits).ones() {
            judge.consider(guesses.codes[lane], self.tally.sizes(lane, &mut sizes));
        }
    }
}

pub struct Scanner {
    sieve: Sieve,
    pub budget: Budget,
    shelves: FxHashMap<Twins, Shelf>,
    spare_blocks: usize,
}

/// The guesses that are left by one set of twins.
enum Shelf {
    /// Not filled yet: so many codes have been sifted against all guesses for want of it.
    Wanted(usize),
    Filled(Rc<[Block]>),
}

impl Scanner {
    pub fn new(setup: Setup, instructions: Instructions, budget: Budget) -> Self {
        Self {
            sieve: Sieve::new(setup, instructions),
            budget,
            shelves: FxHashMap::default(),
            spare_blocks: 0,
        }
    }

    pub fn best(&mut self, position: Position, measure: Measure) -> Result<Scored, OutOfTime> {
        let mut ranking = Ranking::new(measure);
        self.scan(position, &mut ranking)?;
        Ok(ranking.best)
    }

    pub fn scan(&mut self, position: Position, judge: &mut impl Judge) -> Result<(), OutOfTime> {
        let (setup, codes) = (position.setup(), position.codes);
        let by_kin = &ByKin::new(setup.pegs(), codes);
        judge.begin(Round::new(setup, codes, true));
        if codes.len() <= FEW_CODES {
            for &guess in codes {
                let sizes = Splitter::new(setup, guess).sizes(codes);
                judge.consider(guess, &sizes[..misses(setup.pegs())]);
                if sizes.iter().all(|&size| size <= 1) && judge.limits().is_none() {
                    return Ok(());
                }
            }
        } else {
            self.show(judge, &Block::all(setup.pegs(), &position.possible_guesses()), by_kin)?;
        }
        judge.begin(Round::new(setup, codes, false));
        if judge.limits().is_some() && codes.len() < setup.size() {
            let guesses = self.guesses(position);
            self.show(judge, &guesses, by_kin)?;
        }
        Ok(())
    }

    /// The broadest of all guesses, where none is broader than `most`.
    pub fn broadest(
        &mut self,
        position: Position,
        hit: Hit,
        most: u32,
    ) -> Result<Broadest, OutOfTime> {
        let guesses = self.guesses(position);
        self.broadest_of(&guesses, position.codes, hit, most)
    }

    /// The broadest of `guesses`, where none is broader than `most`.
    pub fn broadest_of(
        &self,
        guesses: &[Block],
        codes: &[Packed],
        hit: Hit,
        most: u32,
    ) -> Result<Broadest, OutOfTime> {
        let (mut best, mut unchecked) = (Broadest::default(), 0);
        for block in guesses {
            let found = self.sieve.instructions.broadest(block, codes, hit);
            if found.breadth >= most {
                return Ok(found);
            } else if found.breadth > best.breadth {
                best = found;
            }
            unchecked += codes.len();
            if unchecked >= CODES_A_CHECK {
                unchecked = 0;
                if self.budget.is_spent() {
                    return Err(OutOfTime);
                }
            }
        }
        Ok(best)
    }

    fn show(
        &mut self,
        judge: &mut impl Judge,
        guesses: &[Block],
        codes: &ByKin,
    ) -> Result<(), OutOfTime> {
        for blocks in guesses.chunks(CODES_A_CHECK.div_ceil(codes.count)) {
            if self.budget.is_spent() {
                return Err(OutOfTime);
            }
            blocks.iter().for_each(|block| self.sieve.show(judge, block, codes));
        }
        Ok(())
    }

    /// Blocks with the lowest guess of every class, and with others where that is cheaper.
    fn guesses(&mut self, position: Position) -> Rc<[Block]> {
        let (setup, twins) = (position.setup(), position.twins());
        if position.codes.len() >= FILLING_COST && position.symmetry.moves_pegs() {
            return Block::all(setup.pegs(), &position.symmetry.guesses(twins)).into();
        }
        match self.shelves.entry(twins).or_insert(Shelf::Wanted(0)) {
            Shelf::Filled(blocks) => return Rc::clone(blocks),
            Shelf::Wanted(demand) => {
                *demand += position.codes.len() + SIFTING_OVERHEAD;
                let has_paid = *demand >= FILLING_COST && self.spare_blocks < SPARE_BLOCKS;
                if has_paid && twins != Twins::none(setup) {
                    let blocks = self.fill(setup, twins);
                    self.spare_blocks += blocks.len();
                    return blocks;
                }
            }
        }
        match self.shelves.get(&Twins::none(setup)) {
            Some(Shelf::Filled(blocks)) => Rc::clone(blocks),
            _ => self.fill(setup, Twins::none(setup)),
        }
    }

    fn fill(&mut self, setup: Setup, twins: Twins) -> Rc<[Block]> {
        let guesses = twins.codes(setup.pegs(), |_| true);
        let blocks = guesses.chunks(Lanes::COUNT).map(|guesses| Block::new(setup.pegs(), guesses));
        let blocks: Rc<[Block]> = blocks.collect();
        self.shelves.insert(twins, Shelf::Filled(Rc::clone(&blocks)));
        blocks
    }
}
