//! All that can be done at a table, one file for each subject. Code above `app` names an
//! [`Action`], and never holds the table.

mod contest;
mod dealing;
mod door;
mod duel;
mod extensions;
mod hosting;
mod hot_seat;
mod moderation;
mod opening;
mod play;
mod practice;
mod rated;
mod rematch;
mod seating;
mod signals;
mod timers;
mod tournament;

use rand::Rng;

pub use duel::{FIRST_MOVE, FIRST_MOVE_DAYS, NO_SHOW, WALKED_AWAY};
pub use opening::Opening;
pub use play::AUTOPILOT_WAIT;
pub use timers::RobotTurn;

use super::{MemberId, MoveToken, Reaction, Settings, Table, TableError, TickContext};
use crate::base::ids::PlayerId;
use crate::base::name::Name;
use crate::base::time::Moment;
use crate::games::{Game, Level, Library, Seat};

/// Makes a move out of what was sent, given the mover's view.
pub type MoveReader<G> =
    Box<dyn FnOnce(&<G as Game>::View) -> Result<<G as Game>::Move, <G as Game>::MoveError> + Send>;

/// A password here is already hashed. A `token` or `shown` says what the form was drawn for, so
/// that an old form does nothing new.
pub enum Action<G: Game> {
    Join {
        name: Name,
        password: Option<String>,
    },
    /// Takes back this member's seat. The caller has checked the seat's password.
    TakeBack(MemberId),
    Watch(Name),
    Claim(Name),
    SetPassword(Option<String>),
    Leave,
    ChangeRules {
        settings: Settings<G::Rules>,
        may_end_game: bool,
    },
    Lock,
    SeatRobot(Level),
    Remove {
        seat: Seat,
        shown: Option<MemberId>,
    },
    Admit(MemberId),
    TurnAway(MemberId),
    Strike(MemberId),
    CloseDoor(bool),
    PassHost(Seat),
    TakeHost,
    Start,
    OfferRematch,
    WantRated(bool),
    React(Reaction),
    Mute(bool),
    OfferCallOff,
    PlayOn,
    ClaimWin,
    GiveTime {
        shown: Option<Moment>,
    },
    Move {
        token: Option<MoveToken>,
        read: MoveReader<G>,
    },
    Autopilot {
        seat: Option<Seat>,
        token: Option<MoveToken>,
    },
    Note {
        token: MoveToken,
        note: G::Note,
    },
    Undo {
        token: Option<MoveToken>,
    },
    Resign {
        token: Option<MoveToken>,
    },
    Cover,
    Reveal {
        shown: Option<Seat>,
    },
}

impl<G: Game> Action<G> {
    /// The name that the player gives for themselves.
    pub fn own_name(&self) -> Option<&Name> {
        match self {
            Self::Join { name, .. } | Self::Watch(name) | Self::Claim(name) => Some(name),
            _ => None,
        }
    }
}

impl<G: Game> Table<G> {
    /// After a refusal the table may be half changed, so the caller acts on a copy.
    pub fn act(
        &mut self,
        player: PlayerId,
        action: Action<G>,
        library: &Library,
        now: TickContext,
        rng: &mut impl Rng,
    ) -> Result<(), TableError<G>> {
        let was_next_game_rated = self.is_next_game_rated();
        match action {
            Action::Join { name, password } => {
                self.join(player, name, password, now)?;
                self.autostart(now, rng)
            }
            Action::TakeBack(member) => self.take_back(player, member, now)?,
            Action::Watch(name) => self.watch(player, name)?,
            Action::Claim(name) => self.claim(player, &name)?,
            Action::SetPassword(password) => self.set_password(player, password)?,
            Action::Leave => self.leave(player, now)?,
            Action::ChangeRules { settings, may_end_game } => {
                self.change_rules(player, settings, may_end_game, now)?
            }
            Action::Lock => self.lock(player, now)?,
            Action::SeatRobot(level) => self.add_robot(player, level, now)?,
            Action::Remove { seat, shown } => self.remove(player, seat, shown, now)?,
            Action::Admit(member) => self.admit(player, member, now)?,
            Action::TurnAway(member) => self.turn_away(player, member, now)?,
            Action::Strike(member) => self.remove_name_from_log(player, member)?,
            Action::CloseDoor(is_closed) => self.close_door(player, is_closed, now)?,
            Action::OfferRematch => self.offer_rematch(player, now)?,
            Action::WantRated(is_wanted) => self.want_rated(player, is_wanted)?,
            Action::React(reaction) => self.react(player, reaction, now)?,
            Action::Mute(is_muted) => self.mute(player, is_muted)?,
            Action::OfferCallOff => self.offer_call_off(player, now)?,
            Action::PlayOn => self.play_on(player, now)?,
            Action::ClaimWin => self.claim_win(player, now)?,
            Action::GiveTime { shown } => self.give_time(player, shown, now)?,
            Action::PassHost(seat) => self.pass_host(player, seat, now)?,
            Action::TakeHost => self.take_host(player, now)?,
            Action::Start => self.start(player, now, rng)?,
            Action::Move { token, read } => self.play(player, token, read, library, now, rng)?,
            Action::Autopilot { seat, token } => {
                self.autopilot(player, seat, token, library, now, rng)?
            }
            Action::Note { token, note } => self.note(player, token, note, now),
            Action::Undo { token } => self.undo(player, token, now)?,
            Action::Resign { token } => self.resign(player, token, now)?,
            Action::Cover => self.cover(player)?,
            Action::Reveal { shown } => self.reveal(player, shown)?,
        }
        if was_next_game_rated {
            self.note_if_rated_has_lapsed(now);
        }
        self.settle_rematch(now, rng);
        self.note_look(player);
        Ok(())
    }
}
