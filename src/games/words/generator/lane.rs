//! A row or a column, with all that the search needs to know of the words that cross it.

use std::ops::Range;

use super::bits;
use crate::games::words::lexicon::Node;
use crate::games::words::{Board, Direction, Lexicon, Square};

pub const SIDE: usize = Square::SIDE;
pub const ANY_LETTER: u32 = !Node::WORD;

/// Each array has one more entry, for an empty square beyond the edge that takes no letter.
#[derive(Clone, Copy, Default)]
pub struct Lane {
    /// A bit for each square that holds a tile.
    pub filled: u32,
    /// A bit for each empty square where a tile would make a word across the lane.
    pub crossed: u32,
    pub letters: [u8; SIDE + 1],
    /// The letters that each empty square takes.
    pub allowed: [u32; SIDE + 1],
    /// The points of a square's tile, or else of the tiles in the word that would cross it.
    pub points: [i32; SIDE + 1],
    pub letter_factor: [i32; SIDE + 1],
    pub word_factor: [i32; SIDE + 1],
}

impl Lane {
    pub fn is_filled(&self, at: usize) -> bool {
        self.filled >> at & 1 == 1
    }

    pub fn is_crossed(&self, at: usize) -> bool {
        self.crossed >> at & 1 == 1
    }

    /// The first empty square from `at` on.
    pub fn run_end(&self, at: usize) -> usize {
        at + (self.filled >> at).trailing_ones() as usize
    }

    /// The squares of the tiles just before `at`, and of those just after it.
    fn runs_around(&self, at: usize) -> (Range<usize>, Range<usize>) {
        let before = (self.filled << (31 - at) << 1).leading_ones() as usize;
        (at - before..at, at + 1..self.run_end(at + 1))
    }
}

/// The rows, and the columns.
pub fn lanes(lexicon: &Lexicon, board: &Board) -> [[Lane; SIDE]; 2] {
    let mut lanes = [[Lane::default(); SIDE]; 2];
    let set = board.set();
    for square in Square::all() {
        let (row, column, factors) = (square.row(), square.column(), square.factors());
        let tile = board.get(square).map(|tile| (set.place(tile.letter()), set.points(tile)));
        for (way, lane, at) in [(0, row, column), (1, column, row)] {
            let lane = &mut lanes[way][lane];
            (lane.letter_factor[at], lane.word_factor[at]) = factors;
            match tile {
                Some((letter, points)) => {
                    lane.filled |= 1 << at;
                    (lane.letters[at], lane.points[at]) = (letter.unwrap_or_default(), points);
                }
                None => lane.allowed[at] = ANY_LETTER,
            }
        }
    }
    let [rows, columns] = &mut lanes;
    cross(lexicon, rows, columns);
    cross(lexicon, columns, rows);
    lanes
}

/// Notes in `lanes` what the tiles of the `crossing` lanes ask of the squares beside them.
fn cross(lexicon: &Lexicon, lanes: &mut [Lane; SIDE], crossing: &[Lane; SIDE]) {
    for (at, other) in crossing.iter().enumerate() {
        let beside = (other.filled << 1 | other.filled >> 1) & !other.filled & ((1 << SIDE) - 1);
        for index in bits(beside).map(usize::from) {
            let (before, after) = other.runs_around(index);
            let lane = &mut lanes[index];
            lane.crossed |= 1 << at;
            lane.points[at] = before.clone().chain(after.clone()).map(|at| other.points[at]).sum();
            lane.allowed[at] = between(lexicon, &other.letters[before], &other.letters[after]);
        }
    }
}

/// The letters that make a word between `before` and `after`.
fn between(lexicon: &Lexicon, before: &[u8], after: &[u8]) -> u32 {
    let Some(node) = lexicon.follow_all(lexicon.root(), before) else { return 0 };
    let fits = |&letter: &u8| {
        lexicon.follow_all(lexicon.child(node, letter), after).is_some_and(Node::is_word)
    };
    bits(node.letters & ANY_LETTER).filter(fits).fold(0, |set, letter| set | 1 << letter)
}

/// Says whether a square is empty and takes some letter of a word that runs in a direction.
pub fn open_squares(lexicon: &Lexicon, board: &Board) -> impl Fn(Square, Direction) -> bool {
    let [rows, columns] = lanes(lexicon, board);
    move |square, direction| match direction {
        Direction::Across => rows[square.row()].allowed[square.column()] != 0,
        Direction::Down => columns[square.column()].allowed[square.row()] != 0,
    }
}
