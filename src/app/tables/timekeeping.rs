//! The task that moves a table's robots and drops its flags.

use std::sync::Arc;
use std::time::Duration;

use tokio::time::{sleep, timeout};

use super::Live;
use crate::base::chance;
use crate::games::{Forfeit, Game};
use crate::table::{Refusal, Refused, RobotTurn, Table};

const ROBOT_THINKING: Duration = Duration::from_millis(800);
/// A robot that fails this often in a row leaves the game, rather than stall it.
const ROBOT_TRIES: u32 = 3;
/// A table with a flag further off than this may leave memory. The hall wakes it in time.
pub const WAKE_AHEAD: Duration = Duration::from_secs(60);
const RETRY_SAVING: Duration = Duration::from_secs(2);

impl<G: Game> Live<G> {
    /// Starts the task that keeps the table's time, if it has anything to do soon and none runs.
    pub(super) fn keep_time(self: &Arc<Self>) {
        if self.is_due_soon()
            && let Ok(duty) = Arc::clone(&self.timekeeper).try_lock_owned()
        {
            let live = Arc::clone(self);
            tokio::spawn(async move {
                live.run_timers().await;
                drop(duty);
                // A change may have come while this task still held the duty.
                live.keep_time();
            });
        }
    }

    fn is_due_soon(&self) -> bool {
        self.table().wake_at().is_some_and(|at| at <= self.now().at + WAKE_AHEAD)
    }

    async fn run_timers(self: &Arc<Self>) {
        let mut changes = self.changes();
        let mut failures = 0;
        while self.is_due_soon() {
            let table = Arc::clone(&changes.borrow_and_update());
            let done = match (table.robot_turn(), table.wake_at()) {
                _ if table.is_flag_due(self.now()) => {
                    self.change(|_, _| Ok::<_, Refused<G>>(())).await
                }
                (Some(turn), _) if failures >= ROBOT_TRIES => self.retire_robot(turn).await,
                (Some(turn), _) => self.move_robot(&table, turn).await,
                (None, wake_at) => {
                    let _ = timeout(
                        wake_at.unwrap_or_default().since(self.now().at),
                        changes.changed(),
                    )
                    .await;
                    Ok(())
                }
            };
            match done {
                Err(Refused::Store(_)) => sleep(RETRY_SAVING).await,
                Err(_) => failures += 1,
                Ok(()) => failures = 0,
            }
        }
    }

    async fn move_robot(
        self: &Arc<Self>,
        table: &Table<G>,
        turn: RobotTurn,
    ) -> Result<(), Refused<G>> {
        let RobotTurn { token, level, due_at } = turn;
        let view = table.view_to_move(token.seat, Some(token))?;
        let library = Arc::clone(&self.library);
        let think = move |budget| G::robot(&view, level, &library, budget, &mut chance::rng());
        let attempt =
            self.pool.robot(ROBOT_THINKING, think).await.map_err(|_| Refusal::OutOfTurn)?;
        sleep(due_at.since(self.now().at)).await;
        let library = Arc::clone(&self.library);
        self.change(move |table, now| match table.view_to_move(token.seat, Some(token)) {
            Ok(_) => table.attempt(token.seat, attempt, &library, now, &mut chance::rng()),
            // The game went on without it while it thought.
            Err(_) => Ok(()),
        })
        .await
    }

    async fn retire_robot(self: &Arc<Self>, turn: RobotTurn) -> Result<(), Refused<G>> {
        tracing::error!("a {} robot could not move, and resigns", G::KIND);
        self.change(move |table, now| {
            table.forfeit(turn.token.seat, Forfeit::Resigned, now);
            Ok::<_, Refused<G>>(())
        })
        .await
    }
}
