//! An event's page for a projector. Of a running game it shows no more than a phone does.

use maud::{Markup, html};

use super::event::Screen;
use super::event_controls;
use super::event_renderer::{EventRenderer, FormatParts};
use crate::app::contests::EventStage;
use crate::base::ids::TableCode;
use crate::web::http::{Href, PageContext};
use crate::web::ui::parts::{local_only_hint, tabs};
use crate::web::ui::paths;
use crate::web::ui::qr::qr_code;
use crate::web::ui::regions::Regions;
use crate::wording::t;

pub fn render(renderer: &EventRenderer, parts: &FormatParts, regions: &mut Regions) -> Markup {
    let EventRenderer { ctx, code, view, .. } = *renderer;
    let invitation = if view.is_closed || view.stage == EventStage::Over {
        html! { p.centred { (t!(ctx, "event-named", code = code.to_string())) } }
    } else {
        how_to_join(ctx, code)
    };
    html! {
        div.projector {
            div {
                section.hero.wood.day { (renderer.heading(parts, regions)) }
                (regions.region("results", parts.results.clone()))
                p.hint #rule { (parts.rule) }
            }
            div {
                (regions.region("controls", event_controls::main_button(renderer, parts)))
                (regions.region("way-in", invitation))
                (regions.region("onward", html! { (rounds(renderer)) (onward(renderer)) }))
            }
        }
    }
}

/// Links that look back on each earlier round. The last follows the event again.
fn rounds(renderer: &EventRenderer) -> Markup {
    let EventRenderer { ctx, code, view, screen } = *renderer;
    let tab = |round: u8| {
        let screen = Screen::Projector(screen.order(), Some(round).filter(|_| round < view.round));
        (screen.href(code), round.to_string(), round == renderer.shown_round())
    };
    html! {
        @if view.round > 1 && !view.plan.is_league() && !view.is_open(1) {
            (tabs(ctx, &t!(ctx, "event-rounds"), (1..=view.round).map(tab)))
        }
    }
}

fn onward(&EventRenderer { ctx, code, view, .. }: &EventRenderer) -> Markup {
    let link = |to: Href, label: String| html! { a href=(ctx.url(to)) { (label) } };
    html! {
        p.tools {
            (link(paths::EVENT.of(code), t!(ctx, "event-back")))
            @if view.is_host {
                (link(paths::EVENT_PEOPLE.of(code), t!(ctx, "event-people")))
                (link(paths::EVENT_CSV.of(code), t!(ctx, "event-download")))
            }
            @if view.stage == EventStage::Over {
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
