//! Where strangers meet. A seek is a row, and is paired in the transaction that opens its table.
//!
//! Everyone shares one list of the oldest open seeks. A change to a challenge wakes only its two
//! players, so no page costs more as the lobby fills.

mod aborts;
mod blocks;
mod pairing;
mod presence;
mod removal;
mod sql;
#[cfg(test)]
mod tests;

use std::collections::HashSet;
use std::hash::RandomState;
use std::sync::Arc;

use jiff::Timestamp;
use parking_lot::Mutex;

pub use aborts::{Abort, FREE_ABORTS};
pub(super) use aborts::{minutes_paused, on_game_ended};
pub use blocks::MAX_BLOCKS;
pub(super) use blocks::kept_from;
pub(super) use pairing::on_game_started;
pub use pairing::{MAX_SEEKS, NewSeek, SEEK_DAYS};
pub use presence::SeekStatus;

use super::players::PlayerRef;
use super::tables::{AnyRules, TableRegistry};
use crate::base::ids::{PlayerId, TableCode};
use crate::base::name::Name;
use crate::base::rating::Strength;
use crate::db::{Db, DbError, DbResult};
use crate::games::{RatingPool, Tempo};
use crate::runtime::{Memo, RefusalReason, Services, Subscription, Topic, Transaction};
use presence::Presence;

/// Of the open seeks of each tempo. It is more than one address can post.
const MAX_LISTED: usize = 30;

#[derive(Clone)]
pub struct Lobby {
    services: Services,
    tables: TableRegistry,
    listed: Arc<Memo<ListedSeeks>>,
    presence: Arc<Mutex<Presence>>,
    /// Hashes the addresses that seeks come from, so that none is stored.
    address_hasher: RandomState,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LobbyError {
    /// Someone else accepted the seek first, or it has ended.
    Taken,
    /// The two share a device, one has blocked the other, or the other is banned.
    KeptApart,
    NeedsHandle,
    OpponentNeedsHandle,
    NoSuchPlayer,
    TooManySeeks,
    TooManyFromAddress,
    /// The lobby, or the list of the one who is challenged, is full.
    Crowded,
    TooManyBlocks,
    /// The player is in a live rated game, and cannot begin another.
    InAnotherGame,
    /// The player has aborted too many games.
    Paused {
        minutes: u32,
    },
}

impl RefusalReason for LobbyError {}

/// What a seek asks for. Two seeks with equal settings can be paired.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct SeekSettings {
    pub kind: String,
    pub rules: AnyRules,
    pub pool: RatingPool,
    pub is_rated: bool,
}

#[derive(Clone, PartialEq)]
pub struct Seek {
    pub id: i64,
    pub poster: PlayerId,
    pub name: Option<Name>,
    pub handle: Option<String>,
    pub strength: Strength,
    pub settings: SeekSettings,
    /// The one who may accept it, if it is a challenge.
    pub target: Option<PlayerRef>,
    pub is_declined: bool,
    /// `None` for a live seek, which lasts while its player is here.
    pub expires_on: Option<Timestamp>,
}

/// The seeks that one player may know of, oldest first.
#[derive(Default)]
pub struct LobbyView {
    pub own: Vec<Seek>,
    /// Those that only they may accept.
    pub challenges: Vec<Seek>,
    /// The live ones first.
    pub open: Vec<Arc<Seek>>,
    /// Whether there are more open ones than are listed.
    pub has_more: bool,
}

#[derive(Clone, Default, PartialEq)]
struct ListedSeeks {
    seeks: Vec<Arc<Seek>>,
    has_more: bool,
}

/// Whom a seek concerns: its poster and its target, or with no target everyone.
#[derive(Clone, Copy)]
struct Parties {
    poster: PlayerId,
    target: Option<PlayerId>,
}

impl Seek {
    /// The name that the one who is challenged sees. A rated game is played under the handle
    /// instead.
    pub fn challengers_name(&self) -> Option<&Name> {
        self.name.as_ref().filter(|_| !self.settings.is_rated)
    }

    fn target_player(&self) -> Option<PlayerId> {
        self.target.as_ref().map(|target| target.player)
    }
}

impl ListedSeeks {
    fn read(db: Db, now: Timestamp) -> DbResult<Self> {
        let mut listed = Self::default();
        for tempo in Tempo::BOTH {
            let seeks = sql::oldest_open(db, tempo, MAX_LISTED + 1, now)?;
            listed.has_more |= seeks.len() > MAX_LISTED;
            listed.seeks.extend(seeks.into_iter().take(MAX_LISTED).map(Arc::new));
        }
        Ok(listed)
    }
}

