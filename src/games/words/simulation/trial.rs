//! One way that the game could go on: a guess at the racks and the bag, played for a round.

use std::collections::VecDeque;

use super::step::Step;
use crate::games::words::generator::Grid;
use crate::games::words::odds::Odds;
use crate::games::words::rules::SCORELESS_ROUNDS;
use crate::games::words::{LeaveValues, Outlook, Position, RACK, Rack};

/// What a point of lead is worth beside the chance of winning, so that a game that is as good as
/// decided is still played well.
const A_POINT: f32 = 0.002;

/// How things stand for the player who is advised.
#[derive(Clone, Copy)]
pub struct Finding {
    pub win: f32,
    /// Over the best of the others.
    lead: f32,
}

impl Finding {
    /// `standings` are in the order of play from the next to move, and the player's is the last.
    pub fn likely(standings: &[f32], bag: usize) -> Self {
        let own = standings.len() - 1;
        let best = standings[..own].iter().copied().fold(f32::MIN, f32::max);
        Self { win: Odds::FITTED.chance(standings, own, bag), lead: standings[own] - best }
    }

    pub fn merit(&self) -> f32 {
        self.win + A_POINT * self.lead
    }
}

#[derive(Clone)]
struct Side {
    rack: Rack,
    score: i32,
    /// The worth of the tiles last kept.
    kept: f32,
}

#[derive(Clone)]
pub struct Trial<'a> {
    grid: Grid<'a>,
    /// The player who is advised, and then the others in their order.
    sides: Vec<Side>,
    /// That player draws from the front and the others from the back, so that moves which are
    /// tried against one deal meet much the same tiles.
    bag: VecDeque<u8>,
    /// How many more turns without a score end the game.
    patience: usize,
}

impl<'a> Trial<'a> {
    /// Deals the `unseen` tiles, in their order.
    pub fn deal(position: &Position, grid: &Grid<'a>, rack: Rack, mut unseen: &[u8]) -> Self {
        let mut sides = vec![Side { rack, score: position.score, kept: 0.0 }];
        for rival in &position.rivals {
            let dealt;
            (dealt, unseen) = unseen.split_at(rival.tiles.min(RACK).min(unseen.len()));
            let rack = Rack::empty(rack.set()).with(dealt.iter().copied());
            sides.push(Side { rack, score: rival.score, kept: 0.0 });
        }
        let patience = if position.pass_ends_game { 1 } else { patience(&sides) };
        Self { grid: grid.clone(), sides, bag: unseen.iter().copied().collect(), patience }
    }

    /// Makes the `first` move, and then one for each player. With the bag empty it goes on to the end.
    pub fn play(mut self, first: Step, outlook: &Outlook) -> Finding {
        let players = self.sides.len();
        let (mut turn, mut goes_on) = (0, self.take(0, first, outlook));
        while goes_on {
            if turn == players && !self.bag.is_empty() {
                self.sides.rotate_left(1);
                let standings: Vec<_> =
                    self.sides.iter().map(|side| side.score as f32 + side.kept).collect();
                return Finding::likely(&standings, self.bag.len());
            }
            turn += 1;
            let (side, rack) = (turn % players, self.sides[turn % players].rack);
            let outlook = match self.bag.len() {
                0 => Outlook::at_the_end(&rack, self.held() - rack.worth()),
                _ => Outlook::drawing(LeaveValues::learned(rack.set()), &rack),
            };
            let step = Step::wisest(&self.grid, &rack, &outlook, self.bag.len() >= RACK);
            goes_on = self.take(side, step, &outlook);
        }
        self.settle()
    }

    /// The points on all racks.
    fn held(&self) -> i32 {
        self.sides.iter().map(|side| side.rack.worth()).sum()
    }

    /// Makes a move, and says whether the game goes on.
    fn take(&mut self, mover: usize, step: Step, outlook: &Outlook) -> bool {
        self.patience = if step.score() > 0 { patience(&self.sides) } else { self.patience - 1 };
        let (side, bag) = (&mut self.sides[mover], &mut self.bag);
        let kept = step.kept(&side.rack);
        let spent = side.rack.only(!kept);
        let draw = |_| if mover == 0 { bag.pop_front() } else { bag.pop_back() };
        side.rack = side.rack.only(kept).with(spent.places().iter().filter_map(draw));
        (side.score, side.kept) = (side.score + step.score(), outlook.of(kept));
        match step {
            Step::Play(found) => _ = self.grid.lay(&found.placement),
            _ => spent.places().iter().for_each(|&tile| bag.insert(bag.len() / 2, tile)),
        }
        self.patience > 0 && !side.rack.places().is_empty()
    }

    fn settle(&self) -> Finding {
        let total = |side: &Side| match side.rack.places() {
            [] => side.score + self.held(),
            _ => side.score - side.rack.worth(),
        };
        let (own, others) = (total(&self.sides[0]), self.sides[1..].iter().map(total));
        let best = others.clone().max().unwrap_or(own);
        let winners = 1 + others.filter(|&other| other == own).count();
        Finding { win: f32::from(own >= best) / winners as f32, lead: (own - best) as f32 }
    }
}

fn patience(sides: &[Side]) -> usize {
    usize::from(SCORELESS_ROUNDS) * sides.len()
}
