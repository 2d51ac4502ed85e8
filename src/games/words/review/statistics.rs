//! What can be said of a game from its score sheet and its phonies, with no search.

use crate::games::words::{Tiles, Transcript, TurnAction, Word};

/// What one player did in a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlayerStats {
    /// The main word of the highest play that is no phony, and that play's score.
    pub best_word: Option<(Word, i32)>,
    pub bingos: usize,
    /// The most bingos in turns that followed each other. A phony ends a run.
    pub bingo_run: usize,
    /// The tiles that were counted at the end, and what they added or cost.
    pub leftover: Option<(Tiles, i32)>,
}

impl PlayerStats {
    /// `is_phony` tells, by its index, whether a turn made a word that the list lacks.
    pub fn of(transcript: &Transcript, player: usize, is_phony: impl Fn(usize) -> bool) -> Self {
        let mut stats = Self { best_word: None, bingos: 0, bingo_run: 0, leftover: None };
        let mut run = 0;
        let turns = transcript.snapshots().enumerate();
        for (index, snapshot) in turns.filter(|(_, snapshot)| snapshot.turn.player == player) {
            let score = snapshot.turn.score;
            match &snapshot.turn.action {
                TurnAction::Play(play) => {
                    let is_valid = !is_phony(index);
                    if is_valid && stats.best_word.as_ref().is_none_or(|(_, best)| *best < score) {
                        stats.best_word = Some((snapshot.board.main_word(play), score));
                    }
                    run = if is_valid && play.is_bingo() { run + 1 } else { 0 };
                    stats.bingos += usize::from(play.is_bingo());
                    stats.bingo_run = stats.bingo_run.max(run);
                }
                TurnAction::Leftover(tiles) => stats.leftover = Some((tiles.clone(), score)),
                action if action.is_move() => run = 0,
                _ => {}
            }
        }
        stats
    }
}
