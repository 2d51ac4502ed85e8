//! The two threads that own the database's connections.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, mpsc};
use std::time::{Duration, Instant};
use std::{io, iter, thread};

use parking_lot::Mutex;
use rusqlite::Connection;
use tokio::sync::oneshot;

use super::anchor::Anchor;
use super::scrub::Scrubber;
use super::{Db, StoreError, StoreResult};
use crate::base::metrics::{self, Fate};
use crate::base::uptime::Stoppages;

/// The most changes that share one commit.
const GROUP: usize = 256;
/// A commit costs as much as several moves, so under load changes wait this long for company.
const BETWEEN_COMMITS: Duration = Duration::from_millis(20);

pub type ReadJob = Box<dyn FnOnce(Db) + Send>;
type Change = Box<dyn FnOnce(Db) -> StoreResult<()> + Send>;

pub struct WriteJob {
    pub change: Change,
    pub reply: oneshot::Sender<StoreResult<()>>,
}

pub fn reader(connection: Connection) -> io::Result<mpsc::Sender<ReadJob>> {
    let (sender, jobs) = mpsc::channel::<ReadJob>();
    thread::Builder::new().name("store-read".into()).spawn(move || {
        for job in jobs {
            // One snapshot for all of a job's queries.
            let _snapshot = connection.unchecked_transaction();
            let _ = catch_unwind(AssertUnwindSafe(|| job(Db(&connection))));
        }
    })?;
    Ok(sender)
}

pub fn writer(
    connection: Connection,
    mut scrubber: Scrubber,
    stoppages: Arc<Mutex<Stoppages>>,
) -> io::Result<mpsc::Sender<WriteJob>> {
    let ((sender, jobs), anchor) = (mpsc::channel::<WriteJob>(), Anchor::of(&connection));
    thread::Builder::new().name("store-write".into()).spawn(move || {
        let (mut was_rescued, mut company_at) = (false, Instant::now());
        while let Ok(first) = jobs.recv() {
            thread::sleep(company_at.saturating_duration_since(Instant::now()));
            let group = iter::once(first).chain(jobs.try_iter()).take(GROUP);
            let (changes, replies): (Vec<_>, Vec<_>) =
                group.map(|job| (job.change, job.reply)).unzip();
            let (changes_before, began) = (connection.total_changes(), Instant::now());
            if changes.len() > 1 {
                company_at = began + BETWEEN_COMMITS;
            }
            let results = match anchor.check().and_then(|()| commit(Db(&connection), changes)) {
                Ok(results) => {
                    // A commit of nothing succeeds on a full disk too.
                    if connection.total_changes() > changes_before {
                        metrics::ALL.commit_seconds.observe(began.elapsed().as_secs_f64());
                        metrics::count(&metrics::ALL.commits, Fate::Done);
                        if stoppages.lock().note(false) {
                            tracing::info!("saving works again");
                        }
                    }
                    scrubber.keep_up(&connection);
                    results
                }
                Err(error) => {
                    metrics::count(&metrics::ALL.commits, Fate::Failed);
                    if stoppages.lock().note(true) {
                        tracing::error!(
                            "could not save, so moves are refused and clocks stand still: {error}"
                        );
                    }
                    recover(&connection);
                    if anchor.check().is_err() && !std::mem::replace(&mut was_rescued, true) {
                        anchor.rescue(&connection);
                    }
                    vec![Err(error); replies.len()]
                }
            };
            for (reply, result) in iter::zip(replies, results) {
                let _ = reply.send(result);
            }
        }
    })?;
    Ok(sender)
}

/// Commits `changes` together, leaving out any that fails by itself.
fn commit(db: Db, changes: Vec<Change>) -> StoreResult<Vec<StoreResult<()>>> {
    db.run("BEGIN IMMEDIATE", [])?;
    let mut results = Vec::with_capacity(changes.len());
    for change in changes {
        db.run("SAVEPOINT change", [])?;
        let result = catch_unwind(AssertUnwindSafe(|| change(db)))
            .unwrap_or_else(|_| Err(StoreError::Failed("a change panicked".into())));
        match result {
            // A full disk makes SQLite roll back the whole group.
            Err(error) if db.0.is_autocommit() => return Err(error),
            Err(_) => drop(db.run("ROLLBACK TO change", [])?),
            Ok(()) => {}
        }
        db.run("RELEASE change", [])?;
        results.push(result);
    }
    db.run("COMMIT", [])?;
    Ok(results)
}

/// Ends a failed transaction, and tries a checkpoint, after which the log's space is used again.
fn recover(connection: &Connection) {
    if !connection.is_autocommit() {
        let _ = connection.execute_batch("ROLLBACK");
    }
    let _ = connection.execute_batch("PRAGMA wal_checkpoint(PASSIVE)");
}