impl Lobby {
    pub async fn open(services: Services, tables: TableRegistry) -> DbResult<Self> {
        let lobby = Self {
            listed: Arc::new(Memo::new(services.topics.subscribe(Topic::Lobby))),
            services,
            tables,
            presence: Arc::default(),
            address_hasher: RandomState::new(),
        };
        lobby.write(|tx, lobby| lobby.publish(tx, sql::all_parties(tx.db)?)).await?;
        Ok(lobby)
    }

    /// Notes that a player's browser is here, and returns what each of their pages should tell
    /// them.
    pub fn note_presence(&self, player: PlayerId) -> Option<SeekStatus> {
        self.presence.lock().note_seen(player, self.services.uptime.now())
    }

    /// The same for a poll that has been held, whose browser may be gone.
    pub fn call(&self, player: PlayerId) -> Option<SeekStatus> {
        self.presence.lock().call(player)
    }

    /// Notes that a player has come to a table, and need not be called to it.
    pub fn note_arrival(&self, player: PlayerId, code: TableCode) {
        self.presence.lock().note_arrival(player, code);
    }

    /// Tells of changes to the open seeks.
    pub fn subscribe(&self) -> Subscription {
        self.services.topics.subscribe(Topic::Lobby)
    }

    /// Tells of changes to the player's own seeks and the challenges to them, and of their call.
    pub fn subscribe_for(&self, player: PlayerId) -> Subscription {
        self.services.topics.subscribe(Topic::Inbox(player))
    }

    pub async fn view(&self, player: PlayerId) -> DbResult<LobbyView> {
        let ListedSeeks { seeks: mut open, has_more } = self.listed().await?;
        if open.is_empty() && self.presence.lock().counts(player).is_empty() {
            return Ok(LobbyView::default());
        }
        let now = self.services.calendar.now();
        let read = move |db: Db| {
            let kept_away = kept_from(db, player)?;
            open.retain(|seek| seek.poster != player && !kept_away.contains(&seek.poster));
            let seeks = sql::concerning(db, player, now)?;
            let (own, challenges) = seeks.into_iter().partition(|seek| seek.poster == player);
            Ok(LobbyView { own, challenges, open, has_more })
        };
        self.services.read(read).await
    }

    pub(super) fn count_challenges(&self, player: PlayerId) -> u32 {
        self.presence.lock().counts(player).challenges
    }

    /// For a guest who signs in. Nobody would come to the games that their seeks lead to.
    pub(super) fn hand_over_seeks(
        &self,
        tx: &Transaction,
        from: PlayerId,
        to: PlayerId,
    ) -> DbResult<()> {
        let moved = sql::hand_over(tx.db, from, to, MAX_SEEKS)?;
        let left = sql::delete_posted_by(tx.db, from)?;
        let of_guest = Parties { poster: from, target: Some(to) };
        self.publish(tx, [moved, left, vec![of_guest]].concat())
    }

    pub(super) fn rename(&self, tx: &Transaction, player: PlayerId, name: &Name) -> DbResult<()> {
        self.publish(tx, sql::rename(tx.db, player, name)?)
    }

    async fn listed(&self) -> DbResult<ListedSeeks> {
        let now = self.services.calendar.now();
        self.listed.get(self.services.read(move |db| ListedSeeks::read(db, now))).await
    }

    async fn write<T: Send + 'static, E>(
        &self,
        change: impl FnOnce(&Transaction, &Self) -> Result<T, E> + Send + 'static,
    ) -> Result<T, E>
    where
        E: From<DbError> + std::fmt::Display + Send + 'static,
    {
        let lobby = self.clone();
        self.services.write(move |tx| change(tx, &lobby)).await
    }

    /// To be called for the seeks that have `changed`. After the commit it brings memory up to
    /// date, and wakes those whom they concern.
    fn publish(&self, tx: &Transaction, changed: Vec<Parties>) -> DbResult<()> {
        if changed.iter().any(|parties| parties.target.is_none()) {
            tx.notify(Topic::Lobby);
        }
        let players = changed.iter().flat_map(|parties| [Some(parties.poster), parties.target]);
        for player in players.flatten().collect::<HashSet<_>>() {
            let counts = sql::counts(tx.db, player)?;
            let presence = Arc::clone(&self.presence);
            let at = tx.at;
            tx.after_commit(move || presence.lock().set_counts(player, counts, at));
            tx.notify(Topic::Inbox(player));
        }
        Ok(())
    }

    /// Calls a player to a game that has begun without them.
    pub(super) fn summon(&self, tx: &Transaction, player: PlayerId, code: TableCode) {
        let presence = Arc::clone(&self.presence);
        let at = tx.at;
        tx.after_commit(move || presence.lock().summon(player, code, at));
        tx.notify(Topic::Inbox(player));
    }
}
