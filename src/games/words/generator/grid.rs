//! The board as the generator sees it: thirty lanes with their cross-checks, updated incrementally
//! as tiles are placed.

use super::lane::{ANY_LETTER, Lane, SIDE, WHOLE};
use super::{Placement, bits};
use crate::games::words::lexicon::DawgNode;
use crate::games::words::{Board, Direction, Lexicon, Square};

/// The rows, and then the columns.
pub const LANES: usize = 2 * SIDE;

#[derive(Clone)]
pub struct Grid<'a> {
    pub(in crate::games::words) lexicon: &'a Lexicon,
    pub(in crate::games::words) lanes: [Lane; LANES],
    /// The only letters that cross-checks are computed for.
    in_play: u32,
}

/// The lane that crosses `lane` at its square `at`, and that square's index in it.
#[inline]
pub fn crossing(lane: usize, at: usize) -> (usize, usize) {
    if lane < SIDE { (SIDE + at, lane) } else { (at, lane - SIDE) }
}

impl<'a> Grid<'a> {
    pub fn new(lexicon: &'a Lexicon, board: &Board) -> Self {
        Self::for_letters(lexicon, board, ANY_LETTER)
    }

    /// A grid for the rest of a game, in which only the tiles that are off the board can be played.
    pub(in crate::games::words) fn for_unplayed(lexicon: &'a Lexicon, board: &Board) -> Self {
        let set = board.set();
        let letters = |place: u8| if place == set.blank() { ANY_LETTER } else { 1_u32 << place };
        let in_play = set.places(&board.unplayed()).map(letters).fold(0, |all, one| all | one);
        Self::for_letters(lexicon, board, in_play)
    }

    /// A grid on which only the letters `in_play` will be put down.
    pub(in crate::games::words) fn for_letters(
        lexicon: &'a Lexicon,
        board: &Board,
        in_play: u32,
    ) -> Self {
        let mut grid = Self { lexicon, lanes: [Lane::default(); LANES], in_play };
        for square in Square::all() {
            let (letter_factor, word_factor) = square.factors();
            for (lane, at) in
                [(square.row(), square.column()), (SIDE + square.column(), square.row())]
            {
                let lane = &mut grid.lanes[lane];
                lane.letter_factor[at] = letter_factor as u8;
                lane.word_factor[at] = word_factor as u8;
                lane.cross_checks[at] = ANY_LETTER;
            }
        }
        let set = board.set();
        for (square, tile) in board.tiles() {
            let letter = set.place(tile.letter()).unwrap_or_default();
            grid.put(square.row(), square.column(), letter, set.points(tile));
        }
        for lane in 0..LANES {
            let filled = grid.lanes[lane].filled;
            grid.cross(lane, (filled << 1 | filled >> 1) & !filled & WHOLE);
        }
        grid
    }

    /// Whether a square is empty, and its cross-check allows some letter of a word in `direction`.
    pub(in crate::games::words) fn is_open(&self, square: Square, direction: Direction) -> bool {
        let (lane, at) = match direction {
            Direction::Across => (square.row(), square.column()),
            Direction::Down => (SIDE + square.column(), square.row()),
        };
        self.lanes[lane].cross_checks[at] != 0
    }

    /// A lane's anchors: a word that uses none of the lane's tiles must cover one of these squares.
    pub(in crate::games::words) fn anchors(&self, lane: usize) -> u32 {
        let centre = Square::CENTRE.row();
        let opens = lane == centre && self.lanes[..SIDE].iter().all(|row| row.filled == 0);
        if opens { 1 << centre } else { self.lanes[lane].crossed }
    }

    /// Places tiles, and returns a bit for each lane that has changed.
    pub(in crate::games::words) fn place(&mut self, placement: &Placement) -> u32 {
        let kinds = self.lexicon.set().kinds();
        let lane = placement.lane();
        for (at, letter, is_blank) in placement.tiles() {
            let points = if is_blank { 0 } else { kinds[usize::from(letter)].points };
            self.put(lane, at, letter, points);
        }
        let (first, last) = placement.reach();
        let mut changed = 1 << lane | self.cross(lane, self.lanes[lane].ends_around(first, last));
        for (other, at) in placement.squares().map(|at| crossing(lane, at)) {
            changed |= 1 << other | self.cross(other, self.lanes[other].ends_around(at, at));
        }
        changed
    }

    fn put(&mut self, lane: usize, at: usize, letter: u8, points: i32) {
        for (lane, at) in [(lane, at), crossing(lane, at)] {
            let lane = &mut self.lanes[lane];
            lane.filled |= 1 << at;
            lane.crossed &= !(1 << at);
            lane.letters[at] = letter;
            lane.points[at] = points as u8;
            lane.cross_checks[at] = 0;
        }
    }

    /// Recomputes the cross-checks and cross-scores that the tiles of `lane` impose on the lanes
    /// that cross it at `squares`. Returns a bit for each of those lanes.
    fn cross(&mut self, lane: usize, squares: u32) -> u32 {
        let mut told = 0;
        for at in bits(squares).map(usize::from) {
            let own = &self.lanes[lane];
            let (before, after) = own.runs_around(at);
            let points = before.clone().chain(after.clone()).map(|at| own.points[at]).sum();
            let cross_checks = self.between(&own.letters[before], &own.letters[after]);
            let (index, at) = crossing(lane, at);
            let other = &mut self.lanes[index];
            other.crossed |= 1 << at;
            other.points[at] = points;
            other.cross_checks[at] = cross_checks;
            told |= 1 << index;
        }
        told
    }

    /// A cross-check: the letters that make a word between `before` and `after`.
    fn between(&self, before: &[u8], after: &[u8]) -> u32 {
        let lexicon = self.lexicon;
        let Some(node) = lexicon.follow_all(lexicon.root(), before) else { return 0 };
        let fits = |&letter: &u8| {
            lexicon.follow_all(lexicon.child(node, letter), after).is_some_and(DawgNode::is_word)
        };
        bits(node.letters & self.in_play).filter(fits).fold(0, |set, letter| set | 1 << letter)
    }
}
