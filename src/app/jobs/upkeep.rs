//! The server's rounds: waking tables whose robots or clocks are due, and clearing up.

use std::time::Duration;

use crate::app::contests::Contests;
use crate::app::tables::Hall;
use crate::base::ids::TableCode;
use crate::games::with_game;
use crate::store::StoreResult;

const ROUND: Duration = Duration::from_secs(5);

pub async fn run(hall: &Hall, contests: &Contests) {
    loop {
        if let Err(error) = round(hall, contests).await {
            tracing::warn!("upkeep failed: {error}");
        }
        tokio::time::sleep(ROUND).await;
    }
}

async fn round(hall: &Hall, contests: &Contests) -> StoreResult<()> {
    for code in hall.due().await? {
        if let Err(error) = wake(hall, code).await {
            tracing::warn!("a table could not be woken: {error}");
        }
    }
    contests.keep_up().await?;
    hall.tidy().await?;
    hall.note_time().await
}

async fn wake(hall: &Hall, code: TableCode) -> StoreResult<()> {
    let kind = hall.kind(code).await?.unwrap_or_default();
    with_game!(&kind, G => hall.wake::<G>(code).await).unwrap_or(Ok(()))
}
