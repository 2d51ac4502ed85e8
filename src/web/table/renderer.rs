//! Renders a table: as a whole page, as a new `main` after a form, or as the changed regions.

use maud::{Markup, html};

use super::forms::TableForms;
use super::status::{Heading, status};
use super::{
    BoardProps, Regions, Rejection, TableSnapshot, TableUi, curtain, door, play_area, viewing,
    waiting_room,
};

use crate::base::ids::TableCode;
use crate::table::{Phase, TableView};
use crate::web::http::{Flash, PageContext, RequestContext, Script};
use crate::web::ui::page::{Page, title};
use crate::web::ui::parts::{news, notice, tap_guard};
use crate::web::ui::{contests, flash, inbox, live, lobby, paths};
use crate::wording::t;

/// How long the result of an event's round is shown when JavaScript is off.
const RESULT_SECONDS: u64 = 6;

pub struct TableRenderer<'a, G: TableUi> {
    pub ctx: &'a PageContext,
    pub code: TableCode,
    pub snapshot: &'a TableSnapshot<G>,
    pub rejection: Option<&'a Rejection<'a, G>>,
    /// Whether the extras hold something that the visitor asked for, such as advice, which a reload
    /// would lose.
    pub has_requested_extras: bool,
    pub browser: BrowserState,
}

/// What the page needs to know of the browser that asked for it.
#[derive(Default)]
pub struct BrowserState {
    flash: Option<Flash>,
    script: Script,
    lacks_cookies: bool,
    is_from_here: bool,
    follows_tap: bool,
}

impl BrowserState {
    pub fn of(request: &RequestContext) -> Self {
        Self {
            flash: request.flash,
            script: request.script,
            lacks_cookies: !request.has_cookies,
            is_from_here: request.is_from_here,
            follows_tap: request.follows_tap,
        }
    }
}

impl<'a, G: TableUi> TableRenderer<'a, G> {
    /// The whole page, and whether it reloads when JavaScript is off.
    pub fn page(&self) -> (Markup, bool) {
        let ctx = self.ctx;
        let script = self.browser.script;
        let table = paths::TABLE.of(self.code);
        let heading = self.heading();
        let (main, holds_inputs) = self.main(&heading);
        let is_over = self.snapshot.access.table().is_some_and(|it| it.phase == Phase::Over);
        // A page that kept reloading would never get as far as the event's.
        let returns = is_over && viewing(self.code, &self.snapshot.access).event.is_some();
        let would_lose = holds_inputs || self.has_requested_extras || self.rejection.is_some();
        let reloads =
            (self.is_waiting() && !returns || G::awaits_job(&self.snapshot.extras)) && !would_lose;
        let head = html! { @if reloads { (live::reload(script)) } (self.return_to_event()) };
        // The ARIA live region must survive swaps, as the poller must.
        let persistent = html! {
            (live::poller(ctx, script, &table, paths::POLL.of(self.code), reloads))
            div #announcer .unseen aria-live="polite" {}
            (self.round_notice())
        };
        let mut page =
            Page::new(self.title(&heading), main).of_game::<G>().with_head(head).shown_at(table);
        if self.snapshot.access.table().is_none_or(|table| table.policy.has_own_devices()) {
            page = page.with_style(lobby::STYLE);
        }
        if self.snapshot.access.table().is_some_and(|table| table.policy.shares_device()) {
            page = page.with_cover(curtain::after_back(self.forms()));
        }

        page = page.viewing(viewing(self.code, &self.snapshot.access));
        page = page.guarded(self.browser.follows_tap).unlisted().with_htmx(persistent);
        (page.render(ctx, &self.snapshot.inbox, self.waiting()), reloads)
    }

    /// With JavaScript off, tells someone who is still playing that their event's round has ended.
    fn round_notice(&self) -> Markup {
        let playing = self
            .snapshot
            .access
            .table()
            .filter(|table| table.phase == Phase::Playing && table.policy.is_same_deal());
        let Some(round) = playing.and_then(|table| table.round) else { return Markup::default() };
        live::without_script(self.browser.script, contests::round_notice(self.ctx, round))
    }

