//! The moves that are worth trying, and the one move that a player is taken to make in a trial.

use crate::games::words::generator::{Found, Grid, each_play, wisest};
use crate::games::words::{Move, Outlook, Position, Rack};

/// The most plays that are tried, and the most exchanges.
const PLAYS: usize = 16;
const EXCHANGES: usize = 2;

/// A move as the engines hold it.
#[derive(Clone, Copy)]
pub enum Step {
    Play(Found),
    Exchange { kept: u8 },
    Pass,
}

impl Step {
    /// The move with the highest score plus kept tiles.
    pub fn wisest(grid: &Grid, rack: &Rack, outlook: &Outlook, may_exchange: bool) -> Self {
        let play = wisest(grid, rack, outlook).map(Self::Play);
        let kept = may_exchange.then(|| outlook.best_to_keep(rack)).flatten();
        let steps = kept.map(|kept| Self::Exchange { kept }).into_iter().chain(play);
        let equity = |step: &Self| step.equity(rack, outlook);
        steps.max_by(|one, other| equity(one).total_cmp(&equity(other))).unwrap_or(Self::Pass)
    }

    /// The best by score plus kept tiles, and a pass if it ends the game or there is nothing else.
    pub(super) fn candidates(
        position: &Position,
        grid: &Grid,
        rack: &Rack,
        outlook: &Outlook,
    ) -> Vec<Self> {
        let keep_best = |steps: &mut Vec<Self>, count| {
            steps.sort_by(|a, b| b.equity(rack, outlook).total_cmp(&a.equity(rack, outlook)));
            steps.truncate(count);
        };
        let (mut steps, mut floor) = (Vec::new(), f32::MIN);
        each_play(grid.lexicon, &position.board, &position.rack, |found| {
            if outlook.equity(&found) > floor {
                steps.push(Self::Play(found));
            }
            if steps.len() == 4 * PLAYS {
                keep_best(&mut steps, PLAYS);
                floor = steps[PLAYS - 1].equity(rack, outlook);
            }
        });
        keep_best(&mut steps, PLAYS);
        if position.may_exchange() {
            let choices = rack.distinct_choices().filter(|&kept| kept != rack.all());
            let mut exchanges = choices.map(|kept| Self::Exchange { kept }).collect();
            keep_best(&mut exchanges, EXCHANGES);
            steps.extend(exchanges);
        }
        if steps.is_empty() || position.pass_ends_game {
            steps.push(Self::Pass);
        }
        steps
    }

    /// `made` as a step, unless it is a play that the list or the rack does not allow.
    pub(super) fn of(made: &Move, position: &Position, grid: &Grid, rack: &Rack) -> Option<Self> {
        match made {
            Move::Play(play) => {
                let (board, mut step) = (&position.board, None);
                let (score, placed) = (board.score(play), board.after(play));
                each_play(grid.lexicon, board, &position.rack, |found| {
                    if found.score == score && board.after(&found.play()) == placed {
                        step = Some(Self::Play(found));
                    }
                });
                step
            }
            Move::Exchange(tiles) => {
                let kept = rack.distinct_choices().find(|&kept| rack.only(!kept).tiles() == *tiles);
                kept.filter(|_| position.may_exchange()).map(|kept| Self::Exchange { kept })
            }
            Move::Pass | Move::Challenge => Some(Self::Pass),
        }
    }

    pub(super) fn score(&self) -> i32 {
        if let Self::Play(found) = self { found.score } else { 0 }
    }

    pub(super) fn kept(&self, rack: &Rack) -> u8 {
        match *self {
            Self::Play(Found { kept, .. }) | Self::Exchange { kept } => kept,
            Self::Pass => rack.all(),
        }
    }

    pub(super) fn equity(&self, rack: &Rack, outlook: &Outlook) -> f32 {
        self.score() as f32 + outlook.of(self.kept(rack))
    }

    pub fn as_move(&self, rack: &Rack) -> Move {
        match self {
            Self::Play(found) => Move::Play(found.play()),
            Self::Exchange { kept } => Move::Exchange(rack.only(!kept).tiles()),
            Self::Pass => Move::Pass,
        }
    }
}
