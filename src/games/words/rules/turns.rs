//! Taking turns, leaving, and the end of the game.

use super::{Ending, SCORELESS_ROUNDS, Words};
use crate::games::Forfeit;
use crate::games::words::{PublicMove, PublicTurn, Tiles, Turn, TurnAction};

impl Words {
    pub(super) fn record_turn(&mut self, player: usize, action: TurnAction, score: i32) {
        self.turns.push(Turn { player, rack: self.players[player].rack.clone(), action, score });
    }

    pub(super) fn announce(&mut self, player: usize, public_move: PublicMove, score: i32) {
        self.seen.push(PublicTurn { seat: self.players[player].seat, public_move, score });
    }

    /// Ends a turn that places no tile. `spent` leaves the mover's rack, and `drawn` joins it.
    pub(super) fn take_turn(
        &mut self,
        action: TurnAction,
        public_move: PublicMove,
        spent: &Tiles,
        drawn: &Tiles,
    ) {
        self.finalise_play();
        self.record_turn(self.mover, action, 0);
        self.announce(self.mover, public_move, 0);
        self.end_turn(0, spent, drawn);
    }

    pub(super) fn end_turn(&mut self, score: i32, spent: &Tiles, drawn: &Tiles) {
        self.bag = self.bag.without(drawn);
        let state = &mut self.players[self.mover];
        state.rack = state.rack.without(spent).with(drawn);
        state.refused.clear();
        state.scoreless = state.scoreless.saturating_add(1);
        if score > 0 {
            self.players.iter_mut().for_each(|state| state.scoreless = 0);
        }
        self.settle_if_played_out();
        self.pass_turn();
    }

    fn pass_turn(&mut self) {
        let next = self.staying().find(|&player| player > self.mover).or(self.staying().next());
        self.mover = next.unwrap_or(self.mover);
    }

    /// Whether the game would end by scoreless turns, if each player had `more` of them.
    pub(super) fn is_stuck_with(&self, more: impl Fn(usize) -> u8) -> bool {
        self.staying().all(|player| {
            self.players[player].scoreless.saturating_add(more(player)) >= SCORELESS_ROUNDS
        })
    }

    fn gone_out(&self) -> Option<usize> {
        self.staying().find(|&player| self.players[player].rack.is_empty())
    }

    pub(super) fn is_played_out(&self) -> bool {
        self.gone_out().is_some() || self.is_stuck_with(|_| 0)
    }

    pub(super) fn settle_if_played_out(&mut self) {
        if self.open.is_some() || !self.is_played_out() {
            return;
        }
        let set = self.rules.tiles;
        if let Some(out) = self.gone_out() {
            let tiles: Tiles = self.players.iter().flat_map(|state| state.rack.iter()).collect();
            self.record_turn(out, TurnAction::Leftover(tiles.clone()), set.worth(&tiles));
        }
        for player in 0..self.players.len() {
            let rack = self.players[player].rack.clone();
            if !rack.is_empty() {
                self.record_turn(player, TurnAction::Leftover(rack.clone()), -set.worth(&rack));
            }
        }
        self.charge_overtime();
        self.ending = Some(Ending::Decided);
    }

    fn charge_overtime(&mut self) {
        for player in 0..self.players.len() {
            if let penalty @ ..0 = self.time_penalty(player) {
                self.record_turn(player, TurnAction::TimePenalty, penalty);
            }
        }
    }

    pub(super) fn leave(&mut self, player: usize, why: Forfeit) {
        let has_moved =
            |player| self.turns.iter().any(|turn| turn.player == player && turn.action.is_move());
        let is_too_early = why == Forfeit::TimedOut && !self.staying().all(has_moved);
        let is_last = self.staying().count() <= 2;
        if is_last {
            self.charge_overtime();
        }
        if is_last || self.open.as_ref().is_some_and(|open| open.player == player) {
            self.finalise_play();
        }
        self.record_turn(player, TurnAction::Left(why), 0);
        self.announce(player, PublicMove::Left(why), 0);
        let state = &mut self.players[player];
        state.has_left = true;
        self.bag = self.bag.with(&std::mem::take(&mut state.rack));
        if is_last {
            self.ending = Some(if is_too_early { Ending::Cancelled } else { Ending::Decided });
        } else {
            self.settle_if_played_out();
        }
        if player == self.mover {
            self.pass_turn();
        }
    }
}
