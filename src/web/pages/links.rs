//! Links between devices. Opening one only asks: a link preview or a stray tap must change nothing.

use actix_web::HttpResponse;
use actix_web::web::Path;
use maud::{Markup, html};

use super::{devices, sign_in};
use crate::app::players::{Declined, LINK_HOURS, Offer};
use crate::base::ids::Secret;
use crate::web::http::{Href, Limit, Reader, Reply, Visit};
use crate::web::ui::page::Page;
use crate::web::ui::parts::{local_only_hint, post_button, shared_link};
use crate::web::ui::paths;
use crate::web::ui::qr::qr_code;
use crate::wording::t;

pub async fn make(visit: Visit) -> Reply {
    visit.spend(Limit::NewTables)?;
    let reader = &visit.reader;
    let link =
        reader.link(paths::SIGN_IN_LINK.of(visit.players().make_link(&visit.identity).await?));
    let body = html! {
        div.narrow {
            h1 { (t!(reader, "devices-add")) }
            section.card.centred data-link=(link) {
                p { (t!(reader, "link-how")) }
                (qr_code(&link, &t!(reader, "qr-label")))
                (shared_link(&link))
                p.hint { (t!(reader, "link-care", hours = LINK_HOURS)) }
                (local_only_hint(reader))
            }
            a.button href=(reader.url(paths::RECORD.href().at("devices"))) { (t!(reader, "link-done")) }
        }
    };
    Ok(Page::new(t!(reader, "devices-add"), body)
        .shown_at(paths::RECORD)
        .unlisted()
        .answer(&visit)
        .await)
}

/// Only the hash of a link is kept, so its page cannot be opened again.
pub async fn shown_once(visit: Visit) -> HttpResponse {
    visit.redirect(paths::RECORD.href().at("devices"))
}

/// A link that was cut short in copying holds as little as a mistyped one.
fn read(secret: &str) -> Result<Secret, Declined> {
    secret.parse().map_err(|_| Declined::EmptyLink)
}

pub async fn offer_sign_in(visit: Visit, secret: Path<String>) -> Reply {
    let (reader, secret) = (&visit.reader, read(&secret)?);
    let Offer::Switch { to, has_own } =
        visit.players().offer_sign_in(&visit.identity, secret).await??
    else {
        return ask(&visit, t!(reader, "link-own-title"), html! { p { (t!(reader, "link-own")) } a.button.primary href=(reader.url(paths::GAMES)) { (t!(reader, "games-title")) } }).await;
    };
    let content = html! {
        p { (devices::introduction(reader, &to)) }
        p { (t!(reader, "link-sign-in-hint")) }
        @if has_own { p { (t!(reader, "link-own-put-aside")) } }
        (buttons(reader, paths::SIGN_IN_LINK.of(secret), t!(reader, "sign-in")))
    };
    ask(&visit, t!(reader, "link-sign-in-title"), content).await
}

pub async fn sign_in(visit: Visit, secret: Path<String>) -> Reply {
    visit.players().sign_in_by_link(&visit.identity, read(&secret)?).await??;
    Ok(sign_in::arrive(&visit))
}

pub async fn offer_record(visit: Visit, secret: Path<String>) -> Reply {
    let (reader, secret) = (&visit.reader, read(&secret)?);
    let Offer::Switch { to, has_own } =
        visit.players().offer_record(&visit.identity, secret).await??
    else {
        return Ok(visit.redirect(paths::RECORD));
    };
    let content = html! {
        p { (devices::introduction(reader, &to)) }
        p { (t!(reader, "record-adopt-hint")) }
        @if has_own {
            @match visit.record_secret() {
                Some(own) => { p { (t!(reader, "record-adopt-own")) } p.link { (reader.link(paths::RECORD_LINK.of(own))) } }
                None => p { (t!(reader, "link-own-put-aside")) },
            }
        }
        (buttons(reader, paths::RECORD_LINK.of(secret), t!(reader, "record-adopt-button")))
    };
    ask(&visit, t!(reader, "record-adopt-title"), content).await
}

pub async fn use_record(visit: Visit, secret: Path<String>) -> Reply {
    let secret = read(&secret)?;
    visit.spend(Limit::NewTables)?;
    visit.players().use_record(&visit.identity, secret.record()).await??;
    visit.with_record_cookie(visit.redirect(paths::RECORD), Some(secret))
}

fn buttons(reader: &Reader, to: Href, label: String) -> Markup {
    html! {
        (post_button(reader, to, html! { button.primary { (label) } }))
        a.button href=(reader.url(paths::HOME)) { (t!(reader, "door-withdraw")) }
    }
}

async fn ask(visit: &Visit, title: String, content: Markup) -> Reply {
    let body = html! { div.narrow { h1 { (title) } section.card { (content) } } };
    Ok(Page::new(title, body).unlisted().answer(visit).await)
}
