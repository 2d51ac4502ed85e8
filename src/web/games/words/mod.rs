//! Words on the site.

mod alternatives;
mod anagram_drill;
mod analysis;
mod arranging;
mod book;
mod card;
mod coach;
mod contests;
mod course;
mod doubts;
mod draft;
mod drill;
mod duplicate;
mod editor;
mod endgame;
mod graph;
mod guide;
mod hint;
mod import;
mod letter_entry;
mod look_up;
mod other_moves;
mod picture;
mod play;
mod play_input;
mod position_input;
mod progress;
mod replay;
mod review;
mod rules;
mod sheet;
mod sheet_entry;
mod study;
mod summary;
#[cfg(test)]
mod tests;
mod training;
mod tray;
mod verdict;
mod wording;

use std::sync::Arc;

use actix_web::middleware::from_fn;
use actix_web::web::{ServiceConfig, get, post};
use maud::{Markup, html};
use serde_json::json;

use crate::app::reviews::Finished;
use crate::games::puzzle::Difficulty;
use crate::games::words::review::Review;
use crate::games::words::{HouseRules, Move, MoveError, TileSet, View, Words};
use crate::games::{Level, Seat};
use crate::runtime::jobs::Analysis;
use crate::table::{GameView, TableView};
use crate::web::games::puzzles::AnswerForm;
use crate::web::games::{DrillPage, Exercise, GamePages, Lesson, ReviewPages, Tool};
use crate::web::http::gate::require_game;
use crate::web::http::{Fields, JobClient, PageContext, Reply, RequestContext, WebError};
use crate::web::table::advice::Advice;
use crate::web::table::{ActionError, BoardProps, Regions, TableUi};
use crate::web::ui::entered_moves::EnteredMoves;
use crate::web::ui::game_info::{GameBox, GameInfo};
use crate::wording::t;
use sheet::ScoreSheet;

#[derive(Default)]
pub struct Extras {
    /// Whether htmx asked. If not, the page may have to reload itself, and so holds no idle inputs.
    has_script: bool,
    /// The word that is being tried on the board with JavaScript off.
    draft: Fields,
    review: Option<Arc<Review>>,
    awaits_review: bool,
}

/// What a table does without, so that a first visit need not load it.
const REVIEW_STYLE: &str = "words-review.css";

impl Extras {
    fn is_drafting(&self) -> bool {
        self.draft.pairs().next().is_some()
    }
}

impl GameInfo for Words {
    const STYLESHEET: &'static str = "words.css";
    const ICON: &'static str = "icon-words";

    fn title(ctx: &PageContext) -> String {
        t!(ctx, "words-title")
    }

    fn variant(ctx: &PageContext, rules: &HouseRules) -> String {
        match rules.tiles {
            TileSet::English => Self::title(ctx),
            set => t!(ctx, "words-with-tiles", set = wording::tile_set(ctx, set)),
        }
    }

    fn scores_in_words(_: &PageContext, scores: &[i32]) -> String {
        scores.iter().map(i32::to_string).collect::<Vec<_>>().join(" – ")
    }

    fn pool_name(ctx: &PageContext, rules: &Self::Rules) -> String {
        Self::variant(ctx, rules)
    }

    fn boxes(ctx: &PageContext) -> Vec<GameBox> {
        vec![GameBox {
            name: Self::title(ctx),
            tagline: t!(ctx, "words-tagline"),
            picture: guide::picture(ctx),
            rule: None,
        }]
    }

    fn how_to_play(ctx: &PageContext) -> Markup {
        guide::how_to_play(ctx)
    }

    fn robot_name(ctx: &PageContext, level: Level) -> String {
        match level {
            Level::Low => t!(ctx, "words-robot-low"),
            Level::Middle => t!(ctx, "words-robot-middle"),
            Level::Top => t!(ctx, "words-robot-top"),
        }
    }
}

impl TableUi for Words {
    type Extras = Extras;

    fn read_move(view: &View, fields: &Fields) -> Result<Move, MoveError> {
        play_input::read_move(view, fields)
    }

