//! `nopeek words definitions`: one sense for each word of the embedded list, from WordNet's files.

use std::collections::HashMap;
use std::fs;
use std::path::Path;

use crate::cli::Failure;
use crate::games::words::definitions::{self, Definition};
use crate::games::words::lists;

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

/// A word with an innocent sense is given that one, and a word with none is left undefined.
const OFFENSIVE: [&str; 5] =
    ["slur", "offensive term", "offensive name", "derogatory", "disparaging term"];

struct Part {
    /// For each word, how many of its senses were met in WordNet's texts, and the first that we take.
    senses: HashMap<String, (usize, String)>,
    irregular: HashMap<String, String>,
    endings: &'static [(&'static str, &'static str)],
}

pub fn extract(wordnet: &Path, to: &Path) -> Result<(), Failure> {
    let parts: Vec<_> = PARTS
        .iter()
        .map(|(name, endings)| Part::read(wordnet, name, endings))
        .collect::<Result<_, _>>()?;
    let define = |word| Some((word, define(&parts, &str::to_lowercase(word))?));
    let words: Vec<_> = lists::ENGLISH.lines().filter_map(define).collect();
    let extract = definitions::pack(&words)?;
    fs::write(to, &extract).map_err(|why| Failure::system(format!("{}: {why}", to.display())))?;
    eprintln!("{} words in {} bytes", words.len(), extract.len());
    Ok(())
}

/// The word's own sense before that of a base form, and the commonest part of speech first.
fn define(parts: &[Part], word: &str) -> Option<Definition> {
    let own = parts.iter().rev().filter_map(|part| Some((None, part.senses.get(word)?)));
    let inflected = parts.iter().rev().filter_map(|part| {
        part.bases(word).find_map(|base| Some((Some(base.to_uppercase()), part.senses.get(&base)?)))
    });
    let commonest = own.chain(inflected).max_by_key(|(base, (met, _))| (base.is_none(), *met));
    commonest.map(|(base, (_, sense))| Definition { base, sense: sense.clone() })
}

impl Part {
    fn read(wordnet: &Path, name: &str, endings: &'static [(&str, &str)]) -> Result<Self, Failure> {
        let read = |file: String| {
            let path = wordnet.join(file);
            fs::read_to_string(&path)
                .map_err(|why| Failure::bad_input(format!("{}: {why}", path.display())))
        };
        let (index, data) = (read(format!("index.{name}"))?, read(format!("data.{name}"))?);
        let irregular = read(format!("{name}.exc"))?;
        let irregular = irregular.lines().filter_map(|line| {
            let mut words = line.split(' ').map(str::to_owned);
            words.next().zip(words.next())
        });
        let senses = index.lines().filter_map(|line| first_sense(line, &data)).collect();
        Ok(Self { senses, irregular: irregular.collect(), endings })
    }

    fn bases(&self, word: &str) -> impl Iterator<Item = String> {
        let regular = self.endings.iter().filter_map(|(ending, base)| {
            let stem = word.strip_suffix(ending).filter(|stem| stem.len() > 1)?;
            Some(format!("{stem}{base}"))
        });
        self.irregular.get(word).cloned().into_iter().chain(regular)
    }
}

/// Reads a line of an index, which ends in a count of tagged senses and the offset of each sense.
fn first_sense(line: &str, data: &str) -> Option<(String, (usize, String))> {
    let fields: Vec<_> = line.split_whitespace().collect();
    let (word, count) = (*fields.first()?, fields.get(2)?.parse::<usize>().ok()?);
    let (met, offsets) = fields.get(fields.len().checked_sub(count + 1)?..)?.split_first()?;
    let sense = offsets.iter().find_map(|offset| {
        let (members, gloss) =
            data.get(offset.parse().ok()?..)?.lines().next()?.split_once(" | ")?;
        // A name or an abbreviation is spelled with capitals there.
        let is_common = members.split([' ', '(']).skip(4).any(|member| member == word);
        let sense = gloss.split('"').next()?.trim_end_matches([' ', ';', ':', ',']);
        let is_fit = !sense.is_empty() && !OFFENSIVE.iter().any(|mark| sense.contains(mark));
        (is_common && is_fit).then_some(sense)
    });
    Some((word.to_owned(), (met.parse().ok()?, sense?.to_owned())))
}
