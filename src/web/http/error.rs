//! The one error type of handlers, and the one place where it becomes a status and a sentence.

use actix_web::http::{StatusCode, header};
use actix_web::{HttpResponse, ResponseError};
use maud::html;

use super::{Cookieless, Limit, Reader, Visit};
use crate::app::jobs::PoolError;
use crate::store::StoreError;
use crate::web::ui::page::{Page, fragment, notice, tell_htmx};
use crate::wording::t;

pub type Reply = Result<HttpResponse, WebError>;

#[derive(Debug, thiserror::Error)]
#[error("{self:?}")]
pub enum WebError {
    NoSuchPage,
    NoSuchTable,
    NoSuchGame,
    CrossSite,
    TooLarge { kilobytes: usize },
    TooSlow,
    OverLimit { limit: Limit, seconds: u64 },
    Pool(#[from] PoolError),
    Store(#[from] StoreError),
    Internal,
}

impl ResponseError for WebError {
    fn status_code(&self) -> StatusCode {
        match self {
            Self::NoSuchPage | Self::NoSuchTable | Self::NoSuchGame => StatusCode::NOT_FOUND,
            Self::CrossSite => StatusCode::FORBIDDEN,
            Self::TooLarge { .. } => StatusCode::PAYLOAD_TOO_LARGE,
            Self::TooSlow => StatusCode::REQUEST_TIMEOUT,
            Self::OverLimit { .. } | Self::Pool(PoolError::Busy) => StatusCode::TOO_MANY_REQUESTS,
            Self::Store(StoreError::Failed(_) | StoreError::Taken) => {
                StatusCode::SERVICE_UNAVAILABLE
            }
            Self::Store(StoreError::Unreadable(_))
            | Self::Pool(PoolError::Failed)
            | Self::Internal => StatusCode::INTERNAL_SERVER_ERROR,
        }
    }
}

impl WebError {
    pub fn message(&self, reader: &Reader) -> String {
        match *self {
            Self::NoSuchPage => t!(reader, "error-no-page"),
            Self::NoSuchTable => t!(reader, "error-no-table"),
            Self::NoSuchGame => t!(reader, "error-no-game"),
            Self::CrossSite => t!(reader, "error-cross-site"),
            Self::TooLarge { kilobytes } => t!(reader, "error-too-large", kilobytes = kilobytes),
            Self::TooSlow => t!(reader, "error-too-slow"),
            Self::OverLimit { limit, seconds } => {
                let cause = match limit {
                    Limit::Posts => t!(reader, "limit-posts"),
                    Limit::NewTables => t!(reader, "limit-new-tables"),
                    Limit::WrongCodes => t!(reader, "limit-wrong-codes"),
                    Limit::Passwords => t!(reader, "limit-passwords"),
                    Limit::EngineWork => t!(reader, "limit-engine-work"),
                };
                t!(reader, "error-over-limit", cause = cause, seconds = seconds)
            }
            Self::Pool(PoolError::Busy) => t!(reader, "error-busy"),
            Self::Store(StoreError::Failed(_) | StoreError::Taken) => t!(reader, "error-not-saved"),
            Self::Store(StoreError::Unreadable(_)) => t!(reader, "error-unreadable"),
            Self::Pool(PoolError::Failed) | Self::Internal => t!(reader, "error-internal"),
        }
    }

    /// Adds the headers that go with this error, and logs it if the fault is the server's.
    pub fn finish(&self, response: &mut HttpResponse) {
        *response.status_mut() = self.status_code();
        match self {
            Self::OverLimit { seconds, .. } => {
                drop(response.headers_mut().insert(header::RETRY_AFTER, (*seconds).into()))
            }
            // Such a post comes without our cookies, and new ones would replace them.
            Self::CrossSite => drop(response.extensions_mut().insert(Cookieless)),
            Self::Store(error) => tracing::error!("a request failed: {error}"),
            _ => {}
        }
    }

    /// A page that says what went wrong; for htmx just the sentence, so that the page stays as it is.
    pub fn answer(&self, visit: &Visit) -> HttpResponse {
        let reader = &visit.reader;
        let message = self.message(reader);
        let mut response = if visit.is_htmx {
            let notice = html! { div #notice hx-swap-oob="innerHTML" { (notice(&message)) } };
            tell_htmx(fragment(notice), "hx-reswap", "none")
        } else {
            let body = html! {
                h1 { (t!(reader, "error-title")) }
                (notice(&message))
                @if matches!(self, Self::NoSuchTable) { (crate::web::pages::start::code_form(reader, "")) }
                a.button href=(reader.url("/")) { (t!(reader, "go-home")) }
            };
            Page::new(t!(reader, "error-title"), body).answer(reader)
        };
        self.finish(&mut response);
        response
    }
}
