//! What the host of a Words table can choose.

use serde::{Deserialize, Serialize};

use super::TileSet;
use crate::games::{Level, Rules, TimeControl};

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct HouseRules {
    pub tiles: TileSet,
    pub unknown_word: UnknownWord,
    pub clock: Option<TimeControl>,
    pub level: Level,
}

/// What comes of a play that makes a word which the list lacks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum UnknownWord {
    #[default]
    Retry,
    LoseTurn,
}

impl Rules for HouseRules {
    fn time_control(&self) -> Option<TimeControl> {
        self.clock
    }

    fn solo_level(&self) -> Level {
        self.level
    }
}
