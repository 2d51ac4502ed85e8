//! Posting a seek and accepting one, each in one transaction.

use std::hash::BuildHasher;
use std::net::IpAddr;
use std::sync::Arc;

use jiff::SignedDuration;

use super::{Lobby, LobbyError, Seek, SeekSettings, aborts, kept_from, sql};
use crate::app::alerts::{self, NotificationKind, Subject};
use crate::app::players::{self, Identity, PlayerRef};
use crate::app::ratings;
use crate::app::tables::sql::listings;
use crate::app::tables::{AnyRules, DOUBLE_TAP, GameStarted, TableRegistry, free_code};
use crate::base::chance;
use crate::base::ids::{PlayerId, TableCode};
use crate::base::name::Name;
use crate::db::DbResult;
use crate::games::{Game, Rules, Tempo, with_game};
use crate::runtime::{Error, Transaction};
use crate::table::{Table, TickContext};

/// For each player.
pub const MAX_SEEKS: usize = 5;
/// How long a seek of days a move lasts.
pub const SEEK_DAYS: i64 = 7;
/// Of each tempo.
const MAX_OPEN_SEEKS: u32 = 1_000;
/// Like seeks are paired at once, so even a school has few that wait.
const MAX_OPEN_SEEKS_OF_ADDRESS: u32 = 20;
/// To each player. One address gets half of them.
const MAX_CHALLENGES: u32 = 20;
const MAX_CHALLENGES_OF_ADDRESS: u32 = 200;

/// A seek as it is asked for, but for its rules.
#[derive(Default)]
pub struct NewSeek {
    pub name: Option<Name>,
    pub is_rated: bool,
    /// With one, it is a challenge to that player alone.
    pub target: Option<PlayerRef>,
    /// Whose share of the lobby it takes. It is `None` where limits are off.
    pub address: Option<IpAddr>,
}

impl Lobby {
    /// Pairs the player with a like seek and returns their table, or else posts their own.
    pub async fn seek<G: Game>(
        &self,
        identity: &Identity,
        rules: G::Rules,
        new: NewSeek,
    ) -> Result<Option<TableCode>, Error<LobbyError>> {
        let identity = identity.clone();
        let rules = rules.evened();
        let settings = SeekSettings {
            kind: G::KIND.into(),
            rules: AnyRules::new(&rules),
            pool: rules.pool(),
            is_rated: new.is_rated,
        };
        self.write(move |tx, lobby| {
            let player = players::enrol(tx, &identity, new.name.as_ref())?;
            let wanted = new.target.as_ref().map(|target| target.player);
            if wanted.is_none()
                && let Some(code) =
                    sql::paired_since(tx.db, player, &settings.rules, tx.at - DOUBLE_TAP)?
            {
                return Ok(Some(code));
            }
            require_may_play(tx, player, &settings, wanted)?;
            match closest_match(tx, player, &settings, wanted)? {
                Some(seek) => {
                    let taker = PlayerRef { player, name: new.name };
                    Ok(Some(lobby.pair::<G>(tx, &seek, taker, rules)?))
                }
                None => lobby.post(tx, player, &settings, &new).map(|()| None),
            }
        })
        .await
    }

    pub async fn accept(
        &self,
        identity: &Identity,
        name: Option<Name>,
        id: i64,
    ) -> Result<TableCode, Error<LobbyError>> {
        let player = identity.player.id;
        let identity = identity.clone();
        let accepted = self.write(move |tx, lobby| {
            let me = PlayerRef { player: players::enrol(tx, &identity, name.as_ref())?, name };
            let seek = sql::seek(tx.db, id, tx.now)?;
            let seek = seek.filter(|seek| may_accept(player, seek)).ok_or(LobbyError::Taken)?;
            if kept_from(tx.db, player)?.contains(&seek.poster) {
                return Err(LobbyError::KeptApart.into());
            }
            let challenger = seek.target.is_some().then_some(seek.poster);
            require_may_play(tx, player, &seek.settings, challenger)?;
            let paired = with_game!(&seek.settings.kind, G => {
                let rules = seek.settings.rules.of::<G>().ok_or(LobbyError::Taken)?;
                lobby.pair::<G>(tx, &seek, me.clone(), rules)?
            });
            Ok(paired.ok_or(LobbyError::Taken)?)
        });
        // A double tap finds the seek taken by the first.
        accepted.await.or_else(|error| self.presence.lock().table_of(player, id).ok_or(error))
    }

