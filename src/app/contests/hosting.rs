//! Who runs an event, and the starting and stopping of its rounds.
//!
//! Its hosts are whoever opened it, for as long as they are in its group, and that group's admins.
//! When they are gone, any entrant can stand in for what is needed to finish: starting rounds, and
//! entering the results of real boards.

use std::time::Duration;

use jiff::SignedDuration;

use super::events::RETENTION;
use super::format::NextStep;
use super::model::{Contest, ContestSettings, Contestant, EntrantRole, Round};
use super::{
    AttemptLocation, ContestError, ContestResult, Contests, deals, director, fixtures, sql,
};
use crate::app::alerts::{self, NotificationKind, Subject};
use crate::app::groups::{self, Member};
use crate::app::tables::sql::listings;
use crate::app::tables::{AnyRules, TableRegistry};
use crate::base::ids::{PlayerId, TableCode};
use crate::base::time::Moment;
use crate::db::{Db, DbResult};
use crate::games::Tempo;
use crate::runtime::jobs::Requester;
use crate::runtime::{Error, Transaction};
use crate::table::{ContestId, RoundId};

/// Once no host has done anything for so long, the entrants can vote to go on without one.
pub const HOST_AWAY: Duration = Duration::from_secs(10 * 60);

impl ContestSettings {
    /// Who `player` is in the event's group, if it has one and they are in it.
    pub(super) fn member(&self, db: Db, player: PlayerId) -> DbResult<Option<Member>> {
        Ok(self.group.map(|group| groups::member_of(db, group, player)).transpose()?.flatten())
    }

    pub(super) fn is_host(&self, player: PlayerId, member: Option<&Member>) -> bool {
        let is_welcome = self.group.is_none() || member.is_some();
        self.host == Some(player) && is_welcome || member.is_some_and(Member::is_admin)
    }
}

impl Contest {
    /// How many entrants have asked to go on without the host, and how many it takes.
    pub(super) fn votes_to_go_on(&self) -> (usize, usize) {
        let voters = || self.entrants.iter().filter(|one| one.is_active() && one.player.is_some());
        (voters().filter(|voter| voter.misses_host).count(), voters().count() / 2 + 1)
    }

    pub(super) fn is_stand_in(&self, player: PlayerId) -> bool {
        let (votes, needed) = self.votes_to_go_on();
        let has_no_host = self.settings.host.is_none() && self.settings.group.is_none();
        let is_in = self.entrant(player).is_some_and(|own| own.role != EntrantRole::Barred);
        is_in && (has_no_host || votes >= needed)
    }

    /// The rounds on the same deal that the next start opens: one, or all of homework's.
    fn next_rounds(&self) -> impl Iterator<Item = RoundId> {
        let plan = self.settings.plan;
        let to_come = self.latest_round().number + 1..=plan.rounds;
        let count = if plan.is_homework() { plan.rounds } else { 1 };
        to_come.take(count.into()).map(|number| self.id.round(number))
    }

    pub(super) fn is_host_idle(&self, at: Moment) -> bool {
        at.since(self.event.hosted_at) >= HOST_AWAY
    }
}

/// Notes that a host is here, if `player` is one.
pub(super) fn require_host(
    tx: &Transaction,
    event: &Contest,
    player: PlayerId,
) -> ContestResult<()> {
    let member = event.settings.member(tx.db, player)?;
    match event.settings.is_host(player, member.as_ref()) {
        true => Ok(sql::note_host(tx.db, event.id, tx.at)?),
        false => Err(ContestError::NotHost.into()),
    }
}

/// Returns whether `player` is a host.
pub(super) fn require_host_or_stand_in(
    tx: &Transaction,
    event: &Contest,
    player: PlayerId,
) -> ContestResult<bool> {
    match require_host(tx, event, player) {
        Err(Error::Refused(_)) if event.is_stand_in(player) => Ok(false),
        result => result.map(|()| true),
    }
}

