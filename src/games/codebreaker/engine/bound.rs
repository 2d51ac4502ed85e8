//! Lower bounds on the cost of a position that look at most one guess ahead.
//!
//! A part of k codes needs at least 2k - 1 guesses. So a guess that leaves p parts of n codes costs
//! at least 3n - p, and two less if it can hit: that is 3n less its breadth. Likewise, two guesses
//! crack one code for each part of the first, and one for its hit.

use super::block::Block;
use super::breadth::{Broadest, Hit};
use super::goal::Goal;
use super::packed::{Packed, Splitter};
use super::scan::{OutOfTime, Position, Scanner};

/// With more codes than this, the sizes of the parts tell much more than their number.
const MOST_CODES_BY_BREADTH: usize = 48;
/// With more codes than this, they are too many guesses to be a cheap step for their parts.
const MOST_POSSIBLE_GUESSES: usize = 2048;

/// What is known of the cost of a position.
#[derive(Clone, Copy)]
pub struct Bound {
    pub least: u32,
    pub proof: Proof,
    /// The guess to try first. If the bound is exact, it costs just that.
    pub lead: Packed,
}

/// What a bound rests on, from the cheapest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Proof {
    Size,
    PossibleGuesses,
    AllGuesses,
    Search,
    Exact,
}

/// What a position tells of all its parts, and of theirs.
pub struct Whole {
    /// No guess leaves more parts than this.
    pub ways: u32,
    /// Only these guesses can hit.
    possible: Option<Vec<Block>>,
}

impl Whole {
    /// Studies `position`, which is known to split at most so many `ways`.
    pub fn new(scanner: &mut Scanner, position: Position, ways: u32) -> Result<Self, OutOfTime> {
        let most = ways.min(position.codes.len() as u32);
        let ways = scanner.broadest(position, Hit::Nothing, most)?.breadth.max(1);
        let (pegs, codes) = (position.setup().pegs(), position.codes);
        let possible = (codes.len() <= MOST_POSSIBLE_GUESSES).then(|| Block::all(pegs, codes));
        Ok(Self { ways, possible })
    }

    /// The greatest breadth in the part `codes` of a guess that cannot hit.
    fn broadest_miss(&self, codes: &[Packed]) -> u32 {
        self.ways.min(codes.len() as u32)
    }

    /// The same of any guess.
    fn broadest(&self, codes: &[Packed], hit: Hit) -> u32 {
        self.broadest_miss(&codes[1..]) + hit as u32
    }
}

impl Bound {
    pub fn by_size(codes: &[Packed], goal: Goal, ways: u32) -> Self {
        let least = goal.floor(ways).cost(&[codes.len() as u32]) as u32;
        let proof = if goal.is_plain(codes.len()) { Proof::Exact } else { Proof::Size };
        Self { least, proof, lead: codes[0] }
    }

    /// Tries the guesses that can hit, and supposes the best of all others.
    pub fn by_possible_guesses(
        self,
        scanner: &Scanner,
        codes: &[Packed],
        goal: Goal,
        whole: &Whole,
    ) -> Result<Self, OutOfTime> {
        let (Some(hit), Some(possible)) = (worth_of_a_hit(goal, codes), &whole.possible) else {
            return Ok(self);
        };
        let found = scanner.broadest_of(possible, codes, hit, whole.broadest(codes, hit))?;
        let others = whole.broadest_miss(codes);
        Ok(if found.breadth >= others {
            self.by_breadth(codes, goal, found)
        } else {
            let least = self.least.max(before_breadth(goal, codes) - others);
            Self { least, proof: Proof::PossibleGuesses, lead: found.guess }
        })
    }

    pub fn by_all_guesses(
        self,
        scanner: &mut Scanner,
        position: Position,
        goal: Goal,
        whole: &Whole,
    ) -> Result<Self, OutOfTime> {
        let Some(hit) = worth_of_a_hit(goal, position.codes) else {
            return Self::by_best_split(scanner, position, goal, whole.ways);
        };
        let most = match self.proof {
            Proof::PossibleGuesses => whole.broadest_miss(position.codes),
            _ => whole.broadest(position.codes, hit),
        };
        Ok(self.by_breadth(position.codes, goal, scanner.broadest(position, hit, most)?))
    }

    /// Weighs the sizes of the parts. Of the guesses that tie, the lead wins the tie-break.
    pub fn by_best_split(
        scanner: &mut Scanner,
        position: Position,
        goal: Goal,
        ways: u32,
    ) -> Result<Self, OutOfTime> {
        let next = goal.after_a_guess();
        let lead = scanner.best(position, next.floor(ways))?;
        let sizes = Splitter::new(position.setup(), lead.guess).sizes(position.codes);
        let is_exact = sizes.iter().all(|&size| next.is_plain(size as usize));
        let proof = if is_exact { Proof::Exact } else { Proof::AllGuesses };
        Ok(Self { least: goal.fee(position.codes) + lead.cost as u32, proof, lead: lead.guess })
    }

    fn by_breadth(self, codes: &[Packed], goal: Goal, broadest: Broadest) -> Self {
        // A guess as broad as there are codes leaves no part of more than two.
        let is_exact = goal != Goal::FewestGuesses || broadest.breadth >= codes.len() as u32;
        let least = self.least.max(before_breadth(goal, codes) - broadest.breadth);
        let proof = if is_exact { Proof::Exact } else { Proof::AllGuesses };
        Self { least, proof, lead: broadest.guess }
    }
}

/// How to count a hit, where breadth is what tells guesses apart.
fn worth_of_a_hit(goal: Goal, codes: &[Packed]) -> Option<Hit> {
    match goal {
        Goal::FewestGuesses => (codes.len() <= MOST_CODES_BY_BREADTH).then_some(Hit::TwoParts),
        Goal::CrackWithin(guesses) => (guesses == 2).then_some(Hit::OnePart),
    }
}

/// The cost from which the breadth of a guess is taken.
fn before_breadth(goal: Goal, codes: &[Packed]) -> u32 {
    2 * goal.fee(codes) + codes.len() as u32
}
