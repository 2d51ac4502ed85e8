//! The pre-endgame solver, for two players and one or two tiles in the bag.
//!
//! A play that empties the bag leads to an endgame in each deal of the unseen tiles, and its chance
//! is the share of those that it wins. The search is best-first: the moves that lead get the
//! longest searches, and a move is dropped once it has lost too many deals to catch up with them.

mod candidate;
mod deals;
mod root;

use std::cmp::Reverse;

use rand::SeedableRng;
use rand::rngs::SmallRng;

use super::advice::Advice;
use super::effort::EffortSpentError;
use super::endgame::Forecast;
use super::generator::each_play;
use super::inference::Inference;
use super::simulation::{self, SimMove};
use super::win_model::WinModel;
use super::{Effort, LeaveValues, Lexicon, Move, Position, RACK, StaticEval, Tile};
use candidate::{Candidate, DealSet, Merit};
use deals::Deal;
use root::{ROOT_NODES, Root};

const MAX_BAG: usize = 2;
/// An effort's step is one rollout before the endgame, and that takes as long as this many nodes,
/// by the number of blanks that are off the board.
const NODES_PER_STEP: [u64; 3] = [16, 5, 2];
/// So many plays are estimated in every deal, so that the lead can choose among those that win
/// equally often. It goes by the tiles in the bag.
const SHORTLIST: [usize; MAX_BAG] = [12, 5];
/// The effort of the simulation that picks them.
const SHORTLIST_STEPS: u64 = 120;
/// A comparison goes on for only a few nodes once the move that was made is expected to win by this
/// much, or the best one to lose by it.
const DECIDED_LEAD: f32 = 45.0;
const DECIDED_NODES: u64 = 1_500;

/// A pre-endgame, ready to be solved.
pub struct PreEndgame<'a> {
    root: Root<'a>,
    static_eval: StaticEval,
    /// By the number of tiles that a move draws.
    deals: Vec<DealSet>,
    /// The best first.
    candidates: Vec<Candidate>,
    /// The candidates that cannot beat `bar`. They come back if that falls.
    refuted: Vec<Candidate>,
    /// The merit of the last of the wanted moves.
    bar: Option<Merit>,
    /// The plays that are not yet candidates, with the most promising last.
    untried: Vec<SimMove>,
    /// The move that is searched to the end, however far behind it falls.
    made: Option<Move>,
}

impl<'a> PreEndgame<'a> {
    /// It is `None` unless two are playing and the bag holds one or two tiles.
    pub fn of(position: &'a Position, lexicon: &'a Lexicon) -> Option<Self> {
        let bag = position.bag();
        let is_pre_endgame = matches!(position.opponents[..], [other] if other.tiles == RACK)
            && (1..=RACK).contains(&position.rack.len())
            && (1..=MAX_BAG).contains(&bag);
        is_pre_endgame.then(|| {
            let root = Root::new(position, lexicon);
            let static_eval = StaticEval::drawing(LeaveValues::learned(lexicon.set()), &root.rack);
            let mut plays = Vec::new();
            each_play(lexicon, &position.board, &position.rack, |found| plays.push(found));
            plays.sort_by(|a, b| static_eval.equity(a).total_cmp(&static_eval.equity(b)));
            Self {
                root,
                static_eval,
                deals: (0..=bag).map(|draws| DealSet::new(Deal::all(position, draws))).collect(),
                candidates: Vec::new(),
                refuted: Vec::new(),
                bar: None,
                untried: plays.into_iter().map(SimMove::Play).collect(),
                made: None,
            }
        })
    }

    /// Weighs the deals by how well the opponent's rack explains their last move. The chances are
    /// then only as right as that inference, so they are for choosing a move and not for showing.
    pub(super) fn inferring(mut self, inference: Option<Inference>) -> Self {
        if let Some(mut inference) = inference {
            self.deals.iter_mut().for_each(|deals| deals.weigh(&mut inference));
        }
        self
    }

    /// The `wanted` best moves, with the best first.
    pub fn best_moves(mut self, wanted: usize, effort: Effort) -> Vec<Advice> {
        let effort = &mut self.prepare(effort);
        _ = self.estimate(effort).and_then(|()| self.search(wanted, effort));
        let picked = self.rank(wanted);
        self.candidates.iter().take(picked).map(|it| it.advice(&self.root)).collect()
    }

