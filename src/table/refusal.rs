//! Why a table turns a request down.

use std::fmt;

use crate::games::Game;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Refusal {
    NotSeated,
    NotHost,
    /// Solo and hot-seat tables take no newcomers.
    NotARoom,
    NotHotSeat,
    NameTaken,
    AlreadySeated,
    Full,
    /// A password was given for a seat, and none has that name.
    NoSuchSeat,
    Barred,
    DoorClosed,
    WouldEndGame,
    /// Nobody is in that seat, or the member has gone.
    NobodyThere,
    /// Only a seated person can be host or be stood in for.
    NotAPerson,
    PlayerCount {
        most: usize,
    },
    GameRunning,
    NoGameRunning,
    /// The form was drawn before something that has since been played.
    Resent,
    OutOfTurn,
    /// Has a seat, but came after the game began.
    NotDealtIn,
    AlreadyOut,
    CurtainDown,
    Locked,
    SoloRulesFixed,
    /// A contest's table has one game, by the contest's rules.
    OneGameOnly,
    AutopilotOff,
    NotAwaitedLongEnough,
    HostIsHere,
    /// A clock already keeps this game from stalling.
    TimedGame,
    /// Tables from the lobby have no host.
    NoHost,
    RatedGame,
    CannotBeRated,
    /// Only players with handles have ratings.
    NeedsHandle,
    /// One of two strangers has blocked the other.
    KeptApart,
    /// The rules sent with the start of a game have ended the agreement to rate it.
    RatedLapsed,
    /// One of the two is in another live rated game.
    InAnotherGame,
    /// They have aborted too many games against strangers.
    Paused {
        minutes: u32,
    },
    NoTimeToGive,
    OpponentIsHere,
    TooManyReactions,
    TooManyOffers,
    /// A tournament's game cannot be called off by its players.
    NeedsResult,
    /// Hints and take-backs are for a solo game against a robot.
    NotAloneWithRobot,
    /// Nothing is taken back in a game that hides something.
    NoTakeBacks,
    NothingToTakeBack,
}

/// Why an action was refused: by the table, or by the rules of its game.
pub enum TableError<G: Game> {
    Table(Refusal),
    Game(G::MoveError),
}

/// Written out, since deriving it would ask for a game's state to be printable.
impl<G: Game> fmt::Debug for TableError<G> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Table(refusal) => refusal.fmt(out),
            Self::Game(error) => error.fmt(out),
        }
    }
}

impl<G: Game> From<Refusal> for TableError<G> {
    fn from(refusal: Refusal) -> Self {
        Self::Table(refusal)
    }
}

/// Refuses with `otherwise`, unless the condition `holds`.
pub(super) fn require(holds: bool, otherwise: Refusal) -> Result<(), Refusal> {
    if holds { Ok(()) } else { Err(otherwise) }
}
