//! Hints and take-backs, which are for someone who plays alone against a robot. Either makes the
//! game practice.

use crate::base::ids::PlayerId;
use crate::games::{Game, Rules, Seat};
use crate::table::refusal::require;
use crate::table::{MoveToken, Refusal, Table, TickContext};

impl<G: Game> Table<G> {
    /// Takes back the player's latest move and the robot's reply. It waits for the player's turn,
    /// so that no robot is thinking about a position that is gone.
    pub(super) fn undo(
        &mut self,
        player: PlayerId,
        token: Option<MoveToken>,
        now: TickContext,
    ) -> Result<(), Refusal> {
        let seat = self.require_undo(player, token)?;
        self.update_match(now, |game| game.take_back(seat, now.at));
        Ok(())
    }

    pub(in crate::table) fn require_undo(
        &self,
        player: PlayerId,
        token: Option<MoveToken>,
    ) -> Result<Seat, Refusal> {
        require(!self.settings().rules.hides(), Refusal::NoTakeBacks)?;
        let seat = self.require_hint(player)?;
        require(token.is_none() || token == self.token(seat), Refusal::Resent)?;
        let has_moved = self.running().is_some_and(|game| game.can_take_back(seat));
        require(has_moved, Refusal::NothingToTakeBack)?;
        Ok(seat)
    }

    /// The seat of `player`, if it is their turn against the robot of a solo table.
    pub(in crate::table) fn require_hint(&self, player: PlayerId) -> Result<Seat, Refusal> {
        require(self.policy().is_solo() && G::NEEDS_OPPONENT, Refusal::NotAloneWithRobot)?;
        let seat = self.acting_seat(player)?;
        require(self.may_move(seat), Refusal::OutOfTurn)?;
        Ok(seat)
    }
}
