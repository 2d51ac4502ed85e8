//! The series of games at one table: how many there have been, and who is in the latest.

use serde::{Deserialize, Serialize};

use super::{MemberId, RoundId};
use crate::base::ids::GameKey;
use crate::base::time::Moment;
use crate::games::Seat;

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Series {
    /// How many games have been started, which is the latest one's number.
    games: u32,
    /// Who was dealt into the latest game, in the order of play.
    lineup: Vec<(Seat, MemberId)>,
    /// The game before the latest, so that a rematch does not put its review out of reach.
    previous: Option<GameKey>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    is_rated: bool,
    /// The contest's round that is played here, if one is.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    round: Option<RoundId>,
    /// When everyone who is still in the game is out of time.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    deadline: Option<Moment>,
    /// When a tournament's timed round ends. It is only shown.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    round_end: Option<Moment>,
    /// Whether the deal stays hidden once the game is over, as it does until a timed round ends.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    hides_deal: bool,
    /// Who gave the latest game up before both had moved. They do not open the next.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    aborted_by: Vec<MemberId>,
    /// The seats that have been given time in the latest game, and until when.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    extensions: Vec<(Seat, Moment)>,
    /// The same for holidays, which unlike a gift can be cut short.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    holidays: Vec<(Seat, Moment)>,
}

impl Series {
    /// Notes that a game has been dealt, after the one with the key `previous`.
    pub fn begin_game(
        &mut self,
        lineup: Vec<(Seat, MemberId)>,
        previous: Option<GameKey>,
        is_rated: bool,
    ) {
        self.games += 1;
        self.lineup = lineup;
        self.previous = previous;
        self.is_rated = is_rated;
        self.aborted_by.clear();
        self.extensions.clear();
        self.holidays.clear();
    }

    pub fn note_abort(&mut self, id: MemberId) {
        self.aborted_by.push(id);
    }

    pub fn was_aborted_by(&self, id: MemberId) -> bool {
        self.aborted_by.contains(&id)
    }

    /// Keeps the flag of `seat` from falling before `until`, whichever turn that is in.
    pub fn extend(&mut self, seat: Seat, until: Moment) {
        let until = self.extended(seat, until);
        self.extensions.retain(|&(other, _)| other != seat);
        self.extensions.push((seat, until));
    }

    /// The same for a holiday, in place of any earlier one.
    pub fn set_holiday(&mut self, seat: Seat, until: Moment) {
        self.holidays.retain(|&(other, _)| other != seat);
        self.holidays.push((seat, until));
    }

    /// When a flag of `seat` falls that would otherwise fall `at`.
    pub fn extended(&self, seat: Seat, at: Moment) -> Moment {
        let own = self.extensions.iter().chain(&self.holidays).filter(|&&(other, _)| other == seat);
        own.fold(at, |at, &(_, until)| until.max(at))
    }

    /// Makes the latest game a part of `round`. One with a `deadline` hides its deal until it ends.
    pub fn join_round(&mut self, round: RoundId, deadline: Option<Moment>) {
        self.round = Some(round);
        self.deadline = deadline;
        self.hides_deal = deadline.is_some();
    }

    pub fn set_round_end(&mut self, at: Option<Moment>) {
        self.round_end = at;
    }

    pub fn round_end(&self) -> Option<Moment> {
        self.round_end
    }

    pub fn set_deadline(&mut self, deadline: Moment) {
        self.deadline = Some(deadline);
    }

    pub fn reveal_deal(&mut self) {
        self.hides_deal = false;
    }

    pub fn game_number(&self) -> u32 {
        self.games
    }

    pub fn lineup(&self) -> impl Iterator<Item = (Seat, MemberId)> {
        self.lineup.iter().copied()
    }

    pub fn member_in(&self, seat: Seat) -> Option<MemberId> {
        self.lineup().find(|&(dealt, _)| dealt == seat).map(|(_, id)| id)
    }

    pub fn seat_of(&self, id: MemberId) -> Option<Seat> {
        self.lineup().find(|&(_, dealt)| dealt == id).map(|(seat, _)| seat)
    }

    pub fn previous_game(&self) -> Option<GameKey> {
        self.previous
    }

    pub fn is_rated(&self) -> bool {
        self.is_rated
    }

    pub fn round(&self) -> Option<RoundId> {
        self.round
    }

    pub fn deadline(&self) -> Option<Moment> {
        self.deadline
    }

    pub fn hides_deal(&self) -> bool {
        self.hides_deal
    }
}
