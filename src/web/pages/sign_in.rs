//! Handles and passwords: claiming one, and signing in by it.

use actix_web::HttpResponse;
use actix_web::http::StatusCode;
use maud::{Markup, html};

use super::record::Done;
use crate::base::handle::{BadHandle, Handle};
use crate::web::http::{Fields, Limit, Reader, Visit, WebError};
use crate::web::ui::page::Page;
use crate::web::ui::parts::notice;
use crate::web::ui::paths;
use crate::wording::t;

const SHORTEST_PASSWORD: usize = 8;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Form {
    Claim,
    SignIn,
}

/// Why a form comes back.
enum Fault {
    Said(StatusCode, String),
    Site(WebError),
}

impl<E: Into<WebError>> From<E> for Fault {
    fn from(error: E) -> Self {
        Self::Site(error.into())
    }
}

pub fn invitation(reader: &Reader) -> Markup {
    html! { p.hint.centred { (t!(reader, "sign-in-invitation")) " " a.roomy href=(reader.url(paths::SIGN_IN)) { (t!(reader, "sign-in")) } } }
}

/// Where a device goes once it has signed in.
pub fn arrive(visit: &Visit) -> HttpResponse {
    visit.site.polls.dismiss(&[visit.identity.device]);
    visit.redirect(paths::GAMES.href().with("done", "signin"))
}

pub async fn handle_form(visit: Visit) -> HttpResponse {
    page(&visit, Form::Claim, visit.identity.player.handle.as_deref(), None).await
}

pub async fn form(visit: Visit) -> HttpResponse {
    page(&visit, Form::SignIn, None, None).await
}

pub async fn claim(visit: Visit, fields: Fields) -> HttpResponse {
    let reader = &visit.reader;
    let invalid = |message| Fault::Said(StatusCode::UNPROCESSABLE_ENTITY, message);
    let claimed = async {
        let handle = Handle::new(fields.get("handle").unwrap_or_default())
            .map_err(|bad| invalid(explain(reader, bad)))?;
        let password = fields
            .filled("password")
            .filter(|password| password.chars().count() >= SHORTEST_PASSWORD);
        let hash = visit.hash_password(password).await?;
        let hash = hash.ok_or_else(|| {
            invalid(t!(reader, "handle-short-password", least = SHORTEST_PASSWORD))
        })?;
        Ok(visit.players().claim(&visit.identity, handle, hash).await??)
    };
    match claimed.await {
        Ok(()) => Done::Handle.show(&visit),
        Err(fault) => page(&visit, Form::Claim, fields.get("handle"), Some(fault)).await,
    }
}

pub async fn by_password(visit: Visit, fields: Fields) -> HttpResponse {
    let wrong = || Fault::Said(StatusCode::FORBIDDEN, t!(visit.reader, "sign-in-wrong"));
    let signed_in = async {
        let handle = Handle::new(fields.get("handle").unwrap_or_default()).map_err(|_| wrong())?;
        let Some((player, hash)) = visit.players().holder_of(handle).await? else {
            visit.spend(Limit::Passwords)?;
            return Err(wrong());
        };
        if !visit.check_password(fields.filled("password").unwrap_or_default(), hash).await? {
            return Err(wrong());
        }
        Ok(visit.players().sign_in(&visit.identity, player).await??)
    };
    match signed_in.await {
        Ok(()) => arrive(&visit),
        Err(fault) => page(&visit, Form::SignIn, fields.get("handle"), Some(fault)).await,
    }
}

pub fn explain(reader: &Reader, bad: BadHandle) -> String {
    let (least, most) = Handle::LENGTH.into_inner();
    match bad {
        BadHandle::Length => t!(reader, "handle-bad-length", least = least, most = most),
        BadHandle::Character(bad) if bad.is_whitespace() => t!(reader, "handle-bad-space"),
        BadHandle::Character(bad) => t!(reader, "handle-bad-character", symbol = bad.to_string()),
    }
}

async fn page(
    visit: &Visit,
    form: Form,
    typed: Option<&str>,
    fault: Option<Fault>,
) -> HttpResponse {
    let reader = &visit.reader;
    let (here, title, button, completion) = match form {
        Form::Claim => {
            (paths::HANDLE, t!(reader, "handle-title"), t!(reader, "handle-save"), "new-password")
        }
        Form::SignIn => {
            (paths::SIGN_IN, t!(reader, "sign-in"), t!(reader, "sign-in"), "current-password")
        }
    };
    let message = fault.as_ref().map(|fault| match fault {
        Fault::Said(_, message) => message.clone(),
        Fault::Site(error) => error.message(reader),
    });
    let body = html! {
        div.narrow {
            h1 { (title) }
            @if let Some(message) = message { (notice(&message)) }
            form.card method="post" action=(reader.url(here)) {
                @if form == Form::Claim { p.hint { (t!(reader, "handle-hint", least = SHORTEST_PASSWORD)) } p #public { (t!(reader, "handle-public")) } }
                label.field {
                    span { (t!(reader, "handle-label")) }
                    input name="handle" value=[typed] required dir="auto" autocomplete="username" autocapitalize="none" spellcheck="false";
                }
                label.field {
                    span { (t!(reader, "handle-password")) }
                    input type="password" name="password" required minlength=[(form == Form::Claim).then_some(SHORTEST_PASSWORD)] autocomplete=(completion);
                }
                button.primary { (button) }
                @if form == Form::Claim && visit.identity.player.handle.is_some() { p.hint { (t!(reader, "handle-devices-stay")) } }
            }
            @if form == Form::SignIn {
                p { (t!(reader, "sign-in-without")) }
                @if visit.identity.is_enrolled { p.hint { (t!(reader, "link-own-put-aside")) } }
            }
        }
    };
    let mut response = Page::new(title, body).shown_at(here).answer(visit).await;
    match fault {
        Some(Fault::Said(status, _)) => *response.status_mut() = status,
        Some(Fault::Site(error)) => error.finish(&mut response),
        None => {}
    }
    response
}
