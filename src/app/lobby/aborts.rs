//! What it costs to give up games against strangers before both have moved.

use jiff::{SignedDuration, Timestamp};

use super::{Lobby, sql};
use crate::app::tables::{GameEnded, TableRegistry};
use crate::base::ids::PlayerId;
use crate::base::time::DAY;
use crate::db::{Db, DbResult};
use crate::runtime::Transaction;

/// So many in a week bring no pause, since anyone can be called away.
pub const FREE_ABORTS: u32 = 2;
const COUNTED_FOR: SignedDuration = SignedDuration::from_hours(7 * 24);
/// The next one keeps the player from strangers for so long, and each further one twice as long.
const FIRST_PAUSE: SignedDuration = SignedDuration::from_mins(15);
const MAX_DOUBLINGS: u32 = 6;

pub struct Abort {
    pub on: Timestamp,
    /// `None` if it brought no pause.
    pub paused_until: Option<Timestamp>,
}

impl Lobby {
    /// Those that are still stored, oldest first.
    pub async fn aborts(&self, player: PlayerId) -> DbResult<Vec<Abort>> {
        self.services.read(move |db| sql::aborts(db, player)).await
    }
}

pub fn on_game_ended(tx: &Transaction, _: &TableRegistry, game: &GameEnded) -> DbResult<()> {
    for &player in game.aborters.iter().filter(|_| game.is_between_strangers) {
        let earlier = sql::count_aborts(tx.db, player, tx.now - COUNTED_FOR)?;
        let doublings = earlier.checked_sub(FREE_ABORTS).map(|count| count.min(MAX_DOUBLINGS));
        let pause = doublings.map_or(SignedDuration::ZERO, |count| FIRST_PAUSE * 2_i32.pow(count));
        sql::add_abort(tx.db, player, tx.now, tx.now + pause)?;
    }
    Ok(())
}

/// For how many more minutes the player is kept from strangers, if they are.
pub fn minutes_paused(db: Db, player: PlayerId, now: Timestamp) -> DbResult<Option<u32>> {
    let left = sql::paused_until(db, player, now)?.map(|until| until.duration_since(now));
    Ok(left.map(|left| left.as_mins() as u32 + 1))
}

/// Which of two has aborted fewer games in the last day, and so moves first.
pub(super) fn rarer_aborter(
    db: Db,
    [one, other]: [PlayerId; 2],
    now: Timestamp,
) -> DbResult<Option<PlayerId>> {
    let ones = sql::count_aborts(db, one, now - DAY)?;
    let others = sql::count_aborts(db, other, now - DAY)?;
    Ok((ones != others).then_some(if ones < others { one } else { other }))
}

pub(super) fn forget_old(db: Db, now: Timestamp) -> DbResult<()> {
    sql::delete_aborts(db, now - COUNTED_FOR)
}
