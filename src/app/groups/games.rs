//! The games that members play with each other: those that run, and the scores that they leave.

use std::cmp::Ordering;

use super::model::Group;
use super::{GroupError, GroupResult, Groups, sql};
use crate::app::players::PlayerRef;
use crate::app::tables::{AnyRules, GameEnded, TableRegistry};
use crate::base::ids::{GameKey, GroupKey, PlayerId, TableCode};
use crate::base::name::Name;
use crate::db::{Db, DbResult};
use crate::runtime::Transaction;

/// A running game whose people are all members, and that lets anyone watch.
pub struct WatchableGame {
    pub code: TableCode,
    pub kind: String,
    pub rules: AnyRules,
    pub names: Vec<Name>,
}

/// One member's results against another.
#[derive(Clone, Copy, Default)]
pub struct HeadToHead {
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
}

impl HeadToHead {
    /// One game, in which the member did better than the other, the same, or worse.
    fn of_game(did: Ordering) -> Self {
        Self { wins: did.is_gt().into(), draws: did.is_eq().into(), losses: did.is_lt().into() }
    }
}

/// Replaces a result between two members, as a host enters it. Each result says how the first of
/// them did, and is `None` if no game was played.
pub fn correct_score(
    db: Db,
    [first, second]: [i64; 2],
    before: Option<Ordering>,
    after: Option<Ordering>,
) -> DbResult<()> {
    let sides = [
        (first, second, before, after),
        (second, first, before.map(Ordering::reverse), after.map(Ordering::reverse)),
    ];
    sides.into_iter().try_for_each(|(member, opponent, before, after)| {
        let [before, after] = [before, after].map(|did| did.map(HeadToHead::of_game));
        sql::correct_head_to_head(
            db,
            member,
            opponent,
            before.unwrap_or_default(),
            after.unwrap_or_default(),
        )
    })
}

/// Counts a game in each group that two of its people share. It becomes one of the group's games if
/// all of them are members, and it let anyone watch.
pub fn on_game_ended(tx: &Transaction, _: &TableRegistry, game: &GameEnded) -> DbResult<()> {
    let place_of = |seat| game.placings.iter().find(|(placing, _)| placing.seat == seat)?.0.place;
    let people = game.participants.iter().filter_map(|one| one.player.zip(place_of(one.seat)));
    let people: Vec<_> = people.collect();
    // At a shared device, one player holds all seats.
    if !game.have_all_moved || people.iter().all(|(player, _)| *player == people[0].0) {
        return Ok(());
    }
    for &(player, place) in &people {
        for &(opponent, others_place) in people.iter().filter(|(other, _)| *other != player) {
            let result = HeadToHead::of_game(others_place.cmp(&place));
            sql::add_head_to_head(tx.db, player, opponent, result)?;
        }
    }
    if game.lets_anyone_watch {
        sql::add_game_of_members(tx.db, game.key, people.len())?;
    }
    Ok(())
}

impl Groups {
    /// The group's latest games before the one with the id `before`: each one's id, key and kind.
    pub async fn games_to_download(
        &self,
        key: GroupKey,
        player: PlayerId,
        before: i64,
        most: u32,
    ) -> GroupResult<Vec<(i64, GameKey, String)>> {
        let read = move |db: Db| {
            Group::load(db, key)?.require_member(player)?;
            Ok(sql::games(db, key, before, most)?)
        };
        self.services.database.read(read).await
    }

    /// The member with this id, if they are in a group with `player`.
    pub async fn fellow_member(&self, id: i64, player: PlayerId) -> DbResult<Option<PlayerRef>> {
        self.services.read(move |db| sql::fellow_member(db, id, player)).await
    }
}

impl Group {
    pub(super) fn load(db: Db, key: GroupKey) -> GroupResult<Self> {
        Ok(sql::load(db, key)?.ok_or(GroupError::NoSuchGroup)?)
    }
}
