//! Codebreaker's side of the contest pages: the daily code, challenges and events.

use std::collections::BTreeMap;

use maud::{Markup, html};

use super::{daily_card, partitions, recap, rows, rules, skill, tally};
use crate::app::contests::{FinishedEntry, MAX_EVENT_ENTRANTS, Order, Progress};
use crate::app::history::Tally;
use crate::games::codebreaker::engine::has_par;
use crate::games::codebreaker::{Board, Codebreaker, HouseRules, ResultGrid, Row, View};
use crate::games::{Seat, Skill};
use crate::web::games::contests::{
    ChallengeText, ContestPages, DailyText, EventText, SameDealPages, SharedResult,
};
use crate::web::http::{Fields, PageContext, RequestContext};
use crate::web::ui::share::GRID_FIELD;
use crate::wording::t;

/// The one board of an entrant's finished game.
pub fn only_board(view: &View) -> Option<&Board> {
    view.ending.as_ref()?.boards.first()
}

impl ContestPages for Codebreaker {
    const MOVE_COLUMNS: &[&str] = &["guess", "right_place", "wrong_place"];

    fn skill_heading(ctx: &PageContext, rules: &HouseRules) -> String {
        skill::lost_label(ctx, rules.setup)
    }

    fn skill_cell(ctx: &PageContext, rules: &HouseRules, skill: Skill) -> String {
        skill::amount(ctx, rules.setup, skill.lost)
    }

    fn skill_note(ctx: &PageContext, rules: &HouseRules) -> String {
        match has_par(rules.setup) {
            true => t!(ctx, "code-skill-note"),
            false => t!(ctx, "skill-one-step-note"),
        }
    }

    fn csv_skill_column(rules: &HouseRules) -> &'static str {
        if has_par(rules.setup) { "guesses_lost" } else { "one_step_loss" }
    }

    fn moves(view: &View) -> Vec<(Seat, Vec<String>)> {
        let cells = |Row { guess, answer }| {
            vec![guess.to_string(), answer.black.to_string(), answer.white.to_string()]
        };
        let boards = view.ending.iter().flat_map(|ending| &ending.boards);
        boards.flat_map(|it| it.turns.iter().map(move |turn| (it.seat, cells(turn.row)))).collect()
    }
}

impl SameDealPages for Codebreaker {
    const STUDY_STYLES: &[&str] = &[partitions::STYLE];

    fn hidden_deal(_: &PageContext, rules: &HouseRules) -> Markup {
        html! {
            div.shield aria-hidden="true" {
                span.pegs { @for _ in 0..rules.setup.pegs() { b.peg { "?" } } }
            }
        }
    }

    fn revealed_deal(ctx: &PageContext, deal: &Self::Deal) -> Markup {
        rows::secret(ctx, deal.secret())
    }

    fn rules_text(ctx: &PageContext, rules: &HouseRules) -> String {
        rules::describe(ctx, rules)
    }

    fn progress_text(ctx: &PageContext, progress: Progress) -> String {
        match progress {
            Progress::NotBegun => t!(ctx, "progress-not-begun"),
            Progress::Playing { moves } => t!(ctx, "code-progress-guessing", used = moves),
            Progress::Won { score } => t!(ctx, "code-progress-cracked", used = score),
            Progress::Lost => t!(ctx, "progress-missed"),
        }
    }

    fn skill_figures(ctx: &PageContext, rules: &HouseRules, skill: Skill) -> Markup {
        skill::figures(ctx, rules.setup, skill)
    }

    fn daily_text(ctx: &PageContext, text: DailyText) -> String {
        match text {
            DailyText::Tagline => t!(ctx, "daily-tagline"),
            DailyText::PlayToday => t!(ctx, "daily-play"),
            DailyText::PlayEarlier => t!(ctx, "daily-play-earlier"),
            DailyText::LateHint => t!(ctx, "daily-late-hint"),
            DailyText::ToToday => t!(ctx, "daily-to-today"),
            DailyText::NextIn => t!(ctx, "daily-next"),
            DailyText::Won { score } => t!(ctx, "contest-you-cracked", used = score),
            DailyText::Lost => t!(ctx, "status-lost"),
            DailyText::NobodyFinished => t!(ctx, "daily-nobody"),
            DailyText::ScoreHeading => t!(ctx, "code-rule-guesses"),
            DailyText::ByScore => t!(ctx, "daily-by-guesses"),
            DailyText::Ranking(Order::Points) => t!(ctx, "daily-rule"),
            DailyText::Ranking(Order::Skill) => t!(ctx, "daily-rule-skill"),
            DailyText::CalendarHint => t!(ctx, "calendar-hint"),
        }
    }

    fn score_chart(ctx: &PageContext, results: &BTreeMap<Progress, u32>) -> Markup {
        let mut tally = Tally::default();
        for (&result, &players) in results {
            match result {
                Progress::Won { score } => _ = tally.won_in.insert(score as u8, players),
                _ => tally.lost += players,
            }
        }
        tally::distribution_chart(
            ctx,
            &t!(ctx, "daily-spread"),
            HouseRules::default().guesses,
            &tally,
        )
    }

    fn shared_result(_: &PageContext, query: &Fields) -> Option<SharedResult> {
        let grid: ResultGrid = query.parsed(GRID_FIELD)?;
        Some(SharedResult { score: grid.score(&HouseRules::default()), grid: grid.to_string() })
    }

    fn daily_card(_: &PageContext, query: &Fields) -> Markup {
        daily_card::draw(query.parsed(GRID_FIELD))
    }

    fn challenge_text(ctx: &PageContext, rules: &HouseRules, text: ChallengeText) -> String {
        match text {
            ChallengeText::Title => t!(ctx, "challenge-make"),
            ChallengeText::Offer => t!(ctx, "challenge-hint"),
            ChallengeText::Invitation => t!(ctx, "challenge-invitation"),
            ChallengeText::LinkHint => t!(ctx, "challenge-link"),
            ChallengeText::Ranking if has_par(rules.setup) => t!(ctx, "daily-rule"),
            ChallengeText::Ranking => t!(ctx, "skill-one-step-note"),
            ChallengeText::PlayAnother => t!(ctx, "challenge-own-code"),
        }
    }

    fn entry_board(ctx: &PageContext, view: &View) -> Markup {
        only_board(view)
            .map(|board| rows::turns(ctx, board.seat, &board.turns, None))
            .unwrap_or_default()
    }

    fn has_wide_boards(rules: &HouseRules) -> bool {
        rules.setup.pegs() > 4
    }

    fn event_text(ctx: &PageContext, rules: &HouseRules, text: EventText) -> String {
        match text {
            EventText::Format => t!(ctx, "format-same-code"),
            EventText::Tagline => t!(ctx, "event-tagline", most = MAX_EVENT_ENTRANTS),
            EventText::Scoring => {
                let ties = match has_par(rules.setup) {
                    true => t!(ctx, "event-ties"),
                    false => t!(ctx, "skill-one-step-note"),
                };
                format!("{} {ties}", t!(ctx, "event-rule", most = rules.guesses))
            }
            EventText::StopWarning => t!(ctx, "event-stop-cost"),
        }
    }

    async fn round_recap(
        request: &RequestContext,
        rules: &HouseRules,
        entries: &[FinishedEntry<Self>],
    ) -> Markup {
        recap::render(request, rules.setup, entries).await
    }
}
