//! One member's scores against each of the others.

use std::cmp::Reverse;

use actix_web::web::Path;
use maud::{Markup, html};

use super::{MEMBER, group_page, inside};
use crate::app::contests::Points;
use crate::app::groups::{HeadToHead, Member};
use crate::web::http::{PageContext, Reply, RequestContext, WebError};
use crate::web::ui::contests::points;
use crate::web::ui::lobby::OpponentRef;
use crate::web::ui::parts::back_link;
use crate::web::ui::{groups, paths};
use crate::wording::t;

pub async fn show(request: RequestContext, path: Option<Path<(String, i64)>>) -> Reply {
    let ctx = &request.page;
    let (key, id) = path.ok_or(WebError::NoSuchPage)?.into_inner();
    let key = groups::read_key(&key)?;
    let view = inside(&request, key).await?;
    let member = view.member(id).ok_or(WebError::NoSuchPage)?;
    let scores = request.app().groups.head_to_head(&view, id).await?;
    let rivals = view.members.iter().filter(|rival| rival.role.is_in());
    let mut rivals: Vec<_> = rivals.filter_map(|it| Some((it, scores.get(&it.id)?))).collect();
    rivals.sort_by_key(|(_, score)| Reverse(score.wins + score.draws + score.losses));
    let body = html! {
        div.narrow {
            (back_link(ctx, paths::GROUP.of(key), &view.title.to_string()))
            h1 dir="auto" { (member.name) }
            @if id != view.you.id {
                a.button.primary href=(ctx.url(OpponentRef::Member(id).challenge())) {
                    (t!(ctx, "seek-challenge"))
                }
            }
            section.card {
                h2 { (t!(ctx, "group-head-to-head")) }
                @if rivals.is_empty() { p { (t!(ctx, "group-no-games")) } } @else {
                    table.scores {
                        thead {
                            tr {
                                th scope="col" { (t!(ctx, "opponent-title")) }
                                th scope="col" { (t!(ctx, "games-won")) }
                                th scope="col" { (t!(ctx, "tournament-drawn")) }
                                th scope="col" { (t!(ctx, "games-lost")) }
                            }
                        }
                        tbody {
                            @for (rival, score) in rivals {
                                tr data-against=(rival.name) {
                                    th scope="row" {
                                        a href=(ctx.url(MEMBER.of(key, rival.id))) {
                                            bdi { (rival.name) }
                                        }
                                    }
                                    td { (score.wins) } td { (score.draws) } td { (score.losses) }
                                }
                            }
                        }
                    }
                }
            }
        }
    };
    Ok(group_page(member.name.to_string(), body).answer(&request).await)
}

/// Such as `3½–1½`, in which a draw is half a game each.
pub fn score(&HeadToHead { wins, draws, losses }: &HeadToHead) -> Markup {
    let side = |games: u32| points(Points::of_games(games, draws));
    html! { span data-score { (side(wins)) "–" (side(losses)) } }
}

pub fn play_button(ctx: &PageContext, member: &Member) -> Markup {
    let label = t!(ctx, "group-play-with", name = member.name.to_string());
    let to = OpponentRef::Member(member.id).challenge();
    html! {
        a.button.small href=(ctx.url(to)) aria-label=(label) { (t!(ctx, "group-play")) }
    }
}
