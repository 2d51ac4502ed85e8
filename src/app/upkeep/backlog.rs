//! The part of a migration that SQL cannot do: replaying old games for their endings, and old
//! tables for their listings. Each batch is one transaction, so after a kill it goes on where it
//! was.

use std::time::{Duration, Instant};

use super::sql::{self, BacklogItem};
use crate::app::accounts;
use crate::app::tables::sql::{self as tables, games};
use crate::db::{DbResult, skip_unreadable};
use crate::games::{Game, with_game};
use crate::runtime::{Services, Transaction};

const BATCH: u32 = 2_000;
const BETWEEN_REPORTS: Duration = Duration::from_secs(2);

pub async fn finish_migration(services: &Services) -> DbResult<()> {
    let all = services.read(sql::backlog_size).await?;
    let mut left = all;
    let mut report_at = Instant::now();
    while left > 0 {
        left = services.write(batch).await?;
        if left == 0 || Instant::now() >= report_at {
            tracing::info!("migrated {} of {all} games and tables", all - left);
            report_at = Instant::now() + BETWEEN_REPORTS;
        }
    }
    while services.write(accounts::make_pending_copy).await? {}
    Ok(())
}

/// Does one batch, and returns how much is left.
fn batch(tx: &Transaction) -> DbResult<u32> {
    for item in sql::take_from_backlog(tx.db, BATCH)? {
        with_game!(&item.kind, G => fill_in::<G>(tx, &item)?);
    }
    sql::backlog_size(tx.db)
}

fn fill_in<G: Game>(tx: &Transaction, item: &BacklogItem) -> DbResult<()> {
    let table = item
        .table
        .map_or(Ok(None), |code| skip_unreadable(tables::load_table::<G>(tx.db, code)))?;
    if let Some(table) = &table {
        tables::listings::put(tx.db, table, false)?;
        if table.is_running() {
            tables::correct_retention(tx.db, table.code(), table.retention())?;
        }
    }
    let Some(key) = item.game else { return Ok(()) };
    let ending = match table {
        Some(table) => table.ending(),
        None => skip_unreadable(games::load_match::<G>(tx.db, key))?.and_then(|game| game.ending()),
    };
    ending.map_or(Ok(()), |ending| games::end(tx.db, key, &ending, tx.now))
}
