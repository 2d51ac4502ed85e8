//! Who is kept from meeting whom.

use super::{Lobby, LobbyError, sql};
use crate::app::players::{self, Identity, PlayerRef};
use crate::base::ids::PlayerId;
use crate::db::{Db, DbResult};
use crate::runtime::Error;

pub const MAX_BLOCKS: usize = 100;

/// Everyone whom the lobby does not pair with this player: those with a block either way, and those
/// who share a device with them.
pub fn kept_from(db: Db, player: PlayerId) -> DbResult<Vec<PlayerId>> {
    Ok([sql::blocked_either_way(db, player)?, players::sql::sharing_a_device(db, player)?].concat())
}

impl Lobby {
    /// Those whom the player has blocked, each with the block's number.
    pub async fn blocks(&self, player: PlayerId) -> DbResult<Vec<(i64, PlayerRef)>> {
        self.services.read(move |db| sql::blocks(db, player)).await
    }

    pub async fn has_blocked(&self, player: PlayerId, other: PlayerId) -> DbResult<bool> {
        Ok(self.blocks(player).await?.iter().any(|(_, blocked)| blocked.player == other))
    }

    /// It also ends the challenges between the two.
    pub async fn block(
        &self,
        identity: &Identity,
        other: PlayerRef,
    ) -> Result<(), Error<LobbyError>> {
        let identity = identity.clone();
        self.write(move |tx, lobby| {
            let player = players::enrol(tx, &identity, None)?;
            match sql::blocks(tx.db, player)?.len() {
                _ if other.player == player => Err(LobbyError::KeptApart.into()),
                MAX_BLOCKS.. => Err(LobbyError::TooManyBlocks.into()),
                _ => {
                    sql::add_block(tx.db, player, &other)?;
                    Ok(lobby.publish(tx, sql::delete_between(tx.db, [player, other.player])?)?)
                }
            }
        })
        .await
    }

    pub async fn unblock(&self, player: PlayerId, number: i64) -> DbResult<()> {
        self.services.write(move |tx| sql::delete_block(tx.db, player, number)).await
    }
}
