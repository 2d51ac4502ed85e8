//! What the host of a Words table can choose.

use serde::{Deserialize, Serialize};

use super::cgp::{self, CgpError};
use super::{Board, Lexicon, Play, Position, TileSet};
use crate::games::{Level, RatingPool, Rules, Scoring, Tempo, TimeControl};

/// The settings of a game of Words.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct HouseRules {
    pub tiles: TileSet,
    pub unknown_word: UnknownWord,
    pub clock: Option<TimeControl>,
    pub level: Level,
    /// The challenge rule, if any. With one, plays go on the board unchecked.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub challenge: Option<Challenge>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub overtime: bool,
    /// Set in the course of a game, by a hint.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub practice: bool,
    /// A position for two to play on from, in place of the empty board.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub from: Option<CustomStart>,
}

/// A position that a game starts from. It is stored as CGP.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct CustomStart(Box<Position>);

impl CustomStart {
    /// It is `None` unless two are playing.
    pub fn new(position: Position) -> Option<Self> {
        (position.opponents.len() == 1).then(|| Self(Box::new(position)))
    }

    pub fn position(&self) -> &Position {
        &self.0
    }

    /// The board that a game begins with, which is empty unless it has a `start`.
    pub(super) fn board(start: Option<&Self>, set: TileSet) -> Board {
        start.map_or_else(|| Board::new(set), |start| start.0.board.clone())
    }

    /// The score that a `player` begins with, by their place in the order of play.
    pub(super) fn score(start: Option<&Self>, player: usize) -> i32 {
        start.and_then(|start| start.0.scores().get(player).copied()).unwrap_or(0)
    }
}

impl TryFrom<String> for CustomStart {
    type Error = CgpError;

    fn try_from(line: String) -> Result<Self, CgpError> {
        Self::new(cgp::position(TileSet::default(), &line)?).ok_or(CgpError::Players)
    }
}

impl From<CustomStart> for String {
    fn from(start: CustomStart) -> Self {
        start.0.cgp()
    }
}

/// What happens to a play with a word that is not in the list.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum UnknownWord {
    #[default]
    Retry,
    LoseTurn,
}

/// What it costs to challenge a good play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Challenge {
    /// Nothing.
    Single,
    /// 5 points to the play's maker.
    Five,
    /// 5 points to the play's maker for each word that it made.
    FivePerWord,
    /// 10 points to the play's maker.
    Ten,
    /// 10 of the challenger's own points, as in Sweden.
    LoseTen,
    /// The turn.
    Double,
}

impl Challenge {
    /// The points that a wrong challenge of a play with this many `words` gives its maker.
    pub fn bonus(self, words: usize) -> i32 {
        match self {
            Self::Five => 5,
            Self::FivePerWord => 5 * words as i32,
            Self::Ten => 10,
            Self::Single | Self::LoseTen | Self::Double => 0,
        }
    }

    /// The points that a wrong challenge takes from the challenger.
    pub fn penalty(self) -> i32 {
        if self == Self::LoseTen { 10 } else { 0 }
    }
}

impl HouseRules {
    /// These rules, with those of a tournament.
    pub fn for_tournament(&self) -> Self {
        let clock = Some(TimeControl::Increment { minutes: 25, seconds: 0 });
        Self { clock, challenge: Some(Challenge::FivePerWord), overtime: true, ..self.clone() }
    }

    /// The words for which `play` is refused, so that its player may try another. A preview may
    /// reveal no more than this. A slur is always refused, even under a challenge rule.
    pub fn refused_words(&self, lexicon: &Lexicon, board: &Board, play: &Play) -> Vec<String> {
        let mut words = lexicon.unknown_words(board, play);
        words.retain(|word| match self.challenge {
            Some(_) => lexicon.withholds(word),
            None => self.unknown_word == UnknownWord::Retry,
        });
        words
    }
}

impl Rules for HouseRules {
    fn time_control(&self) -> Option<TimeControl> {
        self.clock
    }

    fn scoring(&self) -> Scoring {
        Scoring::Points { usual: 50..=900, forfeit_spread: 50 }
    }

    fn one_per_pool() -> Vec<Self> {
        TileSet::ALL.map(|tiles| Self { tiles, ..Self::default() }).into()
    }

    fn pool(&self) -> RatingPool {
        RatingPool::new(format!("words-{}", self.tiles.key()))
    }

    fn for_strangers(tempo: Tempo) -> Self {
        Self { clock: Some(tempo.clock(10, 5)), ..Self::default() }
    }

    fn evened(self) -> Self {
        let unknown_word = self.challenge.map_or(self.unknown_word, |_| UnknownWord::default());
        Self { unknown_word, level: Level::default(), ..self }
    }

    fn is_practice(&self) -> bool {
        self.practice || self.from.is_some()
    }

    fn has_custom_start(&self) -> bool {
        self.from.is_some()
    }

    fn solo_level(&self) -> Level {
        self.level
    }
}
