//! More time in a game of days a move: from the opponent, or for a holiday.

use std::time::Duration;

use crate::base::ids::PlayerId;
use crate::base::time::{DAY, Moment};
use crate::games::{Game, Seat, Tempo};
use crate::table::refusal::require;
use crate::table::{EventKind, MemberId, Refusal, Table, TickContext};

/// No more time can be given to someone who has this much.
const MAX_TIME_LEFT: Duration = DAY.saturating_mul(30);

impl<G: Game> Table<G> {
    /// Gives the opponent a day more. The form names the deadline that it was `shown` for, so that
    /// a double tap gives one day.
    pub fn give_time(
        &mut self,
        player: PlayerId,
        shown: Option<Moment>,
        now: TickContext,
    ) -> Result<(), Refusal> {
        let id = self.members.require_seated(player)?;
        let (other, seat, flag_at) = self.require_time_to_give(player, now)?;
        require(shown.is_none_or(|shown| shown == flag_at), Refusal::Resent)?;
        self.series.extend(seat, flag_at + DAY);
        self.write_log(id, other, EventKind::TimeGiven, now);
        Ok(())
    }

    /// The opponent whom `player` may give time, their seat, and when their flag falls.
    pub(in crate::table) fn require_time_to_give(
        &self,
        player: PlayerId,
        now: TickContext,
    ) -> Result<(MemberId, Seat, Moment), Refusal> {
        let awaited = || {
            let other = self.opponent(player).filter(|_| self.tempo() == Some(Tempo::Days))?.id;
            let seat = self.series.seat_of(other).filter(|&seat| self.may_move(seat))?;
            Some((other, seat, self.flag_falls_at(seat)?))
        };
        let has_room = |&(.., flag_at): &(_, _, Moment)| flag_at.since(now.at) < MAX_TIME_LEFT;
        awaited().filter(has_room).ok_or(Refusal::NoTimeToGive)
    }

    /// Keeps the flag of someone who is away from falling until a day after they are back,
    /// which may be now.
    pub fn extend_for_holiday(&mut self, player: PlayerId, back_at: Moment, now: TickContext) {
        let is_slow = self.is_running() && self.tempo() == Some(Tempo::Days);
        let seat = self.playing_seat(player).filter(|_| is_slow && self.policy().has_own_devices());
        if let Some((seat, id)) = seat.and_then(|seat| Some((seat, self.series.member_in(seat)?))) {
            let days = back_at.since(now.at).div_duration_f64(DAY).ceil() as u32;
            let what =
                if days > 0 { EventKind::OnHoliday { days } } else { EventKind::BackFromHoliday };
            self.series.set_holiday(seat, back_at + DAY);
            self.write_log(id, id, what, now);
        }
    }
}
