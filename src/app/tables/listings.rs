//! A player's list of tables. Its lines are written when a table changes, so reading replays
//! nothing.

use std::time::Duration;

use super::{AnyRules, TableRegistry, sql};
use crate::base::ids::{GameKey, PlayerId, TableCode};
use crate::base::time::Moment;
use crate::db::{Db, DbResult};
use crate::table::{ListingSummary, Prompt, Stage};

/// A table where a player has a seat.
pub struct ListedTable {
    pub code: TableCode,
    pub kind: String,
    pub stage: Stage,
    pub prompt: Option<Prompt>,
    pub flag_at: Option<Moment>,
    pub since: Moment,
    pub rules: AnyRules,
    pub summary: ListingSummary,
}

type TimedTables = Vec<(ListedTable, Option<Duration>)>;

impl TableRegistry {
    pub async fn has_running_game(&self, player: PlayerId) -> DbResult<bool> {
        self.services.read(move |db| sql::listings::has_running_game(db, player)).await
    }

    /// The tables that wait for the player, with the time left at each.
    pub(in crate::app) async fn prompting(&self, player: PlayerId) -> DbResult<TimedTables> {
        self.listed(player, true).await
    }

    /// The rest of the player's tables.
    pub async fn quiet(&self, player: PlayerId) -> DbResult<TimedTables> {
        self.listed(player, false).await
    }

    /// Theirs to move come first, by least time left and then by longest wait; the rest by time
    /// left and then latest first.
    async fn listed(&self, player: PlayerId, has_prompt: bool) -> DbResult<TimedTables> {
        let read = move |db: Db| sql::listings::of(db, player, Some(has_prompt));
        let mut tables = self.services.read(read).await?;
        tables.sort_by_key(|table| {
            let since = if table.stage == Stage::YourMove { table.since.0 } else { -table.since.0 };
            (table.stage, table.flag_at.unwrap_or(Moment(i64::MAX)), since)
        });
        let now = self.services.uptime.now();
        let with_time = |table: ListedTable| {
            let left = table.flag_at.map(|at| at.since(now));
            (table, left)
        };
        Ok(tables.into_iter().map(with_time).collect())
    }

    /// The table that still shows this game, if the player has a seat there.
    pub async fn showing(&self, player: PlayerId, key: GameKey) -> DbResult<Option<TableCode>> {
        self.services.read(move |db| sql::showing(db, player, key)).await
    }
}
