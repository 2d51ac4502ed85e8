//! The server's rounds: waking tables whose robots or clocks are due, and clearing up.

use std::time::Duration;

use crate::app::App;
use crate::store::StoreResult;

const ROUND: Duration = Duration::from_secs(5);

pub async fn run(app: &App) {
    loop {
        if let Err(error) = round(app).await {
            tracing::warn!("upkeep failed: {error}");
        }
        tokio::time::sleep(ROUND).await;
    }
}

async fn round(App { hall, contests, lobby, means, .. }: &App) -> StoreResult<()> {
    if means.store.probe().await.is_err() {
        // The writer has logged it.
        return Ok(());
    }
    for code in hall.due().await? {
        if let Err(error) = hall.wake(code).await {
            tracing::warn!("a table could not be woken: {error}");
        }
    }
    contests.keep_up().await?;
    lobby.keep_up().await?;
    hall.tidy().await?;
    hall.note_time().await
}
