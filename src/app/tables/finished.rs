//! A game that is over, as anyone with its link may see it.

use jiff::Timestamp;

use crate::base::ids::{GameKey, RecordId};
use crate::games::{Game, Outcome, Seat};
use crate::store::{Db, StoreResult};
use crate::table::{Participant, Who};

pub struct Finished<G: Game> {
    pub key: GameKey,
    pub ended_on: Timestamp,
    pub outcome: Outcome,
    /// The view with nothing hidden.
    pub view: G::View,
    players: Vec<Participant>,
}

impl<G: Game> Finished<G> {
    /// The game with this key, unless it is still running.
    pub fn load(db: Db, key: GameKey) -> StoreResult<Option<Self>> {
        let Some(ended_on) = db.ended_on(key)? else { return Ok(None) };
        let Some(bout) = db.bout::<G>(key)? else { return Ok(None) };
        let (view, players) = (bout.review_view(), db.participants(key)?);
        Ok(bout.outcome().map(|outcome| Self { key, ended_on, outcome, view, players }))
    }

    /// Who played, by seat.
    pub fn players(&self) -> impl Iterator<Item = (Seat, &Who)> {
        self.players.iter().map(|player| (player.seat, &player.who))
    }

    pub fn who(&self, seat: Seat) -> &Who {
        self.players().find(|(played, _)| *played == seat).map_or(&Who::Unnamed, |(_, who)| who)
    }

    /// The first seat that `record` played in.
    pub fn seat_of(&self, record: RecordId) -> Option<Seat> {
        self.players.iter().find(|player| player.record == Some(record)).map(|player| player.seat)
    }
}
