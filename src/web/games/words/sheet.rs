//! A game that can be reviewed, whether it was played here or uploaded, and the jobs that review
//! it.

use super::import;
use crate::base::ids::GameKey;
use crate::games::words::jobs::{WordsReview, WordsStudy};
use crate::runtime::jobs::Analysis;

use crate::games::words::review::{PlayerStats, Review};
use crate::games::words::study::Study;
use crate::games::words::{Transcript, TurnAction, View, Words, gcg};
use crate::games::{Outcome, Seat};
use crate::web::http::{Href, JobClient, PageContext, WebError, upload};
use crate::web::table::BoardProps;
use crate::web::ui::parts::forfeit_text;
use crate::web::ui::paths;
use crate::wording::t;

pub struct ScoreSheet {
    pub file: gcg::File,
    pub source: Source,
    /// Whether it was played to a result. An uploaded file may stop in the middle of a game.
    pub is_decided: bool,
    pub is_practice: bool,
    /// The turns with a word that the table's list lacked. Of an uploaded game, the review tells.
    pub phonies: Option<Vec<usize>>,
}

pub enum Source {
    Played(GameKey),
    /// The game, packed as in its URL.
    Uploaded(String),
}

impl ScoreSheet {
    pub fn played(
        view: &View,
        key: GameKey,
        outcome: &Outcome,
        name: impl Fn(Seat) -> String,
    ) -> Option<Self> {
        let names = view.players.iter().map(|player| name(player.seat)).collect();
        Some(Self {
            file: gcg::File::new(view.transcript.clone()?, names),
            source: Source::Played(key),
            is_decided: *outcome != Outcome::Cancelled,
            is_practice: view.rules.practice,
            phonies: Some(view.phonies.clone()),
        })
    }

    pub fn at_table(props: &BoardProps<Words>) -> Option<Self> {
        Self::played(&props.game.view, props.game.review?, props.game.outcome.as_ref()?, |seat| {
            props.name(seat)
        })
    }

    pub fn transcript(&self) -> &Transcript {
        &self.file.transcript
    }

    /// It is `None` for a game that was played on from a position, which GCG cannot hold.
    pub fn gcg(&self) -> Option<String> {
        self.transcript().start.is_none().then(|| gcg::write(&self.file))
    }

    /// The game's key, if it was played here.
    pub fn key(&self) -> Option<GameKey> {
        if let Source::Played(key) = self.source { Some(key) } else { None }
    }

    pub async fn review(&self, jobs: JobClient<'_>) -> Result<Analysis<Review>, WebError> {
        review(jobs, self.transcript(), self.key()).await
    }

    /// The look-ahead study of the game, as far as it has come.
    pub async fn study(&self, jobs: JobClient<'_>) -> Result<Analysis<Study>, WebError> {
        match WordsStudy::new(self.transcript(), jobs.library()) {
            Some(job) => jobs.with_short_wait().get(job, self.key()).await,
            None => Ok(Analysis { output: None, is_done: true }),
        }
    }

    /// A study that holds this turn as soon as can be: the whole game's, or else that turn's alone.
    pub async fn study_of_turn(
        &self,
        jobs: JobClient<'_>,
        turn: usize,
    ) -> Result<Analysis<Study>, WebError> {
        let whole = self.study(jobs).await?;
        let has_turn = whole.output.as_ref().is_some_and(|study| study.of_turn(turn).is_some());
        match WordsStudy::new(self.transcript(), jobs.library()) {
            Some(job) if !has_turn && !whole.is_done => jobs.get(job.only(turn), self.key()).await,
            _ => Ok(whole),
        }
    }

    /// A play of an uploaded game is no best word until the `review` has found its words.
    pub fn stats(&self, player: usize, review: Option<&Review>) -> PlayerStats {
        PlayerStats::of(self.transcript(), player, |turn| match &self.phonies {
            Some(phonies) => phonies.contains(&turn),
            None => review
                .and_then(|review| review.of_turn(turn))
                .is_none_or(|reviewed| !reviewed.unknown_words.is_empty()),
        })
    }

    pub fn name(&self, player: usize) -> &str {
        &self.file.names[player]
    }

    pub fn winners(&self) -> Vec<usize> {
        if self.is_decided { self.transcript().winners() } else { Vec::new() }
    }

    /// Who won, and why if it was not by points. An uploaded game has no such sentence.
    pub fn outcome(&self, ctx: &PageContext, name: impl Fn(usize) -> String) -> Option<String> {
        self.key()?;
        if !self.is_decided {
            return Some(t!(ctx, "status-cancelled"));
        }
        let winners = self.winners();
        let result = t!(
            ctx,
            "status-winners",
            count = winners.len(),
            names = ctx.language.list(winners.into_iter().map(name))
        );
        Some(match self.transcript().turns.last().map(|turn| &turn.action) {
            Some(&TurnAction::Left(why)) => format!("{result} {}", forfeit_text(ctx, why)),
            _ => result,
        })
    }

    /// The path of the review's first page.
    pub fn path(&self) -> Href {
        match &self.source {
            Source::Played(key) => paths::REVIEW.of(*key),
            Source::Uploaded(packed) => import::REVIEW_PATH.href().with(upload::FIELD, packed),
        }
    }

    /// The path that replays one of the transcript's turns.
    pub fn turn_path(&self, turn: usize) -> Href {
        self.path().with("turn", turn + 1)
    }
}

/// The review as far as it has come. Without a list for the game's tiles it is done, and empty.
pub async fn review(
    jobs: JobClient<'_>,
    transcript: &Transcript,
    game: Option<GameKey>,
) -> Result<Analysis<Review>, WebError> {
    match WordsReview::new(transcript, jobs.library()) {
        Some(job) => jobs.get(job, game).await,
        None => Ok(Analysis { output: None, is_done: true }),
    }
}
