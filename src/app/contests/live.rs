//! Which event each player is in just now. Every page asks, so it is kept in memory.

use std::collections::HashMap;
use std::sync::Arc;

use jiff::{SignedDuration, Timestamp};

use super::events::RETENTION;
use super::model::Contestant;
use super::{Contests, sql};
use crate::app::tables::sql::listings;
use crate::base::ids::{PlayerId, TableCode};
use crate::db::{Db, DbResult};
use crate::table::{ContestId, Prompt};

/// An unfinished event counts as live for this long after someone joined it or a round began.
const LIVE_FOR: SignedDuration = SignedDuration::from_hours(12);

pub(super) type LiveEntrants = Arc<HashMap<PlayerId, LiveEntrant>>;

#[derive(Clone, Copy)]
pub(super) struct LiveEntrant {
    pub code: TableCode,
    pub running_round: Option<u8>,
    pub is_tournament: bool,
    pub expires_on: Timestamp,
}

#[derive(Clone, Copy)]
pub struct LiveEvent {
    pub code: TableCode,
    /// The running round, if the player has not begun it.
    pub due_round: Option<u8>,
    is_tournament: bool,
}

impl LiveEvent {
    /// Whether the due round is all that waits. In a tournament, the player's table does.
    pub fn has_round_to_begin(&self) -> bool {
        self.due_round.is_some() && !self.is_tournament
    }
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
        let Some(LiveEntrant { code, running_round, is_tournament, .. }) =
            own.filter(|own| own.expires_on > expires_after && Some(own.code) != except)
        else {
            return Ok(None);
        };
        let Some(round) = running_round else {
            return Ok(Some(LiveEvent { code, due_round: None, is_tournament }));
        };
        let id = ContestId::Event(code).round(round);
        let is_due = move |db: Db| {
            let entry = sql::entry(db, id, &Contestant::Player(player))?;
            if !is_tournament {
                return Ok(entry.is_none());
            }
            let table = entry.and_then(|entry| entry.table);
            let mut prompting = listings::of(db, player, Some(true))?.into_iter();
            Ok(prompting.any(|it| Some(it.code) == table && it.prompt == Some(Prompt::Paired)))
        };
        let due_round = self.services.read(is_due).await?.then_some(round);
        Ok(Some(LiveEvent { code, due_round, is_tournament }))
    }
}
