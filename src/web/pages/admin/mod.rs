//! The admin's pages. Each handler first asks for an [`Admin`], which only a device that has used
//! an admin link gets.

mod chat_user;
mod group;
mod overview;
mod person;
mod place;
mod search;
mod sign_in;

use actix_web::HttpResponse;
use actix_web::web::{ServiceConfig, get, post};
use maud::{Markup, html};

use crate::app::admin::Admin;
use crate::base::ids::{GroupKey, PlayerId, Secret, TableCode};
use crate::web::http::{Flash, Href, PageContext, RequestContext, Route, WebError};
use crate::web::ui::page::Page;
use crate::web::ui::parts::line;
use crate::wording::t;

const HOME: Route = Route::new("/admin");
pub const LINK: Route<(Secret,)> = Route::new("/admin/enter/{secret}");
const SIGN_OUT: Route = Route::new("/admin/signout");
const NOTICE: Route = Route::new("/admin/notice");
const CLEAR_SEEKS: Route = Route::new("/admin/seeks/clear");
const FIND: Route = Route::new("/admin/find");
const PERSON: Route<(PlayerId,)> = Route::new("/admin/players/{player}");
pub const PLAYER_COMMAND: Route<(PlayerId, person::PlayerCommand)> =
    Route::new("/admin/players/{player}/{action}");
const CHAT_USER: Route = Route::new("/admin/chat-user");
pub const DELETE_CHAT_USER: Route = Route::new("/admin/chat-user/delete");
const PLACE: Route<(TableCode,)> = Route::new("/admin/tables/{code}");
const CLOSE: Route<(TableCode,)> = Route::new("/admin/tables/{code}/close");
const GROUP: Route<(GroupKey,)> = Route::new("/admin/groups/{key}");
const CLOSE_GROUP: Route<(GroupKey,)> = Route::new("/admin/groups/{key}/close");

pub fn routes(routes: &mut ServiceConfig) {
    routes
        .route(HOME.pattern, get().to(overview::show))
        .route(LINK.pattern, get().to(sign_in::ask))
        .route(LINK.pattern, post().to(sign_in::confirm))
        .route(SIGN_OUT.pattern, post().to(sign_in::sign_out))
        .route(NOTICE.pattern, post().to(overview::post_notice))
        .route(CLEAR_SEEKS.pattern, post().to(overview::clear_seeks))
        .route(FIND.pattern, get().to(search::show))
        .route(PERSON.pattern, get().to(person::show))
        .route(PLAYER_COMMAND.pattern, post().to(person::act))
        .route(CHAT_USER.pattern, get().to(chat_user::show))
        .route(DELETE_CHAT_USER.pattern, post().to(chat_user::delete))
        .route(GROUP.pattern, get().to(group::show))
        .route(CLOSE_GROUP.pattern, post().to(group::close))
        .route(PLACE.pattern, get().to(place::show))
        .route(CLOSE.pattern, post().to(place::close));
}

pub fn link(secret: Secret) -> Href {
    LINK.of(secret)
}

async fn admin(request: &RequestContext) -> Result<Admin, WebError> {
    request.app().moderation.admin(request.identity.device).await?.ok_or(WebError::NotAdmin)
}

/// Redirects to `at` with a flash message that confirms the action.
fn redirect_done(request: &RequestContext, at: impl Into<Href>) -> HttpResponse {
    request.redirect_with(at, Flash::AdminActed)
}

fn page(title: String, body: Markup) -> Page {
    Page::new(title, body).with_style("admin.css").unlisted()
}

/// One of the pages under the overview.
fn side_page(ctx: &PageContext, title: String, content: Markup) -> Page {
    let body = html! {
        div.narrow {
            a.back href=(ctx.url(HOME)) { "← " (t!(ctx, "admin-title")) }
            h1 dir="auto" { (title) }
            (content)
        }
    };
    page(title, body)
}

fn person_line(ctx: &PageContext, player: PlayerId, name: Option<String>, hint: Markup) -> Markup {
    let name = name.unwrap_or_else(|| t!(ctx, "unnamed-player"));
    line(ctx, PERSON.of(player), html! { (name.chars().next().unwrap_or(' ')) }, &name, hint)
}
