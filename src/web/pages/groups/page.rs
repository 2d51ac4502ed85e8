//! A group's page: who has played today, who leads, and what is on.

use actix_web::web::Path;
use maud::{Markup, html};

use super::forms::{COMMAND, GroupCommand};
use super::standings::{GroupTable, Sorting};
use super::{DOWNLOAD, PEOPLE, door, group_page, people};
use crate::app::contests::ListedContest;
use crate::app::groups::{
    ADMIN_AWAY_DAYS, GroupAccess, GroupDoor, GroupView, MemberRole, WatchableGame,
};
use crate::base::ids::GroupKey;
use crate::games::with_kind;
use crate::web::http::{Fields, PageContext, Reply, RequestContext, WebError};
use crate::web::pages::contests::links;
use crate::web::ui::form_error::FormError;
use crate::web::ui::game_info::GameInfo;
use crate::web::ui::page::Page;
use crate::web::ui::parts::{invitation, line, post_form, with_confirmation};
use crate::web::ui::report::ReportSource;
use crate::web::ui::{groups, paths};
use crate::wording::t;

pub async fn show(request: RequestContext, key: Path<String>, query: Fields) -> Reply {
    page(&request, groups::read_key(&key)?, &query, None).await
}

/// `fields` are the query, or the form that was refused with `error`.
pub async fn page(
    request: &RequestContext,
    key: GroupKey,
    fields: &Fields,
    error: Option<&FormError>,
) -> Reply {
    let ctx = &request.page;
    let (sorting, bad_query) = match Sorting::read(ctx, fields) {
        Ok(sorting) => (sorting, None),
        Err(message) => (Sorting::DEFAULT, Some(FormError::Invalid(message))),
    };
    let error = error.or(bad_query.as_ref());
    let page = match request.app().groups.access(key, request.player_id()).await? {
        GroupAccess::Outside(outsider) => door::page(ctx, key, &outsider, fields, error),
        GroupAccess::Inside(view) => members_page(request, key, &view, sorting, error).await?,
    };
    let response = page.shown_at(sorting.href(key)).answer(request).await;
    Ok(match bad_query {
        Some(error) => error.finish(response),
        None => response,
    })
}

async fn members_page(
    request: &RequestContext,
    key: GroupKey,
    view: &GroupView,
    sorting: Sorting,
    error: Option<&FormError>,
) -> Result<Page, WebError> {
    let ctx = &request.page;
    let app = request.app();
    request.jobs().catch_up().await;
    let standings = app.contests.group_standings(key, view, sorting.period, sorting.order).await?;
    let scores = app.groups.head_to_head(view, view.you.id).await?;
    let table = GroupTable { ctx, key, view, sorting, standings: &standings, scores: &scores };
    let is_alone = standings.lines.len() == 1;
    let invitation = html! {
        @if view.door != GroupDoor::Closed { (invitation(ctx, None, paths::GROUP.of(key))) }
    };
    let body = html! {
        @if let Some(error) = error { (error.notice(ctx)) }
        div.columns {
            div {
                section.hero.wood.day { h1 dir="auto" { (view.title) } (table.headline()) }
                (people::requests(ctx, key, view))
                @if is_alone { (invitation) }
                (whats_on(request, key, view).await?)
            }
            div {
                (table.card())
                @if !is_alone { (invitation) }
                (tools(ctx, key, view))
            }
        }
    };
    Ok(group_page(view.title.to_string(), body))
}

/// Today's dailies, the events that are not over, and the games that can be watched. Finished
/// events are folded away.
async fn whats_on(
    request: &RequestContext,
    key: GroupKey,
    view: &GroupView,
) -> Result<Markup, WebError> {
    let ctx = &request.page;
    let events = request.app().contests.of_group(key).await?;
    let (over, on): (Vec<_>, Vec<_>) = events.into_iter().partition(|event| event.is_over);
    let lines =
        |events: Vec<ListedContest>| html! { @for it in events { (links::contest_line(ctx, it)) } };
    Ok(html! {
        section.card {
            h2 { (t!(ctx, "group-whats-on")) }
            ul.lines {
                (lines(on))
                @for daily in links::dailies(request).await? { (daily) }
                @for game in &view.running_games { (running_game(ctx, game)) }
            }
            a.button href=(ctx.url(paths::EVENTS.href().with("group", key))) {
                (t!(ctx, "event-host"))
            }
            @if !over.is_empty() {
                details { summary { (t!(ctx, "group-earlier-events")) } ul.lines { (lines(over)) } }
            }
        }
    })
}

fn running_game(ctx: &PageContext, game: &WatchableGame) -> Markup {
    let variant = with_kind!(&game.kind, G => game.rules.of::<G>().map(|it| G::variant(ctx, &it)));
    let names = ctx.language.list(game.names.iter().map(ToString::to_string));
    let hint = html! {
        span data-table=(game.code) { (variant.flatten().unwrap_or_default()) }
        " · " (t!(ctx, "pairings-watch"))
    };
    line(ctx, paths::TABLE.of(game.code), html! { "⇄" }, &names, hint)
}

fn tools(ctx: &PageContext, key: GroupKey, view: &GroupView) -> Markup {
    let form = |command, button| post_form(ctx, COMMAND.of(key, command), button);
    let leave =
        form(GroupCommand::Leave, html! { button.danger { (t!(ctx, "group-leave-confirm")) } });
    let is_only_admin = view.is_admin() && view.with_role(MemberRole::Admin).count() == 1;
    html! {
        @if view.is_admin() {
            a.button href=(ctx.url(PEOPLE.of(key))) { (t!(ctx, "event-people")) }
            @if is_only_admin && view.members.len() > 1 { p.hint { (t!(ctx, "group-share-role")) } }
        }
        @if view.may_take_over {
            section.card {
                p { (t!(ctx, "group-admins-away", days = ADMIN_AWAY_DAYS)) }
                (form(GroupCommand::TakeOver, html! { button { (t!(ctx, "group-take-over")) } }))
            }
        }
        p.tools {
            a href=(ctx.url(DOWNLOAD.of(key))) download { (t!(ctx, "group-download")) }
            (ReportSource::Group(key).link(ctx))
        }
        (with_confirmation(ctx, &t!(ctx, "group-leave"), &t!(ctx, "group-leave-cost"), leave))
    }
}
