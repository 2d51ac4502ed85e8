//! A table's page as a whole, and the parts of it that a post or a poll sends.

use maud::{Markup, html};

use super::forms::{Forms, Post};
use super::status::{headline, status};
use super::{Look, Regions, Rejection, Scene, TableUi, clocks, company, log, waiting_room};
use crate::base::ids::TableCode;
use crate::table::{Phase, Place, Sight, TableView};
use crate::web::http::Reader;
use crate::web::ui::page::{Page, title, waiting_badge};
use crate::web::ui::parts::{hidden, notice};
use crate::web::ui::paths;
use crate::wording::t;

/// Seconds between reloads with JavaScript off, on a page where nothing can be typed.
const REFRESH_SECONDS: u32 = 4;

pub struct Drawing<'a, G: TableUi> {
    pub reader: &'a Reader,
    pub code: TableCode,
    pub look: &'a Look<G>,
    pub rejection: Option<&'a Rejection<'a, G>>,
    /// Whether the extras hold something that was asked for, such as advice, which a reload would lose.
    pub is_answer: bool,
}

impl<'a, G: TableUi> Drawing<'a, G> {
    pub fn page(&self) -> Markup {
        let reader = self.reader;
        let (main, holds_inputs) = self.main();
        let would_lose = holds_inputs || self.is_answer || self.rejection.is_some();
        let refreshes = (self.is_waiting() || G::awaits_job(&self.look.extras)) && !would_lose;
        let head = html! {
            @if refreshes { noscript { meta http-equiv="refresh" content=(REFRESH_SECONDS); } }
        };
        // The poller and the live region stand outside all that is swapped. A failed poll gets no
        // `again`, and is followed up by the timer.
        let lasting = html! {
            div #poller hx-get=(self.forms().url(paths::POLL)) hx-include="#seen" hx-swap="none"
                hx-trigger="load, again delay:20ms, every 3s" hx-sync="this:drop" {
                p.offline role="status" { (t!(reader, "reconnecting")) }
            }
            div #announcer .unseen aria-live="polite" {}
        };
        Page::new(self.title(), main)
            .with_stylesheet(G::STYLESHEET)
            .with_head(head)
            .shown_at(paths::TABLE.of(self.code))
            .unlisted()
            .with_htmx(lasting)
            .render(reader, self.waiting())
    }

    /// The answer to any other form that htmx sent: all of `main`.
    pub fn swap(&self) -> Markup {
        html! { (title(&self.title())) (self.main().0) (self.badge()) @if self.rejection.is_none() { (self.announcement()) } }
    }

    /// The answer to a poll or a move: the heading, and the regions whose fingerprints are not in `seen`.
    pub fn update(&self, seen: &str) -> Markup {
        let mut regions =
            Regions::new(self.code, Some(seen.rsplit('-').next().unwrap_or_default()));
        self.body(&mut regions);
        let (prints, changed) = regions.finish();
        html! { (title(&self.title())) (self.status(&prints, true)) (changed) (self.badge()) (self.announcement()) }
    }

    /// Whether the reader is at the move form, or near it, and must not be scrolled away.
    pub fn is_mid_move(&self) -> bool {
        self.scene().is_some_and(|scene| match self.rejection {
            Some(_) => scene.notice_is_at_move(),
            None => {
                scene.table.phase == Phase::Playing
                    && scene.game.token.is_some_and(|token| token.attempts > 0)
            }
        })
    }

