//! Stepping through a finished or an imported game, as either player saw it or with all shown.

use actix_web::HttpResponse;
use actix_web::http::header::ContentDisposition;
use maud::{Markup, html};

use super::{board, graph, import, wording};
use crate::app::tables::Finished;
use crate::base::ids::GameKey;
use crate::games::Game;
use crate::games::hex::{Colour, Eyes, Hex, Sight, Transcript, sgf};
use crate::web::http::{Fields, Href, Reader, Reply, Visit, WebError, upload};
use crate::web::ui::face::GameFace;
use crate::web::ui::page::Page;
use crate::web::ui::parts::hidden;
use crate::web::ui::{paths, review};
use crate::wording::t;

const EYES: [(&str, Eyes); 3] =
    [("red", Eyes::Of(Colour::Red)), ("blue", Eyes::Of(Colour::Blue)), ("all", Eyes::All)];

/// A game, and the address at which it can be stepped through.
pub struct Replay<'a> {
    pub transcript: Transcript,
    /// Red's name and Blue's.
    pub names: [String; 2],
    pub path: Href,
    /// The game's key, if it was played here.
    pub key: Option<GameKey>,
    /// The query field that holds a game which the server does not keep.
    pub packed: Option<&'a str>,
    /// The way back to the game's table, if there is one.
    pub back: Markup,
}

/// One page of a replay.
pub struct Step<'a> {
    pub reader: &'a Reader,
    replay: &'a Replay<'a>,
    /// How many plies have been played.
    pub ply: usize,
    eyes: (&'static str, Eyes),
}

pub async fn of_finished(visit: &Visit, game: &Finished<Hex>, query: &Fields) -> Reply {
    let transcript = Transcript::of(&game.view).ok_or(WebError::NoSuchGame)?;
    let names = game.view.seats.map(|seat| Hex::name(&visit.reader, game.who(seat)));
    let back = review::back_to_table(visit, game.key).await?;
    Ok(Replay {
        transcript,
        names,
        path: paths::REVIEW.of(game.key),
        key: Some(game.key),
        packed: None,
        back,
    }
    .show(visit, query)
    .await)
}

impl Replay<'_> {
    pub async fn show(&self, visit: &Visit, query: &Fields) -> HttpResponse {
        if query.get("format") == Some("sgf") {
            return HttpResponse::Ok()
                .content_type("application/x-go-sgf; charset=utf-8")
                .insert_header(ContentDisposition::attachment("hex.sgf"))
                .body(sgf::write(&self.transcript, &self.names));
        }
        let (reader, plies) = (&visit.reader, self.transcript.plies().len());
        let eyes =
            EYES.into_iter().find(|(key, _)| query.get("as") == Some(key)).unwrap_or(EYES[2]);
        let step = Step {
            reader,
            replay: self,
            ply: query.parsed("ply").unwrap_or(plies).min(plies),
            eyes,
        };
        let (graph, is_done) =
            graph::section(visit.analyst(), &self.transcript, self.key, &step).await;
        let title = t!(
            reader,
            "hex-replay-title",
            variant = wording::variant(reader, self.transcript.start().variant)
        );
        let body = html! { (self.back) h1 { (title) } (step.body(graph)) };
        Page::new(title, body)
            .of_game::<Hex>()
            .filling_in(reader, is_done)
            .unlisted()
            .answer(visit)
            .await
    }

    fn href(&self) -> Href {
        self.path.clone().with_all(self.packed.map(|packed| (upload::FIELD, packed)))
    }
}

