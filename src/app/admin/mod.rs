//! Moderation: reports, the notice, and what the site's admin can see and do. Only
//! [`Moderation::admin`] gives an [`Admin`], and no view of a game comes with it.

mod figures;
mod people;
mod places;
mod sql;

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use jiff::Timestamp;
use parking_lot::RwLock;
use serde::{Deserialize, Serialize};

pub use figures::{DayFigures, Figures};
pub use people::{AdminError, Person, PlayerDetails};
pub use places::{Place, PlaceKind};

use super::accounts::Accounts;
use super::contests;
use super::lobby::Lobby;
use super::players::{self, Identity};
use super::tables::TableRegistry;
use crate::base::ids::{DeviceId, PlayerId, Secret};
use crate::base::name::Name;
use crate::db::{self, DbError, DbResult, OpenError};
use crate::runtime::{Services, Transaction};
use crate::table::ContestId;

/// The target of the log's lines on what an admin does. None of them is ever left out.
pub const AUDIT: &str = "nopeek::audit";
pub const LINK_MINUTES: u64 = 15;
pub const SESSION_HOURS: u64 = 12;
/// In characters.
pub const MAX_NOTICE_LEN: usize = 300;
const MAX_REPORTS: u32 = 1_000;
const LISTED: u32 = 50;

#[derive(Clone)]
pub struct Moderation {
    services: Services,
    tables: TableRegistry,
    accounts: Accounts,
    lobby: Lobby,
    notice: Arc<RwLock<Option<Arc<str>>>>,
}

pub struct Admin(Moderation);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum AuditAction {
    SignedIn,
    SignedOut,
    Renamed,
    Banned,
    Unbanned,
    Deleted,
    DeletedChatUser,
    ResetPassword,
    DismissedReports,
    ClosedTable,
    ClosedEvent,
    ClosedGroup,
    PostedNotice,
    RemovedNotice,
    ClearedSeeks,
}

pub struct AuditEntry {
    pub done_on: Timestamp,
    pub action: AuditAction,
    /// A player's id, or the code of a table or an event. Never a name, which would outlast its
    /// player.
    pub subject: Option<String>,
}

pub struct Report {
    pub player: PlayerId,
    pub name: String,
    pub reporters: u32,
}

pub struct Overview {
    pub figures: Figures,
    pub reports: Vec<Report>,
    pub actions: Vec<AuditEntry>,
}

/// The secret of a new admin link, for someone who can write to the database's file.
pub fn make_link(database: &Path) -> Result<Secret, OpenError> {
    let secret = Secret::random();
    let valid_for = Duration::from_secs(LINK_MINUTES * 60);
    db::write_file(database, |db| sql::add_link(db, secret.admin_link(), valid_for))?;
    Ok(secret)
}

impl Moderation {
    pub async fn load(
        services: Services,
        tables: TableRegistry,
        accounts: Accounts,
        lobby: Lobby,
    ) -> DbResult<Self> {
        let notice = services.read(sql::notice).await?.map(Arc::from);
        Ok(Self { services, tables, accounts, lobby, notice: Arc::new(RwLock::new(notice)) })
    }

    /// What the admin has to say on every page.
    pub fn notice(&self) -> Option<Arc<str>> {
        self.notice.read().clone()
    }

    pub async fn admin(&self, device: DeviceId) -> DbResult<Option<Admin>> {
        let is_admin = self.services.read(move |db| sql::is_admin(db, device)).await?;
        Ok(is_admin.then(|| Admin(self.clone())))
    }

    pub async fn is_link_valid(&self, secret: Secret) -> DbResult<bool> {
        self.services.read(move |db| sql::is_link_valid(db, secret.admin_link())).await
    }