    /// The best move, if `effort` proves its chance, and that no other has a better one.
    #[cfg(any(test, feature = "bench"))]
    pub fn proved_best(mut self, effort: Effort) -> Option<Advice> {
        let effort = &mut self.prepare(effort);
        self.estimate(effort).and_then(|()| self.search(1, effort)).ok()?;
        Some(self.candidates[0].advice(&self.root)).filter(|best| best.is_exact)
    }

    /// The best move and the one that was `made`, unless that is not legal.
    pub fn compare(mut self, made: &Move, effort: Effort) -> Option<[Advice; 2]> {
        let Root { position, grid, rack, .. } = &self.root;
        let sim_move = SimMove::of(made, position, grid, rack)?;
        let made = sim_move.as_move(rack);
        let ends_game = made == Move::Pass && position.pass_ends_game;
        let effort = self.prepare(effort);
        self.untried.retain(|other| other.as_move(&self.root.rack) != made);
        if !ends_game && sim_move.tile_count() < self.root.bag {
            return Some(self.compare_apart(sim_move, effort));
        }
        self.untried.extend((!ends_game).then_some(sim_move));
        self.made = Some(made);
        _ = self.search_unless_decided(effort);
        let own = self.candidates.iter().find(|candidate| self.is_made(candidate))?;
        Some([&self.candidates[0], own].map(|candidate| candidate.advice(&self.root)))
    }

    /// The same for a move that leaves tiles in the bag. It has the opponent's replies to try in
    /// each deal, so it gets half of the effort to itself.
    fn compare_apart(mut self, made: SimMove, mut effort: Effort) -> [Advice; 2] {
        let for_own = &mut effort.split_off_half();
        let mut own = self.candidate(made);
        let deals = &mut self.deals[made.tile_count()];
        while !own.is_settled() && own.deepen(&mut self.root, deals, None, for_own).is_ok() {}
        _ = self.search_unless_decided(effort);
        let [best, own] = [&self.candidates[0], &own].map(|it| it.advice(&self.root));
        match made {
            _ if best.advised == own.advised => [best.clone(), best],
            // The opponent may pass too, so a pass is worth at most as much as the best play.
            SimMove::Pass => {
                [best.clone(), Advice::new(own.advised, 0, own.win.min(best.win), false)]
            }
            _ if own.win >= best.win => [own.clone(), own],
            _ => [best, own],
        }
    }

    /// Lets a short simulation pick the plays to try first, since equity does not see what is left
    /// in the bag. It returns the rest of the effort, in nodes.
    fn prepare(&mut self, mut effort: Effort) -> Effort {
        let Root { position, grid, rack, bag, .. } = &self.root;
        let rng = &mut SmallRng::seed_from_u64(0);
        let (wanted, steps) = (SHORTLIST[bag - 1], effort.take(SHORTLIST_STEPS));
        let shortlist = simulation::best_moves(position, None, grid.lexicon, wanted, steps, rng);
        self.untried.sort_by_cached_key(|play| {
            shortlist.iter().rev().position(|advice| advice.advised == play.as_move(rack))
        });
        let blanks = position.board.unplayed().count(Tile::BLANK);
        effort.times(NODES_PER_STEP[blanks.min(NODES_PER_STEP.len() - 1)])
    }

    fn is_made(&self, candidate: &Candidate) -> bool {
        self.made.as_ref().is_some_and(|made| *made == candidate.sim_move.as_move(&self.root.rack))
    }

    fn draws(&self, sim_move: SimMove) -> usize {
        sim_move.tile_count().min(self.root.bag)
    }

    fn prior(&self, sim_move: SimMove) -> Forecast {
        let equity = sim_move.equity(&self.root.rack, &self.static_eval);
        let gain = equity - WinModel::FITTED.turn(2, 0);
        Forecast::estimated(self.root.position.lead() + gain as i32)
    }

    fn candidate(&self, sim_move: SimMove) -> Candidate {
        Candidate::new(sim_move, self.prior(sim_move), &self.deals[self.draws(sim_move)])
    }

    /// Makes candidates of the shortlist and the pass, and estimates the plays among them.
    fn estimate(&mut self, effort: &mut Effort) -> Result<(), EffortSpentError> {
        let count = SHORTLIST[self.root.bag - 1];
        let shortlist = self.untried.split_off(self.untried.len().saturating_sub(count));
        self.candidates = shortlist.into_iter().rev().map(|play| self.candidate(play)).collect();
        let plays = self.candidates.len();
        let prior = self.prior(SimMove::Pass);
        self.candidates.push(Candidate::lasting_pass(&self.root, prior, &self.deals[0]));
        let estimated = (0..plays).try_for_each(|place| self.deepen(place, None, effort));
        self.rank(1);
        estimated
    }

