//! One move in a pre-endgame, and what is known so far of its result in each deal.

use super::deals::Deal;
use super::root::{ROOT_NODES, Root};
use crate::games::words::Effort;
use crate::games::words::advice::Advice;
use crate::games::words::effort::EffortSpentError;
use crate::games::words::endgame::{Forecast, Killers};
use crate::games::words::inference::Inference;
use crate::games::words::simulation::SimMove;

/// Each search of a move is this many times as long as the one before.
const GROWTH: u64 = 4;
/// The fewest nodes for an attempt to refute a move in one deal.
const REFUTATION_NODES: u64 = 200;
/// The most nodes in each deal for a move that can only tie with the best on its chance.
const TIE_BREAK_NODES: u64 = 500;
/// Inference makes one deal at most about this many times as likely as another, since good players
/// stray from static equity near the end.
const MAX_ODDS: f32 = 12.0;

/// What moves are ranked by: the chance in whole percent, and then the mean lead in tenths.
pub type Merit = (i32, i32);

/// The deals for moves that draw the same number of tiles.
pub struct DealSet {
    deals: Vec<Deal>,
    /// How often each has been lost. The likeliest to refute a move is searched first.
    losses: Vec<u32>,
    /// The opponent's, in each deal.
    killers: Vec<Killers>,
}

impl DealSet {
    pub fn new(deals: Vec<Deal>) -> Self {
        Self { losses: vec![0; deals.len()], killers: vec![Killers::default(); deals.len()], deals }
    }

    pub fn weigh(&mut self, inference: &mut Inference) {
        let likelihoods: Vec<_> =
            self.deals.iter().map(|deal| inference.likelihood_of_rack(&deal.theirs)).collect();
        let highest = likelihoods.iter().copied().fold(f32::MIN_POSITIVE, f32::max);
        for (deal, likelihood) in self.deals.iter_mut().zip(likelihoods) {
            deal.weight *= 1 + (MAX_ODDS * likelihood / highest) as u32;
        }
    }
}

pub struct Candidate {
    pub sim_move: SimMove,
    /// Whether the opponent may end the game by answering each pass with another.
    may_be_passed_out: bool,
    /// One for each deal, with its weight. It is `None` until that deal has been searched.
    forecasts: Vec<(u32, Option<Forecast>)>,
    /// Whether it was refuted in some deal with no estimate, so that its lead is only a bound.
    is_lead_unknown: bool,
    /// The forecast by the move's equity alone.
    prior: Forecast,
    /// The nodes that its next search gives each deal, the root's included.
    pub nodes: u64,
    /// What it is ranked by, and the most that this may yet become.
    pub merit: Merit,
    pub best_merit: Merit,
}

impl Candidate {
    pub fn new(sim_move: SimMove, prior: Forecast, deals: &DealSet) -> Self {
        Self {
            sim_move,
            may_be_passed_out: false,
            forecasts: deals.deals.iter().map(|deal| (deal.weight, None)).collect(),
            is_lead_unknown: false,
            prior,
            nodes: ROOT_NODES,
            merit: (0, i32::MIN),
            best_merit: (100, i32::MIN),
        }
    }

    /// The pass of a player who means to go on passing until the opponent plays.
    pub fn lasting_pass(root: &Root, prior: Forecast, deals: &DealSet) -> Self {
        let mut pass = Self { may_be_passed_out: true, ..Self::new(SimMove::Pass, prior, deals) };
        for (deal, (_, forecast)) in deals.deals.iter().zip(&mut pass.forecasts) {
            let ending = root.passed_out(deal);
            *forecast = (root.position.pass_ends_game || ending.is_lost()).then_some(ending);
        }
        pass.update_merit(root);
        pass
    }

    pub fn is_settled(&self) -> bool {
        self.forecasts.iter().all(|(_, forecast)| forecast.is_some_and(|it| it.is_proved()))
    }

