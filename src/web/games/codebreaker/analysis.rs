//! The jobs behind a review's page, in the order that its reader needs them.

use crate::app::reviews::Finished;
use crate::games::codebreaker::deductions::Deductions;
use crate::games::codebreaker::jobs::{CodeDetails, CodeReview};
use crate::games::codebreaker::review::{Curve, GuessReview};
use crate::games::codebreaker::{Board, Codebreaker, Ending};
use crate::games::{Seat, Skill};
use crate::web::http::{JobClient, WebError};

/// One player's review as far as it has come, with everyone's curves and skill.
#[derive(Default)]
pub struct CodeAnalysis {
    pub guesses: Vec<GuessReview>,
    pub deductions: Vec<Deductions>,
    pub curves: Vec<Curve>,
    pub skills: Vec<(Seat, Skill)>,
    pub is_done: bool,
}

impl CodeAnalysis {
    /// The marks of the `shown` board come first, then the others', and then its details.
    pub async fn fetch(
        jobs: JobClient<'_>,
        game: &Finished<Codebreaker>,
        ending: &Ending,
        shown: &Board,
    ) -> Result<Self, WebError> {
        let setup = game.view.rules.setup;
        let mut analysis = Self::default();
        let others = ending.boards.iter().filter(|board| board.seat != shown.seat);
        for board in [shown].into_iter().chain(others) {
            let review = jobs.get(CodeReview::new(setup, board), Some(game.key)).await?;
            if let Some(output) = &review.output {
                if board.seat == shown.seat {
                    analysis.guesses = output.guesses.clone();
                }
                analysis.curves.push(output.curve.clone());
                analysis.curves.sort_by_key(|curve| curve.seat);
                analysis.skills.extend(output.skill.map(|skill| (board.seat, skill)));
            }
            if !review.is_done {
                return Ok(analysis);
            }
        }
        let details = jobs.get(CodeDetails::new(setup, shown), Some(game.key)).await?;
        if let Some(output) = &details.output {
            analysis.guesses = output.guesses.clone();
            analysis.deductions = output.deductions.clone();
        }
        Ok(Self { is_done: details.is_done, ..analysis })
    }
}
