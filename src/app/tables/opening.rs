//! Opening a table, or going back to the solo game that a player has left unfinished.

use std::time::Duration;

use super::{TableRegistry, sql};
use crate::app::players::{self, Identity};
use crate::base::chance;
use crate::base::ids::{GameKey, PlayerId, TableCode};
use crate::db::{Db, DbError, DbResult};
use crate::games::{Game, Rules, family_of};
use crate::runtime::timers::{Deadline, Timer};
use crate::runtime::{Error, Transaction};
use crate::table::{Opening, Settings, Table, TableError, TickContext};

/// The same request again within this time is a double tap. On a slow line, that may come late.
pub const DOUBLE_TAP: Duration = Duration::from_secs(5);
/// How many codes are drawn before giving up on finding a free one.
const CODE_TRIES: usize = 8;
/// The most running solo games that come along with a copy of a player's history.
const MAX_COPIED_TABLES: u32 = 20;

/// The table at which a player goes on.
pub struct OpenedTable {
    pub code: TableCode,
    /// Whether it holds a game that they had begun, in place of the new one that they asked for.
    pub is_resumed: bool,
}

/// A code that no table and no event has. It stays free until the transaction ends.
pub fn free_code(db: Db) -> DbResult<TableCode> {
    for _ in 0..CODE_TRIES {
        let code = TableCode::random(&mut chance::rng());
        if !sql::is_code_taken(db, code)? {
            return Ok(code);
        }
    }
    Err(DbError::Failed("no free code was found".into()))
}

impl TableRegistry {
    /// Opens a table, unless it is a solo table and the player has such a game to resume. If the
    /// request `may_be_double_tap`, a like table that they have just opened is returned instead.
    pub async fn open<G: Game>(
        &self,
        identity: &Identity,
        opening: Opening,
        settings: Settings<G::Rules>,
        may_be_double_tap: bool,
    ) -> Result<OpenedTable, Error<TableError<G>>> {
        let registry = self.clone();
        let identity = identity.clone();
        let open = move |tx: &Transaction| {
            let player = players::enrol(tx, &identity, opening.own_name())?;
            if matches!(opening, Opening::Solo { .. })
                && let Some(unfinished) = registry.resume::<G>(tx, player, &settings.rules)?
            {
                return Ok(unfinished);
            }
            let now = TickContext::new(tx.at, 0);
            let table = Table::<G>::open(
                free_code(tx.db)?,
                player,
                opening,
                settings,
                now,
                &mut chance::rng(),
            )?;
            if may_be_double_tap && let Some(code) = registry.just_opened(tx, player, &table)? {
                return Ok(OpenedTable { code, is_resumed: false });
            }
            let code = table.code();
            registry.add(tx, table)?;
            Ok(OpenedTable { code, is_resumed: false })
        };
        self.services.write(open).await
    }

    /// The player's unfinished solo game in the setup of `rules`, which are then those last played.
    pub(in crate::app) fn resume<G: Game>(
        &self,
        tx: &Transaction,
        player: PlayerId,
        rules: &G::Rules,
    ) -> DbResult<Option<OpenedTable>> {
        let Some(setup) = rules.record_key() else { return Ok(None) };
        let Some(code) = sql::solo::unfinished(tx.db, player, G::KIND, &setup)? else {
            return Ok(None);
        };
        let Some(table) = self.peek::<G>(tx, code)? else {
            // It cannot be played, and must not stand in the way of a new game for good.
            return sql::solo::delete_unfinished(tx.db, code).map(|()| None);
        };
        self.alter::<G>(tx, code, |table, now| table.renew(rules, now))?;
        sql::solo::put_rules(tx.db, player, G::KIND, rules)?;
        Ok(Some(OpenedTable { code, is_resumed: table.has_begun() }))
    }

    /// The player's table that was opened a moment ago just as `new` is, if nothing has happened
    /// there.
    fn just_opened<G: Game>(
        &self,
        tx: &Transaction,
        player: PlayerId,
        new: &Table<G>,
    ) -> DbResult<Option<TableCode>> {
        for code in sql::listings::changed_since(tx.db, player, tx.at - DOUBLE_TAP)? {
            if self.peek::<G>(tx, code)?.is_some_and(|table| table.is_opened_like(new)) {
                return Ok(Some(code));
            }
        }
        Ok(None)
    }

    /// The rules of the player's latest solo game.
    pub async fn solo_rules<G: Game>(&self, player: PlayerId) -> DbResult<Option<G::Rules>> {
        self.services.read(move |db| sql::solo::rules(db, player, G::KIND)).await
    }

    /// The kind of the game that the player last began, in any way of playing.
    pub async fn last_played(&self, player: PlayerId) -> DbResult<Option<&'static str>> {
        let kind = self.services.read(move |db| sql::games::last_kind(db, player)).await?;
        Ok(kind.as_deref().and_then(family_of))
    }

    /// Gives `to` tables of their own with the running solo games of `from`, except in a setup
    /// where they have an unfinished game already.
    pub(in crate::app) fn copy_solo_games(
        tx: &Transaction,
        from: PlayerId,
        to: PlayerId,
    ) -> DbResult<()> {
        sql::solo::copy_rules(tx.db, from, to)?;
        for original in sql::solo::to_copy(tx.db, from, to, MAX_COPIED_TABLES)? {
            let code = free_code(tx.db)?;
            sql::solo::copy_table(tx.db, original, code, GameKey::random(&mut chance::rng()), to)?;
            // A robot may be to move. If nothing is due, the timer cancels itself.
            tx.set_timer(Timer::Table(code), Some(Deadline::Uptime(tx.at)))?;
        }
        Ok(())
    }
}
