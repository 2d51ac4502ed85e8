//! For an event's board with JavaScript off. It cannot reload itself without losing a half-made
//! move, so it holds this small page in a frame, which says when the round is over.

use actix_web::http::header::{CONTENT_SECURITY_POLICY, HeaderValue};
use actix_web::web::Path;
use maud::{DOCTYPE, html};

use super::event::OpenEvent;
use crate::app::contests::Order;
use crate::web::http::{Fields, Reloading, Reply, RequestContext, Script, WebError};
use crate::web::ui::htmx::fragment;
use crate::web::ui::page::title;
use crate::web::ui::{assets, live, paths};
use crate::wording::t;

/// Unlike any other page, it may stand in a frame of our own.
const POLICY: &str =
    "default-src 'none'; style-src 'self'; base-uri 'none'; frame-ancestors 'self'";

pub async fn show(request: RequestContext, code: Path<String>, query: Fields) -> Reply {
    let event = OpenEvent::find(request, &code).await?;
    let ctx = &event.request.page;
    let round: u8 = query.parsed("during").ok_or(WebError::NoSuchPage)?;
    let text = t!(ctx, "event-round-ended", round = round);
    let view = event.view(Order::Points).await?;
    let is_running = view.is_open(round);
    let mut response = fragment(html! {
        (DOCTYPE)
        html.framed lang=(ctx.language.tag()) {
            head {
                meta charset="utf-8";
                (title(ctx, &t!(ctx, "event-round-short", round = round)))
                link rel="stylesheet" href=(assets::url(ctx, "site.css"));
                @if is_running { (live::reload(Script::Lacking)) }
            }
            body {
                @if !is_running {
                    a.button.primary href=(ctx.url(paths::EVENT.of(event.code))) target="_top" {
                        (text) " →"
                    }
                }
            }
        }
    });
    response.headers_mut().insert(CONTENT_SECURITY_POLICY, HeaderValue::from_static(POLICY));
    response.extensions_mut().insert(Reloading);
    Ok(response)
}
