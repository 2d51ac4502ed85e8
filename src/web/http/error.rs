//! The one error type of handlers, and the one place where it becomes a status.

use actix_web::http::{StatusCode, header};
use actix_web::{HttpResponse, ResponseError};

use super::{Cookieless, Limit};
use crate::app::contests::ContestError;
use crate::app::groups::GroupError;
use crate::app::lobby::LobbyError;
use crate::app::players::PlayerError;
use crate::base::metrics;
use crate::db::DbError;
use crate::runtime::Error;
use crate::runtime::jobs::PoolError;

const RETRY_WHEN_FULL_SECONDS: u64 = 60;

pub type Reply = Result<HttpResponse, WebError>;

#[derive(Debug, thiserror::Error)]
#[error("{self:?}")]
pub enum WebError {
    NoSuchPage,
    NoSuchTable,
    NoSuchGame,
    /// The page belongs to a game that `--games` leaves out.
    NotOffered,
    CrossSite,
    Banned,
    /// An engine was asked about the visitor's own running rated game.
    PositionInPlay,
    NotAdmin,
    /// The handle or the password is wrong.
    WrongSignIn,
    /// A password has been guessed at too often, by anyone.
    TooManyGuesses {
        seconds: u64,
    },
    TooLarge {
        kilobytes: usize,
    },
    TooSlow,
    /// The site has as many browsers as `--max-browsers` allows.
    Full,
    OverLimit {
        limit: Limit,
        seconds: u64,
    },
    Pool(#[from] PoolError),
    Database(#[from] DbError),
    Player(PlayerError),
    Contest(ContestError),
    Group(GroupError),
    Lobby(LobbyError),
    Internal,
}

impl From<PlayerError> for WebError {
    fn from(error: PlayerError) -> Self {
        Self::Player(error)
    }
}

impl From<ContestError> for WebError {
    fn from(error: ContestError) -> Self {
        Self::Contest(error)
    }
}

impl From<GroupError> for WebError {
    fn from(error: GroupError) -> Self {
        Self::Group(error)
    }
}

impl From<LobbyError> for WebError {
    fn from(error: LobbyError) -> Self {
        Self::Lobby(error)
    }
}

impl<R: Into<WebError>> From<Error<R>> for WebError {
    fn from(error: Error<R>) -> Self {
        match error {
            Error::Refused(reason) => reason.into(),
            Error::Db(error) => error.into(),
        }
    }
}

impl ResponseError for WebError {
    fn status_code(&self) -> StatusCode {
        match self {
            Self::NoSuchPage | Self::NoSuchTable | Self::NoSuchGame | Self::NotOffered => {
                StatusCode::NOT_FOUND
            }
            Self::CrossSite
            | Self::Banned
            | Self::PositionInPlay
            | Self::NotAdmin
            | Self::WrongSignIn
            | Self::Player(PlayerError::WrongPassword) => StatusCode::FORBIDDEN,
            Self::Player(PlayerError::EmptyLink) => StatusCode::NOT_FOUND,
            Self::Player(
                PlayerError::HandleTaken | PlayerError::HandleResting | PlayerError::TooManyCopies,
            )
            | Self::Database(DbError::Gone) => StatusCode::CONFLICT,
            Self::Contest(error) => contest_status(*error),
            Self::Group(error) => group_status(*error),
            Self::Lobby(LobbyError::NoSuchPlayer) => StatusCode::NOT_FOUND,
            Self::Lobby(
                LobbyError::KeptApart
                | LobbyError::NeedsHandle
                | LobbyError::OpponentNeedsHandle
                | LobbyError::Paused { .. },
            ) => StatusCode::FORBIDDEN,
            Self::Lobby(_) => StatusCode::CONFLICT,
            Self::TooLarge { .. } => StatusCode::PAYLOAD_TOO_LARGE,
            Self::TooSlow => StatusCode::REQUEST_TIMEOUT,
            Self::OverLimit { .. } | Self::TooManyGuesses { .. } | Self::Pool(PoolError::Busy) => {
                StatusCode::TOO_MANY_REQUESTS
            }
            Self::Full | Self::Database(DbError::Failed(_) | DbError::Stopped(_)) => {
                StatusCode::SERVICE_UNAVAILABLE
            }
            Self::Database(DbError::Unreadable(_))
            | Self::Pool(PoolError::Failed)
            | Self::Internal => StatusCode::INTERNAL_SERVER_ERROR,
        }
    }
}

fn contest_status(error: ContestError) -> StatusCode {
    use ContestError::*;
    match error {
        NoSuchContest => StatusCode::NOT_FOUND,
        NotPlayedYet(_) | NoChallenge | DoorClosed | Barred | NotEntered | NotHost | NotMember
        | NotGroupAdmin | HostIsHere | RatedGame => StatusCode::FORBIDDEN,
        GameRunning
        | Full { .. }
        | NameTaken
        | RoundRunning
        | NoRoundRunning
        | EventOver
        | EventRunning
        | TooFew
        | ScheduleIsFixed
        | NoRoundToSitOut
        | UnusualScores
        | AlreadyIn
        | RoundIsFixed
        | WhichClaim => StatusCode::CONFLICT,
        DealNotReady => StatusCode::SERVICE_UNAVAILABLE,
        NobodyThere | NeedsName | NoSuchPairing | ImpossibleScores | NoPuzzles | NoSuchDaily => {
            StatusCode::UNPROCESSABLE_ENTITY
        }
    }
}

fn group_status(error: GroupError) -> StatusCode {
    use GroupError::*;
    match error {
        NoSuchGroup => StatusCode::NOT_FOUND,
        NotMember | NotAdmin | Barred | DoorClosed | AdminIsHere => StatusCode::FORBIDDEN,
        Full | TooManyGroups | NameTaken | AlreadyIn | WhichClaim | LastAdmin => {
            StatusCode::CONFLICT
        }
        NobodyThere => StatusCode::UNPROCESSABLE_ENTITY,
    }
}

impl WebError {
    /// Adds the headers that go with this error, and logs it if the fault is the server's.
    pub fn finish(&self, response: &mut HttpResponse) {
        *response.status_mut() = self.status_code();
        match self {
            Self::OverLimit { seconds, .. } | Self::TooManyGuesses { seconds } => {
                drop(response.headers_mut().insert(header::RETRY_AFTER, (*seconds).into()))
            }
            Self::Full => {
                response.headers_mut().insert(header::RETRY_AFTER, RETRY_WHEN_FULL_SECONDS.into());
                tracing::warn!("a visitor was told that the site is full; see --max-browsers");
            }
            // A cross-site post comes without our cookies. Setting new ones would replace the
            // visitor's own.
            Self::CrossSite => drop(response.extensions_mut().insert(Cookieless)),
            Self::Pool(busy @ PoolError::Busy) => {
                metrics::count(&metrics::ALL.refusals, busy);
                tracing::warn!("a request was told to come back, since the server is busy");
            }
            Self::Database(DbError::Gone) => {}
            Self::Database(error) => tracing::error!("a request failed: {error}"),
            _ => {}
        }
    }
}
