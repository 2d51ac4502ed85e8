//! Games between two that nobody may stall: those of the lobby or a tournament, and rated ones.

use std::time::Duration;

use rand::Rng;

use crate::base::ids::{PlayerId, TableCode};
use crate::base::name::Name;
use crate::base::time::{DAY, Moment};
use crate::games::{Forfeit, Game, Seat, Tempo, TimeControl};
use crate::table::seating::Role;
use crate::table::{
    EventKind, Member, MemberId, Mode, Occupant, Polling, Refusal, Settings, Table, TickContext,
};

/// How long someone whom the lobby has paired has for their first move, in a live game.
pub const FIRST_MOVE: Duration = Duration::from_secs(90);
/// The same in a game of days a move.
pub const FIRST_MOVE_DAYS: u32 = 2;
/// The same in a live tournament, where someone may be across the room from their phone.
pub const NO_SHOW: Duration = Duration::from_secs(5 * 60);
/// A player whose turn it is, and whose browser has been silent for this long, has walked away. A
/// hidden tab may poll only once a minute.
pub const WALKED_AWAY: Duration = Duration::from_secs(2 * 60);

impl<G: Game> Table<G> {
    /// A table for two who met in the lobby, with its game dealt. With no `first_mover`, the
    /// rules choose one.
    pub fn paired(
        code: TableCode,
        pair: [(PlayerId, Option<Name>); 2],
        rules: G::Rules,
        is_rated: bool,
        first_mover: Option<PlayerId>,
        now: TickContext,
        rng: &mut impl Rng,
    ) -> Self {
        let mut table = Self::of_two(code, Mode::Paired, pair, rules, is_rated, now);
        table.deal_from(first_mover.and_then(|player| table.seat_of(player)), now, rng);
        table
    }

    /// A table at which `pair` sit in that order, with no game yet.
    pub(super) fn of_two(
        code: TableCode,
        mode: Mode,
        pair: [(PlayerId, Option<Name>); 2],
        rules: G::Rules,
        is_rated: bool,
        now: TickContext,
    ) -> Self {
        let mut table = Self::new(code, mode, Settings { rules, ..Settings::default() }, now);
        for (seat, (player, name)) in Seat::ALL.into_iter().zip(pair) {
            let number = seat.number();
            // Neither can choose another name, so a namesake is numbered.
            let who = match name {
                Some(name) if table.has_seat_named(&name) => {
                    Occupant::Person { name: name.numbered(number.into()) }
                }
                Some(name) => Occupant::Person { name },
                None => Occupant::Numbered { number },
            };
            let id = table.members.add(who, Role::Seated { seat }, Some(player));
            table.signals.set_wants_rated(id, is_rated);
        }
        table
    }

    /// The other person, if `player` is one of just two with seats.
    pub fn opponent(&self, player: PlayerId) -> Option<&Member> {
        let own = self.members.require_seated(player).ok()?;
        self.two_people()?.into_iter().find(|member| member.id != own)
    }

    /// The seated members, if they are just two people, on devices of their own.
    pub(super) fn two_people(&self) -> Option<[&Member; 2]> {
        let mut seated = self.members.seated().map(|(_, member)| member);
        let two = [seated.next()?, seated.next()?];
        let are_people = two.iter().all(|member| member.player.is_some());
        (self.policy().has_own_devices() && are_people && seated.next().is_none()).then_some(two)
    }

    /// Wins against an opponent who has walked away.
    pub fn claim_win(&mut self, player: PlayerId, now: TickContext) -> Result<(), Refusal> {
        let id = self.members.require_seated(player)?;
        self.running().ok_or(Refusal::NoGameRunning)?;
        let claim = self.win_claimable_at(player, now).filter(|&(at, _)| now.at >= at);
        let (_, seat) = claim.ok_or(Refusal::OpponentIsHere)?;
        let absent = self.series.member_in(seat).ok_or(Refusal::NobodyThere)?;
        self.write_log(id, absent, EventKind::WinClaimed, now);
        self.forfeit(seat, Forfeit::TimedOut, now);
        Ok(())
    }

