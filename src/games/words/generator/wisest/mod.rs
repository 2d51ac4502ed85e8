//! The one play with the highest score plus kept tiles, found without finding the others.
//!
//! Each span of squares gets a ceiling, and spans are searched from the highest down until none can
//! beat the best play. In a span, each handful of tiles is looked up as an anagram.

mod handfuls;
mod spans;

use super::lane::Lane;
use super::{Found, Grid, Placement, bits};
use crate::games::words::anagrams::{self, Anagrams, Key};
use crate::games::words::lexicon::Spelling;
use crate::games::words::{BINGO, Outlook, RACK, Rack, TileSet};
use handfuls::{Handful, Handfuls};
use spans::{Span, Spans};

pub fn wisest(grid: &Grid, rack: &Rack, outlook: &Outlook) -> Option<Found> {
    let anagrams = grid.lexicon.anagrams();
    let handfuls = Handfuls::new(anagrams, rack, outlook);
    let mut search = Search { anagrams, set: rack.set(), best: None, equity: f32::MIN };
    for (ceiling, spans) in Spans::new(grid, &handfuls).ranks() {
        if ceiling <= search.equity {
            break;
        }
        spans.for_each(|span| search.fill(&grid.lanes[usize::from(span.lane)], span, &handfuls));
    }
    search.best
}

struct Search<'a> {
    anagrams: &'a Anagrams,
    set: TileSet,
    best: Option<Found>,
    equity: f32,
}

/// A handful of tiles that is tried in a span.
struct Attempt<'a> {
    lane: &'a Lane,
    span: &'a Span,
    handful: &'a Handful,
}

impl Span {
    fn squares(&self) -> u32 {
        (1 << self.end) - (1 << self.from)
    }

    fn bonus(&self) -> i32 {
        if usize::from(self.size) == RACK { BINGO } else { 0 }
    }
}

impl Search<'_> {
    fn fill(&mut self, lane: &Lane, span: &Span, handfuls: &Handfuls) {
        let (through, crossed) = (span.squares() & lane.filled, span.squares() & lane.crossed);
        let key: Key = bits(through).map(|at| anagrams::key(lane.letters[usize::from(at)])).sum();
        let beyond = i32::from(span.beyond) + span.bonus();
        for handful in handfuls.of(span.size.into(), through != 0).handfuls() {
            let most = beyond + i32::from(span.factor) * i32::from(handful.points);
            if most as f32 + handful.worth <= self.equity {
                continue;
            }
            let (attempt, key) = (Attempt { lane, span, handful }, key + handful.key);
            if handful.blanks == 0 && !self.anagrams.may_spell(key) {
                continue;
            }
            // A square that takes none of the handful's own letters needs a blank.
            let asked = bits(crossed).map(|at| lane.allowed[usize::from(at)]);
            let mut for_blanks = asked.filter(|allowed| allowed & handful.letters == 0);
            let mut blanks = [0; RACK];
            let blanks = &mut blanks[..handful.blanks.into()];
            blanks.fill_with(|| for_blanks.next().unwrap_or(u32::MAX) & handfuls.alphabet);
            if for_blanks.next().is_none() {
                self.choose_blanks(&attempt, key, blanks, &mut [0; RACK], 0);
            }
        }
    }

    /// Tries each letter that the next of `blanks` may be, after the `count` that are `chosen`.
    fn choose_blanks(
        &mut self,
        attempt: &Attempt,
        key: Key,
        blanks: &[u32],
        chosen: &mut [u8; RACK],
        count: usize,
    ) {
        let Some(&(mut letters)) = blanks.get(count) else {
            return self.look_up(attempt, key, &chosen[..count]);
        };
        if count > 0 && blanks[count - 1] == letters {
            letters &= u32::MAX << chosen[count - 1];
        }
        if count + 1 == blanks.len() {
            let spells = |letter| self.anagrams.may_spell(key + anagrams::key(letter));
            letters = bits(letters).map(|letter| u32::from(spells(letter)) << letter).sum();
        }
        for letter in bits(letters) {
            chosen[count] = letter;
            self.choose_blanks(attempt, key + anagrams::key(letter), blanks, chosen, count + 1);
        }
    }

    fn look_up(&mut self, attempt: &Attempt, key: Key, blanks: &[u8]) {
        let Attempt { lane, span, .. } = attempt;
        let (from, length) = (usize::from(span.from), usize::from(span.end - span.from));
        for word in self.anagrams.near(key) {
            let letter = |at: u8| word[(usize::from(at) - from) % word.len()].wrapping_sub(1) % 32;
            let is_there = |at| letter(at) == lane.letters[usize::from(at)];
            let is_allowed = |at| lane.allowed[usize::from(at)] >> letter(at) & 1 == 1;
            if word[length] == 0
                && bits(span.squares() & lane.filled).all(is_there)
                && bits(span.squares() & lane.crossed).all(is_allowed)
                && anagrams::key_of(word) == key
            {
                self.score(attempt, word, blanks);
            }
        }
    }

    /// Scores a word that fits, with each blank on the square where it costs least.
    fn score(&mut self, attempt: &Attempt, word: &Spelling, blanks: &[u8]) {
        let Attempt { lane, span, handful } = attempt;
        let placed = (span.squares() & !lane.filled) as u16;
        let mut placement = Placement { lane: span.lane, placed, ..Placement::NONE };
        let ((ground, factor), mut shares) = (lane.ground(span.squares()), [0; RACK]);
        for (place, at) in placement.squares().enumerate() {
            let letter = word[at - usize::from(span.from)] - 1;
            placement.letters[place] = letter;
            shares[place] = self.set.kinds()[usize::from(letter)].points * lane.weight(at, factor);
        }
        for &letter in blanks {
            let is_free = |&place: &usize| {
                placement.letters[place] == letter && placement.blanks >> place & 1 == 0
            };
            let free = (0..span.size.into()).filter(is_free);
            let Some(place) = free.min_by_key(|&place| shares[place]) else { return };
            placement.blanks |= 1 << place;
            shares[place] = 0;
        }
        let score = ground + shares.iter().sum::<i32>() + span.bonus();
        if score as f32 + handful.worth > self.equity {
            self.equity = score as f32 + handful.worth;
            self.best = Some(Found { score, kept: handful.kept, placement, set: self.set });
        }
    }
}
