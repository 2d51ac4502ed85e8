//! The site: routes, identity, limits and pages, with one folder for each game.

mod about;
mod address;
mod assets;
mod codebreaker;
mod error;
mod fields;
mod game_lists;
mod games;
mod gate;
mod gzip;
mod hex;
mod limits;
mod memo;
mod page;
mod passwords;
mod qr;
mod reader;
mod record;
mod review;
mod routes;
mod rule_fields;
mod server;
mod start;
mod table;
mod upkeep;
mod upload;
mod visit;
mod words;

use tokio::sync::watch;

pub use server::{Config, Server};

use crate::pool::Pool;
use crate::store::Store;
use crate::table::Hall;

/// All that requests share.
struct Site {
    config: Config,
    store: Store,
    hall: Hall,
    pool: Pool,
    limits: limits::Limits,
    passwords: passwords::Passwords,
    polls: table::HeldPolls,
    /// The site's port, if only this machine can reach it.
    local_port: Option<u16>,
    /// Turns true when the server is to stop.
    stopping: watch::Sender<bool>,
}
