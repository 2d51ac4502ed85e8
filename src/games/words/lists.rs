//! The word lists in use: the embedded English one, and those that the operator supplies.

use std::hash::BuildHasher;
use std::sync::{LazyLock, OnceLock};

use rustc_hash::FxBuildHasher;

pub use super::glossary::Glossary;
use super::lexicon::spell;
pub use super::list_file::{WordList, read};
pub use super::list_tally::{BadLines, Dropped, Example, ListError, Tally};
use super::{Lexicon, TileSet};
use crate::games::Level;

static ENGLISH: &str = include_str!("../../../assets/words/english.txt");
static DENIED: &str = include_str!("../../../assets/words/denied.txt");
static AVOIDED: [&str; TileSet::ALL.len()] = [
    include_str!("../../../assets/words/avoided-en.txt"),
    include_str!("../../../assets/words/avoided-nb.txt"),
    include_str!("../../../assets/words/avoided-sv.txt"),
    include_str!("../../../assets/words/avoided-da.txt"),
];
static EVERYDAY: [&str; TileSet::ALL.len()] = [
    include_str!("../../../assets/words/everyday-en.txt"),
    include_str!("../../../assets/words/everyday-nb.txt"),
    include_str!("../../../assets/words/everyday-sv.txt"),
    include_str!("../../../assets/words/everyday-da.txt"),
];
/// A game cannot be played with fewer everyday words than this.
const FEWEST_EVERYDAY_WORDS: usize = 1_000;

type Loader = Box<dyn FnOnce() -> Option<WordList> + Send>;

struct Supplied {
    name: String,
    list: LazyLock<Option<WordList>, Loader>,
}

/// One list for each set of tiles that has any. Each is built on first use, so that it costs a
/// server nothing until someone plays.
#[derive(Default)]
pub struct Lists {
    supplied: [Option<Supplied>; TileSet::ALL.len()],
    table_english: OnceLock<Lexicon>,
    whole_english: OnceLock<Lexicon>,
    inoffensive: [OnceLock<Lexicon>; TileSet::ALL.len()],
    everyday: [OnceLock<Lexicon>; TileSet::ALL.len()],
    fingerprints: [OnceLock<u64>; TileSet::ALL.len()],
}

impl Lists {
    /// Makes `list` the one for its tiles, unless one has been supplied already. Players see its
    /// `name`.
    pub fn supply(&mut self, name: &str, list: WordList) -> bool {
        self.supply_later(list.lexicon.set(), name, || Some(list))
    }

    /// Like [`Self::supply`], but `load` is called only when the list is first needed.
    pub fn supply_later(
        &mut self,
        set: TileSet,
        name: &str,
        load: impl FnOnce() -> Option<WordList> + Send + 'static,
    ) -> bool {
        let slot = &mut self.supplied[set as usize];
        let is_first = slot.is_none();
        slot.get_or_insert_with(|| Supplied {
            name: name.into(),
            list: LazyLock::new(Box::new(load)),
        });
        is_first
    }

    /// Whether there is a list for these tiles. It does not load the list.
    pub fn has(&self, set: TileSet) -> bool {
        set == TileSet::English || self.supplied[set as usize].is_some()
    }

    /// The name of the list that was supplied for these tiles. It does not load the list.
    pub fn name(&self, set: TileSet) -> Option<&str> {
        self.supplied[set as usize].as_ref().map(|supplied| supplied.name.as_str())
    }

    /// A hash that changes with the list for these tiles. It does not build the embedded list.
    pub fn fingerprint(&self, set: TileSet) -> u64 {
        *self.fingerprints[set as usize].get_or_init(|| {
            let embedded = || FxBuildHasher.hash_one(ENGLISH);
            let words = self.supplied(set).map_or_else(embedded, |list| list.lexicon.fingerprint());
            FxBuildHasher.hash_one((words, DENIED, AVOIDED[set as usize]))
        })
    }

    /// The list that people's plays are checked against. The embedded one leaves out the words of
    /// the deny list.
    pub fn for_play(&self, set: TileSet) -> Option<&Lexicon> {
        self.supplied_or(set, || self.built_in())
    }

    /// The embedded English list without the words of the deny list, even if another is supplied.
    pub fn built_in(&self) -> &Lexicon {
        self.table_english.get_or_init(|| english().without(DENIED.lines()))
    }

    /// The words that robots play, and that advice and reviews name: nothing that could offend.
    pub fn for_engines(&self, set: TileSet) -> Option<&Lexicon> {
        let lexicon = self.for_play(set)?;
        Some(self.inoffensive[set as usize].get_or_init(|| lexicon.without(offensive(set))))
    }

    /// Those of the engines' words that most speakers know. If a list has very few of them, all its
    /// words stand in.
    pub fn everyday(&self, set: TileSet) -> Option<&Lexicon> {
        let lexicon = self.for_engines(set)?;
        let everyday = self.everyday[set as usize].get_or_init(|| {
            let words = EVERYDAY[set as usize].lines().filter(|word| lexicon.contains(word));
            Lexicon::new(set, words.filter_map(|word| spell(set, word.chars())).collect())
        });
        Some(if everyday.word_count() < FEWEST_EVERYDAY_WORDS { lexicon } else { everyday })
    }

    /// The words that a robot of this level plays.
    pub fn for_robot(&self, set: TileSet, level: Level) -> Option<&Lexicon> {
        if level == Level::Top { self.for_engines(set) } else { self.everyday(set) }
    }

    /// The list with nothing denied.
    pub fn whole(&self, set: TileSet) -> Option<&Lexicon> {
        self.supplied_or(set, || self.whole_english.get_or_init(english))
    }

    /// The definitions that came with the operator's list.
    pub fn glossary(&self, set: TileSet) -> Option<&Glossary> {
        self.supplied(set).map(|list| &list.glossary)
    }

    fn supplied(&self, set: TileSet) -> Option<&WordList> {
        LazyLock::force(&self.supplied[set as usize].as_ref()?.list).as_ref()
    }

    fn supplied_or<'a>(
        &'a self,
        set: TileSet,
        english: impl FnOnce() -> &'a Lexicon,
    ) -> Option<&'a Lexicon> {
        let supplied = self.supplied(set).map(|list| &list.lexicon);
        supplied.or_else(|| (set == TileSet::English).then(english))
    }
}

/// The embedded words, in capitals, sorted, one a line.
pub(crate) fn english_words() -> &'static str {
    ENGLISH
}

fn english() -> Lexicon {
    let set = TileSet::English;
    let words = english_words().lines().filter_map(|word| spell(set, word.chars())).collect();
    Lexicon::new(set, words)
}

/// Words, and stems that end in `*`. The deny list is English, and holds everyday words of the
/// other languages.
fn offensive(set: TileSet) -> impl Iterator<Item = &'static str> {
    let denied = DENIED.lines().filter(move |_| set == TileSet::English);
    let avoided = AVOIDED[set as usize].lines().filter(|line| !line.starts_with('#'));
    avoided.flat_map(str::split_whitespace).chain(denied)
}
