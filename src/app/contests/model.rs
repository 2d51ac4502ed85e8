//! A contest as it is stored, with nothing hidden. None of it names a game.

use std::cmp::Ordering;
use std::time::Duration;

use jiff::Timestamp;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::format::Format;
use crate::app::claims::Claim;
use crate::app::groups::GroupPoints;
use crate::app::tables::AnyRules;
use crate::base::calendar::Day;
use crate::base::ids::{GameKey, GroupKey, PlayerId, TableCode};
use crate::base::name::Name;
use crate::base::time::Moment;
use crate::db::{DbError, DbResult};
use crate::games::{Game, Rules, Scoring, Seat, Skill, with_kind};
use crate::table::{ContestId, RoundId};

pub struct Contest {
    pub id: ContestId,
    pub settings: ContestSettings,
    /// Those that have begun.
    pub rounds: Vec<Round>,
    /// In the order that they came.
    pub entrants: Vec<Entrant>,
    pub event: EventState,
}

#[derive(Clone, PartialEq)]
pub struct ContestSettings {
    /// Its [`Game::KIND`].
    pub game: String,
    pub rules: AnyRules,
    pub plan: Plan,
    /// Only its members enter, and its admins are hosts too.
    pub group: Option<GroupKey>,
    /// `None` also while they are banned.
    pub host: Option<PlayerId>,
    pub is_closed: bool,
}

/// How a contest is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Plan {
    pub format: Format,
    /// In a round robin it is 0 until the start, and then follows from the entrants.
    pub rounds: u8,
    pub round_time: Option<Duration>,
    /// For how long all rounds are open, if they are played at one's own pace.
    pub days: Option<u8>,
    /// Whether the games are played on real boards, and the host enters their results.
    pub is_on_boards: bool,
    /// Whether a game between two who have handles is rated.
    pub is_rated: bool,
}

/// What only an event keeps.
#[derive(Default)]
pub struct EventState {
    /// When a host last did anything.
    pub hosted_at: Moment,
    /// The date on which it counts in its group.
    pub finished_on: Option<Date>,
    /// The event that was opened with the same people.
    pub sequel: Option<TableCode>,
    pub claims: Vec<Claim>,
    /// Rules that hold from a round on, in place of the event's first. The earliest come first.
    pub round_rules: Vec<(u8, AnyRules)>,
}

#[derive(Clone, Default)]
pub struct Round {
    /// The game's deal as JSON, in a format where all play the same.
    pub deal: Option<String>,
    pub ends_at: Option<Moment>,
    /// The same by the calendar, for a round of days.
    pub ends_on: Option<Timestamp>,
    pub is_over: bool,
}

/// Someone who can enter.
#[derive(Clone, PartialEq, Eq)]
pub enum Contestant {
    Player(PlayerId),
    ChatUser(String),
    /// Someone with no device, whom the host has entered.
    Added,
}

