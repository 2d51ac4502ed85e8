//! How a move ends the game in one deal of the unseen tiles.

use super::deals::Deal;
use crate::games::words::effort::EffortSpentError;
use crate::games::words::endgame::{Endgame, Forecast, Killers, MoveCache};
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

/// The position before the move, as the search needs it.
pub struct Root<'a> {
    pub position: &'a Position,
    pub bag: usize,
    pub grid: Grid<'a>,
    pub rack: Rack,
    cache: MoveCache<'a>,
}

/// The position after a move, before its maker draws.
pub struct AfterMove<'a> {
    sim_move: SimMove,
    grid: Grid<'a>,
    kept: Rack,
    lead: i32,
}

impl AfterMove<'_> {
    fn rack(&self, deal: &Deal) -> Rack {
        self.kept.with(deal.drawn.places().iter().copied())
    }
}

impl<'a> Root<'a> {
    pub fn new(position: &'a Position, lexicon: &'a Lexicon) -> Self {
        Self {
            position,
            bag: position.bag(),
            grid: Grid::for_unplayed(lexicon, &position.board),
            rack: Rack::new(position.board.set(), &position.rack),
            cache: MoveCache::default(),
        }
    }

    pub fn after(&self, sim_move: SimMove) -> AfterMove<'a> {
        let mut grid = self.grid.clone();
        if let SimMove::Play(found) = sim_move {
            grid.place(&found.placement);
        }
        let kept = self.rack.only(sim_move.kept(&self.rack));
        AfterMove { sim_move, grid, kept, lead: self.position.lead() + sim_move.score() }
    }

    /// How the game ends if nobody plays again.
    pub fn passed_out(&self, deal: &Deal) -> Forecast {
        Forecast::certain(self.position.lead() - self.rack.worth() + deal.theirs.worth())
    }

    /// The most that the final lead can be, if `nodes` nodes prove that a move which empties the
    /// bag loses in `deal`.
    pub fn refute(
        &mut self,
        after: &AfterMove<'a>,
        deal: &Deal,
        killers: &mut Killers,
        nodes: u64,
        effort: &mut Effort,
    ) -> Result<Option<i32>, EffortSpentError> {
        effort.spend(ROOT_NODES / 2)?;
        let endgame = Endgame::new(after.grid.clone(), [deal.theirs, after.rack(deal)]);
        let theirs = effort
            .lend(nodes, |effort| endgame.prove_win(-after.lead, killers, &mut self.cache, effort));
        Ok(theirs.map(|lead| -lead))
    }

    /// How the game ends in `deal`, by a search of about `nodes` nodes.
    pub fn forecast(
        &mut self,
        after: &AfterMove<'a>,
        deal: &Deal,
        nodes: u64,
        effort: &mut Effort,
    ) -> Result<Forecast, EffortSpentError> {
        effort.spend(ROOT_NODES)?;
        Ok(effort.lend(nodes, |effort| {
            if !deal.empties_bag() {
                return self.worst_reply(after, deal, nodes, effort);
            }
            let endgame = Endgame::new(after.grid.clone(), [deal.theirs, after.rack(deal)]);
            endgame.forecast(-after.lead, &mut self.cache, effort).for_opponent()
        }))
    }

    /// The forecast after the opponent's best play that empties the bag, chosen as if they knew the
    /// deal. At least their play of the highest equity is tried. With none, the game is passed out.
    fn worst_reply(
        &mut self,
        after: &AfterMove<'a>,
        deal: &Deal,
        nodes: u64,
        effort: &mut Effort,
    ) -> Forecast {
        let board = match after.sim_move {
            SimMove::Play(found) => self.position.board.after(&found.play()),
            _ => self.position.board.clone(),
        };
        let rack = after.rack(deal);
        let mut worst: Option<Forecast> = None;
        for (tried, reply) in (0..).zip(replies(self.grid.lexicon, &board, deal)) {
            let is_spent = effort.spend(ROOT_NODES).is_err();
            if let Some(worst) = worst.filter(|worst| is_spent || worst.most < 0) {
                return Forecast { lead: worst.lead - BEST_REPLY_GAIN / tried, least: -1, ..worst };
            }
            let mut grid = after.grid.clone();
            grid.place(&reply.placement);
            let theirs = deal.theirs.only(reply.kept).with(deal.bag.places().iter().copied());
            let endgame = Endgame::new(grid, [rack, theirs]);
            let next = effort.lend(nodes / REPLY_SHARE, |effort| {
                endgame.forecast(after.lead - reply.score, &mut self.cache, effort)
            });
            worst = Some(worst.map_or(next, |worst| worst.worse(next)));
        }
        worst.unwrap_or(Forecast::certain(after.lead - rack.worth() + deal.theirs.worth()))
    }
}

/// The opponent's plays that empty the bag, with the highest equity first.
fn replies(lexicon: &Lexicon, board: &Board, deal: &Deal) -> Vec<FoundPlay> {
    let static_eval = StaticEval::drawing(LeaveValues::learned(board.set()), &deal.theirs);
    let mut replies = Vec::new();
    each_play(lexicon, board, &deal.theirs.tiles(), |found| replies.push(found));
    replies.retain(|found| found.tile_count() >= deal.bag.places().len());
    replies.sort_by(|one, other| static_eval.equity(other).total_cmp(&static_eval.equity(one)));
    replies
}
