//! What a table does with nobody asking: robots move, and flags fall.

use std::sync::Arc;
use std::time::Duration;

use tokio::time::{sleep, timeout};

use super::{Happening, Live, MoveToken, Now, Refused, Table};
use crate::chance;
use crate::games::{Forfeit, Game, Level};
use crate::uptime::Moment;

/// A robot moves this long after its turn began, however quickly it thought: how long it needs
/// would tell of what it knows.
const ROBOT_PAUSE: Duration = Duration::from_millis(900);
const ROBOT_THINKING: Duration = Duration::from_millis(800);
/// A robot that fails this often in a row leaves the game, rather than stall it.
const ROBOT_TRIES: u32 = 3;
/// A table with a flag further off than this may leave memory. The hall wakes it in time.
pub const WAKE_AHEAD: Duration = Duration::from_secs(60);
const RETRY_SAVING: Duration = Duration::from_secs(2);

#[derive(Clone, Copy)]
struct RobotTurn {
    token: MoveToken,
    level: Level,
    due_at: Moment,
}

impl<G: Game> Table<G> {
    /// When the table next has something to do by itself.
    pub(super) fn wake_at(&self) -> Option<Moment> {
        let flag = self.running()?.next_flag().map(|(at, _)| at);
        flag.into_iter().chain(self.robot_turn().map(|turn| turn.due_at)).min()
    }

    pub(super) fn is_flag_due(&self, now: Now) -> bool {
        self.running().and_then(|bout| bout.next_flag()).is_some_and(|(at, _)| at <= now.at)
    }

    /// Times out a player whose flag is due.
    pub(super) fn drop_flag(&mut self, now: Now) {
        let flag = self.running().and_then(|bout| bout.next_flag());
        if let Some((_, seat)) = flag.filter(|_| self.is_flag_due(now))
            && self.forfeit(seat, Forfeit::TimedOut, now)
            && let Some(id) = self.dealt_in(seat).map(|member| member.id)
        {
            self.note(id, id, Happening::TimedOut, now);
        }
    }

    fn robot_turn(&self) -> Option<RobotTurn> {
        let bout = self.running()?;
        self.room.lineup.iter().find_map(|&(seat, id)| {
            let due_at = bout.awaited_since(seat)? + ROBOT_PAUSE;
            Some(RobotTurn {
                level: self.member(id)?.who.robot_level()?,
                token: self.token(seat)?,
                due_at,
            })
        })
    }
}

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
        let think = move |budget| G::robot(&view, level, budget, &mut chance::rng());
        let attempt =
            self.pool.robot(ROBOT_THINKING, think).await.map_err(|_| super::Refusal::OutOfTurn)?;
        sleep(due_at.since(self.now().at)).await;
        self.change(move |table, now| match table.view_to_move(token.seat, Some(token)) {
            Ok(_) => table.attempt(token.seat, attempt, now, &mut chance::rng()),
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
