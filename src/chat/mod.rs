//! Codebreaker in chat. Discord and the terminal are two thin transports for one conversation.

mod channel;
mod command;
mod daily;
pub mod discord;
mod undo;
mod wording;

use std::time::{Duration, Instant};

pub use command::{Addressed, Command};
pub use wording::Medium;

use crate::app::reviews::Finished;
use crate::app::tables::TableRegistry;
use crate::base::base_url::BaseUrl;
use crate::base::ids::GameKey;
use crate::db::{Db, DbError, DbResult};
use crate::games::codebreaker::engine::{self, Criterion};
use crate::games::codebreaker::jobs::CodeDetails;
use crate::games::codebreaker::{Codebreaker, View};
use crate::runtime::Services;
use crate::runtime::jobs::{JobRequest, PoolError, Requester};
use crate::wording::Language;
use channel::{ChatChannel, Outcome};
use undo::Undo;
use wording::Formatter;

/// A review that takes longer goes on, for the next `review` to find.
const REVIEW_TIMEOUT: Duration = Duration::from_secs(20);

/// Who is speaking, and where.
#[derive(Clone)]
pub struct Speaker {
    /// The Discord server. A person has one score on each.
    pub server: String,
    /// A person has one game in each channel.
    pub channel: String,
    pub person: String,
    pub name: String,
    pub language: Language,
    /// Whether a reply can be kept from everyone else, as the daily code needs.
    pub can_be_answered_privately: bool,
}

pub struct Reply {
    pub text: String,
    /// Whether it tells of the daily code, and so is for the speaker alone.
    pub is_private: bool,
    /// For [`Chat::undo`], if the command cost the speaker something.
    undo: Option<Undo>,
}

#[derive(Debug, thiserror::Error)]
enum ChatError {
    #[error(transparent)]
    Database(#[from] DbError),
    #[error(transparent)]
    Pool(#[from] PoolError),
}

#[derive(Clone)]
pub struct Chat {
    pub services: Services,
    pub tables: TableRegistry,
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
    ) -> Option<Reply> {
        let formatter = Formatter { language: speaker.language, medium: self.medium };
        self.try_reply(speaker, id, command, formatter).await.unwrap_or_else(|error| {
            tracing::warn!("a chat command failed: {error}");
            Some(Reply { text: formatter.error(&error), is_private: false, undo: None })
        })
    }

    /// Takes back the command that `reply` answered. Only for a reply that was certainly not shown.
    async fn undo(&self, speaker: &Speaker, reply: Reply) {
        let Some(undo) = reply.undo else { return };
        if let Err(error) = self.in_channel(speaker, |channel| channel.undo(undo)).await {
            tracing::warn!("an unanswered chat command was not taken back: {error}");
        }
    }

    /// Whether the reply to `command` would be private, as things stand.
    pub async fn is_private(&self, speaker: &Speaker, command: Command) -> bool {
        let speaker = speaker.clone();
        let read = move |db: Db| daily::concerns_daily(db, &speaker, command);
        self.services.read(read).await.unwrap_or(true)
    }

    async fn try_reply(
        &self,
        speaker: &Speaker,
        id: Option<String>,
        command: Command,
        formatter: Formatter,
    ) -> Result<Option<Reply>, ChatError> {
        let execute = move |channel: &mut ChatChannel| match id {
            Some(id) if !channel.is_new_message(&id)? => Ok(None),
            _ if daily::concerns_daily(channel.db, channel.speaker, command)? => {
                Ok(Some((channel.execute_daily(command)?, true)))
            }
            _ => Ok(Some((channel.execute(command)?, false))),
        };
        let (executed, undo) =
            self.in_channel(speaker, |channel| channel.with_undo(execute)).await?;
        let Some((answer, is_private)) = executed else { return Ok(None) };
        let (text, undo) = match answer {
            Outcome::Message(message) => (formatter.say(&message), undo),
            Outcome::Hint(key, view) => self.hint(speaker, key, view, formatter).await?,
            Outcome::Review(key) => (self.review(key, formatter).await?, None),
        };
        Ok(Some(Reply { text, is_private, undo }))
    }

    async fn hint(
        &self,
        speaker: &Speaker,
        key: GameKey,
        view: View,
        formatter: Formatter,
    ) -> Result<(String, Option<Undo>), ChatError> {
        let known = view.knowledge();
        let rows = view.own_turns().len();
        let within = engine::gamble_horizon(known.setup, view.guesses_left());
        let advice = self.services.pool.request(Requester::SITE, move |budget| {
            engine::advise(&known, &[Criterion::Optimal], within, budget)
        });
        let advice = advice.await?.map_err(|_| PoolError::Failed)?;
        let (guess, is_exact) = match (advice.leading_gamble(), advice.picks.first()) {
            (Some(gamble), _) => (gamble.guess, gamble.exact),
            (None, Some(pick)) => (pick.guess, pick.coverage.is_exact()),
            (None, None) => return Err(PoolError::Failed.into()),
        };
        let take_hint = move |channel: &mut ChatChannel| channel.take_hint(key, rows, guess);
        let ((), undo) =
            self.in_channel(speaker, move |channel| channel.with_undo(take_hint)).await?;
        Ok((formatter.hint(advice.candidates, guess, is_exact), undo))
    }

    async fn review(&self, key: GameKey, formatter: Formatter) -> Result<String, ChatError> {
        let game = self.services.read(move |db| Finished::<Codebreaker>::load(db, key)).await?;
        let unreadable = || DbError::Unreadable("a finished game".into());
        let Finished { view, round, .. } = game.ok_or_else(unreadable)?;
        let setup = view.rules.setup;
        let boards = view.ending.ok_or_else(unreadable)?.boards;
        let own = boards.first().ok_or_else(unreadable)?;
        let request = JobRequest {
            requester: Requester::SITE,
            game: Some(key),
            deadline: Instant::now() + REVIEW_TIMEOUT,
            may_start: || true,
        };
        let analysis =
            self.services.jobs.get(CodeDetails::new(setup, own), &request).await?.analysis;
        let review = analysis.output.filter(|_| analysis.is_done).ok_or(PoolError::Busy)?;
        // The site cannot tell who has played in chat, and so would not show a daily game.
        let site = self.base_url.as_ref().filter(|_| round.is_none());
        Ok(formatter.review(&review.guesses, site.map(|url| url.join(&format!("/r/{key}")))))
    }

    /// Does `work` on the speaker's game and score, in one transaction.
    async fn in_channel<T: Send + 'static>(
        &self,
        speaker: &Speaker,
        work: impl FnOnce(&mut ChatChannel) -> DbResult<T> + Send + 'static,
    ) -> DbResult<T> {
        let tables = self.tables.clone();
        let speaker = speaker.clone();
        self.services.write(move |tx| work(&mut ChatChannel::open(tx, &tables, &speaker)?)).await
    }
}
