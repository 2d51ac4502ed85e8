//! Monte Carlo simulation, as in Sheppard's Maven and in Quackle: each candidate move is played out
//! against racks drawn from the unseen tiles.
//!
//! All candidates meet the same deals, and one that falls significantly behind is pruned. Each
//! starts with its static equity as a prior, so that a little luck does not outweigh that.

mod rollout;
mod sim_move;
mod weighing;

use rand::Rng;
use rand::seq::SliceRandom;

use super::advice::Advice;
use super::generator::Grid;
use super::{Effort, LeaveValues, Lexicon, Move, Position, RACK, Rack, StaticEval};
use rollout::{Rollout, RolloutResult};
pub(super) use sim_move::SimMove;
pub(super) use weighing::{candidates, weigh};

const MAX_DEALS: usize = 5_000;
/// Candidates are compared after each batch of this many deals.
const BATCH: usize = 8;
/// How many rollouts the static equity counts for. It is less reliable as the bag runs out.
const PRIOR_WEIGHT: f32 = 40.0;
const LATE_PRIOR_WEIGHT: f32 = 6.0;
/// A candidate is pruned once it is this many standard errors behind the leader.
const PRUNING_Z_SCORE: f32 = 2.2;
/// The fewest deals after which a comparison may end, so that its chances are not mere noise.
const MIN_DEALS: usize = 48;

struct Candidate {
    sim_move: SimMove,
    /// The result that its static equity predicts.
    prior: RolloutResult,
    rollouts: Vec<RolloutResult>,
    was_made: bool,
}

impl Candidate {
    fn utility(&self, prior_weight: f32) -> f32 {
        let tried: f32 = self.rollouts.iter().map(RolloutResult::utility).sum();
        (prior_weight * self.prior.utility() + tried) / (prior_weight + self.rollouts.len() as f32)
    }

    /// The standard error of the gap between this candidate's utility and the `leader`'s.
    fn gap_error(&self, leader: &Self, prior_weight: f32) -> f32 {
        let gaps =
            leader.rollouts.iter().zip(&self.rollouts).map(|(a, b)| a.utility() - b.utility());
        let count = self.rollouts.len() as f32;
        let mean = gaps.clone().sum::<f32>() / count;
        let variance = gaps.map(|gap| (gap - mean).powi(2)).sum::<f32>() / (count - 1.0);
        (variance / (prior_weight + count)).sqrt()
    }

    /// Whether it may yet prove better than the `leader` by more than `tolerance`.
    fn may_overtake(&self, leader: &Self, tolerance: f32, prior_weight: f32) -> bool {
        let gap = leader.utility(prior_weight) - self.utility(prior_weight);
        gap + tolerance < PRUNING_Z_SCORE * self.gap_error(leader, prior_weight)
    }

    fn win(&self) -> f32 {
        match self.rollouts.len() {
            0 => self.prior.win,
            count => self.rollouts.iter().map(|rollout| rollout.win).sum::<f32>() / count as f32,
        }
    }
}

/// The `wanted` best moves, with the best first.
pub fn best_moves(
    position: &Position,
    lexicon: &Lexicon,
    wanted: usize,
    effort: Effort,
    rng: &mut impl Rng,
) -> Vec<Advice> {
    simulate(position, lexicon, Goal { wanted, made: None, tolerance: 0.0 }, effort, rng)
        .take(wanted)
        .map(|(advice, _)| advice)
        .collect()
}

/// The best move and the one that was `made`, tried against the same deals. It ends once their
/// utilities are known to within `tolerance`, which is indifference-zone selection.
pub fn compare(
    position: &Position,
    lexicon: &Lexicon,
    made: &Move,
    tolerance: f32,
    effort: Effort,
    rng: &mut impl Rng,
) -> Option<[Advice; 2]> {
    let goal = Goal { wanted: 1, made: Some(made), tolerance };
    let candidates: Vec<_> = simulate(position, lexicon, goal, effort, rng).collect();
    let (own, _) = candidates.iter().find(|(_, was_made)| *was_made)?;
    Some([candidates[0].0.clone(), own.clone()])
}

