//! Hex on the site.

mod board;
mod boxes;
mod connections;
mod contests;
mod course;
mod dark_review;
mod diagram;
mod drill;
mod first_stones;
mod graph;
mod guide;
mod hint;
mod import;
mod notes;
mod play;
mod puzzles;
mod record;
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
use crate::web::ui::review;
use crate::wording::t;

const STUDY_STYLE: &str = "hex-study.css";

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

    fn is_copy(view: &View, rated: &View) -> bool {
        rated.resembles(view.observation.board())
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
    const RECORD_STYLES: &'static [&'static str] = &[review::STYLE];

    fn tools(ctx: &PageContext) -> Vec<Tool> {
        vec![
            Tool {
                href: study::PATH.href(),
                sign: "◇",
                title: t!(ctx, "hex-study"),
                hint: t!(ctx, "hex-study-tagline"),
            },
            Tool {
                href: first_stones::PATH.href(),
                sign: "⇄",
                title: t!(ctx, "hex-first-stones"),
                hint: t!(ctx, "hex-first-stones-tagline"),
            },
            Tool {
                href: import::PATH.href(),
                sign: "↑",
                title: t!(ctx, "hex-import-title"),
                hint: t!(ctx, "hex-import-tagline"),
            },
        ]
    }

    async fn record_section(request: &RequestContext) -> Result<Markup, WebError> {
        record::cards(request).await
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
        for (path, route) in [
            (study::PATH, get().to(study::show)),
            (study::PATH, post().to(study::comment)),
            (first_stones::PATH, get().to(first_stones::page)),
            (import::PATH, get().to(import::form)),
            (import::PATH, post().to(import::upload)),
            (import::REPLAY_PATH, get().to(import::replay)),
        ] {
            routes.route(path.pattern, route.wrap(from_fn(require_game::<Self>)));
        }
    }
}
