//! The admin's page for a table or an event: who is there, and closing it. It shows nothing of the
//! game, of which an admin sees no more than anyone else.

use actix_web::web::Path;
use maud::{Markup, html};

use super::{CLOSE, HOME, admin, person_line, redirect_done, side_page};
use crate::app::admin::{Admin, Place, PlaceKind};
use crate::games::with_kind;
use crate::web::http::{PageContext, Reply, RequestContext, WebError};
use crate::web::ui::game_info::GameInfo;
use crate::web::ui::parts::{post_form, with_confirmation};
use crate::web::ui::paths;
use crate::wording::t;

async fn find(admin: &Admin, code: &str) -> Result<Place, WebError> {
    admin
        .place(code.parse().map_err(|_| WebError::NoSuchTable)?)
        .await?
        .ok_or(WebError::NoSuchTable)
}

pub fn game_name(ctx: &PageContext, kind: &str) -> String {
    with_kind!(kind, G => G::family(ctx)).unwrap_or_default()
}

pub async fn show(request: RequestContext, code: Path<String>) -> Reply {
    let ctx = &request.page;
    let Place { code, kind, people } = find(&admin(&request).await?, &code).await?;
    let (name, own_page, cost) = match kind {
        PlaceKind::Table(game) => (
            format!("{} {code}", game_name(ctx, &game)),
            paths::TABLE.of(code),
            t!(ctx, "admin-close-table-cost"),
        ),
        PlaceKind::Event => (
            t!(ctx, "event-named", code = code.to_string()),
            paths::EVENT.of(code),
            t!(ctx, "admin-close-event-cost"),
        ),
    };
    let close = post_form(
        ctx,
        CLOSE.of(code),
        html! { button.danger { (t!(ctx, "admin-close-confirm")) } },
    );
    let content = html! {
        @if !people.is_empty() {
            ul.card.lines {
                @for one in people {
                    @let name = one.name.map(|name| name.to_string());
                    (person_line(ctx, one.player, name, Markup::default()))
                }
            }
        }
        a.button href=(ctx.url(own_page)) { (t!(ctx, "admin-visit")) }
        (with_confirmation(ctx, &t!(ctx, "admin-close"), &cost, close))
    };
    Ok(side_page(ctx, name, content).answer(&request).await)
}

pub async fn close(request: RequestContext, code: Path<String>) -> Reply {
    let admin = admin(&request).await?;
    match find(&admin, &code).await {
        // A double tap: the first has closed it.
        Err(WebError::NoSuchTable) => {}
        place => admin.close(&place?).await?,
    }
    Ok(redirect_done(&request, HOME))
}