impl Step<'_> {
    /// The address of the page after `ply` plies. It scrolls to the buttons, so that they stay under
    /// the thumb from one step to the next.
    pub fn url(&self, ply: usize) -> String {
        self.url_as(ply, self.eyes.0)
    }

    fn url_as(&self, ply: usize, eyes: &str) -> String {
        self.reader.url(self.replay.href().with("ply", ply).with("as", eyes).at("steps"))
    }

    fn body(&self, graph: Markup) -> Markup {
        let (reader, transcript) = (self.reader, &self.replay.transcript);
        let sight = transcript.sight(self.eyes.1, self.ply);
        html! {
            div.columns {
                div.play {
                    (self.buttons())
                    (self.caption(&sight))
                    (board::board(reader, &sight))
                    (board::legend(reader, &sight))
                }
                div.aside {
                    (graph)
                    section.card { (self.players()) (self.jump()) }
                    a.button href=(reader.url(self.replay.href().with("format", "sgf"))) download { (t!(reader, "hex-download")) }
                    nav.tools aria-label=(t!(reader, "hex-title")) {
                        a href=(reader.url(paths::PLAY.of(Hex::KIND))) { (t!(reader, "hex-new-game")) }
                        a href=(reader.url(import::PATH)) { (t!(reader, "hex-import-title")) }
                    }
                }
            }
        }
    }

    fn buttons(&self) -> Markup {
        let (reader, transcript, ply) = (self.reader, &self.replay.transcript, self.ply);
        let plies = transcript.plies().len();
        let steps = [
            (0, "«", t!(reader, "hex-step-first")),
            (ply.saturating_sub(1), "‹", t!(reader, "hex-step-back")),
            (plies.min(ply + 1), "›", t!(reader, "hex-step-on")),
            (plies, "»", t!(reader, "hex-step-last")),
        ];
        let label = |eyes| match eyes {
            Eyes::Of(colour) => t!(reader, "hex-eyes-of", colour = wording::colour(reader, colour)),
            _ => t!(reader, "hex-eyes-all"),
        };
        html! {
            nav #steps aria-label=(t!(reader, "hex-steps")) {
                @if transcript.start().variant.is_dark() {
                    div.hex-eyes.tabs {
                        @for (key, eyes) in EYES {
                            a.button href=(self.url_as(ply, key)) aria-current=[(eyes == self.eyes.1).then_some("true")] { (label(eyes)) }
                        }
                    }
                }
                div.hex-steps {
                    @for (to, sign, label) in steps {
                        a.button.idle[to == ply] href=(self.url(to)) aria-label=(label) title=(label) { (sign) }
                    }
                }
            }
        }
    }

    fn caption(&self, sight: &Sight) -> Markup {
        let (reader, transcript) = (self.reader, &self.replay.transcript);
        html! {
            p.hex-news {
                strong { (t!(reader, "hex-step-count", ply = self.ply, plies = transcript.plies().len())) } " "
                span { @if let Some(&(by, seen)) = sight.history().last() { (wording::ply(reader, by, seen)) } }
            }
        }
    }

    fn players(&self) -> Markup {
        let Self { reader, replay: Replay { transcript, names, .. }, .. } = *self;
        let winner = transcript.ending().and_then(|ending| ending.winner());
        html! {
            ul.players {
                @for (colour, name) in Colour::BOTH.into_iter().zip(names) {
                    @let is_winner = winner == Some(colour);
                    li data-winner=[is_winner.then_some(name)] {
                        span.who { bdi { (name) } @if is_winner { " " span.badge { (t!(reader, "hex-winner")) } } }
                        span.progress { (board::chip(colour)) (wording::colour(reader, colour)) }
                    }
                }
            }
            p {
                @match transcript.ending() {
                    Some(ending) => (wording::ending(reader, transcript.start().variant, ending)),
                    None => (t!(reader, "hex-end-none")),
                }
            }
        }
    }

    fn jump(&self) -> Markup {
        let (reader, replay) = (self.reader, self.replay);
        html! {
            form.inline action=(reader.url(replay.path.clone().at("steps"))) {
                @if let Some(packed) = replay.packed { (hidden(upload::FIELD, packed)) }
                (hidden("as", self.eyes.0))
                label.field {
                    span { (t!(reader, "hex-jump")) }
                    input type="number" name="ply" value=(self.ply) min="0" max=(replay.transcript.plies().len());
                }
                button { (t!(reader, "hex-jump-go")) }
            }
        }
    }
}
