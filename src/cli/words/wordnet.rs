//! `nopeek words definitions`: one sense for each word of the embedded list, from WordNet's files.

use std::collections::HashMap;
use std::fs;
use std::path::Path;

use crate::cli::CliError;
use crate::games::words::TileSet;
use crate::games::words::definitions::{self, Definition};
use crate::games::words::lists::{self, Lists};

/// Each part of speech, with the endings of its regular inflections and what they replace.
const PARTS: [(&str, &[(&str, &str)]); 4] = [
    (
        "noun",
        &[
            ("s", ""),
            ("ses", "s"),
            ("xes", "x"),
            ("zes", "z"),
            ("ches", "ch"),
            ("shes", "sh"),
            ("oes", "o"),
            ("men", "man"),
            ("ies", "y"),
        ],
    ),
    (
        "verb",
        &[
            ("s", ""),
            ("ies", "y"),
            ("es", ""),
            ("ed", "e"),
            ("ed", ""),
            ("ied", "y"),
            ("ing", "e"),
            ("ing", ""),
        ],
    ),
    ("adj", &[("er", "e"), ("er", ""), ("est", "e"), ("est", ""), ("ier", "y"), ("iest", "y")]),
    ("adv", &[]),
];

/// Phrases in a gloss that mark the sense as offensive. Such a sense is never used, even if that
/// leaves the word undefined.
const OFFENSIVE: [&str; 11] = [
    "slur)",
    "offensive term",
    "offensive name",
    "offensive and",
    "derogatory",
    "disparaging term",
    "obscene term",
    "obscene word",
    "vulgar slang",
    "vulgar term",
    "street name",
];
/// WordNet's usage domains that also mark a sense as offensive.
const OFFENSIVE_USAGES: [&str; 3] = ["obscenity", "ethnic_slur", "disparagement"];
/// A sense that is shared with one of these words is used only if there is no other.
const COARSE: [&str; 10] =
    ["arse", "ass", "cum", "fart", "fuck", "jack_off", "piss", "shit", "tit", "whore"];
/// How many times more frequent a base form must be to win over the word's own sense. MEN is thus
/// the plural of MAN, and not "the workforce".
const MUCH_COMMONER: usize = 25;

struct Sense {
    text: String,
    is_coarse: bool,
    /// The word's frequency in WordNet's tagged texts, over all usable senses of this part of
    /// speech.
    frequency: usize,
}

struct PartOfSpeech {
    senses: HashMap<String, Sense>,
    irregular: HashMap<String, String>,
    endings: &'static [(&'static str, &'static str)],
}

/// The data that all parts of speech share.
struct WordNet<'a> {
    folder: &'a Path,
    /// Each sense's frequency, keyed by word, index in [`PARTS`] and sense number.
    frequency: HashMap<(String, usize, usize), usize>,
    /// The pointers to [`OFFENSIVE_USAGES`].
    offensive_pointers: Vec<String>,
}

pub fn extract(folder: &Path, to: &Path) -> Result<(), CliError> {
    let wordnet = WordNet::open(folder)?;
    let parts: Vec<_> = (0..PARTS.len())
        .map(|part| PartOfSpeech::read(&wordnet, part))
        .collect::<Result<_, _>>()?;
    let lists = Lists::default();
    let inoffensive = lists.for_engines(TileSet::English);
    let is_inoffensive = |word: &str| inoffensive.is_some_and(|lexicon| !lexicon.withholds(word));
    let english = lists::english_words();
    let words: Vec<_> = english
        .lines()
        .filter(|word| is_inoffensive(word))
        .filter_map(|word| Some((word, define(&parts, &word.to_lowercase(), is_inoffensive)?)))
        .collect();
    let extract = definitions::pack(&words)?;
    fs::write(to, &extract).map_err(|why| CliError::system(format!("{}: {why}", to.display())))?;
    eprintln!("{} words in {} bytes", words.len(), extract.len());
    Ok(())
}

/// The sense in the commonest part of speech, of the word itself or of its base form.
fn define(
    parts: &[PartOfSpeech],
    word: &str,
    is_inoffensive: impl Fn(&str) -> bool,
) -> Option<Definition> {
    let own = parts.iter().rev().filter_map(|part| Some((None, part.senses.get(word)?)));
    let inflected = parts.iter().rev().flat_map(|part| {
        let bases = part.bases(word).filter(|base| base != word && is_inoffensive(base));
        bases.filter_map(|base| Some((Some(base.to_uppercase()), part.senses.get(&base)?)))
    });
    let commonest = own.chain(inflected).max_by_key(|(base, sense)| {
        let weight =
            if base.is_none() { MUCH_COMMONER * (sense.frequency + 1) } else { sense.frequency };
        (!sense.is_coarse, weight)
    });
    commonest.map(|(base, sense)| Definition { base, sense: sense.text.clone() })
}

