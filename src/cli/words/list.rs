//! `--word-list`: a club's own words, or those for other tiles than the English.

use std::fs;
use std::path::Path;

use crate::cli::Failure;
use crate::games::Library;
use crate::games::words::TileSet;
use crate::games::words::lists::{self, Lists};

#[derive(clap::Args)]
pub struct WordLists {
    /// A file of one word a line, for the tiles of LANG: en (the default), nb, sv or da. May be repeated
    #[arg(long, env = "NOPEEK_WORD_LIST", value_name = "[LANG=]FILE", value_delimiter = ',')]
    word_list: Vec<String>,
}

impl WordLists {
    /// Reads the lists, and says which tiles the first is for.
    pub fn load(&self) -> Result<(Library, TileSet), Failure> {
        let mut library = Library::default();
        let load = |given: &String| {
            load(&mut library.word_lists, given)
                .map_err(|cause| Failure::bad_input(format!("--word-list {given}: {cause}")))
        };
        let sets: Vec<_> = self.word_list.iter().map(load).collect::<Result<_, _>>()?;
        Ok((library, sets.first().copied().unwrap_or_default()))
    }
}

fn load(lists: &mut Lists, given: &str) -> Result<TileSet, String> {
    let (set, path) = match given.split_once('=').filter(|_| !Path::new(given).exists()) {
        Some((language, path)) => {
            (TileSet::named(language).ok_or("the languages are en, nb, sv and da")?, path)
        }
        None => (TileSet::English, given),
    };
    let lexicon = lists::read(set, &fs::read(path).map_err(|error| error.to_string())?);
    if lexicon.word_count() == 0 {
        return Err(format!("no line holds a word of 2 to 15 {} letters", set.name()));
    }
    lists.supply(lexicon).then_some(set).ok_or(format!("{} has a list already", set.key()))
}

pub fn missing(set: TileSet) -> Failure {
    let (name, key) = (set.name(), set.key());
    Failure::bad_input(format!(
        "the {name} tiles need a word list; give one with --word-list {key}=FILE"
    ))
}
