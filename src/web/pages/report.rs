//! Reporting a name to the admin. A report is of a name that its sender can see, and holds no text of theirs.

use actix_web::HttpResponse;
use actix_web::http::StatusCode;
use maud::{Markup, html};

use crate::app::lobby::Unpaired;
use crate::base::handle::Handle;
use crate::base::ids::PlayerId;
use crate::base::name::Name;
use crate::web::http::{Fields, Href, Limit, Reader, Reply, Visit, WebError};
use crate::web::table;
use crate::web::ui::page::Page;
use crate::web::ui::parts::{hidden, news, notice};
use crate::web::ui::report::Sighting;
use crate::web::ui::{contests, paths, ratings};
use crate::wording::t;

/// The names where a form says that one was seen, and the way back there.
async fn names(
    visit: &Visit,
    sighting: &Sighting,
) -> Result<(Vec<(PlayerId, Name)>, Href), WebError> {
    Ok(match sighting {
        Sighting::Table(code) => {
            (table::named_others_at(visit, &code.to_string()).await?, paths::TABLE.of(*code))
        }
        Sighting::Contest(id) => {
            (visit.site.app.names_in(*id, visit.visitor.player).await?, contests::page(*id))
        }
        Sighting::Profile(typed) => {
            let handle = Handle::new(typed).map_err(|_| Unpaired::NoSuchPlayer)?;
            let (player, _) =
                visit.players().holder_of(handle).await?.ok_or(Unpaired::NoSuchPlayer)?;
            let name = visit
                .profiles()
                .handle_of(player)
                .await?
                .and_then(|handle| Name::new(&handle).ok());
            (
                Vec::from_iter(
                    name.filter(|_| player != visit.visitor.player).map(|name| (player, name)),
                ),
                ratings::profile(typed),
            )
        }
    })
}

pub async fn form(visit: Visit, fields: Fields) -> Reply {
    let sighting = Sighting::read(&fields).ok_or(WebError::NoSuchPage)?;
    let (names, back) = names(&visit, &sighting).await?;
    let content = match fields.get("done") {
        Some(_) => news(&t!(visit.reader, "report-sent")),
        None => choice(&visit.reader, &sighting, &names),
    };
    Ok(page(&visit, &sighting, content, back).await)
}

pub async fn send(visit: Visit, fields: Fields) -> Reply {
    let sighting = Sighting::read(&fields).ok_or(WebError::NoSuchPage)?;
    let (names, back) = names(&visit, &sighting).await?;
    let chosen: Vec<_> =
        names.iter().filter(|(_, name)| fields.get("name") == Some(&name.to_string())).collect();
    if chosen.is_empty() {
        let content = html! { (notice(&t!(visit.reader, "report-not-there"))) (choice(&visit.reader, &sighting, &names)) };
        let mut response = page(&visit, &sighting, content, back).await;
        *response.status_mut() = StatusCode::UNPROCESSABLE_ENTITY;
        return Ok(response);
    }
    visit.spend(Limit::NewTables)?;
    for (player, name) in chosen {
        visit.site.app.report(visit.visitor.player, *player, name.to_string()).await?;
    }
    Ok(visit.redirect(sighting.href().with("done", "report")))
}

fn choice(reader: &Reader, sighting: &Sighting, names: &[(PlayerId, Name)]) -> Markup {
    let (field, value) = sighting.field();
    html! {
        form.card method="post" action=(reader.url(paths::REPORT)) {
            (hidden(field, value))
            p { @if names.is_empty() { (t!(reader, "report-none")) } @else { (t!(reader, "report-hint")) } }
            @for (_, name) in names {
                p { label.tick { input type="radio" name="name" value=(name) required checked[names.len() == 1]; bdi { (name) } } }
            }
            @if !names.is_empty() { button.danger { (t!(reader, "report-send")) } }
        }
    }
}

async fn page(visit: &Visit, sighting: &Sighting, content: Markup, back: Href) -> HttpResponse {
    let (reader, title) = (&visit.reader, t!(visit.reader, "report-title"));
    let body = html! { div.narrow { h1 { (title) } (content) a.button href=(reader.url(back)) { (t!(reader, "report-back")) } } };
    Page::new(title, body).shown_at(sighting.href()).unlisted().answer(visit).await
}
