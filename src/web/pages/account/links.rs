//! Sign-in links. Opening one only asks: a link preview or a stray tap must change nothing.

use actix_web::HttpResponse;
use actix_web::web::Path;
use maud::html;

use super::{form_page, introduction, read_secret, sign_in};
use crate::app::accounts::Credential;
use crate::app::players::{LINK_HOURS, PlayerError};
use crate::base::ids::Secret;
use crate::web::http::{Fields, Limit, Reply, RequestContext, WebError};
use crate::web::ui::form_error::FormError;
use crate::web::ui::parts::{local_only_hint, post_form};
use crate::web::ui::paths;
use crate::web::ui::qr::qr_code;
use crate::web::ui::share;
use crate::wording::t;

pub async fn make(request: RequestContext) -> Reply {
    request.spend(Limit::NewTables)?;
    let ctx = &request.page;
    let secret = request.app().players.make_link(&request.identity).await?;
    let link = ctx.link(paths::SIGN_IN_LINK.of(secret));
    let content = html! {
        section.card.centred data-link=(link) {
            p { (t!(ctx, "link-how")) }
            (qr_code(&link, &t!(ctx, "qr-label")))
            (share::selectable(&link))
            p.hint { (t!(ctx, "link-care", hours = LINK_HOURS)) }
            (local_only_hint(ctx))
        }
        a.button href=(ctx.url(paths::RECORD.href().at("devices"))) { (t!(ctx, "link-done")) }
    };
    Ok(form_page(&request, paths::RECORD, t!(ctx, "devices-add"), content, None).await)
}

/// Only the hash of a link is kept, so its page cannot be opened again.
pub async fn shown_once(request: RequestContext) -> HttpResponse {
    request.redirect(paths::RECORD.href().at("devices"))
}

pub async fn offer(request: RequestContext, secret: Path<String>) -> Reply {
    page(&request, read_secret(&secret)?, Fields::NONE, None).await
}

pub async fn sign_in(request: RequestContext, secret: Path<String>, fields: Fields) -> Reply {
    let secret = read_secret(&secret)?;
    let signed_in = async {
        let options = sign_in::read_options(&request.page, &fields)?;
        Ok(sign_in::sign_in(&request, Credential::Link(secret), options, None).await?)
    };
    match signed_in.await {
        Ok(response) => Ok(response),
        Err(FormError::Refused(error @ WebError::Player(PlayerError::EmptyLink))) => Err(error),
        Err(error) => page(&request, secret, &fields, Some(error)).await,
    }
}

async fn page(
    request: &RequestContext,
    secret: Secret,
    typed: &Fields,
    error: Option<FormError>,
) -> Reply {
    let ctx = &request.page;
    let here = paths::SIGN_IN_LINK.of(secret);
    let Some(player) = request.app().players.link_target(&request.identity, secret).await? else {
        let content = html! {
            section.card {
                p { (t!(ctx, "link-own")) }
                a.button.primary href=(ctx.url(paths::GAMES)) { (t!(ctx, "games-title")) }
            }
        };
        return Ok(form_page(request, here, t!(ctx, "link-own-title"), content, error).await);
    };
    let fields = html! {
        (sign_in::options(request, typed).await?)
        button.primary { (t!(ctx, "sign-in")) }
    };
    let content = html! {
        section.card {
            p { (introduction(ctx, &player)) }
            p { (t!(ctx, "link-sign-in-hint")) }
            (post_form(ctx, here.clone(), fields))
            a.button href=(ctx.url(paths::HOME)) { (t!(ctx, "door-withdraw")) }
        }
    };
    Ok(form_page(request, here, t!(ctx, "link-sign-in-title"), content, error).await)
}
