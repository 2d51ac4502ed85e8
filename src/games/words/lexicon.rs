//! The word list as a DAWG (a minimal acyclic automaton), as in Appel and Jacobson, 1988.

use std::hash::BuildHasher;
use std::sync::OnceLock;

use rand::seq::IteratorRandom;
use rand::{Rng, RngExt};
use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};

use super::anagrams::AnagramIndex;
use super::generator::bits;
use super::{Board, Play, Square, Tile, TileSet};

/// A word's letters as their indices in the tile set plus 1, padded with zeros.
pub(super) type Spelling = [u8; Square::SIDE + 1];

/// A word of two letters or more, in either case, if the tiles can spell it.
pub(super) fn spell(set: TileSet, letters: impl Iterator<Item = char>) -> Option<Spelling> {
    let mut spelling = Spelling::default();
    for (index, letter) in letters.enumerate() {
        let place = set.place(Tile(letter).letter()).filter(|_| letter != Tile::BLANK.0)?;
        *spelling[..Square::SIDE].get_mut(index)? = place + 1;
    }
    (spelling[1] != 0).then_some(spelling)
}

/// A node of the DAWG.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(super) struct DawgNode {
    /// A bit for each letter that can follow.
    pub letters: u32,
    /// The index of the first child, with the [`DawgNode::WORD`] flag. The children are adjacent,
    /// in the order of their letters.
    link: u32,
}

impl DawgNode {
    const WORD: u32 = 1 << 31;

    pub fn is_word(self) -> bool {
        self.link & Self::WORD != 0
    }

    fn first(self) -> u32 {
        self.link & !Self::WORD
    }

    pub fn has(self, letter: u8) -> bool {
        self.letters >> letter & 1 == 1
    }
}

/// A word list for one tile set, stored as a DAWG.
pub struct Lexicon {
    set: TileSet,
    nodes: Vec<DawgNode>,
    root: DawgNode,
    words: usize,
    /// Words of the list that were taken out of the graph.
    withheld: FxHashSet<Spelling>,
    anagrams: OnceLock<AnagramIndex>,
}

impl Lexicon {
    pub(super) fn new(set: TileSet, mut words: Vec<Spelling>) -> Self {
        words.sort_unstable_by_key(|&word| u128::from_be_bytes(word));
        words.dedup();
        let mut builder = DawgBuilder::default();
        let root = builder.node(&words, 0);
        builder.nodes.shrink_to_fit();
        Self {
            set,
            nodes: builder.nodes,
            root,
            words: words.len(),
            withheld: FxHashSet::default(),
            anagrams: OnceLock::new(),
        }
    }