    /// With JavaScript off, redirects someone back to their event: once they have seen their
    /// result, or when the round's time is up.
    fn return_to_event(&self) -> Markup {
        let event = viewing(self.code, &self.snapshot.access).event;
        let Some((code, props)) = event.zip(self.props()) else { return Markup::default() };
        let seconds = match (props.table.phase, props.game.clocks.first()) {
            (Phase::Over, _) => RESULT_SECONDS,
            (_, Some((_, left))) if props.table.policy.is_same_deal() => left.as_secs() + 1,
            _ => return Markup::default(),
        };
        let refresh = format!("{seconds};url={}", self.ctx.url(paths::EVENT.of(code)));
        live::without_script(
            self.browser.script,
            html! { meta http-equiv="refresh" content=(refresh); },
        )
    }

    /// The answer to an htmx form that sent no `seen`: all of `main`.
    pub fn swap(&self) -> Markup {
        let heading = self.heading();
        html! {
            (title(self.ctx, &self.title(&heading)))
            (self.main(&heading).0)
            (inbox::badge_update(self.ctx, self.waiting()))
            (tap_guard())
            @if self.rejection.is_none() { (self.announcement(&heading)) }
        }
    }

    /// The answer to a poll or a move, as out-of-band swaps: the heading, and the regions whose
    /// fingerprints are not in `seen`.
    pub fn update(&self, seen: &str) -> Markup {
        let mut regions =
            Regions::new(self.code, Some(seen.rsplit('-').next().unwrap_or_default()));
        self.body(&mut regions);
        let heading = self.heading();
        let (fingerprints, changed) = regions.finish();
        html! {
            (title(self.ctx, &self.title(&heading)))
            (self.status(&heading, &fingerprints, true))
            (changed)
            (inbox::badge_update(self.ctx, self.waiting()))
            (self.announcement(&heading))
        }
    }

    /// Whether the game that the reader has moved in goes on, so that the page must not scroll.
    pub fn is_mid_game(&self) -> bool {
        self.props().is_some_and(|props| {
            props.table.phase == Phase::Playing
                && props.game.token.is_some_and(|token| token.attempts > 0)
        })
    }

    /// Whether a refusal is said beside the move form, which must then stay in view.
    pub fn is_refused_at_move(&self) -> bool {
        self.props().is_some_and(|props| props.notice_is_at_move())
    }

