//! A contest's format is two pure functions of its entries: what comes next, and the standings.

use std::cmp::Reverse;
use std::fmt;
use std::ops::Add;
use std::time::Duration;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::model::{Contest, Entrant, Progress};
use crate::base::ids::PlayerId;
use crate::base::name::Name;
use crate::base::time::Moment;
use crate::games::Skill;
use crate::runtime::timers::Deadline;
use crate::table::ContestId;

/// A round ends this long after everyone has finished, so that the last sees their own result.
const ROUND_END_DELAY: Duration = Duration::from_secs(5);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Format {
    /// In each round all play the same deal, each at a table of their own.
    SameDeal,
    /// Each round pairs those with equal points.
    Swiss,
    /// Everyone meets everyone once.
    RoundRobin,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NextStep {
    /// A round is running, until then if it is timed.
    Wait(Option<Deadline>),
    /// A running league has two who play, and lack their fixture.
    CompleteLeague,
    EndRound,
    /// The next round can be dealt or paired, when the host says so.
    BeginRound,
    Finish,
}

/// What standings go by.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Order {
    /// Points, and then the tie-break.
    Points,
    /// How well each played, with luck taken out.
    Skill,
}

/// Points that can be halves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Points {
    pub(super) halves: i32,
}

/// What parts equal points in a tournament. The higher is the better.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tiebreak {
    /// The sum of the margins.
    Spread(i32),
    /// The sum of the opponents' points.
    Buchholz(Points),
}

/// One entrant's line in the standings.
#[derive(Clone)]
pub struct Standing {
    /// Equals share a place.
    pub place: usize,
    pub entrant: i64,
    pub name: Option<Name>,
    pub is_you: bool,
    pub points: Points,
    /// Without one, skill parts equal points.
    pub tiebreak: Option<Tiebreak>,
    /// On the same deal, the sum over the rounds that they won, once all those have been assessed.
    /// In a tournament, the mean of their assessed games.
    pub skill: Option<Skill>,
    /// Whether an assessment is still to come.
    pub is_pending: bool,
    /// On the same deal, for each round that counts so far.
    pub rounds: Vec<Progress>,
}

/// What a line is ranked by. The lowest comes first.
pub(super) type Rank = (Reverse<i32>, i64);

impl Points {
    pub const ZERO: Self = Self { halves: 0 };

    pub fn of_games(wins: u32, draws: u32) -> Self {
        Self { halves: (2 * wins + draws) as i32 }
    }
}

impl Add for Points {
    type Output = Self;

    fn add(self, more: Self) -> Self {
        Self { halves: self.halves + more.halves }
    }
}

/// `3` or `3.5`.
impl fmt::Display for Points {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        (f64::from(self.halves) / 2.0).fmt(out)
    }
}

impl Standing {
    /// Its skill, unless that is a sum over no rounds.
    pub fn measured_skill(&self) -> Option<Skill> {
        self.skill.filter(|_| self.tiebreak.is_some() || self.points > Points::ZERO)
    }

    pub(super) fn rank(&self, order: Order) -> Rank {
        let skill = self.skill.map_or(i64::MAX, Skill::rank);
        // Sums of skill compare only over as many rounds.
        let rounds_won = || self.rounds.iter().filter(|round| round.is_won()).count() as i32;
        match (order, self.tiebreak) {
            (Order::Skill, _) => (Reverse(rounds_won()), skill),
            (Order::Points, None) => (Reverse(self.points.halves), skill),
            (
                Order::Points,
                Some(Tiebreak::Spread(more) | Tiebreak::Buchholz(Points { halves: more })),
            ) => (Reverse(self.points.halves), -i64::from(more)),
        }
    }
}

impl Contest {
    /// `at` is the server's uptime, and `now` the time by the calendar.
    pub fn next_step(&self, at: Moment, now: Timestamp) -> NextStep {
        let plan = self.settings.plan;
        let Some(round) = self.running_round() else {
            return if self.is_over() { NextStep::Finish } else { NextStep::BeginRound };
        };
        let ends_at = match plan.format {
            Format::SameDeal => round.ends_at.map(|ends_at| {
                self.all_done_at().map_or(ends_at, |at| ends_at.min(at + ROUND_END_DELAY))
            }),
            _ if plan.is_league() && !self.missing_fixtures().is_empty() => {
                return NextStep::CompleteLeague;
            }
            _ if self.is_everyone_done() => return NextStep::EndRound,
            // In a room, the timer only tells the players. Their results come in after it.
            _ => round.ends_at.filter(|_| !plan.is_on_boards),
        };
        match (ends_at, round.ends_on) {
            (Some(ends_at), _) if ends_at > at => NextStep::Wait(Some(Deadline::Uptime(ends_at))),
            (_, Some(ends_on)) if ends_on > now => {
                NextStep::Wait(Some(Deadline::Calendar(ends_on)))
            }
            (None, None) => NextStep::Wait(None),
            _ => NextStep::EndRound,
        }
    }

    pub fn standings(&self, order: Order, viewer: Option<PlayerId>) -> Vec<Standing> {
        let lines = match self.settings.plan.format {
            Format::SameDeal => self.sums_of_points(viewer),
            Format::Swiss | Format::RoundRobin => self.sums_of_results(viewer),
        };
        placed(lines, order)
    }

    /// Whether nobody is left to wait for in the latest round.
    pub fn is_everyone_done(&self) -> bool {
        if self.settings.plan.is_tournament() {
            let mut entries = self.entrants.iter().flat_map(|entrant| &entrant.entries);
            return entries.all(|entry| entry.outcome.is_some());
        }
        let round = self.latest_round().number;
        let players = || self.entrants.iter().filter(|one| one.is_active() && one.player.is_some());
        players().next().is_some() && players().all(|one| one.progress(round).is_done())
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
        let is_timed = self.settings.plan.round_time.is_some();
        let counted = self.rounds.iter().filter(|round| round.is_over || !is_timed).count() as u8;
        let line = |entrant: &Entrant| {
            let entries = || entrant.entries.iter().filter(|entry| entry.round <= counted);
            let won = entries().filter(|entry| entry.progress().is_won());
            let skill: Option<Skill> = won.map(|entry| entry.skill).sum();
            Standing {
                points: Points { halves: entries().map(|entry| 2 * entry.points).sum() },
                skill,
                is_pending: skill.is_none(),
                rounds: (1..=counted).map(|round| entrant.progress(round)).collect(),
                ..entrant.blank_line(viewer)
            }
        };
        let is_event = matches!(self.id, ContestId::Event(_));
        let has_result =
            |line: &Standing| is_event || line.rounds.iter().all(|round| round.is_done());
        self.field().map(line).filter(has_result).collect()
    }
}

impl Entrant {
    pub(super) fn blank_line(&self, viewer: Option<PlayerId>) -> Standing {
        Standing {
            place: 0,
            entrant: self.id,
            name: self.public_name(),
            is_you: viewer.is_some() && self.player == viewer,
            points: Points::ZERO,
            tiebreak: None,
            skill: None,
            is_pending: false,
            rounds: Vec::new(),
        }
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