    /// This list without some words. A pattern that ends in `*` matches every word with that
    /// prefix.
    pub(super) fn without<'a>(&self, patterns: impl Iterator<Item = &'a str>) -> Self {
        let nodes = self.nodes.clone();
        let withheld = self.withheld.clone();
        let mut rest = Self { nodes, withheld, anagrams: OnceLock::new(), ..*self };
        for pattern in patterns {
            let stem = pattern.trim_end_matches('*');
            let Some(mut word) = spell(self.set, stem.chars()) else { continue };
            let letters: Vec<_> = word.iter().map_while(|letter| letter.checked_sub(1)).collect();
            let Some(node) = rest.follow_all(rest.root, &letters) else { continue };
            let (taken, left) = match stem == pattern {
                true => (DawgNode { letters: 0, ..node }, DawgNode { link: node.first(), ..node }),
                false => (node, DawgNode::default()),
            };
            let mut words = Vec::new();
            rest.walk(taken, &mut word, letters.len(), &mut |word| words.push(*word));
            rest.words -= words.len();
            rest.withheld.extend(words);
            rest.root = rest.graft(rest.root, &letters, left);
        }
        rest.nodes.shrink_to_fit();
        rest
    }

    /// A copy of `node` in which `letters` lead to `end`. The path is copied, since other words
    /// share its nodes.
    fn graft(&mut self, node: DawgNode, letters: &[u8], end: DawgNode) -> DawgNode {
        let Some((&next, later)) = letters.split_first() else { return end };
        let grafted = self.graft(self.child(node, next), later, end);
        let is_dead_end = grafted.letters == 0 && !grafted.is_word();
        let letters = node.letters & !(u32::from(is_dead_end) << next);
        let link = self.nodes.len() as u32 | node.link & DawgNode::WORD;
        for letter in bits(letters) {
            self.nodes.push(if letter == next { grafted } else { self.child(node, letter) });
        }
        DawgNode { letters, link }
    }

    pub fn set(&self) -> TileSet {
        self.set
    }

    /// A hash of the list, for the keys of stored jobs.
    pub(super) fn fingerprint(&self) -> u64 {
        FxBuildHasher.hash_one((&self.nodes, self.root))
    }

    pub fn word_count(&self) -> usize {
        self.words
    }

    /// Whether a word in capitals may be played.
    pub fn contains(&self, word: &str) -> bool {
        let place = |letter| self.set.place(letter).filter(|&place| place != self.set.blank());
        let step = |node, letter| self.follow(node, place(letter)?);
        word.chars().try_fold(self.root, step).is_some_and(DawgNode::is_word)
    }

    /// Whether a word is left out only because it could offend.
    pub fn withholds(&self, word: &str) -> bool {
        spell(self.set, word.chars()).is_some_and(|word| self.withheld.contains(&word))
    }

    /// The words that `play` would make and that may not be played.
    pub fn unknown_words(&self, board: &Board, play: &Play) -> Vec<String> {
        let words = board.words(play).into_iter().map(|word| word.letters());
        words.filter(|word| !self.contains(word)).collect()
    }

    /// The anagram index. It is built on first use, since only the search for the best equity needs
    /// it.
    pub(super) fn anagrams(&self) -> &AnagramIndex {
        self.anagrams.get_or_init(|| AnagramIndex::new(self))
    }

    pub(super) fn each_word(&self, mut visit: impl FnMut(&Spelling)) {
        self.walk(self.root, &mut Spelling::default(), 0, &mut visit);
    }

    /// The letters of a word, by a random walk down the graph.
    pub(super) fn random_word(&self, rng: &mut impl Rng) -> Vec<Tile> {
        let mut node = self.root;
        let mut word = Vec::new();
        while let Some(letter) = bits(node.letters).choose(rng) {
            word.push(self.set.kinds()[usize::from(letter)].tile);
            node = self.child(node, letter);
            if node.is_word() && rng.random() {
                break;
            }
        }
        word
    }

    fn walk(
        &self,
        node: DawgNode,
        word: &mut Spelling,
        depth: usize,
        visit: &mut impl FnMut(&Spelling),
    ) {
        if node.is_word() {
            visit(word);
        }
        for letter in bits(node.letters) {
            word[depth] = letter + 1;
            self.walk(self.child(node, letter), word, depth + 1, visit);
        }
        word[depth] = 0;
    }

    pub(super) fn root(&self) -> DawgNode {
        self.root
    }

    /// The node after a letter that `node` has.
    #[inline]
    pub(super) fn child(&self, node: DawgNode, letter: u8) -> DawgNode {
        let before = (node.letters & ((1 << letter) - 1)).count_ones();
        self.nodes[(node.first() + before) as usize]
    }

    #[inline]
    pub(super) fn follow(&self, node: DawgNode, letter: u8) -> Option<DawgNode> {
        node.has(letter).then(|| self.child(node, letter))
    }

    #[inline]
    pub(super) fn follow_all(&self, node: DawgNode, letters: &[u8]) -> Option<DawgNode> {
        letters.iter().try_fold(node, |node, &letter| self.follow(node, letter))
    }
}

#[derive(Default)]
struct DawgBuilder {
    nodes: Vec<DawgNode>,
    /// The index of each distinct run of children, by its hash. Sharing these minimises the graph.
    runs: FxHashMap<u64, u32>,
    /// The children of the nodes that are being built.
    pending: Vec<DawgNode>,
}

impl DawgBuilder {
    /// The node for sorted words that agree in their first `depth` letters.
    fn node(&mut self, words: &[Spelling], depth: usize) -> DawgNode {
        let mut letters = 0;
        let mut word = 0;
        let from = self.pending.len();
        for group in words.chunk_by(|a, b| a[depth] == b[depth]) {
            match group[0][depth] {
                0 => word = DawgNode::WORD,
                letter => {
                    letters |= 1 << (letter - 1);
                    let child = self.node(group, depth + 1);
                    self.pending.push(child);
                }
            }
        }
        let children = &self.pending[from..];
        let end = self.nodes.len() as u32;
        let known = *self.runs.entry(FxBuildHasher.hash_one(children)).or_insert(end);
        let first = if self.nodes[known as usize..].starts_with(children) {
            known
        } else {
            self.nodes.extend_from_slice(children);
            end
        };
        self.pending.truncate(from);
        DawgNode { letters, link: first | word }
    }
}
