//! The pages of groups: founding one, its door, its page, and its people.

mod door;
mod forms;
mod founding;
mod page;
mod people;
mod scores;
mod standings;

use actix_web::HttpRequest;
use actix_web::web::{Path, ServiceConfig, get, post};
use maud::{Markup, html};

use super::download;
use crate::app::groups::{GroupAccess, GroupError, GroupView, ListedGroup, MemberRole};
use crate::base::ids::GroupKey;
use crate::web::http::{Fields, PageContext, Reply, RequestContext, Route, WebError};
use crate::web::ui::page::Page;
use crate::web::ui::parts::line;
use crate::web::ui::{contests, groups, paths};
use crate::wording::t;

const PEOPLE: Route<(GroupKey,)> = Route::new("/g/{key}/people");
const MEMBER: Route<(GroupKey, i64)> = Route::new("/g/{key}/members/{id}");
const DOWNLOAD: Route<(GroupKey,)> = Route::new("/g/{key}/games.jsonl");

pub fn routes(routes: &mut ServiceConfig) {
    routes
        .route(paths::GROUPS.pattern, get().to(founding::form))
        .route(paths::GROUPS.pattern, post().to(founding::found))
        .route(paths::GROUP.pattern, get().to(page::show))
        .route(PEOPLE.pattern, get().to(people::show))
        .route(MEMBER.pattern, get().to(scores::show))
        .route(DOWNLOAD.pattern, get().to(download_games))
        .route(forms::COMMAND.pattern, post().to(forms::submit))
        .route(forms::COMMAND.pattern, get().to(forms::redirect_to_group));
}

async fn download_games(
    request: RequestContext,
    key: Path<String>,
    http: HttpRequest,
    query: Fields,
) -> Reply {
    download::group_games(request, groups::read_key(&key)?, &http, &query).await
}

/// The group as the visitor sees it, if they are a member.
async fn inside(request: &RequestContext, key: GroupKey) -> Result<GroupView, WebError> {
    match request.app().groups.access(key, request.player_id()).await? {
        GroupAccess::Inside(view) => Ok(view),
        GroupAccess::Outside(_) => Err(GroupError::NotMember.into()),
    }
}

fn group_page(title: String, body: Markup) -> Page {
    Page::new(title, body).with_style(contests::STYLE).with_style("groups.css").unlisted()
}

/// A card of the visitor's groups, if they have any.
pub async fn own_groups(request: &RequestContext) -> Result<Markup, WebError> {
    let ctx = &request.page;
    let own = request.app().groups.of(request.player_id()).await?;
    Ok(html! {
        @if !own.is_empty() {
            ul.card.lines aria-label=(t!(ctx, "groups-own")) {
                @for group in &own { (group_line(ctx, group)) }
            }
        }
    })
}

fn group_line(ctx: &PageContext, ListedGroup { group, role, members }: &ListedGroup) -> Markup {
    let hint = match role {
        MemberRole::Asking => t!(ctx, "group-asked"),
        _ => t!(ctx, "group-members", count = (*members)),
    };
    let title = group.title.to_string();
    line(ctx, paths::GROUP.of(group.key), groups::token(&group.title), &title, html! { (hint) })
}
