//! "Play": what waits for the visitor, one game in front, and the others beside it.

use actix_web::web::Path;
use maud::{Markup, html};

use super::start_forms::StartForms;
use super::{account, contests, drills, groups, inbox, lobby};
use crate::games::with_game;
use crate::table::Mode;
use crate::web::games::GamePages;
use crate::web::http::{Fields, PageContext, Reply, RequestContext, WebError};
use crate::web::ui::game_info::{GameBox, site_description};
use crate::web::ui::page::{Page, Section};
use crate::web::ui::parts::{code_form, notice};
use crate::web::ui::rule_form::RuleForm;
use crate::web::ui::{assets, paths};
use crate::wording::t;

/// With more of what waits, the games would not fit on a small phone's first screen.
const MAX_WAITING: usize = 3;

pub async fn show(request: RequestContext) -> Reply {
    front_page(&request, Fields::NONE, None).await
}

/// The start page of the game that the visitor last played, or else of the first on offer.
pub async fn front_page(request: &RequestContext, typed: &Fields, message: Option<&str>) -> Reply {
    let offered = &request.page.branding.games;
    let last = request.app().tables.last_played(request.player_id()).await?;
    let kind = last.filter(|kind| offered.contains(kind)).unwrap_or(offered.front());
    with_game!(kind, G => page::<G>(request, typed, message).await)
        .unwrap_or(Err(WebError::NoSuchPage))
}

pub async fn game(request: RequestContext, kind: Path<String>, query: Fields) -> Reply {
    with_game!(&kind, G => page::<G>(&request, &query, None).await)
        .unwrap_or(Err(WebError::NoSuchPage))
}

/// The start page of the variant that `typed` selects, or else of the one last played alone. A form
/// that was refused with `message` is refilled from `typed`.
pub async fn page<G: GamePages>(
    request: &RequestContext,
    typed: &Fields,
    message: Option<&str>,
) -> Reply {
    let ctx = &request.page;
    if !ctx.is_offered::<G>() {
        return Err(WebError::NotOffered);
    }
    let app = request.app();
    let player = request.player_id();
    let solo_rules = solo_rules::<G>(request).await?;
    let boxes = G::boxes(ctx);
    let game = chosen_box::<G>(ctx, &boxes, typed, &solo_rules).ok_or(WebError::NoSuchPage)?;
    let start = StartForms { ctx, game, typed };
    let (waiting, seeks) = app.inbox.items(player).await?;
    let body = html! {
        (account::shared_device_card(request))
        (inbox::following(request, inbox::card(ctx, &waiting, MAX_WAITING)))
        div #notice { @if let Some(message) = message { (notice(message)) } }
        div.start.compact[!waiting.is_empty()] {
            div {
                section.hero.wood {
                    @let guide = ctx.url(paths::GUIDE.of(G::KIND));
                    a.guide href=(guide) title=(t!(ctx, "how-to-play")) {
                        span.unseen { (t!(ctx, "how-to-play")) }
                    }
                    (picture(game))
                    h1 { (game.name) }
                    p.tagline { (game.tagline) }
                    (variants::<G>(ctx, &boxes, game))
                    (start.solo::<G>(&solo_rules))
                    (G::solo_record(request, &solo_rules).await?)
                }
                (shelf(request, G::KIND).await?)
                (today(request).await?)
                (groups::own_groups(request).await?)
            }
            div {
                section.card {
                    h2 { (t!(ctx, "start-together")) }
                    (start.room::<G>())
                    (code_form(ctx, ""))
                    (start.hot_seat::<G>())
                    div.pair {
                        (contests::links::host_event_button(ctx, G::KIND))
                        a.button href=(ctx.url(paths::GROUPS)) { (t!(ctx, "group-found")) }
                    }
                }
                (lobby::link(ctx, &seeks))
            }
        }
        @if request.identity.sign_in.is_none() {
            (account::sign_in_invitation(ctx, Some(ctx.here.clone())))
        }
    };
    let description = site_description(ctx);
    let head = html! {
        meta name="description" content=(description);
        meta property="og:title" content={ (game.name) " · " (ctx.branding.name) };
        meta property="og:description" content=(description);
        meta property="og:image" content={ (ctx.origin) (assets::icon_url(ctx, "-512.png")) };
    };
    let page = Page::new(game.name.clone(), body).in_section(Section::Play).with_head(head);
    Ok(page.answer(request).await)
}

/// The rules of the visitor's last solo game, or else those to begin with.
async fn solo_rules<G: GamePages>(request: &RequestContext) -> Result<G::Rules, WebError> {
    let saved = request.app().tables.solo_rules::<G>(request.player_id()).await?;
    Ok(saved.unwrap_or_else(|| G::first_solo_rules(&request.page)))
}

/// The box of the variant that `typed` names, or else of the one in `rules`.
fn chosen_box<'a, G: GamePages>(
    ctx: &PageContext,
    boxes: &'a [GameBox],
    typed: &Fields,
    rules: &G::Rules,
) -> Option<&'a GameBox> {
    let find = |is_chosen: &dyn Fn(&str, &str) -> bool| {
        boxes.iter().find(|game| game.rule.is_some_and(|(name, value)| is_chosen(name, value)))
    };
    let saved = RuleForm::of_rules::<G>(ctx, rules, Mode::Solo.policy()).fields;
    find(&|name, value| typed.get(name) == Some(value))
        .or(find(&|name, value| saved.iter().any(|rule| rule.name == name && rule.value == value)))
        .or(boxes.first())
}

fn picture(game: &GameBox) -> Markup {
    html! { svg viewBox="0 0 120 64" aria-hidden="true" { (game.picture) } }
}

fn variants<G: GamePages>(ctx: &PageContext, boxes: &[GameBox], shown: &GameBox) -> Markup {
    html! {
        @if boxes.len() > 1 {
            nav.variants aria-label=(G::family(ctx)) {
                @for game in boxes {
                    a href=(ctx.url(paths::PLAY.of(G::KIND).with_all(game.rule)))
                        aria-current=[(game.rule == shown.rule).then_some("true")]
                    {
                        (game.name)
                    }
                }
            }
        }
    }
}

/// A tile for each game on offer but the one `shown`.
async fn shelf(request: &RequestContext, shown: &str) -> Result<Markup, WebError> {
    let ctx = &request.page;
    let mut tiles = Vec::new();
    for kind in ctx.branding.games.kinds().iter().filter(|&&kind| kind != shown) {
        tiles.extend(with_game!(kind, G => tile::<G>(request).await?));
    }
    Ok(html! {
        @if !tiles.is_empty() {
            nav.shelf aria-label=(t!(ctx, "start-more-games")) { @for tile in tiles { (tile) } }
        }
    })
}

async fn tile<G: GamePages>(request: &RequestContext) -> Result<Markup, WebError> {
    let ctx = &request.page;
    let record = G::solo_record(request, &solo_rules::<G>(request).await?).await?;
    Ok(html! {
        a.wood href=(ctx.url(paths::PLAY.of(G::KIND))) {
            @if let Some(first) = G::boxes(ctx).first() { (picture(first)) }
            strong { (G::family(ctx)) }
            (record)
        }
    })
}

/// What there is to do today: each daily, and any drills that are due.
async fn today(request: &RequestContext) -> Result<Markup, WebError> {
    let mut lines = contests::links::dailies_with_streaks(request).await?;
    if let due @ 1.. = drills::count_due(request).await? {
        lines.push(drills::link(&request.page, due));
    }
    Ok(html! { @if !lines.is_empty() { ul.card.lines { @for line in lines { (line) } } } })
}
