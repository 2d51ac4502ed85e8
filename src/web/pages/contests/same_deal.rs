//! The parts of an event's pages where all play the same deal.

use maud::{Markup, html};

use super::event::OpenEvent;
use super::event_renderer::{EventRenderer, FormatParts};
use crate::app::contests::{EntrantRole, EventStage};
use crate::app::tables::AnyRules;
use crate::web::games::contests::{EventText, SameDealPages};
use crate::web::http::WebError;
use crate::web::ui::contests::{deadline, entrant_name, minutes};
use crate::web::ui::paths;
use crate::wording::t;

/// A projector names only the best, so that nobody is last before the whole class.
const MAX_PROJECTED: usize = 10;

pub async fn parts<G: SameDealPages>(
    event: &OpenEvent,
    renderer: &EventRenderer<'_>,
) -> Result<Option<FormatParts>, WebError> {
    let EventRenderer { ctx, view, screen, .. } = *renderer;
    let round = renderer.shown_round();
    let Some(rules) = view.rules_in(round).of::<G>() else { return Ok(None) };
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
        deal: html! {
            @if let Some(deal) = deal { (G::revealed_deal(ctx, &deal)) }
            @if let Some(time) = view.ends_on.filter(|_| view.is_running()) {
                p { (t!(ctx, "league-open-until", time = deadline(ctx, time))) }
            }
        },
        own_status: own_status::<G>(renderer),
        own_games: reviews(renderer),
        results,
        rule: html! {
            (rules_by_round::<G>(renderer)) ". "
            @match view.plan.days {
                Some(days) => (t!(ctx, "homework-plan", rounds = view.plan.rounds, days = days)),
                None => (t!(ctx, "event-plan", rounds = view.plan.rounds, time = time)),
            }
            " "
            (G::event_text(ctx, &rules, EventText::Scoring))
        },
        stop_warning: G::event_text(ctx, &rules, EventText::StopWarning),
    }))
}

/// The rules in one line. Where they change, it says from which round.
fn rules_by_round<G: SameDealPages>(&EventRenderer { ctx, view, .. }: &EventRenderer) -> String {
    let mut runs: Vec<_> = (1_u8..).zip(&view.round_rules).collect();
    runs.dedup_by_key(|(_, rules)| *rules);
    let text = |&(round, rules): &(u8, &AnyRules)| {
        let rules = G::rules_text(ctx, &rules.of::<G>().unwrap_or_default());
        if round == 1 { rules } else { t!(ctx, "event-rules-from", round = round, rules = rules) }
    };
    runs.iter().map(text).collect::<Vec<_>>().join(". ")
}

fn own_status<G: SameDealPages>(&EventRenderer { ctx, code, view, .. }: &EventRenderer) -> Markup {
    let Some(you) = view.you() else { return Markup::default() };
    html! {
        @if view.is_running() && !you.progress.is_done() && you.role == EntrantRole::Entered {
            a.button.primary href=(ctx.url(paths::EVENT_PLAY.of(code))) {
                @if view.plan.is_homework() {
                    @let round = you.rounds_done + 1;
                    (t!(ctx, "homework-play", round = round, rounds = view.plan.rounds))
                } @else {
                    (t!(ctx, "event-to-board"))
                }
            }
        } @else if view.is_running() && view.plan.is_homework() {
            @if you.progress.is_done() { p.result { (t!(ctx, "homework-done")) } }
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
