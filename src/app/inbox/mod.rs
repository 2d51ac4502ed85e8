//! The one list of what waits for a player: a round that has begun, each table that has a
//! [`Prompt`](crate::table::Prompt) for them, challenges, and people at the door of their groups
//! and events. It stores nothing of its own.

mod requests;

use std::sync::Arc;
use std::time::Duration;

pub use requests::Door;

use super::alerts::{Alert, NotificationKind, Subject};
use super::contests::{Contests, LiveEvent, Reminder};
use super::lobby::{Lobby, LobbyView, Seek, SeekStatus};
use super::tables::{ListedTable, TableRegistry};
use crate::base::ids::{PlayerId, TableCode};
use crate::db::DbResult;
use crate::runtime::{Memo, Services, Subscription, Topic};
use crate::table::ContestId;

#[derive(Clone)]
pub struct Inbox {
    services: Services,
    tables: TableRegistry,
    contests: Contests,
    lobby: Lobby,
    doors: Arc<Memo<requests::Doors>>,
}

pub enum InboxItem {
    /// An event's running round, which the player has not begun.
    Round(LiveEvent),
    /// With the time left there.
    Table(ListedTable, Option<Duration>),
    Challenge(Seek),
    Request(Door),
    /// A league that ends soon. Its games are counted by their tables.
    Reminder(Reminder),
}

impl InboxItem {
    /// What its alert is filed under. A table files and cancels its own, a prompt at a time.
    fn cause(&self) -> Option<(NotificationKind, Subject)> {
        match self {
            Self::Round(event) => {
                Some((NotificationKind::Round, Subject::Contest(ContestId::Event(event.code))))
            }
            Self::Reminder(Reminder { code, .. }) => {
                Some((NotificationKind::Reminder, Subject::Contest(ContestId::Event(*code))))
            }
            Self::Challenge(_) => Some((NotificationKind::Challenged, Subject::Player)),
            Self::Request(_) => Some((NotificationKind::AtTheDoor, Subject::Player)),
            Self::Table(..) => None,
        }
    }
}

/// What a page is about. Its summary leaves that out.
#[derive(Clone, Copy, Default)]
pub struct Viewing {
    pub table: Option<TableCode>,
    pub event: Option<TableCode>,
    pub lobby: bool,
}

/// What every page's header needs. At a table it comes from memory.
#[derive(Clone, Default)]
pub struct InboxSummary {
    pub count: u32,
    /// The event that the player is in.
    pub event: Option<LiveEvent>,
    /// Their live seek, or the table that it has led to.
    pub seek: Option<SeekStatus>,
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
        let doors = Arc::new(Memo::new(services.topics.subscribe(Topic::Events)));
        Self { services, tables, contests, lobby, doors }
    }

    /// The most pressing first. With them comes the lobby as the player sees it, which has been
    /// read for its challenges.
    pub async fn items(&self, player: PlayerId) -> DbResult<(Vec<InboxItem>, LobbyView)> {
        let event = self.contests.live_event(player, None).await?;
        let round = event.filter(LiveEvent::has_round_to_begin).map(InboxItem::Round);
        let tables = self.tables.prompting(player).await?;
        let lobby = self.lobby.view(player).await?;
        let items = round
            .into_iter()
            .chain(tables.into_iter().map(|(table, left)| InboxItem::Table(table, left)))
            .chain(lobby.challenges.iter().cloned().map(InboxItem::Challenge))
            .chain(self.doors_to_answer(player).await?.into_iter().map(InboxItem::Request))
            .chain(self.contests.reminders(player).await?.into_iter().map(InboxItem::Reminder))
            .collect();
        Ok((items, lobby))
    }

    /// Whether what an alert tells of still waits for its player.
    pub async fn calls_for(&self, alert: &Alert) -> DbResult<bool> {
        if alert.kind == NotificationKind::Test || matches!(alert.subject, Subject::Table(_)) {
            return Ok(true);
        }
        let (items, _) = self.items(alert.player).await?;
        Ok(items.iter().any(|item| item.cause() == Some((alert.kind, alert.subject))))
    }

    pub async fn summary(&self, player: PlayerId, viewing: Viewing) -> DbResult<InboxSummary> {
        let tables = self.tables.count_waiting(player, viewing.table).await?;
        let event = self.contests.live_event(player, viewing.event).await?;
        let rounds = u32::from(event.as_ref().is_some_and(LiveEvent::has_round_to_begin));
        // A table's page holds a poll already, and only what cannot wait is worth a second.
        let awaits_others =
            if viewing.table.is_some() { tables.has_open_room } else { tables.awaits_others };
        let seek = self.lobby.call(player).filter(|&status| match status {
            SeekStatus::Seeking => !viewing.lobby,
            SeekStatus::Paired(code) => viewing.table != Some(code),
        });
        let doors = self.doors_to_answer(player).await?.len() as u32;
        Ok(InboxSummary {
            count: rounds + doors + tables.prompting + self.lobby.count_challenges(player),
            expects_more: awaits_others || event.is_some() || seek.is_some(),
            event,
            seek,
        })
    }

    /// Tells of changes to the player's tables and challenges, and to any event.
    pub fn subscribe(&self, player: PlayerId) -> [Subscription; 2] {
        [Topic::Inbox(player), Topic::Events].map(|topic| self.services.topics.subscribe(topic))
    }
}
