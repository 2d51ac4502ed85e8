//! HTTP itself: the server, who is asking, limits, bodies and errors. It draws nothing.

pub mod address;
mod error;
pub mod fields;
mod gate;
pub mod gzip;
mod limits;
pub mod memo;
pub mod passwords;
mod reader;
mod server;
pub mod visit;

use std::sync::Arc;

use tokio::sync::watch;

pub use error::{Reply, WebError};
pub use fields::Fields;
pub use gate::Cookieless;
pub use limits::Limit;
pub use reader::Reader;
pub use server::{Config, Server};
pub use visit::Visit;

use crate::app::jobs::Pool;
use crate::app::tables::Hall;
use crate::games::Library;
use crate::store::Store;

/// All that requests share.
pub struct Site {
    pub config: Config,
    pub store: Store,
    pub hall: Hall,
    pub pool: Pool,
    pub library: Arc<Library>,
    pub limits: limits::Limits,
    pub passwords: passwords::Passwords,
    pub polls: crate::web::table::HeldPolls,
    /// The site's port, if only this machine can reach it.
    pub local_port: Option<u16>,
    /// Turns true when the server is to stop.
    pub stopping: watch::Sender<bool>,
}
