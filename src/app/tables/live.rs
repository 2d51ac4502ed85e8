//! A table in use: changes are made one at a time, and shown only once they are on disk.

use std::sync::Arc;

use parking_lot::Mutex;
use tokio::sync::watch;

use super::saving;
use crate::app::jobs::Pool;
use crate::base::ids::Visitor;
use crate::base::uptime::{Moment, Uptime};
use crate::games::{Game, Library};
use crate::store::{Store, StoreError, StoreResult};
use crate::table::{Now, Refused, Sight, Table};

pub struct Live<G: Game> {
    table: watch::Sender<Arc<Table<G>>>,
    changing: tokio::sync::Mutex<()>,
    /// Held by the one task that moves this table's robots and watches its clocks.
    pub(super) timekeeper: Arc<tokio::sync::Mutex<()>>,
    host_seen_at: Mutex<Moment>,
    store: Store,
    pub(super) pool: Pool,
    pub(super) library: Arc<Library>,
    uptime: Uptime,
}

impl<G: Game> Live<G> {
    pub(super) fn new(
        table: Table<G>,
        store: Store,
        pool: Pool,
        library: Arc<Library>,
        uptime: Uptime,
    ) -> Self {
        Self {
            table: watch::Sender::new(Arc::new(table)),
            changing: tokio::sync::Mutex::default(),
            timekeeper: Arc::default(),
            host_seen_at: Mutex::new(uptime.now()),
            store,
            pool,
            library,
            uptime,
        }
    }

    /// The table as it was last saved.
    pub fn table(&self) -> Arc<Table<G>> {
        Arc::clone(&self.table.borrow())
    }

    /// Tells of every change, private ones too. A poll must compare views before it answers.
    pub fn changes(&self) -> watch::Receiver<Arc<Table<G>>> {
        self.table.subscribe()
    }

    pub fn now(&self) -> Now {
        Now { at: self.uptime.now(), host_seen_at: *self.host_seen_at.lock() }
    }

    /// Notes that `visitor`'s browser is here.
    pub fn greet(&self, visitor: Visitor) {
        if self.table().is_host(visitor) {
            *self.host_seen_at.lock() = self.uptime.now();
        }
    }

    pub fn sight(&self, visitor: Visitor) -> Sight<G> {
        self.table().sight(visitor, self.now())
    }

    /// Applies `change` to a copy of the table, saves it, and makes it the table.
    pub async fn change<E: Into<Refused<G>>>(
        self: &Arc<Self>,
        change: impl FnOnce(&mut Table<G>, Now) -> Result<(), E> + Send + 'static,
    ) -> Result<(), Refused<G>> {
        let live = Arc::clone(self);
        // In a task of its own, so that a browser that hangs up cannot part memory from disk.
        let task = tokio::spawn(async move {
            let _one_at_a_time = live.changing.lock().await;
            while live.table().is_flag_due(live.now()) {
                let mut draft = Table::clone(&live.table());
                draft.drop_flag(live.now());
                live.publish(draft).await?;
            }
            let mut draft = Table::clone(&live.table());
            change(&mut draft, live.now()).map_err(Into::into)?;
            Ok(live.publish(draft).await?)
        });
        task.await.unwrap_or_else(|_| Err(StoreError::Failed("a change panicked".into()).into()))
    }

    async fn publish(self: &Arc<Self>, draft: Table<G>) -> StoreResult<()> {
        let (old, at) = (self.table(), self.uptime.now());
        if !draft.differs_from(&old) {
            return Ok(());
        }
        if draft.room.host != old.room.host {
            *self.host_seen_at.lock() = at;
        }
        let saved = self.store.write(move |db| saving::save(db, Some(&old), draft, at)).await?;
        self.table.send_replace(Arc::new(saved));
        self.keep_time();
        Ok(())
    }
}
