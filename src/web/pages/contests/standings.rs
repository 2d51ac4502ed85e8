//! The table of standings, for dailies and events, and the choice of its order.

use maud::{Markup, html};

use crate::app::contests::{Order, Standing, Tiebreak};
use crate::web::games::contests::ContestPages;
use crate::web::http::{Fields, Href, PageContext};
use crate::web::ui::contests::points;
use crate::web::ui::parts::tabs;
use crate::web::ui::ratings::change;
use crate::wording::t;

/// What the column after the names holds.
pub enum ScoreColumn {
    /// The game's own score, in a contest of one round.
    OwnScore { heading: String },
    /// The points of all rounds.
    Points,
}

pub fn order_in(query: &Fields) -> Order {
    if query.get("by") == Some("skill") { Order::Skill } else { Order::Points }
}

/// The address of `page` with its standings in this `order`.
pub fn in_order(page: Href, order: Order) -> Href {
    page.with_all((order == Order::Skill).then_some(("by", "skill")))
}

/// Links to both orders. `by_points` names the first.
pub fn order_tabs(
    ctx: &PageContext,
    shown: Order,
    by_points: String,
    href: impl Fn(Order) -> Href,
) -> Markup {
    let orders = [(Order::Points, by_points), (Order::Skill, t!(ctx, "daily-by-skill"))];
    tabs(ctx, &t!(ctx, "standings"), orders.map(|(it, label)| (href(it), label, it == shown)))
}

/// The `lines` that are shown of standings with so many `players` in all. It has a column of skill
/// if it is given the `rules` that skill was measured by.
pub fn table<G: ContestPages>(
    ctx: &PageContext,
    rules: Option<&G::Rules>,
    lines: &[Standing],
    players: usize,
    column: &ScoreColumn,
) -> Markup {
    let rules = rules.filter(|_| G::HAS_LUCK);
    html! {
        table.standings {
            thead {
                tr {
                    th scope="col" { span.unseen { (t!(ctx, "standings-place")) } }
                    th scope="col" { (t!(ctx, "contest-players", count = players)) }
                    th scope="col" {
                        @match column {
                            ScoreColumn::OwnScore { heading } => (heading),
                            ScoreColumn::Points => (t!(ctx, "standings-points")),
                        }
                    }
                    @match lines.first().and_then(|line| line.tiebreak) {
                        Some(Tiebreak::Spread(_)) => th scope="col" {
                            (t!(ctx, "standings-spread"))
                        },
                        Some(Tiebreak::Buchholz(_)) => th scope="col" {
                            (t!(ctx, "standings-buchholz"))
                        },
                        None => {}
                    }
                    @if let Some(rules) = rules {
                        th scope="col" { (G::skill_heading(ctx, rules)) }
                    }
                }
            }
            tbody { @for standing in lines { (row::<G>(ctx, rules, standing, column)) } }
        }
    }
}

fn row<G: ContestPages>(
    ctx: &PageContext,
    rules: Option<&G::Rules>,
    standing: &Standing,
    column: &ScoreColumn,
) -> Markup {
    let Standing { place, is_you, tiebreak, is_pending, .. } = *standing;
    let name = standing.name.as_ref().map(ToString::to_string);
    let (spread, buchholz) = match tiebreak {
        Some(Tiebreak::Spread(spread)) => (Some(spread), None),
        Some(Tiebreak::Buchholz(sum)) => (None, Some(sum)),
        None => (None, None),
    };
    // On the same deal, only the rounds that were won have any skill.
    html! {
        tr.you[is_you]
            data-place=(place)
            data-name=(name.as_deref().unwrap_or_default())
            data-points=(standing.points)
            data-spread=[spread]
            data-buchholz=[buchholz]
            data-you[is_you]
        {
            td { (place) }
            th scope="row" {
                @match &name {
                    Some(name) => bdi { (name) },
                    None if is_you => {}
                    None => span.hint { (t!(ctx, "standings-anonymous")) },
                }
                @if is_you { " " span.badge { (t!(ctx, "badge-you")) } }
            }
            td {
                @match (column, standing.rounds.first()) {
                    (ScoreColumn::Points, _) => (points(standing.points)),
                    (ScoreColumn::OwnScore { .. }, Some(&only)) => (G::score_cell(ctx, only)),
                    (ScoreColumn::OwnScore { .. }, None) => "–",
                }
            }
            @if let Some(spread) = spread { td { (change(spread)) } }
            @if let Some(sum) = buchholz { td { (points(sum)) } }
            @if let Some(rules) = rules {
                td {
                    @match standing.measured_skill() {
                        _ if is_pending => span data-pending { "…" },
                        Some(skill) => (G::skill_cell(ctx, rules, skill)),
                        None => "–",
                    }
                }
            }
        }
    }
}