    /// Makes a device an admin, if the link with this secret is fresh.
    pub async fn use_link(&self, device: DeviceId, secret: Secret) -> DbResult<()> {
        let session = Duration::from_secs(SESSION_HOURS * 3_600);
        let sign_in = move |tx: &Transaction| match sql::use_link(
            tx.db,
            secret.admin_link(),
            device,
            session,
        )? {
            true => audit(tx, AuditAction::SignedIn, None),
            false => Ok(()),
        };
        self.services.write(sign_in).await
    }

    /// The others' names in a contest, for someone who has a part in it.
    pub async fn names_in(
        &self,
        contest: ContestId,
        asker: PlayerId,
    ) -> DbResult<Vec<(PlayerId, Name)>> {
        let people = self.services.read(move |db| contests::people_in(db, contest)).await?;
        let has_part = people.iter().any(|one| one.player == asker);
        let others = people.into_iter().filter(|one| has_part && one.player != asker);
        Ok(others.filter_map(|one| Some((one.player, one.name?))).collect())
    }

    pub async fn report(
        &self,
        identity: &Identity,
        player: PlayerId,
        name: String,
    ) -> DbResult<()> {
        let identity = identity.clone();
        let report = move |tx: &Transaction| {
            let reporter = players::enrol(tx, &identity, None)?;
            sql::add_report(tx.db, player, reporter, &name, MAX_REPORTS)
        };
        self.services.write(report).await?;
        tracing::warn!("a name has been reported; `nopeek admin-link` leads to it");
        Ok(())
    }
}

impl Admin {
    pub async fn overview(&self) -> DbResult<Overview> {
        let services = self.0.services.clone();
        let counted = tokio::task::spawn_blocking(move || {
            Figures::of(services.database.path(), &services.calendar)
        });
        let figures = counted.await.map_err(failed)?.map_err(failed)?;
        self.0
            .services
            .read(|db| {
                Ok(Overview {
                    figures,
                    reports: sql::reports(db, LISTED)?,
                    actions: sql::audit_log(db, LISTED)?,
                })
            })
            .await
    }

    pub async fn post_notice(&self, text: Option<&str>) -> DbResult<()> {
        let text: Option<Arc<str>> = text.map(Arc::from);
        let action =
            if text.is_some() { AuditAction::PostedNotice } else { AuditAction::RemovedNotice };
        self.act(action, None, move |tx, moderation| {
            sql::set_notice(tx.db, text.as_deref())?;
            let notice = Arc::clone(&moderation.notice);
            tx.after_commit(move || *notice.write() = text);
            Ok(())
        })
        .await
    }

    pub async fn clear_seeks(&self) -> DbResult<()> {
        self.act(AuditAction::ClearedSeeks, None, |tx, moderation| {
            moderation.lobby.end_open_seeks(tx)
        })
        .await
    }

    /// Signs every admin out, and ends the links that have not been used.
    pub async fn sign_out(self) -> DbResult<()> {
        self.act(AuditAction::SignedOut, None, |tx, _| sql::delete_links(tx.db)).await
    }

    /// Makes a change and its entry in the audit log, together.
    async fn act<T: Send + 'static, E>(
        &self,
        action: AuditAction,
        subject: Option<String>,
        change: impl FnOnce(&Transaction, &Moderation) -> Result<T, E> + Send + 'static,
    ) -> Result<T, E>
    where
        E: From<DbError> + std::fmt::Display + Send + 'static,
    {
        let moderation = self.0.clone();
        let write = move |tx: &Transaction| {
            let result = change(tx, &moderation)?;
            audit(tx, action, subject)?;
            Ok(result)
        };
        self.0.services.write(write).await
    }
}

fn audit(tx: &Transaction, action: AuditAction, subject: Option<String>) -> DbResult<()> {
    sql::add_to_audit_log(tx.db, action, subject.as_deref())?;
    tx.after_commit(
        move || tracing::info!(target: AUDIT, "admin: {action:?} {}", subject.unwrap_or_default()),
    );
    Ok(())
}

fn failed(cause: impl ToString) -> DbError {
    DbError::Failed(cause.to_string())
}
