//! Codebreaker in chat. Discord and the terminal are two thin transports for one conversation.

mod command;
pub mod discord;
mod sitting;
mod wording;

use std::time::Duration;

pub use command::{Addressed, Command};
pub use wording::Medium;

use crate::app::Means;
use crate::app::jobs::{CodeReview, PoolError};
use crate::app::tables::Finished;
use crate::base::base_url::BaseUrl;
use crate::base::ids::GameKey;
use crate::games::codebreaker::Codebreaker;
use crate::games::codebreaker::engine::{self, Criterion};
use crate::store::{StoreError, StoreResult};
use crate::wording::Language;
use sitting::{Answer, Sitting};
use wording::Voice;

/// A review that takes longer goes on, for the next `review` to find.
const REVIEW_PATIENCE: Duration = Duration::from_secs(20);

/// Who is speaking, and where.
#[derive(Clone)]
pub struct Speaker {
    /// What scores are kept by.
    pub server: String,
    /// What games are kept by.
    pub channel: String,
    pub person: String,
    pub name: String,
    pub language: Language,
}

#[derive(Debug, thiserror::Error)]
enum Trouble {
    #[error(transparent)]
    Store(#[from] StoreError),
    #[error(transparent)]
    Pool(#[from] PoolError),
}

#[derive(Clone)]
pub struct Chat {
    pub means: Means,
    pub base_url: Option<BaseUrl>,
    pub medium: Medium,
}

impl Chat {
    /// The reply to `command`, unless the message with this `id` has been answered before.
    pub async fn reply(
        &self,
        speaker: &Speaker,
        id: Option<String>,
        command: Command,
    ) -> Option<String> {
        let voice = Voice { language: speaker.language, medium: self.medium };
        self.try_reply(speaker, id, command, voice).await.unwrap_or_else(|trouble| {
            tracing::warn!("a chat command failed: {trouble}");
            Some(voice.trouble(&trouble))
        })
    }

    async fn try_reply(
        &self,
        speaker: &Speaker,
        id: Option<String>,
        command: Command,
        voice: Voice,
    ) -> Result<Option<String>, Trouble> {
        let obey = move |sitting: &mut Sitting| match id {
            Some(id) if !sitting.is_new_message(&id)? => Ok(None),
            _ => sitting.obey(command).map(Some),
        };
        Ok(match self.sit(speaker, obey).await? {
            None => None,
            Some(Answer::Said(said)) => Some(voice.say(&said)),
            Some(Answer::Hint(key, known)) => {
                let rows = known.rows.len();
                let advice = self.means.pool.request(move |budget| {
                    engine::advise(&known, &[Criterion::Optimal], None, budget)
                });
                let advice = advice.await?.map_err(|_| PoolError::Failed)?;
                let pick = *advice.picks.first().ok_or(PoolError::Failed)?;
                self.sit(speaker, move |sitting| sitting.take_hint(key, rows, pick.guess)).await?;
                Some(voice.hint(advice.candidates, pick))
            }
            Some(Answer::Review(key)) => Some(self.review(key, voice).await?),
        })
    }

    async fn review(&self, key: GameKey, voice: Voice) -> Result<String, Trouble> {
        let game = self.means.store.read(move |db| Finished::<Codebreaker>::load(db, key)).await?;
        let job = game.and_then(|game| {
            let boards = game.view.ending?.boards;
            Some(CodeReview::new(game.view.rules.setup, boards.first()?, &boards))
        });
        let job = job.ok_or(StoreError::Unreadable("a finished game".into()))?;
        let analysis = self.means.jobs.get(job, Some(key), REVIEW_PATIENCE, || true).await?;
        let review = analysis.output.filter(|_| analysis.is_done).ok_or(PoolError::Busy)?;
        Ok(voice.review(
            &review.guesses,
            self.base_url.as_ref().map(|url| url.join(&format!("/r/{key}"))),
        ))
    }

    /// Does `work` on the speaker's game and score, in one transaction.
    async fn sit<T: Send + 'static>(
        &self,
        speaker: &Speaker,
        work: impl FnOnce(&mut Sitting) -> StoreResult<T> + Send + 'static,
    ) -> StoreResult<T> {
        let (means, speaker) = (self.means.clone(), speaker.clone());
        self.means.store.write(move |db| work(&mut Sitting::open(db, &means, &speaker)?)).await
    }
}
