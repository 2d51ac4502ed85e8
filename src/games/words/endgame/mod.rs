//! Two players and an empty bag: each knows the other's rack, so the rest can be worked out.
//!
//! The search counts gains: a play's score plus twice the points of its tiles. Whoever goes out,
//! the outcome then differs from the difference of the gains only by what both held at the start.

mod holding;
mod node;
#[cfg(test)]
pub(super) mod plain;
mod prospects;
mod search;
mod table;
mod threats;
mod tries;
mod zone;

use super::generator::Grid;
use super::{Effort, Lexicon, Move, Position, RACK, Rack};
use holding::Lay;
use node::{Node, Plays};
use search::{Depth, Search, TO_THE_END};
use tries::Answer;

/// The steps for each later move of a line that is not proved.
const STEPS_TO_GO_ON: u64 = 200;
/// The short searches cost little. They give a move to fall back on, and an aim near the value.
const DEPTHS: [Depth; 5] = [0, 1, 2, 3, TO_THE_END];

pub struct Endgame<'a> {
    grid: Grid<'a>,
    racks: [Rack; 2],
    pass_ends_game: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    /// What the mover gains on the other along `line`, leftover tiles included.
    pub value: i32,
    /// Whether it is proved that neither can do better than `line`.
    pub is_exact: bool,
    /// The moves of both, to the end of the game.
    pub line: Vec<Move>,
}

/// A move, with the difference of the gains that it leads to if that is proved to be the best.
struct Choice {
    lay: Lay,
    exact: Option<i32>,
}

impl<'a> Endgame<'a> {
    /// It is `None` unless two are playing, both hold tiles and the bag is empty.
    pub fn of(position: &Position, lexicon: &'a Lexicon) -> Option<Self> {
        let (set, unseen) = (position.board.set(), position.unseen());
        let held = [&position.rack, &unseen];
        let is_endgame = position.rivals.len() == 1
            && position.bag() == 0
            && held.iter().all(|tiles| (1..=RACK).contains(&tiles.len()));
        is_endgame.then(|| {
            let racks = held.map(|tiles| Rack::new(set, tiles));
            let grid = Grid::for_letters(
                lexicon,
                &position.board,
                racks[0].letters() | racks[1].letters(),
            );
            Self { grid, racks, pass_ends_game: position.pass_ends_game }
        })
    }

    fn start(&self, effort: Effort) -> (Search<'a>, Node<'a>) {
        let first = Node::first(self.grid.clone(), &self.racks, self.pass_ends_game);
        (Search::new(Plays::new(self.racks), effort), first)
    }

    fn as_move(&self, lay: &Lay) -> Move {
        if lay.is_pass() { Move::Pass } else { Move::Play(lay.placement.play(self.racks[0].set())) }
    }

    pub fn best_move(&self, effort: Effort) -> Move {
        let (mut search, mut root) = self.start(effort);
        self.as_move(&choose(&mut search, &mut root).lay)
    }

    pub fn solve(&self, effort: Effort) -> Solution {
        let (mut search, mut node) = self.start(effort);
        let mut choice = choose(&mut search, &mut node);
        let value = 2 * (self.racks[1].worth() - self.racks[0].worth());
        let mut solution = Solution { value, is_exact: choice.exact.is_some(), line: Vec::new() };
        loop {
            let (Choice { lay, exact }, state) = (choice, node.state);
            let sign = if state.mover == 0 { 1 } else { -1 };
            solution.line.push(self.as_move(&lay));
            solution.value += sign * i32::from(lay.gain);
            if lay.is_pass() && state.has_passed {
                solution.value += sign * search.plays.passed_out(&state);
                return solution;
            }
            if lay.used == state.held[0] {
                return solution;
            }
            node = node.after(&lay, search.plays.state_after(&state, &lay));
            choice = match exact.filter(|_| solution.is_exact) {
                Some(value) => reach(&mut search, &mut node, i32::from(lay.gain) - value),
                None => {
                    search.effort = Effort::UNLIMITED.at_most(STEPS_TO_GO_ON);
                    choose(&mut search, &mut node)
                }
            };
        }
    }
}

/// Closes in on the value at each depth, until both of its bounds are proved.
fn choose<'a>(search: &mut Search<'a>, node: &mut Node<'a>) -> Choice {
    let (mut best, mut value) = (Lay::PASS, 0);
    let (mut least, mut most, mut sure) = (i32::MIN, i32::MAX, Lay::PASS);
    for depth in DEPTHS {
        let (mut lower, mut upper) = (least, most);
        while lower < upper {
            let aim = value.clamp(lower + 1, upper);
            let Ok(Answer { bound, lay }) = search.answer(node, aim, depth) else {
                return Choice { lay: best, exact: None };
            };
            value = bound.value;
            match (value >= aim, bound.is_proved) {
                (true, true) => (lower, least, best, sure) = (value, value, lay, lay),
                (true, false) => (lower, best) = (value, lay),
                (false, true) => (upper, most) = (value, value),
                (false, false) => upper = value,
            }
        }
        if lower == least {
            best = sure;
        }
    }
    Choice { lay: sure, exact: Some(least) }
}

/// The move that reaches a value which is proved already, so that the table holds most of the work.
fn reach<'a>(search: &mut Search<'a>, node: &mut Node<'a>, value: i32) -> Choice {
    search.effort = Effort::UNLIMITED;
    let lay = search.answer(node, value, TO_THE_END).map_or(Lay::PASS, |answer| answer.lay);
    Choice { lay, exact: Some(value) }
}
