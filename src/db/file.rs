//! The database as a file: opening and locking it.

use std::fs::{File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use rusqlite::config::DbConfig;
use rusqlite::{Connection, ErrorCode, OpenFlags};

use super::copies::{folder_of, match_owner};
use super::migration::{FORMAT, to_latest};
use super::{Db, DbError, DbResult};

/// "nopk", which the first migration puts in the header of every database of ours.
const APPLICATION_ID: i32 = 0x6e6f_706b;
/// How long a connection waits for another to let go of the database.
pub(super) const BUSY_TIMEOUT: Duration = Duration::from_secs(5);

#[derive(Debug, thiserror::Error)]
#[error("{}: {cause}", path.display())]
pub struct OpenError {
    path: PathBuf,
    cause: FileError,
}

#[derive(Debug, thiserror::Error)]
pub(super) enum FileError {
    #[error("cannot write here: {0}")]
    Unwritable(String),
    #[error("the database is damaged, or is not a database; restore a backup ({0})")]
    Damaged(String),
    #[error("this backup is damaged, or is not a database; try an earlier one ({0})")]
    DamagedBackup(String),
    #[error(
        "the database must be copied before it is migrated, and is left as it was: {0}; \
         make room, or name another folder with --backups"
    )]
    NoCopy(Box<FileError>),
    #[error("this database belongs to another program")]
    Foreign,
    #[error(
        "the database has format {found}, and this nopeek reads up to {known}; use a newer nopeek"
    )]
    Newer { found: i64, known: i64 },
    #[error("another nopeek server is using this database")]
    InUse,
    #[error("there is no database here")]
    Missing,
    #[error("the file exists; name a new one")]
    Exists,
    #[error("the disk has too little room")]
    NoRoom,
    #[error("the database has an older format; start the server, which migrates it")]
    Older,
    #[error(transparent)]
    Query(#[from] DbError),
}

impl From<rusqlite::Error> for FileError {
    fn from(error: rusqlite::Error) -> Self {
        match error.sqlite_error_code() {
            Some(ErrorCode::NotADatabase | ErrorCode::DatabaseCorrupt) => {
                Self::Damaged(error.to_string())
            }
            _ => Self::Unwritable(error.to_string()),
        }
    }
}

impl From<io::Error> for FileError {
    fn from(error: io::Error) -> Self {
        Self::Unwritable(error.to_string())
    }
}

impl OpenError {
    pub(super) fn io(path: &Path, cause: io::Error) -> Self {
        Self { path: path.into(), cause: cause.into() }
    }
}

pub(super) fn at<T>(
    path: &Path,
    work: impl FnOnce() -> Result<T, FileError>,
) -> Result<T, OpenError> {
    work().map_err(|cause| OpenError { path: path.into(), cause })
}

