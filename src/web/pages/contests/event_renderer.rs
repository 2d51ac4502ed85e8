//! An event's page for a phone, and the parts that the projector shares with it.

use maud::{Markup, html};

use super::event::{RejectedForm, Screen};
use super::{event_controls, event_door, standings};
use crate::app::contests::{EntrantRole, EntrantView, EventStage, EventView, Progress};
use crate::base::ids::TableCode;
use crate::games::{with_kind, with_same_deal};
use crate::table::ContestId;
use crate::web::games::contests::ContestPages;
use crate::web::games::contests::SameDealPages;
use crate::web::http::{Href, PageContext};
use crate::web::ui::contests::entrant_name;
use crate::web::ui::countdown::time_left;
use crate::web::ui::parts::{back_link, invitation};
use crate::web::ui::paths;
use crate::web::ui::regions::Regions;
use crate::web::ui::report::ReportSource;
use crate::wording::t;

/// The timer is sent again this often, since a sleeping phone pauses its animation.
const TIMER_SECONDS: u64 = 20;

#[derive(Clone, Copy)]
pub struct EventRenderer<'a> {
    pub ctx: &'a PageContext,
    pub code: TableCode,
    pub view: &'a EventView,
    pub screen: Screen,
}

/// What differs between the same deal and a tournament.
#[derive(Default)]
pub struct FormatParts {
    /// Under the heading, such as the last round's code.
    pub deal: Markup,
    /// On a phone: how it goes for the reader, and the way to their game.
    pub own_status: Markup,
    /// On a phone: the reader's games.
    pub own_games: Markup,
    /// On a projector: all but the heading and the way in.
    pub results: Markup,
    /// How the event is played and scored.
    pub rule: Markup,
    /// What it costs the entrants if the host ends a round early.
    pub stop_warning: String,
}

