//! SQLite: connections, group commit, migrations and backups. A feature's queries are in its own
//! `sql.rs`.

mod backups;
pub mod columns;
mod copies;
mod file;
mod guard;
mod migration;
mod restore;
mod site;
mod vacuum;
mod writer;

use std::fmt::Display;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::Path;
use std::sync::{Arc, mpsc};
use std::{io, thread};

use parking_lot::Mutex;
use rusqlite::{Connection, Params, Row};
use tokio::sync::oneshot;

pub use backups::{Backups, DAILY_BACKUPS, default_backup_folder};
pub use copies::{back_up, last_backup, size_of_database};
pub use file::{OpenError, ServerLock, read_file, write_file};
pub use migration::{migrate, needs_migration};
pub use restore::CheckedBackup;
pub use site::TRUST_INTERVAL;
pub use writer::AfterCommit;

use crate::base::time::Stopwatch;
use writer::{Maintenance, WriteJob};

#[derive(Clone, Debug, thiserror::Error)]
pub enum DbError {
    /// A row holds something that this version cannot read. The text never quotes the row.
    #[error("unreadable data: {0}")]
    Unreadable(String),
    /// The player or table that a change is about was deleted while the request was under way.
    #[error("what this belongs to has been deleted")]
    Gone,
    /// This one query or change failed, and would again.
    #[error("the database failed: {0}")]
    Failed(String),
    /// Nothing at all can be saved, as on a full disk. The same change may work later.
    #[error("saving has stopped: {0}")]
    Stopped(String),
}

impl From<rusqlite::Error> for DbError {
    fn from(error: rusqlite::Error) -> Self {
        use rusqlite::Error::{
            FromSqlConversionFailure, IntegralValueOutOfRange, InvalidColumnType,
        };
        match (&error, error.sqlite_extended_error_code()) {
            (_, Some(rusqlite::ffi::SQLITE_CONSTRAINT_FOREIGNKEY)) => Self::Gone,
            (
                FromSqlConversionFailure(column, ..)
                | IntegralValueOutOfRange(column, _)
                | InvalidColumnType(column, ..),
                _,
            ) => Self::Unreadable(format!("column {column} of a row")),
            _ => Self::Failed(error.to_string()),
        }
    }
}

pub type DbResult<T> = Result<T, DbError>;

/// Treats an unreadable row as missing, for work that one bad row must not stop.
pub fn skip_unreadable<T>(result: DbResult<Option<T>>) -> DbResult<Option<T>> {
    match result {
        Err(error @ DbError::Unreadable(_)) => {
            tracing::warn!("a game or table is passed over: {error}");
            Ok(None)
        }
        result => result,
    }
}

/// A connection, inside one transaction.
#[derive(Clone, Copy)]
pub struct Db<'a>(&'a Connection);

impl Db<'_> {
    pub fn execute(self, sql: &str, values: impl Params) -> DbResult<()> {
        self.count_changed(sql, values).map(drop)
    }

    /// Executes a statement, and returns how many rows it changed.
    pub fn count_changed(self, sql: &str, values: impl Params) -> DbResult<usize> {
        Ok(self.0.prepare_cached(sql)?.execute(values)?)
    }

    pub fn all<T>(
        self,
        sql: &str,
        values: impl Params,
        read: impl FnMut(&Row) -> rusqlite::Result<T>,
    ) -> DbResult<Vec<T>> {
        Ok(self.0.prepare_cached(sql)?.query_map(values, read)?.collect::<Result<_, _>>()?)
    }

    pub fn first<T>(
        self,
        sql: &str,
        values: impl Params,
        read: impl FnMut(&Row) -> rusqlite::Result<T>,
    ) -> DbResult<Option<T>> {
        Ok(self.0.prepare_cached(sql)?.query_map(values, read)?.next().transpose()?)
    }

    /// The first `most` rows that `read` makes something of. Later rows are never fetched.
    pub fn first_some<T>(
        self,
        sql: &str,
        values: impl Params,
        most: usize,
        read: impl FnMut(&Row) -> rusqlite::Result<Option<T>>,
    ) -> DbResult<Vec<T>> {
        let mut statement = self.0.prepare_cached(sql)?;
        let rows = statement.query_map(values, read)?.filter_map(Result::transpose);
        Ok(rows.take(most).collect::<Result<_, _>>()?)
    }

    pub fn exists(self, sql: &str, values: impl Params) -> DbResult<bool> {
        Ok(self.0.prepare_cached(sql)?.exists(values)?)
    }

    /// The result of a query such as `SELECT count(*)`.
    pub fn count(self, sql: &str, values: impl Params) -> DbResult<u32> {
        Ok(self.first(sql, values, |row| row.get(0))?.unwrap_or_default())
    }
}

type ReadJob = Box<dyn FnOnce(Db) + Send>;

/// The open database: one thread that writes, one that reads, and one for reads of many rows.
#[derive(Clone)]
pub struct Database {
    path: Arc<Path>,
    reader: mpsc::Sender<ReadJob>,
    bulk_reader: mpsc::Sender<ReadJob>,
    writer: mpsc::Sender<WriteJob>,
    stopwatch: Arc<Mutex<Stopwatch>>,
}

