//! The best moves in any position: by the solver where it applies, and by simulation before that.

use std::cmp::Reverse;

use rand::Rng;

use super::endgame::Endgame;
use super::odds::Odds;
use super::{Effort, Lexicon, Move, Position, simulation};

/// The most moves that advice names.
const NAMED: usize = 5;

#[derive(Clone, Debug, PartialEq)]
pub struct Advice {
    pub advised: Move,
    pub score: i32,
    /// The chance of winning after it, with a shared win as its share.
    pub win: f32,
}

impl Advice {
    pub fn percent(&self) -> u8 {
        (100.0 * self.win).round() as u8
    }
}

/// The best moves, by their chance of winning to the percent and then by their points. An endgame
/// has one, whose outcome is certain if it is proved.
pub fn advise(
    position: &Position,
    lexicon: &Lexicon,
    effort: Effort,
    rng: &mut impl Rng,
) -> Vec<Advice> {
    let Some(endgame) = Endgame::of(position, lexicon) else {
        let mut advice = simulation::best_moves(position, lexicon, NAMED, effort, rng);
        advice.sort_by_key(|advice| Reverse(advice.percent()));
        return advice;
    };
    let solution = endgame.solve(effort);
    let lead = position.score - position.rivals[0].score + solution.value;
    let odds = Odds::FITTED;
    let win = match solution.is_exact {
        true => (lead.signum() + 1) as f32 / 2.0,
        // The line has counted the worth of the move already.
        false => odds.chance(&[lead as f32 - odds.turn, 0.0], 0, 0),
    };
    let advice = |advised: Move| {
        let score = if let Move::Play(play) = &advised { position.board.score(play) } else { 0 };
        Advice { advised, score, win }
    };
    solution.line.into_iter().take(1).map(advice).collect()
}

/// It stops as soon as one move is clearly the best.
pub fn best_move(
    position: &Position,
    lexicon: &Lexicon,
    effort: Effort,
    rng: &mut impl Rng,
) -> Move {
    match Endgame::of(position, lexicon) {
        Some(endgame) => endgame.best_move(effort),
        None => {
            let best = simulation::best_moves(position, lexicon, 1, effort, rng).into_iter().next();
            best.map_or(Move::Pass, |best| best.advised)
        }
    }
}
