//! What the site does, with no HTTP in it.

pub mod jobs;
pub mod tables;

use std::sync::Arc;

use crate::base::uptime::Uptime;
use crate::games::Library;
use crate::store::{Store, StoreResult};
use jobs::Pool;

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
