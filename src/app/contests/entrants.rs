//! An event's people: coming, going, getting a place back, and what the host does about them.

use super::events::{MAX_EVENT_ENTRANTS, RETENTION};
use super::hosting::require_host;
use super::model::{Contest, Contestant, Entrant, EntrantRole, Entry, EntryOutcome};
use super::{ContestError, ContestResult, Contests, director, fixtures, sql};
use crate::app::claims::{self, Place};
use crate::app::players::{self, Identity};
use crate::app::tables::TableRegistry;
use crate::app::{alerts, groups};
use crate::base::ids::{PlayerId, TableCode};
use crate::base::name::Name;
use crate::db::DbResult;
use crate::games::{with_kind, with_same_deal};
use crate::runtime::Transaction;
use crate::table::{ContestId, Table};

/// The most entrants that an event stores, counting those who have gone.
const MAX_STORED_ENTRANTS: usize = 2 * MAX_EVENT_ENTRANTS;

/// An entrant as a form names them.
pub enum EntrantRef {
    Id(i64),
    Named(Name),
}

impl Contests {
    /// Enters the player, or brings them back after they have withdrawn. Someone who is in keeps
    /// their name, which the host may have given them. In a group, members have their names there.
    pub async fn join_event(
        &self,
        code: TableCode,
        identity: &Identity,
        name: Option<Name>,
    ) -> ContestResult<()> {
        let identity = identity.clone();
        self.change_event(code, move |tx, tables, event| {
            let player = players::enrol(tx, &identity, name.as_ref())?;
            let member = event.settings.member(tx.db, player)?;
            let id = member.as_ref().map(|member| member.id);
            // The host has entered them, or they have since been given their place on this device.
            let as_member = event.entrants.iter().find(|one| id.is_some() && one.member == id);
            match event.entrant(player).or(as_member) {
                _ if event.settings.group.is_some() && member.is_none() => {
                    Err(ContestError::NotMember.into())
                }
                Some(own) if own.role == EntrantRole::Barred => Err(ContestError::Barred.into()),
                Some(own) => {
                    hand_over(tx, tables, event, own, player)?;
                    let_back_in(tx, event, own)
                }
                None if event.settings.is_closed && !event.is_over() => {
                    Err(ContestError::DoorClosed.into())
                }
                None => {
                    let name = member.map(|member| member.name).or(name);
                    enter(tx, event, &Contestant::Player(player), name, id)
                }
            }
        })
        .await
    }

    /// Enters someone who has no device. A member of the event's group is known by their name,
    /// and only its admins can enter one, since the results count in its table.
    pub async fn add(&self, code: TableCode, host: PlayerId, name: Name) -> ContestResult<()> {
        self.change_as_host(code, host, move |tx, _, event| {
            let members =
                event.settings.group.map(|key| groups::members(tx.db, key)).transpose()?;
            let mut members = members.into_iter().flatten().filter(|member| member.role.is_in());
            let member = members.find(|member| member.name.is_like(&name)).map(|member| member.id);
            let is_admin = event.settings.member(tx.db, host)?.is_some_and(|own| own.is_admin());
            if member.is_some() && !is_admin {
                return Err(ContestError::NotGroupAdmin.into());
            } else if member.is_some() && event.entrants.iter().any(|it| it.member == member) {
                return Err(ContestError::NameTaken.into());
            }
            enter(tx, event, &Contestant::Added, Some(name), member)
        })
        .await
    }

    /// Takes someone out of the coming rounds, or with `rests` only out of the next. With no `whom`
    /// it is the asker. Only a host can do it to another.
    pub async fn withdraw(
        &self,
        code: TableCode,
        by: PlayerId,
        whom: Option<EntrantRef>,
        rests: bool,
    ) -> ContestResult<()> {
        self.change_event(code, move |tx, tables, event| {
            let leaver = match &whom {
                Some(whom) => event.find(whom)?,
                None => event.entrant(by).ok_or(ContestError::NotEntered)?,
            };
            if leaver.player != Some(by) {
                require_host(tx, event, by)?;
            }
            let role = match leaver.role {
                EntrantRole::Barred => return Err(ContestError::Barred.into()),
                _ if !rests => EntrantRole::Withdrawn,
                _ if !event.can_be_sat_out() => return Err(ContestError::NoRoundToSitOut.into()),
                EntrantRole::Withdrawn => EntrantRole::Withdrawn,
                _ => EntrantRole::Resting,
            };
            Ok(take_out(tx, tables, event, leaver, role)?)
        })
        .await
    }

