//! What seated players signal to each other without moving: reactions, offers, and the wish for a
//! rated game. None of it is logged, so none of it counts as activity at the table.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{MemberId, Refusal};
use crate::base::time::Moment;

pub const BETWEEN_REACTIONS: Duration = Duration::from_secs(5);
/// For each player, from one deal to the next.
pub const MAX_REACTIONS: u8 = 8;
/// For each player, in one game.
const MAX_CALL_OFF_OFFERS: u8 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Reaction {
    GoodLuck,
    NiceOne,
    Oops,
    Thanks,
    GoodGame,
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Signals {
    /// Who has offered a rematch since the last game.
    #[serde(default, rename = "offers")]
    rematch_offers: Vec<MemberId>,
    #[serde(default, rename = "voices", skip_serializing_if = "Vec::is_empty")]
    seats: Vec<SeatSignals>,
    /// Who has not looked at the table since a tournament seated them, or its last game ended.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    unseen_by: Vec<MemberId>,
}

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct SeatSignals {
    member: MemberId,
    /// The latest since the deal, and when it was sent.
    pub reaction: Option<(Reaction, Moment)>,
    #[serde(rename = "reactions")]
    pub reactions_sent: u8,
    pub offers_call_off: bool,
    #[serde(rename = "call_offs")]
    call_offs_offered: u8,
    /// Whether they have chosen to see no reactions.
    pub is_muted: bool,
    pub wants_rated: bool,
}

impl Signals {
    pub fn of(&self, id: MemberId) -> SeatSignals {
        self.seats.iter().find(|seat| seat.member == id).copied().unwrap_or_default()
    }

    pub fn react(&mut self, id: MemberId, reaction: Reaction, at: Moment) -> Result<(), Refusal> {
        let seat = self.seat_mut(id);
        match seat.reaction.filter(|&(_, sent_at)| at.since(sent_at) < BETWEEN_REACTIONS) {
            // A double tap.
            Some((last, _)) if last == reaction => {}
            None if seat.reactions_sent < MAX_REACTIONS => {
                seat.reaction = Some((reaction, at));
                seat.reactions_sent += 1;
            }
            _ => return Err(Refusal::TooManyReactions),
        }
        Ok(())
    }

    pub fn set_muted(&mut self, id: MemberId, is_muted: bool) {
        self.seat_mut(id).is_muted = is_muted;
    }

    pub fn set_wants_rated(&mut self, id: MemberId, is_wanted: bool) {
        self.seat_mut(id).wants_rated = is_wanted;
    }

    /// For when the rules or the people are no longer those that were agreed to.
    pub fn clear_wishes_for_rated(&mut self) {
        self.seats.iter_mut().for_each(|seat| seat.wants_rated = false);
    }

    /// Offers are limited, but agreeing to another's is not.
    pub fn may_offer_call_off(&self, id: MemberId) -> bool {
        self.is_call_off_on_offer() || self.of(id).call_offs_offered < MAX_CALL_OFF_OFFERS
    }

    pub fn is_call_off_on_offer(&self) -> bool {
        self.seats.iter().any(|seat| seat.offers_call_off)
    }

    pub fn offer_call_off(&mut self, id: MemberId) {
        let seat = self.seat_mut(id);
        if !seat.offers_call_off {
            seat.offers_call_off = true;
            seat.call_offs_offered += 1;
        }
    }

    pub fn clear_call_off_offers(&mut self) {
        self.seats.iter_mut().for_each(|seat| seat.offers_call_off = false);
    }

    pub fn offers_rematch(&self, id: MemberId) -> bool {
        self.rematch_offers.contains(&id)
    }

    pub fn is_rematch_on_offer(&self) -> bool {
        !self.rematch_offers.is_empty()
    }

    pub fn offer_rematch(&mut self, id: MemberId) {
        if !self.offers_rematch(id) {
            self.rematch_offers.push(id);
        }
    }

    pub fn withdraw_rematch(&mut self, id: MemberId) {
        self.rematch_offers.retain(|&offerer| offerer != id);
    }

    pub fn clear_rematch_offers(&mut self) {
        self.rematch_offers.clear();
    }

    pub fn announce(&mut self, to: Vec<MemberId>) {
        self.unseen_by = to;
    }

    pub fn has_news(&self, id: MemberId) -> bool {
        self.unseen_by.contains(&id)
    }

    pub fn note_look(&mut self, id: MemberId) {
        self.unseen_by.retain(|&member| member != id);
    }

    /// Only muting and the wish for rated games carry over to a new game.
    pub fn reset_for_deal(&mut self) {
        self.clear_rematch_offers();
        self.unseen_by.clear();
        for seat in &mut self.seats {
            let SeatSignals { member, is_muted, wants_rated, .. } = *seat;
            *seat = SeatSignals { member, is_muted, wants_rated, ..SeatSignals::default() };
        }
    }

    /// For a member who has lost their seat.
    pub fn remove(&mut self, id: MemberId) {
        self.withdraw_rematch(id);
        self.note_look(id);
        self.seats.retain(|seat| seat.member != id);
    }

    fn seat_mut(&mut self, member: MemberId) -> &mut SeatSignals {
        let index = self.seats.iter().position(|seat| seat.member == member).unwrap_or_else(|| {
            self.seats.push(SeatSignals { member, ..SeatSignals::default() });
            self.seats.len() - 1
        });
        &mut self.seats[index]
    }
}