fn read(folder: &Path, file: &str) -> Result<String, CliError> {
    let path = folder.join(file);
    fs::read_to_string(&path)
        .map_err(|why| CliError::bad_input(format!("{}: {why}", path.display())))
}

impl<'a> WordNet<'a> {
    fn open(folder: &'a Path) -> Result<Self, CliError> {
        let frequency = read(folder, "cntlist.rev")?.lines().filter_map(count).collect();
        let nouns = read(folder, "data.noun")?;
        let usages = nouns.lines().filter(|line| {
            line.split(' ').nth(4).is_some_and(|name| OFFENSIVE_USAGES.contains(&name))
        });
        let pointers = usages.filter_map(|line| Some(format!(";u {} n", line.split(' ').next()?)));
        Ok(Self { folder, frequency, offensive_pointers: pointers.collect() })
    }

    /// Reads a line of an index, which ends in the offset of each sense, the commonest first.
    fn first_sense(&self, part: usize, line: &str, data: &str) -> Option<(String, Sense)> {
        let fields: Vec<_> = line.split_whitespace().collect();
        let word = *fields.first()?;
        let count = fields.get(2)?.parse::<usize>().ok()?;
        let offsets = fields.get(fields.len().checked_sub(count)?..)?;
        let senses = (1..).zip(offsets).filter_map(|(number, offset)| {
            let frequency =
                self.frequency.get(&(word.to_owned(), part, number)).copied().unwrap_or(0);
            self.fit_sense(word, data.get(offset.parse().ok()?..)?.lines().next()?, frequency)
        });
        let senses: Vec<_> = senses.collect();
        let frequency =
            senses.iter().filter(|sense| !sense.is_coarse).map(|sense| sense.frequency).sum();
        let first = senses.into_iter().min_by_key(|sense| sense.is_coarse)?;
        Some((word.to_owned(), Sense { frequency, ..first }))
    }

    fn fit_sense(&self, word: &str, line: &str, frequency: usize) -> Option<Sense> {
        let (head, gloss) = line.split_once(" | ")?;
        let has = |word: &str| head.split([' ', '(']).skip(4).any(|member| member == word);
        let text = gloss.split('"').next()?.trim_end_matches([' ', ';', ':', ',']);
        let is_offensive = OFFENSIVE.iter().any(|mark| text.contains(mark))
            || self.offensive_pointers.iter().any(|pointer| head.contains(pointer));
        // A name or an abbreviation is spelled with capitals there, and so is not `word`.
        (has(word) && !text.is_empty() && !is_offensive).then(|| Sense {
            text: text.to_owned(),
            is_coarse: COARSE.into_iter().any(has),
            frequency,
        })
    }
}

/// Parses a line of `cntlist.rev`, such as `man%1:18:00:: 1 749`. Type 5 is an adjective satellite.
fn count(line: &str) -> Option<((String, usize, usize), usize)> {
    let (word, rest) = line.split_once('%')?;
    let mut fields = rest.split(' ');
    let part = match fields.next()?.split(':').next()?.parse::<usize>().ok()? {
        5 => 2,
        kind => kind.checked_sub(1)?,
    };
    Some(((word.to_owned(), part, fields.next()?.parse().ok()?), fields.next()?.parse().ok()?))
}

impl PartOfSpeech {
    fn read(wordnet: &WordNet, part: usize) -> Result<Self, CliError> {
        let (name, endings) = PARTS[part];
        let read = |file: String| read(wordnet.folder, &file);
        let index = read(format!("index.{name}"))?;
        let data = read(format!("data.{name}"))?;
        let irregular = read(format!("{name}.exc"))?;
        let irregular = irregular.lines().filter_map(|line| {
            let mut words = line.split(' ').map(str::to_owned);
            words.next().zip(words.next())
        });
        let senses = index.lines().filter_map(|line| wordnet.first_sense(part, line, &data));
        Ok(Self { senses: senses.collect(), irregular: irregular.collect(), endings })
    }

    fn bases(&self, word: &str) -> impl Iterator<Item = String> {
        let regular = self.endings.iter().filter_map(|(ending, base)| {
            let stem = word.strip_suffix(ending).filter(|stem| stem.len() > 1)?;
            let is_taken = matches!((*ending, *base), ("ed" | "ing", "")) && self.doubles(stem);
            (!is_taken).then(|| format!("{stem}{base}"))
        });
        // WordNet lists BED as its own base, so that it is not taken for the past of BE.
        let irregular = self.irregular.get(word).cloned();
        let is_regular = irregular.is_none();
        irregular.into_iter().chain(regular.filter(move |_| is_regular))
    }

    /// Whether `verb` doubles its last letter before an ending, and so leaves the plain forms to a
    /// verb in E. BID has BIDDING, and BIDING is from BIDE.
    fn doubles(&self, verb: &str) -> bool {
        let last = &verb[verb.len() - 1..];
        self.irregular.contains_key(&format!("{verb}{last}ing"))
            && self.senses.contains_key(&format!("{verb}e"))
    }
}
