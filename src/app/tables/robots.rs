//! What a table's timer does: it moves a robot, or drops a flag.

use std::sync::Arc;
use std::time::Duration;

use tokio::time::sleep;

use super::TableRegistry;
use crate::base::chance;
use crate::base::ids::TableCode;
use crate::db::{DbError, DbResult, skip_unreadable};
use crate::games::{Game, with_kind};
use crate::runtime::jobs::Requester;
use crate::runtime::timers::{Deadline, Timer};
use crate::runtime::{Error, Transaction};
use crate::table::{Refusal, RobotTurn, Table, TableError};

const ROBOT_THINKING: Duration = Duration::from_millis(800);
/// A robot that fails this often in a row resigns, rather than stall the game.
const ROBOT_TRIES: u32 = 3;

impl TableRegistry {
    /// Handles [`Timer::Table`].
    pub async fn on_timer(&self, code: TableCode) -> DbResult<()> {
        let kind = self.kind(code).await?.unwrap_or_default();
        match with_kind!(&kind, G => self.tick::<G>(code).await) {
            None | Some(Err(DbError::Gone)) => {
                self.services.write(move |tx| tx.set_timer(Timer::Table(code), None)).await
            }
            Some(result) => result,
        }
    }

    async fn tick<G: Game>(&self, code: TableCode) -> DbResult<()> {
        let handle = skip_unreadable(self.find::<G>(code).await)?.ok_or(DbError::Gone)?;
        let table = handle.table();
        let Some(turn) = table.robot_turn().filter(|_| !table.is_flag_due(handle.now())) else {
            // Any change drops the flags that are due.
            return self.change_on_timer::<G>(code, |_, _| {}).await;
        };
        for _ in 0..ROBOT_TRIES {
            match self.move_robot(&table, turn, handle.requester()).await {
                Ok(()) => return Ok(()),
                Err(Error::Db(error)) => return Err(error),
                Err(Error::Refused(_)) => {}
            }
        }
        tracing::error!("a {} robot could not move, and resigns", G::KIND);
        self.change_on_timer::<G>(code, move |table, now| table.resign_robot(turn, now)).await
    }

    async fn move_robot<G: Game>(
        &self,
        table: &Table<G>,
        turn: RobotTurn,
        requester: Requester,
    ) -> Result<(), Error<TableError<G>>> {
        let view = table.robot_view(turn)?;
        let library = Arc::clone(&self.services.library);
        let think = move |budget| G::robot(&view, turn.level, &library, budget, &mut chance::rng());
        let attempt = self
            .services
            .pool
            .robot(requester, ROBOT_THINKING, think)
            .await
            .map_err(|_| Refusal::OutOfTurn)?;
        sleep(turn.due_at.since(self.services.uptime.now())).await;

        let registry = self.clone();
        let code = table.code();
        let play = move |tx: &Transaction| {
            registry.change::<G, _, _>(tx, code, |table, now| {
                Ok(table.move_robot(
                    turn,
                    attempt,
                    &tx.services.library,
                    now,
                    &mut chance::rng(),
                )?)
            })
        };
        self.services.write(play).await
    }

    /// Makes a change, and sets the timer even if nothing has changed, as when it fired early.
    async fn change_on_timer<G: Game>(
        &self,
        code: TableCode,
        change: impl FnOnce(&mut Table<G>, crate::table::TickContext) + Send + 'static,
    ) -> DbResult<()> {
        let registry = self.clone();
        let write = move |tx: &Transaction| {
            registry.alter(tx, code, change)?;
            let wake_at = registry.peek::<G>(tx, code)?.and_then(|table| table.wake_at());
            tx.set_timer(Timer::Table(code), wake_at.map(Deadline::Uptime))
        };
        self.services.write(write).await
    }
}
