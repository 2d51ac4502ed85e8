//! A player at a table: the one way in for their actions, with the checks that need more than the
//! table knows, and what its page tells them of themselves.

mod sql;

use super::contests::{Contestant, Streak};
use super::history::{self, Tally};
use super::lobby::{self, Lobby};
use super::players::{self, Identity, TrustLevel};
use super::ratings::{self, RatingChange};
use super::tables::sql::listings;
use super::tables::{OpenedTable, TableHandle, TableRegistry};
use crate::base::chance;
use crate::base::ids::{PlayerId, TableCode};
use crate::db::{Db, DbError, DbResult};
use crate::games::{Game, Rules};
use crate::runtime::{Error, Services, Topic, Transaction};
use crate::table::{
    Action, ContestId, CountsFor, Refusal, Table, TableAccess, TableError, VisitorStatus,
};

#[derive(Clone)]
pub struct Play {
    services: Services,
    tables: TableRegistry,
    lobby: Lobby,
}

/// What a table's page needs from outside the table.
#[derive(Default)]
pub struct VisitorDetails {
    /// Their games in the setup on the table, if it is played for their streak.
    pub tally: Option<Tally>,
    /// Their streak of days, at a daily's table.
    pub daily_streak: Option<Streak>,
    /// The players' ratings, if the game is rated.
    pub ratings: Vec<RatingChange>,
    /// Whether they have no seat here, but the guest who waits behind their sign-in has.
    pub guest_has_seat: bool,
}

impl Play {
    pub fn new(services: Services, tables: TableRegistry, lobby: Lobby) -> Self {
        Self { services, tables, lobby }
    }

    /// Does what the player asks, and says at which table they go on: one who starts a solo game
    /// that they have unfinished elsewhere is taken there.
    pub async fn act<G: Game>(
        &self,
        handle: &TableHandle<G>,
        identity: &Identity,
        action: Action<G>,
    ) -> Result<OpenedTable, Error<TableError<G>>> {
        let code = handle.code();
        if handle.table().is_flag_due(handle.now()) {
            // By itself, since a refusal of the action would roll it back.
            let tables = self.tables.clone();
            self.services.write(move |tx| tables.alter::<G>(tx, code, |_, _| {})).await?;
        }
        let play = self.clone();
        let identity = identity.clone();
        self.services.write(move |tx| play.act_in(tx, code, &identity, action)).await
    }

    fn act_in<G: Game>(
        &self,
        tx: &Transaction,
        code: TableCode,
        identity: &Identity,
        action: Action<G>,
    ) -> Result<OpenedTable, Error<TableError<G>>> {
        let player = players::enrol(tx, identity, action.own_name())?;
        if matches!(action, Action::Start)
            && let Some(unfinished) = self.unfinished_elsewhere::<G>(tx, code, player)?
        {
            return Ok(unfinished);
        }
        if matches!(action, Action::Move { .. }) && identity.trust_level == TrustLevel::Newcomer {
            // They are a regular from now on.
            tx.notify(Topic::Device(identity.device));
        }
        // The players of a live duel that this action begins.
        let duellists = self.tables.change::<G, _, Error<_>>(tx, code, |table, now| {
            require_allowed(tx, table, player, &action)?;
            let was_running = table.is_running();
            table.act(player, action, &tx.services.library, now, &mut chance::rng())?;
            let has_begun = !was_running && table.is_in_live_duel();
            let is_stranger = |other| table.policy().pairs_strangers && other != player;
            let duellists = table.seated_players().filter(|_| has_begun);
            Ok(duellists.map(|duellist| (duellist, is_stranger(duellist))).collect::<Vec<_>>())
        })?;
        for (duellist, is_stranger) in duellists {
            if listings::count_live_rated_games(tx.db, duellist)? > 1 {
                return Err(Refusal::InAnotherGame.into());
            }
            if is_stranger {
                self.lobby.summon(tx, duellist, code);
            }
            self.lobby.end_live_seeks(tx, duellist)?;
        }
        Ok(OpenedTable { code, is_resumed: false })
    }

