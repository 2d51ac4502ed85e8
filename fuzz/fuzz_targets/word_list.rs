//! Any bytes are refused, or are a word list that reads the same in UTF-16 and holds the words
//! plainly in it.

#![no_main]

use libfuzzer_sys::fuzz_target;
use nopeek::games::words::{TileSet, lists};

fuzz_target!(|bytes: &[u8]| {
    let set = TileSet::ALL[bytes.len() % TileSet::ALL.len()];
    let Ok(list) = lists::read(set, bytes) else { return };
    let Ok(text) = str::from_utf8(bytes) else { return };

    let marked = format!("\u{feff}{}", text.strip_prefix('\u{feff}').unwrap_or(text));
    let utf16: Vec<_> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let again = lists::read(set, &utf16).unwrap();
    assert_eq!(again.tally, list.tally);
    assert_eq!(again.lexicon.word_count(), list.lexicon.word_count());

    for line in text.lines() {
        let word = line.split(['\t', ',', ';', ' ']).next().unwrap_or_default().to_uppercase();
        assert_eq!(again.lexicon.contains(&word), list.lexicon.contains(&word));
        assert_eq!(again.glossary.sense(&word), list.glossary.sense(&word));

        let is_word = (2..=15).contains(&line.len())
            && line.bytes().all(|letter| matches!(letter, b'a'..=b'p'))
            && line.contains(['a', 'e', 'i', 'o']);
        let has_abbreviations = list.tally.dropped(lists::Dropped::Abbreviation) > 0;
        assert!(!is_word || has_abbreviations || list.lexicon.contains(&word), "{line}");
    }
});
