//! One game of practice, and what it teaches.

use rand::RngExt;
use rand::rngs::SmallRng;

use super::critic::{Critic, Verdict};
use super::gradient::{Gradient, Pull};
use super::league::Rival;
use crate::games::hex::bits::{Bits, Grid, Spot};
use crate::games::hex::robot::dark::features::{CellFeatures, Features};
use crate::games::hex::robot::dark::knowledge::Knowledge;
use crate::games::hex::robot::dark::network::{Network, Thought};
use crate::games::hex::robot::dark::style::Style;
use crate::games::hex::{Colour, Variant};

/// The weight of knowing where the stones are, beside that of winning.
const BELIEF: f32 = 0.05;

pub struct Game<'a> {
    pub network: &'a Network,
    pub critic: &'a mut Critic,
    pub gradient: &'a mut Gradient,
    pub variant: Variant,
    /// With none, the network plays both colours.
    pub rival: Option<Rival>,
    pub variety: f32,
    pub hindsight: f32,
}

/// One try by the network.
struct Choice<const W: usize> {
    thought: Thought,
    policy: Vec<f32>,
    chosen: usize,
    verdict: Verdict,
    others_stones: Bits<W>,
}

impl Game<'_> {
    /// Plays the game, adds its lessons to the gradient, and gives the winner.
    pub fn learn<const W: usize>(&mut self, grid: &Grid<W>, rng: &mut SmallRng) -> Colour {
        let mut players = Colour::BOTH.map(|colour| Knowledge::new(self.variant, colour));
        let (mut choices, mut mover) = ([Vec::new(), Vec::new()], Colour::Red);
        loop {
            let [red, blue] = &mut players;
            let (own, other) = if mover == Colour::Red { (red, blue) } else { (blue, red) };
            let spot = match self.rival.filter(|rival| rival.colour == mover) {
                Some(rival) => rival.choose(grid, own, rng),
                None => self.choose(grid, [own, other], &mut choices[mover.index()], rng),
            };
            if other.stones.has(spot) {
                own.find(spot);
                other.take_hit();
                mover = self.variant.after_hit(mover);
                continue;
            }
            own.place(spot);
            other.hidden += 1;
            if grid.joins(mover, own.stones) {
                break;
            }
            mover = mover.other();
        }
        for colour in Colour::BOTH {
            self.look_back(&choices[colour.index()], colour == mover);
        }
        mover
    }

    fn choose<const W: usize>(
        &self,
        grid: &Grid<W>,
        [own, other]: [&Knowledge<W>; 2],
        choices: &mut Vec<Choice<W>>,
        rng: &mut SmallRng,
    ) -> Spot {
        let thought = self.network.think(Features::new(grid, own, rng.random()));
        let policy = self.network.policy(&thought);
        let mut draw: f32 = rng.random();
        let drawn = policy.iter().position(|chance| {
            draw -= chance;
            draw < 0.0
        });
        let chosen = drawn.or(policy.iter().position(|&chance| chance > 0.0)).unwrap_or(0);
        let rival = self.rival.map_or(0, |rival| match rival.style {
            _ if rival.is_member => 1,
            Style::Liner(_) => 2,
            _ => 3,
        });
        let verdict = self.critic.judge(grid, [own, other], rival);
        let spot = thought.features.cells[chosen].spot;
        choices.push(Choice { thought, policy, chosen, verdict, others_stones: other.stones });
        spot
    }

    fn look_back<const W: usize>(&mut self, choices: &[Choice<W>], has_won: bool) {
        let mut outcome = f32::from(u8::from(has_won));
        for (number, choice) in choices.iter().enumerate().rev() {
            // An opponent can prepare for the first tries, so those need the most variety.
            let variety = self.variety * (1.0 + 3.0 / (1 + number) as f32);
            let pulls = self.pulls(choice, outcome - choice.verdict.chance, variety);
            self.gradient.add(&choice.thought, &pulls);
            self.critic.correct(&choice.verdict, outcome);
            outcome = self.hindsight * outcome + (1.0 - self.hindsight) * choice.verdict.chance;
        }
    }

    fn pulls<const W: usize>(&self, choice: &Choice<W>, gain: f32, variety: f32) -> Vec<Pull> {
        let Choice { thought, policy, .. } = choice;
        let surprises: Vec<_> =
            policy.iter().map(|&chance| if chance > 0.0 { -chance.ln() } else { 0.0 }).collect();
        let entropy: f32 =
            policy.iter().zip(&surprises).map(|(chance, surprise)| chance * surprise).sum();
        let beliefs = self.network.beliefs(thought);
        let belief_weight = BELIEF * 7.0 / thought.features.side as f32;
        let pull = |(index, cell): (usize, &CellFeatures)| {
            let was_chosen = f32::from(u8::from(index == choice.chosen));
            let hides = f32::from(u8::from(cell.looks_free && choice.others_stones.has(cell.spot)));
            Pull {
                policy: gain * (was_chosen - policy[index])
                    + variety * policy[index] * (surprises[index] - entropy),
                belief: belief_weight * (hides - beliefs[index]),
            }
        };
        thought.features.cells.iter().enumerate().map(pull).collect()
    }
}