    /// Asks the host for the place of the entrant with this `name`. No door stops that.
    pub async fn claim(
        &self,
        code: TableCode,
        identity: &Identity,
        name: Name,
    ) -> ContestResult<()> {
        let identity = identity.clone();
        self.change_event(code, move |tx, _, event| {
            let player = players::enrol(tx, &identity, None)?;
            if event.settings.group.is_some() {
                event.settings.member(tx.db, player)?.ok_or(ContestError::NotMember)?;
            }
            let holder = event.find(&EntrantRef::Named(name))?;
            match event.entrant(player) {
                Some(own) if own.id == holder.id && own.role != EntrantRole::Barred => Ok(()),
                Some(own) if own.id != holder.id && !own.can_be_given_up() => {
                    Err(ContestError::AlreadyIn.into())
                }
                _ => {
                    // One alert is enough for as long as anyone waits.
                    if let Some(host) = event.settings.host
                        && event.event.claims.is_empty()
                    {
                        alerts::notify_of_request(tx, host)?;
                    }
                    Ok(claims::add(tx.db, Place::Entrant(holder.id), player)?)
                }
            }
        })
        .await
    }

    /// Lets back in someone who was removed or has withdrawn. If their place is claimed, the
    /// claimant with that `number` gets it, with its points and any running game.
    pub async fn admit(
        &self,
        code: TableCode,
        host: PlayerId,
        whom: EntrantRef,
        number: Option<u16>,
    ) -> ContestResult<()> {
        self.change_as_host(code, host, move |tx, tables, event| {
            let holder = event.find(&whom)?;
            match claims::claimant(&event.event.claims, holder.id, number)? {
                Some(player) => hand_over(tx, tables, event, holder, player)?,
                // A double tap finds the claim granted.
                None if number.is_some() => return Ok(()),
                None => {}
            }
            let_back_in(tx, event, holder)?;
            Ok(claims::delete(tx.db, Place::Entrant(holder.id), None)?)
        })
        .await
    }

    pub async fn refuse_claim(
        &self,
        code: TableCode,
        host: PlayerId,
        whom: EntrantRef,
        number: Option<u16>,
    ) -> ContestResult<()> {
        self.change_as_host(code, host, move |tx, _, event| {
            Ok(claims::delete(tx.db, Place::Entrant(event.find(&whom)?.id), number)?)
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
            event.find(&EntrantRef::Id(entrant))?;
            if !event.is_name_free(&name, entrant) {
                return Err(ContestError::NameTaken.into());
            }
            Ok(sql::set_name(tx.db, entrant, &name)?)
        })
        .await
    }

    /// Takes someone and their name out of the event, and ends their games against others.
    pub async fn remove(
        &self,
        code: TableCode,
        host: PlayerId,
        whom: EntrantRef,
    ) -> ContestResult<()> {
        self.change_as_host(code, host, move |tx, tables, event| {
            Ok(take_out(tx, tables, event, event.find(&whom)?, EntrantRole::Barred)?)
        })
        .await
    }
}

impl Contest {
    fn find(&self, whom: &EntrantRef) -> Result<&Entrant, ContestError> {
        let mut entrants = self.entrants.iter().filter(|one| one.role != EntrantRole::Deleted);
        let found = entrants.find(|entrant| match whom {
            EntrantRef::Id(id) => entrant.id == *id,
            EntrantRef::Named(name) => entrant.is_called(name),
        });
        found.ok_or(ContestError::NobodyThere)
    }

    /// Whether nobody but the entrant with this `id` has `name`.
    pub(super) fn is_name_free(&self, name: &Name, id: i64) -> bool {
        !self.entrants.iter().any(|other| other.id != id && other.is_called(name))
    }

    /// Whether there is a next round, which one can be left out of and come back after.
    pub(super) fn can_be_sat_out(&self) -> bool {
        let plan = self.settings.plan;
        // Someone who missed the start of a round robin would have no place in its schedule.
        plan.is_tournament() && self.latest_round().number < plan.rounds
    }

    /// Whether there is room for `entrant` to come back, or with `None` for someone new.
    fn require_room(&self, entrant: Option<&Entrant>) -> Result<(), ContestError> {
        let most = self.settings.plan.format.max_entrants();
        let has_place = |one: &&Entrant| {
            one.seed.is_some() || matches!(one.role, EntrantRole::Entered | EntrantRole::Resting)
        };
        let is_full = self.entrants.iter().filter(has_place).count() >= most
            || entrant.is_none() && self.entrants.len() >= MAX_STORED_ENTRANTS;
        match entrant.filter(has_place) {
            Some(_) => Ok(()),
            None if is_full => Err(ContestError::Full { most }),
            None if !self.has_place_for_latecomer() => Err(ContestError::ScheduleIsFixed),
            None => Ok(()),
        }
    }
}

