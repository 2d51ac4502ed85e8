//! Posting a seek and accepting one, each in one transaction.

use std::sync::Arc;

use jiff::SignedDuration;

use super::{Lobby, LobbyError, Seek, SeekSettings, kept_from, sql};
use crate::app::players::{self, Identity, PlayerRef};
use crate::app::tables::{AnyRules, DOUBLE_TAP, free_code};
use crate::app::{alerts, ratings};
use crate::base::chance;
use crate::base::ids::{PlayerId, TableCode};
use crate::base::name::Name;
use crate::db::DbResult;
use crate::games::{Game, Rules, Tempo, TimeControl, with_game};
use crate::runtime::{Error, Topic, Transaction};
use crate::table::{Table, TickContext};

/// For each player.
pub const MAX_SEEKS: usize = 5;
/// How long a seek of days a move lasts.
pub const SEEK_DAYS: i64 = 7;
/// To each player.
const MAX_CHALLENGES: usize = 20;
const MAX_LOBBY_SEEKS: usize = 1_000;

impl Lobby {
    /// Pairs the player with a like seek and returns their table, or else posts their own. With a
    /// `target` it is a challenge to that player alone.
    pub async fn seek<G: Game>(
        &self,
        identity: &Identity,
        name: Option<Name>,
        rules: G::Rules,
        is_rated: bool,
        target: Option<PlayerRef>,
    ) -> Result<Option<TableCode>, Error<LobbyError>> {
        let identity = identity.clone();
        let rules = rules.evened();
        let settings = SeekSettings {
            kind: G::KIND.into(),
            rules: AnyRules::new(&rules),
            pool: rules.pool(),
            is_rated,
        };
        self.write(move |tx, lobby| {
            let me = PlayerRef { player: players::enrol(tx, &identity, name.as_ref())?, name };
            let wanted = target.as_ref().map(|target| target.player);
            require_may_seek(tx, me.player, is_rated, wanted)?;
            if wanted.is_none()
                && let Some(code) =
                    sql::paired_since(tx.db, me.player, &settings.rules, tx.at - DOUBLE_TAP)?
            {
                return Ok(Some(code));
            }
            let seeks = sql::seeks(tx.db, tx.now)?;
            if let Some(seek) = closest_match(tx, &seeks, me.player, &settings, wanted)? {
                return Ok(Some(lobby.pair::<G>(tx, seek, me, rules)?));
            }
            let tempo = rules.time_control().map(TimeControl::tempo);
            post(tx, &seeks, &me, &settings, tempo, target).map(|()| None)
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
            let seeks = sql::seeks(tx.db, tx.now)?;
            let seek = seeks
                .iter()
                .find(|seek| seek.id == id && may_accept(player, seek))
                .ok_or(LobbyError::Taken)?;
            if kept_from(tx.db, player)?.contains(&seek.poster) {
                return Err(LobbyError::KeptApart.into());
            }
            require_may_seek(tx, player, seek.settings.is_rated, None)?;
            let paired = with_game!(&seek.settings.kind, G => {
                let rules = seek.settings.rules.of::<G>().ok_or(LobbyError::Taken)?;
                lobby.pair::<G>(tx, seek, me.clone(), rules)?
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
        let mut pair = [(seek.poster, seek.name.clone()), (taker.player, taker.name)];
        sql::delete(tx.db, seek.id)?;
        for (player, name) in &mut pair {
            // A rated game is public, and so is played under the public name.
            let handle =
                players::sql::handle_of(tx.db, *player)?.filter(|_| is_rated || name.is_none());
            *name = handle.and_then(|handle| Name::new(&handle).ok()).or(name.take());
            if seek.expires_on.is_none() {
                sql::delete_live(tx.db, *player)?;
            }
        }
        let code = free_code(tx.db)?;
        let table = Table::<G>::paired(
            code,
            pair,
            rules,
            is_rated,
            TickContext::new(tx.at, 0),
            &mut chance::rng(),
        );
        let tempo = table.tempo();
        self.tables.add(tx, table)?;
        alerts::notify_of_pairing(tx, seek.poster, code, tempo)?;
        self.summon(tx, seek.poster, code);
        let presence = Arc::clone(&self.presence);
        let id = seek.id;
        let at = tx.at;
        tx.after_commit(move || presence.lock().note_taken(taker.player, id, code, at));
        Ok(code)
    }
}

fn require_may_seek(
    tx: &Transaction,
    player: PlayerId,
    is_rated: bool,
    target: Option<PlayerId>,
) -> Result<(), Error<LobbyError>> {
    if is_rated && players::sql::handle_of(tx.db, player)?.is_none() {
        return Err(LobbyError::NeedsHandle.into());
    }
    let Some(target) = target else { return Ok(()) };
    let other = players::sql::player(tx.db, target)?.ok_or(LobbyError::NoSuchPlayer)?;
    if kept_from(tx.db, player)?.contains(&target) {
        Err(LobbyError::KeptApart.into())
    } else if is_rated && other.handle.is_none() {
        Err(LobbyError::OpponentNeedsHandle.into())
    } else {
        Ok(())
    }
}

fn may_accept(player: PlayerId, seek: &Seek) -> bool {
    !seek.is_declined && seek.target_player().is_none_or(|target| target == player)
}

/// Of the seeks with these settings, the one nearest in rating. A challenge to `wanted` matches
/// only their challenge back.
fn closest_match<'a>(
    tx: &Transaction,
    seeks: &'a [Seek],
    player: PlayerId,
    settings: &SeekSettings,
    wanted: Option<PlayerId>,
) -> DbResult<Option<&'a Seek>> {
    let kept_away = kept_from(tx.db, player)?;
    let own_points = ratings::rating(tx.db, player, &settings.pool, tx.now)?.strength().points;
    let fits = |seek: &&Seek| {
        let is_meant = match wanted {
            Some(wanted) => seek.poster == wanted && seek.target_player() == Some(player),
            None => seek.target.is_none(),
        };
        is_meant
            && seek.settings == *settings
            && may_accept(player, seek)
            && !kept_away.contains(&seek.poster)
    };
    Ok(seeks.iter().filter(fits).min_by_key(|seek| seek.strength.points.abs_diff(own_points)))
}

fn post(
    tx: &Transaction,
    seeks: &[Seek],
    poster: &PlayerRef,
    settings: &SeekSettings,
    tempo: Option<Tempo>,
    target: Option<PlayerRef>,
) -> Result<(), Error<LobbyError>> {
    let wanted = target.as_ref().map(|target| target.player);
    let (declined, own): (Vec<_>, Vec<_>) =
        seeks.iter().filter(|seek| seek.poster == poster.player).partition(|seek| seek.is_declined);
    let challenges = seeks
        .iter()
        .filter(|seek| wanted.is_some() && seek.target_player() == wanted && !seek.is_declined);
    if own.iter().any(|seek| seek.settings == *settings && seek.target_player() == wanted) {
        return Ok(());
    } else if own.len() >= MAX_SEEKS {
        return Err(LobbyError::TooManySeeks.into());
    } else if seeks.len() >= MAX_LOBBY_SEEKS || challenges.count() >= MAX_CHALLENGES {
        return Err(LobbyError::Crowded.into());
    }
    declined.iter().try_for_each(|seek| sql::delete(tx.db, seek.id))?;
    let expires_on = match tempo {
        Some(Tempo::Days) => {
            Some(tx.db.expiry(tx.now, SignedDuration::from_hours(24 * SEEK_DAYS))?)
        }
        _ => None,
    };
    if let Some(player) = wanted {
        alerts::notify_of_challenge(tx, player, tempo)?;
        // In this order, so that whoever is woken reads the seeks anew.
        tx.notify(Topic::Lobby);
        tx.notify(Topic::Inbox(player));
    }
    Ok(sql::add(tx.db, poster, settings, target.as_ref(), expires_on)?)
}
