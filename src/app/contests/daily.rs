//! A daily: one contest a day, which begins with its first player.

use std::time::Duration;

use jiff::ToSpan;
use jiff::civil::Date;

use super::format::Order;
use super::model::{ContestSettings, Contestant, EntrantRole, Entry, Progress};
use super::{AttemptLocation, ContestError, Contests, DayStandings, Streak, deals, director, sql};
use crate::app::players::{self, Identity};
use crate::app::tables::{AnyRules, TableRegistry, load_match};
use crate::base::calendar::{Calendar, Day};
use crate::base::chance;
use crate::base::ids::{GameKey, PlayerId};
use crate::db::{Db, DbError, DbResult};
use crate::games::{Daily, Game, Seat, Skill};
use crate::runtime::jobs::Requester;
use crate::runtime::{Error, Transaction};
use crate::table::{ContestId, Match, Occupant, Participant};

const MAX_PER_DAY: usize = 50_000;
/// A day that nobody played can be begun for this many days.
const DAYS_BACK: i32 = 365;

/// A day as one visitor may know it.
pub struct DailyView {
    pub daily: Daily,
    pub date: Date,
    pub today: Date,
    pub earliest: Date,
    pub until_tomorrow: Duration,
    pub own: Progress,
    pub is_late: bool,
    pub streak: Streak,
    /// How it went on each day that they have played, and whether they were late.
    pub played: Vec<(Date, Progress, bool)>,
}

/// How far a player has come with today's daily.
pub struct Today {
    pub daily: Daily,
    pub date: Date,
    pub own: Progress,
}

/// What there is to see of a day, for someone who has finished it.
pub struct DayResults<G: Game> {
    /// Their own game.
    pub view: G::View,
    pub review: GameKey,
    pub skill: Option<Skill>,
    pub standings: DayStandings,
}

/// The site's day. It does not go back when the zone is changed to one further west.
pub(super) fn today(db: Db, calendar: &Calendar, daily: Daily) -> DbResult<Day> {
    let date = calendar.today();
    let dealt = sql::latest_daily(db, daily, calendar.now())?;
    let day = dealt.filter(|&dealt| dealt > date).and_then(|dealt| calendar.day(dealt));
    day.or(calendar.day(date)).ok_or(DbError::Failed(format!("the calendar has no {date}")))
}

/// The day with `date`, or else `today`, if it can be played.
fn playable_day(
    db: Db,
    calendar: &Calendar,
    daily: Daily,
    today: Day,
    date: Option<Date>,
) -> Result<Day, Error<ContestError>> {
    let date = date.unwrap_or(today.date);
    let is_in_reach = date >= earliest(today) || super::exists(db, ContestId::Daily(daily, date))?;
    let day = calendar.day(date).filter(|_| is_in_reach && date <= today.date);
    Ok(day.ok_or(ContestError::NoSuchContest)?)
}

fn earliest(today: Day) -> Date {
    today.date.saturating_sub(DAYS_BACK.days())
}

/// Enters `who` for a day, and deals it if they are the first.
fn enter<G: Game>(
    tx: &Transaction,
    daily: Daily,
    day: Day,
    today: Day,
    who: &Contestant,
) -> Result<i64, Error<ContestError>> {
    let id = ContestId::Daily(daily, day.date);
    if !super::exists(tx.db, id)? {
        let settings = ContestSettings::open_ended::<G>(&daily.rules::<G>());
        sql::add(tx.db, id, &settings, Some(day))?;
        let round = deals::deal(tx.db, id.round(1), daily.kind, &settings.rules)?;
        sql::add_round(tx.db, id.round(1), &round)?;
    }
    if sql::count_entrants(tx.db, id)? >= MAX_PER_DAY {
        return Err(ContestError::Full { most: MAX_PER_DAY }.into());
    }
    let role = if day == today { EntrantRole::Entered } else { EntrantRole::Late };
    Ok(sql::enter(tx.db, id, who, None, role)?)
}

impl Contests {
    /// The day with `date`, or else today.
    pub async fn daily(
        &self,
        daily: Daily,
        player: PlayerId,
        date: Option<Date>,
    ) -> Result<DailyView, Error<ContestError>> {
        let calendar = self.services.calendar.clone();
        let read = move |db: Db| {
            let today = today(db, &calendar, daily)?;
            let day = playable_day(db, &calendar, daily, today, date)?;
            let played = sql::days_played(db, daily, &Contestant::Player(player))?;
            let own = played.iter().find(|played| played.day.date == day.date);
            Ok(DailyView {
                daily,
                date: day.date,
                today: today.date,
                earliest: earliest(today),
                until_tomorrow: today
                    .ends
                    .duration_since(calendar.now())
                    .try_into()
                    .unwrap_or_default(),
                own: own.map_or(Progress::NotBegun, |own| own.progress),
                is_late: own.map_or(day != today, |own| own.is_late),
                streak: Streak::up_to(today, &played),
                played: played
                    .iter()
                    .map(|own| (own.day.date, own.progress, own.is_late))
                    .collect(),
            })
        };
        self.services.database.read(read).await
    }

