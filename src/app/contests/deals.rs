//! The deal of a round that all play alike. A code is drawn by chance as its round begins. Puzzles
//! take a job, so they are made ahead, and wait in the database with their answers.

use std::hash::BuildHasher;
use std::time::{Duration, Instant};

use jiff::ToSpan;

use super::model::{Round, unknown_game};
use super::{ContestError, ContestResult, Contests, daily, sql};
use crate::app::tables::AnyRules;
use crate::base::chance;
use crate::db::Db;
use crate::games::puzzle::{self, Puzzle, PuzzleSet};
use crate::games::{Daily, Game, OfferedGames, Seat, each_puzzle, with_puzzle, with_same_deal};
use crate::runtime::Error;
use crate::runtime::jobs::{JobRequest, Requester};
use crate::table::{ContestId, RoundId};

/// How long a visitor waits for a set that was not made ahead.
const MAX_WAIT: Duration = Duration::from_secs(20);
/// The dailies are made for today and for this many days to come.
const DAYS_AHEAD: i32 = 2;
/// A server that has just started has its tables to load first.
const FIRST_LOOK: Duration = Duration::from_secs(60);
const BETWEEN_LOOKS: Duration = Duration::from_secs(15 * 60);

/// A round with its deal: the one that was made ahead, or else one by chance.
pub(super) fn deal(db: Db, id: RoundId, kind: &str, rules: &AnyRules) -> ContestResult<Round> {
    if is_made_ahead(kind) {
        let deal = sql::take_prepared_deal(db, id, rules)?.ok_or(ContestError::DealNotReady)?;
        return Ok(Round { deal: Some(deal), ..Round::default() });
    }
    let round = with_same_deal!(kind, G => {
        let rules = rules.of::<G>().ok_or_else(unknown_game)?;
        Round::of_deal::<G>(&G::deal(&rules, &[Seat::FIRST], &mut chance::rng()))
    });
    Ok(round.ok_or_else(unknown_game)?)
}

fn is_made_ahead(kind: &str) -> bool {
    with_puzzle!(kind, _P => ()).is_some()
}

impl Contests {
    /// Has the deal of a round that is yet to begin made and stored, if it takes a job.
    pub(super) async fn prepare(
        &self,
        id: RoundId,
        kind: &str,
        rules: &AnyRules,
        requester: Requester,
    ) -> ContestResult<()> {
        let wanted = rules.clone();
        let is_there = move |db: Db| sql::has_deal(db, id, &wanted);
        if !is_made_ahead(kind) || self.services.read(is_there).await? {
            return Ok(());
        }
        let made = with_puzzle!(kind, P => self.make::<P>(id, rules, requester).await?);
        let Round { deal, .. } = made.ok_or_else(unknown_game)?;
        let rules = rules.clone();
        Ok(self.services.write(move |tx| sql::put_prepared_deal(tx.db, id, &rules, deal)).await?)
    }

    /// All who ask for the same round at once share one job.
    pub(super) async fn make<P: Puzzle>(
        &self,
        id: RoundId,
        rules: &AnyRules,
        requester: Requester,
    ) -> ContestResult<Round> {
        let seed = self.secret_keys.hash_one((id, rules));
        let rules = rules.of::<PuzzleSet<P>>().ok_or_else(unknown_game)?.0;
        let maker = P::maker(&rules, seed, &self.services.library);
        let deadline = Instant::now() + MAX_WAIT;
        let request = JobRequest { requester, game: None, deadline, may_start: || true };
        let reply = self.services.jobs.get(maker.ok_or(ContestError::NoPuzzles)?, &request).await?;
        let puzzles = reply.analysis.output.filter(|_| reply.analysis.is_done);
        match puzzles.ok_or(ContestError::DealNotReady)?.to_vec() {
            puzzles if puzzles.is_empty() => Err(ContestError::NoPuzzles.into()),
            puzzles => Ok(Round::of_deal::<PuzzleSet<P>>(&puzzle::Deal { rules, puzzles })),
        }
    }

    /// Keeps the coming days' puzzles of the `games` made, for ever.
    pub async fn make_dailies_ahead(&self, games: &OfferedGames) {
        tokio::time::sleep(FIRST_LOOK).await;
        loop {
            each_puzzle!(P => if games.contains(PuzzleSet::<P>::FAMILY) {
                for (daily, rules) in Daily::of_game::<PuzzleSet<P>>() {
                    let rules = AnyRules::new(&rules);
                    if let Err(Error::Db(error)) = self.prepare_days(daily, &rules).await {
                        tracing::warn!("{} could not be made ahead: {error}", daily.name);
                    }
                }
            });
            tokio::time::sleep(BETWEEN_LOOKS).await;
        }
    }

    pub(super) async fn prepare_days(&self, daily: Daily, rules: &AnyRules) -> ContestResult<()> {
        let calendar = self.services.calendar.clone();
        let today = self.services.read(move |db| daily::today(db, &calendar, daily)).await?;
        for ahead in 0..=DAYS_AHEAD {
            let id = ContestId::Daily(daily, today.date.saturating_add(ahead.days()));
            self.services.pool.until_spare().await;
            self.prepare(id.round(1), daily.kind, rules, Requester::BACKGROUND).await?;
        }
        Ok(())
    }
}
