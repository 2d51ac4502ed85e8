//! Bingo lanes: where there is room for seven tiles, alone or through one on the board, and whether
//! a rack has a word that fits there.

use super::pool::Pool;
use super::premiums::{Premiums, is_several};
use crate::games::words::anagrams::{self, Key};
use crate::games::words::generator::{Grid, LANES, Lane, WHOLE, bits};
use crate::games::words::leave::KINDS;
use crate::games::words::lexicon::Spelling;
use crate::games::words::{RACK, Rack};

pub struct BingoLanes {
    /// For words of seven letters and of eight: in each lane, the squares on which one may start.
    starts: [[u16; LANES]; 2],
    /// A bit for each lane that has room for a word of seven.
    sevens: u32,
    /// For each letter, the lanes that have room for a word of eight through it.
    eights: [u32; KINDS],
    /// The letters that have such a lane.
    pub open_letters: u32,
    /// For each letter, in how many lanes it is the only hook that a word of seven needs.
    pub hooks: [u8; KINDS],
    /// For words of seven and of eight.
    pub room: [Room; 2],
}

/// How much room there is for bingos of one length. A place is easy if it has no more cross-checks
/// than it needs to touch the board.
#[derive(Clone, Copy, Default)]
pub struct Room {
    pub places: u8,
    pub easy_places: u8,
    /// The lanes that have an easy place: all, those where it is on a triple word, and those where
    /// it is on two word premiums.
    pub lanes: [u8; 3],
}

/// The bingos that were found for a rack. The search ends at the second lane, since one play can
/// seldom block two.
#[derive(Clone, Copy, Default)]
pub struct Bingos {
    /// A bit for each lane.
    pub lanes: u32,
    /// The best score without the bonus, and as if the blanks were letters.
    pub score: i32,
    /// How many words its tiles seem to spell, alone or with an open letter, fitting or not.
    pub words: u8,
}

impl BingoLanes {
    pub fn new(grid: &Grid, unplayed: &Pool) -> Self {
        let mut lanes = Self {
            starts: [[0; LANES]; 2],
            sevens: 0,
            eights: [0; KINDS],
            open_letters: 0,
            hooks: [0; KINDS],
            room: Default::default(),
        };
        let in_play = unplayed.letters();
        for (index, lane) in grid.lanes.iter().enumerate() {
            let anchors = grid.anchors(index);
            if anchors | lane.filled != 0 {
                let is_dead = |&at: &u8| lane.cross_checks[usize::from(at)] & in_play == 0;
                let dead: u32 = bits(lane.crossed).filter(is_dead).map(|at| 1 << at).sum();
                lanes.add(index, lane, anchors, WHOLE & !dead & !lane.filled, 0);
                lanes.add(index, lane, anchors, WHOLE & !dead, 1);
            }
        }
        lanes
    }

    /// Adds the places on the `usable` squares for a word that goes `through` no tile or one.
    fn add(&mut self, index: usize, lane: &Lane, anchors: u32, usable: u32, through: usize) {
        let length = RACK + through;
        let clear = !(lane.filled << 1 | lane.filled >> length);
        let starts = (0..length).fold(clear, |starts, step| starts & usable >> step);
        let premiums = Premiums::of_lane(index);
        let room = &mut self.room[through];
        let mut kinds_of_lane = [false; 3];
        let mut hooks = 0;
        for start in bits(starts) {
            let span = ((1 << length) - 1) << start;
            let touched = span & if through == 0 { anchors } else { lane.filled };
            if touched == 0 || is_several(span & lane.filled) {
                continue;
            }
            let at = touched.trailing_zeros() as usize;
            let is_easy = !is_several(span & (anchors | lane.filled));
            if through == 0 {
                self.sevens |= 1 << index;
                hooks |= if is_easy { lane.cross_checks[at] } else { 0 };
            } else {
                self.eights[usize::from(lane.letters[at])] |= 1 << index;
                self.open_letters |= 1 << lane.letters[at];
            }
            self.starts[through][index] |= 1 << start;
            room.places = room.places.saturating_add(1);
            if is_easy {
                let empty = span & !lane.filled;
                room.easy_places = room.easy_places.saturating_add(1);
                kinds_of_lane[0] = true;
                kinds_of_lane[1] |= premiums.best_word(empty) == 3;
                kinds_of_lane[2] |= premiums.has_two_words(empty);
            }
        }
        room.lanes.iter_mut().zip(kinds_of_lane).for_each(|(count, is)| *count += u8::from(is));
        bits(hooks).for_each(|letter| self.hooks[usize::from(letter)] += 1);
    }