pub(super) fn beside(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

/// Held for as long as a server runs: two would each trust their own copy of a table. Whatever
/// migrates or replaces the database holds it too.
pub struct ServerLock {
    database: PathBuf,
    _file: File,
}

impl ServerLock {
    pub fn take(path: &Path) -> Result<Self, OpenError> {
        at(path, || {
            let database = path.canonicalize().or_else(|_| std::path::absolute(path))?;
            let lock = beside(&database, "-lock");
            let file = File::create(&lock)?;
            match_owner(&lock, if database.exists() { &database } else { folder_of(&database) });
            match file.try_lock() {
                Ok(()) => Ok(Self { database, _file: file }),
                Err(TryLockError::WouldBlock) => Err(FileError::InUse),
                Err(TryLockError::Error(error)) => Err(error.into()),
            }
        })
    }

    /// Its full path, with links followed.
    pub fn database(&self) -> &Path {
        &self.database
    }
}

/// Opens one connection to write with and two to read with. A database that is not there is
/// created.
pub(super) fn open(path: &Path) -> Result<(Connection, [Connection; 2]), OpenError> {
    at(path, || {
        create_private(path)?;
        let (mut writing, format) = connect_to_write(path)?;
        if (1..FORMAT).contains(&format) {
            return Err(FileError::Older);
        }
        to_latest(&mut writing)?;
        if format == 0 {
            tracing::warn!("created a new, empty database: {}", path.canonicalize()?.display());
        }
        let reading = || connect(path, OpenFlags::SQLITE_OPEN_READ_ONLY);
        Ok((writing, [reading()?, reading()?]))
    })
}

/// A connection whose commits outlast a power cut, and the database's format.
pub(super) fn connect_to_write(path: &Path) -> Result<(Connection, i64), FileError> {
    let (connection, format) = connect_as_it_is(path, OpenFlags::SQLITE_OPEN_READ_WRITE)?;
    connection.execute_batch(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;
         PRAGMA secure_delete = ON; PRAGMA journal_size_limit = 8388608;",
    )?;
    Ok((connection, format))
}

/// Creates the file if it is not there, for its owner alone: it holds the secrets of running games.
pub(super) fn create_private(path: &Path) -> io::Result<File> {
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.create(true).append(true).open(path)
}

pub(super) fn connect(path: &Path, access: OpenFlags) -> rusqlite::Result<Connection> {
    let connection = Connection::open_with_flags(path, access | OpenFlags::SQLITE_OPEN_NO_MUTEX)?;
    connection.busy_timeout(BUSY_TIMEOUT)?;
    connection.set_prepared_statement_cache_capacity(160);
    // Otherwise SQLite may plan by the values that are bound, and then parses a statement for each
    // use.
    connection.set_db_config(DbConfig::SQLITE_DBCONFIG_ENABLE_QPSG, true)?;
    // On macOS a plain fsync leaves the data in the drive's cache.
    connection.pragma_update(None, "fullfsync", true)?;
    // A chroot has no folder for temporary files.
    connection.pragma_update(None, "temp_store", "MEMORY")?;
    Ok(connection)
}

/// The database's format. One that this version must not write to is refused before anything is
/// written.
fn check_format(connection: &Connection) -> Result<i64, FileError> {
    let number = |sql| connection.query_row(sql, [], |row| row.get::<_, i64>(0));
    let is_empty = number("SELECT count(*) FROM sqlite_schema")? == 0;
    match number("PRAGMA user_version")? {
        _ if !is_empty && number("PRAGMA application_id")? != i64::from(APPLICATION_ID) => {
            Err(FileError::Foreign)
        }
        found if found > FORMAT => Err(FileError::Newer { found, known: FORMAT }),
        found => Ok(found),
    }
}

/// A connection to a database that is there already, in the format that it has.
pub(super) fn connect_as_it_is(
    path: &Path,
    access: OpenFlags,
) -> Result<(Connection, i64), FileError> {
    if !path.is_file() {
        return Err(FileError::Missing);
    }
    let connection = connect(path, access)?;
    check_format(&connection).map(|format| (connection, format))
}

/// Reads a database of any format, which `query` is told, by a connection of its own.
pub fn read_file<T>(
    path: &Path,
    query: impl FnOnce(Db, i64) -> DbResult<T>,
) -> Result<T, OpenError> {
    at(path, || {
        let (connection, format) = connect_as_it_is(path, OpenFlags::SQLITE_OPEN_READ_ONLY)?;
        Ok(query(Db(&connection), format)?)
    })
}

/// Makes one change to a database that a server may be using. It neither creates nor migrates one.
pub fn write_file<T>(path: &Path, change: impl FnOnce(Db) -> DbResult<T>) -> Result<T, OpenError> {
    at(path, || match connect_as_it_is(path, OpenFlags::SQLITE_OPEN_READ_WRITE)? {
        (connection, FORMAT) => Ok(change(Db(&connection))?),
        _ => Err(FileError::Older),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_commit_is_flushed_to_the_disk_itself_on_every_system() {
        let folder = tempfile::TempDir::new().unwrap();
        let (writing, _) = open(&folder.path().join("test.sqlite")).unwrap();
        let setting = |name| writing.pragma_query_value(None, name, |row| row.get::<_, u8>(0));
        assert_eq!([setting("synchronous"), setting("fullfsync")], [Ok(2), Ok(1)]);
    }
}