    /// Whether its chance is proved. A move that leaves tiles in the bag is met by an opponent who
    /// is told the deal, so its chance is only an estimate, unless it wins against every reply.
    fn is_exact(&self, root: &Root) -> bool {
        let bag = root.bag;
        self.is_settled()
            && match self.sim_move {
                SimMove::Play(found) => found.tile_count() >= bag,
                _ if !self.may_be_passed_out => false,
                _ => root.position.pass_ends_game || bag == 1 && self.chance() == 1.0,
            }
    }

    /// Whether more search may yet take it past `bar`. For a larger lead alone, only a short one is
    /// worth it.
    pub fn may_beat(&self, bar: Merit) -> bool {
        self.best_merit.0 > bar.0 || self.best_merit > bar && self.nodes <= TIE_BREAK_NODES
    }

    fn mean(&self, of: impl Fn(Option<Forecast>) -> f32) -> f32 {
        let weights: u32 = self.forecasts.iter().map(|(weight, _)| weight).sum();
        let terms = self.forecasts.iter().map(|&(weight, forecast)| weight as f32 * of(forecast));
        terms.sum::<f32>() / weights as f32
    }

    fn chance(&self) -> f32 {
        self.mean(|forecast| forecast.unwrap_or(self.prior).chance())
    }

    /// The expected final lead.
    pub fn lead(&self) -> f32 {
        self.mean(|forecast| forecast.unwrap_or(self.prior).lead as f32)
    }

    fn update_merit(&mut self, root: &Root) {
        let percent = |chance: f32| (100.0 * chance).round() as i32;
        let is_searched = self.forecasts.iter().all(|(_, forecast)| forecast.is_some());
        let is_known = is_searched && !self.is_lead_unknown;
        let lead = if is_known { (10.0 * self.lead()) as i32 } else { i32::MIN };
        let chance = percent(self.mean(|forecast| forecast.map_or(0.0, |it| it.chance())));
        self.merit = (if self.is_exact(root) { chance } else { chance.min(99) }, lead);
        let best = self.mean(|forecast| forecast.map_or(1.0, |it| it.best_chance()));
        self.best_merit = (percent(best), lead);
    }

    /// Searches each deal that is not proved, for longer than the last time. It stops once the move
    /// cannot beat `bar`.
    pub fn deepen(
        &mut self,
        root: &mut Root,
        deals: &mut DealSet,
        bar: Option<Merit>,
        effort: &mut Effort,
    ) -> Result<(), EffortSpentError> {
        let mut open: Vec<_> = (0..self.forecasts.len()).collect();
        open.retain(|&index| !self.forecasts[index].1.is_some_and(|it| it.is_proved()));
        open.sort_by_key(|&index| u32::MAX - deals.losses[index]);
        let after = root.after(self.sim_move);
        for index in open {
            let deal = &deals.deals[index];
            let earlier = self.forecasts[index].1.map(|it| it.lead);
            let nodes = self.nodes - ROOT_NODES;
            let mut most = None;
            if bar.is_some() && deal.empties_bag() && earlier.is_none_or(|lead| lead < 0) {
                let killers = &mut deals.killers[index];
                most = root.refute(&after, deal, killers, nodes.max(REFUTATION_NODES), effort)?;
            }
            self.is_lead_unknown |= most.is_some() && earlier.is_none();
            let mut forecast = match most {
                Some(most) => Forecast::certain(most.min(earlier.unwrap_or(self.prior.lead))),
                None => root.forecast(&after, deal, nodes, effort)?,
            };
            if self.may_be_passed_out {
                forecast = forecast.worse(root.passed_out(deal));
            }
            let known = &mut self.forecasts[index].1;
            // A search that was cut short may know less than the one before it.
            if known.is_none() || forecast.is_proved() || effort.spend(1).is_ok() {
                *known = Some(forecast);
            }
            deals.losses[index] += u32::from(forecast.lead < 0);
            self.update_merit(root);
            if bar.is_some_and(|bar| self.best_merit <= bar) {
                break;
            }
        }
        self.nodes = self.nodes.saturating_mul(GROWTH);
        Ok(())
    }

    pub fn advice(&self, root: &Root) -> Advice {
        let advised = self.sim_move.as_move(&root.rack);
        Advice::new(advised, self.sim_move.score(), self.chance(), self.is_exact(root))
    }
}
