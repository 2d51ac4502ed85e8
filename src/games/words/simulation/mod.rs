//! Monte Carlo simulation, as in Sheppard's Maven and in Quackle: each candidate move is played out
//! against racks drawn from the unseen tiles.
//!
//! The candidates meet the same deals in the same order, and are compared deal by deal. In a game
//! of two the value network estimates each deal, which is quick, and rollouts only correct that.

mod candidate;
mod correction;
mod deal;
mod outcome;
mod race;
mod rollout;
mod root;
mod sim_move;

use rand::Rng;

use super::advice::Advice;
use super::endgame::MoveCache;
use super::inference::{Dealer, Inference};
use super::{Effort, Lexicon, Move, Position};
use candidate::{Candidate, Part};
use deal::Deal;
use race::{Goal, Race};
use root::Root;
pub(super) use sim_move::SimMove;

/// The search for the best move ends once it expects to gain less utility than this.
const NEGLIGIBLE: f32 = 0.000_005;
/// The same for a comparison, as a share of its tolerance.
const NEGLIGIBLE_SHARE: f32 = 0.11;

/// The `wanted` best moves, with the best first.
pub fn best_moves(
    position: &Position,
    inference: Option<Inference>,
    lexicon: &Lexicon,
    wanted: usize,
    effort: Effort,
    rng: &mut dyn Rng,
) -> Vec<Advice> {
    let root = Root::new(position, lexicon);
    let goal = Goal { wanted, negligible: NEGLIGIBLE, tolerance: 0.0 };
    let ranked = Race::new(&root, None, goal, Dealer::new(position, inference)).run(effort, rng);
    ranked.into_iter().take(wanted).map(|(advice, _)| advice).collect()
}

/// The best move and the one that was `made`, tried against the same deals. It ends once the
/// standard error of their gap is within `tolerance`, and no third is likely to be much better.
pub fn compare(
    position: &Position,
    lexicon: &Lexicon,
    made: &Move,
    tolerance: f32,
    effort: Effort,
    rng: &mut dyn Rng,
) -> Option<[Advice; 2]> {
    let root = Root::new(position, lexicon);
    let made = root.sim_move(made)?;
    let negligible = NEGLIGIBLE_SHARE * tolerance;
    let goal = Goal { wanted: 1, negligible, tolerance };
    let ranked = Race::new(&root, Some(made), goal, Dealer::new(position, None)).run(effort, rng);
    let (own, _) = ranked.iter().find(|(_, was_made)| *was_made)?;
    Some([ranked[0].0.clone(), own.clone()])
}

/// At most so many moves, with the highest static equity first.
pub fn candidates(position: &Position, lexicon: &Lexicon, most: usize) -> Vec<Move> {
    let root = Root::new(position, lexicon);
    root.by_equity(most).iter().take(most).map(|sim_move| sim_move.as_move(&root.rack)).collect()
}

/// The chance after each of `moves` that is legal, over the same so many `deals`. It is for an
/// analysis, so every move is played out as often. Where rollouts take longer, there are fewer.
pub fn weigh(
    position: &Position,
    lexicon: &Lexicon,
    moves: &[Move],
    deals: usize,
    rng: &mut dyn Rng,
) -> Vec<Advice> {
    let root = Root::new(position, lexicon);
    let mut dealer = Dealer::new(position, None);
    let cache = &mut MoveCache::default();
    let deals = deals.div_ceil(root.steps_per_rollout());
    let deals: Vec<_> = (0..deals).map(|_| Deal::new(&mut dealer, rng)).collect();
    let weigh = |weighed: &Move| {
        let mut candidate = Candidate::new(&root, root.sim_move(weighed)?);
        let parts = deals.iter().flat_map(|deal| Part::BOTH.map(|part| (part, deal)));
        let wins: f32 =
            parts.map(|(part, deal)| candidate.sample(part, &root, deal, cache).win).sum();
        let advice = root.advice(candidate.sim_move, wins / deals.len() as f32);
        Some(Advice { advised: weighed.clone(), ..advice })
    };
    moves.iter().filter_map(weigh).collect()
}
