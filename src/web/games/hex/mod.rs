//! Hex on the site.

mod board;
mod boxes;
mod contests;
mod course;
mod dark_review;
mod diagram;
mod drill;
mod graph;
mod guide;
mod hint;
mod import;
mod notes;
mod play;
mod puzzles;
mod replay;
mod rules;
mod solution;
mod steps;
mod study;
mod wording;

use actix_web::middleware::from_fn;
use actix_web::web::{ServiceConfig, get, post};
use maud::Markup;
use serde_json::json;

use crate::app::reviews::Finished;
use crate::games::hex::{Hex, HouseRules, Move, MoveError, Transcript, Variant, View, sgf};
use crate::games::puzzle::Difficulty;
use crate::games::{Level, Seat};
use crate::table::TableView;
use crate::web::games::puzzles::AnswerForm;
use crate::web::games::{DrillPage, Exercise, GamePages, Lesson, ReviewPages, Tool};
use crate::web::http::JobClient;
use crate::web::http::gate::require_game;
use crate::web::http::{Fields, PageContext, Reply, RequestContext, WebError};
use crate::web::table::advice::Advice;
use crate::web::table::{ActionError, BoardProps, Regions, TableUi};
use crate::web::ui::entered_moves::EnteredMoves;
use crate::web::ui::game_info::{GameBox, GameInfo};
use crate::wording::t;

impl GameInfo for Hex {
    const STYLESHEET: &'static str = "hex.css";
    const ICON: &'static str = "icon-hex";

    fn title(ctx: &PageContext) -> String {
        t!(ctx, "hex-title")
    }

    fn family(_: &PageContext) -> String {
        "Hex".into()
    }

    fn variant(ctx: &PageContext, rules: &HouseRules) -> String {
        format!("{} {side}×{side}", wording::variant(ctx, rules.variant), side = rules.size.get())
    }

    fn scores_in_words(ctx: &PageContext, scores: &[i32]) -> String {
        t!(ctx, "hex-stone-count", count = scores.iter().sum::<i32>())
    }

    fn title_by(ctx: &PageContext, rules: &HouseRules) -> String {
        wording::variant(ctx, rules.variant)
    }

    fn boxes(ctx: &PageContext) -> Vec<GameBox> {
        [Variant::Dark, Variant::Open, Variant::Rex, Variant::Abrupt]
            .map(|variant| boxes::of(ctx, variant))
            .into()
    }

    fn how_to_play(ctx: &PageContext) -> Markup {
        guide::how_to_play(ctx)
    }

    fn robot_name(ctx: &PageContext, level: Level) -> String {
        match level {
            Level::Low => t!(ctx, "hex-robot-low"),
            Level::Middle => t!(ctx, "hex-robot-middle"),
            Level::Top => t!(ctx, "hex-robot-top"),
        }
    }
}

impl TableUi for Hex {
    type Extras = ();

    fn read_move(_: &View, fields: &Fields) -> Result<Move, MoveError> {
        play::read_move(fields)
    }

    fn entered_moves(_: &View, fields: &Fields) -> EnteredMoves {
        play::entered_moves(fields)
    }

    fn explain(ctx: &PageContext, _: Option<&View>, illegal: &MoveError) -> String {
        wording::illegal(ctx, *illegal)
    }

    async fn advise(
        request: &RequestContext,
        table: &TableView<Self>,
        _: &Fields,
    ) -> Result<Advice<Self>, ActionError<Self>> {
        hint::advise(request, table).await
    }

    fn board(props: &BoardProps<Self>, regions: &mut Regions) -> Markup {
        play::table(props, regions)
    }

    async fn headline(
        jobs: JobClient<'_>,
        ctx: &PageContext,
        game: &Finished<Self>,
        seat: Seat,
    ) -> Result<Option<String>, WebError> {
        graph::headline(jobs, ctx, game, seat).await
    }

    fn progress(ctx: &PageContext, view: &View, seat: Seat) -> Markup {
        play::progress(ctx, view, seat)
    }

    fn announcement(props: &BoardProps<Self>) -> String {
        wording::news(props.ctx, &props.game.view)
    }
}

impl ReviewPages for Hex {
    async fn review(request: &RequestContext, game: Finished<Self>, query: &Fields) -> Reply {
        replay::of_finished(request, &game, query).await
    }

    fn export(game: &Finished<Self>) -> serde_json::Value {
        let sgf =
            Transcript::of(&game.view).map(|transcript| sgf::write(&sgf::File::of(transcript)));
        json!({
            "rules": game.view.rules,
            "red": game.view.seats[0],
            "blue": game.view.seats[1],
            "sgf": sgf
        })
    }
}

impl GamePages for Hex {
    fn tools(ctx: &PageContext) -> Vec<Tool> {
        vec![
            Tool {
                href: study::PATH.href(),
                sign: "◇",
                title: t!(ctx, "hex-study"),
                hint: t!(ctx, "hex-study-tagline"),
            },
            Tool {
                href: import::PATH.href(),
                sign: "↑",
                title: t!(ctx, "hex-import-title"),
                hint: t!(ctx, "hex-import-tagline"),
            },
        ]
    }

    fn drill_task(ctx: &PageContext, position: &str) -> Option<(String, String)> {
        Some(drill::task(ctx, &position.parse().ok()?))
    }

    async fn drill(
        request: &RequestContext,
        position: &str,
        form: &AnswerForm<'_>,
    ) -> Result<DrillPage, WebError> {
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
        request: &RequestContext,
        slug: &str,
        form: &AnswerForm<'_>,
    ) -> Result<Exercise, WebError> {
        course::lesson(request, slug, form).await
    }

    fn routes(routes: &mut ServiceConfig) {
        routes
            .route(study::PATH.pattern, get().to(study::show).wrap(from_fn(require_game::<Self>)))
            .route(import::PATH.pattern, get().to(import::form).wrap(from_fn(require_game::<Self>)))
            .route(
                import::PATH.pattern,
                post().to(import::upload).wrap(from_fn(require_game::<Self>)),
            )
            .route(
                import::REPLAY_PATH.pattern,
                get().to(import::replay).wrap(from_fn(require_game::<Self>)),
            );
    }
}
