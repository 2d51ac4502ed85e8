//! One training episode: plays a game, and adds its policy gradient.

use rand::RngExt;
use rand::rngs::SmallRng;

use super::critic::{Critic, CriticOutput};
use super::gradient::{Gradient, OutputGrad};
use super::league::LeagueOpponent;
use crate::games::hex::bitboard::{Bitboard, HexGrid};
use crate::games::hex::robot::dark::features::{CellFeatures, Features};
use crate::games::hex::robot::dark::info_state::InfoState;
use crate::games::hex::robot::dark::network::{Activations, LEARNED, Network};
use crate::games::hex::robot::dark::opponent_model::Style;
use crate::games::hex::robot::dark::{both_ways, draw, sure_win};
use crate::games::hex::{Colour, Variant};

/// The weight of the auxiliary loss, for predicting hidden stones, relative to the policy's.
const BELIEF: f32 = 0.05;
/// The λ of the λ-return: how much of a try's value comes from the rest of the game, and not from
/// the critic's next estimate.
const TD_LAMBDA: f32 = 0.75;
/// Keeps the logarithm of a chance finite.
const MIN_CHANCE: f32 = 1e-9;
/// The weight of a log barrier, as a share of the entropy bonus. The entropy's pull fades as a try
/// grows rare, and this pull does not, so no try is forgotten for good.
const BARRIER: f32 = 0.08;
/// The sizes of the policy's gradient and of the critic's below which they are only sampled.
const SMALL_POLICY_GRAD: f32 = 0.06;
const SMALL_ERROR: f32 = 0.5;
/// The probability that a game ends at a position that the critic finds decided.
const RESIGN_RATE: f64 = 0.5;
const RESIGN_THRESHOLD: f32 = 0.015;

pub struct Episode<'a> {
    pub network: &'a Network,
    /// The policy that the network is drawn towards.
    pub magnet: &'a Network,
    pub critic: &'a mut Critic,
    pub gradient: &'a mut Gradient,
    pub variant: Variant,
    /// The network's colour. Against itself it learns from both.
    pub colour: Colour,
    pub opponent: Opponent,
    pub entropy_bonus: f32,
    pub magnet_pull: f32,
}

#[derive(Clone, Copy)]
pub enum Opponent {
    Itself,
    Robot,
    Scripted(LeagueOpponent),
}

/// One try by the network.
struct Decision<const W: usize> {
    activations: Activations,
    policy: Vec<f32>,
    chosen: usize,
    estimate: CriticOutput,
    others_stones: Bitboard<W>,
}