    fn forms(&self) -> Forms<'a> {
        Forms { reader: self.reader, code: self.code }
    }

    fn scene(&self) -> Option<Scene<'a, G>> {
        Some(Scene { rejection: self.rejection, ..Scene::of(self.reader, self.look)? })
    }

    /// Whether what happens next is up to someone at another browser, or to a robot.
    fn is_waiting(&self) -> bool {
        let Some(table) = self.look.sight.table() else { return true };
        let is_own_turn = table.game.as_ref().is_some_and(|game| game.is_your_turn);
        let is_over = table.phase == Phase::Over;
        let owns_table = table.company.is_host && (table.policy.shares_device() || is_over);
        !is_own_turn && !owns_table
    }

    fn title(&self) -> String {
        let mark =
            if self.scene().is_some_and(|scene| scene.game.is_your_turn) { "● " } else { "" };
        format!("{mark}{} · {}", headline(self.reader, &self.look.sight), G::title(self.reader))
    }

    /// How many games wait for the reader's move. Behind a curtain, this one does.
    fn waiting(&self) -> u32 {
        let is_here = self.scene().is_some_and(|Scene { table, game, .. }| {
            game.is_your_turn || game.must_hand_over || table.phase == Phase::Curtain
        });
        self.look.personal.waiting_elsewhere + u32::from(is_here)
    }

    fn badge(&self) -> Markup {
        html! { span #waiting hx-swap-oob="innerHTML" { (waiting_badge(self.reader, self.waiting())) } }
    }

    fn announcement(&self) -> Markup {
        let scene = self.scene().filter(|scene| scene.table.phase != Phase::Curtain);
        let latest = scene.map(|scene| G::announcement(&scene)).unwrap_or_default();
        html! { div #announcer hx-swap-oob="innerHTML" { (latest) " " (headline(self.reader, &self.look.sight)) } }
    }

    fn status(&self, prints: &str, is_update: bool) -> Markup {
        let seen = format!("{:x}-{prints}", self.look.sight.version());
        status(self.reader, &self.look.sight, &self.forms().url(paths::POLL), &seen, is_update)
    }

    /// All of `main`, and whether it holds inputs.
    fn main(&self) -> (Markup, bool) {
        let mut regions = Regions::new(self.code, None);
        let body = self.body(&mut regions);
        let holds_inputs = regions.holds_inputs;
        let main = html! {
            (self.status(&regions.finish().0, false))
            noscript { a.refresh href=(self.forms().url(paths::TABLE)) { (t!(self.reader, "refresh")) } }
            (body)
        };
        (main, holds_inputs)
    }

    fn body(&self, regions: &mut Regions) -> Markup {
        let table = self.look.sight.table();
        let game = table.and_then(|table| table.game.as_ref());
        let layout = (
            self.reader.language,
            table.map(|table| table.phase),
            game.map(|game| (game.number, game.seat)),
        );
        regions.keyed("table", layout, |regions| {
            html! {
                // A refusal stays until the viewer's chance to move changes.
                (regions.keyed("notice", game.map(|game| (game.token, game.is_your_turn)), |_| self.notice()))
                (regions.region("put-aside", self.way_back()))
                @match (&self.look.sight, self.scene()) {
                    (Sight::Door(door), _) => { div.narrow { (waiting_room::door(self.forms(), door, false, self.rejection, regions)) } }
                    (Sight::Table(table), None) => { (waiting_room::waiting_room(self.forms(), table, self.rejection, regions)) }
                    (Sight::Table(table), Some(scene)) => {
                        div.columns.alone[table.company.seats.len() == 1 && table.policy.is_lone()] {
                            div.play { (self.play(&scene, regions)) }
                            div.aside { (self.aside(table, regions)) }
                        }
                    }
                }
            }
        })
    }

    fn notice(&self) -> Markup {
        let scene = self.scene();
        let rejection =
            self.rejection.filter(|_| !scene.as_ref().is_some_and(Scene::notice_is_at_move));
        let Some(rejection) = rejection else { return Markup::default() };
        let mut message =
            rejection.objection.message(self.reader, scene.as_ref().map(|scene| &scene.game.view));
        // There is no form to keep it in while another player moves.
        if let Some(typed) = scene.and_then(|scene| {
            scene.typed().filled("move").filter(|_| !scene.table.policy.shares_device())
        }) {
            message = t!(self.reader, "refusal-with-typed", reason = message, typed = typed);
        }
        notice(&message)
    }

    fn way_back(&self) -> Markup {
        let reader = self.reader;
        html! {
            @if self.look.personal.has_seat_put_aside {
                p.card { (t!(reader, "devices-seat-put-aside")) " " a.roomy href=(reader.url(paths::RECORD.href().at("put-aside"))) { (t!(reader, "devices-switch")) } }
            }
        }
    }

    fn play(&self, scene: &Scene<G>, regions: &mut Regions) -> Markup {
        if scene.table.phase == Phase::Curtain {
            return regions.region("curtain", curtain(scene));
        }
        html! {
            (regions.region("requests", company::requests(self.forms(), scene.table)))
            (clocks::clocks(scene, self.look.sight.version(), regions))
            (G::board(scene, regions))
            (regions.region("next", next_step(scene)))
            @if scene.table.phase == Phase::Over { (regions.region("afterword", G::afterword(scene))) }
            (regions.region("next-game", next_game(scene)))
        }
    }

    fn aside(&self, table: &TableView<G>, regions: &mut Regions) -> Markup {
        let forms = self.forms();
        html! {
            (regions.region("players", company::players(forms, table)))
            (waiting_room::door(forms, &table.door, true, self.rejection, regions))
            (company::tools(forms, table, regions))
            (log::recent(forms, table, regions))
        }
    }
}

/// Its button stands at the top, and takes no focus, so that a second tap or Enter on "Hand over",
/// which is under the board, cannot lift it.
fn curtain<G: TableUi>(scene: &Scene<G>) -> Markup {
    let next = scene.game.players.iter().find(|player| player.is_awaited);
    html! {
        @if let Some(next) = next {
            section.curtain {
                (scene.forms().form(Post::Reveal, html! {
                    (hidden("seat", next.seat.number()))
                    button.primary { (t!(scene.reader, "curtain-lift", name = scene.name(next.seat))) }
                }))
                p { (t!(scene.reader, "curtain-hint")) }
            }
        }
    }
}

/// The one thing to do next, where it is not a move.
fn next_step<G: TableUi>(scene: &Scene<G>) -> Markup {
    let Scene { reader, table, game, .. } = *scene;
    let next = game.players.iter().find(|player| player.is_awaited).filter(|_| game.must_hand_over);
    let again =
        if table.policy.is_lone() { t!(reader, "play-again") } else { t!(reader, "rematch") };
    html! {
        @if let Some(next) = next {
            (scene.forms().form(Post::Cover, html! { button #go .primary { (t!(reader, "hand-over", name = scene.name(next.seat))) } }))
        }
        @if let Some(key) = game.review {
            @if table.may.start {
                (scene.forms().form(Post::Start, html! { button #go .primary { (again) } }))
            } @else if table.door.place == Place::Seated {
                p.hint { (t!(reader, "rematch-waiting")) }
            }
            a.button href=(reader.url(paths::REVIEW.of(key))) { (t!(reader, "review-open")) }
        } @else if table.door.place == Place::Seated && game.seat.is_none() {
            p.hint { (t!(reader, "dealt-in-next")) }
        } @else if game.seat.is_none() {
            p.hint { (t!(reader, "you-are-watching")) }
        }
    }
}

/// The way to another game that waits for a player who has nothing to do here.
fn next_game<G: TableUi>(scene: &Scene<G>) -> Markup {
    let Scene { reader, table, game, personal, .. } = *scene;
    let is_free = table.door.place == Place::Seated && !game.is_your_turn && !game.must_hand_over;
    html! {
        @if is_free && personal.waiting_elsewhere > 0 {
            a.button.primary[game.outcome.is_none()] href=(reader.url(paths::NEXT_GAME)) { (t!(reader, "games-next")) " →" }
        }
    }
}
