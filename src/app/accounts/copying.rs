//! Copying one player's history to another: their finished games, streaks, word book, drills and
//! running solo games. It carries no seat, handle or rating, and changes nothing of the source's.
//!
//! A guest can bring theirs along when they sign in. A private link of an earlier format offers
//! one.

use super::{Accounts, sql};
use crate::app::players::{self, Identity, PlayerError, PlayerSummary};
use crate::app::tables::TableRegistry;
use crate::app::{contests, drills, history, learning};
use crate::base::ids::{OldLinkId, PlayerId, Secret};
use crate::db::{Db, DbResult};
use crate::runtime::{Error, Topic, Transaction};

/// How many players can get a copy of one history. Each copy takes as much room as the original.
const MAX_COPIES: u32 = 30;

impl Accounts {
    /// Whose history an old private link offers, or `None` if it is the visitor's own.
    pub async fn old_link_target(
        &self,
        identity: &Identity,
        secret: Secret,
    ) -> Result<Option<PlayerSummary>, Error<PlayerError>> {
        let own = identity.player.id;
        let read = move |db: Db| {
            let source = source_of(db, secret.old_link())?;
            let summary = (source != own).then(|| players::sql::summary(db, source)).transpose()?;
            Ok(summary.map(|summary| PlayerSummary { tables: 0, ..summary }))
        };
        self.services.database.read(read).await
    }

    pub async fn copy_by_old_link(
        &self,
        identity: &Identity,
        secret: Secret,
    ) -> Result<(), Error<PlayerError>> {
        let identity = identity.clone();
        let copy = move |tx: &Transaction| {
            let source = source_of(tx.db, secret.old_link())?;
            copy_within_limit(tx, source, players::enrol(tx, &identity, None)?)
        };
        self.services.write(copy).await
    }

    /// For a device's first visit since format 1, which kept in cookies alone whose history a
    /// device had. What it could see becomes its guest's.
    pub async fn claim_history(&self, identity: &Identity, own_link: Secret) -> DbResult<()> {
        let identity = identity.clone();
        let claim = move |tx: &Transaction| {
            let guest = players::enrol(tx, &identity, None)?;
            for &link in &identity.unclaimed {
                let Some(source) = players::sql::old_link_owner(tx.db, link)? else { continue };
                if link == own_link.old_link() && link.is_placeholder(source) {
                    contests::hand_over_entries(tx.db, source, guest)?;
                    copy(tx, source, guest)?;
                    sql::replace_placeholder(tx.db, source, guest)?;
                } else if let Err(Error::Db(error)) = copy_within_limit(tx, source, guest) {
                    return Err(error);
                }
            }
            tx.notify(Topic::Device(identity.device));
            players::sql::set_seen(tx.db, identity.device, guest, tx.now)
        };
        self.services.write(claim).await
    }
}

/// Makes one of the copies that a migration has left for those who had borrowed a history, and says
/// whether there was one.
pub fn make_pending_copy(tx: &Transaction) -> DbResult<bool> {
    let Some((source, player)) = sql::take_pending_copy(tx.db)? else { return Ok(false) };
    copy(tx, source, player).map(|()| true)
}

fn source_of(db: Db, link: OldLinkId) -> Result<PlayerId, Error<PlayerError>> {
    match players::sql::old_link_owner(db, link)? {
        Some(owner) if players::sql::has_games(db, owner)? => Ok(owner),
        _ => Err(PlayerError::EmptyLink.into()),
    }
}

pub(super) fn copy_within_limit(
    tx: &Transaction,
    from: PlayerId,
    to: PlayerId,
) -> Result<(), Error<PlayerError>> {
    if sql::count_other_copies(tx.db, from, to)? >= MAX_COPIES {
        return Err(PlayerError::TooManyCopies.into());
    }
    Ok(copy(tx, from, to)?)
}

fn copy(tx: &Transaction, from: PlayerId, to: PlayerId) -> DbResult<()> {
    if from == to {
        return Ok(());
    }
    // Only once, or a game could be played again by someone who has seen how it ends.
    if sql::add_copy(tx.db, from, to)? {
        TableRegistry::copy_solo_games(tx, from, to)?;
    }
    history::copy(tx.db, from, to)?;
    drills::copy(tx.db, from, to)?;
    learning::copy(tx.db, from, to)?;
    contests::copy_entries(tx.db, from, to)
}
