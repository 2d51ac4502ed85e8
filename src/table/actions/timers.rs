//! A table's timed actions: robots' moves, and flag falls (a clock running out).

use std::time::Duration;

use rand::Rng;

use crate::base::ids::PlayerId;
use crate::base::time::Moment;
use crate::games::{Forfeit, Game, Level, Library, Seat};
use crate::table::{EventKind, MoveToken, Refusal, Table, TableError, TickContext};

/// A robot moves this long after its turn began, however quickly it thought: how long it needs
/// would tell of what it knows.
const ROBOT_PAUSE: Duration = Duration::from_millis(900);

#[derive(Clone, Copy)]
pub struct RobotTurn {
    token: MoveToken,
    pub level: Level,
    /// When it is to move.
    pub due_at: Moment,
}

impl<G: Game> Table<G> {
    /// When the table next has something to do by itself: set a robot thinking, or drop a flag.
    pub fn wake_at(&self) -> Option<Moment> {
        let flag_at = self.next_flag().map(|(at, _)| at);
        let robot_at = self.robot_turn().map(|turn| turn.due_at - ROBOT_PAUSE);
        flag_at.into_iter().chain(robot_at).min()
    }

    /// The people on devices of their own whose turn it is, each with when their flag falls.
    pub fn awaited_players(&self) -> Vec<(PlayerId, Option<Moment>)> {
        self.players()
            .filter(|&(seat, _)| self.policy().has_own_devices() && self.may_move(seat))
            .map(|(seat, player)| (player, self.flag_falls_at(seat)))
            .collect()
    }

    pub fn is_flag_due(&self, now: TickContext) -> bool {
        self.due_flag(now).is_some()
    }

    /// Times out each player whose flag is due, unless the rules give them more time. If they never
    /// made a first move that was required, the game is called off instead.
    pub fn drop_due_flags(&mut self, now: TickContext) {
        while let Some((at, seat)) = self.due_flag(now)
            && let Some(id) = self.series.member_in(seat)
        {
            if self.first_move_due_at(seat).is_some() {
                self.abort_for_no_first_move(now);
            } else if self.update_match(now, |game| game.extend_time(seat, at)) != Some(true) {
                self.write_log(id, id, EventKind::TimedOut, now);
                self.forfeit(seat, Forfeit::TimedOut, now);
            }
        }
    }

    /// A robot has no flag: it takes the same pause over every move, and cannot hurry.
    pub(in crate::table) fn has_flag(&self, seat: Seat) -> bool {
        self.dealt_in(seat).is_some_and(|member| !member.who.is_robot())
    }

    /// When the flag of an awaited seat falls.
    pub(in crate::table) fn flag_falls_at(&self, seat: Seat) -> Option<Moment> {
        let by_clock = self.running()?.flag_falls_at(seat).map(|at| self.series.extended(seat, at));
        let limits = [by_clock, self.series.deadline(), self.first_move_due_at(seat)];
        limits.into_iter().flatten().min().filter(|_| self.has_flag(seat))
    }

    /// When the next flag falls, and whose it is.
    fn next_flag(&self) -> Option<(Moment, Seat)> {
        let awaited = self.running()?.awaiting().into_iter();
        awaited.filter_map(|seat| Some((self.flag_falls_at(seat)?, seat))).min()
    }

    fn due_flag(&self, now: TickContext) -> Option<(Moment, Seat)> {
        self.next_flag().filter(|&(at, _)| at <= now.at)
    }

    pub fn robot_turn(&self) -> Option<RobotTurn> {
        let game = self.running()?;
        self.series.lineup().find_map(|(seat, id)| {
            Some(RobotTurn {
                level: self.members.get(id)?.who.robot_level()?,
                due_at: game.awaited_since(seat)? + ROBOT_PAUSE,
                token: self.token(seat)?,
            })
        })
    }

    /// The view that a robot thinks from, if its turn has not passed.
    pub fn robot_view(&self, turn: RobotTurn) -> Result<G::View, Refusal> {
        self.view_to_move(turn.token.seat, Some(turn.token))
    }

    /// Plays a robot's move, unless the game went on without it while it thought.
    pub fn move_robot(
        &mut self,
        turn: RobotTurn,
        attempt: G::Move,
        library: &Library,
        now: TickContext,
        rng: &mut impl Rng,
    ) -> Result<(), TableError<G>> {
        match self.robot_view(turn) {
            Ok(_) => self.attempt(turn.token.seat, attempt, library, now, rng),
            Err(_) => Ok(()),
        }
    }

    /// For a robot that cannot move, and would otherwise stall the game.
    pub fn resign_robot(&mut self, turn: RobotTurn, now: TickContext) {
        if self.robot_view(turn).is_ok() {
            self.forfeit(turn.token.seat, Forfeit::Resigned, now);
        }
    }
}
