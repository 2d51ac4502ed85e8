//! One move of a finished game beside the best play, and the try at finding a play that was missed.

use maud::{Markup, html};

use super::picture::{self, TileStyle};
use super::sheet::{ScoreSheet, Source};
use super::training::{Destination, Training};
use super::{book, coach, endgame, study, summary, wording};
use crate::games::words::review::{AlternativePlay, Grade, MoveRating, MoveReview};
use crate::games::words::study::StudiedMove;
use crate::games::words::{Board, Play, TurnAction, TurnSnapshot, Words};
use crate::runtime::jobs::Analysis;
use crate::web::http::{Fields, Href, PageContext, Reply, RequestContext, WebError, upload};
use crate::web::ui::page::Page;
use crate::web::ui::parts::{back_link, board_heading, hidden, notice};
use crate::web::ui::review::{pending_section, working};
use crate::wording::t;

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
        reviewed.miss().is_some()
            && (query.get("direction").is_some()
                || query.get("word").is_some()
                || !coach::is_best_choice(reviewed, studied))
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
                None => (replay.comparison(reviewed)),
            }
            @if !is_done { (working(ctx)) }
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
                    (wording::badges(self.ctx, reviewed, self.studied))
                }
            }
        }
    }

    fn definition(&self, play: &Play) -> Markup {
        let word = self.board().main_word(play).letters();
        html! { p.hint { (word) ": " (book::definition(self.ctx, self.board().set(), &word)) } }
    }

    /// The move as it was made, and beside it the best.
    fn comparison(&self, reviewed: Option<&MoveReview>) -> Markup {
        let ctx = self.ctx;
        let (play, tone) = match &self.snapshot.turn.action {
            TurnAction::Play(play) => (Some(play), TileStyle::Fresh),
            TurnAction::Withdrawn(play) => (Some(play), TileStyle::Offered),
            _ => (None, TileStyle::Fresh),
        };
        html! {
            div.words-pair {
                div {
                    (picture::board(
                        ctx,
                        self.board(),
                        play.map(|play| (play, tone)),
                        Markup::default()
                    ))
                    (self.rack())
                    section.card {
                        (self.headline(reviewed))
                        @if let Some(reviewed) = reviewed {
                            p data-coach { (coach::comment(ctx, reviewed, self.studied)) }
                            @if !reviewed.unknown_words.is_empty() {
                                p { (wording::unknown_words(ctx, &reviewed.unknown_words)) }
                            }
                        }
                        @if let Some(play) = play { (self.definition(play)) }
                    }
                    @if let Some(studied) = self.studied {
                        (study::of_move(ctx, self.sheet, &self.snapshot, studied))
                    }
                }
                @if let Some(rated) = reviewed.and_then(|reviewed| reviewed.rated.as_ref()) {
                    div {
                        (self.choice(t!(ctx, "words-best-play"), &rated.best, play))
                        @if let Some(best_equity) = &rated.best_equity {
                            (self.choice(t!(ctx, "words-best-equity-play"), best_equity, play))
                        }
                    }
                }
            }
        }
    }

    /// A play that the rack had, on a board of its own unless it is the one that was `played`.
    fn choice(&self, title: String, choice: &AlternativePlay, played: Option<&Play>) -> Markup {
        let ctx = self.ctx;
        html! {
            section.words-choice {
                @if played != Some(&choice.play) {
                    (picture::board(
                        ctx,
                        self.board(),
                        Some((&choice.play, TileStyle::Offered)),
                        Markup::default()
                    ))
                }
                div.card {
                    h2 { (title) }
                    p.words-line {
                        strong data-best=(choice.word) {
                            (choice.word) " " (summary::signed(choice.score))
                        }
                        " "
                        span { (wording::kept(ctx, &choice.kept)) }
                    }
                    @if played != Some(&choice.play) { (self.definition(&choice.play)) }
                }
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
                        (wording::badge(ctx, Some(Grade::of(score, top, rated.bingo.is_some()))))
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
                summary { (t!(ctx, "words-show-best")) } (self.comparison(Some(reviewed)))
            }
        }
    }
}