    /// Today, in the variant of a game's daily that the player last began, or else in `first`. It
    /// reads none of their earlier days.
    pub async fn today(&self, first: Daily, player: PlayerId) -> DbResult<Today> {
        let calendar = self.services.calendar.clone();
        let read = move |db: Db| {
            let last = first.variant().map(|_| sql::last_daily(db, first.kind, player));
            let daily = last.transpose()?.flatten().unwrap_or(first);
            let date = today(db, &calendar, daily)?.date;
            let round = ContestId::Daily(daily, date).round(1);
            let entry = sql::entry(db, round, &Contestant::Player(player))?;
            Ok(Today { daily, date, own: entry.map_or(Progress::NotBegun, Entry::progress) })
        };
        self.services.read(read).await
    }

    pub async fn streak(&self, daily: Daily, player: PlayerId) -> DbResult<Streak> {
        let calendar = self.services.calendar.clone();
        let who = Contestant::Player(player);
        self.services.read(move |db| Streak::of(db, &calendar, daily, &who)).await
    }

    /// It is `None` for someone who has yet to finish that day's game.
    pub async fn day_results<G: Game>(
        &self,
        daily: Daily,
        player: PlayerId,
        date: Date,
        order: Order,
    ) -> Result<Option<DayResults<G>>, Error<ContestError>> {
        let id = ContestId::Daily(daily, date);
        let read = move |db: Db| {
            let Some(day) = sql::load_for(db, id, player)? else { return Ok(None) };
            let own = day.entrant(player).and_then(|own| own.entry(1));
            let Some(own) = own.filter(|own| own.outcome.is_some()) else { return Ok(None) };
            let game = own.game.map(|key| load_match::<G>(db, key)).transpose()?.flatten();
            Ok(game.map(|game| (game, own.skill, day.standings(order, Some(player)).pop())))
        };
        let Some((game, skill, line)) = self.services.read(read).await? else { return Ok(None) };
        let ranking = self.rankings.get(&self.services.database, id).await?;
        let standings = ranking.ok_or(ContestError::NoSuchContest)?.standings(order, line);
        Ok(Some(DayResults { view: game.review_view(), review: game.key(), skill, standings }))
    }

    /// Starts the player's game of the day with `date`, or else of today, or finds the one they
    /// have.
    pub async fn play_daily<G: Game>(
        &self,
        daily: Daily,
        identity: &Identity,
        date: Option<Date>,
        requester: Requester,
    ) -> Result<AttemptLocation, Error<ContestError>> {
        let date = self.daily(daily, identity.player.id, date).await?.date;
        let round = ContestId::Daily(daily, date).round(1);
        self.prepare(round, daily.kind, &AnyRules::new(&daily.rules::<G>()), requester).await?;
        let tables = self.tables.clone();
        let identity = identity.clone();
        let play = move |tx: &Transaction| {
            let player = players::enrol(tx, &identity, None)?;
            let today = today(tx.db, &tx.services.calendar, daily)?;
            let day = playable_day(tx.db, &tx.services.calendar, daily, today, Some(date))?;
            let who = Contestant::Player(player);
            if let Some(entry) = sql::entry(tx.db, round, &who)? {
                return Ok(entry.location()?);
            }
            let entrant = enter::<G>(tx, daily, day, today, &who)?;
            Ok(director::seat(tx, &tables, player, entrant, round)?)
        };
        self.services.write(play).await
    }
}

/// Starts a chat user's game of today, which has no table, or finds the one that they have.
pub fn enter_daily_in_chat<G: Game>(
    tx: &Transaction,
    tables: &TableRegistry,
    daily: Daily,
    user: &str,
) -> Result<(Date, GameKey), Error<ContestError>> {
    let today = today(tx.db, &tx.services.calendar, daily)?;
    let who = Contestant::ChatUser(user.into());
    let round = ContestId::Daily(daily, today.date).round(1);
    if let Some(key) = sql::entry(tx.db, round, &who)?.and_then(|entry| entry.game) {
        return Ok((today.date, key));
    }
    let entrant = enter::<G>(tx, daily, today, today, &who)?;
    let deal = sql::round(tx.db, round)?.ok_or(DbError::Gone)?.deal::<G>()?;
    let key = GameKey::random(&mut chance::rng());
    let player = Participant { seat: Seat::FIRST, who: Occupant::Unnamed, player: None };
    tables.save_match(tx, &mut Match::<G>::with_deal(key, deal, tx.at), player)?;
    sql::add_solo_entry(tx.db, entrant, round.number, key, None)?;
    Ok((today.date, key))
}
