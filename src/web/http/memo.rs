//! The latest results of engine work that many readers ask for, such as a shared review.

use std::hash::Hash;
use std::num::NonZeroUsize;
use std::sync::Arc;

use lru::LruCache;
use parking_lot::Mutex;

use super::{Visit, WebError};
use crate::games::Budget;

const KEPT: NonZeroUsize = NonZeroUsize::new(64).unwrap();

pub struct Memo<K, V>(Mutex<Option<LruCache<K, Arc<V>>>>);

impl<K: Hash + Eq, V: Send + 'static> Memo<K, V> {
    pub const fn new() -> Self {
        Self(Mutex::new(None))
    }

    /// The result for `key`, worked out in the pool unless it is remembered.
    pub async fn get(
        &self,
        visit: &Visit,
        key: K,
        work: impl FnOnce(Budget) -> V + Send + 'static,
    ) -> Result<Arc<V>, WebError> {
        if let Some(value) = self.0.lock().as_mut().and_then(|kept| kept.get(&key)) {
            return Ok(Arc::clone(value));
        }
        let value = Arc::new(visit.compute(work).await?);
        self.0.lock().get_or_insert_with(|| LruCache::new(KEPT)).put(key, Arc::clone(&value));
        Ok(value)
    }
}
