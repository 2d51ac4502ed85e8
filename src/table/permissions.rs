//! What one visitor may do at a table. Each answer comes from the check that the action itself makes.

use super::{Now, Table};
use crate::base::ids::Visitor;
use crate::games::Game;

#[derive(Clone, Copy, Debug, Default, Hash)]
pub struct May {
    pub start: bool,
    pub offer_rematch: bool,
    pub change_rules: bool,
    pub lock: bool,
    pub seat_robot: bool,
    /// Let in, refuse or send away those without a seat.
    pub mind_door: bool,
    pub take_host: bool,
    pub see_seats: bool,
    /// Invite others, set a password for their seat, and leave it.
    pub come_and_go: bool,
}

/// What removing a player would do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Removal {
    FreesSeat,
    LosesGame,
}

impl<G: Game> Table<G> {
    pub(super) fn permissions(&self, visitor: Visitor, now: Now) -> May {
        if self.seated_member(visitor).is_err() {
            return May::default();
        }
        let (is_host, is_room) = (self.is_host(visitor), self.require_room().is_ok());
        let change_rules = self.require_free_rules(visitor).is_ok();
        May {
            start: self.require_start(visitor).is_ok(),
            offer_rematch: self
                .require_offer(visitor)
                .is_ok_and(|id| !self.room.offers.contains(&id)),
            change_rules,
            lock: change_rules && self.policy().amends_running_game,
            seat_robot: is_host && is_room && self.free_seat().is_some(),
            mind_door: is_host,
            take_host: !is_host && self.require_absent_host(visitor, now).is_ok(),
            see_seats: !self.policy().is_lone(),
            come_and_go: is_room,
        }
    }
}
