//! What other features do to tables whose game they do not know.

use super::{TableRegistry, sql};
use crate::base::chance;
use crate::base::ids::{PlayerId, TableCode};
use crate::base::name::Name;
use crate::base::time::Moment;
use crate::db::DbResult;
use crate::games::with_kind;
use crate::runtime::Transaction;
use crate::table::Table;

impl TableRegistry {
    /// Takes a player from all their tables and games. A table where nobody else plays is deleted.
    pub(in crate::app) fn forget(&self, tx: &Transaction, player: PlayerId) -> DbResult<()> {
        for (code, kind) in sql::tables_of(tx.db, player)? {
            with_kind!(&kind, G => match self.peek::<G>(tx, code)? {
                Some(table) if table.policy().has_own_devices() => {
                    let rng = &mut chance::rng();
                    self.alter::<G>(tx, code, |table, now| table.forget(player, now, rng))?;
                }
                _ => self.delete(tx, code)?,
            });
        }
        sql::games::forget(tx.db, player)
    }

    /// Takes a player from the tables where others could wait for them.
    pub(in crate::app) fn expel(&self, tx: &Transaction, player: PlayerId) -> DbResult<()> {
        for (code, kind) in sql::tables_of(tx.db, player)? {
            with_kind!(&kind, G => self.alter::<G>(tx, code, |table, now| {
                if table.policy().has_own_devices() && table.seat_of(player).is_some() {
                    table.expel(player, now, &mut chance::rng());
                }
            })?);
        }
        Ok(())
    }

    /// Gives a player `name` at all their tables and in all their games.
    pub(in crate::app) fn rename(
        &self,
        tx: &Transaction,
        player: PlayerId,
        name: &Name,
    ) -> DbResult<()> {
        for (code, kind) in sql::tables_of(tx.db, player)? {
            with_kind!(&kind, G => {
                self.alter::<G>(tx, code, |table, _| table.rename(player, name))?;
            });
        }
        sql::games::rename(tx.db, player, name)
    }

    pub(in crate::app) fn withdraw_live_rematches(
        &self,
        tx: &Transaction,
        player: PlayerId,
    ) -> DbResult<()> {
        for (code, kind) in sql::offering_rematch(tx.db, player)? {
            with_kind!(&kind, G => {
                self.alter::<G>(tx, code, |table, _| table.withdraw_live_rematch(player))?;
            });
        }
        Ok(())
    }

    /// Gives a player time at one table until they are back from a holiday.
    pub(in crate::app) fn extend_for_holiday(
        &self,
        tx: &Transaction,
        code: TableCode,
        player: PlayerId,
        back_at: Moment,
    ) -> DbResult<()> {
        let kind = sql::kind(tx.db, code)?.unwrap_or_default();
        with_kind!(&kind, G => {
            self.alter::<G>(tx, code, |table, now| table.extend_for_holiday(player, back_at, now))?;
        });
        Ok(())
    }

    /// Calls off a table's game, and deletes the table.
    pub(in crate::app) fn close(&self, tx: &Transaction, code: TableCode) -> DbResult<()> {
        let kind = sql::kind(tx.db, code)?.unwrap_or_default();
        with_kind!(&kind, G => self.alter::<G>(tx, code, Table::shut)?);
        self.delete(tx, code)
    }
}
