//! Stepping through a finished or an imported game, as either player saw it or with all shown.

use actix_web::HttpResponse;
use maud::{Markup, html};

use super::{board, dark_review, graph, notes, steps, study, wording};
use crate::app::reviews::Finished;
use crate::base::ids::GameKey;
use crate::games::Game;
use crate::games::hex::drill::Drill;
use crate::games::hex::line::Line;
use crate::games::hex::{Colour, Hex, Observation, Perspective, Transcript, Variant, sgf};
use crate::web::games::drills;
use crate::web::http::{
    Fields, Href, PageContext, Reply, RequestContext, WebError, attachment, upload,
};
use crate::web::ui::game_info::GameInfo;
use crate::web::ui::page::Page;
use crate::web::ui::parts::{board_heading, hidden};
use crate::web::ui::{paths, review};
use crate::wording::t;

const PERSPECTIVES: [(&str, Perspective); 3] = [
    ("red", Perspective::Of(Colour::Red)),
    ("blue", Perspective::Of(Colour::Blue)),
    ("all", Perspective::All),
];

/// A game, and the address at which it can be stepped through.
pub struct Replay<'a> {
    pub file: sgf::File,
    /// Whether Red and Blue are robots.
    pub robots: [bool; 2],
    pub path: Href,
    /// The game's key, if it was played here.
    pub key: Option<GameKey>,
    /// The query field that holds a game which the server does not keep.
    pub packed: Option<&'a str>,
    /// The link back to the game's table, if there is one.
    pub back: Markup,
}

/// One page of a replay.
pub struct ReplayPage<'a> {
    pub ctx: &'a PageContext,
    pub replay: &'a Replay<'a>,
    /// How many plies have been played.
    pub ply: usize,
    pub perspective: (&'static str, Perspective),
}

/// What the game's review adds to a page of the replay.
#[derive(Default)]
pub struct ReviewMarkup {
    /// Drawn over the board.
    pub marks: Markup,
    /// A word on the move, which stands over the board.
    pub grade: Markup,
    /// Shown under the board. `card` is shown beside it.
    pub verdict: Markup,
    pub card: Markup,
    pub is_pending: bool,
}

pub async fn of_finished(request: &RequestContext, game: &Finished<Hex>, query: &Fields) -> Reply {
    let transcript = Transcript::of(&game.view).ok_or(WebError::NoSuchGame)?;
    let names = game.view.seats.map(|seat| Hex::name(&request.page, game.who(seat)));
    let back = html! {
        (review::way_back(request, game.key).await?)
        (review::practice_note(&request.page, game.view.rules.practice))
    };
    let date = Some(request.page.calendar.date_of(game.ended_on));
    Replay {
        file: sgf::File { names, date, ..sgf::File::of(transcript) },
        robots: game.view.seats.map(|seat| game.who(seat).is_robot()),
        path: paths::REVIEW.of(game.key),
        key: Some(game.key),
        packed: None,
        back,
    }
    .show(request, query)
    .await
}

/// The game as an SGF file, named after its players and date.
pub fn download(file: &sgf::File) -> HttpResponse {
    let name = file.names.iter().cloned().chain(file.date.map(|date| date.to_string()));
    HttpResponse::Ok()
        .content_type("application/x-go-sgf; charset=utf-8")
        .insert_header(attachment(name, "sgf"))
        .body(sgf::write(file))
}

impl Replay<'_> {
    pub async fn show(&self, request: &RequestContext, query: &Fields) -> Reply {
        if query.get("format") == Some("sgf") {
            return Ok(download(&self.file));
        }
        let transcript = &self.file.transcript;
        let ctx = &request.page;
        let plies = transcript.plies().len();
        let perspective = PERSPECTIVES
            .into_iter()
            .find(|(key, _)| query.get("as") == Some(key))
            .unwrap_or(PERSPECTIVES[2]);
        let page = ReplayPage {
            ctx,
            replay: self,
            ply: query.parsed("ply").unwrap_or(plies).min(plies),
            perspective,
        };
        let mut review_markup = match transcript.start().variant.is_dark() {
            true => dark_review::review_markup(request.jobs(), &page).await,
            false => graph::review_markup(request.jobs(), &page).await,
        };
        if let Some(key) = self.key.filter(|_| transcript.start().variant == Variant::Open) {
            let move_of = |position: &str| Some(position.parse::<Drill>().ok()?.move_number());
            let drills = drills::from_game::<Hex>(request, key, !review_markup.is_pending, move_of);
            review_markup.card = html! { (review_markup.card) (drills.await?) };
        }
        let title = t!(
            ctx,
            "hex-replay-title",
            variant = wording::variant(ctx, transcript.start().variant)
        );
        let body = html! {
            (board_heading(self.back.clone(), &title, Markup::default()))
            (page.body(&review_markup)?)
        };
        Ok(Page::new(title, body)
            .of_game::<Hex>()
            .refreshing_until(ctx, !review_markup.is_pending)
            .unlisted()
            .answer(request)
            .await)
    }

    pub fn name(&self, ctx: &PageContext, colour: Colour) -> String {
        let name = &self.file.names[colour.index()];
        if name.is_empty() { t!(ctx, "unnamed-player") } else { name.clone() }
    }

    fn href(&self) -> Href {
        self.path.clone().with_all(self.packed.map(|packed| (upload::FIELD, packed)))
    }
}

