//! The director applies a contest's format after a game's ending, a timer or the host's tap. It
//! opens and ends the tables in the same transaction.

use jiff::SignedDuration;

use super::format::NextStep;
use super::model::{Contest, unknown_game};
use super::{AttemptLocation, Contests, fixtures, group_points, reminders, results, sql};
use crate::app::tables::{GameEnded, TableRegistry, free_code};
use crate::app::{groups, ratings};
use crate::base::chance;
use crate::base::ids::{GameKey, PlayerId};
use crate::db::{DbError, DbResult};
use crate::games::{Assessment, with_same_deal};
use crate::runtime::timers::{Deadline, Timer};
use crate::runtime::{Topic, Transaction};
use crate::table::{ContestId, RoundId, Table, TickContext};

impl Contests {
    /// Handles [`Timer::Round`].
    pub async fn on_round_timer(&self, id: ContestId) -> DbResult<()> {
        let tables = self.tables.clone();
        let tick = move |tx: &Transaction| {
            tx.set_timer(Timer::Round(id), None)?;
            direct(tx, &tables, id)?;
            reminders::send(tx, id)
        };
        self.services.write(tick).await
    }

    /// Handles [`Timer::ContestExpiry`].
    pub async fn on_expiry_timer(&self, id: ContestId) -> DbResult<()> {
        let tables = self.tables.clone();
        let expire = move |tx: &Transaction| match sql::expires_on(tx.db, id)? {
            // Someone has used it since the timer was read.
            Some(time) if time > tx.db.trusted_now(tx.now)? => Ok(()),
            _ => close(tx, &tables, id),
        };
        self.services.write(expire).await
    }
}

pub fn on_game_ended(tx: &Transaction, tables: &TableRegistry, game: &GameEnded) -> DbResult<()> {
    let Some((id, pairing)) = sql::pairing_of(tx.db, game.key)? else { return Ok(()) };
    let settings = sql::settings(tx.db, id.contest)?.ok_or(DbError::Gone)?;
    if !settings.plan.is_tournament() {
        for &(placing, points) in &game.placings {
            sql::put_solo_result(tx.db, game.key, placing, points, tx.at)?;
        }
    } else if !sql::is_decided(tx.db, id.contest, pairing)? {
        let results = results::of_game(&settings.scoring()?, game);
        sql::put_results(tx.db, id.contest, pairing, results, tx.at)?;
    }
    if let Some(group) = settings.group {
        groups::add_game(tx.db, group, game.key)?;
    }
    if let ContestId::Daily(..) = id.contest {
        let mut players = game.participants.iter().filter_map(|participant| participant.player);
        players.try_for_each(|player| groups::open_days_of(tx, player))?;
    }
    // A round that is over is ending its own games.
    match sql::round(tx.db, id)?.is_some_and(|round| round.is_over) {
        true => Ok(()),
        false => direct(tx, tables, id.contest),
    }
}

pub fn on_assessed(tx: &Transaction, game: GameKey, assessments: &[Assessment]) -> DbResult<()> {
    let Some(round) = sql::round_of(tx.db, game)? else { return Ok(()) };
    tx.notify(Topic::Contest(round.contest));
    for Assessment { seat, skill, .. } in assessments {
        skill.map_or(Ok(()), |skill| sql::put_skill(tx.db, game, *seat, skill))?;
    }
    match sql::has_counted_in_group(tx.db, round.contest)? {
        true => sql::load(tx.db, round.contest)?.map_or(Ok(()), |it| group_points::award(tx, &it)),
        false => Ok(()),
    }
}

/// Tells the contest's watchers of a change, and does whatever its format now calls for.
pub(super) fn direct(tx: &Transaction, tables: &TableRegistry, id: ContestId) -> DbResult<()> {
    tx.notify(Topic::Contest(id));
    // A daily may have thousands of entrants, and its one round never ends.
    let is_event = matches!(id, ContestId::Event(_));
    while is_event && let Some(event) = sql::load(tx.db, id)? {
        let now = tx.db.trusted_now(tx.now)?;
        match event.next_step(tx.at, now) {
            NextStep::Wait(Some(Deadline::Calendar(ends_on))) => {
                let due = reminders::next_due(ends_on, now);
                return tx.set_timer(Timer::Round(id), Some(Deadline::Calendar(due)));
            }
            NextStep::Wait(until) => return tx.set_timer(Timer::Round(id), until),
            NextStep::CompleteLeague => fixtures::complete_league(tx, tables, &event)?,
            NextStep::EndRound => end_round(tx, tables, &event)?,
            NextStep::BeginRound => break,
            NextStep::Finish => return group_points::award(tx, &event),
        }
    }
    Ok(())
}

