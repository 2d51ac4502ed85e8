//! The start and the end of a game.

use rand::{Rng, RngExt};

use crate::base::ids::PlayerId;
use crate::games::{FirstTurn, Forfeit, Game, Rules, Seat};
use crate::table::curtain::Curtain;
use crate::table::refusal::require;
use crate::table::seating::Role;
use crate::table::{CountsFor, EventKind, LogEvent, Match, Placing, Refusal, Table, TickContext};

impl<G: Game> Table<G> {
    /// The host deals the next game to everyone who has a seat.
    pub fn start(
        &mut self,
        player: PlayerId,
        now: TickContext,
        rng: &mut impl Rng,
    ) -> Result<(), Refusal> {
        self.require_start(player)?;
        if self.policy().is_lone() && G::NEEDS_OPPONENT {
            self.seat_solo_robot(now)?;
        }
        self.deal(now, rng);
        Ok(())
    }

    pub(in crate::table) fn require_start(&self, player: PlayerId) -> Result<(), Refusal> {
        self.require_host(player)?;
        require(self.policy().plays_again, Refusal::OneGameOnly)?;
        self.require_players()
    }

    /// Whether there are enough people for a game, and they are not in one.
    pub(super) fn require_players(&self) -> Result<(), Refusal> {
        require(!self.is_running(), Refusal::GameRunning)?;
        let has_enough = self.policy().is_lone() || self.members.seated().count() >= 2;
        require(has_enough, Refusal::PlayerCount { most: G::SEATS })
    }

    pub(super) fn deal(&mut self, now: TickContext, rng: &mut impl Rng) {
        self.deal_from(None, now, rng);
    }

    /// Deals a game that `first` opens, or else whoever is next by the rules.
    pub(super) fn deal_from(&mut self, first: Option<Seat>, now: TickContext, rng: &mut impl Rng) {
        let mut lineup: Vec<_> =
            self.members.seated().map(|(seat, member)| (seat, member.id)).collect();
        let seats: Vec<_> = lineup.iter().map(|&(seat, _)| seat).collect();
        let given = seats.iter().position(|&seat| Some(seat) == first);
        lineup.rotate_left(given.unwrap_or_else(|| self.first_mover(&seats, rng)));
        lineup.sort_by_key(|&(_, id)| self.series.was_aborted_by(id));
        let order: Vec<_> = lineup.iter().map(|&(seat, _)| seat).collect();

        self.series.begin_game(lineup, self.game_key(), self.is_next_game_rated());
        self.latest = Some(Match::draw(&self.settings().rules, &order, now.at, rng));
        self.signals.reset_for_deal();
        self.hosting.set_autostart(false);
        let game = self.series.game_number();
        // Whoever opened a hot-seat table is holding the device, so its first game has no curtain.
        self.curtain = match game {
            1 => Curtain::Lifted { by: self.next_holder().unwrap_or(order[0]) },
            _ => Curtain::Dropped { by: seats[0] },
        };
        self.write_log(self.host(), self.host(), EventKind::Started { game }, now);
    }

    /// Seats the robot that the rules ask for, in place of one of another level.
    fn seat_solo_robot(&mut self, now: TickContext) -> Result<(), Refusal> {
        let level = self.settings().rules.solo_level();
        if let Some(robot) = self.members.in_seat(Seat::SECOND) {
            if robot.who.robot_level() == Some(level) {
                return Ok(());
            }
            self.unseat(robot.id, Role::Gone, Forfeit::Removed, now);
        }
        self.seat_robot(level).map(drop)
    }

    /// The index in `seats` of the one to move first. A rematch rotates, unless the rule is new.
    fn first_mover(&self, seats: &[Seat], rng: &mut impl Rng) -> usize {
        let rule = self.settings().rules.first_turn();
        let rotates = self.latest.as_ref().is_some_and(|last| last.rules().first_turn() == rule);
        let host = self.members.get(self.host()).and_then(|host| host.role.seat());
        let index = match (self.series.lineup().next(), rule) {
            (Some((last, _)), _) if rotates => seats.iter().position(|&seat| seat > last),
            (_, FirstTurn::Host) => seats.iter().position(|&seat| Some(seat) == host),
            (_, FirstTurn::Guest) => seats.iter().position(|&seat| Some(seat) != host),
            (_, FirstTurn::Random) => Some(rng.random_range(..seats.len())),
        };
        index.unwrap_or(0)
    }

    /// Changes the running game, if there is one, and finishes it if the change has ended it.
    pub(super) fn update_match<T>(
        &mut self,
        now: TickContext,
        change: impl FnOnce(&mut Match<G>) -> T,
    ) -> Option<T> {
        let result = change(self.running_mut()?);
        self.finish_game_if_over(now);
        Some(result)
    }

    pub(super) fn running_mut(&mut self) -> Option<&mut Match<G>> {
        self.latest.as_mut().filter(|game| game.outcome().is_none())
    }

    /// To be called once after each change to a running game.
    pub(super) fn finish_game_if_over(&mut self, now: TickContext) {
        let Some(ending) = self.ending() else { return };
        self.hosting.set_locked(false);
        self.signals.clear_call_off_offers();
        if self.policy().has_own_devices() {
            self.signals.announce(self.people_dealt_in().collect());
        }
        self.log.note_activity(now.at);
        if !self.policy().is_lone() {
            self.record_result(&ending.placings, now);
        }
    }

    /// Logs the result, and adds it to the table's own standings if it keeps any.
    fn record_result(&mut self, placings: &[Placing], now: TickContext) {
        let was_called_off = placings.iter().all(|placing| placing.place.is_none());
        let counts =
            self.policy().counts_for == CountsFor::Standings && self.is_ranked() && !was_called_off;
        let mut winners = Vec::new();
        for placing in placings {
            let Some(id) = self.series.member_in(placing.seat) else { continue };
            if counts {
                self.members.count_game(id, placing.has_won());
            }
            if placing.has_won() {
                winners.push((placing.seat, id));
            }
        }
        let what = EventKind::Ended { game: self.series.game_number(), was_called_off };
        self.append_to_log(
            LogEvent { by: self.host(), about: self.host(), named: winners, what },
            now,
        );
    }

    /// Whether the running or last game counts in the standings. One with a robot does not.
    pub(in crate::table) fn is_ranked(&self) -> bool {
        self.series.lineup().all(|(_, id)| !self.members.who(id).is_robot())
    }
}
