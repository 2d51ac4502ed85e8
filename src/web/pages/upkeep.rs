//! The server's rounds: waking tables whose robots or clocks are due, and clearing up.

use std::time::Duration;

use crate::base::ids::TableCode;
use crate::games::with_game;
use crate::store::StoreResult;
use crate::web::http::Site;

const ROUND: Duration = Duration::from_secs(5);

pub async fn run(site: &Site) {
    loop {
        if let Err(error) = round(site).await {
            tracing::warn!("upkeep failed: {error}");
        }
        tokio::time::sleep(ROUND).await;
    }
}

async fn round(site: &Site) -> StoreResult<()> {
    site.limits.tidy();
    for code in site.hall.due().await? {
        if let Err(error) = wake(site, code).await {
            tracing::warn!("a table could not be woken: {error}");
        }
    }
    site.hall.tidy().await?;
    site.hall.note_time().await
}

async fn wake(site: &Site, code: TableCode) -> StoreResult<()> {
    let kind = site.hall.kind(code).await?.unwrap_or_default();
    with_game!(&kind, G => site.hall.wake::<G>(code).await).unwrap_or(Ok(()))
}