    /// For a solo table between games: the player's unfinished game in its setup, if they have one.
    fn unfinished_elsewhere<G: Game>(
        &self,
        tx: &Transaction,
        code: TableCode,
        player: PlayerId,
    ) -> DbResult<Option<OpenedTable>> {
        let table = self.tables.peek::<G>(tx, code)?.ok_or(DbError::Gone)?;
        match table.policy().counts_for == CountsFor::Streak
            && table.is_host(player)
            && !table.is_running()
        {
            true => self.tables.resume::<G>(tx, player, &table.settings().rules),
            false => Ok(None),
        }
    }

    /// The player's own views of their running rated games of `G`.
    pub async fn rated_views<G: Game>(&self, player: PlayerId) -> DbResult<Vec<G::View>> {
        let games = self.services.read(move |db| listings::running_games(db, player)).await?;
        let mut views = Vec::new();
        for game in games.iter().filter(|game| game.is_rated && game.kind == G::KIND) {
            let Some(handle) = self.tables.find::<G>(game.code).await? else { continue };
            let access = handle.access(player);
            views.extend(access.table().and_then(|table| Some(table.game.as_ref()?.view.clone())));
        }
        Ok(views)
    }

    pub async fn details<G: Game>(
        &self,
        identity: &Identity,
        code: TableCode,
        access: &TableAccess<G>,
    ) -> DbResult<VisitorDetails> {
        let device = identity.device;
        let player = identity.player.id;
        let table = access.table();
        let game = table.and_then(|table| table.game.as_ref());
        let is_seated = access.door().status == VisitorStatus::Seated;
        let is_own_streak =
            is_seated && table.is_some_and(|table| table.policy.counts_for == CountsFor::Streak);
        let setup = game.filter(|_| is_own_streak).and_then(|game| game.rules.record_key());
        let daily = table.and_then(|table| match table.round?.contest {
            ContestId::Daily(daily, _) => Some(daily),
            _ => None,
        });
        let is_rated = game.is_some_and(|game| game.is_rated);
        let may_hide_guest = !is_seated && player != device.guest();

        // Most polls are of a casual game in a room, and need no more.
        if setup.is_none() && daily.is_none() && !is_rated && !may_hide_guest {
            return Ok(VisitorDetails::default());
        }
        let calendar = self.services.calendar.clone();
        let read = move |db: Db| {
            let daily_streak =
                |daily| Streak::of(db, &calendar, daily, &Contestant::Player(player));
            let rated_game = is_rated.then(|| sql::game_at(db, code)).transpose()?.flatten();
            Ok(VisitorDetails {
                tally: setup
                    .map(|setup| history::tally(db, player, G::KIND, &setup))
                    .transpose()?,
                daily_streak: daily.map(daily_streak).transpose()?,
                ratings: rated_game.map_or(Ok(Vec::new()), |key| ratings::changes_in(db, key))?,
                guest_has_seat: may_hide_guest && sql::has_guest_seat(db, device, code)?,
            })
        };
        self.services.read(read).await
    }
}

/// May this game be rated, and may these two meet again? The table knows of neither handles,
/// devices nor blocks.
fn require_allowed<G: Game>(
    tx: &Transaction,
    table: &Table<G>,
    player: PlayerId,
    action: &Action<G>,
) -> Result<(), Error<TableError<G>>> {
    let db = tx.db;
    let opponent = table.opponent(player).and_then(|member| member.player);
    let refusal = match (action, opponent) {
        (Action::WantRated(true), _) if players::sql::handle_of(db, player)?.is_none() => {
            Refusal::NeedsHandle
        }
        (Action::WantRated(true), Some(other))
            if players::sql::sharing_a_device(db, player)?.contains(&other) =>
        {
            Refusal::CannotBeRated
        }
        (Action::OfferRematch, Some(other))
            if table.policy().pairs_strangers && lobby::kept_from(db, player)?.contains(&other) =>
        {
            Refusal::KeptApart
        }
        (Action::OfferRematch, _) if table.policy().pairs_strangers => {
            let Some(minutes) = lobby::minutes_paused(db, player, tx.now)? else { return Ok(()) };
            Refusal::Paused { minutes }
        }
        _ => return Ok(()),
    };
    Err(refusal.into())
}
