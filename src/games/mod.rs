//! The games, and the [`Game`] trait that they share.
//!
//! Everything in this module is pure: it does no I/O, holds no HTML or wording for players, and
//! takes randomness as an argument. A game's state has private fields, and [`Game::view`] is the
//! only way to learn what it holds.

// Some crate-private items serve only the server. The default build still reports dead code.
#![cfg_attr(not(feature = "server"), allow(dead_code, unused_imports, unused_macros))]

#[cfg(any(test, feature = "bench"))]
mod adam;
mod budget;
pub mod codebreaker;
mod daily;
mod depth;
pub mod hex;
mod job;
mod library;
mod list;
mod offered;
mod pool;
pub mod puzzle;
mod scoring;
mod seat;
mod skill;
pub(crate) mod text;
mod time_control;
mod weights;
pub mod words;

use std::fmt::Debug;
use std::hash::Hash;
use std::sync::Arc;
use std::time::Duration;

use rand::Rng;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

pub use budget::Budget;
pub(crate) use budget::time_worked;
pub(crate) use daily::Daily;
pub use depth::Depth;
pub use job::{Job, JobCost, JobOutput, JobStatus, NoJob, Ready, Retention};
pub use library::Library;
pub(crate) use list::{
    each_game, each_puzzle, each_same_deal, family_of, find_game, same_deal_kind, with_game,
    with_kind, with_puzzle, with_same_deal,
};
pub(crate) use offered::OfferedGames;
pub use pool::RatingPool;
pub use scoring::Scoring;
pub use seat::{Seat, SeatError, Viewer};
pub use skill::{Assessment, Skill};
pub use time_control::{Tempo, TimeControl, TimeControlError};

/// A value that is kept in the database. Its JSON form is part of the database's format.
pub trait Stored: Clone + Serialize + DeserializeOwned + Send + Sync + 'static {}

impl<T: Clone + Serialize + DeserializeOwned + Send + Sync + 'static> Stored for T {}

