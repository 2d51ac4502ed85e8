//! Sets of puzzles in dailies, challenges and events.

use std::collections::BTreeMap;

use maud::{Markup, html};

use super::{PuzzlePages, share};
use crate::app::contests::{FinishedEntry, MAX_EVENT_ENTRANTS, Progress};
use crate::games::puzzle::{Attempt, Grid, PuzzleSet, Square, View};
use crate::games::{Seat, Skill};
use crate::web::games::contests::{
    ChallengeText, ContestPages, DailyText, EventText, SameDealPages, SharedResult,
};
use crate::web::http::{Fields, PageContext, RequestContext};
use crate::web::ui::game_info::GameInfo;
use crate::web::ui::share::GRID_FIELD;
use crate::wording::t;

/// A projector draws this many of a round's puzzles: those that the fewest solved.
const MAX_DRAWN: usize = 3;

impl<P: PuzzlePages> ContestPages for PuzzleSet<P> {
    const MOVE_COLUMNS: &[&str] = &["answer", "points", "best", "top"];
    const HAS_LUCK: bool = false;

    fn score_cell(ctx: &PageContext, result: Progress) -> String {
        Self::progress_text(ctx, result)
    }

    fn skill_heading(ctx: &PageContext, _: &Self::Rules) -> String {
        t!(ctx, "puzzle-share-missed")
    }

    fn skill_cell(_: &PageContext, _: &Self::Rules, skill: Skill) -> String {
        format!("{:.0}%", 100.0 * skill.lost)
    }

    fn skill_note(ctx: &PageContext, _: &Self::Rules) -> String {
        t!(ctx, "puzzle-ranking")
    }

    fn csv_skill_column(_: &Self::Rules) -> &'static str {
        "share_missed"
    }

    fn moves(view: &View<P>) -> Vec<(Seat, Vec<String>)> {
        let cells = |attempt: &Attempt<P>| {
            let [answer, best] = P::written(attempt);
            vec![answer, attempt.points.to_string(), best, attempt.puzzle.top_points().to_string()]
        };
        view.attempts.iter().map(|attempt| (Seat::FIRST, cells(attempt))).collect()
    }
}

impl<P: PuzzlePages> SameDealPages for PuzzleSet<P> {
    const SCORES_MOVES: bool = false;

    fn hidden_deal(ctx: &PageContext, _: &Self::Rules) -> Markup {
        html! {
            @if let Some(game) = Self::boxes(ctx).first() {
                svg viewBox="0 0 120 64" aria-hidden="true" { (game.picture) }
            }
        }
    }

    /// The solutions are too large for a heading. They are in each review, and on the projector.
    fn revealed_deal(_: &PageContext, _: &Self::Deal) -> Markup {
        Markup::default()
    }

    fn rules_text(ctx: &PageContext, rules: &Self::Rules) -> String {
        P::variant(ctx, &rules.0)
    }

    fn progress_text(ctx: &PageContext, progress: Progress) -> String {
        match progress {
            Progress::NotBegun => t!(ctx, "progress-not-begun"),
            Progress::Playing { moves } => t!(ctx, "puzzle-progress", count = moves),
            Progress::Won { score } => P::score_text(ctx, score),
            Progress::Lost => P::score_text(ctx, 0),
        }
    }

    fn skill_figures(_: &PageContext, _: &Self::Rules, _: Skill) -> Markup {
        Markup::default()
    }

    fn daily_text(ctx: &PageContext, text: DailyText) -> String {
        let result = |score| t!(ctx, "puzzle-result", score = P::score_text(ctx, score));
        match text {
            DailyText::Tagline => P::tagline(ctx, &Default::default()),
            DailyText::PlayToday => t!(ctx, "puzzle-daily-play"),
            DailyText::PlayEarlier => t!(ctx, "puzzle-daily-play-earlier"),
            DailyText::LateHint => t!(ctx, "puzzle-daily-late-hint"),
            DailyText::ToToday => t!(ctx, "puzzle-daily-to-today"),
            DailyText::NextIn => t!(ctx, "puzzle-daily-next"),
            DailyText::Won { score } => result(score),
            DailyText::Lost => result(0),
            DailyText::NobodyFinished => t!(ctx, "puzzle-daily-nobody"),
            DailyText::ScoreHeading | DailyText::ByScore => t!(ctx, "standings-points"),
            DailyText::Ranking(_) => t!(ctx, "puzzle-ranking"),
            DailyText::CalendarHint => t!(ctx, "puzzle-calendar-hint"),
        }
    }

