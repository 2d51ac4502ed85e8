//! A contest's format is two pure functions of its entries: what comes next, and the standings.

use std::cmp::Reverse;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::model::{Contest, Entrant, Progress};
use crate::base::ids::PlayerId;
use crate::base::name::Name;
use crate::base::time::Moment;
use crate::games::Skill;

/// A round ends this long after everyone has finished, so that the last sees their own result.
const ROUND_END_DELAY: Duration = Duration::from_secs(5);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Format {
    /// In each round all play the same deal, each at a table of their own.
    SameDeal,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NextStep {
    /// A round is running, until then if it is timed.
    Wait(Option<Moment>),
    EndRound,
    /// The next round can be dealt, when the host says so.
    Deal,
    Finish,
}

/// What standings go by.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Order {
    /// Points, and then skill.
    Points,
    /// Skill alone, among those who have any points.
    Skill,
}

/// One entrant's line in the standings.
#[derive(Clone)]
pub struct Standing {
    /// Equals share a place.
    pub place: usize,
    pub name: Option<Name>,
    pub is_you: bool,
    pub points: i32,
    /// The sum over the rounds that they won, once all those have been assessed.
    pub skill: Option<Skill>,
    /// For each round that counts so far.
    pub rounds: Vec<Progress>,
    pub(super) entrant: i64,
}

/// What a line is ranked by. The lowest comes first.
pub(super) type Rank = (Reverse<i32>, i64);

impl Standing {
    pub(super) fn rank(&self, order: Order) -> Rank {
        let points = if order == Order::Points { self.points } else { self.points.min(1) };
        (Reverse(points), self.skill.map_or(i64::MAX, Skill::rank))
    }
}

impl Contest {
    pub fn next_step(&self, now: Moment) -> NextStep {
        match self.settings.format {
            Format::SameDeal => match self.running_round().map(|round| round.ends_at) {
                Some(None) => NextStep::Wait(None),
                Some(Some(ends_at)) => {
                    let ends_at =
                        self.all_done_at().map_or(ends_at, |at| ends_at.min(at + ROUND_END_DELAY));
                    if ends_at <= now { NextStep::EndRound } else { NextStep::Wait(Some(ends_at)) }
                }
                None if self.latest_round().number < self.settings.rounds => NextStep::Deal,
                None => NextStep::Finish,
            },
        }
    }

    pub fn standings(&self, order: Order, viewer: Option<PlayerId>) -> Vec<Standing> {
        let lines = match self.settings.format {
            Format::SameDeal => self.sums_of_points(viewer),
        };
        placed(lines, order)
    }

    /// When the last entrant finished the latest round, if all have.
    fn all_done_at(&self) -> Option<Moment> {
        let round = self.latest_round().number;
        let ended_at = self.field().filter_map(|entrant| entrant.entry(round)?.ended_at);
        self.is_everyone_done().then(|| ended_at.max().unwrap_or_default())
    }

    /// A timed round counts once it is over, and then for all. In any other, each entrant counts as
    /// they finish.
    fn sums_of_points(&self, viewer: Option<PlayerId>) -> Vec<Standing> {
        let is_timed = self.settings.round_time.is_some();
        let counted = self.rounds.iter().filter(|round| round.is_over || !is_timed).count() as u8;
        let line = |entrant: &Entrant| {
            let entries = || entrant.entries.iter().filter(|entry| entry.round <= counted);
            let won = entries().filter(|entry| entry.progress.is_won());
            Standing {
                place: 0,
                name: entrant.name.clone(),
                is_you: viewer.is_some() && entrant.player == viewer,
                points: entries().map(|entry| entry.points).sum(),
                skill: won.map(|entry| entry.skill).sum(),
                rounds: (1..=counted).map(|round| entrant.progress(round)).collect(),
                entrant: entrant.id,
            }
        };
        let has_result =
            |line: &Standing| is_timed || line.rounds.iter().all(|round| round.is_done());
        self.field().map(line).filter(has_result).collect()
    }
}

fn placed(mut lines: Vec<Standing>, order: Order) -> Vec<Standing> {
    let rank = |line: &Standing| line.rank(order);
    lines.sort_by_key(rank);
    let mut ahead = 0;
    for equals in lines.chunk_by_mut(|one, other| rank(one) == rank(other)) {
        equals.iter_mut().for_each(|line| line.place = ahead + 1);
        ahead += equals.len();
    }
    lines
}
