//! The daily and its streak, on a calendar that the tests turn.

use std::time::Duration;

use jiff::civil::Date;

use crate::app::contests::{AttemptLocation, ContestError, DailyView, Progress, sql};
use crate::app::tables::AnyRules;
use crate::app::testing::{Site, guest};
use crate::base::ids::TableCode;
use crate::db::Db;
use crate::games::Daily;
use crate::games::codebreaker::{Code, Codebreaker, Colour, Move};
use crate::games::puzzle::PuzzleSet;
use crate::games::words::puzzle::WordsPuzzle;
use crate::runtime::Error;
use crate::runtime::jobs::Requester;
use crate::table::{Action, ContestId};

const DAILY: Daily = Daily::only::<Codebreaker>();

impl Site {
    async fn today(&self) -> DailyView {
        self.app.contests.daily(DAILY, guest(1).player.id, None).await.unwrap()
    }

    /// Today's date, how it stands, and the streak.
    async fn state(&self) -> (String, bool, u32) {
        let today = self.today().await;
        (today.date.to_string(), today.own.is_done(), today.streak.days)
    }

    async fn begin(&self, date: Option<&str>) -> TableCode {
        let date = date.map(|date| date.parse().unwrap());
        match self
            .app
            .contests
            .play_daily::<Codebreaker>(DAILY, &guest(1), date, Requester::BACKGROUND)
            .await
            .unwrap()
        {
            AttemptLocation::Table(code) => code,
            AttemptLocation::Review(_) => panic!("the table has gone"),
        }
    }

    async fn secret(&self, date: Date) -> Code {
        let id = ContestId::Daily(DAILY, date);
        let rounds = self.app.services.read(move |db| sql::rounds(db, id)).await.unwrap();
        rounds[0].deal::<Codebreaker>().unwrap().secret()
    }

    async fn act(&self, table: TableCode, action: Action<Codebreaker>) {
        let handle = self.app.tables.find::<Codebreaker>(table).await.unwrap().unwrap();
        assert!(self.app.play.act(&handle, &guest(1), action).await.is_ok());
    }

    async fn crack(&self, table: TableCode, date: &str) {
        let secret = self.secret(date.parse().unwrap()).await;
        self.act(
            table,
            Action::Move { token: None, read: Box::new(move |_| Ok(Move::Guess(secret))) },
        )
        .await;
    }

    /// Has the guest with this `number` crack today's code with so many `guesses`.
    pub(super) async fn crack_in(&self, number: u8, guesses: usize) {
        let attempt = self
            .app
            .contests
            .play_daily::<Codebreaker>(DAILY, &guest(number), None, Requester::BACKGROUND)
            .await;
        let Ok(AttemptLocation::Table(table)) = attempt else { panic!("no table") };
        let secret = self.secret(self.today().await.date).await;
        let miss = [0, 1].map(|colour| Code::new(&[Colour::new(colour).unwrap(); 4]).unwrap());
        let miss: Code = miss.into_iter().find(|&code| code != secret).unwrap();
        let handle = self.app.tables.find::<Codebreaker>(table).await.unwrap().unwrap();
        for code in std::iter::repeat_n(miss, guesses - 1).chain([secret]) {
            let read = Box::new(move |_: &_| Ok(Move::GuessAnyway(code)));
            let action = Action::Move { token: None, read };
            assert!(self.app.play.act(&handle, &guest(number), action).await.is_ok());
        }
    }

    /// Cracks today's code, and gives the date and the streak.
    async fn play(&self) -> (String, u32) {
        let date = self.today().await.date.to_string();
        self.crack(self.begin(None).await, &date).await;
        (date, self.today().await.streak.days)
    }
}

#[tokio::test]
async fn the_day_turns_at_midnight_in_the_zone_and_a_game_belongs_to_the_day_that_it_began() {
    let site = Site::new("Europe/Oslo", "2026-12-23T12:00+01").await;
    site.play().await;
    let table = site.at("2026-12-24T23:59:59+01").begin(None).await;
    assert_eq!(site.begin(None).await, table, "one attempt");
    assert_eq!(site.today().await.until_tomorrow, Duration::from_secs(1));
    assert_eq!(site.at("2026-12-25T00:00+01").state().await, ("2026-12-25".into(), false, 1));
    site.crack(table, "2026-12-24").await;
    assert_eq!(site.state().await, ("2026-12-25".into(), false, 2));
    assert_eq!(site.play().await, ("2026-12-25".into(), 3));
}

