//! A match: one game from its deal to its result, with no hosts or members in it.
//!
//! It is event-sourced: its state is the replay of its deal and its events. Tables, chat and
//! reviews all go through it, and nothing else holds a game's state.

mod clocks;
mod ending;
mod token;

use std::time::Duration;

use rand::Rng;

pub use clocks::coarse_minutes;
pub use ending::{Ending, Placing, Reason};
pub use token::MoveToken;

use crate::base::ids::GameKey;
use crate::base::time::Moment;
use crate::games::{Achievement, Forfeit, Game, Library, Outcome, Rules, Seat, Viewer};
use clocks::Clocks;

#[derive(Clone)]
pub struct Match<G: Game> {
    key: GameKey,
    state: G,
    clocks: Option<Clocks>,
    /// How many events there have been. It would tell of private ones, so no view holds it.
    event_count: u32,
    /// How many moves each seat has tried. In Dark Hex a try may fail, unseen by the others.
    attempts: [u32; Seat::COUNT],
    /// For each seat whose move it is, when its turn began or it last tried a move.
    awaited_since: [Option<Moment>; Seat::COUNT],
    /// When each seat's latest turn began, and whether it has ended one. Unlike its attempts, these
    /// are public.
    turn_began_at: [Moment; Seat::COUNT],
    has_moved: [bool; Seat::COUNT],
    /// For how long each seat has been awaited, not counting since it last was or tried a move.
    time_used: [Duration; Seat::COUNT],
    unsaved_deal: Option<(G::Deal, Moment)>,
    unsaved_events: Vec<StoredEvent<G::Event>>,
    unsaved_achievements: Vec<Achievement>,
}

/// An event, as a game's history holds it.
#[derive(Clone)]
pub struct StoredEvent<Event> {
    /// From 1.
    pub number: u32,
    pub at: Moment,
    /// The seat whose attempt this was, if it was one.
    pub mover: Option<Seat>,
    pub event: Event,
}

/// What has happened in a match since it was last saved.
pub struct Unsaved<G: Game> {
    pub key: GameKey,
    pub deal: Option<(G::Deal, Moment)>,
    pub events: Vec<StoredEvent<G::Event>>,
    /// What those events have earned the players.
    pub achievements: Vec<Achievement>,
    /// `Some` if the last of those events ended the game.
    pub ending: Option<Ending<G::Rules>>,
}

impl<G: Game> Match<G> {
    /// A new game for the seats in `order`, dealt by chance.
    pub fn draw(rules: &G::Rules, order: &[Seat], at: Moment, rng: &mut impl Rng) -> Self {
        let deal = G::deal(rules, order, rng);
        Self::with_deal(GameKey::random(rng), deal, at)
    }

    /// A new game on a deal that is supplied.
    pub fn with_deal(key: GameKey, deal: G::Deal, at: Moment) -> Self {
        let mut game = Self::replay(key, &deal, at, &[]);
        game.unsaved_deal = Some((deal, at));
        game
    }

    /// A stored game, as it stands after `events`.
    pub fn replay(
        key: GameKey,
        deal: &G::Deal,
        at: Moment,
        events: &[StoredEvent<G::Event>],
    ) -> Self {
        let state = G::new(deal);
        let awaiting = state.awaiting();
        let mut game = Self {
            key,
            clocks: state.rules().time_control().map(|control| Clocks::start(control, at)),
            state,
            event_count: 0,
            attempts: [0; Seat::COUNT],
            awaited_since: Seat::ALL.map(|seat| awaiting.contains(&seat).then_some(at)),
            turn_began_at: [at; Seat::COUNT],
            has_moved: [false; Seat::COUNT],
            time_used: Default::default(),
            unsaved_deal: None,
            unsaved_events: Vec::new(),
            unsaved_achievements: Vec::new(),
        };
        events.iter().for_each(|stored| game.apply(stored));
        game
    }

    pub fn attempt(
        &mut self,
        seat: Seat,
        attempt: G::Move,
        library: &Library,
        at: Moment,
        rng: &mut impl Rng,
    ) -> Result<(), G::MoveError> {
        let event = self.state.decide(seat, attempt, library, rng)?;
        self.append(Some(seat), event, at);
        Ok(())
    }

    /// Takes `seat` out of the game, if it is in it.
    pub fn forfeit(&mut self, seat: Seat, why: Forfeit, at: Moment) {
        if let Some(event) = self.state.forfeit(seat, why) {
            self.append(None, event, at);
        }
    }

    pub(in crate::table) fn call_off(&mut self, at: Moment) {
        self.append(None, self.state.call_off(), at);
    }

    /// Ends the game as a walkover, if only one player is left in it.
    pub(in crate::table) fn walk_over(&mut self, at: Moment) {
        if let Some(event) = self.state.walk_over() {
            self.append(None, event, at);
        }
    }

    /// Gives more time to a seat whose flag is due `at`, and says whether the rules did.
    pub(in crate::table) fn extend_time(&mut self, seat: Seat, at: Moment) -> bool {
        let event = self.state.extend_time(seat).filter(|_| self.is_timed());
        event.map(|event| self.append(None, event, at)).is_some()
    }

    /// Takes over as much of `wanted` as may change in the middle of a game.
    pub fn amend(&mut self, wanted: &G::Rules, at: Moment) -> Result<(), G::MoveError> {
        if let Some(event) = self.state.amend(wanted)? {
            self.append(None, event, at);
        }
        Ok(())
    }

