//! Games between two that nobody may stall: those of the lobby, and rated ones.

use std::time::Duration;

use rand::Rng;

use crate::base::ids::{PlayerId, TableCode};
use crate::base::name::Name;
use crate::base::time::Moment;
use crate::games::{Forfeit, Game, Seat, Tempo};
use crate::table::seating::Role;
use crate::table::{EventKind, Member, Mode, Occupant, Refusal, Settings, Table, TickContext};

/// How long someone whom the lobby has paired has for their first move, in a live game.
pub const FIRST_MOVE: Duration = Duration::from_secs(90);
/// The same in a game of days a move.
pub const FIRST_MOVE_DAYS: u64 = 2;
/// A player whose turn it is, and whose browser has been silent for this long, has walked away. A
/// hidden tab may poll only once a minute.
pub const WALKED_AWAY: Duration = Duration::from_secs(2 * 60);

impl<G: Game> Table<G> {
    /// A table for two who met in the lobby, with its game dealt.
    pub fn paired(
        code: TableCode,
        pair: [(PlayerId, Option<Name>); 2],
        rules: G::Rules,
        is_rated: bool,
        now: TickContext,
        rng: &mut impl Rng,
    ) -> Self {
        let settings = Settings { rules, ..Settings::default() };
        let mut table = Self::new(code, Mode::Paired, settings, now);
        // Neither can choose another name, so the two may be alike.
        for (seat, (player, name)) in Seat::ALL.into_iter().zip(pair) {
            let numbered = Occupant::Numbered { number: seat.number() };
            let who = name.map_or(numbered, |name| Occupant::Person { name });
            let id = table.members.add(who, Role::Seated { seat }, Some(player));
            table.signals.set_wants_rated(id, is_rated);
        }
        table.deal(now, rng);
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
        let game =
            self.running().filter(|_| self.is_duel() && self.tempo() == Some(Tempo::Live))?;
        let seat = self.series.seat_of(self.opponent(player)?.id)?;
        let began_at = game.turn_began_at(seat).filter(|_| game.has_moved(seat))?;
        // A browser with no script is silent while its player thinks, so only the clock can tell.
        let can_tell = !now.lacks_script[seat.index()];
        can_tell.then(|| (began_at.max(now.last_seen(seat)) + WALKED_AWAY, seat))
    }

    /// When the game is called off unless `seat`, which is awaited, makes its first move.
    pub(in crate::table) fn first_move_due_at(&self, seat: Seat) -> Option<Moment> {
        let game = self
            .running()
            .filter(|game| self.policy().prevents_stalling && !game.has_moved(seat))?;
        let allowed = match self.tempo()? {
            Tempo::Live => FIRST_MOVE,
            Tempo::Days => Duration::from_secs(FIRST_MOVE_DAYS * 24 * 60 * 60),
        };
        Some((game.turn_began_at(seat)? + allowed).min(game.flag_falls_at(seat)?))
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
