//! Deleting a player. It is one transaction, so no game can start and no name be stored in between.
//! A request of theirs that is still under way then finds the player gone.

use super::{Accounts, sql};
use crate::app::contests::{self, Contestant};
use crate::app::groups;
use crate::app::players::{self, Identity, PasswordProof, PlayerError};
use crate::base::ids::PlayerId;
use crate::db::DbResult;
use crate::runtime::{Error, Transaction};

impl Accounts {
    pub async fn delete_self(
        &self,
        identity: &Identity,
        proof: PasswordProof,
    ) -> Result<(), Error<PlayerError>> {
        let accounts = self.clone();
        let player = identity.player.id;
        let delete = move |tx: &Transaction| {
            // Someone who never played has nothing to delete, and a double tap finds nothing left.
            if players::sql::has_player(tx.db, player)? {
                proof.require_current(tx.db, player)?;
                accounts.delete(tx, player)?;
            }
            Ok(())
        };
        self.services.write(delete).await
    }

    pub async fn exists(&self, player: PlayerId) -> DbResult<bool> {
        self.services.read(move |db| players::sql::has_player(db, player)).await
    }

    /// A game that others played in stays, without the player's name.
    pub(in crate::app) fn delete(&self, tx: &Transaction, player: PlayerId) -> DbResult<()> {
        self.lobby.end_seeks_of(tx, player)?;
        self.tables.forget(tx, player)?;
        contests::forget(tx, &self.tables, &Contestant::Player(player))?;
        groups::forget(tx, player)?;
        sql::delete_reports_of(tx.db, player)?;
        players::free_handle(tx, player, false)?;
        players::notify_devices(tx, player)?;
        players::sql::delete_player(tx.db, player)?;
        tx.schedule_vacuum()
    }
}
