//! Decides which move to play out next. It is top-two sampling: the challenger of which there is
//! most to learn meets a few more of the deals that the leader has met.

use std::ops::Range;

use rand::Rng;

use super::candidate::{Candidate, Gap};
use super::{Root, SimMove};
use crate::games::words::Effort;
use crate::games::words::advice::Advice;
use crate::games::words::effort::EffortSpentError;
use crate::games::words::endgame::MoveCache;
use crate::games::words::inference::Dealer;
use crate::games::words::study::COSTLY;

/// The fewest deals for the best move, so that its chance is not mere noise, and the most.
const MIN_DEALS: usize = 24;
const MAX_DEALS: usize = 5_000;
/// How many deals a challenger meets at a time.
const BATCH: usize = 4;
/// A challenger's priority is its value of information, over its deals and this many more.
const DEALS_OFFSET: f32 = 16.0;
/// A cost within so many standard errors of [`COSTLY`] is measured to this share of the tolerance.
const CLOSE_CALL_Z_SCORE: f32 = 2.0;
const CLOSE_CALL_SHARE: f32 = 0.4;

/// What a race is to find.
pub struct Goal {
    /// How many of the best moves.
    pub wanted: usize,
    /// The value of information that is too small to spend rollouts on.
    pub negligible: f32,
    /// The standard error at which the gap of a watched move is known well enough.
    pub tolerance: f32,
}

struct Entrant<'a> {
    candidate: Box<Candidate<'a>>,
    /// Its gap to the leader.
    gap: Gap,
    /// Whether its chance is wanted, however far behind it falls.
    is_watched: bool,
}

pub struct Race<'a> {
    root: &'a Root<'a>,
    goal: Goal,
    dealer: Dealer<'a>,
    deals: Vec<Vec<u8>>,
    cache: MoveCache<'a>,
    /// The leader, who has met the most deals, and then the others from the best down.
    entrants: Vec<Entrant<'a>>,
}

/// Whether a move may be on either side of being costly, and more rollouts can tell which.
fn is_close_call(gap: &Gap, tolerance: f32) -> bool {
    (gap.mean.win + COSTLY).abs() < CLOSE_CALL_Z_SCORE * gap.error
        && gap.error > CLOSE_CALL_SHARE * tolerance
}

impl<'a> Race<'a> {
    /// The move that was `made` is a candidate, whatever its equity, and is watched.
    pub fn new(root: &'a Root<'a>, made: Option<SimMove>, goal: Goal, dealer: Dealer<'a>) -> Self {
        let made_move = made.map(|made| made.as_move(&root.rack));
        let mut moves = root.candidates();
        moves.retain(|other| Some(other.as_move(&root.rack)) != made_move);
        let moves =
            made.map(|it| (it, true)).into_iter().chain(moves.iter().map(|&it| (it, false)));
        let entrant = |(sim_move, is_watched)| Entrant {
            candidate: Box::new(Candidate::new(root, sim_move)),
            gap: Gap::default(),
            is_watched,
        };
        let entrants = moves.map(entrant).collect();
        let mut race =
            Self { root, goal, dealer, deals: Vec::new(), cache: MoveCache::default(), entrants };
        race.rank(0);
        race
    }

    /// Runs until the goal is met or the effort is spent. It returns the moves with the best first,
    /// and flags the one that was made.
    pub fn run(mut self, mut effort: Effort, rng: &mut dyn Rng) -> Vec<(Advice, bool)> {
        while let Some(place) = self.next() {
            let played = (0..BATCH).try_for_each(|_| self.roll_out(place, &mut effort, rng));
            self.rank(place);
            if played.is_err() {
                break;
            }
        }
        let win = self.entrants[0].candidate.win();
        self.sort_from(0);
        let advice = |it: &Entrant| self.root.advice(it.candidate.sim_move, win + it.gap.mean.win);
        self.entrants.iter().map(|it| (advice(it), it.is_watched)).collect()
    }

    /// The place of the entrant to play out next.
    fn next(&self) -> Option<usize> {
        let Goal { wanted, negligible, tolerance } = self.goal;
        let priority = |place: usize| {
            let Entrant { candidate, gap, is_watched } = &self.entrants[place];
            let is_needed = gap.mean.utility() > 0.0
                || place < wanted
                || *is_watched && (gap.error > tolerance || is_close_call(gap, tolerance));
            let value = if is_needed { 0.4 * gap.error } else { gap.value_of_information() };
            let is_worth_it = (is_needed || value > negligible) && candidate.deals() < MAX_DEALS;
            is_worth_it.then(|| (place, value / (DEALS_OFFSET + candidate.deals() as f32)))
        };
        let best = (1..self.entrants.len()).filter_map(priority).max_by(|a, b| a.1.total_cmp(&b.1));
        best.map(|(place, _)| place).or((self.deals.len() < MIN_DEALS).then_some(0))
    }

    /// Plays out the entrant at `place` in its next deal, and the leader too if that is a new one.
    fn roll_out(
        &mut self,
        place: usize,
        effort: &mut Effort,
        rng: &mut dyn Rng,
    ) -> Result<(), EffortSpentError> {
        let steps = self.root.steps_per_rollout() as u64;
        let next = self.entrants[place].candidate.deals();
        if next == self.deals.len() {
            effort.spend(steps)?;
            self.deals.push(self.dealer.deal(rng));
            self.entrants[0].candidate.roll_out(self.root, &self.deals[next], &mut self.cache);
        }
        if place > 0 {
            effort.spend(steps)?;
            self.entrants[place].candidate.roll_out(self.root, &self.deals[next], &mut self.cache);
        }
        Ok(())
    }

    /// Brings the gap at `place` up to date, or all the gaps if that is the leader's. An entrant
    /// that is ahead takes the lead once it has met every deal.
    fn rank(&mut self, place: usize) {
        self.compare(if place == 0 { 1..self.entrants.len() } else { place..place + 1 });
        let has_passed =
            |it: &Entrant| it.gap.mean.utility() > 0.0 && it.candidate.deals() == self.deals.len();
        if let Some(leader) = self.entrants.iter().position(has_passed) {
            self.entrants.swap(0, leader);
            self.entrants[0].gap = Gap::default();
            self.compare(1..self.entrants.len());
        }
    }

    fn compare(&mut self, places: Range<usize>) {
        for place in places {
            let [leader, own] = [0, place].map(|place| &self.entrants[place].candidate);
            self.entrants[place].gap = own.gap(leader, self.root);
        }
        self.sort_from(1);
    }

    fn sort_from(&mut self, first: usize) {
        let utility = |it: &Entrant| it.gap.mean.utility();
        self.entrants[first..].sort_by(|one, other| utility(other).total_cmp(&utility(one)));
    }
}
