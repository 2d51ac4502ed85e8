//! Challenges: a play from when it is placed until it is final or is taken off.

use super::{Move, Words};
use crate::games::words::{Challenge, Lexicon, Play, PublicMove, Tiles, Turn, TurnAction, View};

/// A play that may still be challenged, with what it takes to undo it.
#[derive(Clone)]
pub struct OpenPlay {
    play: Play,
    pub player: usize,
    /// How many words it made.
    words: usize,
    /// Its index in `turns`, and (`seen`) its index among the public turns.
    turn: usize,
    seen: usize,
    drawn: Tiles,
    unknown: Vec<String>,
    /// Each player's count of scoreless turns before the play.
    scoreless: Vec<u8>,
}

impl Words {
    pub(super) fn apply_play(&mut self, play: Play, score: i32, drawn: &Tiles, unknown: &[String]) {
        self.finalise_play();
        if !unknown.is_empty() {
            self.phonies.push(self.turns.len());
        }
        self.open = Some(OpenPlay {
            play,
            player: self.mover,
            words: self.board.words(&play).len(),
            turn: self.turns.len(),
            seen: self.seen.len(),
            drawn: drawn.clone(),
            unknown: unknown.to_vec(),
            scoreless: self.players.iter().map(|state| state.scoreless).collect(),
        });
        self.board = self.board.after(&play);
        self.record_turn(self.mover, TurnAction::Play(play), score);
        self.announce(self.mover, PublicMove::Played(play), score);
        if self.rules.challenge.is_none() {
            self.finalise_play();
        }
        self.end_turn(score, &play.spent(), drawn);
    }

    pub(super) fn finalise_play(&mut self) {
        self.finalised =
            self.open.take().filter(|open| open.unknown.is_empty()).map(|open| open.seen);
    }

    /// Whether the game would be over, if the last play could not still be challenged.
    pub(super) fn awaits_answer(&self) -> bool {
        self.open.is_some() && self.is_played_out()
    }

    pub(super) fn resolve_challenge(&mut self) {
        match (self.open.take_if(|open| !open.unknown.is_empty()), &self.open, self.rules.challenge)
        {
            (Some(phony), _, _) => self.take_off(phony),
            (None, Some(open), Some(rule)) => self.uphold(open.player, open.words, rule),
            _ => {}
        }
    }

    fn uphold(&mut self, player: usize, words: usize, rule: Challenge) {
        if rule == Challenge::Double && !self.awaits_answer() {
            let none = &Tiles::default();
            return self.take_turn(
                TurnAction::LostChallenge,
                PublicMove::LostChallenge,
                none,
                none,
            );
        }
        self.finalise_play();
        if rule.penalty() > 0 {
            let score = -rule.penalty();
            let action = TurnAction::ChallengePenalty;
            self.turns.push(Turn { player: self.mover, rack: Tiles::default(), action, score });
            self.announce(self.mover, PublicMove::ChallengePenalty, score);
        } else {
            self.record_turn(player, TurnAction::ChallengeBonus, rule.bonus(words));
            self.announce(player, PublicMove::Upheld, rule.bonus(words));
        }
        self.settle_if_played_out();
    }

    fn take_off(
        &mut self,
        OpenPlay { play, player, turn, drawn, unknown, scoreless, .. }: OpenPlay,
    ) {
        self.bag = self.bag.with(&drawn);
        for (state, scoreless) in self.players.iter_mut().zip(scoreless) {
            state.scoreless = scoreless;
        }
        let state = &mut self.players[player];
        let turn = &mut self.turns[turn];
        state.rack = turn.rack.clone();
        state.refused = unknown;
        state.scoreless = state.scoreless.saturating_add(1);
        turn.action = TurnAction::Withdrawn(play);
        let score = std::mem::take(&mut turn.score);
        self.board = self.transcript().board();
        self.announce(player, PublicMove::TakenOff(play), -score);
        self.settle_if_played_out();
    }
}

/// A robot's response to a play that can be challenged, or `None` if it should just move. It
/// challenges every unknown word, and no other.
pub fn answer(view: &View, lexicon: &Lexicon) -> Option<Move> {
    let (before, play) = view.open_play()?;
    match lexicon.unknown_words(&before, &play).is_empty() {
        true => view.awaits_answer.then_some(Move::Pass),
        false => Some(Move::Challenge),
    }
}
