//! The lobby's page, and answering a seek.

use actix_web::HttpResponse;

use actix_web::web::Path;
use maud::{Markup, html};

use super::{presets, seeks};
use crate::app::inbox::Viewing;
use crate::app::lobby::{FREE_ABORTS, LobbyView, SEEK_DAYS, SeekStatus};
use crate::base::ids::TableCode;
use crate::base::name::Name;
use crate::games::{Game, with_game};
use crate::table::{FIRST_MOVE, FIRST_MOVE_DAYS, WALKED_AWAY};
use crate::web::http::{Fields, Flash, Limit, Reply, RequestContext, WebError};
use crate::web::pages::contests;
use crate::web::table::read_name;
use crate::web::ui::form_error::FormError;
use crate::web::ui::live;
use crate::web::ui::page::Page;
use crate::web::ui::parts::{name_field, tap_guard};
use crate::web::ui::regions::Regions;
use crate::web::ui::{lobby, paths};
use crate::wording::t;

const SEEK_FORM: &str = "seek-form";

pub async fn show(request: RequestContext, query: Fields) -> Reply {
    match (live::note_script(&request, &query, paths::LOBBY.href()), request.page.seek_status) {
        (Some(response), _) => Ok(response),
        (_, Some(SeekStatus::Paired(code))) if request.is_browser => {
            Ok(request.redirect(paths::TABLE.of(code)))
        }
        _ => page(&request, Fields::NONE, None).await,
    }
}

/// A refused post leaves its URL in the address bar, and the browser may later GET it.
pub async fn redirect_to_lobby(request: RequestContext) -> HttpResponse {
    request.redirect(paths::LOBBY)
}

pub async fn accept(request: RequestContext, id: Option<Path<i64>>, fields: Fields) -> Reply {
    let id = *id.ok_or(WebError::NoSuchPage)?;
    let accepted = async {
        let name = name_to_play_under(&request, &fields)?;
        Ok(request.app().lobby.accept(&request.identity, name, id).await?)
    };
    match accepted.await {
        Ok(table) => Ok(redirect_after_post(&request, Some(table))),
        Err(error) => page(&request, &fields, Some(error)).await,
    }
}

pub async fn withdraw(request: RequestContext, id: Option<Path<i64>>) -> Reply {
    request.app().lobby.withdraw(request.player_id(), *id.ok_or(WebError::NoSuchPage)?).await?;
    Ok(redirect_after_post(&request, None))
}

/// The name under which the visitor seeks or accepts.
pub fn name_to_play_under(
    request: &RequestContext,
    fields: &Fields,
) -> Result<Option<Name>, FormError> {
    let typed = fields.filled("name").map(|typed| read_name(&request.page, typed)).transpose()?;
    request.spend(Limit::NewTables)?;

    let player = &request.identity.player;
    Ok(typed.or(player
        .name
        .clone()
        .filter(|_| player.handle.is_none() && fields.get("name").is_none())))
}

/// Redirects to the table if there is one, or else to the lobby.
pub fn redirect_after_post(request: &RequestContext, table: Option<TableCode>) -> HttpResponse {
    let mut response =
        request.redirect(table.map_or(paths::LOBBY.href(), |code| paths::TABLE.of(code)));
    if request.is_browser {
        request.set_flash(&mut response, Flash::Posted);
    }
    response
}

pub async fn page(request: &RequestContext, typed: &Fields, error: Option<FormError>) -> Reply {
    let ctx = &request.page;
    let view = request.app().lobby.view(request.player_id()).await?;
    let mut regions = Regions::of_page(None);
    let [own, open] = live_parts(request, &view, &mut regions);
    let has_leaders = request.app().ratings.has_leaders().await?;
    let body = html! {
        h1 { (t!(ctx, "lobby-title")) }
        div #notice { @if let Some(error) = &error { (error.notice(ctx)) } }
        div.columns {
            div { (own) (open) }
            div { (seek_form(request, &view, typed)) (help(request, has_leaders)) }
        }
        input #seen type="hidden" name="seen" value=(regions.finish().0);
    };
    // Without JavaScript, only a reload can tell a seeker of a pairing. They have no more to type,
    // so it loses nothing.
    let reloads = error.is_none() && view.own.iter().any(|seek| !seek.is_declined);
    let persistent = html! {
        (live::poller(ctx, request.script, &paths::LOBBY.href(), paths::LOBBY_POLL.href(), reloads))
    };
    let page = Page::new(t!(ctx, "lobby-title"), body)
        .with_style(lobby::STYLE)
        .with_htmx(persistent)
        .viewing(Viewing { lobby: true, ..Viewing::default() });
    let page = page.with_head(html! { @if reloads { (live::reload(request.script)) } });
    let mut response = page.shown_at(paths::LOBBY).answer(request).await;
    if reloads {
        live::finish_reloading_page(request, &mut response, paths::LOBBY.href());
    }
    if let Some(error) = error {
        response = error.finish(response);
    }
    Ok(response)
}

