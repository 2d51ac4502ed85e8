//! What the host of a Hex table can choose.

use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::{Cell, Colour, Position, Size, Start};
use crate::games::{FirstTurn, Level, RatingPool, Rules, Scoring, Tempo, TimeControl};

/// The settings of a game of Hex.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct HouseRules {
    pub size: Size,
    pub variant: Variant,
    /// Whether Blue may take over the first stone. The dark variants ignore it.
    pub swap: bool,
    pub first: FirstTurn,
    pub clock: Option<TimeControl>,
    pub level: Level,
    /// Where a lone player's open game starts, if not on the empty board.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub from: Option<CustomStart>,
    /// Set in the course of a game, by a hint or a take-back.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub practice: bool,
}

/// A starting position with stones on the board, taken from the study board.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct CustomStart {
    size: Size,
    red: Vec<Cell>,
    blue: Vec<Cell>,
    mover: Colour,
}

impl CustomStart {
    pub fn of(position: &Position) -> Self {
        let [red, blue] = Colour::BOTH.map(|colour| position.board().stones(colour).collect());
        Self { size: position.board().size(), red, blue, mover: position.mover() }
    }

    /// Whether a game by `rules` can start from this position.
    pub fn fits(&self, rules: &HouseRules) -> bool {
        self.size == rules.size && !rules.variant.is_dark()
    }
}

/// Which stones are visible, and who wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Variant {
    /// The opponent's stones are hidden, and a hit keeps the turn.
    Dark,
    /// The opponent's stones are hidden, and a hit ends the turn.
    Abrupt,
    Open,
    /// Open, and whoever joins their own edges loses.
    Rex,
}

/// The text names no variant.
#[derive(Debug, thiserror::Error)]
#[error("the variants are dark, abrupt, open and rex")]
pub struct ParseVariantError;

impl Variant {
    pub const ALL: [Self; 4] = [Self::Dark, Self::Abrupt, Self::Open, Self::Rex];

    /// The variant's name in forms and on the command line.
    pub fn key(self) -> &'static str {
        ["dark", "abrupt", "open", "rex"][self as usize]
    }

    /// Whether the opponent's stones are hidden.
    pub fn is_dark(self) -> bool {
        matches!(self, Self::Dark | Self::Abrupt)
    }

    /// The variant with the same goal and no hidden stones.
    pub fn opened(self) -> Self {
        if self.is_dark() { Self::Open } else { self }
    }

    /// Who wins once `joined` has joined its edges.
    pub fn winner(self, joined: Colour) -> Colour {
        if self == Self::Rex { joined.other() } else { joined }
    }

    /// Whose turn it is after `mover` has hit a hidden stone.
    pub fn after_hit(self, mover: Colour) -> Colour {
        if self == Self::Abrupt { mover.other() } else { mover }
    }
}

impl FromStr for Variant {
    type Err = ParseVariantError;

    fn from_str(text: &str) -> Result<Self, ParseVariantError> {
        let is_named = |variant: &Self| variant.key().eq_ignore_ascii_case(text.trim());
        Self::ALL.into_iter().find(is_named).ok_or(ParseVariantError)
    }
}

impl HouseRules {
    /// How a game by these rules begins.
    pub fn start(&self) -> Start {
        let mut start = Start::new(self.size, self.variant, self.swap);
        if let Some(CustomStart { red, blue, mover, .. }) = &self.from {
            red.iter().for_each(|&cell| start.board.set(cell, Some(Colour::Red)));
            blue.iter().for_each(|&cell| start.board.set(cell, Some(Colour::Blue)));
            start.mover = *mover;
            start.swap = false;
        }
        start
    }
}

impl Default for HouseRules {
    fn default() -> Self {
        Self {
            size: Size::DEFAULT,
            variant: Variant::Dark,
            swap: true,
            first: FirstTurn::Random,
            clock: None,
            level: Level::Middle,
            from: None,
            practice: false,
        }
    }
}

impl Rules for HouseRules {
    fn hides(&self) -> bool {
        self.variant.is_dark()
    }

    fn first_turn(&self) -> FirstTurn {
        self.first
    }

    fn time_control(&self) -> Option<TimeControl> {
        self.clock
    }

    fn scoring(&self) -> Scoring {
        Scoring::WinOrLoss
    }

    fn one_per_pool() -> Vec<Self> {
        [Variant::Dark, Variant::Open, Variant::Rex]
            .map(|variant| Self { variant, ..Self::default() })
            .into()
    }

    fn pool(&self) -> RatingPool {
        match self.variant {
            Variant::Dark | Variant::Abrupt => RatingPool::new("dark-hex"),
            Variant::Open => RatingPool::new("hex"),
            Variant::Rex => RatingPool::new("rex"),
        }
    }

    /// The first stone wins a smaller board, and an open one without the swap.
    fn is_fair(&self) -> bool {
        self.size.get() >= 7 && self.from.is_none() && (self.swap || self.variant.is_dark())
    }

    fn for_strangers(tempo: Tempo) -> Self {
        Self { clock: Some(tempo.clock(5, 3)), ..Self::default() }
    }

    fn evened(self) -> Self {
        let swap = self.swap || self.variant.is_dark();
        Self { swap, first: FirstTurn::Random, level: Level::default(), ..self }
    }

    fn has_custom_start(&self) -> bool {
        self.from.is_some()
    }

    fn is_practice(&self) -> bool {
        self.practice
    }

    fn solo_level(&self) -> Level {
        self.level
    }
}
