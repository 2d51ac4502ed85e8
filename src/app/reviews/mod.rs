//! Finished games, with nothing hidden, and the assessment that each gets once it has ended.

mod assessor;
mod sql;

use std::collections::HashMap;
use std::sync::Arc;

use jiff::Timestamp;
use parking_lot::Mutex;
use tokio::sync::watch;

pub use assessor::AssessmentScope;
pub(super) use assessor::on_game_ended;

use super::contests::{self, ContestError};
use super::history;
use super::tables::{self, load_match};
use crate::base::ids::{GameKey, PlayerId};
use crate::db::{Db, DbResult};
use crate::games::{Game, Outcome, Seat};
use crate::runtime::{Error, Services};
use crate::table::{Occupant, Participant, RoundId};

#[derive(Clone)]
pub struct Reviews {
    services: Services,
    /// The scopes whose games a page has asked to have assessed.
    assessing: Arc<Mutex<HashMap<AssessmentScope, watch::Sender<()>>>>,
}

pub struct Finished<G: Game> {
    pub key: GameKey,
    pub ended_on: Timestamp,
    pub outcome: Outcome,
    /// The view with nothing hidden.
    pub view: G::View,
    /// The contest's round that it was played in, if any.
    pub round: Option<RoundId>,
    participants: Vec<Participant>,
    /// Who has it in their history, and as which seat.
    owners: Vec<(PlayerId, Seat)>,
}

impl Reviews {
    pub fn new(services: Services) -> Self {
        Self { services, assessing: Arc::default() }
    }

    /// The kind of the game with this key, if it is over.
    pub async fn finished_kind(&self, key: GameKey) -> DbResult<Option<String>> {
        Ok(self.services.read(move |db| sql::finished(db, key)).await?.map(|(kind, _)| kind))
    }

    /// The one way for a page to get a finished game. It refuses one whose deal `player` may still
    /// play.
    pub async fn finished<G: Game>(
        &self,
        player: PlayerId,
        key: GameKey,
    ) -> Result<Option<Finished<G>>, Error<ContestError>> {
        let read = move |db: Db| match contests::withheld_by(db, player, key)? {
            Some(contest) => Err(ContestError::NotPlayedYet(contest).into()),
            None => Ok(Finished::load(db, key)?),
        };
        self.services.database.read(read).await
    }
}

impl<G: Game> Finished<G> {
    /// The game with this key, unless it is still running.
    pub fn load(db: Db, key: GameKey) -> DbResult<Option<Self>> {
        let Some((_, ended_on)) = sql::finished(db, key)? else { return Ok(None) };
        let Some(game) = load_match::<G>(db, key)? else { return Ok(None) };
        let Some(outcome) = game.outcome() else { return Ok(None) };
        Ok(Some(Self {
            key,
            ended_on,
            outcome,
            view: game.review_view(),
            round: contests::round_of(db, key)?,
            participants: tables::sql::games::participants(db, key)?,
            owners: history::owners(db, key)?,
        }))
    }

    /// Who played, by seat.
    pub fn players(&self) -> impl Iterator<Item = (Seat, &Occupant)> {
        self.participants.iter().map(|participant| (participant.seat, &participant.who))
    }

    pub fn who(&self, seat: Seat) -> &Occupant {
        self.players()
            .find(|(played, _)| *played == seat)
            .map_or(&Occupant::Unnamed, |(_, who)| who)
    }

    /// The seat that is `player`'s, unless they had none, or several as at a shared device.
    pub fn only_seat_of(&self, player: PlayerId) -> Option<Seat> {
        let seats = self.owners.iter().filter(|&&(owner, _)| owner == player).count();
        self.seat_of(player).filter(|_| seats == 1)
    }

    /// The first seat that is `player`'s.
    pub fn seat_of(&self, player: PlayerId) -> Option<Seat> {
        self.owners.iter().find(|&&(owner, _)| owner == player).map(|&(_, seat)| seat)
    }
}
