//! What a word list says round one word: its hooks and its anagrams.

use super::lexicon::DawgNode;
use super::{Lexicon, Tile, Tiles};

impl Lexicon {
    /// The letters that make another word in front of `word`, and those that do behind it.
    pub fn hooks(&self, word: &str) -> [String; 2] {
        let letters = || self.set().blank_letters().map(Tile::letter);
        [
            letters().filter(|letter| self.contains(&format!("{letter}{word}"))).collect(),
            letters().filter(|letter| self.contains(&format!("{word}{letter}"))).collect(),
        ]
    }

    /// The words that use all of `tiles`, in the order of the alphabet. A blank is any letter.
    pub fn anagrams_of(&self, tiles: &Tiles) -> Vec<String> {
        let mut words = Vec::new();
        self.spell_on(self.root(), tiles, &mut String::new(), &mut words);
        words
    }

    fn spell_on(&self, node: DawgNode, left: &Tiles, word: &mut String, words: &mut Vec<String>) {
        if left.is_empty() && node.is_word() {
            words.push(word.clone());
        }
        for letter in self.set().blank_letters().map(Tile::letter) {
            let tile = [Tile(letter), Tile::BLANK].into_iter().find(|&tile| left.count(tile) > 0);
            let next = self.set().place(letter).and_then(|place| self.follow(node, place));
            if let Some((tile, next)) = tile.zip(next) {
                word.push(letter);
                self.spell_on(next, &left.without(&Tiles::from_iter([tile])), word, words);
                word.pop();
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::games::Library;
    use crate::games::words::TileSet;

    #[test]
    fn hooks_and_anagrams_are_those_of_the_list() {
        let lexicon = Library::embedded().word_lists.for_engines(TileSet::English).unwrap();
        let anagrams = |tiles| lexicon.anagrams_of(&TileSet::English.read(tiles).unwrap());
        assert_eq!(anagrams("STOP"), ["OPTS", "POST", "POTS", "SPOT", "STOP", "TOPS"]);
        assert_eq!(anagrams("QUI?"), ["QUAI", "QUID", "QUIN", "QUIP", "QUIT", "QUIZ"]);
        assert_eq!(lexicon.hooks("QUIT"), ["S", "ES"]);
        assert_eq!(lexicon.hooks("OWL")[0], "BCDFGHJSY");
    }
}
