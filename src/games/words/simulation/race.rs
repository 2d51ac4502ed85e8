//! Decides which move to play out next. It is top-two sampling: the challenger of which there is
//! most to learn meets a few more of the deals that the leader has met.

use std::ops::Range;

use rand::Rng;

use super::candidate::{Candidate, Gap, Part};
use super::deal::Deal;
use super::{Root, SimMove};
use crate::games::words::Effort;
use crate::games::words::advice::Advice;
use crate::games::words::effort::EffortSpentError;
use crate::games::words::endgame::MoveCache;
use crate::games::words::inference::Dealer;
use crate::games::words::study::COSTLY;

/// The fewest deals in each part for the best move, so that its chance is not mere noise, and the
/// most.
const MIN_DEALS: usize = 16;
const MAX_DEALS: usize = 5_000;
/// How many deals a challenger meets at a time.
const BATCH: usize = 2;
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
    candidate: Candidate<'a>,
    /// Its gap to the leader.
    gap: Gap,
    /// Whether its chance is wanted, however far behind it falls.
    is_watched: bool,
}

pub struct Race<'a> {
    root: &'a Root<'a>,
    goal: Goal,
    dealer: Dealer<'a>,
    deals: Vec<Deal>,
    cache: MoveCache<'a>,
    /// The leader, who has had the most rollouts, and then the others from the best down.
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
        moves.retain(|other| Some(other.sim_move.as_move(&root.rack)) != made_move);
        let made = made.map(|made| (Candidate::new(root, made), true));
        let moves = made.into_iter().chain(moves.into_iter().map(|other| (other, false)));
        let entrant =
            |(candidate, is_watched)| Entrant { candidate, gap: Gap::default(), is_watched };
        let entrants = moves.map(entrant).collect();
        let mut race =
            Self { root, goal, dealer, deals: Vec::new(), cache: MoveCache::default(), entrants };
        race.rank(0);
        race
    }

    /// Runs until the goal is met or the effort is spent. It returns the moves with the best first,
    /// and flags the one that was made.
    pub fn run(mut self, mut effort: Effort, rng: &mut dyn Rng) -> Vec<(Advice, bool)> {
        while let Some((place, part)) = self.next() {
            let played = (0..BATCH).try_for_each(|_| self.sample(place, part, &mut effort, rng));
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

    /// The place of the entrant to sample next, and the part of its outcome.
    fn next(&self) -> Option<(usize, Part)> {
        let Goal { wanted, negligible, tolerance } = self.goal;
        let priority = |(place, part): (usize, Part)| {
            let entrant @ Entrant { candidate, gap, is_watched } = &self.entrants[place];
            let is_needed = place < wanted
                || gap.mean.utility() > 0.0 && self.lags(entrant, part)
                || *is_watched && (gap.error > tolerance || is_close_call(gap, tolerance));
            let value = if is_needed { 0.4 * gap.error } else { gap.value_of_information() };
            let is_worth_it =
                (is_needed || value > negligible) && candidate.deals(part) < MAX_DEALS;
            let per_step = gap.yields[part as usize] / self.steps(part) as f32;
            is_worth_it.then_some(((place, part), value * per_step))
        };
        let choices = (1..self.entrants.len()).flat_map(|place| Part::BOTH.map(|it| (place, it)));
        let best = choices.filter_map(priority).max_by(|a, b| a.1.total_cmp(&b.1));
        let is_short =
            |&(_, part): &(usize, Part)| self.entrants[0].candidate.deals(part) < MIN_DEALS;
        best.map(|(choice, _)| choice).or(Part::BOTH.map(|it| (0, it)).into_iter().find(is_short))
    }

    fn steps(&self, part: Part) -> usize {
        if part == Part::Correction { self.root.steps_per_rollout() } else { 1 }
    }

    /// Takes the first deal that the leader and the entrant at `place` have not both met, and
    /// samples whichever has not.
    fn sample(
        &mut self,
        place: usize,
        part: Part,
        effort: &mut Effort,
        rng: &mut dyn Rng,
    ) -> Result<(), EffortSpentError> {
        let deals = |place: usize| self.entrants[place].candidate.deals(part);
        let next = deals(0).min(deals(place));
        if next == self.deals.len() {
            self.deals.push(Deal::new(&mut self.dealer, rng));
        }
        for place in [0, place] {
            if self.entrants[place].candidate.deals(part) == next {
                effort.spend(self.steps(part) as u64)?;
                let candidate = &mut self.entrants[place].candidate;
                candidate.sample(part, self.root, &self.deals[next], &mut self.cache);
            }
        }
        Ok(())
    }

    /// Brings the gap at `place` up to date, or all the gaps if that is the leader's. An entrant
    /// that is ahead takes the lead once it has had as many rollouts.
    fn rank(&mut self, place: usize) {
        self.compare(if place == 0 { 1..self.entrants.len() } else { place..place + 1 });
        let has_passed =
            |it: &Entrant| it.gap.mean.utility() > 0.0 && !self.lags(it, Part::Correction);
        if let Some(leader) = self.entrants.iter().position(has_passed) {
            self.entrants.swap(0, leader);
            self.entrants[0].gap = Gap::default();
            self.compare(1..self.entrants.len());
        }
    }

    /// Whether it has met fewer deals than the leader.
    fn lags(&self, entrant: &Entrant, part: Part) -> bool {
        entrant.candidate.deals(part) < self.entrants[0].candidate.deals(part)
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