    /// Records a private event for `seat` that is not a move, such as advice that it was shown.
    pub fn note(&mut self, seat: Seat, note: G::Note, at: Moment) {
        if let Some(event) = self.state.note(seat, note) {
            self.append(None, event, at);
        }
    }

    pub(in crate::table) fn can_take_back(&self, seat: Seat) -> bool {
        self.state.take_back(seat).is_some()
    }

    /// Takes back the latest move of `seat`, if the rules allow it. That counts as an attempt, so
    /// that every form drawn before it is spent.
    pub(in crate::table) fn take_back(&mut self, seat: Seat, at: Moment) {
        if let Some(event) = self.state.take_back(seat) {
            self.append(Some(seat), event, at);
        }
    }

    fn append(&mut self, mover: Option<Seat>, event: G::Event, at: Moment) {
        let stored = StoredEvent { number: self.event_count + 1, at, mover, event };
        self.apply(&stored);
        self.unsaved_events.push(stored);
        self.unsaved_achievements.extend(self.state.achievements());
    }

    fn apply(&mut self, stored: &StoredEvent<G::Event>) {
        let before = self.state.awaiting();
        self.state.apply(&stored.event);
        let after = self.state.awaiting();
        self.event_count += 1;
        if let Some(clocks) = &mut self.clocks {
            clocks.charge(&before, &after, stored.mover, stored.at);
            before.iter().for_each(|&seat| clocks.extend(seat, self.state.extra_time(seat)));
        }
        for &seat in &before {
            if stored.mover == Some(seat) || !after.contains(&seat) {
                self.time_used[seat.index()] = self.time_used(seat, stored.at);
            }
        }
        if let Some(seat) = stored.mover {
            self.attempts[seat.index()] += 1;
            self.awaited_since[seat.index()] = None;
            self.has_moved[seat.index()] |= before != after;
        }
        for &seat in after.iter().filter(|_| before != after) {
            if !before.contains(&seat) || stored.mover == Some(seat) {
                self.turn_began_at[seat.index()] = stored.at;
            }
        }
        for (seat, since) in Seat::ALL.iter().zip(&mut self.awaited_since) {
            *since = after.contains(seat).then(|| since.unwrap_or(stored.at));
        }
    }

    pub fn take_unsaved(&mut self) -> Unsaved<G> {
        Unsaved {
            key: self.key,
            ending: self.has_unsaved_events().then(|| self.ending()).flatten(),
            deal: self.unsaved_deal.take(),
            events: std::mem::take(&mut self.unsaved_events),
            achievements: std::mem::take(&mut self.unsaved_achievements),
        }
    }

    pub(in crate::table) fn has_unsaved_events(&self) -> bool {
        !self.unsaved_events.is_empty()
    }

    pub fn key(&self) -> GameKey {
        self.key
    }

    /// The rules now in force.
    pub fn rules(&self) -> &G::Rules {
        self.state.rules()
    }

    pub fn view(&self, viewer: Viewer) -> G::View {
        self.state.view(viewer)
    }

    pub fn review_view(&self) -> G::View {
        self.state.review_view()
    }

    /// The deal on which others can play this game, once it is over.
    pub fn challenge_deal(&self) -> Option<G::Deal> {
        self.outcome().and(self.state.challenge_deal())
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.state.outcome()
    }

    pub fn ending(&self) -> Option<Ending<G::Rules>> {
        Ending::of(&self.state)
    }

    /// Whether it was decided by someone giving up, leaving or running out of time.
    pub(in crate::table) fn was_cut_short(&self) -> bool {
        matches!(self.outcome(), Some(Outcome::Decided { .. }))
            && self.state.cut_short_by().is_some()
    }

    pub(in crate::table) fn awaiting(&self) -> Vec<Seat> {
        self.state.awaiting()
    }

    /// Whether `seat` has yet to finish.
    pub(in crate::table) fn is_in(&self, seat: Seat) -> bool {
        self.state.forfeit(seat, Forfeit::Resigned).is_some()
    }

    pub(in crate::table) fn attempts(&self, seat: Seat) -> u32 {
        self.attempts[seat.index()]
    }

    pub(in crate::table) fn awaited_since(&self, seat: Seat) -> Option<Moment> {
        self.awaited_since[seat.index()]
    }

    /// When the turn of `seat` began, if it is awaited.
    pub(in crate::table) fn turn_began_at(&self, seat: Seat) -> Option<Moment> {
        self.awaited_since(seat).map(|_| self.turn_began_at[seat.index()])
    }

    pub(in crate::table) fn has_moved(&self, seat: Seat) -> bool {
        self.has_moved[seat.index()]
    }

    /// For how long the game has waited for `seat` in all.
    pub(in crate::table) fn time_used(&self, seat: Seat, now: Moment) -> Duration {
        let so_far = self.awaited_since(seat).map(|since| now.since(since));
        self.time_used[seat.index()] + so_far.unwrap_or_default()
    }

    pub(in crate::table) fn is_timed(&self) -> bool {
        self.clocks.is_some()
    }

    pub(in crate::table) fn time_left(&self, seat: Seat, now: Moment) -> Option<Duration> {
        Some(self.clocks.as_ref()?.left(seat, self.awaited_since(seat).is_some(), now))
    }

    /// When the flag of an awaited seat falls.
    pub(in crate::table) fn flag_falls_at(&self, seat: Seat) -> Option<Moment> {
        Some(self.clocks.as_ref()?.flag_falls_at(seat))
    }

    /// The state, for a test that must know what is hidden.
    #[cfg(test)]
    pub fn state(&self) -> &G {
        &self.state
    }
}
