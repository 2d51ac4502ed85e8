//! An event's page for a projector. While a round runs it shows how far each entrant has come, and
//! never a move.

use maud::{Markup, html};

use super::event::{OpenEvent, Screen};
use super::event_renderer::EventRenderer;
use crate::app::contests::EventStage;
use crate::base::ids::TableCode;
use crate::web::games::contests::EventPages;
use crate::web::http::{Href, PageContext, WebError};
use crate::web::ui::parts::local_only_hint;
use crate::web::ui::paths;
use crate::web::ui::qr::qr_code;
use crate::web::ui::regions::Regions;
use crate::wording::t;

pub async fn render<G: EventPages>(
    event: &OpenEvent,
    renderer: &EventRenderer<'_, G>,
    regions: &mut Regions<'_>,
) -> Result<Markup, WebError> {
    let EventRenderer { ctx, code, view } = *renderer;
    let results = if matches!(view.stage, EventStage::Between | EventStage::Over) {
        let entries = event.scoreboard.finished_entries::<G>(view.round).await?;
        let recap = G::round_recap(&event.request, &view.rules, &entries).await;
        html! { div.results { (renderer.standings()) div { (recap) } } }
    } else {
        html! { section.card { (renderer.people()) } }
    };
    let invitation = if view.is_closed || view.stage == EventStage::Over {
        html! { p.centred { (t!(ctx, "event-named", code = code.to_string())) } }
    } else {
        how_to_join(ctx, code)
    };
    Ok(html! {
        div.projector {
            div {
                section.hero.wood.day { (renderer.heading(regions)) }
                (regions.region("results", results))
                (renderer.rules())
            }
            div {
                (regions.region("controls", renderer.host_button(Screen::Projector)))
                (regions.region("way-in", invitation))
                (regions.region("onward", onward(renderer)))
            }
        }
    })
}

fn onward<G: EventPages>(EventRenderer { ctx, code, view }: &EventRenderer<G>) -> Markup {
    let link = |to: Href, label: String| html! { a href=(ctx.url(to)) { (label) } };
    html! {
        p.tools {
            (link(paths::EVENT.of(*code), t!(ctx, "event-back")))
            @if view.is_host {
                (link(paths::EVENT_PEOPLE.of(*code), t!(ctx, "event-people")))
                (link(paths::EVENT_CSV.of(*code), t!(ctx, "event-download")))
            }
            @if view.stage == EventStage::Over && ctx.is_offered::<G>() {
                (link(paths::EVENTS.href(), t!(ctx, "event-host")))
            }
        }
    }
}

fn how_to_join(ctx: &PageContext, code: TableCode) -> Markup {
    let home = ctx.link(paths::HOME);
    let site = home.rsplit("://").next().unwrap_or_default().trim_end_matches('/');
    html! {
        section.wood.way-in {
            p { (t!(ctx, "event-way-in", site = site)) }
            p.code { (code) }
            (qr_code(&ctx.link(paths::EVENT.of(code)), &t!(ctx, "qr-label")))
            (local_only_hint(ctx))
        }
    }
}
