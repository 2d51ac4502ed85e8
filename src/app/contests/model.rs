//! A contest as it is stored, with nothing hidden. None of it names a game.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::format::Format;
use crate::app::tables::AnyRules;
use crate::base::calendar::Day;
use crate::base::ids::{GameKey, PlayerId, TableCode};
use crate::base::name::Name;
use crate::base::time::Moment;
use crate::db::{DbError, DbResult};
use crate::games::{Game, Skill};
use crate::table::{ContestId, RoundId};

pub struct Contest {
    pub id: ContestId,
    pub settings: ContestSettings,
    /// Those that have begun.
    pub rounds: Vec<Round>,
    /// In the order that they came.
    pub entrants: Vec<Entrant>,
}

#[derive(Clone)]
pub struct ContestSettings {
    /// Its [`Game::KIND`].
    pub game: String,
    pub format: Format,
    pub rules: AnyRules,
    pub rounds: u8,
    /// `None` for a contest whose rounds stay open, for each to play when they like.
    pub round_time: Option<Duration>,
    pub host: Option<PlayerId>,
    pub is_closed: bool,
}

#[derive(Clone)]
pub struct Round {
    /// The game's deal as JSON, in a format where all play the same.
    pub deal: Option<String>,
    pub ends_at: Option<Moment>,
    pub is_over: bool,
}

/// Someone who can enter.
#[derive(Clone, PartialEq, Eq)]
pub enum Contestant {
    Player(PlayerId),
    ChatUser(String),
}

pub struct Entrant {
    pub id: i64,
    pub player: Option<PlayerId>,
    /// The one that they gave. A daily asks for none, and shows their handle.
    pub name: Option<Name>,
    pub role: EntrantRole,
    /// In the order of the rounds.
    pub entries: Vec<Entry>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum EntrantRole {
    Entered,
    /// Made the challenge out of their own game.
    Challenger,
    /// Began a daily after its day, and so stands outside its standings and their own streak.
    Late,
    /// Came with a copy of another player's history. It counts for the streak, but the standings
    /// have the original.
    Copied,
    /// Was removed from an event, and stays out.
    Barred,
    Deleted,
}

/// One entrant's part in one round.
#[derive(Clone, Copy)]
pub struct Entry {
    pub round: u8,
    pub game: Option<GameKey>,
    /// `None` in chat, and once the table has been deleted.
    pub table: Option<TableCode>,
    pub progress: Progress,
    pub points: i32,
    pub ended_at: Option<Moment>,
    /// `Some` once the game has been assessed. It breaks ties.
    pub skill: Option<Skill>,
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
    pub fn is_done(self) -> bool {
        matches!(self, Self::Won { .. } | Self::Lost)
    }

    pub fn is_won(self) -> bool {
        matches!(self, Self::Won { .. })
    }
}

impl ContestSettings {
    /// One round of one deal, which never ends.
    pub fn open_ended<G: Game>(rules: &G::Rules) -> Self {
        Self {
            game: G::KIND.into(),
            format: Format::SameDeal,
            rules: AnyRules::new(rules),
            rounds: 1,
            round_time: None,
            host: None,
            is_closed: false,
        }
    }

    pub fn rules<G: Game>(&self) -> DbResult<G::Rules> {
        self.rules.of::<G>().ok_or_else(|| DbError::Unreadable("a contest's rules".into()))
    }
}

impl Round {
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
        self.entry(round).map_or(Progress::NotBegun, |entry| entry.progress)
    }
}

impl Contest {
    pub fn entrant(&self, player: PlayerId) -> Option<&Entrant> {
        self.entrants.iter().find(|entrant| entrant.player == Some(player))
    }

    /// The entrants who are in the standings, or will be once they have played.
    pub fn field(&self) -> impl Iterator<Item = &Entrant> {
        self.entrants.iter().filter(|entrant| {
            matches!(entrant.role, EntrantRole::Entered | EntrantRole::Challenger)
        })
    }

    /// The latest round to have begun. Its number is 0 before the first.
    pub fn latest_round(&self) -> RoundId {
        self.id.round(self.rounds.len() as u8)
    }

    pub fn running_round(&self) -> Option<&Round> {
        self.rounds.last().filter(|round| !round.is_over)
    }

    pub fn is_everyone_done(&self) -> bool {
        let round = self.latest_round().number;
        self.field().next().is_some()
            && self.field().all(|entrant| entrant.progress(round).is_done())
    }
}