    fn forms(&self) -> TableForms<'a> {
        TableForms { ctx: self.ctx, code: self.code }
    }

    fn props(&self) -> Option<BoardProps<'a, G>> {
        Some(BoardProps { rejection: self.rejection, ..BoardProps::of(self.ctx, self.snapshot)? })
    }

    /// Whether what happens next is up to someone at another browser, or to a robot.
    fn is_waiting(&self) -> bool {
        let Some(table) = self.snapshot.access.table() else { return true };
        let is_own_turn = table.game.as_ref().is_some_and(|game| game.is_your_turn);
        let is_over = table.phase == Phase::Over;
        let owns_table = table.roster.is_host && (table.policy.shares_device() || is_over);
        !is_own_turn && !owns_table
    }

    fn heading(&self) -> Heading {
        Heading::of(self.ctx, &self.snapshot.access)
    }

    fn title(&self, Heading { headline, game }: &Heading) -> String {
        let mark =
            if self.props().is_some_and(|props| props.game.is_your_turn) { "● " } else { "" };
        format!("{mark}{headline} · {game}")
    }

    /// How much waits for the reader. This table counts on their move, also behind the curtain.
    fn waiting(&self) -> u32 {
        let is_here = self.props().is_some_and(|BoardProps { table, game, .. }| {
            game.is_your_turn || game.must_hand_over || table.phase == Phase::Curtain
        });
        self.snapshot.inbox.count + u32::from(is_here)
    }

    fn announcement(&self, heading: &Heading) -> Markup {
        let props = self.props().filter(|props| props.table.phase != Phase::Curtain);
        let latest = props.map(|props| G::announcement(&props)).unwrap_or_default();
        html! { div #announcer hx-swap-oob="innerHTML" { (latest) " " (heading.headline) } }
    }

    fn status(&self, heading: &Heading, fingerprints: &str, is_update: bool) -> Markup {
        let seen = format!("{:x}-{fingerprints}", self.snapshot.access.version());
        status(
            self.ctx,
            &self.snapshot.access,
            heading,
            &self.forms().url(paths::POLL),
            &seen,
            is_update,
        )
    }

    /// All of `main`, and whether it holds inputs.
    fn main(&self, heading: &Heading) -> (Markup, bool) {
        let mut regions = Regions::new(self.code, None);
        let body = self.body(&mut regions);
        let holds_inputs = regions.holds_inputs;
        let refresh =
            html! { a.refresh href=(self.forms().url(paths::TABLE)) { (t!(self.ctx, "refresh")) } };
        let main = html! {
            (self.status(heading, &regions.finish().0, false))
            (live::without_script(self.browser.script, refresh))
            (body)
        };
        (main, holds_inputs)
    }

    fn body(&self, regions: &mut Regions) -> Markup {
        let forms = self.forms();
        let access = &self.snapshot.access;
        let table = access.table();
        let game = table.and_then(|table| table.game.as_ref());
        let layout = (table.map(|table| table.phase), game.map(|game| (game.number, game.seat)));
        // An error message stays until the viewer's turn changes.
        let notice_key = (layout, game.map(|game| (game.token, game.is_your_turn)));
        let table_key = (table.map(TableView::is_alone), game.is_some());
        let render_table = |regions: &mut Regions| match (table, self.props()) {
            (None, _) => Markup::default(),
            (Some(table), None) => {
                waiting_room::waiting_room(forms, table, self.rejection, regions)
            }
            (Some(_), Some(props)) => play_area::columns(&props, access, layout, regions),
        };
        regions.keyed("page", self.ctx.language, |regions| {
            html! {
                (regions.keyed("notice", notice_key, |_| html! { (self.notice()) (self.flash()) }))
                (regions.region("guest", self.guest_has_seat()))
                // Outside the table's region, so that a game's start spares a half-typed name.
                (door::door(forms, access, self.rejection, regions))
                (regions.keyed("table", table_key, render_table))
            }
        })
    }

    /// The flash message, or a warning that the browser sends no cookies.
    fn flash(&self) -> Markup {
        let ctx = self.ctx;
        let browser = &self.browser;
        // A visitor who follows a link to a room has no cookie yet, and needs no warning.
        let needs_cookies = browser.is_from_here || !self.snapshot.access.door().takes_newcomers;
        match browser.flash {
            None if browser.lacks_cookies && needs_cookies => news(&t!(ctx, "no-cookies")),
            flash => flash::message(ctx, flash),
        }
    }

    fn notice(&self) -> Markup {
        let props = self.props();
        let rejection =
            self.rejection.filter(|_| !props.as_ref().is_some_and(BoardProps::notice_is_at_move));
        let Some(rejection) = rejection else { return Markup::default() };
        let mut message =
            rejection.error.message(self.ctx, props.as_ref().map(|props| &props.game.view));
        // While another player moves there is no form to refill, so the message quotes the move.
        let on_own_device = props.filter(|props| !props.table.policy.shares_device());
        if let Some(typed) = on_own_device.and_then(|props| props.typed().filled("move")) {
            message = t!(self.ctx, "refusal-with-typed", reason = message, typed = typed);
        }
        notice(&message)
    }

    /// Tells a signed-in player that this device's guest has a seat here.
    fn guest_has_seat(&self) -> Markup {
        let ctx = self.ctx;
        let devices = ctx.url(paths::RECORD.href().at("devices"));
        html! {
            @if self.snapshot.details.guest_has_seat {
                p.card {
                    (t!(ctx, "devices-guest-has-seat")) " "
                    a.roomy href=(devices) { (t!(ctx, "devices-title")) }
                }
            }
        }
    }
}
