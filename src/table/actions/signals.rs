//! Reactions, the offer to call a game off, and who has seen how a game ended.

use crate::base::ids::PlayerId;
use crate::games::{Game, Seat};
use crate::table::refusal::require;
use crate::table::{EventKind, MemberId, Reaction, Refusal, Table, TickContext};

impl<G: Game> Table<G> {
    pub fn react(
        &mut self,
        player: PlayerId,
        reaction: Reaction,
        now: TickContext,
    ) -> Result<(), Refusal> {
        let id = self.require_other_person(player)?;
        self.signals.react(id, reaction, now.at)
    }

    pub fn mute(&mut self, player: PlayerId, is_muted: bool) -> Result<(), Refusal> {
        let id = self.require_other_person(player)?;
        self.signals.set_muted(id, is_muted);
        Ok(())
    }

    /// Offers to call the game off. That happens once every person in it has offered.
    pub fn offer_call_off(&mut self, player: PlayerId, now: TickContext) -> Result<(), Refusal> {
        let id = self.require_call_off(player)?;
        self.signals.offer_call_off(id);
        if self.people_dealt_in().all(|id| self.signals.of(id).offers_call_off) {
            self.write_log(id, id, EventKind::AgreedToCallOff, now);
            self.update_match(now, |game| game.call_off(now.at));
        }
        Ok(())
    }

    /// Withdraws one's own offer of a rematch or of calling the game off, or declines the others'.
    pub fn play_on(&mut self, player: PlayerId, now: TickContext) -> Result<(), Refusal> {
        let id = self.require_other_person(player)?;
        if self.signals.offers_rematch(id) {
            self.signals.withdraw_rematch(id);
        } else if self.signals.is_rematch_on_offer() {
            self.signals.clear_rematch_offers();
            self.write_log(id, id, EventKind::RematchDeclined, now);
        }
        if self.series.seat_of(id).is_some() {
            self.signals.clear_call_off_offers();
        }
        Ok(())
    }

    /// Whether `player` has been seated, or the game has ended, since they last looked.
    pub fn has_news(&self, player: PlayerId) -> bool {
        self.members.of(player).is_some_and(|member| self.signals.has_news(member.id))
    }

    pub fn note_look(&mut self, player: PlayerId) {
        if let Ok(id) = self.members.require_seated(player) {
            self.signals.note_look(id);
        }
    }

    /// Moving declines an offer to call the game off. Call this only for a move that ends a turn:
    /// any other may be private, and must not show.
    pub(super) fn decline_call_off_by_moving(&mut self, seat: Seat) {
        let person = self.dealt_in(seat).filter(|mover| !mover.who.is_robot());
        if person.is_some_and(|mover| !self.signals.of(mover.id).offers_call_off) {
            self.signals.clear_call_off_offers();
        }
    }

    pub(in crate::table) fn require_call_off(&self, player: PlayerId) -> Result<MemberId, Refusal> {
        let id = self.require_other_person(player)?;
        self.running().ok_or(Refusal::NoGameRunning)?;
        self.series.seat_of(id).ok_or(Refusal::NotDealtIn)?;
        require(!self.policy().is_tournament(), Refusal::NeedsResult)?;
        require(self.people_dealt_in().count() > 1, Refusal::NobodyThere)?;
        require(self.signals.may_offer_call_off(id), Refusal::TooManyOffers)?;
        Ok(id)
    }

    /// The player's member id, if they sit here with another person, on another device.
    pub(in crate::table) fn require_other_person(
        &self,
        player: PlayerId,
    ) -> Result<MemberId, Refusal> {
        let id = self.members.require_seated(player)?;
        require(self.policy().has_own_devices(), Refusal::NotARoom)?;
        require(self.members.seated_people().any(|other| other.id != id), Refusal::NobodyThere)?;
        Ok(id)
    }

    pub(super) fn people_dealt_in(&self) -> impl Iterator<Item = MemberId> {
        let people = self.members.seated_people().map(|member| member.id);
        people.filter(|&id| self.series.seat_of(id).is_some())
    }
}
