//! "My games": what waits for the player, their other tables, and then their finished games.

use maud::{Markup, html};

use super::game_lists::GameLists;
use super::{account, contests, inbox, lobby};
use crate::app::inbox::{InboxItem, InboxSummary, Viewing};
use crate::games::{Game, with_game};
use crate::table::Stage;
use crate::web::http::{Fields, Reply, RequestContext, WebError};
use crate::web::ui::game_info::offered_games;
use crate::web::ui::lobby::STYLE;
use crate::web::ui::page::{Page, Section};
use crate::web::ui::parts::tabs;
use crate::web::ui::paths;
use crate::wording::t;

const GAMES_A_PAGE: usize = 20;

pub async fn show(request: RequestContext, query: Fields) -> Reply {
    let ctx = &request.page;
    let summary = request.app().inbox.summary(request.player_id(), Viewing::default()).await?;
    let body = html! {
        h1 { (t!(ctx, "games-title")) }
        (account::shared_device_card(&request))
        div.columns {
            (inbox::following(&request, unfinished(&request, &summary).await?))
            (finished(&request, &query).await?)
        }
    };
    let page = Page::new(t!(ctx, "games-title"), body).in_section(Section::Games);
    Ok(page.with_style(STYLE).answer_with(&request, &summary))
}

async fn unfinished(request: &RequestContext, summary: &InboxSummary) -> Result<Markup, WebError> {
    let ctx = &request.page;
    let app = request.app();
    let player = request.player_id();
    let (mut waiting, seeks) = app.inbox.items(player).await?;
    let tables = app.tables.quiet(player).await?;

    let is_empty = waiting.is_empty() && tables.is_empty() && summary.event.is_none();
    // Challenges have a card of their own here, with the buttons that answer them.
    waiting.retain(|item| !matches!(item, InboxItem::Challenge(_)));
    let mut lists = GameLists::new(ctx);
    let heading = |stage| match stage {
        Stage::YourMove | Stage::TheirMove => t!(ctx, "games-their-move"),
        Stage::WaitingRoom => t!(ctx, "games-not-begun"),
        Stage::BetweenGames => t!(ctx, "games-between"),
    };
    Ok(html! {
        (inbox::card(ctx, &waiting, usize::MAX))
        (lobby::challenges(ctx, &seeks))
        @for group in tables.chunk_by(|one, next| one.0.stage == next.0.stage) {
            section.card {
                h2 { (heading(group[0].0.stage)) }
                ul.lines { @for (table, left) in group { (lists.table_line(table, *left)) } }
            }
        }
        (lobby::own_seeks(ctx, &seeks, Markup::default()))
        (contests::links::own_contests(request).await?)
        @if is_empty {
            section.card {
                p { (t!(ctx, "games-none")) }
                a.button.primary href=(ctx.url(paths::HOME)) { (t!(ctx, "guide-play")) }
            }
            (account::sign_in_invitation(ctx, None))
        }
        (lobby::link(ctx, &seeks))
    })
}

/// A card of finished games. In `query`, `game` filters them and `before` pages through them.
async fn finished(request: &RequestContext, query: &Fields) -> Result<Markup, WebError> {
    let ctx = &request.page;
    let kinds = offered_games(ctx);
    let kind = query.get("game").and_then(|kind| with_game!(kind, G => G::KIND));
    let games = request
        .app()
        .history
        .past_games(request.player_id(), kind, query.parsed("before"), GAMES_A_PAGE as u32 + 1)
        .await?;
    let (shown, older) = games.split_at(games.len().min(GAMES_A_PAGE));
    let of_kind = |kind: Option<&str>| {
        paths::GAMES.href().with_all(kind.map(|kind| ("game", kind))).at("finished")
    };
    let tab = |shown: Option<&str>, label: String| (of_kind(shown), label, shown == kind);
    let each = kinds.iter().map(|(kind, title)| tab(Some(kind), title.clone()));
    let filters = [tab(None, t!(ctx, "games-all"))].into_iter().chain(each);
    Ok(html! {
        section.card #finished {
            h2 { (t!(ctx, "record-games")) }
            @if (kinds.len() > 1 && !games.is_empty()) || kind.is_some() {
                (tabs(ctx, &t!(ctx, "rule-game"), filters))
            }
            @if let Some(last) = shown.last() {
                (GameLists::new(ctx).past_games(shown))
                @if !older.is_empty() {
                    a.button href=(ctx.url(of_kind(kind).with("before", last.id))) {
                        (t!(ctx, "record-older"))
                    }
                }
                a href=(ctx.url(paths::DOWNLOAD)) download { (t!(ctx, "record-download")) }
            } @else {
                p { (t!(ctx, "record-no-games")) }
            }
        }
    })
}