    fn entered_moves(view: &View, fields: &Fields) -> EnteredMoves {
        play_input::entered_moves(view, fields)
    }

    fn explain(ctx: &PageContext, view: Option<&View>, illegal: &MoveError) -> String {
        wording::illegal(ctx, view, illegal)
    }

    async fn extras(
        jobs: JobClient<'_>,
        game: &GameView<Self>,
        is_htmx: bool,
    ) -> Result<Extras, WebError> {
        let Analysis { output: review, is_done } = match &game.view.transcript {
            // With htmx the page does not wait for the review: the card fetches it afterwards.
            Some(transcript) if is_htmx && jobs.library().word_lists.has(transcript.set) => {
                Analysis::PENDING
            }
            Some(transcript) => sheet::review(jobs, transcript, game.review).await?,
            None => Analysis { output: None, is_done: true },
        };
        Ok(Extras {
            has_script: is_htmx,
            review,
            awaits_review: !is_done,
            draft: Fields::default(),
        })
    }

    fn awaits_job(extras: &Extras) -> bool {
        extras.awaits_review
    }

    async fn advise(
        request: &RequestContext,
        table: &TableView<Self>,
        _: &Fields,
    ) -> Result<Advice<Self>, ActionError<Self>> {
        hint::advise(request, table).await
    }

    fn is_copy(view: &View, rated: &View) -> bool {
        rated.resembles(&view.board, &view.rack())
    }

    fn board(props: &BoardProps<Self>, regions: &mut Regions) -> Markup {
        play::table(props, regions)
    }

    fn after_game(props: &BoardProps<Self>) -> Markup {
        let Some(sheet) = ScoreSheet::at_table(props) else { return Markup::default() };
        html! {
            @let path = sheet.path().with("format", "brilliance");
            @let fetch = props.extras.awaits_review.then(|| props.ctx.url(path));
            div #brilliance .words-pending[fetch.is_some()] hx-get=[&fetch]
                hx-trigger=[fetch.as_ref().map(|_| "load delay:200ms, every 3s")]
                hx-sync="this:drop"
            {
                (summary::brilliance(props.ctx, &sheet, props.extras.review.as_deref()))
            }
            (summary::statistics(props.ctx, &sheet, None, None))
        }
    }

    async fn headline(
        jobs: JobClient<'_>,
        ctx: &PageContext,
        game: &Finished<Self>,
        seat: Seat,
    ) -> Result<Option<String>, WebError> {
        let player = game.view.players.iter().position(|player| player.seat == seat);
        let (player, transcript) =
            player.zip(game.view.transcript.as_ref()).ok_or(WebError::NoSuchGame)?;
        let Analysis { output, is_done } = sheet::review(jobs, transcript, Some(game.key)).await?;
        let share = output.and_then(|review| review.reliable_brilliance(player));
        Ok(is_done.then(|| {
            share.map(|share| t!(ctx, "words-headline", share = share)).unwrap_or_default()
        }))
    }

    fn progress(ctx: &PageContext, view: &View, seat: Seat) -> Markup {
        html! {
            @for player in view.players.iter().filter(|player| player.seat == seat) {
                (t!(ctx, "words-points", points = player.score)) " · "
                @if player.has_left {
                    (t!(ctx, "words-has-left"))
                } @else {
                    (t!(ctx, "words-tile-count", count = player.tiles))
                }
            }
        }
    }

    fn announcement(props: &BoardProps<Self>) -> String {
        let latest = props.game.view.history().last();
        latest.map(|(board, seen)| wording::news(props, &board, seen)).unwrap_or_default()
    }
}

impl ReviewPages for Words {
    async fn review(request: &RequestContext, game: Finished<Self>, query: &Fields) -> Reply {
        let name = |seat| Self::name(&request.page, game.who(seat));
        let sheet = ScoreSheet::played(&game.view, game.key, &game.outcome, name)
            .ok_or(WebError::NoSuchGame)?;
        review::answer(request, &sheet, query).await
    }

