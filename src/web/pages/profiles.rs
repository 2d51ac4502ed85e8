//! The public pages of players with handles: a profile, and the leaderboards.

use actix_web::web::Path;
use maud::{Markup, html};

use crate::app::lobby::LobbyError;
use crate::app::ratings::{ACTIVE_DAYS, Profile, Rated, RatedGame};
use crate::base::handle::Handle;
use crate::games::{RatingPool, each_game, with_game};
use crate::web::http::{PageContext, Reply, RequestContext, WebError};
use crate::web::ui::game_info::GameInfo;
use crate::web::ui::lobby::{self, OpponentRef};
use crate::web::ui::page::Page;
use crate::web::ui::parts::date;
use crate::web::ui::report::ReportSource;
use crate::web::ui::{paths, ratings};
use crate::wording::t;

fn pool_name(ctx: &PageContext, pool: &RatingPool) -> String {
    let names = each_game!(G => pool.rules::<G>().map(|rules| G::pool_name(ctx, &rules)));
    names.into_iter().flatten().next().unwrap_or_else(|| pool.to_string())
}

pub async fn show(request: RequestContext, handle: Path<String>) -> Reply {
    let ctx = &request.page;
    let handle = Handle::new(&handle).map_err(|_| LobbyError::NoSuchPlayer)?;
    let profile = request
        .app()
        .ratings
        .profile(handle, request.player_id())
        .await?
        .ok_or(LobbyError::NoSuchPlayer)?;
    let Profile { player, handle, is_banned, ratings, games, score: [won, drawn, lost] } = &profile;
    let other = OpponentRef::Handle(handle);
    let is_own = *player == request.player_id();
    let is_blocked = request.app().lobby.has_blocked(request.player_id(), *player).await?;
    let has_leaders = request.app().ratings.has_leaders().await?;
    let is_provisional = ratings.iter().any(|(rated, _)| rated.rating.strength().is_provisional);
    let body = html! {
        div.columns {
            div {
                section.hero.wood.profile {
                    h1 dir="auto" { (handle) }
                    @if won + drawn + lost > 0 {
                        p data-score={ (won) "-" (drawn) "-" (lost) } {
                            (t!(
                                ctx,
                                "profile-score",
                                won = (*won),
                                drawn = (*drawn),
                                lost = (*lost)
                            ))
                        }
                    }
                    @if is_own {
                        p { (t!(ctx, "profile-own")) }
                    } @else if is_blocked {
                        p {
                            (t!(ctx, "block-stands"))
                            " "
                            a href=(ctx.url(paths::BLOCKS)) { (t!(ctx, "blocks-title")) }
                        }
                    } @else if !is_banned {
                        a.button.primary href=(ctx.url(other.challenge())) {
                            (t!(ctx, "seek-challenge"))
                        }
                    }
                }
                @for (rated, points) in ratings { (rating_card(ctx, rated, points)) }
                @if is_provisional { p.hint { (t!(ctx, "rating-provisional-hint")) } }
            }
            div {
                section.card {
                    h2 { (t!(ctx, "profile-games")) }
                    @if games.is_empty() {
                        p.hint { (t!(ctx, "profile-no-games")) }
                    } @else {
                        ul.lines.seeks { @for game in games { (game_line(ctx, game)) } }
                    }
                }
                (links(ctx, has_leaders))
                @if !is_own && !is_blocked { (other.block(ctx)) }
                @if !is_own { p.tools { (ReportSource::Profile(handle.clone()).link(ctx)) } }
            }
        }
    };
    Ok(Page::new(handle.clone(), body).with_style(lobby::STYLE).unlisted().answer(&request).await)
}

fn links(ctx: &PageContext, has_leaders: bool) -> Markup {
    html! {
        div.pair {
            a.button href=(ctx.url(paths::LOBBY)) { (t!(ctx, "lobby-title")) }
            @if has_leaders {
                a.button href=(ctx.url(paths::LEADERS)) { (t!(ctx, "leaders-title")) }
            }
        }
    }
}

fn rating_card(ctx: &PageContext, rated: &Rated<RatingPool>, points: &[i32]) -> Markup {
    let strength = rated.rating.strength();
    let deviation = rated.rating.deviation.round() as i32;
    html! {
        section.card.rating
            data-rating=(strength.points)
            data-pool=(rated.key)
            data-provisional[strength.is_provisional]
        {
            header.heading {
                h2 { (pool_name(ctx, &rated.key)) }
                b { (ratings::points(ctx, strength)) }
            }
            (graph(ctx, points))
            p.hint { (t!(ctx, "rating-basis", games = rated.games, deviation = deviation)) }
        }
    }
}

