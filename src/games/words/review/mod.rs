//! The review of a whole game: each move beside the best that its rack had.

mod coach;
mod grade;
mod statistics;
mod summary;
mod verdict;

use serde::{Deserialize, Serialize};

pub use coach::{PointsNote, Remark};
pub use grade::Grade;
pub use statistics::PlayerStats;
pub use summary::GameSummary;
pub use verdict::Verdict;

use crate::games::words::generator::{FoundPlay, each_play};
use crate::games::words::transcript::TurnSnapshot;
use crate::games::words::{
    LeaveValues, Lexicon, Play, RACK, Rack, StaticEval, Tiles, Transcript, TurnAction, Word,
};

/// Fewer plays with unknown words than this may all be bluffs.
const MANY_UNKNOWN: usize = 5;

/// Every move of a game, compared with the best play.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Review {
    pub moves: Vec<MoveReview>,
}

/// The review of one move.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct MoveReview {
    /// Its index among the transcript's turns.
    pub turn: usize,
    pub player: usize,
    pub score: i32,
    /// `None` if the rack is not wholly known or had no play, or a wrong challenge cost the turn.
    pub rated: Option<MoveRating>,
    /// Words that the move made and that our list lacks.
    pub unknown_words: Vec<String>,
    pub points_note: PointsNote,
    pub remark: Option<Remark>,
}

/// A move's grade, and the plays that it was compared with.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct MoveRating {
    pub grade: Grade,
    /// The top-scoring play. Ties go to the better leave.
    pub best: AlternativePlay,
    /// The play with the highest equity (score plus leave), if that is not `best`.
    #[serde(rename = "wisest")]
    pub best_equity: Option<AlternativePlay>,
    /// The highest bingo, if there was one.
    pub bingo: Option<AlternativePlay>,
    /// How far the move's score plus leave fell short of the best play's or exchange's.
    pub equity_lost: f32,
}

/// A play that the player could have made.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct AlternativePlay {
    pub play: Play,
    pub word: Word,
    pub score: i32,
    pub kept: Tiles,
}

impl MoveReview {
    pub fn grade(&self) -> Option<Grade> {
        self.rated.as_ref().map(|rated| rated.grade)
    }

    /// The best play, if so much was left behind that the position is worth another try.
    pub fn miss(&self) -> Option<&AlternativePlay> {
        let rated = self.rated.as_ref()?;
        matches!(rated.grade, Grade::Missed | Grade::Oversight).then_some(&rated.best)
    }
}

impl Review {
    /// Reviews a whole game, which takes a few milliseconds.
    pub fn of(transcript: &Transcript, lexicon: &Lexicon) -> Self {
        let snapshots: Vec<_> = transcript.snapshots().collect();
        let moves =
            snapshots.iter().enumerate().filter(|(_, snapshot)| snapshot.turn.action.is_move());
        let moves = moves.map(|(turn, snapshot)| {
            let player = snapshot.turn.player;
            let is_own_move =
                |later: &&TurnSnapshot| later.turn.player == player && later.turn.action.is_move();
            let next_rack =
                snapshots[turn + 1..].iter().find(is_own_move).and_then(TurnSnapshot::rack);
            let rated = rate(snapshot, lexicon);
            let points_note = PointsNote::on(snapshot, rated.as_ref());
            MoveReview {
                turn,
                player,
                score: snapshot.turn.score,
                unknown_words: unknown_words(snapshot, lexicon),
                remark: Remark::on(snapshot, next_rack, lexicon)
                    .filter(|remark| remark.suits(&points_note)),
                points_note,
                rated,
            }
        });
        Self { moves: moves.collect() }
    }

    pub fn of_turn(&self, turn: usize) -> Option<&MoveReview> {
        self.moves.iter().find(|reviewed| reviewed.turn == turn)
    }

    fn rated(&self, player: usize) -> impl Iterator<Item = (i32, &MoveRating)> {
        let own = self.moves.iter().filter(move |reviewed| reviewed.player == player);
        own.filter_map(|reviewed| Some((reviewed.score, reviewed.rated.as_ref()?)))
    }

    /// The player's points as a percentage of the best plays', if any turn is rated.
    pub fn brilliance(&self, player: usize) -> Option<u8> {
        let turns = self
            .rated(player)
            .map(|(score, rated)| (score.clamp(0, rated.best.score), rated.best.score));
        let (scored, possible) = turns.reduce(|sum, turn| (sum.0 + turn.0, sum.1 + turn.1))?;
        let percent = (200 * scored + possible).checked_div(2 * possible);
        Some(percent.unwrap_or(100) as u8)
    }

