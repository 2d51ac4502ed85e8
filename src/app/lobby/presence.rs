//! What every page needs from the lobby, in memory: who has seeks or challenges, who waits with a
//! live seek, and who is being called to a table.

use std::collections::HashMap;
use std::time::Duration;

use crate::base::ids::{PlayerId, TableCode};
use crate::base::time::Moment;
use crate::table::FIRST_MOVE;

/// A live seek ends when its player's browsers have asked for nothing for this long.
const SILENCE: Duration = Duration::from_secs(60);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SeekStatus {
    Seeking,
    Paired(TableCode),
}

#[derive(Clone, Copy, Default)]
pub struct SeekCounts {
    pub own: u32,
    /// Of their own.
    pub live: u32,
    pub challenges: u32,
}

impl SeekCounts {
    pub fn is_empty(self) -> bool {
        self.own + self.challenges == 0
    }
}

#[derive(Default)]
pub struct Presence {
    counts: HashMap<PlayerId, SeekCounts>,
    /// Of those with live seeks.
    seen_at: HashMap<PlayerId, Moment>,
    called: HashMap<PlayerId, (TableCode, Moment)>,
    /// The seek that each player took a moment ago.
    taken: HashMap<PlayerId, (i64, TableCode, Moment)>,
}

impl Presence {
    pub fn note_seen(&mut self, player: PlayerId, at: Moment) -> Option<SeekStatus> {
        self.seen_at.entry(player).and_modify(|seen_at| *seen_at = at);
        self.call(player)
    }

    pub fn call(&self, player: PlayerId) -> Option<SeekStatus> {
        let paired = self.called.get(&player).map(|&(code, _)| SeekStatus::Paired(code));
        paired.or(self.seen_at.contains_key(&player).then_some(SeekStatus::Seeking))
    }

    pub fn summon(&mut self, player: PlayerId, code: TableCode, at: Moment) {
        self.called.insert(player, (code, at));
    }

    pub fn note_taken(&mut self, player: PlayerId, seek: i64, code: TableCode, at: Moment) {
        self.taken.insert(player, (seek, code, at));
    }

    pub fn table_of(&self, player: PlayerId, seek: i64) -> Option<TableCode> {
        self.taken.get(&player).filter(|(taken, ..)| *taken == seek).map(|&(_, code, _)| code)
    }

    pub fn note_arrival(&mut self, player: PlayerId, code: TableCode) {
        if self.call(player) == Some(SeekStatus::Paired(code)) {
            self.called.remove(&player);
        }
    }

    pub fn counts(&self, player: PlayerId) -> SeekCounts {
        self.counts.get(&player).copied().unwrap_or_default()
    }

    /// Someone whose live seek is new has just been seen.
    pub fn set_counts(&mut self, player: PlayerId, counts: SeekCounts, at: Moment) {
        if counts.is_empty() {
            self.counts.remove(&player);
        } else {
            self.counts.insert(player, counts);
        }
        if counts.live == 0 {
            self.seen_at.remove(&player);
        } else {
            self.seen_at.entry(player).or_insert(at);
        }
    }

    /// Ends old calls, and gives the seekers who have gone.
    pub fn tidy(&mut self, at: Moment) -> Vec<PlayerId> {
        self.called.retain(|_, &mut (_, since)| at.since(since) < FIRST_MOVE);
        self.taken.retain(|_, &mut (.., since)| at.since(since) < FIRST_MOVE);
        let gone = self.seen_at.iter().filter(|&(_, &seen_at)| at.since(seen_at) >= SILENCE);
        gone.map(|(&player, _)| player).collect()
    }
}
