//! One rollout: a random deal of the unseen tiles, played out for one round by static evaluation.

use std::collections::VecDeque;

use super::outcome::Outcome;
use super::{Root, SimMove};
use crate::games::words::endgame::{Endgame, MoveCache};
use crate::games::words::generator::Grid;
use crate::games::words::rules::SCORELESS_ROUNDS;
use crate::games::words::{LeaveValues, RACK, Rack, StaticEval};

pub struct RolloutPlayer {
    pub rack: Rack,
    pub score: i32,
    /// The value of the player's last leave.
    kept: f32,
}

pub struct Rollout<'a> {
    pub grid: Grid<'a>,
    /// The player who is advised, and then the others in their order.
    pub sides: Vec<RolloutPlayer>,
    /// The advised player draws from the front and the others from the back, so that candidates
    /// which share a deal meet much the same tiles.
    pub bag: VecDeque<u8>,
    /// How many more turns without a score end the game.
    scoreless_turns_left: usize,
}

impl<'a> Rollout<'a> {
    /// Deals the `unseen` tiles, in their order. `grid` already holds the first move.
    pub fn new(root: &Root, grid: &Grid<'a>, mut unseen: &[u8]) -> Self {
        let Root { position, rack, .. } = *root;
        let mut sides = vec![RolloutPlayer { rack, score: position.score, kept: 0.0 }];
        for opponent in &position.opponents {
            let dealt;
            (dealt, unseen) = unseen.split_at(opponent.tiles.min(RACK).min(unseen.len()));
            let rack = Rack::of(rack.set(), dealt);
            sides.push(RolloutPlayer { rack, score: opponent.score, kept: 0.0 });
        }
        let scoreless_turns_left =
            if position.pass_ends_game { 1 } else { scoreless_turns_left(&sides) };
        Self {
            grid: grid.clone(),
            sides,
            bag: unseen.iter().copied().collect(),
            scoreless_turns_left,
        }
    }

    /// Makes the `first` move, and then one for each player. Once the bag is empty, the endgame
    /// of two players is estimated, and that of more is played out.
    pub fn play(&mut self, first: SimMove, root: &Root, cache: &mut MoveCache<'a>) -> Outcome {
        let players = self.sides.len();
        let mut turn = 0;
        let mut goes_on = self.take(0, first, &root.static_eval);
        while goes_on {
            turn += 1;
            let side = turn % players;
            let rack = self.sides[side].rack;
            // The solver does not count scoreless turns, so a game that they may end is played out.
            if self.bag.is_empty() && players == 2 && self.scoreless_turns_left > 2 {
                return self.estimate_endgame(side, cache);
            }
            let static_eval = match self.bag.len() {
                0 => StaticEval::at_the_end(&rack, self.held() - rack.worth()),
                _ => StaticEval::drawing(LeaveValues::learned(rack.set()), &rack),
            };
            let sim_move =
                SimMove::best_equity(&self.grid, &rack, &static_eval, self.bag.len() >= RACK);
            goes_on = self.take(side, sim_move, &static_eval);
            if goes_on && turn == players && !self.bag.is_empty() {
                self.sides.rotate_left(1);
                let standings: Vec<_> =
                    self.sides.iter().map(|side| side.score as f32 + side.kept).collect();
                return Outcome::likely(&standings, self.bag.len());
            }
            if let (true, SimMove::Play(found)) = (goes_on, sim_move) {
                self.grid.place(&found.placement);
            }
        }
        let settled = self.settle();
        // An ending this soon left no room for better play.
        if turn <= 1 { settled } else { Outcome::roughly(settled.lead as i32) }
    }

    /// The solver's static evaluation sees outs and blocks, and has half the error of playing on by
    /// equity.
    pub fn estimate_endgame(&self, mover: usize, cache: &mut MoveCache<'a>) -> Outcome {
        let [first, second] = [mover, 1 - mover].map(|side| &self.sides[side]);
        let endgame = Endgame::new(self.grid.clone(), [first.rack, second.rack]);
        let lead = endgame.estimate(first.score - second.score, cache);
        Outcome::roughly(if mover == 0 { lead } else { -lead })
    }

    /// The points on all racks.
    fn held(&self) -> i32 {
        self.sides.iter().map(|side| side.rack.worth()).sum()
    }

    /// Scores a move and draws, and returns whether the game goes on.
    pub fn take(&mut self, mover: usize, sim_move: SimMove, static_eval: &StaticEval) -> bool {
        self.scoreless_turns_left = if sim_move.score() > 0 {
            scoreless_turns_left(&self.sides)
        } else {
            self.scoreless_turns_left - 1
        };
        let side = &mut self.sides[mover];
        let bag = &mut self.bag;
        let kept = sim_move.kept(&side.rack);
        let spent = side.rack.only(!kept);
        let draw = |_| if mover == 0 { bag.pop_front() } else { bag.pop_back() };
        side.rack = side.rack.only(kept).with(spent.places().iter().filter_map(draw));
        side.score += sim_move.score();
        side.kept = static_eval.of(kept);
        if let SimMove::Exchange { .. } = sim_move {
            spent.places().iter().for_each(|&tile| bag.insert(bag.len() / 2, tile));
        }
        self.scoreless_turns_left > 0 && !side.rack.places().is_empty()
    }

    pub fn settle(&self) -> Outcome {
        let total = |side: &RolloutPlayer| match side.rack.places() {
            [] => side.score + self.held(),
            _ => side.score - side.rack.worth(),
        };
        let own = total(&self.sides[0]);
        let others = self.sides[1..].iter().map(total);
        let best = others.clone().max().unwrap_or(own);
        let winners = 1 + others.filter(|&other| other == own).count();
        Outcome { win: f32::from(own >= best) / winners as f32, lead: (own - best) as f32 }
    }
}

fn scoreless_turns_left(sides: &[RolloutPlayer]) -> usize {
    usize::from(SCORELESS_ROUNDS) * sides.len()
}
