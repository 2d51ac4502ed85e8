//! What one visitor may do at a table. Each answer comes from the check that the action itself
//! makes.

use crate::base::ids::PlayerId;
use crate::base::time::Moment;
use crate::games::Game;
use crate::table::{Table, TickContext};

#[derive(Clone, Copy, Debug, Default, Hash)]
pub struct Permissions {
    pub start: bool,
    pub offer_rematch: bool,
    pub change_rules: bool,
    pub lock: bool,
    pub seat_robot: bool,
    /// Let in, refuse or send away those without a seat.
    pub manage_door: bool,
    pub take_host: bool,
    pub see_seats: bool,
    /// Invite others, set a password for their seat, and leave it.
    pub come_and_go: bool,
    pub react: bool,
    pub offer_call_off: bool,
    pub claim_win: bool,
    /// Give the opponent a day more than this deadline.
    pub give_time: Option<Moment>,
    pub choose_rated: bool,
    /// Take their latest move back.
    pub undo: bool,
    /// Challenge or block the one other person here.
    pub see_opponent: bool,
}

/// What removing a player would do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Removal {
    FreesSeat,
    LosesGame,
}

impl<G: Game> Table<G> {
    pub(super) fn permissions(&self, player: PlayerId, now: TickContext) -> Permissions {
        if self.seat_of(player).is_none() {
            return Permissions::default();
        }
        let is_host = self.is_host(player);
        let is_room = self.require_room().is_ok();
        let change_rules = self.require_free_rules(player).is_ok();
        Permissions {
            start: self.require_start(player).is_ok(),
            offer_rematch: self
                .require_rematch(player)
                .is_ok_and(|id| !self.signals.offers_rematch(id)),
            change_rules,
            lock: change_rules && self.policy().amends_running_game,
            seat_robot: is_host && is_room && self.free_seat().is_some(),
            manage_door: is_host,
            take_host: !is_host && self.require_absent_host(player, now).is_ok(),
            see_seats: !self.policy().is_lone() && self.require_hosted().is_ok(),
            come_and_go: is_room,
            react: self.require_other_person(player).is_ok(),
            offer_call_off: self.require_call_off(player).is_ok(),
            claim_win: self.win_claimable_at(player, now).is_some_and(|(from, _)| now.at >= from),
            give_time: self.require_time_to_give(player, now).ok().map(|(.., flag_at)| flag_at),
            choose_rated: self.require_choice_of_rated(player).is_ok(),
            undo: self.require_undo(player, None).is_ok(),
            see_opponent: self.opponent(player).is_some(),
        }
    }
}
