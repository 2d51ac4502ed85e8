//! Playing: moves, the autopilot and resigning.

use std::time::Duration;

use rand::Rng;

use crate::base::ids::PlayerId;
use crate::base::time::Moment;
use crate::games::{Forfeit, Game, Library, Rules, Seat, Viewer};
use crate::table::refusal::require;
use crate::table::{EventKind, MoveToken, Refusal, Table, TableError, TickContext};

/// How long a player must have been awaited before someone else may call the autopilot for them.
pub const AUTOPILOT_WAIT: Duration = Duration::from_secs(45);

impl<G: Game> Table<G> {
    /// Plays the move that `read` makes of the mover's view. One with no token is taken as current.
    pub fn play(
        &mut self,
        player: PlayerId,
        token: Option<MoveToken>,
        read: impl FnOnce(&G::View) -> Result<G::Move, G::MoveError>,
        library: &Library,
        now: TickContext,
        rng: &mut impl Rng,
    ) -> Result<(), TableError<G>> {
        let seat = self.acting_seat(player)?;
        let attempt = read(&self.view_to_move(seat, token)?).map_err(TableError::Game)?;
        self.attempt(seat, attempt, library, now, rng)
    }

    /// Has the autopilot move for `seat`, or else for the player's own.
    pub fn autopilot(
        &mut self,
        player: PlayerId,
        seat: Option<Seat>,
        token: Option<MoveToken>,
        library: &Library,
        now: TickContext,
        rng: &mut impl Rng,
    ) -> Result<(), TableError<G>> {
        let mut caller = self.members.require_seated(player)?;
        let game = self.running().ok_or(Refusal::NoGameRunning)?;
        require(game.rules().allows_autopilot(), Refusal::AutopilotOff)?;
        let seat = seat.or(self.playing_seat(player)).ok_or(Refusal::NobodyThere)?;
        let mover = self.dealt_in(seat).ok_or(Refusal::NobodyThere)?;
        require(!mover.who.is_robot(), Refusal::NotAPerson)?;
        let view = self.view_to_move(seat, token)?;
        let is_allowed = self.autopilot_allowed_at(player, seat).is_some_and(|at| now.at >= at);
        require(is_allowed, Refusal::NotAwaitedLongEnough)?;
        if self.policy().shares_device() {
            caller = self.series.member_in(self.curtain.last_holder()).unwrap_or(caller);
        }
        let attempt = G::autopilot(&view, rng).ok_or(Refusal::AutopilotOff)?;
        self.write_log(caller, mover.id, EventKind::Autopilot, now);
        self.attempt(seat, attempt, library, now, rng)
    }

    /// From when `player` may call the autopilot for `seat`, if its turn lasts.
    pub(in crate::table) fn autopilot_allowed_at(
        &self,
        player: PlayerId,
        seat: Seat,
    ) -> Option<Moment> {
        let game = self.running().filter(|game| game.rules().allows_autopilot())?;
        let caller = self.members.require_seated(player).ok()?;
        let mover =
            self.dealt_in(seat).filter(|mover| !mover.who.is_robot() && self.may_move(seat))?;
        match self.policy().shares_device() || mover.id == caller {
            true => Some(Moment::default()),
            false => Some(game.awaited_since(seat)? + AUTOPILOT_WAIT),
        }
    }

    /// Resigns. Only the game and seat of `token` must match, so a resignation still counts if
    /// someone has moved since.
    pub fn resign(
        &mut self,
        player: PlayerId,
        token: Option<MoveToken>,
        now: TickContext,
    ) -> Result<(), Refusal> {
        let seat = self.acting_seat(player)?;
        let game = self.series.game_number();
        require(
            token.is_none_or(|token| token.game == game && token.seat == seat),
            Refusal::Resent,
        )?;
        let id = self.series.member_in(seat).ok_or(Refusal::NotSeated)?;
        require(self.running().is_some_and(|game| game.is_in(seat)), Refusal::AlreadyOut)?;
        self.write_log(id, id, EventKind::Resigned, now);
        self.forfeit(seat, Forfeit::Resigned, now);
        Ok(())
    }

    /// Records what the player was told, such as advice, in the game's events. It is refused if
    /// they have moved since.
    pub(in crate::table) fn note(
        &mut self,
        player: PlayerId,
        token: MoveToken,
        note: G::Note,
        now: TickContext,
    ) {
        if let Some(seat) =
            self.playing_seat(player).filter(|&seat| self.token(seat) == Some(token))
        {
            self.update_match(now, |game| game.note(seat, note, now.at));
        }
    }

    pub(in crate::table) fn token(&self, seat: Seat) -> Option<MoveToken> {
        let attempts = self.running()?.attempts(seat);
        Some(MoveToken { game: self.series.game_number(), seat, attempts })
    }

    pub(in crate::table) fn may_move(&self, seat: Seat) -> bool {
        match self.policy().shares_device() {
            true => self.next_holder() == Some(seat),
            false => self.running().is_some_and(|game| game.awaited_since(seat).is_some()),
        }
    }

    /// The seat that `player` acts for in the running game.
    pub(super) fn acting_seat(&self, player: PlayerId) -> Result<Seat, Refusal> {
        self.members.require_seated(player)?;
        self.running().ok_or(Refusal::NoGameRunning)?;
        require(!self.is_covered(), Refusal::CurtainDown)?;
        self.playing_seat(player).ok_or(Refusal::NotDealtIn)
    }

    /// The view of `seat`, if it may move now and `token` is for this very chance.
    pub(super) fn view_to_move(
        &self,
        seat: Seat,
        token: Option<MoveToken>,
    ) -> Result<G::View, Refusal> {
        let game = self.running().ok_or(Refusal::NoGameRunning)?;
        require(token.is_none() || token == self.token(seat), Refusal::Resent)?;
        require(self.may_move(seat), Refusal::OutOfTurn)?;
        Ok(game.view(Viewer::Player(seat)))
    }

    pub(super) fn attempt(
        &mut self,
        seat: Seat,
        attempt: G::Move,
        library: &Library,
        now: TickContext,
        rng: &mut impl Rng,
    ) -> Result<(), TableError<G>> {
        let played = self.update_match(now, |game| {
            let awaited = game.awaiting();
            game.attempt(seat, attempt, library, now.at, rng)?;
            Ok(game.awaiting() != awaited)
        });
        let has_turn_ended = played.ok_or(Refusal::NoGameRunning)?.map_err(TableError::Game)?;
        if has_turn_ended {
            self.decline_call_off_by_moving(seat);
        }
        Ok(())
    }

    /// Takes `seat` out of the running game, if it is in it.
    pub(super) fn forfeit(&mut self, seat: Seat, why: Forfeit, now: TickContext) {
        self.note_if_abort(seat);
        self.update_match(now, |game| game.forfeit(seat, why, now.at));
        self.settle_duel(now);
    }
}
