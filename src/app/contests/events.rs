//! Events: opening one, its door and its people, and the host's starting and stopping of rounds.

use std::ops::RangeInclusive;
use std::time::Duration;

use jiff::SignedDuration;

use super::format::NextStep;
use super::model::{Contest, ContestSettings, Contestant, Entrant, EntrantRole};
use super::{AttemptLocation, ContestError, Contests, director, sql};
use crate::app::alerts::{self, NotificationKind, Subject};
use crate::app::players::{self, Identity};
use crate::app::tables::{DOUBLE_TAP, TableRegistry, free_code};
use crate::base::ids::{PlayerId, TableCode};
use crate::base::name::Name;
use crate::db::{Db, DbResult};
use crate::games::{Game, Tempo, with_game};
use crate::runtime::{Error, Topic, Transaction};
use crate::table::{ContestId, Table};

pub const MAX_EVENT_ENTRANTS: usize = 200;
/// The most entrants that an event stores, counting those who were removed.
const MAX_STORED_ENTRANTS: usize = 2 * MAX_EVENT_ENTRANTS;
/// How long an event is kept after it was opened, someone joined it or a round began.
pub(super) const RETENTION: SignedDuration = SignedDuration::from_hours(90 * 24);

type ContestResult<T> = Result<T, Error<ContestError>>;

pub struct EventPlan {
    pub rounds: u8,
    pub round_time: Duration,
}

impl EventPlan {
    pub const ROUNDS: RangeInclusive<u8> = 1..=10;
    pub const SECONDS: RangeInclusive<u16> = 1..=3_600;
}

fn is_called(entrant: &Entrant, name: &Name) -> bool {
    entrant.name.as_ref().is_some_and(|own| own.is_like(name))
}

impl Contests {
    /// A double tap returns the event that the first opened.
    pub async fn open_event<G: Game>(
        &self,
        identity: &Identity,
        rules: &G::Rules,
        plan: EventPlan,
    ) -> DbResult<TableCode> {
        let settings = ContestSettings {
            rounds: plan.rounds,
            round_time: Some(plan.round_time),
            host: Some(identity.player.id),
            ..ContestSettings::open_ended::<G>(rules)
        };
        let identity = identity.clone();
        let open = move |tx: &Transaction| {
            players::enrol(tx, &identity, None)?;
            let just_now = tx.db.expiry(tx.now, RETENTION)? - DOUBLE_TAP;
            if let Some(code) = sql::unused_event(tx.db, &settings, just_now)? {
                return Ok(code);
            }
            let code = free_code(tx.db)?;
            sql::add(tx.db, ContestId::Event(code), &settings, None)?;
            director::keep_for(tx, ContestId::Event(code), RETENTION)?;
            Ok(code)
        };
        self.services.write(open).await
    }

    /// Whether there is an event with this code, and then whether `player` has a part in it.
    pub async fn knows(&self, code: TableCode, player: PlayerId) -> DbResult<Option<bool>> {
        let id = ContestId::Event(code);
        let read = move |db: Db| {
            let is_in = sql::entrant(db, id, &Contestant::Player(player))?.is_some();
            Ok(sql::settings(db, id)?.map(|settings| is_in || settings.host == Some(player)))
        };
        self.services.read(read).await
    }

    /// Someone who is in already keeps the name that they have, which the host may have given them.
    pub async fn join_event(
        &self,
        code: TableCode,
        identity: &Identity,
        name: Name,
    ) -> ContestResult<()> {
        let identity = identity.clone();
        self.change_event(code, move |tx, _, event| {
            let player = players::enrol(tx, &identity, Some(&name))?;
            let is_full = event.field().count() >= MAX_EVENT_ENTRANTS
                || event.entrants.len() >= MAX_STORED_ENTRANTS;
            let refusal = match event.entrant(player).map(|entrant| entrant.role) {
                Some(EntrantRole::Barred) => ContestError::Barred,
                Some(_) => return Ok(()),
                None if event.next_step(tx.at) == NextStep::Finish => ContestError::EventOver,
                None if event.settings.is_closed => ContestError::DoorClosed,
                None if is_full => ContestError::Full { most: MAX_EVENT_ENTRANTS },
                None if event.entrants.iter().any(|other| is_called(other, &name)) => {
                    ContestError::NameTaken
                }
                None => {
                    sql::enter(
                        tx.db,
                        event.id,
                        &Contestant::Player(player),
                        Some(&name),
                        EntrantRole::Entered,
                    )?;
                    return Ok(director::keep_for(tx, event.id, RETENTION)?);
                }
            };
            Err(refusal.into())
        })
        .await
    }

