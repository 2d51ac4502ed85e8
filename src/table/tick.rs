//! What a table is told each time it is changed or viewed: the time, and who is present.

use crate::base::time::Moment;
use crate::games::Seat;

/// None of this is stored, so it starts afresh when a table is loaded.
#[derive(Clone, Copy, Debug)]
pub struct TickContext {
    pub at: Moment,
    /// When the host's browser last asked for this table.
    pub host_seen_at: Moment,
    /// When each seat's browser last asked for this table, if it has since the table was loaded.
    pub seen_at: [Option<Moment>; Seat::COUNT],
    pub polling: [Polling; Seat::COUNT],
    pub loaded_at: Moment,
    /// Changes whenever clocks may have stood still, as over a restart. A page that was drawn
    /// before has gone on counting down, and must be drawn again.
    pub clock_epoch: u64,
}

/// Whether a seat's browser keeps asking for the table while its player thinks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Polling {
    /// A page has been loaded, and has not polled yet.
    #[default]
    Unknown,
    Yes,
    /// One of the player's browsers runs no script. What another does later tells nothing of it.
    No,
}

impl TickContext {
    /// For a table that has just been loaded.
    pub fn new(at: Moment, clock_epoch: u64) -> Self {
        Self {
            at,
            host_seen_at: at,
            seen_at: [None; Seat::COUNT],
            polling: Default::default(),
            loaded_at: at,
            clock_epoch,
        }
    }

    /// When `seat` was last heard from. Loading the table counts, since nothing earlier is known.
    pub(super) fn last_seen(self, seat: Seat) -> Moment {
        self.seen_at[seat.index()].unwrap_or(self.loaded_at)
    }
}
