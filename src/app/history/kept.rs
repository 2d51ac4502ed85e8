//! Games from elsewhere that a player has kept as their own. What is noted of each is up to its
//! game.

use jiff::Timestamp;

use super::{History, sql};
use crate::app::players::{self, Identity};
use crate::base::ids::PlayerId;
use crate::db::DbResult;
use crate::games::Stored;
use crate::runtime::Transaction;

/// The most that one player keeps.
pub const MAX_KEPT_GAMES: u32 = 200;

pub struct KeptGame<Content> {
    pub id: i64,
    /// The game itself, as text.
    pub record: String,
    pub content: Content,
    pub saved_on: Timestamp,
}

impl History {
    /// Keeps the game that is written as `record`, or changes the `content` that it is kept with.
    /// It is `false` if the player has no room for it.
    pub async fn keep(
        &self,
        identity: &Identity,
        kind: &'static str,
        record: String,
        content: impl Stored,
    ) -> DbResult<bool> {
        let identity = identity.clone();
        let keep = move |tx: &Transaction| {
            let player = players::enrol(tx, &identity, None)?;
            let has_room = sql::count_kept_besides(tx.db, player, &record)? < MAX_KEPT_GAMES;
            if has_room {
                sql::put_kept(tx.db, player, kind, &record, &content, tx.now)?;
            }
            Ok(has_room)
        };
        self.services.write(keep).await
    }

    pub async fn kept<Content: Stored>(
        &self,
        player: PlayerId,
        kind: &'static str,
    ) -> DbResult<Vec<KeptGame<Content>>> {
        self.services.read(move |db| sql::kept(db, player, kind)).await
    }

    pub async fn has_kept(&self, player: PlayerId, kind: &'static str) -> DbResult<bool> {
        self.services.read(move |db| sql::has_kept(db, player, kind)).await
    }

    pub async fn forget_kept(&self, player: PlayerId, id: i64) -> DbResult<()> {
        self.services.write(move |tx| sql::delete_kept(tx.db, player, id)).await
    }
}
