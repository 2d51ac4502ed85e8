//! Copies of the database. Each is one consistent state, even while a server writes.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use jiff::Timestamp;
use jiff::civil::Date;
use rusqlite::{Connection, OpenFlags};

use super::OpenError;
use super::file::{FORMAT, Fault, at, beside, connect_as_it_is, create_private};

pub const DAILY_BACKUPS: usize = 7;
const DAILY: &str = "nopeek-daily-";
/// An empty file beside the database, whose date is that of the last backup.
const MARK: &str = "-backed-up";

/// Copies the database at `from` to the new file `to`, which appears only once it is whole.
pub fn back_up(from: &Path, to: &Path) -> Result<(), OpenError> {
    let (source, _) = at(from, || connect_as_it_is(from, OpenFlags::SQLITE_OPEN_READ_ONLY))?;
    copy_to(&source, to)?;
    // Another user may have made the mark, or may own the folder. The backup is good without it.
    let _ = fs::remove_file(beside(from, MARK));
    let _ = File::create(beside(from, MARK));
    Ok(())
}

pub fn last_backup(path: &Path) -> Option<Timestamp> {
    fs::metadata(beside(path, MARK)).ok()?.modified().ok()?.try_into().ok()
}

/// Takes the backup of `today` unless `folder` has it, and then deletes the oldest. It gives a new one's path.
pub fn back_up_daily(
    from: &Path,
    folder: &Path,
    today: Date,
) -> Result<Option<PathBuf>, OpenError> {
    let to = folder.join(format!("{DAILY}{today}.sqlite"));
    if to.exists() {
        return Ok(None);
    }
    back_up_if_room(from, &to)?;
    at(folder, || {
        let names =
            fs::read_dir(folder)?.filter_map(|entry| entry.ok()?.file_name().into_string().ok());
        let is_daily = |name: &String| {
            let date = name.strip_prefix(DAILY).and_then(|rest| rest.strip_suffix(".sqlite"));
            date.is_some_and(|date| date.parse::<Date>().is_ok_and(|date| date <= today))
        };
        let mut names: Vec<_> = names.filter(is_daily).collect();
        names.sort();
        Ok(names
            .iter()
            .rev()
            .skip(DAILY_BACKUPS)
            .try_for_each(|name| fs::remove_file(folder.join(name)))?)
    })?;
    Ok(Some(to))
}

/// Backs up a database that is about to be migrated, into `folder` or else beside it. The migration goes ahead either way.
pub fn back_up_before_migration(path: &Path, folder: Option<&Path>, today: Date) {
    let Ok((_, format @ 1..FORMAT)) = connect_as_it_is(path, OpenFlags::SQLITE_OPEN_READ_ONLY)
    else {
        return;
    };
    let to = beside(path, &format!("-format-{format}-{today}"));
    let to = folder.zip(to.file_name()).map_or(to.clone(), |(folder, name)| folder.join(name));
    match if to.exists() { Ok(()) } else { back_up_if_room(path, &to) } {
        Ok(()) => tracing::info!(
            "the database as it was is in {}; delete that once all is well",
            to.display()
        ),
        Err(error) => tracing::warn!("no backup was taken before the migration: {error}"),
    }
}

/// A backup that nobody watches must not fill the disk that moves are saved on, so it leaves half its size free.
fn back_up_if_room(from: &Path, to: &Path) -> Result<(), OpenError> {
    let folder = to.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."));
    at(folder, || {
        fs::create_dir_all(folder)?;
        let is_room = free_bytes(folder)? >= size_of_database(from) * 3 / 2;
        if is_room { Ok(()) } else { Err(Fault::NoRoom) }
    })?;
    back_up(from, to)
}

/// In bytes, with its log.
pub(super) fn size_of_database(path: &Path) -> u64 {
    ["", "-wal"]
        .iter()
        .filter_map(|suffix| fs::metadata(beside(path, suffix)).ok())
        .map(|file| file.len())
        .sum()
}

fn free_bytes(_folder: &Path) -> io::Result<u64> {
    #[cfg(target_os = "linux")]
    return Ok(rustix::fs::statvfs(_folder).map(|disk| disk.f_bavail * disk.f_frsize)?);
    #[cfg(not(target_os = "linux"))]
    Ok(u64::MAX)
}

pub(super) fn copy_to(source: &Connection, to: &Path) -> Result<(), OpenError> {
    let partial = beside(to, "-partial");
    let copied = at(to, || {
        if to.exists() {
            return Err(Fault::Exists);
        }
        let file = create_private(&partial)?;
        file.set_len(0)?;
        source.execute("VACUUM INTO ?", [partial.to_string_lossy()])?;
        file.sync_all()?;
        Ok(fs::rename(&partial, to)?)
    });
    if copied.is_err() {
        let _ = fs::remove_file(&partial);
    }
    copied
}
