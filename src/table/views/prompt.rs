//! What a table waits for from each of its players. Their inboxes and their alerts both come from
//! this. It follows only from what the player may know.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::base::ids::PlayerId;
use crate::games::Game;
use crate::table::seating::Role;
use crate::table::{Member, MemberId, Spectators, Table};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Prompt {
    /// A tournament has seated the player, who has not come to the table yet.
    Paired,
    /// Another player offers to call the game off.
    CallOff,
    Move,
    /// For the host: someone at the door asks to watch, or for a seat.
    Request,
    /// For the host: someone has joined, and the first game can start.
    Start,
    /// Another player offers one.
    Rematch,
    /// The game has ended, and the player has not looked at the table since.
    Result,
}

impl fmt::Display for Prompt {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.serialize(out)
    }
}

impl<G: Game> Table<G> {
    /// Every prompt of the people who sit at devices of their own.
    pub fn prompts(&self) -> Vec<(PlayerId, Prompt)> {
        let people = self.members.seated_people().filter(|_| self.policy().has_own_devices());
        let of = |member: &Member| {
            let player = member.player;
            self.prompts_of(member.id).filter_map(move |prompt| Some((player?, prompt)))
        };
        people.flat_map(of).collect()
    }

    /// A seated member's prompts. A line in a list has room for the first alone.
    pub(super) fn prompts_of(&self, id: MemberId) -> impl Iterator<Item = Prompt> + use<G> {
        let seat = self.series.seat_of(id).filter(|_| self.is_running());
        let is_host = self.policy().has_host() && id == self.host();
        let is_awaited = match self.policy().shares_device() {
            true => self.is_running(),
            false => seat.is_some_and(|seat| self.may_move(seat)),
        };
        let signals = &self.signals;
        let may_agree = seat.is_some() && !signals.of(id).offers_call_off;
        let has_guest = || self.members.seated_people().count() > 1;
        [
            (Prompt::Paired, self.is_running() && signals.has_news(id)),
            (Prompt::CallOff, may_agree && signals.is_call_off_on_offer()),
            (Prompt::Move, is_awaited),
            (Prompt::Request, is_host && self.has_requests()),
            (Prompt::Start, is_host && self.latest.is_none() && has_guest()),
            (Prompt::Rematch, signals.is_rematch_on_offer() && !signals.offers_rematch(id)),
            (Prompt::Result, !self.is_running() && signals.has_news(id)),
        ]
        .into_iter()
        .filter_map(|(prompt, holds)| holds.then_some(prompt))
    }

    fn has_requests(&self) -> bool {
        self.members.iter().any(|member| match member.role {
            Role::Watching { approved } => {
                !approved && self.settings().watch == Spectators::Approved
            }
            role => matches!(role, Role::Claiming { .. }),
        })
    }
}
