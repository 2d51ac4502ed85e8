//! A player, and what an admin can do about them.

use std::fmt::{self, Display};

use actix_web::HttpResponse;
use actix_web::http::StatusCode;
use actix_web::web::Path;
use maud::{Markup, html};
use serde::{Deserialize, Serialize};

use super::place::game_name;
use super::{HOME, PERSON, PLACE, PLAYER_COMMAND, admin, redirect_done, side_page};
use crate::app::admin::{AdminError, Person, PlayerDetails};
use crate::app::players::LINK_HOURS;
use crate::base::ids::Secret;
use crate::runtime::Error;
use crate::web::http::{Fields, PageContext, Reply, RequestContext, WebError};
use crate::web::pages::account::explain_handle;
use crate::web::table::read_name;
use crate::web::ui::form_error::FormError;
use crate::web::ui::parts::{date, name_field, notice, post_form, with_confirmation};
use crate::web::ui::share;
use crate::web::ui::{paths, ratings};
use crate::wording::t;

/// The last segment of the path that a form about a player posts to.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum PlayerCommand {
    Rename,
    Ban,
    Unban,
    Delete,
    ResetPassword,
    DismissReports,
}

impl Display for PlayerCommand {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.serialize(out)
    }
}

async fn find(request: &RequestContext, id: &str) -> Result<Option<PlayerDetails>, WebError> {
    let admin = admin(request).await?;
    Ok(admin.player_details(id.parse().map_err(|_| WebError::NoSuchPage)?).await?)
}

pub async fn show(request: RequestContext, id: Path<String>) -> Reply {
    let details = find(&request, &id).await?.ok_or(WebError::NoSuchPage)?;
    Ok(page(&request, &details, Markup::default(), None).await)
}

pub async fn act(
    request: RequestContext,
    path: Option<Path<(String, PlayerCommand)>>,
    fields: Fields,
) -> Reply {
    let ctx = &request.page;
    let admin = admin(&request).await?;
    let (id, command) = path.ok_or(WebError::NoSuchPage)?.into_inner();
    let details = match find(&request, &id).await? {
        // A double tap: the first has deleted them.
        None if command == PlayerCommand::Delete => return Ok(redirect_done(&request, HOME)),
        details => details.ok_or(WebError::NoSuchPage)?,
    };
    let player = details.person.player;
    let outcome = match command {
        PlayerCommand::Rename => match read_name(ctx, fields.get("name").unwrap_or_default()) {
            Ok(name) => admin.rename(player, name).await,
            Err(message) => {
                let error = FormError::Invalid(message);
                let page = page(&request, &details, error.notice(ctx), fields.get("name"));
                return Ok(error.finish(page.await));
            }
        },
        PlayerCommand::Ban | PlayerCommand::Unban => {
            Ok(admin.ban(player, command == PlayerCommand::Ban).await?)
        }
        PlayerCommand::DismissReports => Ok(admin.dismiss_reports(player).await?),
        PlayerCommand::Delete => {
            admin.delete(player).await?;
            return Ok(redirect_done(&request, HOME));
        }
        PlayerCommand::ResetPassword => match admin.reset_password(player).await {
            Ok(secret) => {
                return Ok(page(&request, &details, sign_in_link(ctx, secret), None).await);
            }
            Err(error) => Err(error),
        },
    };
    match outcome {
        Ok(()) => Ok(redirect_done(&request, PERSON.of(player))),
        Err(Error::Refused(reason)) => {
            let (status, message) = explain(ctx, reason);
            let mut response = page(&request, &details, notice(&message), fields.get("name")).await;
            *response.status_mut() = status;
            Ok(response)
        }
        Err(Error::Db(error)) => Err(error.into()),
    }
}

fn explain(ctx: &PageContext, reason: AdminError) -> (StatusCode, String) {
    match reason {
        AdminError::BadHandle(bad) => (StatusCode::UNPROCESSABLE_ENTITY, explain_handle(ctx, bad)),
        AdminError::HandleTaken => (StatusCode::CONFLICT, t!(ctx, "handle-taken")),
        AdminError::IsPlaying => (StatusCode::CONFLICT, t!(ctx, "admin-reset-playing")),
    }
}

