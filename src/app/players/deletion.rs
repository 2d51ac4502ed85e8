//! Deleting a player.

use std::sync::Arc;

use super::{Identity, Players};
use crate::app::tables::Hall;
use crate::base::ids::DeviceId;
use crate::games::with_game;
use crate::store::{Db, StoreResult};

impl Players {
    /// Deletes the record in use, with its owner. Someone who had borrowed it is deleted too, unless
    /// they have a record of their own to go back to. It gives the devices that this signs out.
    pub async fn delete(
        self: &Arc<Self>,
        hall: &Hall,
        identity: &Identity,
    ) -> StoreResult<Vec<DeviceId>> {
        let player = identity.player.clone();
        let doomed = move |db: Db| {
            let mut doomed = Vec::new();
            if let Some(borrowed) = player.borrowed {
                doomed.push((borrowed, db.owner_of(borrowed)?));
            }
            if doomed.is_empty() || !db.has_games(player.own_record)? {
                doomed.push((player.own_record, Some(player.id)));
            }
            Ok(doomed)
        };
        let doomed = self.store.read(doomed).await?;
        for &(record, owner) in &doomed {
            for (code, kind) in self.store.read(move |db| db.tables_of(record, owner)).await? {
                with_game!(&kind, G => hall.forget::<G>(code, record, owner).await?);
            }
        }
        let delete = move |db: Db, _: &Identity| {
            for (record, _) in doomed {
                // Someone who never played leaves nothing behind, not even the end of a link.
                if db.has_record(record)? {
                    db.delete_record(record)?;
                }
            }
            Ok(())
        };
        Ok(self.change(identity, delete).await?.1)
    }
}
