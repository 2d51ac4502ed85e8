//! The ways in which a seek ends with no game.

use jiff::{SignedDuration, Timestamp};

use super::{ListedSeeks, Lobby, Seek, sql};
use crate::base::ids::PlayerId;
use crate::base::time::Moment;
use crate::db::DbResult;
use crate::games::{OfferedGames, Rules, with_game};
use crate::runtime::{Topic, Transaction};

/// How long a challenge that was declined stays, for its poster to see.
const DECLINED_RETENTION: SignedDuration = SignedDuration::from_hours(24);

impl Lobby {
    /// Takes back the player's own seek, or declines a challenge to them.
    pub async fn withdraw(&self, player: PlayerId, id: i64) -> DbResult<()> {
        self.write(move |tx, lobby| {
            let changed = match sql::seek(tx.db, id, tx.now)? {
                Some(seek) if seek.poster == player => sql::delete(tx.db, id)?,
                Some(seek) if seek.target_player() == Some(player) => {
                    sql::decline(tx.db, id, tx.db.expiry(tx.now, DECLINED_RETENTION)?)?
                }
                _ => Vec::new(),
            };
            lobby.publish(tx, changed)
        })
        .await
    }

    /// Withdraws the seeks that could not be posted now: for games that the site does not offer,
    /// or rated by rules that are not fair.
    pub async fn keep_only(&self, games: OfferedGames) -> DbResult<()> {
        let is_allowed = move |Seek { settings, .. }: &Seek| {
            let is_fair = with_game!(&settings.kind, G => {
                settings.rules.of::<G>().is_some_and(|rules| rules.is_fair())
            });
            games.contains(&settings.kind) && (!settings.is_rated || is_fair == Some(true))
        };
        self.write(move |tx, lobby| {
            let seeks = sql::all(tx.db, tx.now)?;
            let mut refused = seeks.iter().filter(|seek| !is_allowed(seek));
            refused.try_for_each(|seek| lobby.publish(tx, sql::delete(tx.db, seek.id)?))
        })
        .await
    }

    /// Ends the seeks whose time is up, and shows any change in their players' handles and ratings.
    pub async fn tidy(&self) -> DbResult<()> {
        let now = self.services.calendar.now();
        if self.listed().await? != self.services.read(move |db| ListedSeeks::read(db, now)).await? {
            self.services.topics.notify(Topic::Lobby);
        }
        let trusted_now = self.services.read(move |db| db.trusted_now(now)).await?;
        self.end_old_seeks(self.services.uptime.now(), trusted_now).await
    }

    pub(super) async fn end_old_seeks(&self, at: Moment, now: Timestamp) -> DbResult<()> {
        let gone = self.presence.lock().tidy(at);
        self.write(move |tx, lobby| {
            gone.into_iter().try_for_each(|player| lobby.end_live_seeks(tx, player))?;
            super::aborts::forget_old(tx.db, now)?;
            lobby.publish(tx, sql::delete_open_of_paused(tx.db, tx.now)?)?;
            lobby.publish(tx, sql::delete_expired(tx.db, now)?)
        })
        .await
    }

    pub(in crate::app) fn end_live_seeks(
        &self,
        tx: &Transaction,
        player: PlayerId,
    ) -> DbResult<()> {
        self.publish(tx, sql::delete_live(tx.db, player)?)
    }

    /// Ends a player's seeks, and the challenges to them.
    pub(in crate::app) fn end_seeks_of(&self, tx: &Transaction, player: PlayerId) -> DbResult<()> {
        self.publish(tx, sql::delete_all_of(tx.db, player)?)
    }

    /// Ends every seek that is open to anyone. Challenges stay.
    pub(in crate::app) fn end_open_seeks(&self, tx: &Transaction) -> DbResult<()> {
        self.publish(tx, sql::delete_open(tx.db)?)
    }
}