#[tokio::test]
async fn days_of_23_and_25_hours_count_once() {
    let site = Site::new("Europe/Oslo", "2026-03-28T23:59+01").await;
    site.play().await;
    assert_eq!(site.at("2026-03-29T00:00+01").today().await.until_tomorrow.as_secs(), 23 * 3_600);
    assert_eq!(site.play().await, ("2026-03-29".into(), 2));
    assert_eq!(site.at("2026-03-30T00:00+02").play().await, ("2026-03-30".into(), 3));

    assert_eq!(site.at("2026-10-25T00:00+02").today().await.until_tomorrow.as_secs(), 25 * 3_600);
    assert_eq!(site.play().await, ("2026-10-25".into(), 1));
    assert_eq!(site.at("2026-10-25T23:59+01").state().await, ("2026-10-25".into(), true, 1));
    assert_eq!(site.at("2026-10-26T23:59+01").play().await, ("2026-10-26".into(), 2));
    assert_eq!(site.today().await.streak.best, 3);
}

#[tokio::test]
async fn a_day_that_the_zone_skipped_breaks_no_streak_and_one_that_the_player_skipped_does() {
    let site = Site::new("Pacific/Apia", "2011-12-29T12:00-10").await;
    site.play().await;
    assert_eq!(site.at("2011-12-31T12:00+14").play().await, ("2011-12-31".into(), 2));
    let skipped = site
        .app
        .contests
        .play_daily::<Codebreaker>(
            DAILY,
            &guest(1),
            "2011-12-30".parse().ok(),
            Requester::BACKGROUND,
        )
        .await;
    assert!(matches!(skipped, Err(Error::Refused(ContestError::NoSuchContest))));

    assert_eq!(site.at("2012-01-01T23:59+14").state().await, ("2012-01-01".into(), false, 2));
    assert_eq!(site.at("2012-01-02T00:00+14").state().await, ("2012-01-02".into(), false, 0));
    site.crack(site.begin(Some("2012-01-01")).await, "2012-01-01").await;
    assert_eq!(site.play().await, ("2012-01-02".into(), 1), "an earlier day mends no streak");
}

#[tokio::test]
async fn a_restart_or_a_changed_zone_neither_breaks_nor_doubles_a_streak() {
    let site = Site::new("Etc/GMT+12", "2026-12-24T23:00-12").await;
    assert_eq!(site.play().await, ("2026-12-24".into(), 1));
    let site = site.restarted_in("Etc/GMT+12").await;
    assert_eq!(site.state().await, ("2026-12-24".into(), true, 1));
    let site = site.restarted_in("Pacific/Kiritimati").await;
    assert_eq!(site.play().await, ("2026-12-26".into(), 2));
    let site = site.restarted_in("Etc/GMT+12").await;
    assert_eq!(site.state().await, ("2026-12-26".into(), true, 2));
    assert_eq!(site.at("2026-12-25T12:00-12").state().await, ("2026-12-26".into(), true, 2));
    assert_eq!(site.at("2026-12-27T12:00-12").play().await, ("2026-12-27".into(), 3));
}

#[tokio::test]
async fn a_lost_day_ends_the_streak_at_once() {
    let site = Site::new("UTC", "2026-12-24T12:00Z").await;
    site.play().await;
    let table = site.at("2026-12-25T12:00Z").begin(None).await;
    site.act(table, Action::Resign { token: None }).await;
    let today = site.today().await;
    assert_eq!((today.own, today.streak.days, today.streak.best), (Progress::Lost, 0, 1));
}

#[tokio::test]
async fn two_sites_have_other_codes_on_the_same_dates() {
    let mut secrets = [Vec::new(), Vec::new()];
    for secrets in &mut secrets {
        let site = Site::new("UTC", "2026-12-25T12:00Z").await;
        for date in ["2026-12-22", "2026-12-23", "2026-12-24", "2026-12-25"] {
            site.begin(Some(date)).await;
            secrets.push(site.secret(date.parse().unwrap()).await);
        }
    }
    assert_ne!(secrets[0], secrets[1]);
}

#[tokio::test]
async fn the_coming_days_are_made_ahead_and_are_played_as_they_were_made() {
    type Set = PuzzleSet<WordsPuzzle>;
    let site = Site::new("UTC", "2026-12-24T12:00Z").await;
    let (daily, rules) = Daily::of_game::<Set>().next().unwrap();
    let stored = async |sql: &'static str| {
        let deals = move |db: Db| db.all(sql, [], |row| row.get::<_, String>(0));
        site.app.services.read(deals).await.unwrap()
    };
    let waiting = "SELECT deal FROM prepared_deals ORDER BY contest";
    site.app.contests.prepare_days(daily, &AnyRules::new(&rules)).await.unwrap();
    let made = stored(waiting).await;
    assert!(made.len() == 3 && made[0] != made[1]);

    let contests = &site.app.contests;
    contests.play_daily::<Set>(daily, &guest(1), None, Requester::BACKGROUND).await.unwrap();
    contests.prepare_days(daily, &AnyRules::new(&rules)).await.unwrap();
    assert_eq!(stored("SELECT deal FROM rounds").await, made[..1]);
    assert_eq!(stored(waiting).await, made[1..]);
}
