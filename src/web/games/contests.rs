//! What the contest pages need from a game.
//!
//! `app::contests` and `pages::contests` work for any game. [`ContestPages`] is all that a
//! tournament needs. A daily, a challenge and an event on one deal need [`SameDealPages`], which
//! every set of puzzles has.

use std::collections::BTreeMap;

use maud::Markup;

use super::ReviewPages;
use crate::app::contests::{FinishedEntry, Order, Progress};
use crate::games::{Seat, Skill};
use crate::web::http::{Fields, PageContext, RequestContext};

/// What standings and files show of a game.
pub trait ContestPages: ReviewPages {
    /// The game's own columns in the file of every move.
    const MOVE_COLUMNS: &[&str];
    /// Whether skill can differ from the score. If not, standings show only the score.
    const HAS_LUCK: bool = true;

    /// An entrant's own score, in the standings of one round.
    fn score_cell(_: &PageContext, result: Progress) -> String {
        if let Progress::Won { score } = result { score.to_string() } else { "–".into() }
    }

    /// The heading of the standings' last column, which measures play with luck taken out.
    fn skill_heading(ctx: &PageContext, rules: &Self::Rules) -> String;

    /// One entrant's cell in that column.
    fn skill_cell(ctx: &PageContext, rules: &Self::Rules, skill: Skill) -> String;

    /// What that column means in a tournament, in a sentence.
    fn skill_note(ctx: &PageContext, rules: &Self::Rules) -> String;

    /// The name of that column in the standings' CSV file, where it holds [`Skill::lost`].
    fn csv_skill_column(rules: &Self::Rules) -> &'static str;

    /// Each move of a finished game, with its cells under [`Self::MOVE_COLUMNS`].
    fn moves(view: &Self::View) -> Vec<(Seat, Vec<String>)>;
}

/// What a daily, a challenge or an event shows of a game where all play the same deal.
pub trait SameDealPages: ContestPages {
    /// What its positions need away from their table: on a projector, and in drills and lessons.
    const STUDY_STYLES: &[&str] = &[];
    /// Whether a score is a number of moves. Only then does it stand among the others' counts of
    /// moves while a round runs.
    const SCORES_MOVES: bool = true;

    /// A placeholder for a deal that the reader may still play.
    fn hidden_deal(ctx: &PageContext, rules: &Self::Rules) -> Markup;

    /// The deal, for a reader who can no longer play it.
    fn revealed_deal(ctx: &PageContext, deal: &Self::Deal) -> Markup;

    /// The contest's rules in one line, without a full stop.
    fn rules_text(ctx: &PageContext, rules: &Self::Rules) -> String;

    /// How far an entrant has come, in a few words that can follow their name.
    fn progress_text(ctx: &PageContext, progress: Progress) -> String;

    /// The skill and the luck of one game, labelled so that they can stand alone.
    fn skill_figures(ctx: &PageContext, rules: &Self::Rules, skill: Skill) -> Markup;

    fn daily_text(ctx: &PageContext, text: DailyText) -> String;

    /// What the day's `results` come to, shown under its standings.
    fn score_chart(ctx: &PageContext, results: &BTreeMap<Progress, u32>) -> Markup;

    /// The result that a shared link to a day carries in its `query`, if any.
    fn shared_result(ctx: &PageContext, query: &Fields) -> Option<SharedResult>;

    /// The game's part of the SVG for that link's preview: below and to the right of the title.
    fn daily_card(ctx: &PageContext, query: &Fields) -> Markup;

    fn challenge_text(ctx: &PageContext, rules: &Self::Rules, text: ChallengeText) -> String;

    /// One entrant's finished game, small enough to stand beside the others.
    fn entry_board(ctx: &PageContext, view: &Self::View) -> Markup;

    /// Whether such boards are too wide to stand two abreast on a phone.
    fn has_wide_boards(_rules: &Self::Rules) -> bool {
        false
    }

    fn event_text(ctx: &PageContext, rules: &Self::Rules, text: EventText) -> String;

    /// What the projector shows beside the standings once a round is over.
    async fn round_recap(
        request: &RequestContext,
        rules: &Self::Rules,
        entries: &[FinishedEntry<Self>],
    ) -> Markup;
}

/// The phrases of a daily's pages that use the game's own words.
#[derive(Clone, Copy)]
pub enum DailyText {
    Tagline,
    PlayToday,
    PlayEarlier,
    /// Says that a day which is played late does not count.
    LateHint,
    /// The link from an earlier day to today.
    ToToday,
    /// Comes before the countdown to tomorrow.
    NextIn,
    Won {
        score: i32,
    },
    Lost,
    NobodyFinished,
    /// The heading of the standings' column of scores.
    ScoreHeading,
    /// The tab that sorts the standings by score.
    ByScore,
    /// How the standings are ranked in this order.
    Ranking(Order),
    /// What the calendar's marks mean.
    CalendarHint,
}

/// A result that a player chose to put in a link.
pub struct SharedResult {
    /// For the preview's title, such as `4/10`.
    pub score: String,
    /// What passes the result on to the preview's picture.
    pub grid: String,
}

/// The phrases of a challenge's page that use the game's own words.
#[derive(Clone, Copy)]
pub enum ChallengeText {
    /// The title in a link's preview, and on the page if the challenger has no name.
    Title,
    /// Above the form that makes one.
    Offer,
    Invitation,
    /// Comes before the link to pass on.
    LinkHint,
    /// How the entrants are ranked.
    Ranking,
    /// The button that leads to a game of one's own.
    PlayAnother,
}

/// The phrases of an event's pages that use the game's own words.
#[derive(Clone, Copy)]
pub enum EventText {
    /// The name of the format in which all play the same deal.
    Format,
    Tagline,
    /// How points are given, and how ties are broken.
    Scoring,
    /// What it costs the entrants if the host ends a round early.
    StopWarning,
}
