//! The director applies a contest's format after a game's ending, a timer or the host's tap. It
//! opens and ends the tables in the same transaction.

use jiff::SignedDuration;

use super::format::NextStep;
use super::model::{Contest, ContestSettings};
use super::{AttemptLocation, Contests, sql};
use crate::app::tables::{GameEnded, TableRegistry, free_code};
use crate::base::chance;
use crate::base::ids::{GameKey, PlayerId};
use crate::db::{DbError, DbResult};
use crate::games::{Assessment, Game, Seat, with_game};
use crate::runtime::timers::{Deadline, Timer};
use crate::runtime::{Topic, Transaction};
use crate::table::{ContestId, RoundId, Table, TickContext};

impl Contests {
    /// Handles [`Timer::Round`].
    pub async fn on_round_timer(&self, id: ContestId) -> DbResult<()> {
        let tables = self.tables.clone();
        let tick = move |tx: &Transaction| {
            tx.set_timer(Timer::Round(id), None)?;
            direct(tx, &tables, id)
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
    let Some(id) = sql::round_of(tx.db, game.key)? else { return Ok(()) };
    for &(placing, points) in &game.placings {
        sql::put_result(tx.db, game.key, placing, points, tx.at)?;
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
    Ok(())
}

/// Tells the contest's watchers of a change, and does whatever its format now calls for.
pub(super) fn direct(tx: &Transaction, tables: &TableRegistry, id: ContestId) -> DbResult<()> {
    tx.notify(Topic::Contest(id));
    // A daily may have thousands of entrants, and with no timed round there is nothing to direct.
    let is_timed = sql::settings(tx.db, id)?.is_some_and(|settings| settings.round_time.is_some());
    let Some(contest) = is_timed.then(|| sql::load(tx.db, id)).transpose()?.flatten() else {
        return Ok(());
    };
    match contest.next_step(tx.at) {
        NextStep::Wait(until) => tx.set_timer(Timer::Round(id), until.map(Deadline::Uptime)),
        NextStep::EndRound => end_round(tx, tables, &contest),
        NextStep::Deal | NextStep::Finish => Ok(()),
    }
}

/// Begins a round on a deal drawn by chance.
pub(super) fn deal_round(
    tx: &Transaction,
    id: RoundId,
    settings: &ContestSettings,
) -> DbResult<()> {
    let ends_at = settings.round_time.map(|time| tx.at + time);
    let dealt = with_game!(&settings.game, G => {
        let deal = G::deal(&settings.rules::<G>()?, &[Seat::FIRST], &mut chance::rng());
        sql::add_round(tx.db, id, &deal, ends_at)?;
    });
    dealt.ok_or_else(unknown_game)
}

/// Times out the games of the running round, if there is one, and makes its deal public.
pub(super) fn end_round(
    tx: &Transaction,
    tables: &TableRegistry,
    contest: &Contest,
) -> DbResult<()> {
    if contest.running_round().is_none() {
        return Ok(());
    }
    let round = contest.latest_round();
    sql::end_round(tx.db, round, tx.at)?;
    tx.set_timer(Timer::Round(contest.id), None)?;
    tx.notify(Topic::Contest(contest.id));
    tx.notify(Topic::Events);
    for code in contest.entrants.iter().filter_map(|entrant| entrant.entry(round.number)?.table) {
        with_game!(&contest.settings.game, G => tables.alter::<G>(tx, code, Table::end_round)?);
    }
    Ok(())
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
    let game = with_game!(&settings.game, G => {
        let deal = round.deal::<G>()?;
        let rng = &mut chance::rng();
        let table = Table::<G>::for_round(code, player, id, deal, round.ends_at, now, rng);
        let game = table.game_key();
        tables.add(tx, table)?;
        game
    });
    sql::add_entry(
        tx.db,
        entrant,
        id.number,
        game.flatten().ok_or_else(unknown_game)?,
        Some(code),
    )?;
    Ok(AttemptLocation::Table(code))
}

/// Keeps a contest for at least `time` from now.
pub(super) fn keep_for(tx: &Transaction, id: ContestId, time: SignedDuration) -> DbResult<()> {
    let until = tx.db.expiry(tx.now, time)?;
    let until = sql::expires_on(tx.db, id)?.map_or(until, |earlier| earlier.max(until));
    sql::set_expiry(tx.db, id, until)?;
    tx.set_timer(Timer::ContestExpiry(id), Some(Deadline::Calendar(until)))
}

/// Ends a timed round that is running, and deletes the contest. Its games stay with their players.
pub fn close(tx: &Transaction, tables: &TableRegistry, id: ContestId) -> DbResult<()> {
    if let Some(contest) =
        sql::load(tx.db, id)?.filter(|contest| contest.settings.round_time.is_some())
    {
        end_round(tx, tables, &contest)?;
        tx.notify(Topic::Events);
    }
    tx.set_timer(Timer::ContestExpiry(id), None)?;
    tx.notify(Topic::Contest(id));
    sql::delete(tx.db, id)
}

fn unknown_game() -> DbError {
    DbError::Unreadable("a contest's game".into())
}
