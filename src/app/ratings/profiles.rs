//! What anyone may know of a player with a handle: their ratings and their rated games.

use jiff::SignedDuration;

use super::{Rated, RatedGame, Ratings, sql};
use crate::app::players;
use crate::base::handle::Handle;
use crate::base::ids::PlayerId;
use crate::db::{Db, DbResult};
use crate::games::RatingPool;

/// A leader has played within so many days.
pub const ACTIVE_DAYS: i64 = 30;
const MAX_LEADERS: usize = 20;
const RECENT_GAMES: u32 = 20;
const GAMES_IN_A_GRAPH: u32 = 100;

pub struct Profile {
    pub player: PlayerId,
    pub handle: String,
    pub is_banned: bool,
    /// Each with its points over the latest games, oldest first.
    pub ratings: Vec<(Rated<RatingPool>, Vec<i32>)>,
    pub games: Vec<RatedGame>,
    /// The viewer's wins, draws and losses against them.
    pub score: [u32; 3],
}

impl Ratings {
    /// The profile with a handle like this one, as `viewer` sees it.
    pub async fn profile(&self, handle: Handle, viewer: PlayerId) -> DbResult<Option<Profile>> {
        let now = self.services.calendar.now();
        let read = move |db: Db| {
            let Some(player) = players::sql::holder_of(db, &handle)? else { return Ok(None) };
            let mut ratings = Vec::new();
            for rated in sql::ratings_of(db, player, now)? {
                let changes = sql::latest_changes(db, player, &rated.key, GAMES_IN_A_GRAPH)?;
                let first = changes.first().map(|&(before, _)| before);
                let points = first.into_iter().chain(changes.iter().map(|&(_, after)| after));
                ratings.push((rated, points.collect()));
            }
            Ok(Some(Profile {
                player,
                handle: players::sql::handle_of(db, player)?.unwrap_or_default(),
                is_banned: players::sql::is_banned(db, player)?,
                ratings,
                games: sql::rated_games(db, player, RECENT_GAMES)?,
                score: if viewer == player {
                    [0; 3]
                } else {
                    sql::score_against(db, viewer, player)?
                },
            }))
        };
        self.services.read(read).await
    }

    /// For each pool that has any, its highest settled and active players.
    pub async fn leaders(&self) -> DbResult<Vec<(RatingPool, Vec<Rated<String>>)>> {
        self.highest(MAX_LEADERS).await
    }

    /// Whether the leaderboards have anyone on them.
    pub async fn has_leaders(&self) -> DbResult<bool> {
        Ok(!self.highest(1).await?.is_empty())
    }

    async fn highest(&self, most: usize) -> DbResult<Vec<(RatingPool, Vec<Rated<String>>)>> {
        let now = self.services.calendar.now();
        let since = now - SignedDuration::from_hours(24 * ACTIVE_DAYS);
        let read = move |db: Db| {
            let mut boards = Vec::new();
            for pool in RatingPool::all() {
                let leaders = sql::highest(db, &pool, since, now, most)?;
                boards.extend((!leaders.is_empty()).then_some((pool, leaders)));
            }
            Ok(boards)
        };
        self.services.read(read).await
    }
}
