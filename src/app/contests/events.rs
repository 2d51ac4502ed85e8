//! Opening an event, and the one way to change one.

use std::ops::RangeInclusive;

use jiff::SignedDuration;

use super::format::Format;
use super::model::{Contest, ContestSettings, Contestant, Entrant, EntrantRole, Plan};
use super::{ContestError, ContestResult, Contests, director, hosting, sql};
use crate::app::groups;
use crate::app::players::{self, Identity};
use crate::app::tables::{DOUBLE_TAP, TableRegistry, free_code};
use crate::base::ids::{GroupKey, PlayerId, TableCode};
use crate::db::{Db, DbResult};
use crate::games::Game;
use crate::runtime::{Topic, Transaction};
use crate::table::ContestId;

pub const MAX_EVENT_ENTRANTS: usize = 200;
/// That makes 496 games.
const MAX_ROUND_ROBIN_ENTRANTS: usize = 32;
/// How long an event is kept after it was opened, someone joined it or a round began.
pub(super) const RETENTION: SignedDuration = SignedDuration::from_hours(90 * 24);

impl Plan {
    pub const ROUNDS: RangeInclusive<u8> = 1..=10;
    pub const SECONDS: RangeInclusive<u16> = 1..=3_600;
    pub const DAYS: RangeInclusive<u8> = 1..=90;
}

impl Format {
    pub fn max_entrants(self) -> usize {
        match self {
            Self::RoundRobin => MAX_ROUND_ROBIN_ENTRANTS,
            Self::SameDeal | Self::Swiss => MAX_EVENT_ENTRANTS,
        }
    }
}

impl Contests {
    /// Any member can open one in a `group`. A double tap returns the event that the first opened.
    pub async fn open_event<G: Game>(
        &self,
        identity: &Identity,
        rules: &G::Rules,
        plan: Plan,
        group: Option<GroupKey>,
    ) -> ContestResult<TableCode> {
        let host = Some(identity.player.id);
        let settings =
            ContestSettings { plan, group, host, ..ContestSettings::open_ended::<G>(rules) };
        let identity = identity.clone();
        let open = move |tx: &Transaction| {
            let host = players::enrol(tx, &identity, None)?;
            if let Some(group) = group {
                groups::member_of(tx.db, group, host)?.ok_or(ContestError::NotMember)?;
            }
            let just_now = tx.db.expiry(tx.now, RETENTION)? - DOUBLE_TAP;
            for code in sql::unused_events(tx.db, host, just_now)? {
                if sql::settings(tx.db, ContestId::Event(code))?.as_ref() == Some(&settings) {
                    return Ok(code);
                }
            }
            Ok(add(tx, &settings)?)
        };
        self.services.write(open).await
    }

    /// Opens an event like one that is over, with those who played in it and have not left. A
    /// second tap returns the same.
    pub async fn open_sequel(&self, code: TableCode, by: PlayerId) -> ContestResult<TableCode> {
        self.change_event(code, move |tx, _, event| {
            hosting::require_host_or_stand_in(tx, event, by)?;
            if let Some(sequel) = event.event.sequel {
                return Ok(sequel);
            } else if !event.is_over() {
                return Err(ContestError::EventRunning.into());
            }
            let mut settings = ContestSettings { host: Some(by), ..event.settings.clone() };
            if settings.plan.format == Format::RoundRobin {
                settings.plan.rounds = 0;
            }
            let members = settings.group.map(|group| groups::members(tx.db, group)).transpose()?;
            let sequel = add(tx, &settings)?;
            for (round, rules) in &event.event.round_rules {
                sql::put_round_rules(tx.db, ContestId::Event(sequel).round(*round), rules)?;
            }
            let stays = |entrant: &&Entrant| {
                matches!(entrant.role, EntrantRole::Entered | EntrantRole::Resting)
                    && entrant.has_played()
            };
            for entrant in event.entrants.iter().filter(stays) {
                let member = members.iter().flatten().find(|one| Some(one.id) == entrant.member);
                let is_member = member.is_some_and(|member| member.role.is_in());
                if members.is_none() || is_member || entrant.player.is_none() {
                    let who = entrant.player.map_or(Contestant::Added, Contestant::Player);
                    let id = ContestId::Event(sequel);
                    let new = sql::enter(tx.db, id, &who, entrant.name.as_ref(), entrant.role)?;
                    sql::set_member(tx.db, new, entrant.member)?;
                }
            }
            sql::end_rests(tx.db, ContestId::Event(sequel))?;
            sql::set_sequel(tx.db, event.id, sequel)?;
            Ok(sequel)
        })
        .await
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

    /// Whether `player` has a part in the event with this code, or is in its group.
    pub async fn is_known_to(&self, code: TableCode, player: PlayerId) -> DbResult<bool> {
        let is_member = move |db: Db| match sql::settings(db, ContestId::Event(code))? {
            Some(settings) => Ok(settings.member(db, player)?.is_some()),
            None => Ok(false),
        };
        Ok(self.knows(code, player).await? == Some(true) || self.services.read(is_member).await?)
    }

    /// Makes a change to an event, and then has the director look at it.
    pub(super) async fn change_event<T, F>(&self, code: TableCode, change: F) -> ContestResult<T>
    where
        F: FnOnce(&Transaction, &TableRegistry, &Contest) -> ContestResult<T> + Send + 'static,
        T: Send + 'static,
    {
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

fn add(tx: &Transaction, settings: &ContestSettings) -> DbResult<TableCode> {
    let code = free_code(tx.db)?;
    let id = ContestId::Event(code);
    sql::add(tx.db, id, settings, None)?;
    sql::note_host(tx.db, id, tx.at)?;
    director::keep_for(tx, id, RETENTION)?;
    Ok(code)
}