    /// Starts the player's game in the running round, or finds the one that they have.
    pub async fn play_round(
        &self,
        code: TableCode,
        player: PlayerId,
    ) -> ContestResult<AttemptLocation> {
        let id = ContestId::Event(code);
        let tables = self.tables.clone();
        let play = move |tx: &Transaction| {
            let who = Contestant::Player(player);
            let entrant = match sql::entrant(tx.db, id, &who)?.ok_or(ContestError::NotEntered)? {
                (_, EntrantRole::Barred) => return Err(ContestError::Barred.into()),
                (entrant, _) => entrant,
            };
            let rounds = sql::rounds(tx.db, id)?;
            if !rounds.last().is_some_and(|round| !round.is_over && round.ends_at > Some(tx.at)) {
                return Err(ContestError::NoRoundRunning.into());
            }
            let round = id.round(rounds.len() as u8);
            match sql::entry(tx.db, round, &who)? {
                Some(entry) => Ok(entry.location()?),
                None => Ok(director::seat(tx, &tables, player, entrant, round)?),
            }
        };
        self.services.write(play).await
    }

    /// Starts the next round. A form names the round that it was drawn for, so that a double tap
    /// starts no other.
    pub async fn start_round(
        &self,
        code: TableCode,
        host: PlayerId,
        shown: Option<u8>,
    ) -> ContestResult<()> {
        // This is a transaction of its own, so that the last round still ends when starting another
        // is refused.
        let latest = self.change_as_host(code, host, move |tx, tables, event| {
            let latest = event.latest_round().number;
            if shown.is_some_and(|shown| shown <= latest) {
                return Ok(None);
            }
            if matches!(event.next_step(tx.at), NextStep::Wait(_)) && !event.is_everyone_done() {
                return Err(ContestError::RoundRunning.into());
            }
            director::end_round(tx, tables, event)?;
            if latest < event.settings.rounds {
                director::deal_round(tx, event.id.round(latest + 1), &event.settings)?;
                director::keep_for(tx, event.id, RETENTION)?;
                let cause = (NotificationKind::Round, Subject::Contest(event.id));
                for player in event.field().filter_map(|entrant| entrant.player) {
                    alerts::notify_of_item(tx, player, cause, Some(Tempo::Live), tx.at)?;
                }
            }
            Ok(Some(latest).filter(|&latest| latest == event.settings.rounds))
        });
        latest.await?.map_or(Ok(()), |_| Err(ContestError::EventOver.into()))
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
                director::end_round(tx, tables, event)?;
            }
            Ok(())
        })
        .await
    }

    pub async fn close_door(
        &self,
        code: TableCode,
        host: PlayerId,
        is_closed: bool,
    ) -> ContestResult<()> {
        self.change_as_host(code, host, move |tx, _, event| {
            Ok(sql::set_closed(tx.db, event.id, is_closed)?)
        })
        .await
    }

    pub async fn rename(
        &self,
        code: TableCode,
        host: PlayerId,
        entrant: i64,
        name: Name,
    ) -> ContestResult<()> {
        self.change_as_host(code, host, move |tx, _, event| {
            event.field().find(|one| one.id == entrant).ok_or(ContestError::NobodyThere)?;
            if event.entrants.iter().any(|other| other.id != entrant && is_called(other, &name)) {
                return Err(ContestError::NameTaken.into());
            }
            Ok(sql::update_entrant(tx.db, entrant, Some(&name), EntrantRole::Entered)?)
        })
        .await
    }

    /// Takes someone and their name out of the event for good, and ends their game if it runs.
    pub async fn remove(&self, code: TableCode, host: PlayerId, entrant: i64) -> ContestResult<()> {
        self.change_as_host(code, host, move |tx, tables, event| {
            let removed = event.entrants.iter().find(|one| one.id == entrant);
            let removed = removed.ok_or(ContestError::NobodyThere)?;
            sql::update_entrant(tx.db, entrant, None, EntrantRole::Barred)?;
            if let Some(code) = removed.entries.last().and_then(|entry| entry.table) {
                let game = &event.settings.game;
                with_game!(game, G => tables.alter::<G>(tx, code, Table::call_time)?);
            }
            Ok(())
        })
        .await
    }

    async fn change_as_host<T: Send + 'static>(
        &self,
        code: TableCode,
        host: PlayerId,
        change: impl FnOnce(&Transaction, &TableRegistry, &Contest) -> ContestResult<T> + Send + 'static,
    ) -> ContestResult<T> {
        self.change_event(code, move |tx, tables, event| match event.settings.host == Some(host) {
            true => change(tx, tables, event),
            false => Err(ContestError::NotHost.into()),
        })
        .await
    }

    /// Makes a change to an event, and then has the director look at it.
    async fn change_event<T: Send + 'static>(
        &self,
        code: TableCode,
        change: impl FnOnce(&Transaction, &TableRegistry, &Contest) -> ContestResult<T> + Send + 'static,
    ) -> ContestResult<T> {
        let tables = self.tables.clone();
        let write = move |tx: &Transaction| {
            let event =
                sql::load(tx.db, ContestId::Event(code))?.ok_or(ContestError::NoSuchContest)?;
            let result = change(tx, &tables, &event)?;
            director::direct(tx, &tables, event.id)?;
            tx.notify(Topic::Events);
            Ok(result)
        };
        self.services.write(write).await
    }
}