    /// Opens the table for a seek and the player who takes it.
    fn pair<G: Game>(
        &self,
        tx: &Transaction,
        seek: &Seek,
        taker: PlayerRef,
        rules: G::Rules,
    ) -> DbResult<TableCode> {
        let is_rated = seek.settings.is_rated;
        let first_mover = aborts::rarer_aborter(tx.db, [seek.poster, taker.player], tx.now)?;
        let mut pair = [(seek.poster, seek.name.clone()), (taker.player, taker.name)];
        let code = free_code(tx.db)?;
        // First, so that no poll finds the seek gone and the call not yet there.
        self.summon(tx, seek.poster, code);
        self.publish(tx, sql::delete(tx.db, seek.id)?)?;
        for (player, name) in &mut pair {
            // A rated game is public, and so is played under the public name.
            let handle =
                players::sql::handle_of(tx.db, *player)?.filter(|_| is_rated || name.is_none());
            *name = handle.and_then(|handle| Name::new(&handle).ok()).or(name.take());
            if seek.expires_on.is_none() {
                self.end_live_seeks(tx, *player)?;
            }
        }
        let now = TickContext::new(tx.at, 0);
        let table =
            Table::<G>::paired(code, pair, rules, is_rated, first_mover, now, &mut chance::rng());
        let tempo = table.tempo();
        self.tables.add(tx, table)?;
        alerts::notify_of_pairing(tx, seek.poster, code, tempo)?;
        let presence = Arc::clone(&self.presence);
        let id = seek.id;
        let at = tx.at;
        tx.after_commit(move || presence.lock().note_taken(taker.player, id, code, at));
        Ok(code)
    }

    fn post(
        &self,
        tx: &Transaction,
        player: PlayerId,
        settings: &SeekSettings,
        new: &NewSeek,
    ) -> Result<(), Error<LobbyError>> {
        let wanted = new.target.as_ref().map(|target| target.player);
        let mut own = sql::concerning(tx.db, player, tx.now)?;
        own.retain(|seek| seek.poster == player && !seek.is_declined);
        if own.iter().any(|seek| seek.settings == *settings && seek.target_player() == wanted) {
            return Ok(());
        } else if own.len() >= MAX_SEEKS {
            return Err(LobbyError::TooManySeeks.into());
        }
        let tempo = settings.tempo().unwrap_or(Tempo::Live);
        let source = new.address.map(|address| self.address_hasher.hash_one(address) as i64);
        require_room(tx, tempo, wanted, source)?;

        let life = SignedDuration::from_hours(24 * SEEK_DAYS);
        let expires_on = (tempo == Tempo::Days).then(|| tx.db.expiry(tx.now, life)).transpose()?;
        if let Some(target) = wanted {
            let cause = (NotificationKind::Challenged, Subject::Player);
            alerts::notify_of_item(tx, target, cause, Some(tempo), tx.at)?;
        }
        let declined = sql::delete_declined(tx.db, player)?;
        let added = sql::add(tx.db, player, settings, new, source, expires_on)?;
        Ok(self.publish(tx, [declined, added].concat())?)
    }
}

impl SeekSettings {
    fn tempo(&self) -> Option<Tempo> {
        self.rules.tempo(&self.kind)
    }
}

