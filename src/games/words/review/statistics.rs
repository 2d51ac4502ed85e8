//! What can be said of a game from its score sheet alone, with no word list and no search.

use crate::games::words::{Act, Tiles, Transcript, Word};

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
