//! The one verdict on a move. Its points give it, unless its words or the study say otherwise.

use super::{Grade, MoveReview, PointsNote};
use crate::games::words::study::StudiedMove;

/// A move that gives away this much of the chance of winning has cost the game.
const DECISIVE: f32 = 0.5;

/// What is said of a move, everywhere.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// It gave up points, and no other move is clearly better.
    BestChoice,
    ByPoints(Grade),
    /// It kept the result of an endgame, but best play is proved to end with a larger lead.
    LostSpread,
    /// It gave away some of the chance of winning, whatever it scored.
    Costly,
    /// It gave away half of that chance or more.
    CostTheGame,
    /// It made a word that the list lacks.
    Phony,
    Unrated,
}

impl Verdict {
    /// From the best to the worst.
    pub fn all() -> impl Iterator<Item = Self> {
        let by_points = Grade::ALL.map(Self::ByPoints);
        [Self::BestChoice].into_iter().chain(by_points).chain([
            Self::LostSpread,
            Self::Costly,
            Self::CostTheGame,
            Self::Phony,
        ])
    }

    /// `studied` is `None` until the study has come to the move.
    pub fn on(reviewed: &MoveReview, studied: Option<&StudiedMove>) -> Self {
        let kept_best = matches!(reviewed.points_note, PointsNote::WiseSacrifice { .. });
        let is_best = kept_best || studied.is_some_and(|studied| studied.is_best);
        match (reviewed.grade(), studied) {
            _ if !reviewed.unknown_words.is_empty() => Self::Phony,
            (_, Some(studied)) if studied.cost() >= DECISIVE => Self::CostTheGame,
            (_, Some(studied)) if studied.is_costly() => Self::Costly,
            (_, Some(studied)) if studied.spread_lost() > 0 => Self::LostSpread,
            (None, _) => Self::Unrated,
            (Some(grade), _) if is_best && grade != Grade::Brilliant => Self::BestChoice,
            (Some(grade), _) => Self::ByPoints(grade),
        }
    }

    pub fn is_costly(self) -> bool {
        matches!(self, Self::Costly | Self::CostTheGame)
    }

    /// Whether it says that the move was as good as any.
    pub fn is_top(self) -> bool {
        matches!(self, Self::BestChoice | Self::ByPoints(Grade::Brilliant))
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::BestChoice => "best",
            Self::ByPoints(grade) => grade.name(),
            Self::LostSpread => "spread",
            Self::Costly => "costly",
            Self::CostTheGame => "decisive",
            Self::Phony => "phony",
            Self::Unrated => "unrated",
        }
    }
}
