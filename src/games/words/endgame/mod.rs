//! The endgame solver. With two players and an empty bag, each knows the other's rack.
//!
//! It is negamax with null-window alpha-beta, a transposition table and iterative deepening, driven
//! as in MTD(f) (Plaat and others, 1996).
//!
//! The search counts *gains*: a play's score plus twice the points of its tiles. Whoever goes out,
//! the final spread then differs from the difference of the gains only by what both held at the
//! start.

mod forecast;
mod gain_bounds;
mod move_cache;
#[cfg(test)]
pub(super) mod naive;
mod node;
mod ordering;
mod search;
mod subracks;
mod threats;
mod transposition_table;
mod zone;

use super::generator::Grid;
use super::{Effort, Lexicon, Move, Position, RACK, Rack};
#[cfg(feature = "bench")]
pub(super) use forecast::LEAD_SCALE;
pub(super) use forecast::{Forecast, Killers};
use move_cache::EndgameMove;
pub(super) use move_cache::MoveCache;
use node::{EndgameNode, MoveLists};
use ordering::ProbeResult;
use search::{Depth, Negamax, TO_THE_END};

/// The effort for each later move of a line that is not proved.
const STEPS_PER_LATER_MOVE: u64 = 200;
/// Iterative deepening. The shallow searches cost little, and give a fallback move and a first
/// guess at the value.
const DEPTHS: [Depth; 5] = [0, 1, 2, 3, TO_THE_END];

/// An endgame, ready to be solved.
pub struct Endgame<'a> {
    grid: Grid<'a>,
    racks: [Rack; 2],
    pass_ends_game: bool,
}

/// The best line that was found, and its value.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    /// The spread that the mover gains along `line`, leftover tiles included.
    pub value: i32,
    /// Whether it is proved that neither can do better than `line`.
    pub is_exact: bool,
    /// The moves of both, to the end of the game.
    pub line: Vec<Move>,
}

/// The chosen move, with its value as a difference of gains if it is proved to be the best.
struct RootMove {
    play: EndgameMove,
    exact: Option<i32>,
}

impl<'a> Endgame<'a> {
    /// It is `None` unless two are playing, both hold tiles and the bag is empty.
    pub fn of(position: &Position, lexicon: &'a Lexicon) -> Option<Self> {
        let set = position.board.set();
        let unseen = position.unseen();
        let held = [&position.rack, &unseen];
        let is_endgame = position.opponents.len() == 1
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

    /// The endgame just after a play. The first of `racks` is the next to move.
    pub(super) fn new(grid: Grid<'a>, racks: [Rack; 2]) -> Self {
        Self { grid, racks, pass_ends_game: false }
    }

    /// What the final spread differs by from the difference of the gains.
    fn rack_offset(&self) -> i32 {
        2 * (self.racks[1].worth() - self.racks[0].worth())
    }

    fn start(&self, cache: MoveCache<'a>, effort: Effort) -> (Negamax<'a>, EndgameNode<'a>) {
        let first = EndgameNode::first(self.grid.clone(), &self.racks, self.pass_ends_game);
        (Negamax::new(MoveLists::new(self.racks, cache), effort), first)
    }

    fn as_move(&self, play: &EndgameMove) -> Move {
        if play.is_pass() {
            Move::Pass
        } else {
            Move::Play(play.placement.play(self.racks[0].set()))
        }
    }

    /// The best first move that `effort` finds.
    pub fn best_move(&self, effort: Effort) -> Move {
        let (mut search, mut root) = self.start(MoveCache::default(), effort);
        self.as_move(&mtdf(&mut search, &mut root).play)
    }

    /// The best line to the end of the game that `effort` finds.
    pub fn solve(&self, effort: Effort) -> Solution {
        let (mut search, mut node) = self.start(MoveCache::default(), effort);
        let mut choice = mtdf(&mut search, &mut node);
        let value = self.rack_offset();
        let mut solution = Solution { value, is_exact: choice.exact.is_some(), line: Vec::new() };
        loop {
            let RootMove { play, exact } = choice;
            let state = node.state;
            let sign = if state.mover == 0 { 1 } else { -1 };
            solution.line.push(self.as_move(&play));
            solution.value += sign * i32::from(play.gain);
            if play.is_pass() && state.has_passed {
                solution.value += sign * search.plays.passed_out(&state);
                return solution;
            }
            if play.used == state.held[0] {
                return solution;
            }
            node = node.after(&play, search.plays.state_after(&state, &play));
            choice = match exact.filter(|_| solution.is_exact) {
                Some(value) => {
                    move_with_value(&mut search, &mut node, i32::from(play.gain) - value)
                }
                None => {
                    search.effort = Effort::UNLIMITED.at_most(STEPS_PER_LATER_MOVE);
                    mtdf(&mut search, &mut node)
                }
            };
        }
    }
}

/// MTD(f) at each depth in turn: null-window searches close in on the value, until its lower and
/// upper bounds are both proved.
fn mtdf<'a>(search: &mut Negamax<'a>, node: &mut EndgameNode<'a>) -> RootMove {
    let mut best = EndgameMove::PASS;
    let mut value = 0;
    let mut proved_lower = i32::MIN;
    let mut proved_upper = i32::MAX;
    let mut proved_best = EndgameMove::PASS;
    for depth in DEPTHS {
        let mut lower = proved_lower;
        let mut upper = proved_upper;
        while lower < upper {
            let beta = value.clamp(lower + 1, upper);
            let Ok(ProbeResult { bound, play }) = search.probe(node, beta, depth) else {
                return RootMove { play: best, exact: None };
            };
            value = bound.value;
            match (value >= beta, bound.is_proved) {
                (true, true) => {
                    lower = value;
                    proved_lower = value;
                    best = play;
                    proved_best = play;
                }
                (true, false) => {
                    lower = value;
                    best = play;
                }
                (false, true) => {
                    upper = value;
                    proved_upper = value;
                }
                (false, false) => upper = value,
            }
        }
        if lower == proved_lower {
            best = proved_best;
        }
    }
    RootMove { play: proved_best, exact: Some(proved_lower) }
}

/// Finds the move that attains an already proved `value`. The transposition table holds most of the
/// work.
fn move_with_value<'a>(
    search: &mut Negamax<'a>,
    node: &mut EndgameNode<'a>,
    value: i32,
) -> RootMove {
    search.effort = Effort::UNLIMITED;
    let play =
        search.probe(node, value, TO_THE_END).map_or(EndgameMove::PASS, |result| result.play);
    RootMove { play, exact: Some(value) }
}
