//! The one list of what waits for a player: a round that has begun, each table that has a
//! [`Prompt`](crate::table::Prompt) for them, and challenges. It stores nothing of its own.

use std::time::Duration;

use super::contests::{Contests, LiveEvent};
use super::lobby::{Lobby, Seek};
use super::tables::{ListedTable, TableRegistry};
use crate::base::ids::{PlayerId, TableCode};
use crate::db::DbResult;
use crate::runtime::{Services, Subscription, Topic};

pub struct Inbox {
    services: Services,
    tables: TableRegistry,
    contests: Contests,
    lobby: Lobby,
}

pub enum InboxItem {
    /// An event's running round, which the player has not begun.
    Round(LiveEvent),
    /// With the time left there.
    Table(ListedTable, Option<Duration>),
    Challenge(Seek),
}

/// The table and the event that a page is about. Its summary leaves them out.
#[derive(Clone, Copy, Default)]
pub struct Viewing {
    pub table: Option<TableCode>,
    pub event: Option<TableCode>,
}

/// What every page's header needs. At a table it comes from memory.
#[derive(Clone, Default)]
pub struct InboxSummary {
    pub count: u32,
    /// The event that the player is in.
    pub event: Option<LiveEvent>,
    /// Whether more may come at any moment, so that the page should listen for it.
    pub expects_more: bool,
}

impl Inbox {
    pub fn new(
        services: Services,
        tables: TableRegistry,
        contests: Contests,
        lobby: Lobby,
    ) -> Self {
        Self { services, tables, contests, lobby }
    }

    /// The most pressing first.
    pub async fn items(&self, player: PlayerId) -> DbResult<Vec<InboxItem>> {
        let event = self.contests.live_event(player, None).await?;
        let round = event.filter(|event| event.due_round.is_some()).map(InboxItem::Round);
        let tables = self.tables.prompting(player).await?;
        let challenges = self.lobby.view(player).await?.challenges;
        Ok(round
            .into_iter()
            .chain(tables.into_iter().map(|(table, left)| InboxItem::Table(table, left)))
            .chain(challenges.into_iter().map(InboxItem::Challenge))
            .collect())
    }

    pub async fn summary(&self, player: PlayerId, viewing: Viewing) -> DbResult<InboxSummary> {
        let tables = self.tables.count_waiting(player, viewing.table).await?;
        let event = self.contests.live_event(player, viewing.event).await?;
        let rounds = event.iter().filter(|event| event.due_round.is_some()).count() as u32;
        // A table's page holds a poll already, and only what cannot wait is worth a second.
        let awaits_others =
            if viewing.table.is_some() { tables.has_open_room } else { tables.awaits_others };
        Ok(InboxSummary {
            count: rounds + tables.prompting + self.lobby.count_challenges(player),
            expects_more: awaits_others || event.is_some(),
            event,
        })
    }

    /// Tells of changes to the player's tables and challenges, and to any event.
    pub fn subscribe(&self, player: PlayerId) -> [Subscription; 2] {
        [Topic::Inbox(player), Topic::Events].map(|topic| self.services.topics.subscribe(topic))
    }
}
