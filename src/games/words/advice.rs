//! The best moves in any position: from the endgame and pre-endgame solvers where they apply, and
//! from Monte Carlo simulation before that.

use rand::Rng;
use serde::{Deserialize, Serialize};

use super::endgame::Endgame;
use super::inference::Inference;
use super::pre_endgame::PreEndgame;
use super::{Effort, LastMove, Lexicon, Move, Position, Tiles, simulation};

/// The most moves that advice names.
const NAMED: usize = 5;
/// How near an estimated chance may come to 0 or 1.
const LEAST_DOUBT: f32 = 0.01;

/// A suggested move, with its score and its chance of winning.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Advice {
    pub advised: Move,
    pub score: i32,
    /// The chance of winning after it, with a shared win as its share. It is 0 or 1 only if exact.
    pub win: f32,
    /// Whether `win` is proved, and no estimate.
    pub is_exact: bool,
}

impl Advice {
    pub(super) fn new(advised: Move, score: i32, win: f32, is_exact: bool) -> Self {
        let win = if is_exact { win } else { win.clamp(LEAST_DOUBT, 1.0 - LEAST_DOUBT) };
        Self { advised, score, win, is_exact }
    }

    pub(super) fn of(position: &Position, advised: Move, win: f32, is_exact: bool) -> Self {
        let score = if let Move::Play(play) = &advised { position.board.score(play) } else { 0 };
        Self::new(advised, score, win, is_exact)
    }

    pub fn percent(&self) -> u8 {
        percent(self.win)
    }

    /// The chance with the digits that mean something: four decimals if it is exact, and else two.
    pub fn rounded_win(&self) -> f64 {
        let scale = if self.is_exact { 10_000.0 } else { 100.0 };
        (f64::from(self.win) * scale).round() / scale
    }
}

impl Move {
    /// The tiles of `rack` that it keeps.
    pub fn leave(&self, rack: &Tiles) -> Tiles {
        match self {
            Self::Play(play) => rack.without(&play.spent()),
            Self::Exchange(tiles) => rack.without(tiles),
            Self::Pass | Self::Challenge => rack.clone(),
        }
    }
}

/// A chance in whole percent. Nothing but a certainty is rounded to 0 or 100.
pub fn percent(chance: f32) -> u8 {
    let rounded = (100.0 * chance).round() as u8;
    if 0.0 < chance && chance < 1.0 { rounded.clamp(1, 99) } else { rounded }
}

/// The best moves, sorted by their [rounded](Advice::rounded_win) chance of winning and then by
/// their points. In an endgame it returns one move.
pub fn advise(
    position: &Position,
    lexicon: &Lexicon,
    effort: Effort,
    rng: &mut impl Rng,
) -> Vec<Advice> {
    let Some(endgame) = Endgame::of(position, lexicon) else {
        let mut advice = match PreEndgame::of(position, lexicon) {
            Some(pre_endgame) => pre_endgame.best_moves(NAMED, effort),
            None => simulation::best_moves(position, None, lexicon, NAMED, effort, rng),
        };
        advice.sort_by(|one, other| other.rounded_win().total_cmp(&one.rounded_win()));
        return advice;
    };
    let solution = endgame.solve(effort);
    let win = position.chance_after_gaining(solution.value, solution.is_exact);
    let advice = |advised| Advice::of(position, advised, win, solution.is_exact);
    solution.line.into_iter().take(1).map(advice).collect()
}

/// The best move. Unlike [`advise`], it stops as soon as one move is clearly the best, and it
/// infers what it can from the next opponent's `last_move`.
pub fn best_move(
    position: &Position,
    last_move: Option<&LastMove>,
    lexicon: &Lexicon,
    effort: Effort,
    rng: &mut impl Rng,
) -> Move {
    match Endgame::of(position, lexicon) {
        Some(endgame) => endgame.best_move(effort),
        None => {
            let inference = last_move.map(|it| Inference::new(it, position, lexicon));
            let best = match PreEndgame::of(position, lexicon) {
                Some(pre_endgame) => pre_endgame.inferring(inference).best_moves(1, effort),
                None => simulation::best_moves(position, inference, lexicon, 1, effort, rng),
            };
            best.into_iter().next().map_or(Move::Pass, |best| best.advised)
        }
    }
}
