//! Reporting a name to the admin. The reporter picks from the names that they can see, and writes
//! no free text.

use actix_web::HttpResponse;
use maud::{Markup, html};

use crate::app::lobby::LobbyError;
use crate::app::players::PlayerRef;
use crate::base::handle::Handle;
use crate::base::ids::PlayerId;
use crate::base::name::Name;
use crate::web::http::{Fields, Flash, Href, Limit, PageContext, Reply, RequestContext, WebError};
use crate::web::table;
use crate::web::ui::form_error::FormError;
use crate::web::ui::page::Page;
use crate::web::ui::parts::hidden;
use crate::web::ui::report::ReportSource;
use crate::web::ui::{contests, paths};
use crate::wording::t;

/// The other players' names on the page that `source` names, and that page's URL.
async fn names(
    request: &RequestContext,
    source: &ReportSource,
) -> Result<(Vec<(PlayerId, Name)>, Href), WebError> {
    Ok(match source {
        ReportSource::Table(code) => {
            (table::named_others_at(request, &code.to_string()).await?, paths::TABLE.of(*code))
        }
        ReportSource::Contest(id) => (
            request.app().moderation.names_in(*id, request.player_id()).await?,
            contests::page(*id),
        ),
        ReportSource::Group(key) => {
            (request.app().groups.names_in(*key, request.player_id()).await?, paths::GROUP.of(*key))
        }
        ReportSource::Profile(typed) => {
            let handle = Handle::new(typed).map_err(|_| LobbyError::NoSuchPlayer)?;
            let PlayerRef { player, name } = request
                .app()
                .players
                .find_by_handle(handle)
                .await?
                .ok_or(LobbyError::NoSuchPlayer)?;
            let others = name.filter(|_| player != request.player_id()).map(|name| (player, name));
            (Vec::from_iter(others), paths::PROFILE.of(typed.clone()))
        }
    })
}

pub async fn form(request: RequestContext, fields: Fields) -> Reply {
    let source = ReportSource::read(&fields).ok_or(WebError::NoSuchPage)?;
    let (names, back) = names(&request, &source).await?;
    let content = match request.flash {
        Some(Flash::ReportSent) => Markup::default(),
        _ => choice(&request.page, &source, &names),
    };
    Ok(page(&request, &source, content, back).await)
}

pub async fn send(request: RequestContext, fields: Fields) -> Reply {
    let source = ReportSource::read(&fields).ok_or(WebError::NoSuchPage)?;
    let (names, back) = names(&request, &source).await?;
    let chosen: Vec<_> =
        names.iter().filter(|(_, name)| fields.get("name") == Some(&name.to_string())).collect();
    if chosen.is_empty() {
        let ctx = &request.page;
        let error = FormError::Invalid(t!(ctx, "report-not-there"));
        let content = html! { (error.notice(ctx)) (choice(ctx, &source, &names)) };
        return Ok(error.finish(page(&request, &source, content, back).await));
    }
    request.spend(Limit::NewTables)?;
    for (player, name) in chosen {
        request.app().moderation.report(&request.identity, *player, name.to_string()).await?;
    }
    Ok(request.redirect_with(source.href(), Flash::ReportSent))
}

fn choice(ctx: &PageContext, source: &ReportSource, names: &[(PlayerId, Name)]) -> Markup {
    let (field, value) = source.field();
    html! {
        form.card method="post" action=(ctx.url(paths::REPORT)) {
            (hidden(field, value))
            p {
                @if names.is_empty() { (t!(ctx, "report-none")) } @else { (t!(ctx, "report-hint")) }
            }
            @for (_, name) in names {
                p {
                    label.tick {
                        input
                            type="radio"
                            name="name"
                            value=(name)
                            required
                            checked[names.len() == 1];
                        bdi { (name) }
                    }
                }
            }
            @if !names.is_empty() { button.danger { (t!(ctx, "report-send")) } }
        }
    }
}

async fn page(
    request: &RequestContext,
    source: &ReportSource,
    content: Markup,
    back: Href,
) -> HttpResponse {
    let ctx = &request.page;
    let title = t!(request.page, "report-title");
    let body = html! {
        div.narrow {
            h1 { (title) }
            (content)
            a.button href=(ctx.url(back)) { (t!(ctx, "report-back")) }
        }
    };
    Page::new(title, body).shown_at(source.href()).unlisted().answer(request).await
}
