//! Loads the word lists for a command: those of `--word-list`, and the system's dictionaries.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use crate::cli::CliError;
use crate::games::Library;
use crate::games::words::TileSet;
use crate::games::words::lists::{self, Lists, WordList};

/// The files of Debian's `wnorwegian`, `wswedish` and `wdanish`.
const DICTIONARIES: [(TileSet, &str); 3] =
    [(TileSet::Norwegian, "bokmaal"), (TileSet::Swedish, "swedish"), (TileSet::Danish, "danish")];

#[derive(clap::Args)]
pub struct WordLists {
    /// A file of one word a line, for the tiles of LANG: en (the default), nb, sv or da. May be
    /// repeated
    #[arg(long, env = "NOPEEK_WORD_LIST", value_name = "[LANG=]FILE", value_delimiter = ',')]
    word_list: Vec<String>,
    /// Where the lists bokmaal, swedish and danish are looked for, for tiles that --word-list gives
    /// none
    #[arg(
        long,
        env = "NOPEEK_DICTIONARIES",
        value_name = "FOLDER",
        default_value = "/usr/share/dict"
    )]
    dictionaries: PathBuf,
}

impl WordLists {
    /// Reads the lists. Also returns the tile set of the first, which is the command's default.
    pub fn load(&self) -> Result<(Library, TileSet), CliError> {
        let mut library = Library::default();
        let load = |given: &String| {
            load(&mut library.word_lists, given)
                .map_err(|cause| CliError::bad_input(format!("--word-list {given}: {cause}")))
        };
        let sets: Vec<_> = self.word_list.iter().map(load).collect::<Result<_, _>>()?;
        for (set, name) in DICTIONARIES {
            offer(&mut library.word_lists, set, self.dictionaries.join(name));
        }
        Ok((library, sets.first().copied().unwrap_or_default()))
    }
}

/// A dictionary has up to a million words, so it is not read until someone uses its tiles.
fn offer(lists: &mut Lists, set: TileSet, path: PathBuf) {
    if !path.is_file() || fs::File::open(&path).is_err() {
        return;
    }
    lists.supply_later(set, &name(&path), move || {
        read(set, &path).inspect_err(|cause| report(&path, &format!("not used: {cause}"))).ok()
    });
}

fn read(set: TileSet, path: &Path) -> Result<WordList, String> {
    let file = fs::read(path).map_err(|error| error.to_string())?;
    let list = lists::read(set, &file).map_err(|error| error.to_string())?;
    report(path, &list.tally.to_string());
    Ok(list)
}

/// Tells the operator about a list: in the log of a server, and else on standard error.
fn report(path: &Path, news: &str) {
    let line = format!("word list {}: {news}", path.display());
    match tracing::dispatcher::has_been_set() {
        true => tracing::info!("{line}"),
        false => _ = writeln!(io::stderr(), "{line}"),
    }
}

/// What players see a list called. The folder is none of their business.
fn name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

fn load(lists: &mut Lists, given: &str) -> Result<TileSet, String> {
    let (set, path) = match given.split_once('=').filter(|_| !Path::new(given).exists()) {
        Some((language, path)) => (tile_set(language)?, path),
        None => (TileSet::English, given),
    };
    let path = Path::new(path);
    let list = read(set, path)?;
    lists
        .supply(&name(path), list)
        .then_some(set)
        .ok_or(format!("{} has a list already", set.key()))
}

pub fn tile_set(language: &str) -> Result<TileSet, &'static str> {
    TileSet::named(language).ok_or("the languages are en, nb, sv and da")
}

pub fn missing(set: TileSet) -> CliError {
    let name = set.name();
    let key = set.key();
    CliError::bad_input(format!(
        "the {name} tiles need a word list; give one with --word-list {key}=FILE"
    ))
}
