//! The review of a whole game: each move beside the best that its rack had.

mod coach;
mod grade;
mod statistics;

use serde::{Deserialize, Serialize};

pub use coach::{Remark, Verdict};
pub use grade::Grade;
pub use statistics::Feats;

use crate::games::words::generator::{Found, each_play};
use crate::games::words::transcript::Moment;
use crate::games::words::{
    Act, LeaveValues, Lexicon, Outlook, Play, RACK, Rack, Tiles, Transcript, Word,
};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Review {
    pub moves: Vec<MoveReview>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct MoveReview {
    /// Its place among the transcript's turns.
    pub turn: usize,
    pub player: usize,
    pub score: i32,
    /// `None` if the rack is not wholly known, or had no play.
    pub rated: Option<Rated>,
    /// Words that the move made and that our list lacks.
    pub unknown_words: Vec<String>,
    pub verdict: Verdict,
    pub remark: Option<Remark>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Rated {
    pub grade: Grade,
    /// The top score. Of several plays, the one that keeps the best tiles.
    pub best: Choice,
    /// The best play by score plus kept tiles, where that is another.
    pub wisest: Option<Choice>,
    /// The highest bingo, if there was one.
    pub bingo: Option<Choice>,
}

/// A play that the rack had.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Choice {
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
    pub fn miss(&self) -> Option<&Choice> {
        let rated = self.rated.as_ref()?;
        matches!(rated.grade, Grade::Missed | Grade::Oversight).then_some(&rated.best)
    }
}

impl Review {
    pub fn of(transcript: &Transcript, lexicon: &Lexicon) -> Self {
        let moments: Vec<_> = transcript.moments().collect();
        let moves = moments.iter().enumerate().filter(|(_, moment)| moment.turn.act.is_move());
        let moves = moves.map(|(turn, moment)| {
            let player = moment.turn.player;
            let is_own_move =
                |later: &&Moment| later.turn.player == player && later.turn.act.is_move();
            let next_rack = moments[turn + 1..].iter().find(is_own_move).and_then(Moment::rack);
            let rated = rate(moment, lexicon);
            let verdict = Verdict::on(moment, rated.as_ref());
            MoveReview {
                turn,
                player,
                score: moment.turn.score,
                unknown_words: unknown_words(moment, lexicon),
                remark: Remark::on(moment, next_rack, lexicon)
                    .filter(|remark| remark.suits(&verdict)),
                verdict,
                rated,
            }
        });
        Self { moves: moves.collect() }
    }

    pub fn of_turn(&self, turn: usize) -> Option<&MoveReview> {
        self.moves.iter().find(|reviewed| reviewed.turn == turn)
    }

    fn rated(&self, player: usize) -> impl Iterator<Item = (i32, &Rated)> {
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

    /// How many of the player's moves are rated, and how many there are.
    pub fn coverage(&self, player: usize) -> (usize, usize) {
        (
            self.rated(player).count(),
            self.moves.iter().filter(|reviewed| reviewed.player == player).count(),
        )
    }

    /// The brilliance, if it rests on at least half of the player's moves.
    pub fn sound_brilliance(&self, player: usize) -> Option<u8> {
        let (rated, moves) = self.coverage(player);
        self.brilliance(player).filter(|_| 2 * rated >= moves)
    }

    pub fn count(&self, player: usize, grade: Grade) -> usize {
        self.rated(player).filter(|(_, rated)| rated.grade == grade).count()
    }
}

fn rate(moment: &Moment, lexicon: &Lexicon) -> Option<Rated> {
    let (board, rack) = (&moment.board, moment.rack()?);
    let values = LeaveValues::learned(board.set());
    let outlook = Outlook::new(values, board, &Rack::new(board.set(), rack), moment.bag);
    let (mut best, mut wisest, mut bingo) = (None, None, None);
    let keep_higher = |best: &mut Option<Found>, found: Found| match best {
        Some(best) if best.score > found.score => {}
        Some(equal) if equal.score == found.score => outlook.keep_better(best, found),
        _ => *best = Some(found),
    };
    each_play(lexicon, board, rack, |found| {
        keep_higher(&mut best, found);
        outlook.keep_better(&mut wisest, found);
        if found.tile_count() == RACK {
            keep_higher(&mut bingo, found);
        }
    });
    let choice = |found: Found| {
        let play = found.play();
        let (word, kept) = (board.main_word(&play), rack.without(&play.spent()));
        Choice { play, word, score: found.score, kept }
    };
    let best = best?;
    Some(Rated {
        grade: Grade::of(moment.turn.score, best.score, bingo.is_some()),
        best: choice(best),
        wisest: wisest.filter(|wisest| outlook.equity(wisest) > outlook.equity(&best)).map(choice),
        bingo: bingo.map(choice),
    })
}

/// A word that engines keep away from is a word all the same.
fn unknown_words(moment: &Moment, lexicon: &Lexicon) -> Vec<String> {
    let (Act::Play(play) | Act::Withdrawn(play)) = &moment.turn.act else { return Vec::new() };
    let mut words = lexicon.unknown_words(&moment.board, play);
    words.retain(|word| !lexicon.withholds(word));
    words
}