/// The full state of one game. [`Game::decide`] turns a move into an event, using randomness if it
/// must, and [`Game::apply`] is deterministic, so a game can be replayed from its events.
pub trait Game: Clone + Send + Sync + 'static {
    /// The game's name in forms and in the database.
    const KIND: &'static str;
    /// The kind of the game that a site offers it with: its own, unless it is a set of puzzles.
    const FAMILY: &'static str = Self::KIND;
    /// The most players that one game takes.
    const SEATS: usize;
    /// Whether a lone player needs a robot to play against.
    const NEEDS_OPPONENT: bool;

    /// The house rules.
    type Rules: Rules;
    /// How the game began: its rules, the order of play and any random set-up.
    type Deal: Stored;
    /// What a player can attempt.
    type Move: Send + 'static;
    /// Something that happened, including its random outcome. Its fields are private to the rules.
    type Event: Stored;
    /// What one viewer may know. It has no field able to hold anything else.
    type View: Clone + Hash + Send + Sync + 'static;
    /// Private information that a player was given, such as advice, for the game to remember.
    type Note: Send + 'static;
    /// Why a move or a change of rules is refused.
    type MoveError: Debug + Send + 'static;
    /// A job that finds players' skill and drills once a game is over. They are stored for good, so
    /// neither it nor its prerequisite may be cut short by its budget.
    type AssessmentJob: Job<Output = Vec<Assessment>>;

    /// Deals a game to the seats in `order`, of which the first moves first.
    fn deal(rules: &Self::Rules, order: &[Seat], rng: &mut impl Rng) -> Self::Deal;

    /// The state at the start of the game that `deal` describes.
    fn new(deal: &Self::Deal) -> Self;

    /// The rules now in force.
    fn rules(&self) -> &Self::Rules;

    /// Checks `attempt` by `seat`, and returns the event that it causes. The state is not changed.
    fn decide(
        &self,
        seat: Seat,
        attempt: Self::Move,
        library: &Library,
        rng: &mut impl Rng,
    ) -> Result<Self::Event, Self::MoveError>;

    /// The event that takes `seat` out of the game, or `None` if it is already out.
    fn forfeit(&self, seat: Seat, why: Forfeit) -> Option<Self::Event>;

    /// The event that cancels the running game, so that it counts for nobody.
    fn call_off(&self) -> Self::Event;

    /// The event that awards the game to the one player who is left, in games where they would
    /// otherwise play on alone.
    fn walk_over(&self) -> Option<Self::Event> {
        None
    }

    /// The event that adopts those of the wanted rules that may change mid-game, or `None` if none
    /// differs.
    fn amend(&self, _wanted: &Self::Rules) -> Result<Option<Self::Event>, Self::MoveError> {
        Ok(None)
    }

    /// The event that records a note for one seat alone, or `None` if the note adds nothing.
    fn note(&self, _seat: Seat, _note: Self::Note) -> Option<Self::Event> {
        None
    }

    /// The event that takes back the latest move of a seat that is awaited, and the replies to it.
    /// A game that hides anything has none.
    fn take_back(&self, _seat: Seat) -> Option<Self::Event> {
        None
    }

    /// The event that gives a seat overtime when its clock runs out, if the rules allow that.
    fn extend_time(&self, _seat: Seat) -> Option<Self::Event> {
        None
    }

    /// The total overtime that a seat has been given.
    fn extra_time(&self, _seat: Seat) -> Duration {
        Duration::ZERO
    }

    /// Advances the state by an event that one of this trait's methods returned.
    fn apply(&mut self, event: &Self::Event);

    /// The seats that may move now, in the order of play. Empty once the game is over.
    fn awaiting(&self) -> Vec<Seat>;

    /// How the game ended, or `None` while it runs.
    fn outcome(&self) -> Option<Outcome>;

    /// The forfeit that settled this finished game, if it was not played out.
    fn cut_short_by(&self) -> Option<Forfeit>;

    /// A key that ranks the players who did not win, highest first.
    fn tiebreak(&self, _seat: Seat) -> i32 {
        0
    }

    /// What `viewer` may know.
    fn view(&self, viewer: Viewer) -> Self::View;

    /// Each player's guesses, stones or points, in the order of play.
    fn scores(view: &Self::View) -> Vec<(Seat, i32)>;

    /// A thumbnail of the board for lists of games, where the scores say too little.
    fn thumbnail(_view: &Self::View) -> Option<Thumbnail> {
        None
    }

    /// What a review is drawn from. Until the game is over, it is no more than a spectator's view.
    fn review_view(&self) -> Self::View {
        self.view(Viewer::Spectator)
    }

    /// A robot's move, from the view of a seat that is awaited.
    fn robot(
        view: &Self::View,
        level: Level,
        library: &Library,
        budget: Budget,
        rng: &mut impl Rng,
    ) -> Self::Move;

    /// The jobs that assess a finished game, from its [`Game::review_view`]. Where skill is costly
    /// to measure, that is done only if it `needs_skill`.
    fn assessments(
        view: &Self::View,
        library: &Arc<Library>,
        needs_skill: bool,
    ) -> Vec<Self::AssessmentJob>;

    /// The deal on which others can play this finished solo game again, if it can be a challenge.
    fn challenge_deal(&self) -> Option<Self::Deal> {
        None
    }

    /// The name and the rules of each daily that it has. The names are stored.
    fn dailies() -> Vec<(&'static str, Self::Rules)> {
        Vec::new()
    }

    /// A player's points in a contest where all play the same deal, from their [`Game::scores`].
    fn contest_points(_rules: &Self::Rules, score: i32, _has_won: bool) -> i32 {
        score
    }

    /// A stand-in's move for a player who has stepped away, in games that have an autopilot.
    fn autopilot(_view: &Self::View, _rng: &mut impl Rng) -> Option<Self::Move> {
        None
    }

    /// What this finished game adds to the record of a player who played it alone, if it counts.
    fn solo_result(&self) -> Option<SoloResult> {
        None
    }

    /// What the latest event has earned the players. It is saved along with that event.
    fn achievements(&self) -> Vec<Achievement> {
        Vec::new()
    }
}

/// A game's house rules, as far as a table needs to know them.
pub trait Rules: Stored + Default + Debug + PartialEq + Hash {
    /// Whether players who share a device need a curtain between their turns.
    fn hides(&self) -> bool {
        true
    }

    /// Who moves first.
    fn first_turn(&self) -> FirstTurn {
        FirstTurn::Host
    }

