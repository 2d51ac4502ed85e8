//! Codebreaker's pages.

mod advice;
mod analysis;
mod board;
mod comparison;
mod contests;
mod course;
mod curve;
mod daily_card;
mod deductions;
mod drill;
mod guess;
mod guide;
mod partitions;
mod picker;
mod practice;
mod recap;
mod retry;
mod review;
mod rows;
mod rules;
mod share;
mod skill;
mod solver;
mod solver_input;
mod tally;
#[cfg(test)]
mod tests;
mod trend;
mod wording;

use actix_web::middleware::from_fn;
use actix_web::web::{ServiceConfig, get};
use maud::{Markup, html};
use serde_json::json;

use crate::app::reviews::Finished;
use crate::base::chance;
use crate::base::ids::GameKey;
use crate::games::codebreaker::drill::Drill;
use crate::games::codebreaker::lessons;
use crate::games::codebreaker::{Codebreaker, HouseRules, Move, MoveError, Setup, View};
use crate::games::puzzle::Difficulty;
use crate::games::{Level, Seat};
use crate::table::{RoundId, TableView};
use crate::web::games::puzzles::AnswerForm;
use crate::web::games::{DrillPage, Exercise, GamePages, Lesson, ReviewPages, Tool};
use crate::web::http::gate::require_game;
use crate::web::http::{Fields, JobClient, PageContext, Reply, RequestContext, WebError};
use crate::web::table::advice::Advice;
use crate::web::table::{ActionError, BoardProps, Regions, TableUi};
use crate::web::ui::entered_moves::EnteredMoves;
use crate::web::ui::game_info::{GameBox, GameInfo};
use crate::web::ui::paths;
use crate::web::ui::review::STYLE as REVIEW_STYLE;
use crate::wording::t;

impl GameInfo for Codebreaker {
    const STYLESHEET: &'static str = "codebreaker.css";
    const ICON: &'static str = "icon";

    fn title(ctx: &PageContext) -> String {
        t!(ctx, "code-title")
    }

    fn variant(ctx: &PageContext, rules: &HouseRules) -> String {
        let board =
            format!("{} {}×{}", Self::title(ctx), rules.setup.pegs(), rules.setup.colours());
        let no_repeats = (!rules.setup.repeats()).then(|| t!(ctx, "code-no-repeats"));
        let limit = (rules.guesses != HouseRules::default().guesses)
            .then(|| t!(ctx, "code-at-most", guesses = rules.guesses));
        [Some(board), no_repeats, limit].into_iter().flatten().collect::<Vec<_>>().join(", ")
    }

    fn scores_in_words(ctx: &PageContext, scores: &[i32]) -> String {
        t!(ctx, "code-progress-guessing", used = scores.first().copied().unwrap_or_default())
    }

    fn daily_title(ctx: &PageContext) -> String {
        t!(ctx, "daily-title")
    }

    fn boxes(ctx: &PageContext) -> Vec<GameBox> {
        vec![GameBox {
            name: Self::title(ctx),
            tagline: t!(ctx, "code-tagline"),
            picture: guide::picture(),
            rule: None,
        }]
    }

    fn how_to_play(ctx: &PageContext) -> Markup {
        guide::how_to_play(ctx)
    }

    fn robot_name(ctx: &PageContext, level: Level) -> String {
        let age = match level {
            Level::Low => 5,
            Level::Middle => 8,
            Level::Top => 12,
        };
        t!(ctx, "code-robot", age = age)
    }
}

impl TableUi for Codebreaker {
    type Extras = ();

    const KEEPS_ITS_BOARD: bool = false;

    fn read_move(view: &View, fields: &Fields) -> Result<Move, MoveError> {
        let last = view.own_turns().last().map(|turn| turn.row.guess);
        let guess = picker::read(view.rules.setup, last, fields).map_err(MoveError::InvalidCode)?;
        Ok(if fields.filled("anyway") == Some("1") {
            Move::GuessAnyway(guess)
        } else {
            Move::Guess(guess)
        })
    }

    fn entered_moves(view: &View, fields: &Fields) -> EnteredMoves {
        picker::entered_moves(
            view.rules.setup,
            view.own_turns().last().map(|turn| turn.row.guess),
            fields,
        )
    }

    fn explain(ctx: &PageContext, view: Option<&View>, illegal: &MoveError) -> String {
        let setup = view.map_or(Setup::CLASSIC, |view| view.rules.setup);
        match *illegal {
            MoveError::OutOfTurn => t!(ctx, "refusal-out-of-turn"),
            MoveError::InvalidCode(error) => wording::explain_code(ctx.language, setup, error),
            MoveError::Guarded { guess, row } => board::guard_message(ctx, view, guess, row),
            MoveError::GuessesUsed(used) => t!(ctx, "code-bad-guesses-used", used = used),
        }
    }

    async fn advise(
        request: &RequestContext,
        table: &TableView<Self>,
        query: &Fields,
    ) -> Result<Advice<Self>, ActionError<Self>> {
        advice::at_table(request, table, query).await
    }