    /// The equity that the player lost in a mean turn, if at least half of their moves are rated.
    pub fn mean_equity_lost(&self, player: usize) -> Option<f32> {
        let (rated, moves) = self.coverage(player);
        let lost: f32 = self.rated(player).map(|(_, rated)| rated.equity_lost).sum();
        (rated > 0 && 2 * rated >= moves).then(|| lost / rated as f32)
    }

    /// How many of the player's moves are rated, and how many there are.
    pub fn coverage(&self, player: usize) -> (usize, usize) {
        (
            self.rated(player).count(),
            self.moves.iter().filter(|reviewed| reviewed.player == player).count(),
        )
    }

    /// The brilliance, if at least half of the player's moves are rated.
    pub fn reliable_brilliance(&self, player: usize) -> Option<u8> {
        let (rated, moves) = self.coverage(player);
        self.brilliance(player).filter(|_| 2 * rated >= moves)
    }

    /// Whether most of the plays have a word that the list lacks, as in a game in another language.
    pub fn is_mostly_unknown(&self) -> bool {
        let plays = self.moves.iter().filter(|reviewed| reviewed.score > 0);
        let unknown = plays.clone().filter(|reviewed| !reviewed.unknown_words.is_empty()).count();
        unknown >= MANY_UNKNOWN && 2 * unknown > plays.count()
    }

    /// How many of the player's moves have `grade`.
    pub fn count(&self, player: usize, grade: Grade) -> usize {
        self.rated(player).filter(|(_, rated)| rated.grade == grade).count()
    }
}

fn rate(snapshot: &TurnSnapshot, lexicon: &Lexicon) -> Option<MoveRating> {
    let board = &snapshot.board;
    let rack = snapshot.rack().filter(|_| snapshot.turn.action != TurnAction::LostChallenge)?;
    let values = LeaveValues::learned(board.set());
    let static_eval = StaticEval::new(values, board, &Rack::new(board.set(), rack), snapshot.bag);
    let mut best = None;
    let mut best_equity = None;
    let mut bingo = None;
    let keep_higher = |best: &mut Option<FoundPlay>, found: FoundPlay| match best {
        Some(best) if best.score > found.score => {}
        Some(equal) if equal.score == found.score => static_eval.keep_better(best, found),
        _ => *best = Some(found),
    };
    each_play(lexicon, board, rack, |found| {
        keep_higher(&mut best, found);
        static_eval.keep_better(&mut best_equity, found);
        if found.tile_count() == RACK {
            keep_higher(&mut bingo, found);
        }
    });
    let choice = |found: FoundPlay| {
        let play = found.play();
        let word = board.main_word(&play);
        let kept = rack.without(&play.spent());
        AlternativePlay { play, word, score: found.score, kept }
    };
    let best = best?;
    let tiles = Rack::new(board.set(), rack);
    let exchange = (snapshot.bag >= RACK).then(|| static_eval.best_to_keep(&tiles)).flatten();
    let exchange = exchange.map_or(f32::MIN, |kept| static_eval.of(kept));
    let top_equity = static_eval.equity(best_equity.as_ref()?).max(exchange);
    let kept = match &snapshot.turn.action {
        TurnAction::Play(play) => rack.without(&play.spent()),
        TurnAction::Exchange { tiles, .. } => rack.without(tiles),
        _ => rack.clone(),
    };
    let equity = snapshot.turn.score as f32 + static_eval.of_leave(&tiles, &kept);
    Some(MoveRating {
        grade: Grade::of(snapshot.turn.score, best.score, bingo.is_some()),
        best: choice(best),
        best_equity: best_equity
            .filter(|best_equity| static_eval.equity(best_equity) > static_eval.equity(&best))
            .map(choice),
        bingo: bingo.map(choice),
        equity_lost: (top_equity - equity).max(0.0),
    })
}

/// The words of a play that the list lacks. A word that is only withheld from the engines is not
/// unknown.
fn unknown_words(snapshot: &TurnSnapshot, lexicon: &Lexicon) -> Vec<String> {
    let (TurnAction::Play(play) | TurnAction::Withdrawn(play)) = &snapshot.turn.action else {
        return Vec::new();
    };
    let mut words = lexicon.unknown_words(&snapshot.board, play);
    words.retain(|word| !lexicon.withholds(word));
    words
}