    fn export(game: &Finished<Self>) -> serde_json::Value {
        let sheet = ScoreSheet::played(&game.view, game.key, &game.outcome, |seat| {
            format!("Seat {}", seat.number())
        });
        json!({ "rules": game.view.rules, "gcg": sheet.and_then(|sheet| sheet.gcg()) })
    }
}

impl GamePages for Words {
    fn tools(ctx: &PageContext) -> Vec<Tool> {
        vec![
            Tool {
                href: analysis::PATH.href(),
                sign: "◇",
                title: t!(ctx, "words-study"),
                hint: t!(ctx, "words-study-tagline"),
            },
            Tool {
                href: look_up::PATH.href(),
                sign: "✓",
                title: t!(ctx, "words-look-up-title"),
                hint: t!(ctx, "words-look-up-tagline"),
            },
            Tool {
                href: book::PATH.href(),
                sign: "A",
                title: t!(ctx, "words-book-title"),
                hint: t!(ctx, "words-book-tagline"),
            },
            Tool {
                href: sheet_entry::PATH.href(),
                sign: "✎",
                title: t!(ctx, "words-sheet-title"),
                hint: t!(ctx, "words-sheet-tagline"),
            },
            Tool {
                href: import::PATH.href(),
                sign: "↑",
                title: t!(ctx, "words-import-title"),
                hint: t!(ctx, "words-import-tagline"),
            },
        ]
    }

    async fn record_section(request: &RequestContext) -> Result<Markup, WebError> {
        book::records(request, None).await
    }

    fn drill_task(ctx: &PageContext, position: &str) -> Option<(String, String)> {
        let anagram = position.parse().ok().map(|drill| anagram_drill::task(ctx, &drill));
        anagram.or_else(|| Some(drill::task(ctx, &position.parse().ok()?)))
    }

    async fn drill(
        request: &RequestContext,
        position: &str,
        form: &AnswerForm<'_>,
    ) -> Result<DrillPage, WebError> {
        if let Ok(drill) = position.parse() {
            return anagram_drill::page(request, drill, form).await;
        }
        drill::page(request, position.parse().map_err(|_| WebError::NoSuchPage)?, form).await
    }

    async fn new_drill(
        request: &RequestContext,
        difficulty: Difficulty,
    ) -> Result<String, WebError> {
        Ok(drill::make(request, difficulty).await?.to_string())
    }

    fn lessons(ctx: &PageContext) -> Vec<Lesson> {
        course::lessons(ctx)
    }

    async fn lesson(
        _: &RequestContext,
        slug: &str,
        form: &AnswerForm<'_>,
    ) -> Result<Exercise, WebError> {
        course::exercise(slug, form)
    }

    fn routes(routes: &mut ServiceConfig) {
        let offered = || from_fn(require_game::<Self>);
        routes
            .route(draft::PATH.pattern, get().to(draft::answer))
            .route(draft::PATH.pattern, post().to(draft::answer))
            .route(book::PATH.pattern, get().to(book::page))
            .route(progress::PATH.pattern, get().to(progress::show))
            .route(progress::DOWNLOAD.pattern, get().to(progress::download))
            .route(progress::FORGET.pattern, post().to(progress::forget))
            .route(progress::PATH.pattern, post().to(progress::keep).wrap(offered()))
            .route(analysis::PATH.pattern, get().to(analysis::page).wrap(offered()))
            .route(editor::PATH.pattern, get().to(editor::edit).wrap(offered()))
            .route(sheet_entry::PATH.pattern, get().to(sheet_entry::page).wrap(offered()))
            .route(look_up::PATH.pattern, get().to(look_up::page).wrap(offered()))
            .route(import::PATH.pattern, get().to(import::form).wrap(offered()))
            .route(import::PATH.pattern, post().to(import::upload).wrap(offered()))
            .route(import::REVIEW_PATH.pattern, get().to(import::review).wrap(offered()));
    }
}
