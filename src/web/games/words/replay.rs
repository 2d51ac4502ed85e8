//! One move of a finished game beside the best play, and the try at finding a play that was missed.

use maud::{Markup, html};

use super::alternatives::{self, Alternative};
use super::picture::{self, TileStyle};
use super::sheet::{ScoreSheet, Source};
use super::training::{Destination, Training};
use super::{analysis, book, coach, editor, endgame, study, summary, verdict, wording};
use crate::games::words::review::{Grade, MoveRating, MoveReview, Verdict};
use crate::games::words::study::StudiedMove;
use crate::games::words::{
    Board, Move, Play, Position, Transcript, TurnAction, TurnSnapshot, Words, gcg,
};
use crate::runtime::jobs::Analysis;
use crate::web::http::{Fields, Href, PageContext, Reply, RequestContext, WebError, upload};
use crate::web::ui::page::Page;
use crate::web::ui::parts::{back_link, board_heading, hidden, notice};
use crate::web::ui::review::{pending_section, working};
use crate::wording::t;

/// The query field that names the move to draw: an alternative's key, or else the move that was
/// made.
const SHOWN: &str = "shown";

struct MoveReplay<'a> {
    ctx: &'a PageContext,
    sheet: &'a ScoreSheet,
    index: usize,
    snapshot: TurnSnapshot<'a>,
    studied: Option<&'a StudiedMove>,
}

/// The page for the transcript's turn of this number, counted from 1.
pub async fn page(
    request: &RequestContext,
    sheet: &ScoreSheet,
    number: usize,
    query: &Fields,
) -> Reply {
    let ctx = &request.page;
    let index = number.wrapping_sub(1);
    let snapshot = sheet.transcript().snapshots().nth(index).ok_or(WebError::NoSuchPage)?;
    let Analysis { output: review, is_done } = sheet.review(request.jobs()).await?;
    let reviewed = review.as_ref().and_then(|review| review.of_turn(index));
    let study = match is_done {
        true => sheet.study_of_turn(request.jobs(), index).await?,
        false => Analysis::PENDING,
    };
    let studied = study.output.as_ref().and_then(|study| study.of_turn(index));
    let replay = MoveReplay { ctx, sheet, index, snapshot, studied };
    let title = replay.title();
    let miss = reviewed.filter(|reviewed| {
        let is_trying = query.get("direction").is_some() || query.get("word").is_some();
        reviewed.miss().is_some()
            && query.get(SHOWN).is_none()
            && (is_trying || coach::play_to_find(reviewed, studied).is_some())
    });
    // A page with inputs must not reload under the player's hands, so it does not wait for the
    // study.
    let step = query.parsed("step");
    let miss = miss.and_then(|reviewed| Some((reviewed, reviewed.rated.as_ref()?)));
    let is_done =
        is_done && (studied.is_some() || study.is_done || (miss.is_some() && step.is_none()));
    let body = match step {
        Some(_) if !is_done => html! { (heading(ctx, sheet, &title, None, None)) (working(ctx)) },
        Some(step) => studied
            .and_then(|studied| endgame::step(ctx, sheet, index, studied.endgame.as_ref()?, step))
            .ok_or(WebError::NoSuchPage)?,
        None => html! {
            (replay.heading())
            @match miss {
                Some((reviewed, rated)) => (replay.training(reviewed, rated, query)),
                None => (replay.comparison(reviewed, query.get(SHOWN))),
            }
            @if !is_done { (working(ctx)) }
            (replay.analysis_link())
        },
    };
    let page = Page::new(title, pending_section(ctx, is_done, body))
        .of_game::<Words>()
        .with_style(super::REVIEW_STYLE);
    Ok(page
        .with_htmx(Markup::default())
        .refreshing_until(ctx, is_done)
        .unlisted()
        .answer(request)
        .await)
}