    fn score_chart(ctx: &PageContext, results: &BTreeMap<Progress, u32>) -> Markup {
        let players: u32 = results.values().sum();
        let total = results.iter().map(|(progress, &count)| match progress {
            Progress::Won { score } => f64::from(*score) * f64::from(count),
            _ => 0.0,
        });
        let mean = (total.sum::<f64>() / f64::from(players.max(1))).round() as i32;
        html! {
            @if players > 1 { p { (t!(ctx, "puzzle-mean", score = P::score_text(ctx, mean))) } }
        }
    }

    fn shared_result(ctx: &PageContext, query: &Fields) -> Option<SharedResult> {
        let grid: Grid = query.parsed(GRID_FIELD)?;
        Some(SharedResult { score: P::score_text(ctx, grid.score.into()), grid: grid.to_string() })
    }

    fn daily_card(ctx: &PageContext, query: &Fields) -> Markup {
        match query.parsed::<Grid>(GRID_FIELD) {
            Some(grid) => share::card(&P::score_text(ctx, grid.score.into()), &grid.squares),
            None => share::card("?", &[Square::Far; 3]),
        }
    }

    fn challenge_text(ctx: &PageContext, rules: &Self::Rules, text: ChallengeText) -> String {
        match text {
            ChallengeText::Title => t!(ctx, "puzzle-challenge-title"),
            ChallengeText::Offer => t!(ctx, "puzzle-challenge-offer"),
            ChallengeText::Invitation => P::tagline(ctx, &rules.0),
            ChallengeText::LinkHint => t!(ctx, "puzzle-challenge-link"),
            ChallengeText::Ranking => t!(ctx, "puzzle-ranking"),
            ChallengeText::PlayAnother => t!(ctx, "go-home"),
        }
    }

    fn entry_board(ctx: &PageContext, view: &View<P>) -> Markup {
        let answered = view.attempts.iter().filter(|attempt| attempt.answer.is_some());
        html! {
            (share::marks(ctx, view))
            ol.answers { @for attempt in answered { li { (P::written(attempt)[0]) } } }
        }
    }

    fn event_text(ctx: &PageContext, rules: &Self::Rules, text: EventText) -> String {
        match text {
            EventText::Format => t!(ctx, "puzzle-event-format"),
            EventText::Tagline => t!(ctx, "puzzle-event-tagline", most = MAX_EVENT_ENTRANTS),
            EventText::Scoring => P::tagline(ctx, &rules.0),
            EventText::StopWarning => t!(ctx, "puzzle-event-stop-cost"),
        }
    }

    async fn round_recap(
        request: &RequestContext,
        _: &Self::Rules,
        entries: &[FinishedEntry<Self>],
    ) -> Markup {
        recap(&request.page, entries)
    }
}

/// The solutions of the puzzles that the fewest solved, each with how many did.
fn recap<P: PuzzlePages>(ctx: &PageContext, entries: &[FinishedEntry<PuzzleSet<P>>]) -> Markup {
    let Some(first) = entries.first() else { return Markup::default() };
    let solvers = |index: usize| {
        let marks = entries.iter().filter_map(|entry| entry.view.marks.get(index));
        marks.filter(|mark| mark.is_top()).count()
    };
    let mut hardest: Vec<_> = first.view.attempts.iter().enumerate().collect();
    hardest.sort_by_key(|&(index, _)| solvers(index));
    hardest.truncate(MAX_DRAWN);
    hardest.sort_by_key(|&(index, _)| index);
    html! {
        div.solutions {
            @for (index, attempt) in hardest {
                section.card data-solved=(solvers(index)) {
                    h2 {
                        (t!(ctx, "puzzle-solved-by", number = (index + 1), solved = solvers(index),
                            count = entries.len()))
                    }
                    @let unanswered = Attempt { answer: None, points: 0, ..attempt.clone() };
                    (P::draw_solution(ctx, &unanswered))
                }
            }
        }
    }
}