impl Episode<'_> {
    /// Plays the game, adds its gradient, and returns the winner.
    pub fn learn<const W: usize>(&mut self, grid: &HexGrid<W>, rng: &mut SmallRng) -> Colour {
        let mut decisions = [Vec::new(), Vec::new()];
        let red_chance = self.play(grid, &mut decisions, rng);
        for (decisions, outcome) in decisions.iter().zip([red_chance, 1.0 - red_chance]) {
            self.backpropagate(decisions, outcome, rng);
        }
        if red_chance > 0.5 { Colour::Red } else { Colour::Blue }
    }

    /// Returns Red's result: 0 or 1, or the critic's estimate if the game ends early.
    fn play<const W: usize>(
        &self,
        grid: &HexGrid<W>,
        decisions: &mut [Vec<Decision<W>>; 2],
        rng: &mut SmallRng,
    ) -> f32 {
        let mut players = Colour::BOTH.map(|colour| InfoState::new(self.variant, colour));
        let mut robots_latest = None;
        let mut mover = Colour::Red;
        loop {
            let [red, blue] = &mut players;
            let (own, other) = if mover == Colour::Red { (red, blue) } else { (blue, red) };
            let for_red =
                move |chance: f32| if mover == Colour::Red { chance } else { 1.0 - chance };
            let cell_id = match self.opponent {
                Opponent::Scripted(other) if mover != self.colour => other.choose(grid, own, rng),
                Opponent::Robot if mover != self.colour => {
                    let passes = robots_latest.insert(both_ways(&LEARNED, grid, own));
                    draw(passes, sure_win::tries(grid, own), rng)
                }
                _ => {
                    let latest = decisions[mover.other().index()].last().map(|it| &it.activations);
                    let latest = latest.or(robots_latest.as_ref().map(|[upright, _]| upright));
                    let decision = self.decide(grid, [own, other], latest, rng);
                    let chance = decision.estimate.chance;
                    if chance.min(1.0 - chance) < RESIGN_THRESHOLD && rng.random_bool(RESIGN_RATE) {
                        return for_red(chance);
                    }
                    let cell_id = decision.activations.features.cells[decision.chosen].cell_id;
                    decisions[mover.index()].push(decision);
                    cell_id
                }
            };
            if other.stones.has(cell_id) {
                own.find(cell_id);
                other.take_hit();
                mover = self.variant.after_hit(mover);
                continue;
            }
            if grid.joins(mover, own.stones.with(cell_id)) {
                return for_red(1.0);
            }
            own.place(cell_id);
            other.hidden += 1;
            mover = mover.other();
        }
    }

    /// `latest` is the pass for the other player's latest try.
    fn decide<const W: usize>(
        &self,
        grid: &HexGrid<W>,
        [own, other]: [&InfoState<W>; 2],
        latest: Option<&Activations>,
        rng: &mut SmallRng,
    ) -> Decision<W> {
        let activations = self.network.forward(Features::new(grid, own, rng.random()));
        let policy = self.network.policy(&activations);
        let mut left: f32 = rng.random();
        let drawn = policy.iter().position(|chance| {
            left -= chance;
            left < 0.0
        });
        let chosen = drawn.or(policy.iter().position(|&chance| chance > 0.0)).unwrap_or(0);
        let opponent = match self.opponent {
            Opponent::Itself | Opponent::Robot => 0,
            Opponent::Scripted(LeagueOpponent { is_member: true, .. }) => 1,
            Opponent::Scripted(LeagueOpponent { style: Style::Planner(_), .. }) => 2,
            Opponent::Scripted(_) => 3,
        };
        let estimate = self.critic.evaluate(grid, [own, other], (&activations, latest), opponent);
        Decision { activations, policy, chosen, estimate, others_stones: other.stones }
    }

    fn backpropagate<const W: usize>(
        &mut self,
        decisions: &[Decision<W>],
        mut outcome: f32,
        rng: &mut SmallRng,
    ) {
        for (number, decision) in decisions.iter().enumerate().rev() {
            let advantage = outcome - decision.estimate.chance;
            if let Some(weight) = importance_sample(advantage.abs() / SMALL_ERROR, rng) {
                self.critic.add_error(&decision.estimate, weight * advantage);
            }
            // An opponent can prepare for the first tries, so those get the largest entropy bonus.
            let entropy_bonus = self.entropy_bonus * (1.0 + 1.0 / (1 + number) as f32);
            let pulls = advantage.abs() + 2.0 * entropy_bonus + 0.3 * self.magnet_pull;
            let size = pulls * (1.0 - decision.policy[decision.chosen]) + BARRIER * entropy_bonus;
            if let Some(weight) = importance_sample(size / SMALL_POLICY_GRAD, rng) {
                let grads = self.output_grads(decision, advantage, entropy_bonus, weight);
                self.gradient.add(&decision.activations, &grads);
            }
            outcome = TD_LAMBDA * outcome + (1.0 - TD_LAMBDA) * decision.estimate.chance;
        }
    }

    /// What the regularisers add to each cell's worth: more for a rare try, and for one that the
    /// magnet makes more often.
    fn bonuses<const W: usize>(&self, decision: &Decision<W>, entropy_bonus: f32) -> Vec<f32> {
        let Decision { activations, policy, .. } = decision;
        let magnet = match self.magnet_pull > 0.0 {
            true => self.magnet.policy(&self.magnet.forward(activations.features.clone())),
            false => policy.clone(),
        };
        let bonus = |(&chance, magnet): (&f32, f32)| {
            let pull = self.magnet_pull * magnet.max(MIN_CHANCE).ln();
            if chance > 0.0 { pull - (entropy_bonus + self.magnet_pull) * chance.ln() } else { 0.0 }
        };
        policy.iter().zip(magnet).map(bonus).collect()
    }

    fn output_grads<const W: usize>(
        &self,
        decision: &Decision<W>,
        advantage: f32,
        entropy_bonus: f32,
        policy_weight: f32,
    ) -> Vec<OutputGrad> {
        let Decision { activations, policy, .. } = decision;
        let cells = &activations.features.cells;
        let bonuses = self.bonuses(decision, entropy_bonus);
        let mean: f32 = policy.iter().zip(&bonuses).map(|(chance, bonus)| chance * bonus).sum();
        let uniform = (cells.iter().filter(|cell| cell.is_choice).count() as f32).recip();
        let beliefs = self.network.beliefs(activations);
        let belief_weight = BELIEF * 7.0 / activations.features.side as f32;
        let output_grad = |(index, cell): (usize, &CellFeatures)| {
            let chance = policy[index];
            let of_result = advantage * (f32::from(index == decision.chosen) - chance);
            let of_bonus = chance * (bonuses[index] - mean);
            let of_barrier =
                BARRIER * entropy_bonus * (f32::from(cell.is_choice) * uniform - chance);
            let hides = f32::from(cell.looks_free && decision.others_stones.has(cell.cell_id));
            OutputGrad {
                policy: policy_weight * (of_result + of_bonus + of_barrier),
                belief: belief_weight * (hides - beliefs[index]),
            }
        };
        cells.iter().enumerate().map(output_grad).collect()
    }
}

/// Whether to compute a gradient of this relative `size`, and if so its weight. One under 1 is
/// mostly skipped and otherwise counts for more, which saves time and leaves the mean as it is.
fn importance_sample(size: f32, rng: &mut SmallRng) -> Option<f32> {
    let share = size.clamp(0.02, 1.0);
    (rng.random::<f32>() < share).then(|| share.recip())
}