    /// For fewer than seven tiles it only counts the words.
    pub fn bingos(&self, grid: &Grid, rack: &Rack) -> Bingos {
        let set = rack.set();
        let lettered = rack.places().iter().filter(|&&place| place != set.blank());
        let blanks = rack.places().len() - lettered.clone().count();
        let key = lettered.map(|&place| anagrams::key(place)).sum();
        let is_full = rack.places().len() == RACK;
        let mut search = BingoSearch { lanes: self, grid, is_full, found: Bingos::default() };
        search.choose_blanks(key, blanks, set.alphabet());
        search.found
    }
}

struct BingoSearch<'a> {
    lanes: &'a BingoLanes,
    grid: &'a Grid<'a>,
    is_full: bool,
    found: Bingos,
}

impl BingoSearch<'_> {
    /// Tries each of `letters` for each of the `blanks` that are left.
    fn choose_blanks(&mut self, key: Key, blanks: usize, letters: u32) {
        if blanks == 0 {
            let index = self.grid.lexicon.anagrams();
            if index.may_spell(key) {
                self.fit(key, None, self.lanes.sevens);
            }
            let spells = |letter| u32::from(index.may_spell(key + anagrams::key(letter))) << letter;
            for letter in bits(bits(self.lanes.open_letters).map(spells).sum()) {
                let lanes = self.lanes.eights[usize::from(letter)];
                self.fit(key + anagrams::key(letter), Some(letter), lanes);
            }
            return;
        }
        for letter in bits(letters) {
            if is_several(self.found.lanes) {
                return;
            }
            self.choose_blanks(
                key + anagrams::key(letter),
                blanks - 1,
                letters >> letter << letter,
            );
        }
    }

    /// Tries the words of `key` in `lanes`, where they may go `through` a letter.
    fn fit(&mut self, key: Key, through: Option<u8>, lanes: u32) {
        self.found.words = self.found.words.saturating_add(1);
        if !self.is_full || lanes == 0 {
            return;
        }
        let starts = &self.lanes.starts[usize::from(through.is_some())];
        let words = self.grid.lexicon.anagrams().near(key).iter();
        for word in words.filter(|word| anagrams::key_of(word) == key) {
            for index in bits(lanes).map(usize::from) {
                for start in bits(starts[index].into()) {
                    if let Some(score) = self.score(word, through, index, start.into()) {
                        self.found.lanes |= 1 << index;
                        self.found.score = self.found.score.max(score);
                    }
                }
            }
        }
    }

    /// It is `None` unless the word fits.
    fn score(
        &self,
        word: &Spelling,
        through: Option<u8>,
        lane: usize,
        start: usize,
    ) -> Option<i32> {
        let lane = &self.grid.lanes[lane];
        let length = RACK + usize::from(through.is_some());
        let span = ((1 << length) - 1) << start;
        let letter = |at: usize| word[at - start].wrapping_sub(1) % 32;
        let fits = |at: usize| match lane.is_filled(at) {
            true => lane.letters[at] == letter(at) && through == Some(letter(at)),
            false => lane.cross_checks[at] >> letter(at) & 1 == 1,
        };
        bits(span & (lane.filled | lane.crossed)).map(usize::from).all(fits).then(|| {
            let kinds = self.grid.lexicon.set().kinds();
            let (base_score, factor) = lane.base_score(span);
            let points = |at| kinds[usize::from(letter(at))].points * lane.weight(at, factor);
            base_score + bits(span & !lane.filled).map(usize::from).map(points).sum::<i32>()
        })
    }
}
