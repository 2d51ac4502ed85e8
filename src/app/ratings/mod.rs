//! Glicko-2 ratings: what a rated game does to them, and the public pages' figures.

mod profiles;
mod sql;

use std::cmp::Ordering;

use jiff::Timestamp;

pub use profiles::{ACTIVE_DAYS, Profile};
pub(super) use sql::{changes_in, rating, read_rating};

use super::tables::{AnyRules, GameEnded, GameStarted, TableRegistry};
use crate::base::ids::GameKey;
use crate::base::rating::{Outcomes, Rating, Strength};
use crate::base::time::DAY;
use crate::db::{Db, DbResult};
use crate::games::Seat;
use crate::runtime::{Services, Transaction};

/// So many games between the same two in a day count fully. Each further one counts half as much
/// as the one before, so that a friend or a second handle cannot feed a rating.
pub const FULL_GAMES_A_DAY: u32 = 3;

pub struct Ratings {
    services: Services,
}

/// A player's rating in a rated game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct RatingChange {
    pub seat: Seat,
    pub before: Strength,
    /// `Some` once the game has counted.
    pub after: Option<Strength>,
    /// Whether it counted for less than a full game.
    pub is_damped: bool,
}

/// A rating, by its pool in a player's list, or by its handle in a pool's.
pub struct Rated<Key> {
    pub key: Key,
    pub rating: Rating,
    pub games: u32,
}

/// A game that has counted, as one of its players had it.
pub struct RatedGame {
    pub kind: String,
    pub rules: AnyRules,
    pub ended_on: Timestamp,
    /// 1, a half or 0.
    pub share: f64,
    pub change: i32,
    /// Their handle, unless they have been deleted.
    pub opponent: Option<String>,
    /// `Some` if anyone may see the review.
    pub review: Option<GameKey>,
}

impl Ratings {
    pub fn new(services: Services) -> Self {
        Self { services }
    }
}

/// Notes whose ratings are at stake.
pub(super) fn on_game_started(
    tx: &Transaction,
    _: &TableRegistry,
    game: &GameStarted,
) -> DbResult<()> {
    let Some(pool) = &game.pool else { return Ok(()) };
    for &(seat, player) in &game.players {
        let before = rating(tx.db, player, pool, tx.db.trusted_now(tx.now)?)?.strength();
        sql::add_change(tx.db, game, seat, player, before)?;
    }
    Ok(())
}

/// Has a running game count for nobody's rating, however it ends.
pub(super) fn waive(db: Db, game: GameKey) -> DbResult<()> {
    sql::delete_unsettled(db, game)
}

/// Settles the ratings that were at stake.
pub(super) fn on_game_ended(tx: &Transaction, _: &TableRegistry, game: &GameEnded) -> DbResult<()> {
    let stakes = sql::unsettled(tx.db, game.key)?;
    let [one, other] = &stakes[..] else { return Ok(()) };
    let now = tx.db.trusted_now(tx.now)?;
    let earlier_games = sql::count_games_against(tx.db, one, other.player, tx.now - DAY)?;
    let weight = 0.5_f64.powf((earlier_games + 1).saturating_sub(FULL_GAMES_A_DAY).into());
    let one = (one, rating(tx.db, one.player, &one.pool, now)?);
    let other = (other, rating(tx.db, other.player, &other.pool, now)?);
    for ((own, before), (others, opponent)) in [(one, other), (other, one)] {
        let Some(result) = result_for(game, own, others.seat) else { continue };
        let after = before.towards(before.after(&[(opponent, result)]), weight);
        let result = sql::RatedResult { share: result.to_chess_points(), weight, before, after };
        sql::settle(tx.db, game.key, own.seat, result, tx.now)?;
    }
    Ok(())
}

/// The better place wins, and equal places are a draw. A game that was called off has no places.
///
/// An aborted game is a loss for whoever gave it up, so that no deal is worth escaping. It counts
/// for nobody else, so that no rating can be fed by it.
fn result_for(game: &GameEnded, own: &sql::Stake, opponent: Seat) -> Option<Outcomes> {
    if !game.have_all_moved {
        return game.aborters.contains(&own.player).then_some(Outcomes::LOSS);
    }
    let place_of = |seat| game.placings.iter().find(|(placing, _)| placing.seat == seat)?.0.place;
    Some(match place_of(own.seat)?.cmp(&place_of(opponent)?) {
        Ordering::Less => Outcomes::WIN,
        Ordering::Equal => Outcomes::DRAW,
        Ordering::Greater => Outcomes::LOSS,
    })
}
