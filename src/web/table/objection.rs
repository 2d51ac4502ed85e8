//! Why something asked of a table was not done, as a status and a sentence.

use actix_web::HttpResponse;
use actix_web::http::StatusCode;

use super::TableUi;
use crate::app::tables::Undone;
use crate::base::name::{BadName, Name};
use crate::store::StoreError;
use crate::table::{
    AUTOPILOT_WAIT, BETWEEN_REACTIONS, MOST_REACTIONS, Refusal, Refused, WALKED_AWAY,
};
use crate::web::http::{Reader, WebError};
use crate::wording::t;

pub enum Objection<G: TableUi> {
    Table(Refusal),
    Game(G::Illegal),
    /// A field that cannot be read, already put into words.
    Invalid(String),
    /// Not this visitor's to do, already put into words.
    Forbidden(String),
    /// A move form held these two, and nothing was played.
    TwoMoves([String; 2]),
    Site(WebError),
}

impl<G: TableUi> From<Undone<G>> for Objection<G> {
    fn from(undone: Undone<G>) -> Self {
        match undone {
            Undone::Refused(Refused::Table(refusal)) => Self::Table(refusal),
            Undone::Refused(Refused::Game(illegal)) => Self::Game(illegal),
            Undone::Store(error) => error.into(),
        }
    }
}

impl<G: TableUi> From<Refusal> for Objection<G> {
    fn from(refusal: Refusal) -> Self {
        Self::Table(refusal)
    }
}

impl<G: TableUi> From<String> for Objection<G> {
    fn from(message: String) -> Self {
        Self::Invalid(message)
    }
}

impl<G: TableUi> From<WebError> for Objection<G> {
    fn from(error: WebError) -> Self {
        Self::Site(error)
    }
}

impl<G: TableUi> From<StoreError> for Objection<G> {
    fn from(error: StoreError) -> Self {
        Self::Site(error.into())
    }
}

impl<G: TableUi> Objection<G> {
    pub fn message(&self, reader: &Reader, view: Option<&G::View>) -> String {
        match self {
            Self::Table(refusal) => word(reader, *refusal),
            Self::Game(illegal) => G::explain(reader, view, illegal),
            Self::Invalid(message) | Self::Forbidden(message) => message.clone(),
            Self::TwoMoves(_) => t!(reader, "refusal-two-moves"),
            Self::Site(error) => error.message(reader),
        }
    }

    /// Gives `response` the status and headers of this objection.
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
        NotSeated | NotHost | NotARoom | NotHotSeat | Locked | SoloRulesFixed | OneGameOnly
        | AutopilotOff | NotAwaitedLongEnough | HostIsHere | TimedGame | Barred | DoorClosed
        | NoHost | RatedGame | OpponentIsHere => StatusCode::FORBIDDEN,
        NameTaken | AlreadySeated | Full | GameRunning | NoGameRunning | Resent | OutOfTurn
        | NotDealtIn | AlreadyOut | CurtainDown | NoSuchSeat | WouldEndGame => StatusCode::CONFLICT,
        NobodyThere | NotAPerson | PlayerCount { .. } | CannotBeRated => {
            StatusCode::UNPROCESSABLE_ENTITY
        }
        TooManyReactions | TooManyOffers => StatusCode::TOO_MANY_REQUESTS,
    }
}

fn word(reader: &Reader, refusal: Refusal) -> String {
    match refusal {
        Refusal::NotSeated => t!(reader, "refusal-not-seated"),
        Refusal::NotHost => t!(reader, "refusal-not-host"),
        Refusal::NotARoom => t!(reader, "refusal-not-a-room"),
        Refusal::NotHotSeat => t!(reader, "refusal-not-hot-seat"),
        Refusal::NameTaken => t!(reader, "refusal-name-taken"),
        Refusal::AlreadySeated => t!(reader, "refusal-already-seated"),
        Refusal::Full => t!(reader, "refusal-full"),
        Refusal::NoSuchSeat => t!(reader, "refusal-no-such-seat"),
        Refusal::Barred => t!(reader, "door-barred"),
        Refusal::DoorClosed => t!(reader, "door-closed"),
        Refusal::WouldEndGame => t!(reader, "refusal-would-end-game"),
        Refusal::NobodyThere => t!(reader, "refusal-nobody-there"),
        Refusal::NotAPerson => t!(reader, "refusal-not-a-person"),
        Refusal::PlayerCount { most } => t!(reader, "refusal-player-count", most = most),
        Refusal::GameRunning => t!(reader, "refusal-game-running"),
        Refusal::NoGameRunning => t!(reader, "refusal-no-game-running"),
        Refusal::Resent => t!(reader, "refusal-resent"),
        Refusal::OutOfTurn => t!(reader, "refusal-out-of-turn"),
        Refusal::NotDealtIn => t!(reader, "dealt-in-next"),
        Refusal::AlreadyOut => t!(reader, "refusal-already-out"),
        Refusal::CurtainDown => t!(reader, "refusal-curtain-down"),
        Refusal::Locked => t!(reader, "refusal-locked"),
        Refusal::SoloRulesFixed => t!(reader, "refusal-solo-rules-fixed"),
        Refusal::OneGameOnly => t!(reader, "refusal-one-game-only"),
        Refusal::AutopilotOff => t!(reader, "refusal-autopilot-off"),
        Refusal::NotAwaitedLongEnough => {
            t!(reader, "refusal-not-awaited", seconds = AUTOPILOT_WAIT.as_secs())
        }
        Refusal::HostIsHere => t!(reader, "refusal-host-is-here"),
        Refusal::TimedGame => t!(reader, "refusal-timed-game"),
        Refusal::NoHost => t!(reader, "refusal-no-host"),
        Refusal::RatedGame => t!(reader, "refusal-rated-game"),
        Refusal::CannotBeRated => t!(reader, "rated-impossible"),
        Refusal::OpponentIsHere => {
            t!(reader, "refusal-opponent-is-here", minutes = (WALKED_AWAY.as_secs() / 60))
        }
        Refusal::TooManyReactions => t!(
            reader,
            "refusal-too-many-reactions",
            seconds = BETWEEN_REACTIONS.as_secs(),
            most = MOST_REACTIONS
        ),
        Refusal::TooManyOffers => t!(reader, "refusal-too-many-offers"),
    }
}

pub fn read_name(reader: &Reader, typed: &str) -> Result<Name, String> {
    Name::new(typed).map_err(|fault| match fault {
        BadName::Empty => t!(reader, "bad-name-empty"),
        BadName::TooLong => t!(reader, "bad-name-long", most = Name::LONGEST),
    })
}
