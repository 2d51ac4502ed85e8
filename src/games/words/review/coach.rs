//! The facts behind the coach's two sentences: a note on the points, and a remark on what the
//! move did to the rack or the board.

use serde::{Deserialize, Serialize};

use super::{AlternativePlay, MoveRating};
use crate::games::words::generator::{Grid, best_plays};
use crate::games::words::transcript::TurnSnapshot;
use crate::games::words::{
    Board, Direction, LeaveValues, Lexicon, Play, Premium, RACK, Square, Tile, Tiles, TurnAction,
};

/// A blank is worth holding unless it brings at least this score.
const BLANK_SCORE: i32 = 40;
/// A lane counts as blocked if the score of the player's next best play falls by this much.
const BLOCKED_POINTS: i32 = 20;
/// A leave that is worth this much, for good or ill, gets a remark.
const NOTABLE_LEAVE: f32 = 8.0;
const LOPSIDED_COUNT: usize = 4;

/// Why a move scored less than the best play, if it did.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum PointsNote {
    UnknownRack,
    NoPlay,
    /// A wrong challenge cost the turn, so there was no move to choose.
    LostChallenge,
    /// Nothing in our list scored more.
    Top,
    MissedBingo(AlternativePlay),
    /// The move gave up points, and had the highest equity.
    WiseSacrifice {
        points: i32,
        kept: Tiles,
    },
    /// The same tiles would have scored more in another play.
    SameTiles(AlternativePlay),
    /// The best play takes a premium square that the move did not.
    MissedPremium(AlternativePlay, Premium, Square),
    /// The best play makes this many words at once.
    MissedOverlap(AlternativePlay, usize),
    Outscored(AlternativePlay),
}

/// What a move did to the rack or the board.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Remark {
    WentOut,
    /// The player's next rack could have made this play, had the move not blocked it.
    BlockedOwnLane(AlternativePlay),
    OpenedTriple(Square),
    SpentBlank,
    KeptVowels(usize),
    KeptConsonants(usize),
    KeptPoorTiles(Tiles),
    KeptGoodTiles(Tiles),
    TookPremium(Premium, Square),
    Bingo,
}

fn played(snapshot: &TurnSnapshot) -> Option<Play> {
    if let TurnAction::Play(play) = snapshot.turn.action { Some(play) } else { None }
}

/// The premium squares that a play covers, except the centre, which every opening must cover.
fn premiums(board: &Board, play: &Play) -> Vec<(Premium, Square)> {
    let chosen = board.placed(play).filter(|&(square, _)| square != Square::CENTRE);
    chosen.filter_map(|(square, _)| Some((square.premium()?, square))).collect()
}

impl PointsNote {
    /// The play that it says would have scored more, if it names one.
    pub fn better_play(&self) -> Option<&AlternativePlay> {
        match self {
            Self::MissedBingo(play)
            | Self::SameTiles(play)
            | Self::MissedPremium(play, ..)
            | Self::MissedOverlap(play, _)
            | Self::Outscored(play) => Some(play),
            _ => None,
        }
    }

    pub(super) fn on(snapshot: &TurnSnapshot, rated: Option<&MoveRating>) -> Self {
        let Some(MoveRating { best, best_equity, bingo, .. }) = rated else {
            return match snapshot.rack() {
                _ if snapshot.turn.action == TurnAction::LostChallenge => Self::LostChallenge,
                Some(_) => Self::NoPlay,
                None => Self::UnknownRack,
            };
        };
        let board = &snapshot.board;
        let score = snapshot.turn.score;
        let play = played(snapshot);
        let spent = play.map(|play| play.spent());
        let is_as_good =
            |choice: &&AlternativePlay| Some(choice.play.spent()) == spent && choice.score <= score;
        let is_missed = |bingo: &&AlternativePlay| {
            bingo.score > score && !play.is_some_and(|play| play.is_bingo())
        };
        let taken = play.map(|play| premiums(board, &play)).unwrap_or_default();
        let premium = premiums(board, &best.play)
            .into_iter()
            .filter(|premium| !taken.contains(premium))
            .max();
        let words = board.words(&best.play).len();

        if score >= best.score {
            Self::Top
        } else if let Some(best_equity) = best_equity.as_ref().filter(is_as_good) {
            Self::WiseSacrifice { points: best.score - score, kept: best_equity.kept.clone() }
        } else if let Some(bingo) = bingo.as_ref().filter(is_missed) {
            Self::MissedBingo(bingo.clone())
        } else if spent == Some(best.play.spent()) {
            Self::SameTiles(best.clone())
        } else if words > 2 && premium.is_none_or(|(premium, _)| premium != Premium::TripleWord) {
            Self::MissedOverlap(best.clone(), words)
        } else if let Some((premium, square)) = premium {
            Self::MissedPremium(best.clone(), premium, square)
        } else {
            Self::Outscored(best.clone())
        }
    }
}

impl Remark {
    pub fn is_praise(&self) -> bool {
        matches!(self, Self::WentOut | Self::KeptGoodTiles(_) | Self::TookPremium(..) | Self::Bingo)
    }

