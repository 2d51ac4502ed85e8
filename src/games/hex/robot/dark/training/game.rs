//! One training episode: plays a game, and adds its policy gradient.

use rand::RngExt;
use rand::rngs::SmallRng;

use super::critic::{Critic, CriticOutput};
use super::gradient::{Gradient, OutputGrad};
use super::league::LeagueOpponent;
use crate::games::hex::bitboard::{Bitboard, CellId, HexGrid};
use crate::games::hex::robot::dark::features::{CellFeatures, Features};
use crate::games::hex::robot::dark::info_state::InfoState;
use crate::games::hex::robot::dark::network::{Activations, Network};
use crate::games::hex::robot::dark::opponent_model::Style;
use crate::games::hex::robot::dark::{draw, sure_win};
use crate::games::hex::{Colour, Variant};

/// The weight of the auxiliary loss, for predicting hidden stones, relative to the policy's.
const BELIEF: f32 = 0.05;
/// The λ of the λ-return: how much of a try's value comes from the rest of the game, and not from
/// the critic's next estimate.
const TD_LAMBDA: f32 = 0.85;
/// Keeps the logarithm of a chance finite.
const MIN_CHANCE: f32 = 1e-9;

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
        let mut players = Colour::BOTH.map(|colour| InfoState::new(self.variant, colour));
        let mut choices = [Vec::new(), Vec::new()];
        let mut mover = Colour::Red;
        loop {
            let [red, blue] = &mut players;
            let (own, other) = if mover == Colour::Red { (red, blue) } else { (blue, red) };
            let cell_id = match self.opponent {
                Opponent::Scripted(other) if mover != self.colour => other.choose(grid, own, rng),
                Opponent::Robot if mover != self.colour => {
                    draw(grid, own, sure_win::tries(grid, own), rng)
                }
                _ => self.choose(grid, [own, other], &mut choices[mover.index()], rng),
            };
            if other.stones.has(cell_id) {
                own.find(cell_id);
                other.take_hit();
                mover = self.variant.after_hit(mover);
                continue;
            }
            own.place(cell_id);
            other.hidden += 1;
            if grid.joins(mover, own.stones) {
                break;
            }
            mover = mover.other();
        }
        for colour in Colour::BOTH {
            self.backpropagate(&choices[colour.index()], colour == mover);
        }
        mover
    }

    fn choose<const W: usize>(
        &self,
        grid: &HexGrid<W>,
        [own, other]: [&InfoState<W>; 2],
        choices: &mut Vec<Decision<W>>,
        rng: &mut SmallRng,
    ) -> CellId {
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
        let estimate = self.critic.evaluate(grid, [own, other], opponent);
        let cell_id = activations.features.cells[chosen].cell_id;
        choices.push(Decision {
            activations,
            policy,
            chosen,
            estimate,
            others_stones: other.stones,
        });
        cell_id
    }

    fn backpropagate<const W: usize>(&mut self, choices: &[Decision<W>], has_won: bool) {
        let mut outcome = f32::from(u8::from(has_won));
        for (number, choice) in choices.iter().enumerate().rev() {
            // An opponent can prepare for the first tries, so those get the largest entropy bonus.
            let entropy_bonus = self.entropy_bonus * (1.0 + 3.0 / (1 + number) as f32);
            let output_grads =
                self.output_grads(choice, outcome - choice.estimate.chance, entropy_bonus);
            self.gradient.add(&choice.activations, &output_grads);
            self.critic.add_error(&choice.estimate, outcome);
            outcome = TD_LAMBDA * outcome + (1.0 - TD_LAMBDA) * choice.estimate.chance;
        }
    }

    /// What the regularisers add to each cell's worth: more for a rare try, and for one that the
    /// magnet makes more often.
    fn bonuses<const W: usize>(&self, choice: &Decision<W>, entropy_bonus: f32) -> Vec<f32> {
        let Decision { activations, policy, .. } = choice;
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
        choice: &Decision<W>,
        gain: f32,
        entropy_bonus: f32,
    ) -> Vec<OutputGrad> {
        let Decision { activations, policy, .. } = choice;
        let bonuses = self.bonuses(choice, entropy_bonus);
        let mean: f32 = policy.iter().zip(&bonuses).map(|(chance, bonus)| chance * bonus).sum();
        let beliefs = self.network.beliefs(activations);
        let belief_weight = BELIEF * 7.0 / activations.features.side as f32;
        let output_grad = |(index, cell): (usize, &CellFeatures)| {
            let was_chosen = f32::from(u8::from(index == choice.chosen));
            let hides =
                f32::from(u8::from(cell.looks_free && choice.others_stones.has(cell.cell_id)));
            OutputGrad {
                policy: gain * (was_chosen - policy[index])
                    + policy[index] * (bonuses[index] - mean),
                belief: belief_weight * (hides - beliefs[index]),
            }
        };
        activations.features.cells.iter().enumerate().map(output_grad).collect()
    }
}