    fn board(props: &BoardProps<Self>, regions: &mut Regions) -> Markup {
        board::board(props, regions)
    }

    fn after_game(props: &BoardProps<Self>) -> Markup {
        board::after_game(props)
    }

    async fn headline(
        jobs: JobClient<'_>,
        ctx: &PageContext,
        game: &Finished<Self>,
        seat: Seat,
    ) -> Result<Option<String>, WebError> {
        review::headline(jobs, ctx, game, seat).await
    }

    fn result_to_share(
        ctx: &PageContext,
        view: &View,
        seat: Seat,
        key: GameKey,
        round: Option<RoundId>,
    ) -> Markup {
        let mut boards = view.ending.iter().flat_map(|ending| &ending.boards);
        let own = boards.find(|board| board.seat == seat);
        own.map(|board| share::result(ctx, &view.rules, board, paths::REVIEW.of(key), round))
            .unwrap_or_default()
    }

    fn challenge_form(props: &BoardProps<Self>) -> Markup {
        let form = |key| share::challenge_form(props.ctx, paths::CHALLENGE_OF_GAME.of(key));
        props.game.review.filter(|_| props.ctx.is_offered::<Self>()).map(form).unwrap_or_default()
    }

    fn privilege(ctx: &PageContext, rules: &HouseRules, seat: Seat) -> Option<String> {
        let help = Some(rules.help_for(seat)).filter(|&help| help != rules.common_help())?;
        Some(format!("{} {}", t!(ctx, "code-rule-help"), rules::help_name(ctx, help)))
    }

    fn progress(ctx: &PageContext, view: &View, seat: Seat) -> Markup {
        let player = view.players.iter().find(|player| player.seat == seat);
        html! { @if let Some(player) = player { (board::progress(ctx, player)) } }
    }

    fn announcement(props: &BoardProps<Self>) -> String {
        board::announcement(props)
    }
}

impl ReviewPages for Codebreaker {
    async fn review(request: &RequestContext, game: Finished<Self>, query: &Fields) -> Reply {
        review::page(request, &game, query).await
    }

    fn export(game: &Finished<Self>) -> serde_json::Value {
        let ending = game.view.ending.as_ref();
        let boards = ending.iter().flat_map(|ending| &ending.boards).map(|board| {
            let rows: Vec<_> = board.turns.iter().map(|turn| turn.row.to_string()).collect();
            json!({ "seat": board.seat, "rows": rows })
        });
        let HouseRules { setup, guesses, .. } = game.view.rules;
        json!({
            "setup": setup,
            "guesses": guesses,
            "secret": ending.map(|ending| ending.secret),
            "boards": boards.collect::<Vec<_>>()
        })
    }
}

impl GamePages for Codebreaker {
    const RECORD_STYLES: &'static [&'static str] = &[Self::STYLESHEET, REVIEW_STYLE];

    fn tools(ctx: &PageContext) -> Vec<Tool> {
        vec![Tool {
            href: solver::PATH.href(),
            sign: "!",
            title: t!(ctx, "solver-title"),
            hint: t!(ctx, "solver-hint"),
        }]
    }

    async fn solo_record(request: &RequestContext, rules: &HouseRules) -> Result<Markup, WebError> {
        let tally = request.app().history.tally::<Self>(request.player_id(), rules).await?;
        Ok(html! {
            p.hint data-streak=(tally.streak) {
                @if tally.streak > 0 {
                    (t!(request.page, "tally-streak-line", streak = tally.streak))
                }
            }
        })
    }

    async fn record_section(request: &RequestContext) -> Result<Markup, WebError> {
        Ok(html! { (trend::cards(request).await?) (tally::all(request).await?) })
    }

    fn drill_task(ctx: &PageContext, position: &str) -> Option<(String, String)> {
        Some(drill::task(ctx, &position.parse().ok()?))
    }

    async fn new_drill(_: &RequestContext, difficulty: Difficulty) -> Result<String, WebError> {
        Ok(Drill::random(difficulty, &mut chance::rng()).to_string())
    }

    async fn drill(
        request: &RequestContext,
        position: &str,
        form: &AnswerForm<'_>,
    ) -> Result<DrillPage, WebError> {
        drill::page(request, position.parse().map_err(|_| WebError::NoSuchPage)?, form).await
    }

    fn lessons(ctx: &PageContext) -> Vec<Lesson> {
        course::lessons(ctx)
    }

    async fn lesson(
        request: &RequestContext,
        slug: &str,
        form: &AnswerForm<'_>,
    ) -> Result<Exercise, WebError> {
        drill::exercise(request, lessons::drill(slug).ok_or(WebError::NoSuchPage)?, form).await
    }

    fn routes(routes: &mut ServiceConfig) {
        routes
            .route(solver::PATH.pattern, get().to(solver::page).wrap(from_fn(require_game::<Self>)))
            .route(
                comparison::PATH.pattern,
                get().to(comparison::page).wrap(from_fn(require_game::<Self>)),
            );
    }
}
