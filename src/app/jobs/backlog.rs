//! The part of a migration that SQL cannot do: replaying old games for their endings, and old
//! tables for their lines. Each batch is one transaction, so after a kill it goes on where it was.

use std::time::{Duration, Instant};

use jiff::Timestamp;

use crate::base::ids::{GameKey, TableCode};
use crate::games::{Game, with_game};
use crate::store::{Db, Store, StoreError, StoreResult};

const BATCH: u32 = 2_000;
const BETWEEN_REPORTS: Duration = Duration::from_secs(2);

pub async fn work_off(store: &Store) -> StoreResult<()> {
    let all = store.read(|db| db.backlog()).await?;
    let (mut left, mut report_at) = (all, Instant::now());
    while left > 0 {
        left = store.write(batch).await?;
        if left == 0 || Instant::now() >= report_at {
            tracing::info!("migrated {} of {all} games and tables", all - left);
            report_at = Instant::now() + BETWEEN_REPORTS;
        }
    }
    Ok(())
}

/// Does one batch, and says how much is left.
fn batch(db: Db) -> StoreResult<u32> {
    for (key, kind) in db.take_games_to_sum_up(BATCH)? {
        with_game!(&kind, G => unless_unreadable(sum_up::<G>(db, key))?);
    }
    for (code, kind) in db.take_tables_to_list(BATCH)? {
        with_game!(&kind, G => unless_unreadable(list::<G>(db, code))?);
    }
    db.backlog()
}

fn sum_up<G: Game>(db: Db, key: GameKey) -> StoreResult<()> {
    let ending = db.bout::<G>(key)?.and_then(|bout| bout.ending());
    ending.map_or(Ok(()), |ending| db.end_game(key, &ending, Timestamp::now()))
}

fn list<G: Game>(db: Db, code: TableCode) -> StoreResult<()> {
    db.table::<G>(code)?.map_or(Ok(()), |table| db.put_listings(&table, false))
}

/// One game that cannot be read must not keep the rest from being served.
fn unless_unreadable(done: StoreResult<()>) -> StoreResult<()> {
    match done {
        Err(error @ StoreError::Unreadable(_)) => {
            tracing::warn!("a game or table is left as it was: {error}");
            Ok(())
        }
        done => done,
    }
}