impl Contests {
    /// Like [`Self::change_event`], for what only a host may do.
    pub(super) async fn change_as_host(
        &self,
        code: TableCode,
        host: PlayerId,
        change: impl FnOnce(&Transaction, &TableRegistry, &Contest) -> ContestResult<()>
        + Send
        + 'static,
    ) -> ContestResult<()> {
        self.change_event(code, move |tx, tables, event| {
            require_host(tx, event, host)?;
            change(tx, tables, event)
        })
        .await
    }

    /// Starts the next round. A form names the round that it was drawn for, so that a double tap
    /// starts no other.
    pub async fn start_round(
        &self,
        code: TableCode,
        by: PlayerId,
        shown: Option<u8>,
        requester: Requester,
    ) -> ContestResult<()> {
        self.prepare_next_rounds(code, by, requester).await?;
        // An event that is over is refused afterwards, so that its last round still ends.
        let is_over = self.change_event(code, move |tx, tables, event| {
            require_host_or_stand_in(tx, event, by)?;
            if shown.is_some_and(|shown| shown <= event.latest_round().number) {
                return Ok(false);
            }
            let step = event.next_step(tx.at, tx.db.trusted_now(tx.now)?);
            let is_done = event.is_everyone_done() && !event.settings.plan.is_homework();
            if matches!(step, NextStep::Wait(_)) && !is_done {
                return Err(ContestError::RoundRunning.into());
            }
            director::end_round(tx, tables, event)?;
            let event = sql::load(tx.db, event.id)?.ok_or(ContestError::NoSuchContest)?;
            if !event.is_over() {
                begin_round(tx, tables, &event)?;
            }
            Ok(event.is_over())
        });
        if is_over.await? { Err(ContestError::EventOver.into()) } else { Ok(()) }
    }

    /// Has the puzzles of what `by` can start next made, if the event has any.
    pub async fn prepare_next_rounds(
        &self,
        code: TableCode,
        by: PlayerId,
        requester: Requester,
    ) -> ContestResult<()> {
        let read = move |db: Db| {
            let event = sql::load(db, ContestId::Event(code))?;
            let Some(event) = event.filter(|it| !it.settings.plan.is_tournament()) else {
                return Ok(None);
            };
            let is_host = event.settings.is_host(by, event.settings.member(db, by)?.as_ref());
            Ok((is_host || event.is_stand_in(by)).then_some(event))
        };
        let Some(event) = self.services.read(read).await? else { return Ok(()) };
        for round in event.next_rounds() {
            let rules = event.rules_in(round.number);
            self.prepare(round, &event.settings.game, rules, requester).await?;
        }
        Ok(())
    }

    /// Gives an event on the same deal other `rules`, from a `round` on that is yet to begin.
    pub async fn set_round_rules(
        &self,
        code: TableCode,
        host: PlayerId,
        round: u8,
        rules: AnyRules,
    ) -> ContestResult<()> {
        self.change_as_host(code, host, move |tx, _, event| {
            let to_come = event.latest_round().number + 1..=event.settings.plan.rounds;
            if event.settings.plan.is_tournament() || !to_come.contains(&round) {
                return Err(ContestError::RoundIsFixed.into());
            }
            Ok(sql::put_round_rules(tx.db, event.id.round(round), &rules)?)
        })
        .await
    }

    /// Ends the running round, if there is one and it is the one `shown` by a form.
    pub async fn stop_round(
        &self,
        code: TableCode,
        host: PlayerId,
        shown: Option<u8>,
    ) -> ContestResult<()> {
        self.change_as_host(code, host, move |tx, tables, event| {
            if shown.is_none_or(|shown| shown == event.latest_round().number) {
                director::stop_round(tx, tables, event)?;
            }
            Ok(())
        })
        .await
    }