/// A line chart of a rating: before the first of the games, and after each.
fn graph(ctx: &PageContext, points: &[i32]) -> Markup {
    let (Some(&lowest), Some(&highest)) = (points.iter().min(), points.iter().max()) else {
        return Markup::default();
    };
    let y = |value: i32| 72 - 64 * (value - lowest) / (highest - lowest).max(1);
    let x = |index: usize| 40 + 255 * index / (points.len() - 1).max(1);
    let line: Vec<_> = points
        .iter()
        .enumerate()
        .map(|(index, &value)| format!("{},{}", x(index), y(value)))
        .collect();
    html! {
        svg
            viewBox="0 0 300 80"
            role="img"
            aria-label=(t!(ctx, "rating-graph", lowest = lowest, highest = highest))
        {
            @for value in [lowest, highest] {
                path d={ "M40 " (y(value)) "H295" } {}
                text x="34" y=(y(value) + 4) { (value) }
            }
            polyline points=(line.join(" ")) {}
        }
    }
}

fn game_line(ctx: &PageContext, game: &RatedGame) -> Markup {
    let name =
        with_game!(&game.kind, G => game.rules.of::<G>().map(|rules| G::variant(ctx, &rules)));
    let name = name.flatten().unwrap_or_default();
    let result = match game.share {
        1.0 => t!(ctx, "games-won"),
        0.0 => t!(ctx, "games-lost"),
        _ => t!(ctx, "profile-drawn"),
    };
    html! {
        li {
            div {
                span class={ "token " (game.kind) } {}
                span {
                    strong {
                        @match game.review {
                            Some(key) => a href=(ctx.url(paths::REVIEW.of(key))) { (name) },
                            None => (name),
                        }
                    }
                    " "
                    span {
                        (t!(ctx, "games-against")) " "
                        @match &game.opponent {
                            Some(handle) => (ratings::profile_link(ctx, handle)),
                            None => (t!(ctx, "unnamed-player")),
                        }
                    }
                    " "
                    span.hint {
                        b.won[game.share == 1.0] { (result) }
                        " "
                        (ratings::change(game.change))
                        " "
                        (date(ctx, game.ended_on))
                    }
                }
            }
        }
    }
}

pub async fn leaders(request: RequestContext) -> Reply {
    let ctx = &request.page;
    let all_boards = request.app().ratings.leaders().await?;
    let is_of =
        |pool: &RatingPool, kind| with_game!(kind, G => pool.rules::<G>().is_some()) == Some(true);
    let boards_of = |kind| all_boards.iter().filter(move |(pool, _)| is_of(pool, kind));
    let boards: Vec<_> = ctx.branding.games.kinds().iter().copied().flat_map(boards_of).collect();
    let own = request.identity.player.handle.as_deref();
    let body = html! {
        h1 { (t!(ctx, "leaders-title")) }
        p.hint { (t!(ctx, "leaders-hint", days = ACTIVE_DAYS)) }
        @if boards.is_empty() { p.card { (t!(ctx, "leaders-none")) } }
        div.columns { @for (pool, leaders) in &boards { (board(ctx, pool, leaders, own)) } }
        div.narrow {
            a.button.primary href=(ctx.url(paths::LOBBY)) { (t!(ctx, "lobby-title")) }
            @if let Some(handle) = own {
                a.button href=(ctx.url(ratings::profile(handle))) { (t!(ctx, "profile-yours")) }
            }
        }
    };
    Ok(Page::new(t!(ctx, "leaders-title"), body)
        .with_style(lobby::STYLE)
        .unlisted()
        .answer(&request)
        .await)
}

fn board(
    ctx: &PageContext,
    pool: &RatingPool,
    leaders: &[Rated<String>],
    own: Option<&str>,
) -> Markup {
    let points = |leader: &Rated<String>| leader.rating.strength().points;
    let ahead_of = |leader| leaders.iter().filter(|other| points(other) > points(leader)).count();
    html! {
        section.card data-pool=(pool) {
            h2 { (pool_name(ctx, pool)) }
            ol.leaders {
                @for leader in leaders {
                    @let place = 1 + ahead_of(leader);
                    li
                        data-place=(place)
                        data-name=(leader.key)
                        data-you[own == Some(&leader.key)]
                    {
                        span { (place) }
                        (ratings::profile_link(ctx, &leader.key))
                        b { (points(leader)) }
                    }
                }
            }
        }
    }
}

/// The record page's card of links: profile, alerts, leaderboards, holiday and blocks.
pub async fn section(request: &RequestContext) -> Result<Markup, WebError> {
    let ctx = &request.page;
    let has_leaders = request.app().ratings.has_leaders().await?;
    Ok(html! {
        section.card {
            h2 { (t!(ctx, "profile-section")) }
            @match &request.identity.player.handle {
                Some(handle) => {
                    a.button href=(ctx.url(ratings::profile(handle))) { (t!(ctx, "profile-yours")) }
                }
                None => p.hint { (t!(ctx, "seek-needs-handle")) },
            }
            @if request.site.config.ntfy.is_some() {
                a.button href=(ctx.url(paths::ALERTS)) { (t!(ctx, "alerts-title")) }
            }
            nav.tools aria-label=(t!(ctx, "profile-section")) {
                @if has_leaders { a href=(ctx.url(paths::LEADERS)) { (t!(ctx, "leaders-title")) } }
                a href=(ctx.url(paths::HOLIDAY)) { (t!(ctx, "holiday-title")) }
                a href=(ctx.url(paths::BLOCKS)) { (t!(ctx, "blocks-title")) }
            }
        }
    })
}
