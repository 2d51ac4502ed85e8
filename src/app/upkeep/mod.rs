//! What the server does with nobody asking: firing timers, clearing up, and taking backups.

mod backlog;
pub mod backups;
mod hourly_log;
mod sql;

use std::io::ErrorKind;
use std::time::Duration;

use jiff::SignedDuration;
use parking_lot::Mutex;

pub(super) use backlog::finish_migration;

use super::contests::Contests;
use super::lobby::Lobby;
use super::players;
use super::reviews::Reviews;
use super::tables::TableRegistry;
use crate::base::time::Moment;
use crate::db::{DbError, DbResult, TRUST_INTERVAL};
use crate::runtime::Services;
use crate::runtime::timers::{self, Deadline, Timer};

const INTERVAL: Duration = Duration::from_secs(5);
const VACUUM_RETRY: SignedDuration = SignedDuration::from_mins(15);

pub struct Upkeep {
    services: Services,
    tables: TableRegistry,
    contests: Contests,
    lobby: Lobby,
    reviews: Reviews,
    trusted_time_saved_at: Mutex<Moment>,
}

impl Upkeep {
    pub fn new(
        services: Services,
        tables: TableRegistry,
        contests: Contests,
        lobby: Lobby,
        reviews: Reviews,
    ) -> Self {
        let trusted_time_saved_at = Mutex::new(services.uptime.now());
        Self { services, tables, contests, lobby, reviews, trusted_time_saved_at }
    }

    /// Runs for ever.
    pub async fn run(&self) {
        let handle = |timer| {
            let services = self.services.clone();
            let tables = self.tables.clone();
            let contests = self.contests.clone();
            async move {
                match timer {
                    Timer::Table(code) => tables.on_timer(code).await,
                    Timer::Round(contest) => contests.on_round_timer(contest).await,
                    Timer::ContestExpiry(contest) => contests.on_expiry_timer(contest).await,
                    Timer::GroupDays(group) => contests.on_group_timer(group).await,
                    Timer::Vacuum => vacuum(&services).await,
                }
            }
        };
        tokio::join!(
            timers::run(&self.services, handle),
            self.tidy_for_ever(),
            self.reviews.run_assessor(),
            self.services.uptime.keep_ticking(),
            hourly_log::run()
        );
    }

    /// Saves how far time has come, for a server that is stopping.
    pub async fn save_time(&self) -> DbResult<()> {
        self.save_uptime().await?;
        self.save_trusted_time(Duration::ZERO).await
    }

    pub async fn check_health(&self) -> DbResult<()> {
        self.services.database.require_saving()?;
        self.services.read(|db| db.uptime()).await.map(drop)
    }

    async fn tidy_for_ever(&self) {
        loop {
            // While nothing can be saved, every step would fail. The writer has logged that.
            if self.services.database.probe().await.is_ok() {
                self.tidy().await;
            }
            tokio::time::sleep(INTERVAL).await;
        }
    }

    /// A step that fails does not keep the others from running.
    async fn tidy(&self) {
        let results = [
            ("clearing seeks", self.lobby.tidy().await),
            ("clearing tables", self.tables.tidy().await),
            ("signing out shared devices", self.services.write(players::end_idle_sign_ins).await),
            ("clearing old copies", self.delete_migration_copies().await),
            ("saving the clocks", self.save_uptime().await),
            ("saving the date", self.save_trusted_time(TRUST_INTERVAL / 2).await),
        ];
        for (step, result) in results {
            if let Err(error) = result {
                tracing::warn!("upkeep failed in {step}: {error}");
            }
        }
    }

    async fn delete_migration_copies(&self) -> DbResult<()> {
        for copy in self.services.write(|tx| tx.db.take_expired_migration_copies(tx.now)).await? {
            match std::fs::remove_file(&copy) {
                Ok(()) => tracing::info!("deleted {}, from before a migration", copy.display()),
                Err(error) if error.kind() == ErrorKind::NotFound => {}
                Err(error) => tracing::warn!("{} could not be deleted: {error}", copy.display()),
            }
        }
        Ok(())
    }

    /// Saves the uptime, if a clock is running. After a crash, clocks go on from there.
    async fn save_uptime(&self) -> DbResult<()> {
        self.services
            .write(|tx| {
                if timers::is_any_clock_running(tx.db)? { tx.db.save_uptime(tx.at) } else { Ok(()) }
            })
            .await
    }

    /// Advances the time by which things expire, if the server has run for `at_least` since it last
    /// did.
    async fn save_trusted_time(&self, at_least: Duration) -> DbResult<()> {
        let at = self.services.uptime.now();
        let elapsed = at.since(*self.trusted_time_saved_at.lock());
        if elapsed >= at_least {
            self.services.write(move |tx| tx.db.advance_trusted_time(tx.now, elapsed)).await?;
            *self.trusted_time_saved_at.lock() = at;
        }
        Ok(())
    }
}

/// For a program that is stopping: wipes any deleted names, and leaves the database's file whole.
pub async fn close(services: &Services) -> DbResult<()> {
    if services.read(|db| timers::is_set(db, Timer::Vacuum)).await? {
        vacuum(services).await?;
    }
    services.database.close().await
}

async fn vacuum(services: &Services) -> DbResult<()> {
    match services.database.vacuum(|db| timers::clear(db, Timer::Vacuum)).await {
        Ok(()) => tracing::info!("wiped the traces of deleted players from the database's file"),
        Err(error @ DbError::Stopped(_)) => return Err(error),
        Err(error) => {
            tracing::warn!(
                "a deleted player's traces are not yet wiped, and it is tried again: {error}"
            );
            services
                .write(|tx| {
                    tx.set_timer(Timer::Vacuum, Some(Deadline::Calendar(tx.now + VACUUM_RETRY)))
                })
                .await?;
        }
    }
    Ok(())
}