/// Ends the running round, if there is one, and the games in it. Its deal is then public.
pub(super) fn end_round(
    tx: &Transaction,
    tables: &TableRegistry,
    contest: &Contest,
) -> DbResult<()> {
    if contest.running_round().is_none() {
        return Ok(());
    }
    sql::end_rounds(tx.db, contest.id, tx.at)?;
    tx.set_timer(Timer::Round(contest.id), None)?;
    tx.notify(Topic::Contest(contest.id));
    tx.notify(Topic::Events);
    if contest.settings.plan.is_tournament() {
        return fixtures::settle_unfinished(tx, tables, contest);
    }
    let round = contest.latest_round().number;
    let entries = contest.entrants.iter().flat_map(|entrant| &entrant.entries);
    let in_hand = entries.filter(|entry| entry.round == round || entry.outcome.is_none());
    for code in in_hand.filter_map(|entry| entry.table) {
        let game = &contest.settings.game;
        with_same_deal!(game, G => tables.alter::<G>(tx, code, Table::end_round)?);
    }
    Ok(())
}

/// Ends the running round before its time. No game that this cuts off is rated, since a host could
/// choose the moment.
pub(super) fn stop_round(
    tx: &Transaction,
    tables: &TableRegistry,
    contest: &Contest,
) -> DbResult<()> {
    let entries = contest.entrants.iter().flat_map(|entrant| &entrant.entries);
    let mut running = entries.filter(|entry| entry.outcome.is_none()).filter_map(|it| it.game);
    running.try_for_each(|game| ratings::waive(tx.db, game))?;
    end_round(tx, tables, contest)
}

/// Opens the table for an entrant's one game in a round.
pub(super) fn seat(
    tx: &Transaction,
    tables: &TableRegistry,
    player: PlayerId,
    entrant: i64,
    id: RoundId,
) -> DbResult<AttemptLocation> {
    let settings = sql::settings(tx.db, id.contest)?.ok_or(DbError::Gone)?;
    let round = sql::round(tx.db, id)?.ok_or(DbError::Gone)?;
    let code = free_code(tx.db)?;
    let now = TickContext::new(tx.at, 0);
    let game = with_same_deal!(&settings.game, G => {
        let deal = round.deal::<G>()?;
        let rng = &mut chance::rng();
        let table = Table::<G>::for_round(code, player, id, deal, round.ends_at, now, rng);
        let game = table.game_key();
        tables.add(tx, table)?;
        game
    });
    let game = game.flatten().ok_or_else(unknown_game)?;
    sql::add_solo_entry(tx.db, entrant, id.number, game, Some(code))?;
    Ok(AttemptLocation::Table(code))
}

/// Keeps a contest for at least `time` from now.
pub(super) fn keep_for(tx: &Transaction, id: ContestId, time: SignedDuration) -> DbResult<()> {
    let until = tx.db.expiry(tx.now, time)?;
    let until = sql::expires_on(tx.db, id)?.map_or(until, |earlier| earlier.max(until));
    sql::set_expiry(tx.db, id, until)?;
    tx.set_timer(Timer::ContestExpiry(id), Some(Deadline::Calendar(until)))
}

/// Deletes a contest. An event's games are ended first, and stay with their players.
pub fn close(tx: &Transaction, tables: &TableRegistry, id: ContestId) -> DbResult<()> {
    if let ContestId::Event(_) = id
        && let Some(event) = sql::load(tx.db, id)?
    {
        stop_round(tx, tables, &event)?;
        tx.notify(Topic::Events);
    }
    tx.set_timer(Timer::ContestExpiry(id), None)?;
    tx.notify(Topic::Contest(id));
    sql::delete(tx.db, id)
}
