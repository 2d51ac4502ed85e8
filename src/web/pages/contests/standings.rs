//! The one table of standings.

use maud::{Markup, html};

use crate::app::contests::{Line, Progress};
use crate::games::codebreaker::Setup;
use crate::web::games::codebreaker::skill;
use crate::web::http::Reader;
use crate::wording::t;

/// What stands beside the guesses lost.
#[derive(Clone, Copy)]
pub enum Score {
    Guesses,
    Points,
}

/// The first `most` of `lines`, and the reader's own wherever it is.
pub fn table(reader: &Reader, setup: Setup, lines: &[Line], score: Score, most: usize) -> Markup {
    let shown = lines.iter().enumerate().filter(|(index, line)| *index < most || line.is_you);
    html! {
        table.standings {
            thead { tr {
                th scope="col" { span.unseen { (t!(reader, "standings-place")) } }
                th scope="col" { (t!(reader, "contest-players", count = lines.len())) }
                th scope="col" { @match score { Score::Guesses => (t!(reader, "code-rule-guesses")), Score::Points => (t!(reader, "standings-points")) } }
                th scope="col" { (skill::lost_label(reader, setup)) }
            } }
            tbody { @for (_, line) in shown { (row(reader, setup, line, score)) } }
        }
    }
}

fn row(reader: &Reader, setup: Setup, line: &Line, score: Score) -> Markup {
    let name = line.name.as_ref().map(ToString::to_string);
    html! {
        tr.you[line.is_you] data-place=(line.place) data-name=(name.as_deref().unwrap_or_default()) data-you[line.is_you] {
            td { (line.place) }
            th scope="row" {
                @match &name {
                    Some(name) => bdi { (name) },
                    None if line.is_you => {}
                    None => span.hint { (t!(reader, "standings-anonymous")) },
                }
                @if line.is_you { " " span.badge { (t!(reader, "badge-you")) } }
            }
            td {
                @match (score, line.rounds.first()) {
                    (Score::Points, _) => (line.points),
                    (Score::Guesses, Some(Progress::Cracked { used })) => (used),
                    (Score::Guesses, _) => "–",
                }
            }
            td {
                @match line.skill {
                    _ if line.points == 0 => "–",
                    Some(skill) => (skill::amount(reader, setup, skill.lost)),
                    None => span data-pending { "…" },
                }
            }
        }
    }
}
