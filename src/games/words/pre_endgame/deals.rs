//! The ways in which the unseen tiles can lie, and how a move ends the game in each of them.

use std::collections::BTreeMap;

use crate::games::words::effort::EffortSpentError;
use crate::games::words::endgame::{Endgame, Forecast};
use crate::games::words::generator::{FoundPlay, Grid, each_play};
use crate::games::words::simulation::SimMove;
use crate::games::words::{Board, Effort, LeaveValues, Lexicon, Position, Rack, StaticEval};

/// What it costs to generate the moves at the root of an endgame, in nodes of its search.
pub const ROOT_NODES: u64 = 30;
/// One reply gets at most this part of the nodes, so that a hard one does not hide the others.
const REPLY_SHARE: u64 = 4;
/// Roughly how many points the best reply gains on the one with the highest equity. The part that
/// is still to be found shrinks with each reply that is tried.
const BEST_REPLY_GAIN: i32 = 16;

/// Where the unseen tiles are, once the mover has drawn.
pub struct Deal {
    drawn: Rack,
    bag: Rack,
    theirs: Rack,
    /// In how many of the equally likely orders of the bag the tiles lie so.
    pub weight: u32,
}

impl Deal {
    /// Every distinct deal for a move that draws `draws` tiles.
    pub fn all(position: &Position, draws: usize) -> Vec<Self> {
        let set = position.board.set();
        let unseen: Vec<_> = set.places(&position.unseen()).collect();
        let mut orders = vec![Vec::new()];
        for _ in 0..position.bag() {
            let longer = |order: &Vec<usize>| {
                let free = (0..unseen.len()).filter(|index| !order.contains(index));
                free.map(|index| [&order[..], &[index]].concat()).collect::<Vec<_>>()
            };
            orders = orders.iter().flat_map(longer).collect();
        }
        let rack = |indices: &[usize]| Rack::empty(set).with(indices.iter().map(|&at| unseen[at]));
        let mut deals = BTreeMap::new();
        for order in orders {
            let (drawn, bag) = order.split_at(draws);
            let theirs: Vec<_> = (0..unseen.len()).filter(|at| !order.contains(at)).collect();
            let deal =
                Self { drawn: rack(drawn), bag: rack(bag), theirs: rack(&theirs), weight: 0 };
            let key = [deal.drawn.places(), deal.bag.places()].concat();
            deals.entry(key).or_insert(deal).weight += 1;
        }
        deals.into_values().collect()
    }

    pub fn empties_bag(&self) -> bool {
        self.bag.places().is_empty()
    }
}

/// The position before the move, as the search needs it.
pub struct Root<'a> {
    pub position: &'a Position,
    pub grid: Grid<'a>,
    pub rack: Rack,
}

/// The position after the move, in one deal.
struct AfterMove<'a> {
    grid: Grid<'a>,
    rack: Rack,
    lead: i32,
}

impl<'a> Root<'a> {
    pub fn new(position: &'a Position, lexicon: &'a Lexicon) -> Self {
        let rack = Rack::new(position.board.set(), &position.rack);
        Self { position, grid: Grid::new(lexicon, &position.board), rack }
    }

    /// How the game ends if nobody plays again.
    pub fn passed_out(&self, deal: &Deal) -> Forecast {
        Forecast::certain(self.position.lead() - self.rack.worth() + deal.theirs.worth())
    }

    /// How the game ends after `sim_move` in `deal`, by a search of about `nodes` nodes.
    pub fn forecast(
        &self,
        sim_move: SimMove,
        deal: &Deal,
        nodes: u64,
        effort: &mut Effort,
    ) -> Result<Forecast, EffortSpentError> {
        effort.spend(ROOT_NODES)?;
        let kept = self.rack.only(sim_move.kept(&self.rack));
        let mut after = AfterMove {
            grid: self.grid.clone(),
            rack: kept.with(deal.drawn.places().iter().copied()),
            lead: self.position.lead() + sim_move.score(),
        };
        if let SimMove::Play(found) = sim_move {
            after.grid.place(&found.placement);
        }
        if deal.empties_bag() {
            let endgame = Endgame::new(after.grid, [deal.theirs, after.rack]);
            let theirs = effort.lend(nodes, |effort| endgame.forecast(-after.lead, effort));
            return Ok(theirs.for_opponent());
        }
        let board = match sim_move {
            SimMove::Play(found) => self.position.board.after(&found.play()),
            _ => self.position.board.clone(),
        };
        Ok(effort.lend(nodes, |effort| after.worst_reply(&board, deal, nodes, effort)))
    }
}

impl AfterMove<'_> {
    /// The forecast after the opponent's best play that empties the bag, chosen as if they knew the
    /// deal. At least their play of the highest equity is tried. With none, the game is passed out.
    fn worst_reply(&self, board: &Board, deal: &Deal, nodes: u64, effort: &mut Effort) -> Forecast {
        let static_eval = StaticEval::drawing(LeaveValues::learned(board.set()), &deal.theirs);
        let mut replies = Vec::new();
        each_play(self.grid.lexicon, board, &deal.theirs.tiles(), |found| replies.push(found));
        replies.retain(|found| found.tile_count() >= deal.bag.places().len());
        replies.sort_by(|one, other| static_eval.equity(other).total_cmp(&static_eval.equity(one)));

        let mut worst: Option<Forecast> = None;
        for (tried, reply) in (0..).zip(&replies) {
            let is_spent = effort.spend(ROOT_NODES).is_err();
            if let Some(worst) = worst.filter(|worst| is_spent || worst.most < 0) {
                return Forecast { lead: worst.lead - BEST_REPLY_GAIN / tried, least: -1, ..worst };
            }
            let next = effort.lend(nodes / REPLY_SHARE, |effort| self.after(reply, deal, effort));
            worst = Some(worst.map_or(next, |worst| worst.worse(next)));
        }
        worst.unwrap_or(Forecast::certain(self.lead - self.rack.worth() + deal.theirs.worth()))
    }

    fn after(&self, reply: &FoundPlay, deal: &Deal, effort: &mut Effort) -> Forecast {
        let mut grid = self.grid.clone();
        grid.place(&reply.placement);
        let theirs = deal.theirs.only(reply.kept).with(deal.bag.places().iter().copied());
        Endgame::new(grid, [self.rack, theirs]).forecast(self.lead - reply.score, effort)
    }
}
