//! Finding a player or a chat user, and dealing with them.

use jiff::Timestamp;

use super::{Admin, AuditAction, LISTED, sql};
use crate::app::chat::{self, ChatUser};
use crate::app::groups::{self, GroupRef};
use crate::app::players::{self, PlayerError};
use crate::app::{contests, tables};
use crate::base::handle::{Handle, HandleError};
use crate::base::ids::{PlayerId, Secret, TableCode};
use crate::base::name::Name;
use crate::db::{Db, DbResult};
use crate::runtime::{Error, RefusalReason};
use crate::table::Stage;

/// A player, as the admin's search finds them.
pub struct Person {
    pub player: PlayerId,
    pub handle: Option<String>,
    /// The names that they use at tables, in contests and in groups.
    pub names: Vec<String>,
    /// `None` for a player from format 1.
    pub made_on: Option<Timestamp>,
    pub is_banned: bool,
    pub is_reported: bool,
}

pub struct PlayerDetails {
    pub person: Person,
    pub finished_games: u32,
    /// Where they have a seat, each with its game and whether that is running.
    pub tables: Vec<(TableCode, String, bool)>,
    pub groups: Vec<GroupRef>,
}

pub enum AdminError {
    /// The player has a handle, so their new name must be a valid one.
    BadHandle(HandleError),
    HandleTaken,
    /// A password cannot be reset during a game: whoever held the sign-in link would see the
    /// player's side of it.
    IsPlaying,
}

impl RefusalReason for AdminError {}

impl Admin {
    pub async fn find_people(&self, part: String) -> DbResult<Vec<Person>> {
        let find = move |db: Db| {
            sql::find_players(db, &part, LISTED)?
                .into_iter()
                .filter_map(|player| sql::person(db, player).transpose())
                .collect()
        };
        self.0.services.read(find).await
    }

    pub async fn player_details(&self, player: PlayerId) -> DbResult<Option<PlayerDetails>> {
        let read = move |db: Db| {
            let Some(person) = sql::person(db, player)? else { return Ok(None) };
            let mut tables = tables::sql::listings::of(db, player, None)?;
            tables.sort_by_key(|table| table.stage);
            let tables = tables
                .into_iter()
                .take(LISTED as usize)
                .map(|table| (table.code, table.kind, table.stage < Stage::WaitingRoom));
            Ok(Some(PlayerDetails {
                person,
                finished_games: players::sql::summary(db, player)?.finished_games,
                tables: tables.collect(),
                groups: groups::groups_of(db, player)?.into_iter().map(|it| it.group).collect(),
            }))
        };
        self.0.services.read(read).await
    }

    /// Puts `name` in place of every name that the player has used, their handle too.
    pub async fn rename(&self, player: PlayerId, name: Name) -> Result<(), Error<AdminError>> {
        self.act(AuditAction::Renamed, Some(player.to_string()), move |tx, moderation| {
            if players::sql::handle_of(tx.db, player)?.is_some() {
                let handle = Handle::new(&name.to_string()).map_err(AdminError::BadHandle)?;
                players::take_handle(tx, player, &handle, false).map_err(
                    |error: Error<PlayerError>| match error {
                        Error::Refused(_) => AdminError::HandleTaken.into(),
                        Error::Db(error) => Error::Db(error),
                    },
                )?;
            }
            players::sql::set_name(tx.db, player, &name)?;
            players::notify_devices(tx, player)?;
            moderation.tables.rename(tx, player, &name)?;
            moderation.lobby.rename(tx, player, &name)?;
            contests::rename(tx, player, &name)?;
            groups::rename(tx, player, &name)?;
            Ok(sql::delete_reports(tx.db, player)?)
        })
        .await
    }

    /// A ban also ends their seeks, their games with others and the reports about them, and takes
    /// them out of their events and groups.
    pub async fn ban(&self, player: PlayerId, is_banned: bool) -> DbResult<()> {
        let action = if is_banned { AuditAction::Banned } else { AuditAction::Unbanned };
        self.act(action, Some(player.to_string()), move |tx, moderation| {
            if is_banned {
                moderation.lobby.end_seeks_of(tx, player)?;
                moderation.tables.expel(tx, player)?;
                contests::expel(tx, &moderation.tables, player)?;
                groups::expel(tx, player)?;
                sql::delete_reports(tx.db, player)?;
            }
            players::sql::set_banned(tx.db, player, is_banned)?;
            players::notify_devices(tx, player)
        })
        .await
    }

    pub async fn delete(&self, player: PlayerId) -> DbResult<()> {
        self.act(AuditAction::Deleted, Some(player.to_string()), move |tx, moderation| {
            match players::sql::has_player(tx.db, player)? {
                true => moderation.accounts.delete(tx, player),
                false => Ok(()),
            }
        })
        .await
    }

    /// Ends the password, and returns the secret of a sign-in link by which its owner can set
    /// another.
    pub async fn reset_password(&self, player: PlayerId) -> Result<Secret, Error<AdminError>> {
        self.act(AuditAction::ResetPassword, Some(player.to_string()), move |tx, _| {
            if sql::is_playing_someone(tx.db, player)? {
                return Err(AdminError::IsPlaying.into());
            }
            players::sql::set_password(tx.db, player, "")?;
            Ok(players::add_link(tx, player)?)
        })
        .await
    }

    pub async fn dismiss_reports(&self, player: PlayerId) -> DbResult<()> {
        self.act(AuditAction::DismissedReports, Some(player.to_string()), move |tx, _| {
            sql::delete_reports(tx.db, player)
        })
        .await
    }

    /// The chat users whose id is `text`, or whose name contains it.
    pub async fn find_chat_users(&self, text: String) -> DbResult<Vec<ChatUser>> {
        self.0.services.read(move |db| chat::find_users(db, &text, LISTED)).await
    }

    pub async fn chat_user(&self, id: String) -> DbResult<Option<ChatUser>> {
        self.0.services.read(move |db| chat::user(db, &id)).await
    }

    pub async fn delete_chat_user(&self, user: ChatUser) -> DbResult<()> {
        // A Discord id names a person for good, so the log does not get it.
        self.act(AuditAction::DeletedChatUser, None, move |tx, moderation| {
            chat::delete_user(tx, &moderation.tables, &user.id)
        })
        .await
    }
}