fn sign_in_link(ctx: &PageContext, secret: Secret) -> Markup {
    let link = ctx.link(paths::SIGN_IN_LINK.of(secret));
    html! {
        section.card.waiting role="status" data-link=(link) {
            p { (t!(ctx, "admin-reset-link", hours = LINK_HOURS)) }
            (share::selectable(&link))
        }
    }
}

async fn page(
    request: &RequestContext,
    details: &PlayerDetails,
    flash: Markup,
    typed: Option<&str>,
) -> HttpResponse {
    let ctx = &request.page;
    let PlayerDetails { person, finished_games, tables, groups } = details;
    let content = html! {
        (flash)
        dl.card.summary {
            @if let Some(handle) = &person.handle {
                div { dt { (t!(ctx, "handle-label")) } dd { (ratings::profile_link(ctx, handle)) } }
            }
            @if !person.names.is_empty() {
                div {
                    dt { (t!(ctx, "admin-names")) }
                    dd { @for name in &person.names { bdi { (name) } br; } }
                }
            }
            @if let Some(on) = person.made_on {
                div { dt { (t!(ctx, "admin-since")) } dd { (date(ctx, on)) } }
            }
            div { dt { (t!(ctx, "admin-games-graph")) } dd { (finished_games) } }
        }
        (actions(ctx, person, typed))
        @if !groups.is_empty() {
            ul.card.lines { @for one in groups { (super::group::line(ctx, one)) } }
        }
        @if !tables.is_empty() {
            ul.card.lines {
                @for (code, kind, is_running) in tables {
                    li {
                        a href=(ctx.url(PLACE.of(*code))) {
                            span class={ "token " (kind) } {}
                            span {
                                strong { (game_name(ctx, kind)) " " (code) }
                                " "
                                @if *is_running { span.hint { (t!(ctx, "admin-is-running")) } }
                            }
                        }
                    }
                }
            }
        }
    };
    let name = person.handle.as_ref().or(person.names.first()).cloned();
    let title = name.unwrap_or_else(|| t!(ctx, "unnamed-player"));
    side_page(ctx, title, content).shown_at(PERSON.of(person.player)).answer(request).await
}

fn actions(ctx: &PageContext, person: &Person, typed: Option<&str>) -> Markup {
    let form =
        |command, content| post_form(ctx, PLAYER_COMMAND.of(person.player, command), content);
    let confirmed_form = |command, label: String, cost: String| {
        with_confirmation(ctx, &label, &cost, form(command, html! { button.danger { (label) } }))
    };
    html! {
        @if person.is_banned {
            section.card.waiting data-banned {
                p { (t!(ctx, "admin-is-banned")) }
                (form(PlayerCommand::Unban, html! { button { (t!(ctx, "admin-unban")) } }))
            }
        }
        section.card {
            (form(PlayerCommand::Rename, html! {
                (name_field(&t!(ctx, "admin-rename-label"), typed, true))
                p.hint { (t!(ctx, "admin-rename-hint")) }
                button { (t!(ctx, "event-rename")) }
            }))
            @if person.is_reported {
                (form(PlayerCommand::DismissReports, html! {
                    button { (t!(ctx, "admin-dismiss")) }
                }))
            }
        }
        section.card {
            @if person.handle.is_some() {
                (confirmed_form(
                    PlayerCommand::ResetPassword,
                    t!(ctx, "admin-reset"),
                    t!(ctx, "admin-reset-cost"),
                ))
            }
            @if !person.is_banned {
                (confirmed_form(
                    PlayerCommand::Ban,
                    t!(ctx, "admin-ban"),
                    t!(ctx, "admin-ban-cost"),
                ))
            }
            (confirmed_form(
                PlayerCommand::Delete,
                t!(ctx, "admin-delete"),
                t!(ctx, "admin-delete-cost"),
            ))
        }
    }
}