impl Database {
    /// Opens the database at `path`, or creates it. One of an older format needs [`migrate`] first.
    pub fn open(path: &Path) -> Result<Self, OpenError> {
        let (writing, [reading, bulk_reading]) = file::open(path)?;
        let stopwatch = Arc::default();
        let start = || {
            let writer = writer::start(writing, Arc::clone(&stopwatch))?;
            let reader = start_reader("db-read", reading)?;
            let bulk_reader = start_reader("db-bulk", bulk_reading)?;
            Ok(Self { path: path.into(), reader, bulk_reader, writer, stopwatch })
        };
        start().map_err(|cause| OpenError::io(path, cause))
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn stopwatch(&self) -> Arc<Mutex<Stopwatch>> {
        Arc::clone(&self.stopwatch)
    }

    /// Fails from when a commit has failed until one has succeeded.
    pub fn require_saving(&self) -> DbResult<()> {
        match self.stopwatch.lock().is_save_failing() {
            true => Err(DbError::Stopped("the last commit failed".into())),
            false => Ok(()),
        }
    }

    /// Finds out whether saving works. It touches the disk only while that is in doubt.
    pub async fn probe(&self) -> DbResult<()> {
        let is_in_doubt = self.require_saving().is_err();
        self.write(move |db| {
            db.execute("UPDATE uptime SET now_at = now_at + 1 WHERE ?", [is_in_doubt])
        })
        .await
    }

    /// Runs `query` on one snapshot of all that has been committed.
    pub async fn read<T: Send + 'static, E: From<DbError> + Send + 'static>(
        &self,
        query: impl FnOnce(Db) -> Result<T, E> + Send + 'static,
    ) -> Result<T, E> {
        read_on(&self.reader, query).await
    }

    /// Like [`Self::read`], for a query whose time grows with the site. No page's small queries
    /// wait behind it.
    pub async fn read_bulk<T: Send + 'static, E: From<DbError> + Send + 'static>(
        &self,
        query: impl FnOnce(Db) -> Result<T, E> + Send + 'static,
    ) -> Result<T, E> {
        read_on(&self.bulk_reader, query).await
    }

    /// Makes all of `change` or none of it, and answers only once it is on disk.
    pub async fn write<T: Send + 'static>(
        &self,
        change: impl FnOnce(Db) -> DbResult<T> + Send + 'static,
    ) -> DbResult<T> {
        self.write_then(move |db| Ok((change(db)?, Vec::new()))).await
    }

    /// Like [`Self::write`], for a change that returns callbacks to run once it is on disk. They
    /// run on the writer's thread, so in the order of the changes, and even if the caller has gone
    /// away.
    pub async fn write_then<T: Send + 'static, E: From<DbError> + Display + Send + 'static>(
        &self,
        change: impl FnOnce(Db) -> Result<(T, Vec<AfterCommit>), E> + Send + 'static,
    ) -> Result<T, E> {
        let (reply, result) = oneshot::channel();
        let change = Box::new(move |db: Db| match change(db) {
            Ok((value, after_commit)) => {
                let _ = reply.send(Ok(value));
                Ok(after_commit)
            }
            Err(error) => {
                let cause = error.to_string();
                let _ = reply.send(Err(error));
                Err(cause)
            }
        });
        self.submit(change, None).await?;
        result.await.map_err(dropped)?
    }

    /// Rewrites the file, which leaves no trace of deleted rows, and then runs `then` before any
    /// other change.
    pub async fn vacuum(&self, then: fn(Db) -> DbResult<()>) -> DbResult<()> {
        self.maintain(Box::new(move |connection| {
            vacuum::run(connection).and_then(|()| then(Db(connection)))
        }))
        .await
    }

    /// Moves the write-ahead log into the database's own file, so that the file of a stopped server
    /// is whole. It fails if the next start would not find all that was saved.
    pub async fn close(&self) -> DbResult<()> {
        self.maintain(Box::new(|connection| {
            if let Err(error) = vacuum::empty_log(connection) {
                tracing::warn!("the latest moves stay in the database's -wal file: {error}");
            }
            Ok(())
        }))
        .await
    }

    async fn maintain(&self, work: Maintenance) -> DbResult<()> {
        self.submit(Box::new(|_| Ok(Vec::new())), Some(work)).await
    }

    async fn submit(
        &self,
        change: writer::Change,
        maintenance: Option<Maintenance>,
    ) -> DbResult<()> {
        let (reply, committed) = oneshot::channel();
        self.writer.send(WriteJob { change, maintenance, reply }).map_err(dropped)?;
        committed.await.map_err(dropped)?
    }
}

async fn read_on<T: Send + 'static, E: From<DbError> + Send + 'static>(
    reader: &mpsc::Sender<ReadJob>,
    query: impl FnOnce(Db) -> Result<T, E> + Send + 'static,
) -> Result<T, E> {
    let (reply, result) = oneshot::channel();
    reader.send(Box::new(move |db| drop(reply.send(query(db))))).map_err(dropped)?;
    result.await.map_err(dropped)?
}

fn start_reader(name: &str, connection: Connection) -> io::Result<mpsc::Sender<ReadJob>> {
    let (sender, jobs) = mpsc::channel::<ReadJob>();
    thread::Builder::new().name(name.into()).spawn(move || {
        for job in jobs {
            let _snapshot = connection.unchecked_transaction();
            let _ = catch_unwind(AssertUnwindSafe(|| job(Db(&connection))));
        }
    })?;
    Ok(sender)
}

/// A query that panics drops its reply.
fn dropped<E>(_: E) -> DbError {
    DbError::Failed("the query was dropped".into())
}
