//! Parts of pages that many visitors see alike, drawn once for all of them.

use std::collections::HashMap;
use std::hash::{BuildHasher, Hash, RandomState};

use maud::Markup;
use parking_lot::Mutex;

/// With so many kept, all are dropped, and those still in use are drawn again.
const CAPACITY: usize = 1_000;

#[derive(Default)]
pub struct Fragments {
    hasher: RandomState,
    drawn: Mutex<HashMap<u64, Markup>>,
}

impl Fragments {
    /// `key` must hold all that `draw` depends on, the language too.
    pub fn get_or_draw(&self, key: impl Hash, draw: impl FnOnce() -> Markup) -> Markup {
        let key = self.hasher.hash_one(key);
        if let Some(markup) = self.drawn.lock().get(&key) {
            return markup.clone();
        }
        let markup = draw();
        let mut drawn = self.drawn.lock();
        if drawn.len() >= CAPACITY {
            drawn.clear();
        }
        drawn.insert(key, markup.clone());
        markup
    }
}
