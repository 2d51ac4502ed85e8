//! How many other tables wait for a player. Every answer to a poll shows that, so it is
//! cached: reading it each time took a tenth of a busy server's CPU.

use std::num::NonZeroUsize;
use std::sync::Arc;

use lru::LruCache;
use parking_lot::Mutex;
use tokio::sync::OnceCell;

use super::{TableHandle, TableRegistry, sql};
use crate::base::ids::{PlayerId, TableCode};
use crate::db::DbResult;
use crate::games::Game;
use crate::runtime::{Topic, Transaction};

const CACHED_PLAYERS: NonZeroUsize = NonZeroUsize::new(12_000).unwrap();

#[derive(Clone, Copy, Default)]
pub struct Waiting {
    /// How many of the player's tables have a prompt for them.
    pub prompting: u32,
    /// Whether at any of them the next step may be someone else's.
    pub awaits_others: bool,
    /// Whether any of them is a waiting room.
    pub has_open_room: bool,
}

pub(super) struct WaitingCounts(Mutex<LruCache<PlayerId, Count>>);

#[derive(Clone)]
struct Count {
    /// The table that the player is looking at. The count leaves it out, so moves there keep it
    /// valid.
    except: Option<TableCode>,
    /// It is in the cache before it is read, so a change during the read removes it too.
    tables: Arc<OnceCell<Waiting>>,
}

impl Default for WaitingCounts {
    fn default() -> Self {
        Self(Mutex::new(LruCache::sparse(CACHED_PLAYERS)))
    }
}

impl TableRegistry {
    /// How many tables wait for the player, leaving out the table `except`.
    pub(in crate::app) async fn count_waiting(
        &self,
        player: PlayerId,
        except: Option<TableCode>,
    ) -> DbResult<Waiting> {
        let read =
            || self.services.read(move |db| sql::listings::count_waiting(db, player, except));
        if except.is_none() {
            return read().await;
        }
        let count = {
            let mut counts = self.waiting.0.lock();
            let cached = counts.get(&player).filter(|count| count.except == except).cloned();
            let count = cached.unwrap_or_else(|| Count { except, tables: Arc::default() });
            counts.put(player, count.clone());
            count
        };
        count.tables.get_or_try_init(read).await.copied()
    }

    /// Notes that the player has looked at the table, so that its result no longer waits for them.
    pub async fn note_look<G: Game>(
        &self,
        handle: &TableHandle<G>,
        player: PlayerId,
    ) -> DbResult<()> {
        if !handle.table().has_news(player) {
            return Ok(());
        }
        let registry = self.clone();
        let code = handle.code();
        let see = move |tx: &Transaction| {
            registry.alter::<G>(tx, code, |table, _| table.note_look(player))
        };
        self.services.write(see).await
    }

    /// For a change to the table with this `code`, where `players` have seats.
    pub(super) fn invalidate_counts(
        &self,
        tx: &Transaction,
        code: TableCode,
        players: Vec<PlayerId>,
    ) {
        let waiting = Arc::clone(&self.waiting);
        let topics = tx.services.topics.clone();
        tx.after_commit(move || {
            let mut counts = waiting.0.lock();
            for player in players {
                if counts.peek(&player).is_some_and(|count| count.except != Some(code)) {
                    counts.pop(&player);
                }
                topics.notify(Topic::Inbox(player));
            }
        });
    }
}
