//! A player, and what an admin can do about them.

use std::fmt::{self, Display};

use actix_web::HttpResponse;
use actix_web::http::StatusCode;
use actix_web::web::Path;
use maud::{Markup, html};
use serde::{Deserialize, Serialize};

use super::place::game_name;
use super::{DEAL_WITH, HOME, PERSON, PLACE, admin, done, news_of, side_page};
use crate::app::admin::{Dossier, Hindrance};
use crate::app::players::LINK_HOURS;
use crate::base::ids::Secret;
use crate::store::Person;
use crate::web::http::{Fields, Reader, Reply, Visit, WebError};
use crate::web::pages::sign_in;
use crate::web::table::read_name;
use crate::web::ui::parts::{asking_first, date, name_field, notice, post_button, shared_link};
use crate::web::ui::{paths, ratings};
use crate::wording::t;

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Post {
    Rename,
    Ban,
    Unban,
    Delete,
    ResetPassword,
    DismissReports,
}

impl Display for Post {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.serialize(out)
    }
}

async fn find(visit: &Visit, id: &str) -> Result<Option<Dossier>, WebError> {
    let admin = admin(visit).await?;
    Ok(admin.dossier(id.parse().map_err(|_| WebError::NoSuchPage)?).await?)
}

pub async fn show(visit: Visit, id: Path<String>, query: Fields) -> Reply {
    let dossier = find(&visit, &id).await?.ok_or(WebError::NoSuchPage)?;
    Ok(page(&visit, &dossier, news_of(&visit.reader, &query), None).await)
}

pub async fn act(visit: Visit, path: Option<Path<(String, Post)>>, fields: Fields) -> Reply {
    let (reader, admin) = (&visit.reader, admin(&visit).await?);
    let (id, post) = path.ok_or(WebError::NoSuchPage)?.into_inner();
    let dossier = match find(&visit, &id).await? {
        // By a first tap.
        None if post == Post::Delete => return Ok(done(&visit, HOME)),
        dossier => dossier.ok_or(WebError::NoSuchPage)?,
    };
    let (person, explain) = (&dossier.person, |hindrance| explain(reader, hindrance));
    let outcome = match post {
        Post::Rename => match read_name(reader, fields.get("name").unwrap_or_default()) {
            Ok(name) => admin.rename(person, name).await?.map_err(explain),
            Err(message) => Err((StatusCode::UNPROCESSABLE_ENTITY, message)),
        },
        Post::Ban | Post::Unban => admin.ban(person, post == Post::Ban).await.map(Ok)?,
        Post::DismissReports => admin.dismiss_reports(person).await.map(Ok)?,
        Post::Delete => {
            visit.site.polls.dismiss(&admin.delete(person).await?);
            return Ok(done(&visit, HOME));
        }
        Post::ResetPassword => match admin.reset_password(person).await? {
            Ok(secret) => {
                return Ok(page(&visit, &dossier, way_back_in(reader, secret), None).await);
            }
            Err(hindrance) => Err(explain(hindrance)),
        },
    };
    let Err((status, message)) = outcome else { return Ok(done(&visit, PERSON.of(person.player))) };
    let mut response = page(&visit, &dossier, notice(&message), fields.get("name")).await;
    *response.status_mut() = status;
    Ok(response)
}

fn explain(reader: &Reader, hindrance: Hindrance) -> (StatusCode, String) {
    match hindrance {
        Hindrance::BadHandle(bad) => {
            (StatusCode::UNPROCESSABLE_ENTITY, sign_in::explain(reader, bad))
        }
        Hindrance::HandleTaken => (StatusCode::CONFLICT, t!(reader, "handle-taken")),
        Hindrance::IsPlaying => (StatusCode::CONFLICT, t!(reader, "admin-reset-playing")),
    }
}

fn way_back_in(reader: &Reader, secret: Secret) -> Markup {
    let link = reader.link(paths::SIGN_IN_LINK.of(secret));
    html! { section.card.waiting role="status" data-link=(link) { p { (t!(reader, "admin-reset-link", hours = LINK_HOURS)) } (shared_link(&link)) } }
}

async fn page(visit: &Visit, dossier: &Dossier, said: Markup, typed: Option<&str>) -> HttpResponse {
    let (reader, Dossier { person, finished_games, tables }) = (&visit.reader, dossier);
    let content = html! {
        (said)
        dl.card.summary {
            @if let Some(handle) = &person.handle { div { dt { (t!(reader, "handle-label")) } dd { (ratings::profile_link(reader, handle)) } } }
            @if !person.names.is_empty() { div { dt { (t!(reader, "admin-names")) } dd { @for name in &person.names { bdi { (name) } br; } } } }
            @if let Some(on) = person.made_on { div { dt { (t!(reader, "admin-since")) } dd { (date(reader, on)) } } }
            div { dt { (t!(reader, "admin-games-graph")) } dd { (finished_games) } }
        }
        (actions(reader, person, typed))
        @if !tables.is_empty() {
            ul.card.lines {
                @for (code, kind, is_running) in tables {
                    li { a href=(reader.url(PLACE.of(*code))) {
                        span class={ "token " (kind) } {}
                        span { strong { (game_name(reader, kind)) " " (code) } " " @if *is_running { span.hint { (t!(reader, "admin-is-running")) } } }
                    } }
                }
            }
        }
    };
    let name = person.handle.as_ref().or(person.names.first()).cloned();
    let title = name.unwrap_or_else(|| t!(reader, "unnamed-player"));
    side_page(reader, title, content).shown_at(PERSON.of(person.player)).answer(visit).await
}

fn actions(reader: &Reader, person: &Person, typed: Option<&str>) -> Markup {
    let form = |post, content| post_button(reader, DEAL_WITH.of(person.player, post), content);
    let grave = |post, label: String, cost: String| {
        asking_first(&label, &cost, form(post, html! { button.danger { (label) } }))
    };
    html! {
        @if person.is_banned {
            section.card.waiting data-banned { p { (t!(reader, "admin-is-banned")) } (form(Post::Unban, html! { button { (t!(reader, "admin-unban")) } })) }
        }
        section.card {
            (form(Post::Rename, html! {
                (name_field(&t!(reader, "admin-rename-label"), typed, true))
                p.hint { (t!(reader, "admin-rename-hint")) }
                button { (t!(reader, "event-rename")) }
            }))
            @if person.is_reported { (form(Post::DismissReports, html! { button { (t!(reader, "admin-dismiss")) } })) }
        }
        section.card {
            @if person.handle.is_some() { (grave(Post::ResetPassword, t!(reader, "admin-reset"), t!(reader, "admin-reset-cost"))) }
            @if !person.is_banned { (grave(Post::Ban, t!(reader, "admin-ban"), t!(reader, "admin-ban-cost"))) }
            (grave(Post::Delete, t!(reader, "admin-delete"), t!(reader, "admin-delete-cost")))
        }
    }
}
