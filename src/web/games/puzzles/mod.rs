//! Puzzles on the site. A game draws one question and one solution, by [`PuzzlePages`]. This folder
//! makes a table, a review and contests of that, and drills and lessons use the same drawings.

mod contests;
mod form;
mod review;
mod share;
mod table;

use maud::Markup;

pub use form::AnswerForm;

use crate::games::Level;
use crate::games::puzzle::{Attempt, Puzzle, PuzzleSet, SetRules};
use crate::table::Policy;
use crate::web::http::{Fields, PageContext};
use crate::web::ui::game_info::{GameBox, GameInfo};
use crate::web::ui::rule_form::{GameRules, RuleForm};

/// What is on a page of puzzles, besides their game's own stylesheet.
pub const STYLE: &str = "puzzles.css";

/// What the pages need from a kind of puzzle.
pub trait PuzzlePages: Puzzle<Game: GameInfo> {
    /// The stylesheets that its drawings need, besides the game's own and [`STYLE`].
    const STYLES: &'static [&'static str] = &[];

    /// See [`GameInfo::DAILY_FIELD`].
    const DAILY_FIELD: Option<&'static str> = None;

    /// The name of its daily.
    fn daily_title(ctx: &PageContext) -> String;

    /// What a set by these `rules` is called, such as "Duplicate Words, five racks".
    fn variant(ctx: &PageContext, rules: &Self::Rules) -> String;

    /// What there is to do in a set, and how it is scored, in a sentence or two.
    fn tagline(ctx: &PageContext, rules: &Self::Rules) -> String;

    /// A set's score in a few characters, such as `87%` or `2/3`.
    fn score_text(ctx: &PageContext, score: i32) -> String;

    /// See [`GameRules::visit_rules`].
    fn visit_rules(_form: &mut RuleForm, _rules: &mut Self::Rules) -> Result<(), String> {
        Ok(())
    }

    /// See [`GameRules::first_rules`].
    fn first_rules(_ctx: &PageContext) -> Self::Rules {
        Self::Rules::default()
    }

    /// The answer that a form sent. It is `None` only if a button was pressed that changes the
    /// draft, such as one that shuffles a rack.
    fn read_answer(
        question: &Self::Question,
        fields: &Fields,
    ) -> Result<Option<Self::Answer>, Self::AnswerError>;

    /// Why a move is no answer, in a sentence.
    fn explain(ctx: &PageContext, question: &Self::Question, error: &Self::AnswerError) -> String;

    /// The task, the board and the `form`. In a set, it also shows how the `previous` one went.
    fn draw_question(
        form: &AnswerForm,
        question: &Self::Question,
        previous: Option<&Attempt<Self>>,
    ) -> Markup;

    /// The board with the answer that was given, and the right one. A page may hold several.
    fn draw_solution(ctx: &PageContext, attempt: &Attempt<Self>) -> Markup;

    /// The answer that was given, or nothing, and a best one, in the game's notation.
    fn written(attempt: &Attempt<Self>) -> [String; 2];
}

impl<P: PuzzlePages> GameInfo for PuzzleSet<P> {
    const STYLESHEET: &'static str = P::Game::STYLESHEET;
    const ICON: &'static str = P::Game::ICON;
    const DAILY_FIELD: Option<&'static str> = P::DAILY_FIELD;

    fn stylesheets() -> Vec<&'static str> {
        [&[Self::STYLESHEET, STYLE], P::STYLES].concat()
    }

    fn title(ctx: &PageContext) -> String {
        P::Game::family(ctx)
    }

    fn variant(ctx: &PageContext, rules: &Self::Rules) -> String {
        P::variant(ctx, &rules.0)
    }

    fn scores_in_words(ctx: &PageContext, scores: &[i32]) -> String {
        P::score_text(ctx, scores.iter().sum())
    }

    fn daily_title(ctx: &PageContext) -> String {
        P::daily_title(ctx)
    }

    fn boxes(ctx: &PageContext) -> Vec<GameBox> {
        P::Game::boxes(ctx)
    }

    fn how_to_play(ctx: &PageContext) -> Markup {
        P::Game::how_to_play(ctx)
    }

    fn robot_name(ctx: &PageContext, level: Level) -> String {
        P::Game::robot_name(ctx, level)
    }
}

impl<P: PuzzlePages> GameRules for PuzzleSet<P> {
    const VARIANT_FIELDS: &'static [&'static str] = &[];

    fn visit_rules(form: &mut RuleForm, rules: &mut Self::Rules, _: Policy) -> Result<(), String> {
        P::visit_rules(form, &mut rules.0)
    }

    fn first_rules(ctx: &PageContext) -> Self::Rules {
        SetRules(P::first_rules(ctx))
    }
}
