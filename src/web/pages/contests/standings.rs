//! The table of standings, for dailies and events.

use maud::{Markup, html};

use crate::app::contests::{Progress, Standing};
use crate::web::games::contests::ContestPages;
use crate::web::http::PageContext;
use crate::wording::t;

/// What the column after the names holds.
pub enum ScoreColumn {
    /// The game's own score, in a contest of one round.
    OwnScore { heading: String },
    /// The points of all rounds.
    Points,
}

/// The `lines` that are shown of standings with so many `players` in all.
pub fn table<'a, G: ContestPages>(
    ctx: &PageContext,
    rules: &G::Rules,
    lines: impl IntoIterator<Item = &'a Standing>,
    players: usize,
    column: &ScoreColumn,
) -> Markup {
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
                    th scope="col" { (G::skill_heading(ctx, rules)) }
                }
            }
            tbody { @for standing in lines { (row::<G>(ctx, rules, standing, column)) } }
        }
    }
}

fn row<G: ContestPages>(
    ctx: &PageContext,
    rules: &G::Rules,
    standing: &Standing,
    column: &ScoreColumn,
) -> Markup {
    let Standing { place, is_you, points, skill, .. } = *standing;
    let name = standing.name.as_ref().map(ToString::to_string);
    html! {
        tr.you[is_you]
            data-place=(place)
            data-name=(name.as_deref().unwrap_or_default())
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
                    (ScoreColumn::Points, _) => (points),
                    (ScoreColumn::OwnScore { .. }, Some(Progress::Won { score })) => (score),
                    (ScoreColumn::OwnScore { .. }, _) => "–",
                }
            }
            td {
                @match skill {
                    _ if points == 0 => "–",
                    Some(skill) => (G::skill_cell(ctx, rules, skill)),
                    None => span data-pending { "…" },
                }
            }
        }
    }
}