impl ReplayPage<'_> {
    /// The address of the page after `ply` plies.
    pub fn url(&self, ply: usize) -> String {
        self.url_as(ply, self.perspective.0)
    }

    /// Like [`Self::url`], but from the side of `by` where the other side would hide their ply.
    pub fn url_showing(&self, ply: usize, by: Colour) -> String {
        let is_hidden = self.perspective.1 == Perspective::Of(by.other());
        self.url_as(ply, if is_hidden { by.key() } else { self.perspective.0 })
    }

    fn url_as(&self, ply: usize, perspective: &str) -> String {
        self.ctx.url(self.replay.href().with("ply", ply).with("as", perspective))
    }

    pub fn transcript(&self) -> &Transcript {
        &self.replay.file.transcript
    }

    fn body(&self, review_markup: &ReviewMarkup) -> Result<Markup, WebError> {
        let ctx = self.ctx;
        let transcript = self.transcript();
        let observation = transcript.observation(self.perspective.1, self.ply);
        let line = Line::of(transcript, self.ply);
        let marks = review::second_pending_section(board::layer(
            observation.board().size(),
            review_markup.marks.clone(),
        ));
        let words = html! {
            (review_markup.verdict) (review_markup.card)
            @if review_markup.is_pending { (review::working(ctx)) }
        };
        Ok(html! {
            div.columns {
                div.play.stepped.replayed.dark[transcript.start().variant.is_dark()] {
                    (self.buttons())
                    (self.caption(&observation, &review_markup.grade))
                    (board::covered(ctx, &observation, marks))
                    (board::legend(ctx, &observation))
                }
                div.aside {
                    (notes::here(self)?)
                    (review::pending_section(ctx, !review_markup.is_pending, words))
                    (notes::index(self))
                    @if ctx.is_offered::<Hex>() {
                        a.button href=(ctx.url(self.study(&line)?)) rel="nofollow" {
                            (t!(ctx, "hex-study-here"))
                        }
                    }
                    section.card { (self.players()) (self.jump()) }
                    a.button href=(ctx.url(self.replay.href().with("format", "sgf"))) download {
                        (t!(ctx, "hex-download"))
                    }
                    nav.tools aria-label=(t!(ctx, "hex-title")) {
                        @if ctx.is_offered::<Hex>() {
                            a href=(ctx.url(paths::PLAY.of(Hex::KIND))) {
                                (t!(ctx, "hex-new-game"))
                            }
                        }
                        a href=(line.hexworld_url()) { (t!(ctx, "hex-hexworld")) }
                    }
                }
            }
        })
    }

    /// The study board at this move. A file with notes goes there whole, any other as its `line`.
    fn study(&self, line: &Line) -> Result<Href, WebError> {
        let file = &self.replay.file;
        match file.tree.has_notes() {
            true => study::of_file(file, file.tree.node_after(self.ply)),
            false => Ok(study::of_line(line)),
        }
    }

    fn buttons(&self) -> Markup {
        let ctx = self.ctx;
        let transcript = self.transcript();
        let ply = self.ply;
        let plies = transcript.plies().len();
        let label = |perspective| match perspective {
            Perspective::Of(colour) => {
                t!(ctx, "hex-eyes-of", colour = wording::colour(ctx, colour))
            }
            _ => t!(ctx, "hex-eyes-all"),
        };
        html! {
            nav #steps aria-label=(t!(ctx, "hex-steps")) {
                @if transcript.start().variant.is_dark() {
                    div.hex-eyes.tabs {
                        @for (key, perspective) in PERSPECTIVES {
                            a.button href=(self.url_as(ply, key))
                                aria-current=[(perspective == self.perspective.1).then_some("true")]
                            {
                                (label(perspective))
                            }
                        }
                    }
                }
                (steps::buttons(ctx, ply, plies, |to| self.url(to)))
            }
        }
    }

    fn caption(&self, observation: &Observation, grade: &Markup) -> Markup {
        let ctx = self.ctx;
        let transcript = self.transcript();
        html! {
            p.hex-news {
                strong {
                    (t!(ctx, "hex-step-count", ply = self.ply, plies = transcript.plies().len()))
                    " " (review::pending_caption(grade))
                }
                " "
                span {
                    @if let Some(&(by, seen)) = observation.history().last() {
                        (wording::ply(ctx, by, seen))
                    }
                }
            }
        }
    }

    fn players(&self) -> Markup {
        let ctx = self.ctx;
        let transcript = self.transcript();
        let winner = transcript.ending().and_then(|ending| ending.winner());
        html! {
            ul.players {
                @for colour in Colour::BOTH {
                    @let name = &self.replay.name(ctx, colour);
                    @let is_winner = winner == Some(colour);
                    li data-winner=[is_winner.then_some(name)] {
                        span.who {
                            bdi { (name) }
                            @if is_winner { " " span.badge { (t!(ctx, "hex-winner")) } }
                        }
                        span.progress { (board::chip(colour)) (wording::colour(ctx, colour)) }
                    }
                }
            }
            p {
                @match transcript.ending() {
                    Some(ending) => (wording::ending(ctx, transcript.start().variant, ending)),
                    None => (t!(ctx, "hex-end-none")),
                }
                @if transcript.swapped_sides() { " " (t!(ctx, "hex-swapped-sides")) }
            }
        }
    }

    fn jump(&self) -> Markup {
        let ctx = self.ctx;
        let replay = self.replay;
        html! {
            form.inline action=(ctx.url(replay.path.clone())) {
                @if let Some(packed) = replay.packed { (hidden(upload::FIELD, packed)) }
                (hidden("as", self.perspective.0))
                label.field {
                    span { (t!(ctx, "hex-jump")) }
                    input type="number" name="ply" value=(self.ply) min="0"
                        max=(self.transcript().plies().len());
                }
                button { (t!(ctx, "hex-jump-go")) }
            }
        }
    }
}