/// The line over the board: the link to the review, the `title`, and the steps back and forward.
pub fn heading(
    ctx: &PageContext,
    sheet: &ScoreSheet,
    title: &str,
    previous: Option<Href>,
    next: Option<Href>,
) -> Markup {
    let step = |path: Option<Href>, rel, sign, label: String| {
        html! {
            @match path {
                Some(path) => {
                    a.button rel=(rel) href=(ctx.url(path)) aria-label=(label) title=(label) {
                        (sign)
                    }
                }
                None => { span {} }
            }
        }
    };
    let steps = html! {
        nav.steps aria-label=(t!(ctx, "words-moves")) {
            (step(previous, "prev", "‹", t!(ctx, "step-back")))
            (step(next, "next", "›", t!(ctx, "step-on")))
        }
    };
    board_heading(back_link(ctx, sheet.path(), &t!(ctx, "review-title")), title, steps)
}

impl MoveReplay<'_> {
    fn board(&self) -> &Board {
        &self.snapshot.board
    }

    fn heading(&self) -> Markup {
        let Self { ctx, sheet, index, .. } = *self;
        let turns = &sheet.transcript().turns;
        let is_move = |&other: &usize| turns[other].action.is_move();
        let near = [(0..index).rfind(is_move), (index + 1..turns.len()).find(is_move)];
        let [previous, next] = near.map(|turn| Some(sheet.turn_path(turn?)));
        heading(ctx, sheet, &self.title(), previous, next)
    }

    fn title(&self) -> String {
        let turn = self.snapshot.turn;
        let name = self.sheet.name(self.snapshot.turn.player);
        match turn.action.is_move() {
            true => t!(
                self.ctx,
                "words-move-title",
                number = self.sheet.transcript().move_number(self.index),
                name = name
            ),
            false => name.to_owned(),
        }
    }

    /// The way to this position on the analysis board. An unknown rack has to be entered first.
    fn analysis_link(&self) -> Markup {
        let Self { ctx, sheet, index, .. } = *self;
        let transcript = sheet.transcript();
        let with_no_rack = || {
            let turns = transcript.turns[..index].to_vec();
            let before = gcg::File::new(Transcript { turns, ..transcript.clone() }, Vec::new());
            editor::address(&before.next_cgp())
        };
        let position = Position::before(transcript, index);
        let page = position.map_or_else(with_no_rack, |position| analysis::address(&position));
        html! {
            @if ctx.is_offered::<Words>() && self.snapshot.turn.action.is_move() {
                a.button rel="nofollow" href=(ctx.url(page)) { (t!(ctx, "words-study-here")) }
            }
        }
    }

    fn rack(&self) -> Markup {
        let rack = &self.snapshot.turn.rack;
        html! {
            @if !rack.is_empty() { (picture::rack(self.ctx, self.board().set(), rack.as_slice())) }
        }
    }

    fn headline(&self, reviewed: Option<&MoveReview>) -> Markup {
        let turn = self.snapshot.turn;
        html! {
            p.words-line {
                strong {
                    (wording::action(self.ctx, self.board(), &turn.action)) " "
                    (summary::signed(turn.score))
                }
                " "
                @if let Some(reviewed) = reviewed {
                    (verdict::of_move(self.ctx, reviewed, self.studied))
                }
            }
        }
    }

    fn definition(&self, play: &Play) -> Markup {
        let word = self.board().main_word(play).letters();
        html! { p.hint { (word) ": " (book::definition(self.ctx, self.board().set(), &word)) } }
    }

    fn alternatives(&self, reviewed: Option<&MoveReview>) -> Vec<Alternative> {
        let of = |reviewed| alternatives::of(self.ctx, &self.snapshot, reviewed, self.studied);
        reviewed.map(of).unwrap_or_default()
    }

    /// The one board, with the alternative that is `shown`, or else with the move as it was made.
    fn comparison(&self, reviewed: Option<&MoveReview>, shown: Option<&str>) -> Markup {
        let shown = self.alternatives(reviewed).into_iter().find(|it| Some(it.key) == shown);
        let drawn = match (shown.as_ref().map(|it| &it.choice), &self.snapshot.turn.action) {
            (Some(Move::Play(play)), _) | (None, TurnAction::Withdrawn(play)) => {
                Some((play, TileStyle::Offered))
            }
            (None, TurnAction::Play(play)) => Some((play, TileStyle::Fresh)),
            _ => None,
        };
        html! {
            div.words-pair {
                div {
                    (picture::board(self.ctx, self.board(), drawn, Markup::default())) (self.rack())
                }
                div { (self.commentary(reviewed, Some(shown.map_or("made", |it| it.key)))) }
            }
        }
    }

    /// The verdict, the other moves and the study. `on_board` is the key of the move that is drawn.
    fn commentary(&self, reviewed: Option<&MoveReview>, on_board: Option<&str>) -> Markup {
        let Self { ctx, sheet, index, studied, .. } = *self;
        let made = match &self.snapshot.turn.action {
            TurnAction::Play(play) | TurnAction::Withdrawn(play) => Some(play),
            _ => None,
        };
        let show = |key: &str| {
            let href = sheet.turn_path(index).with(SHOWN, key);
            html! {
                @if on_board != Some(key) {
                    a.button.small href=(ctx.url(href)) { (t!(ctx, "words-show-on-board")) }
                }
            }
        };
        html! {
            section.card {
                (self.headline(reviewed))
                @if let Some(reviewed) = reviewed {
                    p data-coach { (coach::comment(ctx, self.board(), reviewed, studied)) }
                }
                @if let Some(play) = made { (self.definition(play)) (show("made")) }
            }
            @for Alternative { key, title, choice, score, kept } in self.alternatives(reviewed) {
                @let written = wording::advised(ctx, self.board(), &choice);
                section.card {
                    h2 { (title) }
                    p.words-line {
                        strong data-best=(written) { (written) " " (summary::signed(score)) } " "
                        span { (wording::kept(ctx, &kept)) }
                    }
                    @if let Move::Play(play) = &choice { (self.definition(play)) (show(key)) }
                }
            }
            @if let Some((reviewed, studied)) = reviewed.zip(studied) {
                (study::of_move(ctx, sheet, studied, Verdict::on(reviewed, Some(studied))))
            }
        }
    }

    /// The position to try again, with the answer folded away until it is found or asked for.
    fn training(&self, reviewed: &MoveReview, rated: &MoveRating, typed: &Fields) -> Markup {
        let ctx = self.ctx;
        let board = self.board();
        let top = rated.best.score;
        let training = Training::new(ctx, board, &self.snapshot.turn.rack, typed);
        let tried = training.tried();
        let found = tried.clone().and_then(Result::ok).filter(|play| board.score(play) >= top);
        let more = html! {
            @if let Source::Uploaded(packed) = &self.sheet.source {
                (hidden(upload::FIELD, packed))
            }
            (hidden("turn", self.index + 1))
        };
        let url = ctx.url(self.sheet.path());
        let say = html! {
            @match tried.map(|tried| tried.map(|play| board.score(&play))) {
                None => { p.news { (t!(ctx, "words-find-it", points = top)) } }
                Some(Err(error)) => (notice(&error)),
                Some(Ok(score)) => {
                    p.news data-try=(score) {
                        @if found.is_some() { (t!(ctx, "words-try-found", points = score)) }
                        @else { (t!(ctx, "words-try-scored", points = score, top = top)) }
                        " "
                        @let grade = Grade::of(score, top, rated.bingo.is_some());
                        (verdict::badge(ctx, Verdict::ByPoints(grade)))
                    }
                }
            }
            (self.headline(Some(reviewed)))
            @if let Some(play) = &found { (self.definition(play)) }
        };
        html! {
            @match &found {
                Some(play) => (training.draw_solved(play, say)),
                None => (training.draw(Destination::Query(&url, more), say)),
            }
            details.words-answer {
                summary { (t!(ctx, "words-show-best")) } (self.commentary(Some(reviewed), None))
            }
        }
    }
}
