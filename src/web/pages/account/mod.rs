//! Who a device is: signing in and out, handles and passwords, and deleting the player.

mod deletion;
mod devices;
mod handle;
mod links;
mod old_links;
mod sign_in;

use actix_web::HttpResponse;
use actix_web::web::{ServiceConfig, get, post};
use maud::{Markup, html};

pub use deletion::card as deletion_card;
pub use devices::{section as devices_section, shared_device_card, waiting_guest_card};
pub use handle::explain as explain_handle;
pub use sign_in::invitation as sign_in_invitation;

use crate::app::players::{PasswordProof, PlayerError, PlayerSummary};
use crate::base::ids::{PlayerId, Secret};
use crate::web::http::{Fields, Href, PageContext, RequestContext, Route, WebError};
use crate::web::ui::form_error::FormError;
use crate::web::ui::page::Page;
use crate::web::ui::parts::hidden;
use crate::web::ui::paths;
use crate::wording::t;

pub fn routes(routes: &mut ServiceConfig) {
    routes
        .route(paths::SIGN_IN.pattern, get().to(sign_in::form))
        .route(paths::SIGN_IN.pattern, post().to(sign_in::by_password))
        .route(paths::SIGN_OUT.pattern, post().to(devices::sign_out))
        .route(paths::SIGN_OUT_OTHERS.pattern, post().to(devices::sign_out_others))
        .route(paths::NEW_LINK.pattern, get().to(links::shown_once))
        .route(paths::NEW_LINK.pattern, post().to(links::make))
        .route(paths::SIGN_IN_LINK.pattern, get().to(links::offer))
        .route(paths::SIGN_IN_LINK.pattern, post().to(links::sign_in))
        .route(paths::OLD_LINK.pattern, get().to(old_links::offer))
        .route(paths::OLD_LINK.pattern, post().to(old_links::copy))
        .route(paths::HANDLE.pattern, get().to(handle::form))
        .route(paths::HANDLE.pattern, post().to(handle::save))
        .route(paths::DELETE.pattern, get().to(deletion::form))
        .route(paths::DELETE.pattern, post().to(deletion::delete))
        .route(paths::DELETED.pattern, get().to(deletion::deleted));
}

/// Where the form with these `fields` returns to, if it was told.
fn return_address(fields: &Fields) -> Option<Href> {
    Href::parse(fields.get(paths::NEXT)?)
}

/// The form at `route`, with the return address in `fields` kept.
fn keeping_return(route: Route, fields: &Fields) -> Href {
    route.href().with_all(return_address(fields).map(|back| (paths::NEXT, back)))
}

fn return_field(fields: &Fields) -> Markup {
    html! { @if let Some(back) = return_address(fields) { (hidden(paths::NEXT, back)) } }
}

/// Ties a form to the player that it was drawn for. After a sign-out or a deletion the device is
/// its guest again, whom a second tap must not hit.
fn drawn_for(request: &RequestContext) -> Markup {
    hidden("player", request.player_id())
}

/// The player that a form was drawn for, if the device is now another.
fn stale_player(request: &RequestContext, fields: &Fields) -> Option<PlayerId> {
    fields.parsed("player").filter(|&player| player != request.player_id())
}

/// Checks the field `current_password`, if the player has a password.
async fn require_password(
    request: &RequestContext,
    fields: &Fields,
) -> Result<PasswordProof, WebError> {
    let stored = request.app().players.own_password(&request.identity).await?;
    let proof = match fields.filled("current_password") {
        Some(typed) if stored.is_set() => request.verify_password(typed, stored).await?,
        _ => stored.unset(),
    };
    Ok(proof.ok_or(PlayerError::WrongPassword)?)
}

/// The field that [`require_password`] checks, or nothing for a player who has no password.
async fn current_password_field(request: &RequestContext) -> Result<Option<Markup>, WebError> {
    let ctx = &request.page;
    let has_password = request.identity.player.handle.is_some()
        && request.app().players.own_password(&request.identity).await?.is_set();
    Ok(has_password.then(|| {
        html! {
            label.field {
                span { (t!(ctx, "handle-current-password")) }
                input type="password" name="current_password" required
                    autocomplete="current-password";
            }
        }
    }))
}

/// `Ann · 12 finished games, 2 tables`.
fn introduction(ctx: &PageContext, player: &PlayerSummary) -> Markup {
    let name = player.name.clone().unwrap_or_else(|| t!(ctx, "link-unnamed"));
    html! {
        strong { bdi { (name) } } " · "
        (t!(ctx, "link-finished", count = player.finished_games))
        @if player.tables > 0 { ", " (t!(ctx, "link-tables", count = player.tables)) }
    }
}

/// A link that was cut short in copying holds as little as a mistyped one.
fn read_secret(text: &str) -> Result<Secret, PlayerError> {
    text.parse().map_err(|_| PlayerError::EmptyLink)
}

/// A page of one form, with the `error` that brought it back if one did.
async fn form_page(
    request: &RequestContext,
    here: impl Into<Href>,
    title: String,
    content: Markup,
    error: Option<FormError>,
) -> HttpResponse {
    let body = html! {
        div.narrow {
            h1 { (title) }
            @if let Some(error) = &error { (error.notice(&request.page)) }
            (content)
        }
    };
    let page = Page::new(title, body).shown_at(here).unlisted().answer(request).await;
    match error {
        Some(error) => error.finish(page),
        None => page,
    }
}
