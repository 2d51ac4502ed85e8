//! The message for each [`WebError`], and the page that shows it.

use actix_web::HttpResponse;
use actix_web::body::BoxBody;
use actix_web::dev::{ServiceRequest, ServiceResponse};
use actix_web::middleware::Next;
use actix_web::web::ReqData;
use maud::html;

use super::htmx::{fragment, with_htmx_header};
use super::page::Page;
use super::parts::{code_form, notice};
use super::{contests, groups, lobby, paths};
use crate::app::contests::ContestError;
use crate::app::players::{HANDLE_REST_DAYS, PlayerError};
use crate::db::DbError;
use crate::runtime::jobs::PoolError;
use crate::web::http::{Limit, PageContext, RequestContext, WebError};
use crate::wording::t;

/// Middleware that turns a handler's [`WebError`] into a page in the visitor's language.
pub async fn draw(
    request: ReqData<RequestContext>,
    http: ServiceRequest,
    next: Next<BoxBody>,
) -> actix_web::Result<ServiceResponse> {
    let (http, mut response) = next.call(http).await?.into_parts();
    if let Some(error) = response.error().and_then(|error| error.as_error::<WebError>()) {
        response = Box::pin(error.answer(&request)).await;
    }
    Ok(ServiceResponse::new(http, response))
}

impl WebError {
    pub fn message(&self, ctx: &PageContext) -> String {
        match *self {
            Self::NoSuchPage => t!(ctx, "error-no-page"),
            Self::NoSuchTable => t!(ctx, "error-no-table"),
            Self::NoSuchGame => t!(ctx, "error-no-game"),
            Self::NotOffered => t!(ctx, "error-not-offered"),
            Self::CrossSite => t!(ctx, "error-cross-site"),
            Self::TooLarge { kilobytes } => t!(ctx, "error-too-large", kilobytes = kilobytes),
            Self::Player(PlayerError::EmptyLink) => t!(ctx, "link-empty"),
            Self::Player(PlayerError::HandleTaken) => t!(ctx, "handle-taken"),
            Self::Player(PlayerError::HandleResting) => {
                t!(ctx, "handle-resting", days = HANDLE_REST_DAYS)
            }
            Self::Player(PlayerError::WrongPassword) => t!(ctx, "handle-wrong-password"),
            Self::Player(PlayerError::TooManyCopies) => t!(ctx, "old-link-too-many"),
            Self::WrongSignIn => t!(ctx, "sign-in-wrong"),
            Self::TooManyGuesses { seconds } => {
                t!(ctx, "error-over-limit", cause = t!(ctx, "limit-guesses"), seconds = seconds)
            }
            Self::Database(DbError::Gone) => t!(ctx, "error-gone"),
            Self::Contest(error) => contests::explain(ctx, error),
            Self::Group(error) => groups::explain(ctx, error),
            Self::Lobby(error) => lobby::explain(ctx, error),
            Self::Banned => t!(ctx, "error-banned"),
            Self::PositionInPlay => t!(ctx, "error-position-in-play"),
            Self::NotAdmin => t!(ctx, "admin-keep-out"),
            Self::Full => t!(ctx, "error-full"),
            Self::TooSlow => t!(ctx, "error-too-slow"),
            Self::OverLimit { limit, seconds } => {
                let cause = match limit {
                    Limit::Pages | Limit::Polls | Limit::Posts => t!(ctx, "limit-requests"),
                    Limit::NewTables | Limit::Pairings => t!(ctx, "limit-new-tables"),
                    Limit::WrongCodes => t!(ctx, "limit-wrong-codes"),
                    Limit::Passwords => t!(ctx, "limit-passwords"),
                    Limit::EngineWork => t!(ctx, "limit-engine-work"),
                    Limit::TestAlerts => t!(ctx, "limit-test-alerts"),
                };
                t!(ctx, "error-over-limit", cause = cause, seconds = seconds)
            }
            Self::Pool(PoolError::Busy) => t!(ctx, "error-busy"),
            Self::Database(DbError::Failed(_) | DbError::Stopped(_)) => {
                t!(ctx, "error-not-saved")
            }
            Self::Database(DbError::Unreadable(_)) => t!(ctx, "error-unreadable"),
            Self::Pool(PoolError::Failed) | Self::Internal => t!(ctx, "error-internal"),
        }
    }

    /// The error page. An htmx request gets only the message, as an out-of-band swap, so that the
    /// rest of its page stays.
    async fn answer(&self, request: &RequestContext) -> HttpResponse {
        let ctx = &request.page;
        let message = self.message(ctx);
        let mut response = if request.is_htmx {
            let notice = html! { div #notice hx-swap-oob="innerHTML" { (notice(&message)) } };
            with_htmx_header(fragment(notice), "hx-reswap", "none")
        } else {
            let to_play = if let Self::Contest(ContestError::NotPlayedYet(contest)) = self {
                Some(*contest)
            } else {
                None
            };
            let title = if to_play.is_some() {
                t!(ctx, "denied-no-peeking")
            } else {
                t!(ctx, "error-title")
            };
            let body = html! {
                h1 { (title) }
                (notice(&message))
                @if matches!(self, Self::NoSuchTable) { (code_form(ctx, "")) }
                @if let Some(contest) = to_play {
                    a.button.primary href=(ctx.url(contests::page(contest))) {
                        (contests::name(ctx, contest))
                    }
                }
                a.button href=(ctx.url(paths::HOME)) { (t!(ctx, "go-home")) }
            };
            Page::new(title, body).answer(request).await
        };
        self.finish(&mut response);
        response
    }
}
