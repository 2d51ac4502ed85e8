//! What the site does, with no HTTP in it: one folder a feature, each with its own `sql.rs`.
//!
//! This file only wires the features together. A feature may use those above it in this list, and
//! hears from those below it through [`LISTENERS`].

pub mod players;

pub mod tables;

pub mod history;

pub mod ratings;

pub mod holidays;

pub mod drills;

pub mod learning;

pub mod alerts;

pub mod claims;

pub mod groups;

pub mod contests;

pub mod reviews;

pub mod lobby;

pub mod inbox;

pub mod chat;

pub mod play;

pub mod accounts;

pub mod admin;

pub mod upkeep;

#[cfg(test)]
mod testing;

use crate::db::DbResult;
use crate::runtime::Services;
use tables::Listeners;

/// What happens, in the same transaction, when something happens in a game.
const LISTENERS: Listeners = Listeners {
    game_started: &[ratings::on_game_started, holidays::on_game_started, lobby::on_game_started],
    prompts_changed: &[alerts::on_prompts_changed],
    turns_changed: &[alerts::on_turns_changed],
    achieved: &[history::on_achievement],
    game_ended: &[
        history::on_game_ended,
        ratings::on_game_ended,
        groups::on_game_ended,
        contests::on_game_ended,
        reviews::on_game_ended,
        lobby::on_game_ended,
    ],
};

pub struct App {
    pub services: Services,
    pub players: players::Players,
    pub tables: tables::TableRegistry,
    pub history: history::History,
    pub ratings: ratings::Ratings,
    pub holidays: holidays::Holidays,
    pub drills: drills::Drills,
    pub learning: learning::Learning,
    pub groups: groups::Groups,
    pub contests: contests::Contests,
    pub reviews: reviews::Reviews,
    pub alerts: alerts::Alerts,
    pub lobby: lobby::Lobby,
    pub inbox: inbox::Inbox,
    pub chat_users: chat::ChatUsers,
    pub play: play::Play,
    pub accounts: accounts::Accounts,
    pub moderation: admin::Moderation,
    pub upkeep: upkeep::Upkeep,
}

impl App {
    /// Finishes any migration, and is then ready.
    pub async fn start(services: Services) -> DbResult<Self> {
        upkeep::finish_migration(&services).await?;
        let players = players::Players::new(services.clone());
        let tables = tables::TableRegistry::new(services.clone(), LISTENERS);
        let contests = contests::Contests::new(services.clone(), tables.clone());
        let reviews = reviews::Reviews::new(services.clone());
        let lobby = lobby::Lobby::open(services.clone(), tables.clone()).await?;
        let accounts = accounts::Accounts::new(services.clone(), tables.clone(), lobby.clone());
        let moderation = admin::Moderation::load(
            services.clone(),
            tables.clone(),
            accounts.clone(),
            lobby.clone(),
        );
        Ok(Self {
            history: history::History::new(services.clone()),
            ratings: ratings::Ratings::new(services.clone()),
            holidays: holidays::Holidays::new(services.clone(), tables.clone()),
            drills: drills::Drills::new(services.clone()),
            learning: learning::Learning::new(services.clone()),
            groups: groups::Groups::new(
                services.clone(),
                tables.clone(),
                contests::on_member_changed,
            ),
            alerts: alerts::Alerts::new(services.clone(), tables.clone()),
            inbox: inbox::Inbox::new(
                services.clone(),
                tables.clone(),
                contests.clone(),
                lobby.clone(),
            ),
            chat_users: chat::ChatUsers::new(services.clone()),
            play: play::Play::new(services.clone(), tables.clone(), lobby.clone()),
            moderation: moderation.await?,
            upkeep: upkeep::Upkeep::new(
                services.clone(),
                tables.clone(),
                contests.clone(),
                lobby.clone(),
                reviews.clone(),
            ),
            services,
            players,
            tables,
            contests,
            reviews,
            lobby,
            accounts,
        })
    }
}
