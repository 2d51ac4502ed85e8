//! What the database needs of a table: what has changed, how long to keep it, and rebuilding it.

use jiff::SignedDuration;
use serde::Deserialize;

use super::curtain::Curtain;
use super::hosting::Hosting;
use super::log::Log;
use super::seating::Members;
use super::series::Series;
use super::signals::Signals;
use super::{Ending, LogEvent, Match, Member, MemberId, Mode, Participant, Table, Unsaved};
use crate::base::ids::TableCode;
use crate::games::{Game, Seat};

/// How long after its last change a table is kept, if it was hardly used or is temporary.
pub const EMPTY_TABLE_DAYS: i64 = 7;
/// The same for any other table between games.
pub const RESTING_TABLE_DAYS: i64 = 90;
/// The same for a game under way that has no clock to end it.
pub const UNFINISHED_GAME_DAYS: i64 = 365;

/// A table's JSON as it is read back.
#[derive(Deserialize)]
pub struct TableState<R> {
    mode: Mode,
    #[serde(flatten)]
    members: Members,
    #[serde(flatten)]
    hosting: Hosting<R>,
    #[serde(flatten)]
    series: Series,
    #[serde(flatten)]
    signals: Signals,
    #[serde(flatten)]
    log: Log<R>,
    #[serde(rename = "device")]
    curtain: Curtain,
}

/// The rows of members and log events that a change has to write.
pub struct TableDiff<'a, R> {
    pub changed_members: Vec<&'a Member>,
    pub dropped_members: Vec<MemberId>,
    /// Each with its number.
    pub new_events: Vec<(u32, &'a LogEvent<MemberId, R>)>,
}

impl<G: Game> Table<G> {
    pub fn restore(
        code: TableCode,
        state: TableState<G::Rules>,
        members: Vec<Member>,
        events: Vec<LogEvent<MemberId, G::Rules>>,
        latest: Option<Match<G>>,
    ) -> Self {
        Self {
            code,
            mode: state.mode,
            members: state.members.with_list(members),
            hosting: state.hosting,
            series: state.series,
            signals: state.signals,
            log: state.log.with_events(events),
            curtain: state.curtain,
            latest,
        }
    }

    pub fn differs_from(&self, old: &Self) -> bool {
        let Self { code: _, mode: _, members, hosting, series, signals, log, curtain, latest } =
            self;
        latest.as_ref().is_some_and(Match::has_unsaved_events)
            || *members != old.members
            || *hosting != old.hosting
            || *series != old.series
            || *signals != old.signals
            || *curtain != old.curtain
            || log.length() != old.log.length()
    }

    /// How this differs from `old`, or all of it if there is no `old`.
    pub fn diff(&self, old: Option<&Self>) -> TableDiff<'_, G::Rules> {
        let old_members = || old.into_iter().flat_map(|old| old.members.iter());
        let is_changed = |member: &&Member| old_members().all(|old| old != *member);
        let is_dropped = |&id: &MemberId| self.members.get(id).is_none();
        let old_length = old.map_or(0, |old| old.log.length());
        let new_events = self.log.latest(self.log.length() - old_length);
        TableDiff {
            changed_members: self.members.iter().filter(is_changed).collect(),
            dropped_members: old_members().map(|member| member.id).filter(is_dropped).collect(),
            new_events: (old_length + 1..).zip(new_events).collect(),
        }
    }

    /// What has happened in the latest game since this was last called.
    pub fn take_unsaved(&mut self) -> Option<Unsaved<G>> {
        self.latest.as_mut().map(Match::take_unsaved)
    }

    /// How the last game ended, unless one is running.
    pub fn ending(&self) -> Option<Ending<G::Rules>> {
        self.latest.as_ref()?.ending()
    }

    /// Who was dealt into the running or last game.
    pub fn participants(&self) -> Vec<Participant> {
        let participant = |(seat, id): (Seat, MemberId)| {
            let member = self.members.get(id)?;
            Some(Participant { seat, who: member.who.clone(), player: member.player })
        };
        self.series.lineup().filter_map(participant).collect()
    }

    /// How long the table is kept after its last change, or `None` while a clock or a
    /// tournament will end its game.
    pub fn retention(&self) -> Option<SignedDuration> {
        let days = |count| Some(SignedDuration::from_hours(24 * count));
        let Some(game) = &self.latest else { return days(EMPTY_TABLE_DAYS) };
        let people = self.series.lineup().filter(|&(_, id)| !self.members.who(id).is_robot());
        let moves: u32 = people.map(|(seat, _)| game.attempts(seat)).sum();
        // Someone who leaves a solo game after one move only wanted a look.
        let is_under_way = moves > u32::from(self.policy().is_lone() && self.is_running());
        let was_hardly_used = self.series.game_number() == 1 && !is_under_way;
        match self.is_running() {
            true if game.is_timed() || self.policy().is_tournament() => None,
            true if is_under_way => days(UNFINISHED_GAME_DAYS),
            _ if was_hardly_used || self.policy().is_temporary => days(EMPTY_TABLE_DAYS),
            _ => days(RESTING_TABLE_DAYS),
        }
    }
}
