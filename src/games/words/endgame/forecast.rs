//! Who wins an endgame. That takes far less search than by how much.

use super::node::EndgameNode;
use super::search::{Depth, Negamax, TO_THE_END};
use super::{DEPTHS, Endgame, MoveCache};
use crate::games::words::Effort;
use crate::games::words::generator::Placement;

/// The lead that multiplies the odds of winning by e, while the result is not proved.
pub const LEAD_SCALE: f32 = 9.0;
/// Each ply of a search that finds the same winner counts as this much more lead.
const LEAD_PER_PLY: i32 = 5;
/// By how much the static evaluation overrates a mover with a full rack, on average.
const OPTIMISM: i32 = 3;

/// How many killer moves are kept, and the nodes that each gets to prove a win.
const KILLERS: usize = 3;
const KILLER_NODES: u64 = 24;

/// The plays that last won for one rack, the latest first. On a board that differs by one play, one
/// of them usually wins again, and then the rack's other plays need not be generated.
#[derive(Clone, Default)]
pub struct Killers(Vec<Placement>);

impl Killers {
    fn put_first(&mut self, placement: Placement) {
        self.0.retain(|other| *other != placement);
        self.0.insert(0, placement);
        self.0.truncate(KILLERS);
    }
}

/// What is known of how a game ends, for one of its two players.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Forecast {
    /// The estimated final lead.
    pub lead: i32,
    /// Proved bounds on the sign of the final lead.
    pub least: i32,
    pub most: i32,
    /// The depth of the last search that was finished.
    pub plies: Depth,
}

/// A win is 1, a draw a half and a loss 0.
fn share(sign: i32) -> f32 {
    (sign + 1) as f32 / 2.0
}

impl Forecast {
    pub fn certain(lead: i32) -> Self {
        Self { lead, least: lead.signum(), most: lead.signum(), plies: 0 }
    }

    pub fn estimated(lead: i32) -> Self {
        Self { lead, least: -1, most: 1, plies: 0 }
    }

    pub fn is_proved(&self) -> bool {
        self.least == self.most
    }

    pub fn is_lost(&self) -> bool {
        self.most < 0
    }

    pub fn for_opponent(self) -> Self {
        Self { lead: -self.lead, least: -self.most, most: -self.least, ..self }
    }

    /// The forecast when the opponent chooses between the two.
    pub fn worse(self, other: Self) -> Self {
        let is_worse = (self.chance(), self.lead) <= (other.chance(), other.lead);
        Self {
            least: self.least.min(other.least),
            most: self.most.min(other.most),
            ..if is_worse { self } else { other }
        }
    }

    /// The chance of winning, with a draw as half.
    pub fn chance(&self) -> f32 {
        let margin = self.lead + self.lead.signum() * LEAD_PER_PLY * i32::from(self.plies);
        let estimate = 1.0 / (1.0 + (-margin as f32 / LEAD_SCALE).exp());
        estimate.clamp(share(self.least), self.best_chance())
    }

    /// The most that the chance can prove to be.
    pub fn best_chance(&self) -> f32 {
        share(self.most)
    }
}

impl<'a> Endgame<'a> {
    /// How the game ends for the mover, who now has this `lead`. It is MTD(f) within the window
    /// from a loss by one point to a win by one. With no effort it gives the static evaluation.
    pub(in crate::games::words) fn forecast(
        &self,
        lead: i32,
        cache: &mut MoveCache<'a>,
        effort: &mut Effort,
    ) -> Forecast {
        let (mut search, mut root) = self.start(std::mem::take(cache), *effort);
        let offset = lead + self.rack_offset();
        let mut forecast = Forecast::estimated(offset);
        for depth in DEPTHS {
            if !deepen(&mut forecast, &mut search, &mut root, offset, depth) {
                break;
            }
        }
        (*cache, *effort) = (search.plays.cache, search.effort);
        forecast
    }

    /// The final lead of the mover, who now has this `lead`, by the static evaluation alone.
    pub(in crate::games::words) fn estimate(&self, lead: i32, cache: &mut MoveCache<'a>) -> i32 {
        let (mut search, mut root) = self.start(std::mem::take(cache), Effort::UNLIMITED);
        let value = search.evaluate(&mut root);
        *cache = search.plays.cache;
        lead + self.rack_offset() + value - OPTIMISM
    }

    /// A final lead that the mover is sure of, if one search proves a win. Where that is easy, it
    /// takes a fraction of a [forecast](Self::forecast), since it estimates nothing.
    pub(in crate::games::words) fn prove_win(
        &self,
        lead: i32,
        killers: &mut Killers,
        cache: &mut MoveCache<'a>,
        effort: &mut Effort,
    ) -> Option<i32> {
        let (mut search, mut root) = self.start(std::mem::take(cache), *effort);
        let offset = lead + self.rack_offset();
        let beta = 1 - offset;
        let by_killer = killers.0.iter().find_map(|killer| {
            let play = search.plays.find(&root, killer)?;
            let value = match play.used == root.state.held[0] {
                true => play.gain.into(),
                false => {
                    search.effort = effort.take(KILLER_NODES);
                    let bound = search.try_move(&root, &play, beta, TO_THE_END);
                    effort.give_back(search.effort);
                    bound.ok()?.value
                }
            };
            (value >= beta).then_some((play, value))
        });
        search.effort = *effort;
        let proof = by_killer.or_else(|| {
            let result = search.probe(&mut root, beta, TO_THE_END).ok()?;
            (result.bound.value >= beta).then_some((result.play, result.bound.value))
        });
        (*cache, *effort) = (search.plays.cache, search.effort);
        let (play, value) = proof?;
        killers.put_first(play.placement);
        Some(value + offset)
    }
}

/// Improves `forecast` by a search of `depth`, and returns whether a deeper one is called for. The
/// final lead is the search's value plus `offset`.
fn deepen<'a>(
    forecast: &mut Forecast,
    search: &mut Negamax<'a>,
    root: &mut EndgameNode<'a>,
    offset: i32,
    depth: Depth,
) -> bool {
    // The static evaluation costs no steps, so it gives the lead in full.
    let (mut lower, mut upper) =
        if depth == 0 { (i32::MIN, i32::MAX) } else { (forecast.least, forecast.most) };
    while lower < upper {
        let beta = forecast.lead.clamp(lower + 1, upper);
        let Ok(result) = search.probe(root, beta - offset, depth) else { return false };
        let bound = result.bound.value + offset;
        if bound >= beta {
            lower = bound;
            forecast.lead = forecast.lead.max(bound);
        } else {
            upper = bound;
            forecast.lead = forecast.lead.min(bound);
        }
        match (bound >= beta, result.bound.is_proved) {
            (true, true) => forecast.least = forecast.least.max(bound.signum()),
            (false, true) => forecast.most = forecast.most.min(bound.signum()),
            (_, false) => {}
        }
    }
    forecast.plies = depth;
    !forecast.is_proved()
}