    fn search_unless_decided(&mut self, mut effort: Effort) -> Result<(), EffortSpentError> {
        self.estimate(&mut effort)?;
        let made = self.candidates.iter().find(|candidate| self.is_made(candidate));
        let best = &self.candidates[0];
        if best.lead() < -DECIDED_LEAD || made.is_some_and(|made| made.lead() > DECIDED_LEAD) {
            effort = effort.at_most(DECIDED_NODES);
        }
        self.search(1, &mut effort)
    }

    /// Searches until the `wanted` best moves are known, or the effort is spent.
    fn search(&mut self, wanted: usize, effort: &mut Effort) -> Result<(), EffortSpentError> {
        while let Some((place, bar)) = self.next(wanted) {
            let deepened = self.deepen(place, bar, effort);
            self.rank(wanted);
            self.set_aside_refuted(wanted);
            deepened?;
        }
        Ok(())
    }

    /// Keeps the list of candidates short, though thousands of plays go through it.
    fn set_aside_refuted(&mut self, wanted: usize) {
        let Some(mut bar) = self.candidates.get(wanted - 1).map(|last| last.merit) else { return };
        if Some(bar) < self.bar {
            self.candidates.extend(self.refuted.extract_if(.., |it| it.best_merit > bar));
            self.rank(wanted);
            bar = self.candidates[wanted - 1].merit;
        }
        self.bar = Some(bar);
        for candidate in self.candidates.split_off(wanted) {
            match candidate.best_merit > bar || self.is_made(&candidate) {
                true => self.candidates.push(candidate),
                false => self.refuted.push(candidate),
            }
        }
    }

    fn deepen(
        &mut self,
        place: usize,
        bar: Option<Merit>,
        effort: &mut Effort,
    ) -> Result<(), EffortSpentError> {
        let draws = self.draws(self.candidates[place].sim_move);
        self.candidates[place].deepen(&mut self.root, &mut self.deals[draws], bar, effort)
    }

    /// Among equal chances, a pass that only puts off the decision comes last. It returns how many
    /// of the `wanted` best there are, since those must differ in more than their blanks.
    fn rank(&mut self, wanted: usize) -> usize {
        let is_idle = |it: &Candidate| {
            matches!(it.sim_move, SimMove::Pass) && !self.root.position.pass_ends_game
        };
        self.candidates.sort_by_key(|it| match is_idle(it) {
            true => (Reverse(it.merit.0), true, Reverse(0)),
            false => (Reverse(it.merit.0), false, Reverse(it.merit.1)),
        });
        SimMove::pick_distinct(&mut self.candidates, wanted, |it| it.sim_move)
    }

    /// The place of the candidate to search next, and the merit that it has to beat. Each gets
    /// nodes in inverse proportion to its distance from the `wanted` best.
    fn next(&mut self, wanted: usize) -> Option<(usize, Option<Merit>)> {
        let bar = self.candidates.get(wanted - 1).map(|last| last.merit);
        let is_behind = |place: usize, it: &Candidate| place >= wanted && !self.is_made(it);
        // Beside a leader that only awaits its proof, the others matter less.
        let power = if bar.is_some_and(|(percent, _)| percent == 99) { 2 } else { 1 };
        let distance = |place: usize| ((place + 2 - wanted) as u64).pow(power);
        let cost = |place: usize, nodes: u64| nodes.saturating_mul(distance(place));
        let open = self.candidates.iter().enumerate().filter(|(_, it)| !it.is_settled());
        let cheapest = open
            .filter_map(|(place, it)| match is_behind(place, it) {
                true => bar
                    .is_none_or(|bar| it.may_beat(bar))
                    .then(|| (cost(place, it.nodes), place, bar)),
                false => Some((it.nodes, place, None)),
            })
            .min();
        let last = self.candidates.len();
        let tried = wanted.max(last + self.refuted.len());
        let is_time_to_widen = bar.is_none_or(|(percent, _)| percent < 100)
            && cheapest.is_none_or(|(least, ..)| cost(tried, ROOT_NODES) < least);
        match self.untried.pop_if(|_| is_time_to_widen) {
            Some(play) => {
                self.candidates.push(self.candidate(play));
                Some((last, bar))
            }
            None => cheapest.map(|(_, place, bar)| (place, bar)),
        }
    }
}
