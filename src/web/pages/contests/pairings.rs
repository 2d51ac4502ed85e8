//! A round's pairings, to read or to print, and the forms in which the host enters their results.

use actix_web::web::Path;
use maud::{Markup, html};

use super::event::{OpenEvent, Screen, event_page};
use super::event_controls;
use super::event_forms::{COMMAND, EventCommand};
use super::event_renderer::{EventRenderer, FormatParts};
use crate::app::contests::{ContestError, EventStage, EventView, Order, PairingView, SideView};
use crate::games::Scoring;
use crate::table::ContestId;
use crate::web::http::{Fields, PageContext, Reply, RequestContext, WebError};
use crate::web::ui::contests::{self, entrant_name, points};
use crate::web::ui::field_reader::FieldReader;
use crate::web::ui::form_error::FormError;
use crate::web::ui::parts::{hidden, post_form, tabs};
use crate::web::ui::paths;
use crate::wording::t;

/// The id of the first pairing that lacks its result, so that a saved form leads on to it.
pub const NEXT: &str = "next";

pub async fn show(request: RequestContext, code: Path<String>, query: Fields) -> Reply {
    let event = OpenEvent::find(request, &code).await?;
    let ctx = &event.request.page;
    let round =
        FieldReader { ctx, fields: &query }.number("round", &t!(ctx, "event-rounds"), 1..=u8::MAX);
    page(&event, round.map_err(|_| WebError::NoSuchPage)?, None).await
}

/// With no `round` it has the latest, or all of a league's. A result that was `rejected` is asked
/// for again at the top, with what was typed.
pub async fn page(
    event: &OpenEvent,
    round: Option<u8>,
    rejected: Option<(&FormError, &Fields)>,
) -> Reply {
    let ctx = &event.request.page;
    let code = event.code;
    let view = &event.view(Order::Points).await?;
    if !view.plan.is_tournament() {
        return Err(WebError::NoSuchPage);
    }
    let renderer = &EventRenderer { ctx, code, view, screen: Screen::Phone(Order::Points) };
    let id = rejected.and_then(|(_, typed)| typed.parsed::<u32>("pairing"));
    let refused = view.pairings.iter().find(|one| Some(one.id) == id && one.sides.len() == 2);
    let round = round.or(refused.map(|pairing| pairing.round));
    let shown = match round {
        None if view.plan.is_league() => 1..=view.round,
        _ => round.unwrap_or(view.round)..=round.unwrap_or(view.round),
    };
    let of_round = |round: u8| paths::EVENT_PAIRINGS.of(code).with("round", round);
    let rounds = (1..=view.round).map(|it| (of_round(it), it.to_string(), shown == (it..=it)));
    let body = html! {
        div.narrow.printed {
            (contests::back_to(ctx, ContestId::Event(code)))
            h1 { (t!(ctx, "pairings-title")) }
            @if let Some((error, typed)) = rejected {
                (error.notice(ctx))
                @if let Some(pairing) = refused.filter(|_| view.may_run) {
                    section.card { (slip(renderer, pairing, typed, is_unusual(error))) }
                }
            }
            @if view.round > 1 { (tabs(ctx, &t!(ctx, "event-rounds"), rounds)) }
            @for round in shown {
                section.card { (list(renderer, round, |pairing| host_forms(renderer, pairing))) }
            }
            @if view.stage == EventStage::Between {
                div #(NEXT) { (event_controls::main_button(renderer, &FormatParts::default())) }
            }
        }
    };
    let page = event_page(view, t!(ctx, "pairings-title"), body);
    let here = round.map_or(paths::EVENT_PAIRINGS.of(code), of_round);
    Ok(page.shown_at(here).answer(&event.request).await)
}

fn is_unusual(error: &FormError) -> bool {
    matches!(error, FormError::Refused(WebError::Contest(ContestError::UnusualScores)))
}

/// Which of its round's boards a pairing is played on, from 1.
pub fn board_number(view: &EventView, pairing: &PairingView) -> usize {
    view.pairings.iter().filter(|one| one.round == pairing.round && one.id <= pairing.id).count()
}

