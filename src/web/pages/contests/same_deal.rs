//! The parts of an event's pages where all play the same deal.

use maud::{Markup, html};

use super::event::OpenEvent;
use super::event_renderer::{EventRenderer, FormatParts};
use crate::app::contests::{EntrantRole, EventStage};
use crate::web::games::contests::{EventPages, EventText};
use crate::web::http::WebError;
use crate::web::ui::contests::{entrant_name, minutes};
use crate::web::ui::paths;
use crate::wording::t;

/// A projector names only the best, so that nobody is last before the whole class.
const MAX_PROJECTED: usize = 10;

pub async fn parts<G: EventPages>(
    event: &OpenEvent,
    renderer: &EventRenderer<'_>,
) -> Result<Option<FormatParts>, WebError> {
    let EventRenderer { ctx, view, screen, .. } = *renderer;
    let Some(rules) = view.rules.of::<G>() else { return Ok(None) };
    let round = renderer.shown_round();
    let deal = event.scoreboard.deal::<G>(round).await?;
    let results = match (screen.is_phone(), &deal) {
        (true, _) => Markup::default(),
        (false, None) => html! { section.card { (renderer.people()) } },
        (false, Some(_)) => {
            let entries = event.scoreboard.finished_entries::<G>(round).await?;
            let recap = G::round_recap(&event.request, &rules, &entries).await;
            html! { div.results { (renderer.standings(MAX_PROJECTED)) div { (recap) } } }
        }
    };
    let time = minutes(view.plan.round_time.unwrap_or_default());
    Ok(Some(FormatParts {
        deal: deal.map(|deal| G::revealed_deal(ctx, &deal)).unwrap_or_default(),
        own_status: own_status::<G>(renderer),
        own_games: reviews(renderer),
        results,
        rule: html! {
            (G::rules_text(ctx, &rules)) ". "
            (t!(ctx, "event-plan", rounds = view.plan.rounds, time = time)) " "
            (G::event_text(ctx, &rules, EventText::Scoring))
        },
        stop_warning: G::event_text(ctx, &rules, EventText::StopWarning),
    }))
}

fn own_status<G: EventPages>(&EventRenderer { ctx, code, view, .. }: &EventRenderer) -> Markup {
    let Some(you) = view.you() else { return Markup::default() };
    html! {
        @if view.is_running() && !you.progress.is_done() && you.role == EntrantRole::Entered {
            a.button.primary href=(ctx.url(paths::EVENT_PLAY.of(code))) {
                (t!(ctx, "event-to-board"))
            }
        } @else {
            p.result {
                bdi { (entrant_name(ctx, you.name.as_ref())) }
                @if view.round > 0 { ": " (G::progress_text(ctx, you.progress)) }
            }
            @if view.stage != EventStage::Over { p { (t!(ctx, "event-moves-on")) } }
        }
    }
}

fn reviews(&EventRenderer { ctx, view, .. }: &EventRenderer) -> Markup {
    html! {
        @if let Some(you) = view.you().filter(|you| !you.reviews.is_empty()) {
            nav.card aria-labelledby="own-reviews" {
                h2 #own-reviews { (t!(ctx, "event-reviews")) }
                div.chips {
                    @for &(round, key) in &you.reviews {
                        a.button.small href=(ctx.url(paths::REVIEW.of(key))) {
                            (t!(ctx, "event-round-short", round = round))
                        }
                    }
                }
            }
        }
    }
}
