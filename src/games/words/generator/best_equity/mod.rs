//! Finds the one play with the highest equity (score plus leave), without generating the others.
//!
//! Each span of squares gets an upper bound, and spans are searched from the highest bound down
//! until none can beat the best play. Within a span, each subrack is looked up in an anagram index.
//! MAGPIE does much the same with its shadow playing and word maps.

mod spans;
mod subracks;

use super::lane::Lane;
use super::{FoundPlay, Grid, Placement, bits};
use crate::games::words::anagrams::{self, AnagramIndex, Key};
use crate::games::words::lexicon::Spelling;
use crate::games::words::rack::CHOICES;
use crate::games::words::{BINGO, RACK, Rack, StaticEval, TileSet};
use spans::{Span, Spans};
use subracks::{Subrack, Subracks};

pub fn best_equity(grid: &Grid, rack: &Rack, static_eval: &StaticEval) -> Option<FoundPlay> {
    best_equity_above(grid, rack, static_eval, f32::MIN)
}

/// The play with the highest equity, if that is more than `floor`.
pub fn best_equity_above(
    grid: &Grid,
    rack: &Rack,
    static_eval: &StaticEval,
    floor: f32,
) -> Option<FoundPlay> {
    search(grid, rack, static_eval, floor, 0.0).found.pop()
}

/// The best play for each leave, among those within `margin` of the highest equity. The best comes
/// first.
pub fn near_best_equity(
    grid: &Grid,
    rack: &Rack,
    static_eval: &StaticEval,
    margin: f32,
) -> Vec<FoundPlay> {
    let EquitySearch { mut found, floor, .. } = search(grid, rack, static_eval, f32::MIN, margin);
    let mut plays: Vec<FoundPlay> = Vec::new();
    // Of two plays with the same leave, the later is the better.
    while let Some(play) = found.pop() {
        let equity = static_eval.equity(&play);
        if equity >= floor && plays.iter().all(|other| other.kept != play.kept) {
            plays.insert(plays.partition_point(|it| static_eval.equity(it) >= equity), play);
        }
    }
    plays
}

fn search<'a>(
    grid: &Grid<'a>,
    rack: &Rack,
    static_eval: &StaticEval,
    floor: f32,
    margin: f32,
) -> EquitySearch<'a> {
    let anagrams = grid.lexicon.anagrams();
    let subracks = Subracks::new(anagrams, rack, static_eval);
    let mut search = EquitySearch {
        anagrams,
        set: rack.set(),
        found: Vec::new(),
        floor,
        margin,
        by_leave: [f32::MIN; CHOICES],
    };
    for (upper_bound, spans) in Spans::new(grid, &subracks).ranks() {
        if upper_bound <= search.floor {
            break;
        }
        spans.for_each(|span| search.fill(&grid.lanes[usize::from(span.lane)], span, &subracks));
    }
    search
}

struct EquitySearch<'a> {
    anagrams: &'a AnagramIndex,
    set: TileSet,
    found: Vec<FoundPlay>,
    /// The equity that a play must beat. It follows the best at a distance of `margin`.
    floor: f32,
    margin: f32,
    /// The highest equity that was found for each leave.
    by_leave: [f32; CHOICES],
}

/// A subrack that is being tried in a span.
struct Attempt<'a> {
    lane: &'a Lane,
    span: &'a Span,
    subrack: &'a Subrack,
}

impl Span {
    fn squares(&self) -> u32 {
        (1 << self.end) - (1 << self.from)
    }

    fn bonus(&self) -> i32 {
        if usize::from(self.size) == RACK { BINGO } else { 0 }
    }
}

impl EquitySearch<'_> {
    /// The equity that a play of `subrack` must beat.
    fn bar(&self, subrack: &Subrack) -> f32 {
        self.floor.max(self.by_leave[usize::from(subrack.kept) % CHOICES])
    }

    fn fill(&mut self, lane: &Lane, span: &Span, subracks: &Subracks) {
        let through = span.squares() & lane.filled;
        let crossed = span.squares() & lane.crossed;
        let key: Key = bits(through).map(|at| anagrams::key(lane.letters[usize::from(at)])).sum();
        let beyond = i32::from(span.beyond) + span.bonus();
        for subrack in subracks.of(span.size.into(), through != 0).subracks() {
            let most = beyond + i32::from(span.factor) * i32::from(subrack.points);
            if most as f32 + subrack.worth <= self.bar(subrack) {
                continue;
            }
            let attempt = Attempt { lane, span, subrack };
            let key = key + subrack.key;
            if subrack.blanks == 0 && !self.anagrams.may_spell(key) {
                continue;
            }
            // A square whose cross-check allows none of the subrack's letters needs a blank.
            let asked = bits(crossed).map(|at| lane.cross_checks[usize::from(at)]);
            let mut for_blanks = asked.filter(|cross_checks| cross_checks & subrack.letters == 0);
            let mut blanks = [0; RACK];
            let blanks = &mut blanks[..subrack.blanks.into()];
            blanks.fill_with(|| for_blanks.next().unwrap_or(u32::MAX) & subracks.alphabet);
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
        let length = usize::from(span.end - span.from);
        let from = usize::from(span.from);
        for word in self.anagrams.near(key) {
            let letter = |at: u8| word[(usize::from(at) - from) % word.len()].wrapping_sub(1) % 32;
            let is_there = |at| letter(at) == lane.letters[usize::from(at)];
            let is_allowed = |at| lane.cross_checks[usize::from(at)] >> letter(at) & 1 == 1;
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
        let Attempt { lane, span, subrack } = attempt;
        let placed = (span.squares() & !lane.filled) as u16;
        let mut placement = Placement { lane: span.lane, placed, ..Placement::NONE };
        let (base_score, factor) = lane.base_score(span.squares());
        let mut shares = [0; RACK];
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
        let score = base_score + shares.iter().sum::<i32>() + span.bonus();
        let equity = score as f32 + subrack.worth;
        if equity > self.bar(subrack) {
            self.floor = self.floor.max(equity - self.margin);
            self.by_leave[usize::from(subrack.kept) % CHOICES] = equity;
            self.found.push(FoundPlay { score, kept: subrack.kept, placement, set: self.set });
        }
    }
}
