//! Tables of two in a tournament. Their game must give a result, whoever stays away or runs late.

use rand::Rng;

use crate::base::ids::{PlayerId, TableCode};
use crate::base::name::Name;
use crate::games::{Forfeit, Game, Seat};
use crate::table::{EventKind, Mode, Refusal, RoundId, Table, TickContext};

impl<G: Game> Table<G> {
    /// A table for a pairing in `round`, with its game dealt. The first of `pair` starts.
    pub fn for_pairing(
        code: TableCode,
        round: RoundId,
        pair: [(PlayerId, Option<Name>); 2],
        rules: G::Rules,
        is_rated: bool,
        now: TickContext,
        rng: &mut impl Rng,
    ) -> Self {
        let mut table = Self::of_two(code, Mode::Tournament, pair, rules, is_rated, now);
        table.deal_from(Some(Seat::FIRST), now, rng);
        table.series.join_round(round, None);
        table.signals.announce(table.people_dealt_in().collect());
        table
    }

    /// Ends a game that its round has no more time for. Whoever never came to it loses, or else
    /// whoever has used more time, so that a move at the last minute gains nothing.
    pub fn adjudicate(&mut self, now: TickContext) {
        let Some(game) = self.running() else { return };
        let seats = || self.series.lineup().map(|(seat, _)| seat);
        let most = seats().map(|seat| game.time_used(seat, now.at)).max();
        let slowest = seats().filter(|&seat| Some(game.time_used(seat, now.at)) == most);
        let is_anyone_absent = self.never_came().next().is_some();
        self.lose_by_default(slowest.filter(|_| !is_anyone_absent).collect(), now);
    }

    /// Has the player in `seat`, who is leaving the tournament, lose.
    pub fn give_up(&mut self, seat: Seat, now: TickContext) {
        if let Some(id) = self.series.member_in(seat).filter(|_| self.is_running()) {
            self.write_log(id, id, EventKind::Left, now);
            self.forfeit(seat, Forfeit::Resigned, now);
        }
    }

    /// Ends the game with no result of its own, since the host has entered one.
    pub fn call_off(&mut self, now: TickContext) {
        self.update_match(now, |game| game.call_off(now.at));
    }

    /// Moves a seat to the player who has been given its entrant's place.
    pub fn hand_over(&mut self, seat: Seat, to: PlayerId, now: TickContext) -> Result<(), Refusal> {
        let id = self.series.member_in(seat).ok_or(Refusal::NobodyThere)?;
        self.take_back(to, id, now)
    }

    /// The `late` seats lose, with any that never came. If that is both, nobody wins.
    pub(super) fn lose_by_default(&mut self, late: Vec<Seat>, now: TickContext) {
        let loses = |seat| late.contains(&seat) || self.never_came().any(|absent| absent == seat);
        let losers: Vec<_> = self.series.lineup().filter(|&(seat, _)| loses(seat)).collect();
        for &(seat, id) in &losers {
            let has_moved = self.running().is_some_and(|game| game.has_moved(seat));
            let what = if has_moved { EventKind::TimedOut } else { EventKind::NoFirstMove };
            self.write_log(id, id, what, now);
        }
        match losers[..] {
            [(seat, _)] if self.have_all_moved() => self.forfeit(seat, Forfeit::TimedOut, now),
            [(seat, _)] => self.forfeit(seat, Forfeit::Absent, now),
            _ => self.call_off(now),
        }
    }

    fn never_came(&self) -> impl Iterator<Item = Seat> {
        self.series.lineup().filter(|&(_, id)| self.signals.has_news(id)).map(|(seat, _)| seat)
    }
}