/// A round's heading and its pairings, each with what `more` adds under it.
pub fn list(
    &EventRenderer { ctx, view, .. }: &EventRenderer,
    round: u8,
    more: impl Fn(&PairingView) -> Markup,
) -> Markup {
    let pairings = || view.pairings.iter().filter(|pairing| pairing.round == round);
    if pairings().next().is_none() {
        return html! { p { (t!(ctx, "pairings-none")) } };
    }
    let next = pairings().find(|pairing| !pairing.is_decided()).map(|pairing| pairing.id);
    let name = |side: &SideView| side.name.as_ref().map(ToString::to_string).unwrap_or_default();
    html! {
        h2 {
            (t!(ctx, "event-round-short", round = round)) " " small {
                (t!(ctx, "pairings-who-starts"))
            }
        }
        ol.pairings {
            @for pairing in pairings() {
                li.you[pairing.sides.iter().any(|side| side.is_you)]
                    id=[(Some(pairing.id) == next && !view.plan.is_league()).then_some(NEXT)]
                    data-pairing=(pairing.id)
                    data-first=(name(&pairing.sides[0]))
                    data-second=[pairing.sides.get(1).map(name)]
                {
                    div.sides {
                        bdi { (entrant_name(ctx, pairing.sides[0].name.as_ref())) }
                        (result(ctx, &view.scoring, pairing))
                        @match pairing.sides.get(1) {
                            Some(side) => bdi { (entrant_name(ctx, side.name.as_ref())) },
                            None => i { (t!(ctx, "pairings-bye")) },
                        }
                    }
                    (more(pairing))
                }
            }
        }
    }
}

/// Such as `1–0` or `412–380`. It leads to the review, or to the table while the game runs.
fn result(ctx: &PageContext, scoring: &Scoring, pairing: &PairingView) -> Markup {
    let shown = |side: &SideView| match side.outcome? {
        outcome if outcome.is_played() && scoring.forfeit_spread().is_some() => {
            Some(side.score.to_string())
        }
        outcome => Some(points(outcome.points())),
    };
    let text = pairing.sides.iter().filter_map(shown).collect::<Vec<_>>().join("–");
    html! {
        @match (pairing.table, pairing.review) {
            (Some(table), _) => a.score href=(ctx.url(paths::TABLE.of(table))) {
                (t!(ctx, "pairings-watch"))
            },
            (_, Some(review)) => a.score href=(ctx.url(paths::REVIEW.of(review))) { (text) },
            _ if text.is_empty() => span.score.blank { "–" },
            _ => span.score { (text) },
        }
    }
}

/// A result that is missing is asked for at once. One that stands, or that a table will give, is
/// behind a fold.
fn host_forms(renderer: &EventRenderer, pairing: &PairingView) -> Markup {
    let EventRenderer { ctx, view, .. } = *renderer;
    let is_on_board = pairing.table.is_none() && pairing.review.is_none();
    let is_missing = !pairing.is_decided() && pairing.table.is_none();
    html! {
        @if pairing.sides.len() < 2 {
        } @else if is_missing && view.may_run {
            (slip(renderer, pairing, Fields::NONE, false))
        } @else if view.is_host || view.may_run && is_on_board {
            details.correction {
                summary {
                    @match pairing.is_decided() {
                        true => (t!(ctx, "results-correct")),
                        false => (t!(ctx, "results-decide")),
                    }
                }
                (slip(renderer, pairing, Fields::NONE, false))
            }
        }
    }
}

fn slip(
    &EventRenderer { ctx, code, view, .. }: &EventRenderer,
    pairing: &PairingView,
    typed: &Fields,
    is_unusual: bool,
) -> Markup {
    let names = [0, 1].map(|side| entrant_name(ctx, pairing.sides[side].name.as_ref()));
    let form = |content: Markup| {
        let content = html! { (hidden("pairing", pairing.id)) (content) };
        post_form(ctx, COMMAND.of(code, EventCommand::Result), content)
    };
    let win = |name: &str, first: u8| {
        form(html! {
            (hidden("first", first)) (hidden("second", 1 - first))
            button { (t!(ctx, "results-won", name = name)) }
        })
    };
    let score = |field: &str, name: &str| {
        html! {
            label.field {
                span { bdi { (name) } }
                input
                    name=(field)
                    value=[typed.get(field)]
                    inputmode="numeric"
                    required
                    autocomplete="off";
            }
        }
    };
    html! {
        div.slip {
            @match view.scoring {
                Scoring::WinOrLoss => div.pair { (win(&names[0], 1)) (win(&names[1], 0)) },
                _ => (form(html! {
                    div.scores {
                        (score("first", &names[0])) (score("second", &names[1]))
                        button { (t!(ctx, "results-save")) }
                    }
                    @if is_unusual {
                        button.danger name="anyway" value="1" { (t!(ctx, "results-save-anyway")) }
                    }
                    @if let Scoring::FewestTries { .. } = view.scoring {
                        p.hint { (t!(ctx, "results-tries-hint")) }
                    }
                })),
            }
            details {
                summary { (t!(ctx, "results-absent")) }
                (form(html! {
                    div.chips {
                        button.small name="absent" value="first" { bdi { (names[0]) } }
                        button.small name="absent" value="second" { bdi { (names[1]) } }
                        button.small name="absent" value="both" { (t!(ctx, "results-both-absent")) }
                    }
                }))
            }
        }
    }
}
