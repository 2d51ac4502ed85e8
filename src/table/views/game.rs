//! A table's latest game, as one visitor may know it.

use std::hash::{Hash, Hasher};
use std::time::Duration;

use crate::base::ids::{GameKey, PlayerId};
use crate::games::{Game, Outcome, Seat, Viewer};
use crate::table::{Match, MemberId, MoveToken, Occupant, Table, TickContext, coarse_minutes};

pub struct GameView<G: Game> {
    pub view: G::View,
    /// Which of the table's games it is, from 1.
    pub number: u32,
    /// The rules in force.
    pub rules: G::Rules,
    /// In the order of play.
    pub players: Vec<PlayerView>,
    /// The seat whose view this is.
    pub seat: Option<Seat>,
    /// That seat's token while the game runs.
    pub token: Option<MoveToken>,
    pub is_your_turn: bool,
    /// Whether the device must go to another player, behind the curtain.
    pub must_hand_over: bool,
    pub may_resign: bool,
    /// Whether it counts in the table's standings.
    pub is_ranked: bool,
    pub is_rated: bool,
    /// Whether everyone has ended a turn. Until then a rated game can be lost, but not won.
    pub have_all_moved: bool,
    /// Whose first move must come within that time, or the game is called off.
    pub first_move: Option<(Seat, Duration)>,
    /// The time left of a tournament's timed round, while the game runs.
    pub round_left: Option<Duration>,
    pub outcome: Option<Outcome>,
    /// Whether it was settled by someone giving up, leaving or running out of time.
    pub was_cut_short: bool,
    /// `Some` once the game is over, and in a timed round once the round is.
    pub review: Option<GameKey>,
    /// The time left for each person, if the game has clocks.
    pub clocks: Vec<(Seat, Duration)>,
    clock_epoch: u64,
}

#[derive(Hash)]
pub struct PlayerView {
    pub seat: Seat,
    pub who: Occupant,
    pub is_awaited: bool,
    /// `Some` if the visitor may call the autopilot for this player now.
    pub autopilot: Option<MoveToken>,
}

impl<G: Game> GameView<G> {
    /// Whether the game is over, but its deal and its review wait for the others in its round.
    pub fn awaits_round(&self) -> bool {
        self.outcome.is_some() && self.review.is_none()
    }

    pub fn who(&self, seat: Seat) -> &Occupant {
        let player = self.players.iter().find(|player| player.seat == seat);
        player.map_or(&Occupant::Unnamed, |player| &player.who)
    }
}

/// A clock's last hour is left out, since the page counts that down by itself.
impl<G: Game> Hash for GameView<G> {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        (&self.view, self.number, &self.players, self.token, &self.outcome).hash(hasher);
        self.first_move.map(|(seat, left)| (seat, coarse_minutes(left))).hash(hasher);
        self.round_left.map(coarse_minutes).hash(hasher);
        for &(_, left) in self.clocks.iter().filter(|_| self.outcome.is_none()) {
            (self.clock_epoch, coarse_minutes(left)).hash(hasher);
        }
    }
}

impl<G: Game> Table<G> {
    pub(super) fn game_view(
        &self,
        game: &Match<G>,
        player: PlayerId,
        now: TickContext,
    ) -> GameView<G> {
        let seat = self.playing_seat(player);
        let is_your_turn = seat.is_some_and(|seat| self.may_move(seat));
        let outcome = game.outcome();
        let player_view = |(seat, id): (Seat, MemberId)| PlayerView {
            seat,
            who: self.members.who(id),
            is_awaited: self.may_move(seat),
            autopilot: self
                .autopilot_allowed_at(player, seat)
                .filter(|&at| now.at >= at)
                .and(self.token(seat)),
        };
        let deadline = self.series.deadline().filter(|_| outcome.is_none());
        let round_end = self.series.round_end().filter(|_| outcome.is_none());
        let clock = |(seat, _): (Seat, MemberId)| {
            let by_clock = game.time_left(seat, now.at).map(|left| match self.may_move(seat) {
                true => self.series.extended(seat, now.at + left).since(now.at),
                false => left,
            });
            let limits = [by_clock, deadline.map(|at| at.since(now.at))];
            let left = limits.into_iter().flatten().min().filter(|_| self.has_flag(seat))?;
            Some((seat, left))
        };
        let first_move = self
            .series
            .lineup()
            .filter_map(|(awaited, _)| {
                Some((awaited, self.first_move_due_at(awaited)?.since(now.at)))
            })
            .min_by_key(|&(awaited, _)| Some(awaited) != seat);
        let viewer = match seat {
            Some(seat) if self.series.hides_deal() => Viewer::Entrant(seat),
            Some(seat) => Viewer::Player(seat),
            None => Viewer::Spectator,
        };
        GameView {
            view: game.view(viewer),
            number: self.series.game_number(),
            rules: game.rules().clone(),
            players: self.series.lineup().map(player_view).collect(),
            seat,
            token: seat.and_then(|seat| self.token(seat)),
            is_your_turn,
            must_hand_over: self.needs_curtain() && seat.is_some() && !is_your_turn,
            may_resign: seat.is_some_and(|seat| game.is_in(seat)),
            is_ranked: self.is_ranked(),
            is_rated: self.is_rated(),
            have_all_moved: self.have_all_moved(),
            first_move,
            round_left: round_end.map(|at| at.since(now.at)),
            review: (outcome.is_some() && !self.series.hides_deal()).then_some(game.key()),
            was_cut_short: game.was_cut_short(),
            outcome,
            clocks: self.series.lineup().filter_map(clock).collect(),
            clock_epoch: now.clock_epoch,
        }
    }
}
