//! Why a request to a table was refused, as an HTTP status and a message.

use actix_web::HttpResponse;
use actix_web::http::StatusCode;

use super::TableUi;
use crate::base::name::{Name, NameError};
use crate::db::DbError;
use crate::runtime::Error;
use crate::table::{
    AUTOPILOT_WAIT, BETWEEN_REACTIONS, MAX_REACTIONS, Refusal, TableError, WALKED_AWAY,
};
use crate::web::http::{PageContext, WebError};
use crate::web::ui::entered_moves::TwoMovesError;
use crate::wording::t;

pub enum ActionError<G: TableUi> {
    Table(Refusal),
    Game(G::MoveError),
    /// A field that cannot be parsed, with its translated message.
    Invalid(String),
    /// The visitor may not do this. It holds the translated message.
    Forbidden(String),
    TwoMoves(TwoMovesError),
    Site(WebError),
}

impl<G: TableUi> From<Error<TableError<G>>> for ActionError<G> {
    fn from(error: Error<TableError<G>>) -> Self {
        match error {
            Error::Refused(TableError::Table(refusal)) => Self::Table(refusal),
            Error::Refused(TableError::Game(error)) => Self::Game(error),
            Error::Db(error) => error.into(),
        }
    }
}

impl<G: TableUi> From<Refusal> for ActionError<G> {
    fn from(refusal: Refusal) -> Self {
        Self::Table(refusal)
    }
}

impl<G: TableUi> From<String> for ActionError<G> {
    fn from(message: String) -> Self {
        Self::Invalid(message)
    }
}

impl<G: TableUi> From<WebError> for ActionError<G> {
    fn from(error: WebError) -> Self {
        Self::Site(error)
    }
}

impl<G: TableUi> From<DbError> for ActionError<G> {
    fn from(error: DbError) -> Self {
        Self::Site(error.into())
    }
}

impl<G: TableUi> ActionError<G> {
    pub fn message(&self, ctx: &PageContext, view: Option<&G::View>) -> String {
        match self {
            Self::Table(refusal) => explain(ctx, *refusal),
            Self::Game(error) => G::explain(ctx, view, error),
            Self::Invalid(message) | Self::Forbidden(message) => message.clone(),
            Self::TwoMoves(_) => t!(ctx, "refusal-two-moves"),
            Self::Site(error) => error.message(ctx),
        }
    }

    /// Gives `response` the status and headers of this error.
    pub fn finish(&self, response: &mut HttpResponse) {
        *response.status_mut() = match self {
            Self::Table(refusal) => status(*refusal),
            Self::Game(_) | Self::Invalid(_) | Self::TwoMoves(_) => {
                StatusCode::UNPROCESSABLE_ENTITY
            }
            Self::Forbidden(_) => StatusCode::FORBIDDEN,
            Self::Site(error) => return error.finish(response),
        };
    }
}

fn status(refusal: Refusal) -> StatusCode {
    use Refusal::*;
    match refusal {
        NotSeated
        | NotHost
        | NotARoom
        | NotHotSeat
        | Locked
        | SoloRulesFixed
        | OneGameOnly
        | AutopilotOff
        | NotAwaitedLongEnough
        | HostIsHere
        | TimedGame
        | Barred
        | DoorClosed
        | NoHost
        | NeedsResult
        | NotAloneWithRobot
        | NoTakeBacks
        | RatedGame
        | OpponentIsHere
        | NeedsHandle
        | KeptApart
        | Paused { .. } => StatusCode::FORBIDDEN,
        NameTaken | AlreadySeated | Full | GameRunning | NoGameRunning | Resent | OutOfTurn
        | NotDealtIn | AlreadyOut | CurtainDown | NoSuchSeat | WouldEndGame | RatedLapsed
        | InAnotherGame | NoTimeToGive | NothingToTakeBack => StatusCode::CONFLICT,
        NobodyThere | NotAPerson | PlayerCount { .. } | CannotBeRated => {
            StatusCode::UNPROCESSABLE_ENTITY
        }
        TooManyReactions | TooManyOffers => StatusCode::TOO_MANY_REQUESTS,
    }
}

