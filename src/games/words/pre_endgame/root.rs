//! How a move ends the game in one deal of the unseen tiles.

use super::deals::Deal;
use crate::games::words::effort::EffortSpentError;
use crate::games::words::endgame::{Endgame, Forecast, Killers, MoveCache};
use crate::games::words::generator::{FoundPlay, Grid, each_play};
use crate::games::words::simulation::SimMove;
use crate::games::words::{Effort, LeaveValues, Lexicon, Position, Rack, StaticEval};

/// What it costs to generate the moves at the root of an endgame, in nodes of its search.
pub const ROOT_NODES: u64 = 30;
/// One reply gets at most this part of the nodes, so that a hard one does not hide the others.
const REPLY_SHARE: u64 = 4;
/// Roughly how many points the best reply gains on the one with the highest equity. The part that
/// is still to be found shrinks with each reply that is tried.
const BEST_REPLY_GAIN: i32 = 16;
/// An opponent who is told the deal, but chooses among only so many plays of the highest equity,
/// wins as often as one who is not told and chooses among them all.
const LIKELY_REPLIES: usize = 8;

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

impl<'a> AfterMove<'a> {
    fn rack(&self, deal: &Deal) -> Rack {
        self.kept.with(deal.drawn.places().iter().copied())
    }

    /// The endgame after a `reply` that empties the bag, and the lead of the player who starts it.
    fn answered(&self, reply: &FoundPlay, deal: &Deal) -> (Endgame<'a>, i32) {
        let mut grid = self.grid.clone();
        grid.place(&reply.placement);
        let theirs = deal.theirs.only(reply.kept).with(deal.bag.places().iter().copied());
        (Endgame::new(grid, [self.rack(deal), theirs]), self.lead - reply.score)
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

    /// The forecast after the opponent's best play that empties the bag, of those that they
    /// [consider](Self::replies). At least the first is tried. With none, the game is passed out.
    fn worst_reply(
        &mut self,
        after: &AfterMove<'a>,
        deal: &Deal,
        nodes: u64,
        effort: &mut Effort,
    ) -> Forecast {
        let replies = self.replies(after, deal);
        let mut forecasts = Vec::new();
        for batch in replies.chunks(LIKELY_REPLIES) {
            forecasts.extend(self.forecast_replies(after, deal, batch, nodes, effort));
            if forecasts.iter().any(Forecast::is_lost) || effort.spend(1).is_err() {
                break;
            }
        }
        let tried = forecasts.len();
        match forecasts.into_iter().reduce(Forecast::worse) {
            Some(worst) if tried == replies.len() => worst,
            Some(worst) => {
                Forecast { lead: worst.lead - BEST_REPLY_GAIN / tried as i32, least: -1, ..worst }
            }
            None => Forecast::certain(after.lead - after.rack(deal).worth() + deal.theirs.worth()),
        }
    }

    /// Estimates as many of `replies` as the effort allows, and then searches them. The one that
    /// looks best for the opponent goes first, since no other matters once it is proved to win.
    fn forecast_replies(
        &mut self,
        after: &AfterMove<'a>,
        deal: &Deal,
        replies: &[FoundPlay],
        nodes: u64,
        effort: &mut Effort,
    ) -> Vec<Forecast> {
        let mut forecast = |(endgame, lead): &(Endgame<'a>, i32), nodes, effort: &mut Effort| {
            effort.lend(nodes, |effort| endgame.forecast(*lead, &mut self.cache, effort))
        };
        let mut tried = Vec::new();
        for reply in replies {
            if effort.spend(ROOT_NODES).is_err() && !tried.is_empty() {
                break;
            }
            let answered = after.answered(reply, deal);
            let estimate = forecast(&answered, 0, effort);
            tried.push((answered, estimate));
        }
        tried.sort_by_key(|(_, estimate)| estimate.lead);
        for (answered, known) in &mut tried {
            if effort.spend(1).is_ok() {
                *known = forecast(answered, nodes / REPLY_SHARE, effort);
            }
            if known.is_lost() {
                break;
            }
        }
        tried.into_iter().map(|(_, known)| known).collect()
    }

    /// The opponent's plays that empty the bag, with the highest equity first. With one tile in the
    /// bag they are all there, so that a pass can be proved to win.
    fn replies(&self, after: &AfterMove, deal: &Deal) -> Vec<FoundPlay> {
        let board = match after.sim_move {
            SimMove::Play(found) => self.position.board.after(&found.play()),
            _ => self.position.board.clone(),
        };
        let static_eval = StaticEval::drawing(LeaveValues::learned(board.set()), &deal.theirs);
        let mut replies = Vec::new();
        each_play(self.grid.lexicon, &board, &deal.theirs.tiles(), |found| replies.push(found));
        replies.retain(|found| found.tile_count() >= deal.bag.places().len());
        replies.sort_by(|one, other| static_eval.equity(other).total_cmp(&static_eval.equity(one)));
        let likely = SimMove::pick_distinct(&mut replies, LIKELY_REPLIES, |&it| SimMove::Play(it));
        if self.bag > 1 {
            replies.truncate(likely);
        }
        replies
    }
}
