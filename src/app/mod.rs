//! What the site does, with no HTTP in it.

pub mod jobs;
pub mod players;
pub mod tables;

use std::sync::Arc;

use crate::base::uptime::Uptime;
use crate::games::Library;
use crate::store::{Store, StoreResult};
use jobs::{Jobs, Pool};
use players::{Passwords, Players, Records};
use tables::Hall;

/// What every part of the app works with.
#[derive(Clone)]
pub struct Means {
    pub store: Store,
    pub pool: Pool,
    pub jobs: Arc<Jobs>,
    pub library: Arc<Library>,
    pub uptime: Uptime,
}

impl Means {
    pub async fn new(store: Store, pool: Pool, library: Library) -> StoreResult<Self> {
        let uptime = Uptime::resume(store.read(|db| db.uptime()).await?);
        let jobs = Arc::new(Jobs::new(store.clone(), pool.clone()));
        Ok(Self { store, pool, jobs, library: Arc::new(library), uptime })
    }
}

pub struct App {
    pub hall: Hall,
    pub players: Arc<Players>,
    pub records: Records,
    pub passwords: Passwords,
    means: Means,
}

impl App {
    /// Finishes any migration, and is then ready.
    pub async fn start(means: Means) -> StoreResult<Self> {
        jobs::backlog::work_off(&means.store).await?;
        Ok(Self {
            hall: Hall::new(means.clone()),
            players: Arc::new(Players::new(means.store.clone())),
            passwords: Passwords::default(),
            records: Records::new(means.clone()),
            means,
        })
    }

    pub fn library(&self) -> &Arc<Library> {
        &self.means.library
    }

    pub fn jobs(&self) -> &Arc<Jobs> {
        &self.means.jobs
    }

    pub fn pool(&self) -> &Pool {
        &self.means.pool
    }

    pub async fn check_health(&self) -> StoreResult<()> {
        self.means.store.read(|db| db.uptime()).await.map(drop)
    }
}
