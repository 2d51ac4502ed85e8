//! An event's page for a phone, and the parts that the projector shares with it.

use maud::{Markup, html};

use super::event::Screen;
use super::event_forms::{COMMAND, EventCommand, join_form};
use super::standings::{self, ScoreColumn};
use crate::app::contests::{EntrantView, EventStage, EventView, Progress};
use crate::base::ids::TableCode;
use crate::table::ContestId;
use crate::web::games::contests::{EventPages, EventText};
use crate::web::http::PageContext;
use crate::web::ui::contests::entrant_name;
use crate::web::ui::countdown::time_left;
use crate::web::ui::parts::{hidden, invitation, notice, post_form, with_confirmation};
use crate::web::ui::paths;
use crate::web::ui::regions::Regions;
use crate::web::ui::report::ReportSource;
use crate::wording::t;

const MAX_LISTED: usize = 10;
/// The timer is sent again this often, since a sleeping phone pauses its animation.
const TIMER_SECONDS: u64 = 20;

pub struct EventRenderer<'a, G: EventPages> {
    pub ctx: &'a PageContext,
    pub code: TableCode,
    pub view: &'a EventView<G>,
}

impl<G: EventPages> EventRenderer<'_, G> {
    pub fn phone(&self, typed_name: Option<&str>, regions: &mut Regions) -> Markup {
        let Self { ctx, code, view } = *self;
        let is_hosting = view.is_host && view.stage != EventStage::Over;
        html! {
            div.columns {
                div {
                    section.hero.wood.day {
                        (self.heading(regions))
                        (regions.region("own", self.own_status()))
                    }
                    (self.door(typed_name, regions))
                    (regions.region("controls", html! {
                        (self.host_button(Screen::Phone))
                        @if view.is_host { (self.host_links()) }
                    }))
                    (regions.region("invitation", html! {
                        @if is_hosting { (invitation(ctx, code, paths::EVENT.of(code))) }
                    }))
                }
                div {
                    (regions.region("standings", html! {
                        @if !view.is_running() { (self.standings()) }
                    }))
                    (regions.region("people", html! {
                        @if is_hosting { section.card { (self.people()) } }
                    }))
                    (regions.region("reviews", self.reviews()))
                    (self.rules())
                }
            }
            (regions.region("report", html! {
                @if view.is_host || view.you().is_some() {
                    p.tools { (ReportSource::Contest(ContestId::Event(code)).link(ctx)) }
                }
            }))
        }
    }

    /// For someone who has not entered: the form to join, or why they cannot.
    fn door(&self, typed_name: Option<&str>, regions: &mut Regions) -> Markup {
        let Self { ctx, code, view } = *self;
        let is_outside = view.you().is_none() && !view.is_host && view.stage != EventStage::Over;
        let may_join = is_outside && !view.is_barred && !view.is_closed;
        regions.holds_inputs |= may_join;
        regions.lazy("door", (is_outside, may_join, view.is_barred), || {
            html! {
                @if may_join {
                    section.card { (join_form(ctx, code, typed_name)) }
                } @else if is_outside && view.is_barred {
                    (notice(&t!(ctx, "denied-barred")))
                } @else if is_outside {
                    (notice(&t!(ctx, "denied-door-closed")))
                }
            }
        })
    }

    /// The event's stage, with the running round's timer or the last round's deal.
    pub fn heading(&self, regions: &mut Regions) -> Markup {
        let Self { ctx, view, .. } = *self;
        let EventView { round, rounds, .. } = *view;
        let (stage, title) = match view.stage {
            EventStage::Waiting => ("waiting", t!(ctx, "event-waiting")),
            EventStage::Running { .. } => {
                ("running", t!(ctx, "event-round", round = round, rounds = rounds))
            }
            EventStage::Between => {
                ("between", t!(ctx, "event-round-over", round = round, rounds = rounds))
            }
            EventStage::Over => ("over", t!(ctx, "event-over")),
        };
        let left = match view.stage {
            EventStage::Running { left } => Some(left),
            _ => None,
        };
        let timer_key = (view.clock_epoch, round, left.map(|left| left.as_secs() / TIMER_SECONDS));
        html! {
            (regions.region("stage", html! {
                h1 data-stage=(stage) data-round=(round) aria-live="polite" { (title) }
                @if let Some(deal) = &view.deal { (G::revealed_deal(ctx, deal)) }
            }))
            (regions.lazy("timer", timer_key, || html! {
                @if let Some(left) = left { p.timer { (time_left(ctx, left, true)) } }
            }))
        }
    }

    fn own_status(&self) -> Markup {
        let Self { ctx, code, view } = *self;
        html! {
            @match view.you() {
                None => p { (t!(ctx, "event-named", code = code.to_string())) },
                Some(you) if view.is_running() && !you.progress.is_done() => {
                    a.button.primary href=(ctx.url(paths::EVENT_PLAY.of(code))) {
                        (t!(ctx, "event-to-board"))
                    }
                }
                Some(you) => {
                    p.result {
                        bdi { (entrant_name(ctx, you.name.as_ref())) }
                        @if view.round > 0 { ": " (G::progress_text(ctx, you.progress)) }
                    }
                    @if view.stage != EventStage::Over { p { (t!(ctx, "event-moves-on")) } }
                }
            }
        }
    }

    /// The button that starts the next round, or stops the running one.
    pub fn host_button(&self, screen: Screen) -> Markup {
        let Self { ctx, code, view } = *self;
        let form = |command, round: u8, button: Markup| {
            let content = html! {
                (hidden("round", round))
                @if screen == Screen::Projector { (hidden("screen", 1)) }
                (button)
            };
            post_form(ctx, COMMAND.of(code, command), content)
        };
        match view.stage {
            _ if !view.is_host => Markup::default(),
            EventStage::Over => Markup::default(),
            EventStage::Running { .. } => {
                let warning = G::event_text(ctx, &view.rules, EventText::StopWarning);
                let button = html! { button.danger { (t!(ctx, "event-stop-confirm")) } };
                let stop = form(EventCommand::Stop, view.round, button);
                html! {
                    div.request { (with_confirmation(ctx, &t!(ctx, "event-stop"), &warning, stop)) }
                }
            }
            EventStage::Waiting | EventStage::Between => {
                let next = view.round + 1;
                let label = t!(ctx, "event-start", round = next);
                form(EventCommand::Start, next, html! { button #go .primary { (label) } })
            }
        }
    }

    fn host_links(&self) -> Markup {
        let Self { ctx, code, .. } = *self;
        html! {
            div.pair {
                a.button href=(ctx.url(paths::EVENT_SCREEN.of(code))) {
                    (t!(ctx, "event-projector"))
                }
                a.button href=(ctx.url(paths::EVENT_PEOPLE.of(code))) { (t!(ctx, "event-people")) }
            }
            p.hint.centred {
                a.roomy href=(ctx.url(paths::EVENT_CSV.of(code))) download {
                    (t!(ctx, "event-download"))
                }
            }
        }
    }

    /// The entrants, and in a running round how far each has come.
    pub fn people(&self) -> Markup {
        let Self { ctx, view, .. } = *self;
        let count = view.people.len();
        let done = view.people.iter().filter(|entrant| entrant.progress.is_done()).count();
        html! {
            h2 {
                @if view.is_running() {
                    (t!(ctx, "event-done", done = done, count = count))
                } @else {
                    (t!(ctx, "contest-players", count = count))
                }
            }
            ul.people.many[count > 60] { @for entrant in &view.people { (self.entrant(entrant)) } }
        }
    }

    fn entrant(&self, entrant: &EntrantView) -> Markup {
        let progress = if self.view.is_running() { entrant.progress } else { Progress::NotBegun };
        html! {
            li.cracked[progress.is_won()].missed[progress == Progress::Lost] {
                bdi { (entrant_name(self.ctx, entrant.name.as_ref())) }
                @match progress {
                    Progress::NotBegun => {}
                    Progress::Playing { moves } => { " " b { (moves) } }
                    Progress::Won { score } => { " " b { "✓ " (score) } }
                    Progress::Lost => { " " b { "✕" } }
                }
            }
        }
    }

    /// The standings, once a round is over.
    pub fn standings(&self) -> Markup {
        let ctx = self.ctx;
        let EventView { rules, standings, .. } = self.view;
        let column = ScoreColumn::Points;
        html! {
            @if standings.first().is_some_and(|standing| !standing.rounds.is_empty()) {
                section.card {
                    h2 { (t!(ctx, "standings")) }
                    @let lines = standings.iter().enumerate();
                    @let lines = lines.filter(|(index, line)| *index < MAX_LISTED || line.is_you);
                    @let lines = lines.map(|(_, line)| line);
                    (standings::table::<G>(ctx, rules, lines, standings.len(), &column))
                }
            }
        }
    }

    fn reviews(&self) -> Markup {
        let Self { ctx, view, .. } = *self;
        html! {
            @if !view.reviews.is_empty() {
                nav.card aria-labelledby="own-reviews" {
                    h2 #own-reviews { (t!(ctx, "event-reviews")) }
                    div.chips {
                        @for &(round, key) in &view.reviews {
                            a.button.small href=(ctx.url(paths::REVIEW.of(key))) {
                                (t!(ctx, "event-round-short", round = round))
                            }
                        }
                    }
                }
            }
        }
    }

    /// How the event is played and scored.
    pub fn rules(&self) -> Markup {
        let Self { ctx, view, .. } = *self;
        let time = match (view.round_time.as_secs() / 60, view.round_time.as_secs() % 60) {
            (minutes, 0) => minutes.to_string(),
            (minutes, seconds) => format!("{minutes}:{seconds:02}"),
        };
        html! {
            p.hint #rule {
                (G::rules_text(ctx, &view.rules)) ". "
                (t!(ctx, "event-plan", rounds = view.rounds, time = time)) " "
                (G::event_text(ctx, &view.rules, EventText::Scoring))
            }
        }
    }
}
