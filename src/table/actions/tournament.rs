//! Tables of two in a tournament. Their game must give a result, whoever stays away or runs late.

use rand::Rng;

use crate::base::ids::{PlayerId, TableCode};
use crate::base::name::Name;
use crate::base::time::Moment;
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

    /// Shows the players when their round ends. The round itself then has the game adjudicated.
    pub fn show_round_end(&mut self, at: Option<Moment>) {
        self.series.set_round_end(at);
    }

    /// Ends a game that its round has no more time for. Whoever never came to it loses, or else
    /// whoever has used more time, so that a move at the last minute gains nothing. Someone who
    /// came and never made the first move does not win against someone who stayed away.
    pub fn adjudicate(&mut self, now: TickContext) {
        let Some(game) = self.running() else { return };
        let time_used = |seat| game.time_used(seat, now.at);
        let most = self.series.lineup().map(|(seat, _)| time_used(seat)).max();
        let is_anyone_absent = self.never_came().next().is_some();
        let is_excused = |seat| is_anyone_absent && game.has_moved(seat);
        let cause = |(seat, id)| match self.signals.has_news(id) {
            true => Some((seat, EventKind::NeverCame)),
            false => (Some(time_used(seat)) == most && !is_excused(seat))
                .then_some((seat, EventKind::Adjudicated)),
        };
        let losers = self.series.lineup().filter_map(cause).collect();
        self.lose_by_default(losers, Forfeit::Adjudicated, now);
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

    /// The `late` seats lose for making no first move, with any that never came.
    pub(super) fn lose_for_no_show(&mut self, late: &[Seat], now: TickContext) {
        let loses = |seat: &Seat| late.contains(seat) || self.never_came().any(|it| it == *seat);
        let losers = self.series.lineup().map(|(seat, _)| seat).filter(loses);
        let losers = losers.map(|seat| (seat, EventKind::NoFirstMove)).collect();
        self.lose_by_default(losers, Forfeit::Absent, now);
    }

    /// Each of the `losers` comes with their line in the log. If they are both, nobody wins.
    fn lose_by_default(
        &mut self,
        losers: Vec<(Seat, EventKind<G::Rules>)>,
        why: Forfeit,
        now: TickContext,
    ) {
        let only = losers.first().map(|(seat, _)| *seat).filter(|_| losers.len() == 1);
        for (seat, what) in losers {
            if let Some(id) = self.series.member_in(seat) {
                self.write_log(id, id, what, now);
            }
        }
        match only {
            Some(seat) => self.forfeit(seat, why, now),
            None => self.call_off(now),
        }
    }

    fn never_came(&self) -> impl Iterator<Item = Seat> {
        self.series.lineup().filter(|&(_, id)| self.signals.has_news(id)).map(|(seat, _)| seat)
    }
}
