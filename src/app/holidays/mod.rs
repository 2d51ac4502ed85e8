//! Holidays: some days a year in which no game of days a move is lost on time.

mod sql;

use std::time::Duration;

use super::players::{self, Identity};
use super::tables::sql::listings;
use super::tables::{GameStarted, TableRegistry};
use crate::base::ids::PlayerId;
use crate::base::time::{DAY, Moment};
use crate::db::{Db, DbResult};
use crate::games::Tempo;
use crate::runtime::{Error, RefusalReason, Services, Transaction};

/// For each player, in a calendar year.
pub const HOLIDAY_DAYS: u32 = 14;

pub struct Holidays {
    services: Services,
    tables: TableRegistry,
}

pub struct HolidayStatus {
    pub days_left: u32,
    /// How much longer the player is away.
    pub away_for: Duration,
}

#[derive(Debug)]
pub struct TooFewDaysLeft;

impl RefusalReason for TooFewDaysLeft {}

impl Holidays {
    pub fn new(services: Services, tables: TableRegistry) -> Self {
        Self { services, tables }
    }

    pub async fn status(&self, player: PlayerId) -> DbResult<HolidayStatus> {
        let year = self.services.calendar.today().year();
        let at = self.services.uptime.now();
        self.services.read(move |db| status(db, player, year, at)).await
    }

    /// Has the player away for `days` from now. Days that a running holiday covers are not spent
    /// again, so a double tap costs nothing.
    pub async fn take(&self, identity: &Identity, days: u32) -> Result<(), Error<TooFewDaysLeft>> {
        let identity = identity.clone();
        let tables = self.tables.clone();
        let take = move |tx: &Transaction| {
            let player = players::enrol(tx, &identity, None)?;
            let status = status(tx.db, player, this_year(tx), tx.at)?;
            let new_days = days.saturating_sub(status.days_away());
            let days_left = status.days_left.checked_sub(new_days).ok_or(TooFewDaysLeft)?;
            if new_days == 0 {
                return Ok(());
            }
            let back_at = tx.at + status.away_for + DAY * new_days;
            Ok(set_return(tx, &tables, player, back_at, days_left)?)
        };
        self.services.write(take).await
    }

    /// Ends the player's holiday, if they are on one, and gives back the days that have not begun.
    pub async fn end(&self, player: PlayerId) -> DbResult<()> {
        let tables = self.tables.clone();
        let end = move |tx: &Transaction| {
            let status = status(tx.db, player, this_year(tx), tx.at)?;
            let Some(unused) = status.days_away().checked_sub(1) else { return Ok(()) };
            set_return(tx, &tables, player, tx.at, status.days_left + unused)
        };
        self.services.write(end).await
    }
}

/// Notes when the player is back, and tells their games of days a move.
fn set_return(
    tx: &Transaction,
    tables: &TableRegistry,
    player: PlayerId,
    back_at: Moment,
    days_left: u32,
) -> DbResult<()> {
    sql::put(tx.db, player, this_year(tx), HOLIDAY_DAYS.saturating_sub(days_left), back_at)?;
    let games = listings::running_games(tx.db, player)?;
    let mut slow = games.iter().filter(|game| game.tempo == Some(Tempo::Days));
    slow.try_for_each(|game| tables.extend_for_holiday(tx, game.code, player, back_at))
}

fn this_year(tx: &Transaction) -> i16 {
    tx.services.calendar.date_of(tx.now).year()
}

impl HolidayStatus {
    /// How many more days the player is away, counting the one that has begun.
    pub fn days_away(&self) -> u32 {
        self.away_for.div_duration_f64(DAY).ceil() as u32
    }
}

fn status(db: Db, player: PlayerId, year: i16, at: Moment) -> DbResult<HolidayStatus> {
    Ok(HolidayStatus {
        days_left: HOLIDAY_DAYS.saturating_sub(sql::days_taken(db, player, year)?),
        away_for: sql::back_at(db, player)?.map_or(Duration::ZERO, |back_at| back_at.since(at)),
    })
}

/// A holiday also covers the games that begin during it.
pub(super) fn on_game_started(
    tx: &Transaction,
    tables: &TableRegistry,
    game: &GameStarted,
) -> DbResult<()> {
    for &(_, player) in game.players.iter().filter(|_| game.tempo == Some(Tempo::Days)) {
        if let Some(back_at) = sql::back_at(tx.db, player)?.filter(|&back_at| back_at > tx.at) {
            tables.extend_for_holiday(tx, game.code, player, back_at)?;
        }
    }
    Ok(())
}
