//! All tables: loaded when asked for, changed one transaction at a time, and let go when idle.

use std::any::Any;
use std::collections::HashMap;
use std::sync::Arc;
use std::time::{Duration, Instant};

use parking_lot::Mutex;

use super::handle::Revision;
use super::waiting::WaitingCounts;
use super::{Listeners, TableHandle, sql};

use crate::base::ids::TableCode;

use crate::db::{DbError, DbResult, skip_unreadable};
use crate::games::Game;
use crate::runtime::timers::Timer;
use crate::runtime::{Services, Topic, Transaction};
use crate::table::{Table, TickContext};

/// How long a table stays in memory after the last request for it. It is longer than it takes a
/// silent host to count as away, which a table forgets when it leaves memory.
const IDLE: Duration = Duration::from_secs(4 * 60);
/// With more tables than this in memory, an idle one leaves after [`BRIEFLY_IDLE`].
const CROWDED: usize = 4_000;
const BRIEFLY_IDLE: Duration = Duration::from_secs(5);
const EXPIRED_BATCH: u32 = 100;

#[derive(Clone)]
pub struct TableRegistry {
    pub(super) services: Services,
    pub(super) listeners: Arc<Listeners>,
    pub(super) waiting: Arc<WaitingCounts>,
    slots: Arc<Mutex<HashMap<TableCode, Slot>>>,
}

struct Slot {
    /// The table's game, and its [`TableHandle`]. A deleted table leaves `None` for a while, so
    /// that a request that was loading it cannot bring it back.
    table: Option<(&'static str, Arc<dyn Any + Send + Sync>)>,
    used_at: Instant,
}

impl Slot {
    fn handle<G: Game>(&mut self) -> Option<Arc<TableHandle<G>>> {
        self.used_at = Instant::now();
        Arc::clone(&self.table.as_ref()?.1).downcast().ok()
    }
}

impl TableRegistry {
    pub fn new(services: Services, listeners: Listeners) -> Self {
        Self {
            services,
            listeners: Arc::new(listeners),
            waiting: Arc::default(),
            slots: Arc::default(),
        }
    }

    /// Which game the table with this code plays.
    pub async fn kind(&self, code: TableCode) -> DbResult<Option<String>> {
        if let Some(slot) = self.slots.lock().get(&code) {
            return Ok(slot.table.as_ref().map(|&(kind, _)| kind.to_owned()));
        }
        self.services.read(move |db| sql::kind(db, code)).await
    }

    pub async fn find<G: Game>(&self, code: TableCode) -> DbResult<Option<Arc<TableHandle<G>>>> {
        if let Some(slot) = self.slots.lock().get_mut(&code) {
            return Ok(slot.handle());
        }
        let Some(loaded) = self.services.read(move |db| sql::load::<G>(db, code)).await? else {
            return Ok(None);
        };
        // If the table was changed or deleted meanwhile, its slot is there and has the later word.
        Ok(self.slots.lock().entry(code).or_insert_with(|| self.new_slot(loaded)).handle())
    }

    pub fn is_deleted(&self, code: TableCode) -> bool {
        self.slots.lock().get(&code).is_some_and(|slot| slot.table.is_none())
    }

    fn new_slot<G: Game>(&self, saved: Revision<G>) -> Slot {
        let handle = Arc::new(TableHandle::new(saved, self.services.clone()));
        Slot { table: Some((G::KIND, handle)), used_at: Instant::now() }
    }

    /// Puts a committed table in memory.
    pub(super) fn publish<G: Game>(&self, saved: Revision<G>) {
        let code = saved.table.code();
        let mut slots = self.slots.lock();
        match slots.get_mut(&code).and_then(Slot::handle) {
            Some(handle) => handle.update(saved),
            None => drop(slots.insert(code, self.new_slot(saved))),
        }
    }

