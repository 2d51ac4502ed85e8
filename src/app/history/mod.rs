//! What a player's finished games add up to: their list, their solo streaks and their achievements.

mod kept;
mod sql;
mod tally;

use jiff::Timestamp;

pub use kept::{KeptGame, MAX_KEPT_GAMES};
pub(super) use sql::{copy, owners};
pub use tally::Tally;

use super::tables::{AchievementEarned, AnyRules, GameEnded, TableRegistry};
use crate::base::ids::{GameKey, PlayerId};
use crate::db::DbResult;
use crate::games::{Game, Rules, Skill, Stored};
use crate::runtime::{Services, Transaction};
use crate::table::{ContestId, Occupant, Reason};

pub struct History {
    services: Services,
}

pub struct PastGame {
    pub id: i64,
    pub key: GameKey,
    pub kind: String,
    pub ended_on: Timestamp,
    /// `None` only for a game that cannot be read.
    pub reason: Option<Reason>,
    pub rules: AnyRules,
    pub contest: Option<ContestId>,
    /// By seat.
    pub players: Vec<PastPlayer>,
}

pub struct PastPlayer {
    pub who: Occupant,
    pub is_own: bool,
    pub place: Option<u8>,
    pub score: i32,
    pub skill: Option<Skill>,
}

pub struct SavedAchievement<Content> {
    pub name: String,
    pub worth: i32,
    pub content: Content,
    /// The game that it came from, once that is over.
    pub game: Option<GameKey>,
    pub saved_on: Timestamp,
}

pub(super) fn on_game_ended(tx: &Transaction, _: &TableRegistry, game: &GameEnded) -> DbResult<()> {
    sql::add_game(tx.db, game.key)?;
    let player = game.participants.iter().find_map(|participant| participant.player);
    match player.zip(game.streak.as_ref()) {
        Some((player, (setup, result))) => {
            sql::count_solo_game(tx.db, player, game.kind, setup, &game.rules, *result)
        }
        None => Ok(()),
    }
}

pub(super) fn on_achievement(
    tx: &Transaction,
    _: &TableRegistry,
    event: &AchievementEarned,
) -> DbResult<()> {
    sql::put_achievement(tx.db, event, tx.now)
}

impl History {
    pub fn new(services: Services) -> Self {
        Self { services }
    }

    /// The player's finished games, the last to end first: those of `kind`, that ended before the
    /// game with the id `before`.
    pub async fn past_games(
        &self,
        player: PlayerId,
        kind: Option<&'static str>,
        before: Option<i64>,
        most: u32,
    ) -> DbResult<Vec<PastGame>> {
        self.services.read(move |db| sql::past_games(db, player, kind, before, most)).await
    }

    /// The id, key and kind of the player's finished games with an id below `before`, highest
    /// first.
    pub async fn games_to_download(
        &self,
        player: PlayerId,
        before: i64,
        most: u32,
    ) -> DbResult<Vec<(i64, GameKey, String)>> {
        self.services.read(move |db| sql::games_to_download(db, player, before, most)).await
    }

    pub async fn tally<G: Game>(&self, player: PlayerId, rules: &G::Rules) -> DbResult<Tally> {
        let setup = rules.record_key().unwrap_or_default();
        self.services.read(move |db| tally(db, player, G::KIND, &setup)).await
    }

    /// Each setup that the player has played, as the rules of its latest game, with its tally.
    pub async fn tallies<G: Game>(&self, player: PlayerId) -> DbResult<Vec<(G::Rules, Tally)>> {
        self.services.read(move |db| sql::tallies(db, player, G::KIND)).await
    }

    /// The achievements on a shelf in the order of their names, starting at `from`.
    pub async fn achievements<Content: Stored>(
        &self,
        player: PlayerId,
        shelf: &'static str,
        from: String,
        most: u32,
    ) -> DbResult<Vec<SavedAchievement<Content>>> {
        self.services.read(move |db| sql::achievements(db, player, shelf, &from, most)).await
    }

    pub async fn count_achievements(&self, player: PlayerId, shelf: &'static str) -> DbResult<u32> {
        self.services.read(move |db| sql::count_achievements(db, player, shelf)).await
    }
}

pub(super) use sql::tally;