    /// Whether this remark adds to `note`, and neither repeats nor contradicts its praise of the
    /// leave.
    pub(super) fn suits(&self, note: &PointsNote) -> bool {
        let is_of_the_board = matches!(self, Self::OpenedTriple(_) | Self::TookPremium(..));
        is_of_the_board || !matches!(note, PointsNote::WiseSacrifice { .. })
    }

    /// The most important remark that applies.
    pub(super) fn on(
        snapshot: &TurnSnapshot,
        next_rack: Option<&Tiles>,
        lexicon: &Lexicon,
    ) -> Option<Self> {
        let Some(play) = played(snapshot) else {
            let TurnAction::Exchange { tiles, .. } = &snapshot.turn.action else { return None };
            return Self::on_kept(snapshot, Some(tiles).filter(|tiles| !tiles.is_empty())?);
        };
        if snapshot.bag == 0 && play.tiles().len() == snapshot.held {
            return Some(Self::WentOut);
        }
        let board = &snapshot.board;
        let spent = play.spent();
        let wastes_blank =
            spent.count(Tile::BLANK) > 0 && snapshot.turn.score < BLANK_SCORE && snapshot.bag > 0;
        let blocked = || blocked_play(board, &play, next_rack?, lexicon).map(Self::BlockedOwnLane);
        let premium = premiums(board, &play).into_iter().max();
        (wastes_blank.then_some(Self::SpentBlank))
            .or_else(|| Self::on_lopsided(snapshot, &spent))
            .or_else(|| opened_triple(board, &play, lexicon).map(Self::OpenedTriple))
            .or_else(blocked)
            .or_else(|| Self::on_kept(snapshot, &spent))
            .or_else(|| play.is_bingo().then_some(Self::Bingo))
            .or_else(|| premium.map(|(premium, square)| Self::TookPremium(premium, square)))
    }

    fn on_lopsided(snapshot: &TurnSnapshot, spent: &Tiles) -> Option<Self> {
        let kept = snapshot.rack().filter(|_| snapshot.bag > 0)?.without(spent);
        let vowels = kept.iter().filter(|&tile| snapshot.board.set().is_vowel(tile)).count();
        match (vowels, kept.len() - vowels - kept.count(Tile::BLANK)) {
            (LOPSIDED_COUNT.., ..=1) => Some(Self::KeptVowels(vowels)),
            (0, consonants @ LOPSIDED_COUNT..) => Some(Self::KeptConsonants(consonants)),
            _ => None,
        }
    }

    fn on_kept(snapshot: &TurnSnapshot, spent: &Tiles) -> Option<Self> {
        let kept = snapshot.rack().filter(|_| snapshot.bag > 0)?.without(spent);
        match LeaveValues::learned(snapshot.board.set()).of(&kept) {
            value if value >= NOTABLE_LEAVE => Some(Self::KeptGoodTiles(kept)),
            value if value <= -NOTABLE_LEAVE => Some(Self::KeptPoorTiles(kept)),
            _ => None,
        }
    }
}

/// The best play that `next_rack` had on `board`, if its best after `play` scores much less.
fn blocked_play(
    board: &Board,
    play: &Play,
    next_rack: &Tiles,
    lexicon: &Lexicon,
) -> Option<AlternativePlay> {
    let lost = *best_plays(lexicon, board, next_rack).first().filter(|_| !board.is_empty())?;
    let left =
        best_plays(lexicon, &board.after(play), next_rack).first().map_or(0, |best| best.score);
    let play = lost.play();
    let score = lost.score;
    let word = board.main_word(&play);
    let kept = next_rack.without(&play.spent());
    (score - left >= BLOCKED_POINTS).then_some(AlternativePlay { play, word, score, kept })
}

/// A triple-word square that `play` brings within reach.
fn opened_triple(board: &Board, play: &Play, lexicon: &Lexicon) -> Option<Square> {
    let before = reachable_triples(board, lexicon);
    let after = reachable_triples(&board.after(play), lexicon);
    after.into_iter().find(|square| !before.contains(square))
}

/// The free triple-word squares from which a rack's tiles along the edge would meet the board's.
fn reachable_triples(board: &Board, lexicon: &Lexicon) -> Vec<Square> {
    let grid = Grid::new(lexicon, board);
    let reaches = |triple: Square, direction: Direction, sign: isize| {
        let run = (0..RACK as isize).map_while(|by| triple.step(direction, sign * by));
        let mut run = run.take_while(|&square| grid.is_open(square, direction));
        run.any(|square| Direction::BOTH.iter().any(|&way| board.has_neighbour(square, way)))
    };
    let is_edge = |line: usize| line.is_multiple_of(Square::SIDE - 1);
    let triples = Square::all().filter(|square| square.premium() == Some(Premium::TripleWord));
    let within_reach = |&triple: &Square| {
        let edges = [(triple.row(), Direction::Across), (triple.column(), Direction::Down)];
        let mut edges = edges.into_iter().filter(|&(line, _)| is_edge(line));
        edges.any(|(_, direction)| reaches(triple, direction, 1) || reaches(triple, direction, -1))
    };
    triples.filter(within_reach).collect()
}
