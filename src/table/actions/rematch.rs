//! Games that start because the players want them to, with no word from the host.

use std::time::Duration;

use rand::Rng;

use crate::base::ids::PlayerId;
use crate::games::{Game, Rules, Tempo};
use crate::table::refusal::require;
use crate::table::{MemberId, Refusal, Table, TickContext};

/// How long the offer of a live rematch at a temporary table stands once its player has left.
const OFFER_LIFE: Duration = Duration::from_secs(45);

impl<G: Game> Table<G> {
    pub fn offer_rematch(&mut self, player: PlayerId, now: TickContext) -> Result<(), Refusal> {
        let id = self.require_rematch(player)?;
        self.drop_stale_offers(now);
        self.signals.offer_rematch(id);
        Ok(())
    }

    /// Starts a rematch once every person with a seat has offered one, which may be because the
    /// last holdout has gone. An offer ends when nobody is left to play.
    pub(in crate::table) fn settle_rematch(&mut self, now: TickContext, rng: &mut impl Rng) {
        if !self.signals.is_rematch_on_offer() {
            return;
        }
        if self.require_players().is_err() {
            self.signals.clear_rematch_offers();
        } else if self.members.seated_people().all(|member| self.signals.offers_rematch(member.id))
        {
            self.deal(now, rng);
        }
    }

    /// For someone who has begun a live game elsewhere, and cannot come to a second.
    pub fn withdraw_live_rematch(&mut self, player: PlayerId) {
        let is_live = self.settings().rules.tempo() == Some(Tempo::Live);
        if let Some(id) = self.members.require_seated(player).ok().filter(|_| is_live) {
            self.signals.withdraw_rematch(id);
        }
    }

    /// Someone who has left the table must not find that a live game has begun there.
    fn drop_stale_offers(&mut self, now: TickContext) {
        if self.policy().is_temporary && self.tempo() == Some(Tempo::Live) {
            for (seat, member) in self.members.seated() {
                if now.at >= now.last_seen(seat) + OFFER_LIFE {
                    self.signals.withdraw_rematch(member.id);
                }
            }
        }
    }

    pub(in crate::table) fn require_rematch(&self, player: PlayerId) -> Result<MemberId, Refusal> {
        let id = self.members.require_seated(player)?;
        require(self.policy().has_own_devices(), Refusal::NotARoom)?;
        require(self.policy().plays_again, Refusal::OneGameOnly)?;
        // The first game is the host's to start.
        require(self.latest.is_some(), Refusal::NotHost)?;
        self.require_players()?;
        Ok(id)
    }

    /// Starts the first game of a room that was to start as soon as someone joined.
    pub(super) fn autostart(&mut self, now: TickContext, rng: &mut impl Rng) {
        if self.hosting.autostarts() && self.members.seated_people().count() == 2 {
            self.deal(now, rng);
        }
    }
}
