//! Whether a game is rated. That is fixed at the deal, by what both players have agreed to.

use crate::base::ids::PlayerId;
use crate::games::{Game, Rules};
use crate::table::refusal::require;
use crate::table::{EventKind, MemberId, Refusal, Table, TickContext};

impl<G: Game> Table<G> {
    /// Agrees to rated games with this opponent by these rules, or takes that back. A table does
    /// not know who has a handle or shares a device, so `app::play` checks that.
    pub fn want_rated(&mut self, player: PlayerId, is_wanted: bool) -> Result<(), Refusal> {
        let id = self.require_choice_of_rated(player)?;
        self.signals.set_wants_rated(id, is_wanted);
        Ok(())
    }

    pub(in crate::table) fn require_choice_of_rated(
        &self,
        player: PlayerId,
    ) -> Result<MemberId, Refusal> {
        let id = self.members.require_seated(player)?;
        self.require_room()?;
        require(!self.is_running(), Refusal::GameRunning)?;
        require(self.can_be_rated(), Refusal::CannotBeRated)?;
        Ok(id)
    }

    fn can_be_rated(&self) -> bool {
        self.two_people().is_some() && self.settings().rules.is_fair()
    }

    /// Tells two who had agreed on a rated game that the next one is not. Rematch offers were for
    /// a rated one, and end.
    pub(super) fn note_if_rated_has_lapsed(&mut self, now: TickContext) {
        if !self.is_next_game_rated() && self.require_room().is_ok() {
            self.signals.clear_rematch_offers();
            self.write_log(self.host(), self.host(), EventKind::RatedLapsed, now);
        }
    }

    pub fn is_next_game_rated(&self) -> bool {
        self.can_be_rated()
            && self.members.seated().all(|(_, member)| self.signals.of(member.id).wants_rated)
    }

    /// A running rated game keeps its rules and its players.
    pub(super) fn require_unrated(&self) -> Result<(), Refusal> {
        require(!self.is_rated() || !self.is_running(), Refusal::RatedGame)
    }
}
