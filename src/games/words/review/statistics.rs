//! What can be said of a game from its score sheet alone, with no word list and no search.

use std::cmp::Reverse;

use crate::games::words::{Act, Tiles, Transcript, Word};

/// The move with the largest swing in the lead.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TurningPoint {
    /// Its place among the transcript's turns.
    pub turn: usize,
    /// How far the mover was ahead of the best of the others.
    pub lead_before: i32,
    pub lead_after: i32,
}

impl TurningPoint {
    /// Of equal swings, one that takes the lead counts before one that does not, and then the earliest.
    pub fn of(transcript: &Transcript) -> Option<Self> {
        let turns = transcript.turns.iter().zip(transcript.running_scores()).enumerate();
        let plays = turns.filter(|(_, (turn, _))| turn.act.is_move() && turn.score > 0);
        let swings = plays.map(|(index, (turn, mut scores))| {
            let lead_after = scores.remove(turn.player) - scores.into_iter().max().unwrap_or(0);
            Self { turn: index, lead_before: lead_after - turn.score, lead_after }
        });
        swings.max_by_key(|swing| {
            let takes_lead = swing.lead_before <= 0 && swing.lead_after > 0;
            (swing.lead_after - swing.lead_before, takes_lead, Reverse(swing.turn))
        })
    }
}

/// What one player did in a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Feats {
    /// The main word of the highest play, and that play's score.
    pub best_word: Option<(Word, i32)>,
    pub bingos: usize,
    /// The most bingos in turns that followed each other.
    pub bingo_run: usize,
    /// The tiles that were counted at the end, and what they added or cost.
    pub leftover: Option<(Tiles, i32)>,
}

impl Feats {
    pub fn of(transcript: &Transcript, player: usize) -> Self {
        let mut feats = Self { best_word: None, bingos: 0, bingo_run: 0, leftover: None };
        let mut run = 0;
        for moment in transcript.moments().filter(|moment| moment.turn.player == player) {
            let score = moment.turn.score;
            match &moment.turn.act {
                Act::Play(play) => {
                    if feats.best_word.as_ref().is_none_or(|(_, best)| *best < score) {
                        feats.best_word = Some((moment.board.main_word(play), score));
                    }
                    run = if play.is_bingo() { run + 1 } else { 0 };
                    feats.bingos += usize::from(play.is_bingo());
                    feats.bingo_run = feats.bingo_run.max(run);
                }
                Act::Leftover(tiles) => feats.leftover = Some((tiles.clone(), score)),
                act if act.is_move() => run = 0,
                _ => {}
            }
        }
        feats
    }
}
