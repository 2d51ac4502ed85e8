//! Which event each player is in just now. Every page asks, so it is kept in memory.

use std::collections::HashMap;
use std::sync::Arc;

use jiff::{SignedDuration, Timestamp};

use super::events::RETENTION;
use super::model::Contestant;
use super::{Contests, sql};
use crate::base::ids::{PlayerId, TableCode};
use crate::db::{Db, DbResult};
use crate::table::ContestId;

/// An unfinished event counts as live for this long after someone joined it or a round began.
const LIVE_FOR: SignedDuration = SignedDuration::from_hours(12);

pub(super) type LiveEntrants = Arc<HashMap<PlayerId, LiveEntrant>>;

#[derive(Clone, Copy)]
pub(super) struct LiveEntrant {
    pub code: TableCode,
    pub running_round: Option<u8>,
    pub expires_on: Timestamp,
}

#[derive(Clone, Copy)]
pub struct LiveEvent {
    pub code: TableCode,
    /// The running round, if the player has not begun it.
    pub due_round: Option<u8>,
}

impl Contests {
    /// The live event that the player has entered, unless it is `except`. Of several, it is the
    /// last to be used.
    pub(in crate::app) async fn live_event(
        &self,
        player: PlayerId,
        except: Option<TableCode>,
    ) -> DbResult<Option<LiveEvent>> {
        // Each use of an event moves its expiry on, so that tells when it was last used.
        let expires_after = self.services.calendar.now() + RETENTION - LIVE_FOR;
        let load = move |db: Db| {
            Ok(Arc::new(sql::live_entrants(db, expires_after)?.into_iter().collect()))
        };
        let own = self.live.get(self.services.read(load)).await?.get(&player).copied();
        let Some(LiveEntrant { code, running_round, .. }) =
            own.filter(|own| own.expires_on > expires_after && Some(own.code) != except)
        else {
            return Ok(None);
        };
        let Some(round) = running_round else {
            return Ok(Some(LiveEvent { code, due_round: None }));
        };
        let id = ContestId::Event(code).round(round);
        let entry = self.services.read(move |db| sql::entry(db, id, &Contestant::Player(player)));
        Ok(Some(LiveEvent { code, due_round: entry.await?.is_none().then_some(round) }))
    }
}