#[derive(Default)]
pub struct Entrant {
    pub id: i64,
    pub player: Option<PlayerId>,
    /// The one that they gave. A daily asks for none, and shows their handle.
    pub name: Option<Name>,
    pub role: EntrantRole,
    /// Their number in a tournament's pairings, from 0. It is drawn when they are first paired.
    pub seed: Option<u16>,
    /// Whether they have asked to go on without the host.
    pub misses_host: bool,
    /// Who they are in the contest's group, and what it has added to their totals there.
    pub member: Option<i64>,
    pub group_points: GroupPoints,
    /// In the order of the rounds.
    pub entries: Vec<Entry>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum EntrantRole {
    #[default]
    Entered,
    /// Made the challenge out of their own game.
    Challenger,
    /// Began a daily after its day, and so stands outside its standings and their own streak.
    Late,
    /// Came with a copy of another player's history. It counts for the streak, but the standings
    /// have the original.
    Copied,
    /// Sits the next round out, and is then back.
    Resting,
    /// Has left an event. Their results stand, and they can come back.
    Withdrawn,
    /// Was removed from an event, and stays out until a host lets them back in. Only hosts see
    /// their name.
    Barred,
    Deleted,
}

/// One entrant's part in one round.
#[derive(Clone, Copy)]
pub struct Entry {
    pub round: u8,
    /// In a tournament, what it shares with the opponent's entry, from 1. Elsewhere it is 0.
    pub pairing: u32,
    pub seat: Seat,
    /// `None` on a real board, and for a bye.
    pub game: Option<GameKey>,
    /// `None` also in chat, and once the table has been deleted.
    pub table: Option<TableCode>,
    /// `None` while the game runs.
    pub outcome: Option<EntryOutcome>,
    /// The game's own. While a game alone runs, it is the moves so far.
    pub score: i32,
    /// What it is worth where all play the same deal.
    pub points: i32,
    pub spread: i32,
    pub ended_at: Option<Moment>,
    /// `Some` once the game has been assessed, if it shows any.
    pub skill: Option<Skill>,
    pub awaits_assessment: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum EntryOutcome {
    Won,
    Drawn,
    Lost,
    Bye,
    /// The opponent did not come.
    WonByForfeit,
    Forfeited,
}

/// How far someone has come in a round. It tells nothing of their moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Progress {
    NotBegun,
    Playing {
        moves: u32,
    },
    /// With the game's own score, such as the guesses used.
    Won {
        score: i32,
    },
    Lost,
}

#[derive(Clone, Copy)]
pub struct DayPlayed {
    pub day: Day,
    pub is_late: bool,
    pub progress: Progress,
}

impl Progress {
    /// From an entry's `outcome` and `score`.
    pub(super) fn of(outcome: Option<EntryOutcome>, score: i32) -> Self {
        match outcome {
            None => Self::Playing { moves: score as u32 },
            Some(EntryOutcome::Won) => Self::Won { score },
            Some(_) => Self::Lost,
        }
    }

    pub fn is_done(self) -> bool {
        matches!(self, Self::Won { .. } | Self::Lost)
    }

    pub fn is_won(self) -> bool {
        matches!(self, Self::Won { .. })
    }
}

impl EntryOutcome {
    /// Whether a game was played for it.
    pub fn is_played(self) -> bool {
        self.against_opponent().is_some()
    }

    /// How they did in a game that was played.
    pub fn against_opponent(self) -> Option<Ordering> {
        match self {
            Self::Won => Some(Ordering::Greater),
            Self::Drawn => Some(Ordering::Equal),
            Self::Lost => Some(Ordering::Less),
            Self::Bye | Self::WonByForfeit | Self::Forfeited => None,
        }
    }
}

impl Entry {
    /// For a game that is played alone.
    pub fn progress(self) -> Progress {
        Progress::of(self.outcome, self.score)
    }
}

impl Plan {
    /// One round of one deal, which never ends.
    pub const OPEN_ENDED: Self = Self {
        format: Format::SameDeal,
        rounds: 1,
        round_time: None,
        days: None,
        is_on_boards: false,
        is_rated: false,
    };

    /// Whether entrants play each other.
    pub fn is_tournament(&self) -> bool {
        self.format != Format::SameDeal
    }

    /// Whether it is the same deals at one's own pace.
    pub fn is_homework(&self) -> bool {
        self.format == Format::SameDeal && self.days.is_some()
    }

    /// Whether it is a round robin at one's own pace.
    pub fn is_league(&self) -> bool {
        self.format == Format::RoundRobin && self.days.is_some()
    }
}

impl ContestSettings {
    pub fn open_ended<G: Game>(rules: &G::Rules) -> Self {
        Self {
            game: G::KIND.into(),
            rules: AnyRules::new(rules),
            plan: Plan::OPEN_ENDED,
            group: None,
            host: None,
            is_closed: false,
        }
    }

    pub fn rules<G: Game>(&self) -> DbResult<G::Rules> {
        self.rules.of::<G>().ok_or_else(|| DbError::Unreadable("a contest's rules".into()))
    }