/// The visitor's own seeks with the challenges to them, and the open seeks.
pub fn live_parts(
    request: &RequestContext,
    view: &LobbyView,
    regions: &mut Regions,
) -> [Markup; 2] {
    let ctx = &request.page;
    let own = html! {
        (seeks::challenges(ctx, view))
        (seeks::own_seeks(ctx, view, while_waiting(request, view)))
    };
    let listed: Vec<_> = view.open.iter().map(|seek| seeks::appearance(seek)).collect();
    // A change moves the buttons, perhaps under a finger.
    let guard = html! { @if regions.is_update() { (tap_guard()) } };
    let open = || html! { (seeks::open(request, view, SEEK_FORM)) (guard) };
    [
        regions.lazy("own", &own.0, || html! { (own) (guard) }),
        regions.lazy("open", (listed, view.has_more), open),
    ]
}

fn seek_form(request: &RequestContext, view: &LobbyView, typed: &Fields) -> Markup {
    let ctx = &request.page;
    // The checkbox keeps the choice of the visitor's latest seek.
    let is_rated = view.own.last().is_none_or(|seek| seek.settings.is_rated);
    let name = typed.get("name").or(ctx.name.as_deref());
    html! {
        form.wood.seek-form id=(SEEK_FORM) method="post" action=(ctx.url(paths::SEEKS)) {
            // Enter presses a form's first button. This one keeps it from posting a seek.
            button hidden disabled {}
            @if request.identity.player.handle.is_some() {
                label.tick {
                    input type="checkbox" name="rated" value="on" checked[is_rated];
                    (t!(ctx, "lobby-rated"))
                }
            } @else {
                (name_field(&t!(ctx, "lobby-name"), name, false))
            }
            (presets::buttons(ctx))
        }
    }
}

fn help(request: &RequestContext, has_leaders: bool) -> Markup {
    let ctx = &request.page;
    let how_games_end = t!(
        ctx,
        "lobby-how-games",
        seconds = FIRST_MOVE.as_secs(),
        days = FIRST_MOVE_DAYS,
        minutes = (WALKED_AWAY.as_secs() / 60)
    );
    let get_handle = ctx.url(paths::returning(paths::HANDLE, paths::LOBBY));
    html! {
        div.pair[has_leaders] {
            a.button href=(ctx.url(paths::SEEKS)) { (t!(ctx, "seek-custom")) }
            @if has_leaders {
                a.button href=(ctx.url(paths::LEADERS)) { (t!(ctx, "leaders-title")) }
            }
        }
        @if request.identity.player.handle.is_none() {
            p.hint {
                (t!(ctx, "seek-needs-handle"))
                " "
                a href=(get_handle) { (t!(ctx, "lobby-get-handle")) }
            }
        }
        details.card {
            summary { (t!(ctx, "lobby-how")) }
            p { (t!(ctx, "lobby-how-seeks", days = SEEK_DAYS)) }
            p { (how_games_end) }
            p { (t!(ctx, "lobby-how-aborts", free = FREE_ABORTS)) }
            p { (t!(ctx, "lobby-how-ratings")) }
        }
    }
}

/// What there is to do while a seek waits.
fn while_waiting(request: &RequestContext, view: &LobbyView) -> Markup {
    let ctx = &request.page;
    let Some(seek) = view.own.iter().rfind(|seek| !seek.is_declined) else {
        return Markup::default();
    };
    let has_robot = with_game!(&seek.settings.kind, G => G::NEEDS_OPPONENT) == Some(true);
    let label = if has_robot { t!(ctx, "start-against-computer") } else { t!(ctx, "start-solo") };
    html! {
        p.hint {
            @if seek.expires_on.is_none() {
                (t!(ctx, "lobby-meanwhile"))
            } @else {
                (t!(ctx, "lobby-meanwhile-days", days = SEEK_DAYS))
            }
        }
        @if seek.expires_on.is_none() {
            (live::without_script(request.script, html! {
                p.hint { (t!(ctx, "lobby-meanwhile-plain")) }
            }))
        }
        @let daily = contests::links::daily_button(ctx);
        div.pair[daily.is_some()] {
            a.button href=(ctx.url(paths::PLAY.of(&seek.settings.kind))) { (label) }
            (daily.unwrap_or_default())
        }
        @if request.site.config.ntfy.is_some() {
            a.roomy href=(ctx.url(paths::ALERTS)) { (t!(ctx, "alerts-invitation")) }
        }
    }
}
