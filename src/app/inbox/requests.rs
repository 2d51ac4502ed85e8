//! Who is asked to let someone in, or to give a place back. Every page's header counts that, so it
//! is kept in memory.

use std::collections::HashMap;
use std::sync::Arc;

use super::Inbox;
use crate::app::contests;
use crate::app::groups::{self, GroupRef};
use crate::base::ids::{PlayerId, TableCode};
use crate::db::{Db, DbResult};

/// A group or an event at whose door someone waits.
#[derive(Clone)]
pub enum Door {
    Group(GroupRef),
    Event(TableCode),
}

/// By the admin or host who can answer.
pub(super) type Doors = Arc<HashMap<PlayerId, Vec<Door>>>;

impl Inbox {
    pub(super) async fn doors_to_answer(&self, player: PlayerId) -> DbResult<Vec<Door>> {
        let doors = self.doors.get(self.services.read(load)).await?;
        Ok(doors.get(&player).cloned().unwrap_or_default())
    }
}

fn load(db: Db) -> DbResult<Doors> {
    let mut doors: HashMap<_, Vec<_>> = HashMap::new();
    for (admin, group) in groups::admins_with_requests(db)? {
        doors.entry(admin).or_default().push(Door::Group(group));
    }
    for (host, code) in contests::hosts_with_claims(db)? {
        doors.entry(host).or_default().push(Door::Event(code));
    }
    Ok(Arc::new(doors))
}