impl Entrant {
    /// Whether its player could take another place in its stead. Nobody's result rests on it then.
    fn can_be_given_up(&self) -> bool {
        self.seed.is_none() && self.role != EntrantRole::Barred
    }
}

fn enter(
    tx: &Transaction,
    event: &Contest,
    who: &Contestant,
    name: Option<Name>,
    member: Option<i64>,
) -> ContestResult<()> {
    if event.is_over() {
        return Err(ContestError::EventOver.into());
    }
    let name = name.ok_or(ContestError::NeedsName)?;
    if event.entrants.iter().any(|other| other.is_called(&name)) {
        return Err(ContestError::NameTaken.into());
    }
    event.require_room(None)?;
    let id = sql::enter(tx.db, event.id, who, Some(&name), EntrantRole::Entered)?;
    sql::set_member(tx.db, id, member)?;
    Ok(director::keep_for(tx, event.id, RETENTION)?)
}

fn let_back_in(tx: &Transaction, event: &Contest, entrant: &Entrant) -> ContestResult<()> {
    event.require_room(Some(entrant))?;
    if entrant.role == EntrantRole::Barred {
        fixtures::reopen(tx, event, entrant, |entry| {
            entry.outcome == Some(EntryOutcome::Forfeited)
        })?;
    }
    Ok(sql::set_role(tx.db, entrant.id, EntrantRole::Entered)?)
}

pub(super) fn take_out(
    tx: &Transaction,
    tables: &TableRegistry,
    event: &Contest,
    entrant: &Entrant,
    role: EntrantRole,
) -> DbResult<()> {
    sql::set_role(tx.db, entrant.id, role)?;
    // Someone who can come back may want to go on with their game.
    let is_gone = role == EntrantRole::Deleted;
    let is_alone = !event.settings.plan.is_tournament();
    if fixtures::forfeits(event, role) {
        fixtures::forfeit_games(tx, tables, event, entrant)?;
    } else if is_gone
        && is_alone
        && let Some(code) = entrant.entries.last().and_then(|entry| entry.table)
    {
        with_same_deal!(&event.settings.game, G => tables.alter::<G>(tx, code, Table::call_time)?);
    }
    Ok(())
}

/// Gives `player` the place of `holder`, with its seats. A place that they took meanwhile goes.
pub(super) fn hand_over(
    tx: &Transaction,
    tables: &TableRegistry,
    event: &Contest,
    holder: &Entrant,
    player: PlayerId,
) -> ContestResult<()> {
    // Once it is over, its points are with the member who won them.
    if let Some(member) = event.settings.member(tx.db, player)?.filter(|_| !event.is_over()) {
        sql::set_member(tx.db, holder.id, Some(member.id))?;
    }
    if holder.player == Some(player) {
        return Ok(());
    }
    if let Some(own) = event.entrant(player) {
        if !own.can_be_given_up() {
            return Err(ContestError::AlreadyIn.into());
        }
        take_out(tx, tables, event, own, EntrantRole::Deleted)?;
        sql::anonymize(tx.db, own.id)?;
        sql::set_member(tx.db, own.id, None)?;
    }
    let is_in_hand =
        |entry: &&Entry| entry.outcome.is_none() || entry.round == event.latest_round().number;
    for entry in holder.entries.iter().filter(is_in_hand) {
        let Some(code) = entry.table else { continue };
        with_kind!(&event.settings.game, G => tables.change::<G, _, _>(tx, code, |table, now| {
            match table.hand_over(entry.seat, player, now) {
                Err(_) if entry.outcome.is_none() => Err(ContestError::RatedGame.into()),
                _ => ContestResult::Ok(()),
            }
        })?);
    }
    // What was to be played on a board, for want of a device, can now have a table.
    if holder.player.is_none() && !event.settings.plan.is_on_boards {
        fixtures::reopen(tx, event, holder, |entry| entry.outcome.is_none())?;
    }
    Ok(sql::set_player(tx.db, holder.id, player)?)
}

/// Takes someone who is being deleted or banned out of the events that they have entered. Their
/// games at tables have been ended already, and their results stand.
pub(super) fn withdraw_everywhere(
    tx: &Transaction,
    tables: &TableRegistry,
    player: PlayerId,
) -> DbResult<()> {
    for id in sql::unfinished_events_of(tx.db, player)?.into_iter().map(ContestId::Event) {
        if let Some(event) = sql::load(tx.db, id)?
            && let Some(own) = event.entrant(player).filter(|own| own.role != EntrantRole::Barred)
        {
            take_out(tx, tables, &event, own, EntrantRole::Withdrawn)?;
        }
        director::direct(tx, tables, id)?;
    }
    Ok(())
}