fn explain(ctx: &PageContext, refusal: Refusal) -> String {
    match refusal {
        Refusal::NotSeated => t!(ctx, "refusal-not-seated"),
        Refusal::RatedLapsed => t!(ctx, "refusal-rated-lapsed"),
        Refusal::InAnotherGame => t!(ctx, "refusal-in-another-game"),
        Refusal::Paused { minutes } => t!(ctx, "seek-paused", minutes = minutes),
        Refusal::NoTimeToGive => t!(ctx, "refusal-no-time-to-give"),
        Refusal::NotHost => t!(ctx, "refusal-not-host"),
        Refusal::NotARoom => t!(ctx, "refusal-not-a-room"),
        Refusal::NotHotSeat => t!(ctx, "refusal-not-hot-seat"),
        Refusal::NameTaken => t!(ctx, "refusal-name-taken"),
        Refusal::AlreadySeated => t!(ctx, "refusal-already-seated"),
        Refusal::Full => t!(ctx, "refusal-full"),
        Refusal::NoSuchSeat => t!(ctx, "refusal-no-such-seat"),
        Refusal::Barred => t!(ctx, "door-barred"),
        Refusal::NeedsResult => t!(ctx, "refusal-needs-result"),
        Refusal::NotAloneWithRobot => t!(ctx, "refusal-not-alone-with-robot"),
        Refusal::NoTakeBacks => t!(ctx, "refusal-no-take-backs"),
        Refusal::NothingToTakeBack => t!(ctx, "refusal-nothing-to-take-back"),
        Refusal::DoorClosed => t!(ctx, "door-closed"),
        Refusal::WouldEndGame => t!(ctx, "refusal-would-end-game"),
        Refusal::NobodyThere => t!(ctx, "refusal-nobody-there"),
        Refusal::NotAPerson => t!(ctx, "refusal-not-a-person"),
        Refusal::PlayerCount { most } => t!(ctx, "refusal-player-count", most = most),
        Refusal::GameRunning => t!(ctx, "refusal-game-running"),
        Refusal::NoGameRunning => t!(ctx, "refusal-no-game-running"),
        Refusal::Resent => t!(ctx, "refusal-resent"),
        Refusal::OutOfTurn => t!(ctx, "refusal-out-of-turn"),
        Refusal::NotDealtIn => t!(ctx, "dealt-in-next"),
        Refusal::AlreadyOut => t!(ctx, "refusal-already-out"),
        Refusal::CurtainDown => t!(ctx, "refusal-curtain-down"),
        Refusal::Locked => t!(ctx, "refusal-locked"),
        Refusal::SoloRulesFixed => t!(ctx, "refusal-solo-rules-fixed"),
        Refusal::OneGameOnly => t!(ctx, "refusal-one-game-only"),
        Refusal::AutopilotOff => t!(ctx, "refusal-autopilot-off"),
        Refusal::NotAwaitedLongEnough => {
            t!(ctx, "refusal-not-awaited", seconds = AUTOPILOT_WAIT.as_secs())
        }
        Refusal::HostIsHere => t!(ctx, "refusal-host-is-here"),
        Refusal::TimedGame => t!(ctx, "refusal-timed-game"),
        Refusal::NoHost => t!(ctx, "refusal-no-host"),
        Refusal::RatedGame => t!(ctx, "refusal-rated-game"),
        Refusal::CannotBeRated => t!(ctx, "rated-impossible"),
        Refusal::NeedsHandle => t!(ctx, "seek-needs-handle"),
        Refusal::KeptApart => t!(ctx, "seek-kept-apart"),
        Refusal::OpponentIsHere => {
            t!(ctx, "refusal-opponent-is-here", minutes = (WALKED_AWAY.as_secs() / 60))
        }
        Refusal::TooManyReactions => t!(
            ctx,
            "refusal-too-many-reactions",
            seconds = BETWEEN_REACTIONS.as_secs(),
            most = MAX_REACTIONS
        ),
        Refusal::TooManyOffers => t!(ctx, "refusal-too-many-offers"),
    }
}

/// Parses a player's name. The error is a translated message.
pub fn read_name(ctx: &PageContext, typed: &str) -> Result<Name, String> {
    Name::new(typed).map_err(|error| match error {
        NameError::Empty => t!(ctx, "bad-name-empty"),
        NameError::TooLong => t!(ctx, "bad-name-long", most = Name::MAX_LEN),
    })
}
