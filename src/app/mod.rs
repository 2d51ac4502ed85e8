//! What the site does, with no HTTP in it.

pub mod jobs;
pub mod players;
pub mod tables;

use std::sync::Arc;

use crate::base::ids::RecordId;
use crate::base::uptime::Uptime;
use crate::games::{Library, with_game};
use crate::store::{Store, StoreResult};
use crate::table::Who;
use jobs::Pool;
use players::Records;
use tables::Hall;

/// What every part of the app works with.
#[derive(Clone)]
pub struct Means {
    pub store: Store,
    pub pool: Pool,
    pub library: Arc<Library>,
    pub uptime: Uptime,
}

impl Means {
    pub async fn new(store: Store, pool: Pool, library: Library) -> StoreResult<Self> {
        let uptime = Uptime::resume(store.read(|db| db.uptime()).await?);
        Ok(Self { store, pool, library: Arc::new(library), uptime })
    }
}

pub struct App {
    pub hall: Hall,
    pub records: Records,
    means: Means,
}

impl App {
    /// Finishes any migration, and is then ready.
    pub async fn start(means: Means) -> StoreResult<Self> {
        jobs::backlog::work_off(&means.store).await?;
        Ok(Self { hall: Hall::new(means.clone()), records: Records::new(means.clone()), means })
    }

    pub fn library(&self) -> &Arc<Library> {
        &self.means.library
    }

    pub fn pool(&self) -> &Pool {
        &self.means.pool
    }

    pub async fn has_games(&self, record: RecordId) -> StoreResult<bool> {
        self.means
            .store
            .read(move |db| {
                Ok(!db.tables_of(record)?.is_empty()
                    || !db.past_games(record, None, None, 1)?.is_empty())
            })
            .await
    }

    pub async fn delete_record(&self, record: RecordId) -> StoreResult<()> {
        for code in self.means.store.read(move |db| db.tables_of(record)).await? {
            let kind = self.hall.kind(code).await?.unwrap_or_default();
            with_game!(&kind, G => self.hall.forget::<G>(code, record).await?);
        }
        self.means.store.write(move |db| db.delete_record(record, &Who::Unnamed)).await
    }

    pub async fn check_health(&self) -> StoreResult<()> {
        self.means.store.read(|db| db.uptime()).await.map(drop)
    }
}