/// Someone who begins a live game that they may not leave cannot come to a rematch elsewhere.
pub fn on_game_started(
    tx: &Transaction,
    tables: &TableRegistry,
    game: &GameStarted,
) -> DbResult<()> {
    let is_duel = game.is_between_strangers || game.pool.is_some();
    let mut players = game.players.iter().filter(|_| is_duel && game.tempo == Some(Tempo::Live));
    players.try_for_each(|&(_, player)| tables.withdraw_live_rematches(tx, player))
}

/// May the player begin such a game against `other`, or with no `other` against a stranger?
fn require_may_play(
    tx: &Transaction,
    player: PlayerId,
    settings: &SeekSettings,
    other: Option<PlayerId>,
) -> Result<(), Error<LobbyError>> {
    let is_rated = settings.is_rated;
    if is_rated && players::sql::handle_of(tx.db, player)?.is_none() {
        return Err(LobbyError::NeedsHandle.into());
    }
    if is_rated
        && settings.tempo() == Some(Tempo::Live)
        && listings::count_live_rated_games(tx.db, player)? > 0
    {
        return Err(LobbyError::InAnotherGame.into());
    }
    let Some(other) = other else {
        let pause = aborts::minutes_paused(tx.db, player, tx.now)?;
        return pause.map_or(Ok(()), |minutes| Err(LobbyError::Paused { minutes }.into()));
    };
    let handle = players::sql::player(tx.db, other)?.ok_or(LobbyError::NoSuchPlayer)?.handle;
    if kept_from(tx.db, player)?.contains(&other) || players::sql::is_banned(tx.db, other)? {
        Err(LobbyError::KeptApart.into())
    } else if is_rated && handle.is_none() {
        Err(LobbyError::OpponentNeedsHandle.into())
    } else {
        Ok(())
    }
}

/// Is there room for one more seek from `source`, to `target` or to anyone?
fn require_room(
    tx: &Transaction,
    tempo: Tempo,
    target: Option<PlayerId>,
    source: Option<i64>,
) -> Result<(), Error<LobbyError>> {
    let targets = sql::targets_from(tx.db, source)?;
    let alike = targets.iter().filter(|&&other| other == target).count() as u32;
    let (is_share_used, is_crowded) = match target {
        Some(target) => (
            alike >= MAX_CHALLENGES / 2
                || targets.iter().flatten().count() as u32 >= MAX_CHALLENGES_OF_ADDRESS,
            sql::counts(tx.db, target)?.challenges >= MAX_CHALLENGES,
        ),
        None => {
            (alike >= MAX_OPEN_SEEKS_OF_ADDRESS, sql::count_open(tx.db, tempo)? >= MAX_OPEN_SEEKS)
        }
    };
    if is_share_used {
        Err(LobbyError::TooManyFromAddress.into())
    } else if is_crowded {
        Err(LobbyError::Crowded.into())
    } else {
        Ok(())
    }
}

fn may_accept(player: PlayerId, seek: &Seek) -> bool {
    !seek.is_declined && seek.target_player().is_none_or(|target| target == player)
}

/// Of the seeks with these settings, the one nearest in rating. A challenge to `wanted` matches
/// only their challenge back.
fn closest_match(
    tx: &Transaction,
    player: PlayerId,
    settings: &SeekSettings,
    wanted: Option<PlayerId>,
) -> DbResult<Option<Seek>> {
    let seeks = match wanted {
        Some(_) => sql::concerning(tx.db, player, tx.now)?,
        None => sql::open_by_rules(tx.db, &settings.rules, tx.now)?,
    };
    let kept_away = kept_from(tx.db, player)?;
    let own_points = ratings::rating(tx.db, player, &settings.pool, tx.now)?.strength().points;
    let fits = |seek: &Seek| {
        wanted.is_none_or(|wanted| seek.poster == wanted)
            && seek.settings == *settings
            && !kept_away.contains(&seek.poster)
    };
    Ok(seeks.into_iter().filter(fits).min_by_key(|seek| seek.strength.points.abs_diff(own_points)))
}