    /// When `player` can claim the win, and against which seat, if that seat stays silent.
    pub(in crate::table) fn win_claimable_at(
        &self,
        player: PlayerId,
        now: TickContext,
    ) -> Option<(Moment, Seat)> {
        let game = self.running().filter(|_| self.is_in_live_duel())?;
        let seat = self.series.seat_of(self.opponent(player)?.id)?;
        let began_at = game.turn_began_at(seat).filter(|_| game.has_moved(seat))?;
        // A browser with no script is silent while its player thinks, so only the clock can tell.
        let can_tell = now.polling[seat.index()] == Polling::Yes;
        can_tell.then(|| (began_at.max(now.last_seen(seat)) + WALKED_AWAY, seat))
    }

    /// By when `seat`, which is awaited, must make its first move.
    pub(in crate::table) fn first_move_due_at(&self, seat: Seat) -> Option<Moment> {
        let game = self
            .running()
            .filter(|game| self.policy().prevents_stalling && !game.has_moved(seat))?;
        let allowed = match (self.tempo()?, self.policy().is_tournament()) {
            (Tempo::Live, false) => FIRST_MOVE,
            (Tempo::Live, true) => NO_SHOW,
            (Tempo::Days, false) => DAY * FIRST_MOVE_DAYS,
            (Tempo::Days, true) => DAY * u32::from(*TimeControl::DAYS.end()),
        };
        let due_at = (game.turn_began_at(seat)? + allowed).min(game.flag_falls_at(seat)?);
        Some(self.series.extended(seat, due_at))
    }

    /// Calls the game off, and notes who should have made a first move by now. In a tournament they
    /// lose it.
    pub(super) fn abort_for_no_first_move(&mut self, now: TickContext) {
        let is_late = |seat| self.first_move_due_at(seat).is_some_and(|due_at| due_at <= now.at);
        let late: Vec<_> = self.series.lineup().filter(|&(seat, _)| is_late(seat)).collect();
        if self.policy().is_tournament() {
            return self.lose_for_no_show(&Vec::from_iter(late.iter().map(|&(seat, _)| seat)), now);
        }
        for (_, id) in late {
            self.series.note_abort(id);
            self.write_log(id, id, EventKind::NoFirstMove, now);
        }
        self.update_match(now, |game| game.call_off(now.at));
    }

    /// Notes that `seat`, which is about to forfeit, aborts a duel by that.
    pub(super) fn note_if_abort(&mut self, seat: Seat) {
        let is_abort = self.is_duel() && self.is_running() && !self.have_all_moved();
        // Someone who never came has seen no deal, and so escapes none.
        let has_come = |&id: &MemberId| !self.signals.has_news(id);
        if let Some(id) = self.series.member_in(seat).filter(|_| is_abort).filter(has_come) {
            self.series.note_abort(id);
            // Or a host could start game after game against someone who has gone.
            if self.policy().has_host() {
                self.signals.set_wants_rated(id, false);
            }
        }
    }

    /// Whether everyone in the running or last game has ended a turn. Only then is it rated for
    /// both.
    pub fn have_all_moved(&self) -> bool {
        let has_moved = |seat| self.latest.as_ref().is_some_and(|game| game.has_moved(seat));
        self.series.lineup().all(|(seat, _)| has_moved(seat))
    }

    /// Who gave the last game up before both had moved.
    pub fn aborters(&self) -> Vec<PlayerId> {
        let aborters = self.members.iter().filter(|member| self.series.was_aborted_by(member.id));
        aborters.filter_map(|member| member.player).collect()
    }

    /// Whether a live game is running that neither may walk away from.
    pub fn is_in_live_duel(&self) -> bool {
        self.is_running() && self.is_duel() && self.tempo() == Some(Tempo::Live)
    }

    /// Ends a duel in which only one player is left, as their win. If both flags fall together,
    /// both lose.
    pub(super) fn settle_duel(&mut self, now: TickContext) {
        if self.is_duel() && !self.is_flag_due(now) {
            self.update_match(now, |game| game.walk_over(now.at));
        }
    }

    fn is_duel(&self) -> bool {
        self.policy().prevents_stalling || self.is_rated()
    }
}