    pub fn scoring(&self) -> DbResult<Scoring> {
        with_kind!(&self.game, G => self.rules::<G>()?.scoring()).ok_or_else(unknown_game)
    }
}

pub fn unknown_game() -> DbError {
    DbError::Unreadable("a contest's game".into())
}

impl Round {
    pub fn of_deal<G: Game>(deal: &G::Deal) -> Self {
        Self { deal: serde_json::to_string(deal).ok(), ..Self::default() }
    }

    pub fn deal<G: Game>(&self) -> DbResult<G::Deal> {
        let deal = self.deal.as_deref().and_then(|json| serde_json::from_str(json).ok());
        deal.ok_or_else(|| DbError::Unreadable("a round's deal".into()))
    }
}

impl Entrant {
    pub fn entry(&self, round: u8) -> Option<Entry> {
        self.entries.iter().find(|entry| entry.round == round).copied()
    }

    pub fn progress(&self, round: u8) -> Progress {
        self.entry(round).map_or(Progress::NotBegun, Entry::progress)
    }

    /// The name that everyone may see.
    pub fn public_name(&self) -> Option<Name> {
        self.name.clone().filter(|_| self.role != EntrantRole::Barred)
    }

    pub fn is_called(&self, name: &Name) -> bool {
        self.name.as_ref().is_some_and(|own| own.is_like(name))
    }

    /// Whether they play in the next round.
    pub fn is_active(&self) -> bool {
        self.role == EntrantRole::Entered
    }

    pub fn has_played(&self) -> bool {
        self.entries.iter().any(|entry| entry.outcome.is_some_and(EntryOutcome::is_played))
    }
}

impl Contest {
    pub fn entrant(&self, player: PlayerId) -> Option<&Entrant> {
        self.entrants.iter().find(|entrant| entrant.player == Some(player))
    }

    /// The entrants who are in the standings, or will be once they have played. Those who have gone
    /// stay in it where others' results rest on theirs.
    pub fn field(&self) -> impl Iterator<Item = &Entrant> {
        self.entrants.iter().filter(|entrant| match entrant.role {
            EntrantRole::Entered | EntrantRole::Challenger | EntrantRole::Resting => true,
            EntrantRole::Withdrawn => !entrant.entries.is_empty(),
            EntrantRole::Deleted => entrant.entries.iter().any(|entry| entry.pairing > 0),
            EntrantRole::Late | EntrantRole::Copied | EntrantRole::Barred => false,
        })
    }

    /// The latest round to have begun. Its number is 0 before the first.
    pub fn latest_round(&self) -> RoundId {
        self.id.round(self.rounds.len() as u8)
    }

    /// The rules of the round with this number.
    pub fn rules_in(&self, round: u8) -> &AnyRules {
        let changed = self.event.round_rules.iter().rfind(|(from, _)| *from <= round);
        changed.map_or(&self.settings.rules, |(_, rules)| rules)
    }

    /// The round that `entrant` is to play. Homework's are played in order, and are all open.
    pub fn round_in_hand(&self, entrant: &Entrant) -> RoundId {
        let latest = self.latest_round();
        let unfinished = (1..latest.number).find(|&round| !entrant.progress(round).is_done());
        let own = unfinished.filter(|_| self.settings.plan.is_homework());
        own.map_or(latest, |round| self.id.round(round))
    }

    pub fn running_round(&self) -> Option<&Round> {
        self.rounds.last().filter(|round| !round.is_over)
    }

    /// The round with this number, if it is over.
    pub fn finished_round(&self, number: u8) -> Option<&Round> {
        self.rounds.get(usize::from(number).checked_sub(1)?).filter(|round| round.is_over)
    }

    pub fn is_over(&self) -> bool {
        let has_all_rounds = self.latest_round().number >= self.settings.plan.rounds;
        has_all_rounds && self.rounds.last().is_some_and(|round| round.is_over)
    }
}