/// What a simulation is to find.
struct Goal<'a> {
    /// How many of the best moves.
    wanted: usize,
    /// A move that is tried to the end, however far behind it falls.
    made: Option<&'a Move>,
    /// The difference in utility that is too small to spend rollouts on.
    tolerance: f32,
}

/// Runs the simulation, and returns the candidates that survive, best first. The one that was made
/// is flagged.
fn simulate(
    position: &Position,
    lexicon: &Lexicon,
    Goal { wanted, made, tolerance }: Goal,
    mut effort: Effort,
    rng: &mut impl Rng,
) -> impl Iterator<Item = (Advice, bool)> {
    let board = &position.board;
    let set = position.board.set();
    let bag = position.bag();
    let grid = Grid::new(lexicon, board);
    let rack = Rack::new(set, &position.rack);
    let static_eval = StaticEval::new(LeaveValues::learned(set), board, &rack, bag);
    let passed_out = position.chance_of_last_pass();
    let candidate = |sim_move: SimMove, was_made| {
        let own = position.score as f32 + sim_move.equity(&rack, &static_eval);
        let others = position.opponents.iter().map(|opponent| opponent.score as f32);
        let standings: Vec<_> = others.chain([own]).collect();
        let mut prior = RolloutResult::likely(&standings, bag);
        if let (SimMove::Pass, Some(win)) = (sim_move, passed_out) {
            prior.win = win;
        }
        Candidate { sim_move, prior, rollouts: Vec::new(), was_made }
    };
    let made = made.and_then(|made| SimMove::of(made, position, &grid, &rack));
    let is_other =
        |sim_move: &SimMove| made.is_none_or(|made| made.as_move(&rack) != sim_move.as_move(&rack));
    let others =
        SimMove::candidates(position, &grid, &rack, &static_eval).into_iter().filter(is_other);
    let mut candidates: Vec<_> =
        made.map(|sim_move| candidate(sim_move, true)).into_iter().collect();
    candidates.extend(others.map(|sim_move| candidate(sim_move, false)));
    let prior_weight = if bag > 2 * RACK { PRIOR_WEIGHT } else { LATE_PRIOR_WEIGHT };
    let rank = |candidates: &mut Vec<Candidate>| {
        candidates.sort_by(|one, other| {
            other.utility(prior_weight).total_cmp(&one.utility(prior_weight))
        });
    };

    let mut unseen: Vec<_> = set.places(&position.unseen()).collect();
    for deal in 1..=MAX_DEALS {
        unseen.shuffle(rng);
        let rollout = Rollout::deal(position, &grid, rack, &unseen);
        let play = |one: &Candidate| {
            effort.step().map(|()| rollout.clone().play(one.sim_move, &static_eval))
        };
        let Ok(results) = candidates.iter().map(play).collect::<Result<Vec<_>, _>>() else { break };
        candidates.iter_mut().zip(results).for_each(|(one, result)| one.rollouts.push(result));
        if deal % BATCH == 0 {
            rank(&mut candidates);
            let mut doubtful = candidates.split_off(wanted.clamp(1, candidates.len()));
            let leader = &candidates[0];
            doubtful
                .retain(|one| one.was_made || one.may_overtake(leader, tolerance, prior_weight));
            let is_known =
                |one: &Candidate| one.was_made && one.gap_error(leader, prior_weight) < tolerance;
            let is_settled = wanted == 1 && doubtful.iter().all(is_known);
            candidates.extend(doubtful);
            if is_settled && (tolerance == 0.0 || deal >= MIN_DEALS) {
                break;
            }
        }
    }
    rank(&mut candidates);
    candidates.into_iter().map(move |one| {
        let advised = one.sim_move.as_move(&rack);
        let proved = passed_out.filter(|_| advised == Move::Pass);
        let win = proved.unwrap_or_else(|| one.win());
        (Advice::new(advised, one.sim_move.score(), win, proved.is_some()), one.was_made)
    })
}
