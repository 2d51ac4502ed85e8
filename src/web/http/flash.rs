//! Flash messages: what a form has done, for the page after its redirect to say once. One travels
//! in a cookie, so that the page's address stays fit to reload and to share.

use actix_web::cookie::time::Duration;
use actix_web::{HttpRequest, HttpResponse};
use serde::de::IntoDeserializer;
use serde::de::value::Error;
use serde::{Deserialize, Serialize};

use super::{Href, RequestContext, cookies};

const COOKIE: &str = "nopeek_flash";
const LIFE: Duration = Duration::seconds(30);

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Flash {
    /// No message, since the page shows the result anyway. It only makes the page guard against a
    /// second tap.
    Posted,
    /// For a form whose page looks the same afterwards.
    Saved,
    GameResumed,
    /// A review was asked for, and its game has become a challenge that the visitor can play.
    PlayFirst,
    SeatPasswordSaved,
    SeatPasswordRemoved,
    HandleSaved,
    PasswordChanged,
    SignedIn,
    SignedOut,
    OthersSignedOut,
    HistoryCopied,
    AlertTested,
    ReportSent,
    AdminActed,
}

impl Flash {
    pub(super) fn read(request: &HttpRequest) -> Option<Self> {
        let name = cookies::read(request, COOKIE)?;
        Self::deserialize(IntoDeserializer::<Error>::into_deserializer(name)).ok()
    }
}

impl std::fmt::Display for Flash {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        self.serialize(out)
    }
}

impl RequestContext {
    pub fn set_flash(&self, response: &mut HttpResponse, flash: Flash) {
        self.set_cookie_for(response, COOKIE, flash, Some(LIFE));
    }

    pub fn redirect_with(&self, to: impl Into<Href>, flash: Flash) -> HttpResponse {
        let mut response = self.redirect(to);
        self.set_flash(&mut response, flash);
        response
    }

    /// Removes the flash cookie once a page has shown it, unless this response sets a new one.
    pub(super) fn clear_flash(&self, response: &mut HttpResponse) {
        if self.flash.is_some() && !cookies::is_set(response, COOKIE) {
            self.remove_cookie(response, COOKIE);
        }
    }
}
