//! The daily backup.

use std::path::PathBuf;
use std::time::Duration;

use crate::app::Means;
use crate::store;

const BETWEEN_LOOKS: Duration = Duration::from_secs(10 * 60);

/// Takes each day's backup into `folder`: at start, and then soon after midnight.
pub async fn run(means: Means, folder: PathBuf) {
    loop {
        let (means, folder) = (means.clone(), folder.clone());
        let take =
            move || match store::back_up_daily(means.store.path(), &folder, means.calendar.today())
            {
                Ok(Some(path)) => tracing::info!("backed up to {}", path.display()),
                Ok(None) => {}
                Err(error) => tracing::error!("today's backup failed, and is tried again: {error}"),
            };
        // Not by `spawn_blocking`, whose work a server that is stopping waits for.
        let (done, ended) = tokio::sync::oneshot::channel();
        std::thread::spawn(move || {
            take();
            done.send(())
        });
        let _ = ended.await;
        tokio::time::sleep(BETWEEN_LOOKS).await;
    }
}
