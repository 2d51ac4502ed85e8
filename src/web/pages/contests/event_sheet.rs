//! An event drawn for a phone, and the parts that the projector shares with it.

use maud::{Markup, html};

use super::event::Screen;
use super::event_forms::{POST, Post, join_form};
use super::standings::{self, Score};
use super::{name_of, progress_in_words};
use crate::app::contests::{EventStage, EventView, Progress};
use crate::base::ids::TableCode;
use crate::games::codebreaker::engine::has_par;
use crate::web::games::codebreaker::{rows, rules};
use crate::web::http::Reader;
use crate::web::ui::countdown::time_left;
use crate::web::ui::parts::{asking_first, hidden, invitation, notice, post_button};
use crate::web::ui::paths;
use crate::web::ui::regions::Regions;
use crate::wording::t;

const MOST_LISTED: usize = 10;
/// A timer is drawn again this often, since a phone that sleeps stops its animation.
const TIMER_SECONDS: u64 = 20;

#[derive(Clone, Copy)]
pub struct Sheet<'a> {
    pub reader: &'a Reader,
    pub code: TableCode,
    pub view: &'a EventView,
}

impl Sheet<'_> {
    pub fn phone(self, typed: Option<&str>, regions: &mut Regions) -> Markup {
        let Self { reader, code, view } = self;
        let is_over = matches!(view.stage, EventStage::Over { .. });
        let is_outside = view.you().is_none() && !view.is_host && !is_over;
        let may_join = is_outside && !view.is_barred && !view.is_closed;
        regions.holds_inputs |= may_join;
        html! {
            div.columns {
                div {
                    section.hero.wood.day { (self.heading(regions)) (regions.region("own", self.own())) }
                    (regions.lazy("door", (is_outside, may_join, view.is_barred), || html! {
                        @if may_join { section.card { (join_form(reader, code, typed)) } }
                        @else if is_outside && view.is_barred { (notice(&t!(reader, "denied-barred"))) }
                        @else if is_outside { (notice(&t!(reader, "denied-door-closed"))) }
                    }))
                    (regions.region("controls", html! { (self.controls(Screen::Phone)) @if view.is_host { (self.host_links()) } }))
                    (regions.region("invitation", html! { @if view.is_host && !is_over { (invitation(reader, code, paths::EVENT.of(code))) } }))
                }
                div {
                    (regions.region("standings", html! { @if !view.is_running() { (self.standings(MOST_LISTED)) } }))
                    (regions.region("people", html! { @if view.is_host && !is_over { section.card { (self.people()) } } }))
                    (regions.region("reviews", self.reviews()))
                    (self.rule())
                }
            }
        }
    }

    /// The stage that the event is at, with the timer or the secret.
    pub fn heading(self, regions: &mut Regions) -> Markup {
        let Self { reader, view, .. } = self;
        let (round, rounds) = (view.round, view.rounds);
        let (stage, title, secret, left) = match view.stage {
            EventStage::Waiting => ("waiting", t!(reader, "event-waiting"), None, None),
            EventStage::Running { left } => (
                "running",
                t!(reader, "event-round", round = round, rounds = rounds),
                None,
                Some(left),
            ),
            EventStage::Between { secret } => (
                "between",
                t!(reader, "event-round-over", round = round, rounds = rounds),
                Some(secret),
                None,
            ),
            EventStage::Over { secret } => ("over", t!(reader, "event-over"), Some(secret), None),
        };
        let stage = html! {
            h1 data-stage=(stage) data-round=(round) aria-live="polite" { (title) }
            @if let Some(secret) = secret { (rows::secret(reader, secret)) }
        };
        let timer_key = (view.run.0, round, left.map(|left| left.as_secs() / TIMER_SECONDS));
        html! {
            (regions.region("stage", stage))
            (regions.lazy("timer", timer_key, || html! { @if let Some(left) = left { p.timer { (time_left(reader, left, true)) } } }))
        }
    }

    fn own(self) -> Markup {
        let Self { reader, code, view } = self;
        html! {
            @match view.you() {
                None => p { (t!(reader, "event-named", code = code.to_string())) },
                Some(you) if view.is_running() && !you.progress.is_done() => {
                    a.button.primary href=(reader.url(paths::EVENT_PLAY.of(code))) { (t!(reader, "event-to-board")) }
                }
                Some(you) => {
                    p.result { bdi { (name_of(reader, you.name.as_ref())) } @if view.round > 0 { ": " (progress_in_words(reader, you.progress)) } }
                    @if !matches!(view.stage, EventStage::Over { .. }) { p { (t!(reader, "event-moves-on")) } }
                }
            }
        }
    }

    /// The host's one button.
    pub fn controls(self, screen: Screen) -> Markup {
        let Self { reader, code, view } = self;
        let form = |post, round: u8, button: Markup| {
            let fields = html! { (hidden("round", round)) @if screen == Screen::Projector { (hidden("screen", 1)) } (button) };
            post_button(reader, POST.of(code, post), fields)
        };
        let next = view.round + 1;
        html! {
            @match view.stage {
                _ if !view.is_host => {}
                EventStage::Over { .. } => {}
                EventStage::Running { .. } => {
                    @let stop = form(Post::Stop, view.round, html! { button.danger { (t!(reader, "event-stop-confirm")) } });
                    div.request { (asking_first(&t!(reader, "event-stop"), &t!(reader, "event-stop-cost"), stop)) }
                }
                _ => (form(Post::Start, next, html! { button #go .primary { (t!(reader, "event-start", round = next)) } })),
            }
        }
    }

    fn host_links(self) -> Markup {
        let Self { reader, code, .. } = self;
        html! {
            div.pair {
                a.button href=(reader.url(paths::EVENT_SCREEN.of(code))) { (t!(reader, "event-projector")) }
                a.button href=(reader.url(paths::EVENT_PEOPLE.of(code))) { (t!(reader, "event-people")) }
            }
            p.hint.centred { a.roomy href=(reader.url(paths::EVENT_CSV.of(code))) download { (t!(reader, "event-download")) } }
        }
    }

    /// Who is in, and in a running round how far each has come.
    pub fn people(self) -> Markup {
        let Self { reader, view, .. } = self;
        let (count, done) = (
            view.people.len(),
            view.people.iter().filter(|person| person.progress.is_done()).count(),
        );
        html! {
            h2 { @if view.is_running() { (t!(reader, "event-done", done = done, count = count)) } @else { (t!(reader, "contest-players", count = count)) } }
            ul.people.many[count > 60] {
                @for person in &view.people {
                    @let progress = Some(person.progress).filter(|_| view.is_running());
                    li.cracked[matches!(progress, Some(Progress::Cracked { .. }))].missed[progress == Some(Progress::Missed)] {
                        bdi { (name_of(reader, person.name.as_ref())) }
                        @match progress {
                            Some(Progress::Guessing { used }) => { " " b { (used) } }
                            Some(Progress::Cracked { used }) => { " " b { "✓ " (used) } }
                            Some(Progress::Missed) => { " " b { "✕" } }
                            _ => {}
                        }
                    }
                }
            }
        }
    }

    pub fn standings(self, most: usize) -> Markup {
        let Self { reader, view, .. } = self;
        html! {
            @if view.standings.first().is_some_and(|line| !line.rounds.is_empty()) {
                section.card { h2 { (t!(reader, "standings")) } (standings::table(reader, view.rules.setup, &view.standings, Score::Points, most)) }
            }
        }
    }

    fn reviews(self) -> Markup {
        let reader = self.reader;
        html! {
            @if !self.view.reviews.is_empty() {
                nav.card aria-labelledby="own-reviews" {
                    h2 #own-reviews { (t!(reader, "event-reviews")) }
                    div.chips { @for &(round, key) in &self.view.reviews { a.button.small href=(reader.url(paths::REVIEW.of(key))) { (t!(reader, "event-round-short", round = round)) } } }
                }
            }
        }
    }

    /// How the event is played and scored.
    pub fn rule(self) -> Markup {
        let Self { reader, view, .. } = self;
        let time = match (view.round_time.as_secs() / 60, view.round_time.as_secs() % 60) {
            (minutes, 0) => minutes.to_string(),
            (minutes, seconds) => format!("{minutes}:{seconds:02}"),
        };
        html! {
            p.hint #rule {
                (rules::describe(reader, &view.rules)) ". "
                (t!(reader, "event-plan", rounds = view.rounds, time = time)) " "
                (t!(reader, "event-rule", most = view.rules.guesses)) " "
                @if has_par(view.rules.setup) { (t!(reader, "event-ties")) } @else { (t!(reader, "skill-one-step-note")) }
            }
        }
    }
}