    /// The table as this transaction sees it, and who is present there.
    fn current<G: Game>(
        &self,
        tx: &Transaction,
        code: TableCode,
    ) -> DbResult<Option<(Revision<G>, TickContext)>> {
        let handle = self.slots.lock().get_mut(&code).and_then(Slot::handle::<G>);
        let now = handle
            .as_ref()
            .map_or(TickContext::new(tx.at, 0), |handle| TickContext { at: tx.at, ..handle.now() });
        // Memory is behind if an earlier change in this same commit was to this table.
        let latest = sql::revision(tx.db, code)?;
        let saved = match handle.map(|handle| handle.revision()) {
            Some(cached) if Some(cached.number) == latest => Some(cached),
            _ => sql::load(tx.db, code)?,
        };
        Ok(saved.map(|saved| (saved, now)))
    }

    /// The table as this transaction sees it, unless it is gone or cannot be read.
    pub(in crate::app) fn peek<G: Game>(
        &self,
        tx: &Transaction,
        code: TableCode,
    ) -> DbResult<Option<Arc<Table<G>>>> {
        Ok(skip_unreadable(self.current(tx, code))?.map(|(saved, _)| saved.table))
    }

    /// Applies `change` to a copy of the table, and saves the copy. Flags that are due fall first.
    pub(in crate::app) fn change<G: Game, T, E: From<DbError>>(
        &self,
        tx: &Transaction,
        code: TableCode,
        change: impl FnOnce(&mut Table<G>, TickContext) -> Result<T, E>,
    ) -> Result<T, E> {
        let (mut old, mut now) = self.current::<G>(tx, code)?.ok_or(DbError::Gone)?;
        if old.table.is_flag_due(now) {
            let mut draft = Table::clone(&old.table);
            draft.drop_due_flags(now);
            self.save(tx, Some(&old), draft)?;
            (old, now) = self.current(tx, code)?.ok_or(DbError::Gone)?;
        }
        let mut draft = Table::clone(&old.table);
        let result = change(&mut draft, now)?;
        if draft.differs_from(&old.table) {
            self.save(tx, Some(&old), draft)?;
        }
        Ok(result)
    }

    /// A change that cannot be refused. A table that is gone, or cannot be read, needs none.
    pub(in crate::app) fn alter<G: Game>(
        &self,
        tx: &Transaction,
        code: TableCode,
        change: impl FnOnce(&mut Table<G>, TickContext),
    ) -> DbResult<()> {
        if self.peek::<G>(tx, code)?.is_none() {
            return Ok(());
        }
        self.change(tx, code, |table, now| {
            change(table, now);
            Ok(())
        })
    }

    pub(super) fn delete(&self, tx: &Transaction, code: TableCode) -> DbResult<()> {
        self.invalidate_counts(tx, code, sql::listings::holders(tx.db, code)?);
        sql::delete(tx.db, code)?;
        tx.set_timer(Timer::Table(code), None)?;
        let slots = Arc::clone(&self.slots);
        tx.after_commit(move || {
            drop(slots.lock().insert(code, Slot { table: None, used_at: Instant::now() }))
        });
        tx.notify(Topic::Table(code));
        Ok(())
    }

    /// Lets idle tables leave memory, and deletes some of those whose time is up.
    pub async fn tidy(&self) -> DbResult<()> {
        {
            let mut slots = self.slots.lock();
            let idle = if slots.len() > CROWDED { BRIEFLY_IDLE } else { IDLE };
            slots.retain(|_, slot| {
                let is_held =
                    slot.table.as_ref().is_some_and(|(_, handle)| Arc::strong_count(handle) > 1);
                is_held || slot.used_at.elapsed() < idle
            });
        }
        let registry = self.clone();
        let delete_expired = move |tx: &Transaction| {
            let mut expired = sql::expired(tx.db, tx.db.trusted_now(tx.now)?, EXPIRED_BATCH)?;
            // Someone is looking at a table that is in memory.
            expired.retain(|code| !registry.slots.lock().contains_key(code));
            expired.into_iter().try_for_each(|code| registry.delete(tx, code))
        };
        self.services.write(delete_expired).await
    }
}
