//! What other features are told about games, in the transaction that saves them. None of it names a
//! game's own types, so a listener serves every game.

use super::{AnyRules, TableRegistry};
use crate::base::ids::{GameKey, PlayerId, TableCode};
use crate::base::time::Moment;
use crate::db::DbResult;
use crate::games::{Achievement, RatingPool, Seat, SoloResult, Tempo};
use crate::runtime::Transaction;
use crate::table::{Participant, Placing, Prompt, Reason};

/// A listener may change other tables, as when one game's end finishes a round.
pub(super) type Listener<Event> = fn(&Transaction, &TableRegistry, &Event) -> DbResult<()>;

/// The lists are in `app/mod.rs`.
pub struct Listeners {
    pub game_started: &'static [Listener<GameStarted>],
    pub prompts_changed: &'static [Listener<PromptsChanged>],
    pub turns_changed: &'static [Listener<TurnsChanged>],
    pub achieved: &'static [Listener<AchievementEarned>],
    pub game_ended: &'static [Listener<GameEnded>],
}

pub struct GameStarted {
    pub key: GameKey,
    pub code: TableCode,
    pub tempo: Option<Tempo>,
    pub players: Vec<(Seat, PlayerId)>,
    /// `Some` if the game is rated.
    pub pool: Option<RatingPool>,
    pub is_between_strangers: bool,
}

/// A list of what holds for a table's players, before and after a change to it.
pub struct ListChanged<T> {
    pub code: TableCode,
    pub tempo: Option<Tempo>,
    pub before: Vec<(PlayerId, T)>,
    pub after: Vec<(PlayerId, T)>,
}

/// What a table waits for from its players.
pub type PromptsChanged = ListChanged<Prompt>;
/// Whose turn it is, which everyone may know, each with when their flag falls.
pub type TurnsChanged = ListChanged<Option<Moment>>;

impl<T: Copy + PartialEq> ListChanged<T> {
    pub fn removed(&self) -> impl Iterator<Item = (PlayerId, T)> {
        self.before.iter().copied().filter(|item| !self.after.contains(item))
    }

    pub fn added(&self) -> impl Iterator<Item = (PlayerId, T)> {
        self.after.iter().copied().filter(|item| !self.before.contains(item))
    }
}

pub struct AchievementEarned {
    pub key: GameKey,
    pub player: PlayerId,
    pub achievement: Achievement,
}

pub struct GameEnded {
    pub key: GameKey,
    pub kind: &'static str,
    /// The rules in force at the end.
    pub rules: AnyRules,
    pub reason: Reason,
    pub participants: Vec<Participant>,
    /// Each with what it is worth in a contest where all play the same deal.
    pub placings: Vec<(Placing, i32)>,
    /// If the game counts for a streak: the setup that it is tallied under, and its result.
    pub streak: Option<(String, SoloResult)>,
    /// Whether everyone at its table had ended a turn.
    pub have_all_moved: bool,
    /// Who gave it up before that, if it was rated or between strangers.
    pub aborters: Vec<PlayerId>,
    pub is_between_strangers: bool,
    pub lets_anyone_watch: bool,
}

impl TableRegistry {
    pub(super) fn emit<Event>(
        &self,
        tx: &Transaction,
        listeners: &[Listener<Event>],
        event: &Event,
    ) -> DbResult<()> {
        listeners.iter().try_for_each(|listener| listener(tx, self, event))
    }
}