    /// Ends an event between rounds, with those that have been played. One that has not begun is
    /// deleted, and gives `false`. A stand-in can end only one that has too few left to go on.
    pub async fn finish_early(&self, code: TableCode, by: PlayerId) -> ContestResult<bool> {
        self.change_event(code, move |tx, tables, event| {
            let players = event.entrants.iter().filter(|entrant| entrant.is_active()).count();
            let is_stuck = players < 2 && !event.rounds.is_empty();
            if !require_host_or_stand_in(tx, event, by)? && !is_stuck {
                return Err(ContestError::NotHost.into());
            }
            match event.rounds.last() {
                Some(round) if round.is_over => {
                    sql::set_rounds(tx.db, event.id, event.latest_round().number)?;
                }
                Some(_) => return Err(ContestError::RoundRunning.into()),
                None => director::close(tx, tables, event.id)?,
            }
            Ok(!event.rounds.is_empty())
        })
        .await
    }

    /// An entrant's vote to go on without the host. The votes end when a host does anything.
    pub async fn vote_to_go_on(&self, code: TableCode, player: PlayerId) -> ContestResult<()> {
        self.change_event(code, move |tx, _, event| {
            let own = event.entrant(player).ok_or(ContestError::NotEntered)?;
            match event.is_host_idle(tx.at) {
                true => Ok(sql::set_misses_host(tx.db, own.id)?),
                false => Err(ContestError::HostIsHere.into()),
            }
        })
        .await
    }

    /// The player's game in the running round. On the same deal, this starts it. In a league it is
    /// one that waits for them, if any does.
    pub async fn play_round(
        &self,
        code: TableCode,
        player: PlayerId,
    ) -> ContestResult<AttemptLocation> {
        let id = ContestId::Event(code);
        let tables = self.tables.clone();
        let play = move |tx: &Transaction| {
            let event = sql::load_for(tx.db, id, player)?.ok_or(ContestError::NotEntered)?;
            let own = event.entrant(player).ok_or(ContestError::NotEntered)?;
            if own.role == EntrantRole::Barred {
                return Err(ContestError::Barred.into());
            }
            let running = event.running_round().ok_or(ContestError::NoRoundRunning)?;
            let round = event.round_in_hand(own);
            if event.settings.plan.is_tournament() {
                let prompting = listings::of(tx.db, player, Some(true))?;
                let is_waiting = |code| prompting.iter().any(|table| table.code == code);
                let is_league = event.settings.plan.is_league();
                let tables = own.entries.iter().filter(|entry| match is_league {
                    true => entry.outcome.is_none(),
                    false => entry.round == round.number,
                });
                let next = tables.filter_map(|entry| entry.table).min_by_key(|&it| !is_waiting(it));
                return Ok(AttemptLocation::Table(next.ok_or(ContestError::NoRoundRunning)?));
            }
            match sql::entry(tx.db, round, &Contestant::Player(player))? {
                _ if running.ends_at.is_some_and(|at| at <= tx.at) => {
                    Err(ContestError::NoRoundRunning.into())
                }
                Some(entry) => Ok(entry.location()?),
                None if !own.is_active() => Err(ContestError::NotEntered.into()),
                None => Ok(director::seat(tx, &tables, player, own.id, round)?),
            }
        };
        self.services.write(play).await
    }
}

fn begin_round(tx: &Transaction, tables: &TableRegistry, event: &Contest) -> ContestResult<()> {
    let plan = event.settings.plan;
    let open_for = SignedDuration::from_hours(24 * i64::from(plan.days.unwrap_or(0)));
    director::keep_for(tx, event.id, RETENTION + open_for)?;
    if plan.is_tournament() {
        return fixtures::begin_round(tx, tables, event);
    }
    let ends_at = plan.round_time.map(|time| tx.at + time);
    let ends_on = plan.days.map(|_| tx.db.expiry(tx.now, open_for)).transpose()?;
    for id in event.next_rounds() {
        let round = deals::deal(tx.db, id, &event.settings.game, event.rules_in(id.number))?;
        sql::add_round(tx.db, id, &Round { ends_at, ends_on, ..round })?;
    }
    if plan.is_homework() {
        return Ok(());
    }
    let cause = (NotificationKind::Round, Subject::Contest(event.id));
    for player in event.field().filter_map(|entrant| entrant.player) {
        alerts::notify_of_item(tx, player, cause, Some(Tempo::Live), tx.at)?;
    }
    Ok(())
}