    /// The clock, if there is one.
    fn time_control(&self) -> Option<TimeControl> {
        None
    }

    /// Whether the clock is live or of days, if there is one.
    fn tempo(&self) -> Option<Tempo> {
        self.time_control().map(TimeControl::tempo)
    }

    /// Whether [`Game::autopilot`] may move for an absent player.
    fn allows_autopilot(&self) -> bool {
        false
    }

    /// The pool that a game by these rules is rated in.
    fn pool(&self) -> RatingPool;

    /// What the scores of a game between two mean.
    fn scoring(&self) -> Scoring;

    /// One set of rules for each of the game's rating pools, in the order of the leaderboards.
    fn one_per_pool() -> Vec<Self>;

    /// Whether a game can be rated: no engine helps, no seat is favoured, and neither a known
    /// strategy nor chance alone decides it.
    fn is_fair(&self) -> bool {
        true
    }

    /// The default rules for two strangers. They have a clock.
    fn for_strangers(tempo: Tempo) -> Self;

    /// The same rules, normalised so that equivalent seeks compare equal: nothing favours a seat,
    /// and settings with no effect have their defaults.
    fn evened(self) -> Self;

    /// Resets any setting that was granted to the person who has left a seat.
    fn vacate(&mut self, _seat: Seat) {}

    /// The robot that a lone player meets, where the game needs an opponent.
    fn solo_level(&self) -> Level {
        Level::Middle
    }

    /// Whether a solo game by these rules is practice, which sets no record and no streak.
    fn is_practice(&self) -> bool {
        false
    }

    /// Whether the game starts from a given position. Such rules are not kept as a player's own.
    fn has_custom_start(&self) -> bool {
        false
    }

    /// The name under which solo games by these rules are tallied, in games that keep streaks.
    fn record_key(&self) -> Option<String> {
        None
    }
}

/// The [`Game::Note`] that a player has had a hint, which makes their game practice.
#[derive(Clone, Copy, Debug)]
pub struct Hinted;

/// Who moves first in a table's first game. Rematches rotate from there.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum FirstTurn {
    #[default]
    Random,
    Host,
    Guest,
}

/// Why a player is out of a game that was not finished.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Forfeit {
    Resigned,
    Removed,
    TimedOut,
    /// They did not come to a tournament's game in time.
    Absent,
    /// A tournament's round ended first, and its rule gave the game to the other.
    Adjudicated,
}

/// How a game ended.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// Played to an end. There may be several winners, or none.
    Decided { winners: Vec<Seat> },
    /// Called off, and counted for nobody.
    Cancelled,
}

impl Outcome {
    /// The seats that won, if any.
    pub fn winners(&self) -> &[Seat] {
        match self {
            Self::Decided { winners } => winners,
            Self::Cancelled => &[],
        }
    }
}

/// A square board, with the cells that each of two sides holds, numbered along the rows.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Thumbnail {
    pub side: u8,
    pub held: [Vec<u16>; 2],
}

/// The result of a game that was played alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SoloResult {
    Won { moves: u8 },
    Lost,
}

/// Something that a player keeps from a game, such as a new word or a personal best.
///
/// `shelf` names the collection. It holds one achievement of each `name`: the first, until one of
/// greater `worth` replaces it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Achievement {
    pub seat: Seat,
    pub shelf: &'static str,
    pub name: String,
    pub worth: i32,
    pub content: serde_json::Value,
}

impl Achievement {
    fn new(
        seat: Seat,
        shelf: &'static str,
        name: String,
        worth: i32,
        content: impl Stored,
    ) -> Self {
        Self {
            seat,
            shelf,
            name,
            worth,
            content: serde_json::to_value(content).unwrap_or_default(),
        }
    }
}

/// How strongly a robot plays.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(rename_all = "snake_case")]
pub enum Level {
    Low,
    #[default]
    Middle,
    Top,
}

impl Level {
    pub const ALL: [Self; 3] = [Self::Low, Self::Middle, Self::Top];

    /// The level as forms write it, from 1 to 3.
    pub fn number(self) -> u8 {
        self as u8 + 1
    }

    /// The inverse of [`Level::number`].
    pub fn from_number(number: u8) -> Option<Self> {
        Self::ALL.into_iter().find(|level| level.number() == number)
    }
}