impl EventRenderer<'_> {
    pub fn phone(
        &self,
        parts: &FormatParts,
        rejected: RejectedForm,
        regions: &mut Regions,
    ) -> Markup {
        let Self { ctx, code, view, .. } = *self;
        let is_hosting = view.is_host && view.stage != EventStage::Over;
        let shows_standings = self.has_standings();
        // The host of a class follows how far each has come.
        let shows_people = !shows_standings || is_hosting && !view.plan.is_tournament();
        html! {
            @if let Some(group) = &view.group {
                (back_link(ctx, paths::GROUP.of(group.key), &group.title.to_string()))
            }
            div.columns {
                div {
                    section.hero.wood.day {
                        (self.heading(parts, regions))
                        (regions.region("own", self.own_status(parts)))
                    }
                    (event_door::door(self, rejected, regions))
                    (regions.region("requests", event_door::requests(self)))
                    (regions.region("controls", html! {
                        (event_controls::main_button(self, parts))
                        (event_controls::links(self))
                    }))
                    (regions.region("games", parts.own_games.clone()))
                    (regions.region("invitation", html! {
                        @if is_hosting && !view.is_closed { (self.invitation()) }
                    }))
                }
                div {
                    (regions.region("standings", html! {
                        @if shows_standings { (self.standings(usize::MAX)) }
                    }))
                    (regions.region("people", html! {
                        @if shows_people { section.card { (self.people()) } }
                    }))
                    (regions.region("leaving", event_controls::own_place(self)))
                    p.hint #rule { (parts.rule) }
                }
            }
            (regions.region("report", html! {
                @if view.is_host || view.you().is_some() {
                    p.tools { (ReportSource::Contest(ContestId::Event(code)).link(ctx)) }
                }
            }))
        }
    }

    /// Once timed rounds have begun it is only for latecomers, and is folded away.
    fn invitation(&self) -> Markup {
        let Self { ctx, code, view, .. } = *self;
        let invitation = invitation(ctx, Some(code), paths::EVENT.of(code));
        match view.round {
            0 => invitation,
            _ if view.plan.is_homework() => invitation,
            _ => html! { details { summary { (t!(ctx, "event-invite-late")) } (invitation) } },
        }
    }

    /// The event's stage, with the running round's timer or the last round's deal.
    pub fn heading(&self, parts: &FormatParts, regions: &mut Regions) -> Markup {
        let Self { ctx, view, .. } = *self;
        let round = self.shown_round();
        let rounds = view.plan.rounds;
        let stage = if round < view.round { EventStage::Between } else { view.stage };
        let (stage, title) = match stage {
            EventStage::Waiting => ("waiting", t!(ctx, "event-waiting")),
            EventStage::Running { .. } if view.plan.days.is_some() => {
                ("running", t!(ctx, "event-state-running"))
            }
            EventStage::Running { .. } => {
                ("running", t!(ctx, "event-round", round = round, rounds = rounds))
            }
            EventStage::Between => {
                ("between", t!(ctx, "event-round-over", round = round, rounds = rounds))
            }
            EventStage::Over => ("over", t!(ctx, "event-over")),
        };
        let left = match view.stage {
            EventStage::Running { left } if round == view.round => left,
            _ => None,
        };
        let timer_key = (view.clock_epoch, round, left.map(|left| left.as_secs() / TIMER_SECONDS));
        html! {
            (regions.region("stage", html! {
                h1 data-stage=(stage) data-round=(round) aria-live="polite" { (title) }
                (parts.deal)
            }))
            (regions.lazy("timer", timer_key, || html! {
                @if let Some(left) = left { p.timer { (time_left(ctx, left, true)) } }
            }))
        }
    }

    /// The latest round, unless a projector looks back on an earlier one.
    pub fn shown_round(&self) -> u8 {
        match self.screen {
            _ if self.view.is_open(1) => self.view.round,
            Screen::Projector(_, Some(round @ 1..)) => round.min(self.view.round),
            _ => self.view.round,
        }
    }

    fn own_status(&self, parts: &FormatParts) -> Markup {
        let Self { ctx, code, view, .. } = *self;
        html! {
            @if view.you().is_some() {
                (parts.own_status)
            } @else {
                p { (t!(ctx, "event-named", code = code.to_string())) }
            }
        }
    }

    /// The entrants. A host and a projector also see how far each has come on the same deal.
    pub fn people(&self) -> Markup {
        let Self { ctx, view, screen, .. } = *self;
        let shows_progress = view.is_running() && (view.is_host || !screen.is_phone());
        let present = || view.entrants().filter(|one| one.role != EntrantRole::Withdrawn);
        let count = present().count();
        let done = present().filter(|entrant| entrant.progress.is_done()).count();
        html! {
            h2 {
                @if shows_progress {
                    (t!(ctx, "event-done", done = done, count = count))
                } @else {
                    (t!(ctx, "contest-players", count = count))
                }
            }
            ul.people.many[count > 60] {
                @for entrant in present() { (self.entrant(entrant, shows_progress)) }
            }
        }
    }

    fn entrant(&self, entrant: &EntrantView, shows_progress: bool) -> Markup {
        let progress = if shows_progress { entrant.progress } else { Progress::NotBegun };
        let hides_score = with_same_deal!(&self.view.game, G => G::SCORES_MOVES) == Some(false);
        let is_ticked = progress.is_won() || (hides_score && progress.is_done());
        html! {
            li.cracked[is_ticked].missed[progress.is_done() && !is_ticked] {
                bdi { (entrant_name(self.ctx, entrant.name.as_ref())) }
                @match progress {
                    _ if shows_progress && self.view.plan.is_homework() => {
                        " " b { (entrant.rounds_done) "/" (self.view.plan.rounds) }
                    }
                    _ if hides_score && is_ticked => { " " b { "✓" } }
                    Progress::NotBegun => {}
                    Progress::Playing { moves } => { " " b { (moves) } }
                    Progress::Won { score } => { " " b { "✓ " (score) } }
                    Progress::Lost => { " " b { "✕" } }
                }
            }
        }
    }

    /// On the same deal there are none until a round is over.
    pub fn has_standings(&self) -> bool {
        let view = self.view;
        match view.plan.is_tournament() {
            true => view.round > 0,
            false => view.standings.first().is_some_and(|standing| !standing.rounds.is_empty()),
        }
    }

    /// A card with the first `most` lines of the standings.
    pub fn standings(&self, most: usize) -> Markup {
        let Self { ctx, code, view, screen } = *self;
        let lines = &view.standings[..view.standings.len().min(most)];
        let column = standings::ScoreColumn::Points;
        let in_order = |order| -> Href { screen.in_order(order).href(code) };
        let table = with_kind!(&view.game, G => {
            let rules = view.rules.of::<G>().filter(|_| G::HAS_LUCK && !view.plan.is_on_boards);
            html! {
                @if rules.is_some() {
                    @let by_points = t!(ctx, "standings-by-points");
                    (standings::order_tabs(ctx, view.order, by_points, in_order))
                }
                (standings::table::<G>(ctx, rules.as_ref(), lines, view.standings.len(), &column))
            }
        });
        html! { section.card { h2 { (t!(ctx, "standings")) } (table.unwrap_or_default()) } }
    }
}
