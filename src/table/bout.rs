//! One game at a table: its state, and what the table works out from the order and times of its events.

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use super::clocks::Clocks;
use crate::base::ids::{GameKey, Malformed};
use crate::base::uptime::Moment;
use crate::games::{Game, Keepsake, Outcome, Rules, Seat};
use crate::store::EventRow;

#[derive(Clone)]
pub struct Bout<G: Game> {
    pub key: GameKey,
    pub deal: Arc<G::Deal>,
    pub started_at: Moment,
    pub state: G,
    pub clocks: Option<Clocks>,
    /// How many events there have been. It would tell of private ones, so no view holds it.
    pub events: u32,
    /// The latest events, until they are saved.
    pub unsaved: Vec<EventRow<G::Event>>,
    /// What those events have earned the players.
    pub earned: Vec<Keepsake>,
    attempts: [u32; Seat::COUNT],
    /// Since when each seat that is awaited has been so, without making an attempt.
    awaited_since: [Option<Moment>; Seat::COUNT],
}

/// Ties a form to the one chance to move that it was drawn for, so that it plays at most once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct MoveToken {
    pub game: u32,
    pub seat: Seat,
    pub attempts: u32,
}

impl<G: Game> Bout<G> {
    pub fn new(key: GameKey, deal: G::Deal, at: Moment) -> Self {
        let state = G::new(&deal);
        let awaiting = state.awaiting();
        Self {
            key,
            deal: Arc::new(deal),
            started_at: at,
            clocks: state.rules().time_control().map(|control| Clocks::start(control, at)),
            state,
            events: 0,
            unsaved: Vec::new(),
            earned: Vec::new(),
            attempts: [0; Seat::COUNT],
            awaited_since: Seat::ALL.map(|seat| awaiting.contains(&seat).then_some(at)),
        }
    }

    pub fn replay(&mut self, row: &EventRow<G::Event>) {
        let before = self.state.awaiting();
        self.state.apply(&row.event);
        let after = self.state.awaiting();
        self.events += 1;
        if let Some(clocks) = &mut self.clocks {
            clocks.charge(&before, &after, row.at);
        }
        if let Some(seat) = row.mover {
            self.attempts[seat.index()] += 1;
            self.awaited_since[seat.index()] = None;
        }
        for (seat, since) in Seat::ALL.iter().zip(&mut self.awaited_since) {
            *since = after.contains(seat).then(|| since.unwrap_or(row.at));
        }
    }

    pub fn add(&mut self, row: EventRow<G::Event>) {
        self.replay(&row);
        self.unsaved.push(row);
        self.earned.extend(self.state.keepsakes());
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.state.outcome()
    }

    pub fn attempts(&self, seat: Seat) -> u32 {
        self.attempts[seat.index()]
    }

    pub fn awaited_since(&self, seat: Seat) -> Option<Moment> {
        self.awaited_since[seat.index()]
    }

    /// The seat whose flag falls next, and when.
    pub fn next_flag(&self) -> Option<(Moment, Seat)> {
        let clocks = self.clocks.as_ref()?;
        self.state.awaiting().into_iter().map(|seat| (clocks.flag_falls_at(seat), seat)).min()
    }
}

impl fmt::Display for MoveToken {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}.{}.{}", self.game, self.seat.number(), self.attempts)
    }
}

impl FromStr for MoveToken {
    type Err = Malformed;

    fn from_str(text: &str) -> Result<Self, Malformed> {
        let read = || {
            let mut parts = text.splitn(3, '.');
            Some(Self {
                game: parts.next()?.parse().ok()?,
                seat: parts.next()?.parse::<u8>().ok()?.try_into().ok()?,
                attempts: parts.next()?.parse().ok()?,
            })
        };
        read().ok_or(Malformed)
    }
}
