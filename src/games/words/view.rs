//! What one viewer may know of a game.

use super::{Board, CustomStart, HouseRules, Play, RACK, Tiles, Transcript};
use super::{Square, Tile};
use crate::games::{Forfeit, Seat};

/// What one viewer may know of a game.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct View {
    pub rules: HouseRules,
    pub board: Board,
    /// In the order of play.
    pub players: Vec<PlayerView>,
    pub turns: Vec<PublicTurn>,
    /// How many tiles the bag holds.
    pub bag: usize,
    /// Whether the game ends if the player to move scores nothing.
    pub pass_ends_game: bool,
    /// Whether the last play can still be challenged.
    pub may_challenge: bool,
    /// Whether it must be challenged or accepted, since it ends the game.
    pub awaits_answer: bool,
    /// The viewer's own tiles. A spectator has none.
    pub hand: Option<Hand>,
    /// The whole game, once it is over.
    pub transcript: Option<Transcript>,
    /// Once it is over, the indices of its turns that went down with an unknown word.
    pub phonies: Vec<usize>,
}

/// What is public about a player.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct PlayerView {
    pub seat: Seat,
    pub score: i32,
    /// How many tiles are on the rack.
    pub tiles: usize,
    /// The minutes of overtime that have been started. `score` has been charged for them.
    pub minutes_over: u8,
    pub has_left: bool,
}

/// What only the viewer knows.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Hand {
    pub seat: Seat,
    pub rack: Tiles,
    /// The unknown words that cost the viewer their latest turn, if any.
    pub refused: Vec<String>,
}

/// A turn as the whole table saw it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PublicTurn {
    pub seat: Seat,
    pub public_move: PublicMove,
    pub score: i32,
}

/// A turn's public part, which never reveals a rack.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum PublicMove {
    Played(Play),
    /// A play had an unknown word, and cost the turn. It is not shown, since its tiles went back to
    /// the rack.
    LostTurn,
    /// The player's last play was challenged, and had an unknown word.
    TakenOff(Play),
    /// The player's last play was challenged, and stands.
    Upheld,
    /// The player challenged a good play, at the cost of the turn.
    LostChallenge,
    /// The player challenged a good play, at the cost of points.
    ChallengePenalty,
    Exchanged(usize),
    Passed,
    Left(Forfeit),
}

impl View {
    /// The viewer's tiles. A spectator has none.
    pub fn rack(&self) -> Tiles {
        self.hand.as_ref().map(|hand| hand.rack.clone()).unwrap_or_default()
    }

    /// The tiles in the bag and on the others' racks, taken together.
    pub fn unseen(&self) -> Tiles {
        self.board.unplayed().without(&self.rack())
    }

    pub fn may_exchange(&self) -> bool {
        self.bag >= RACK
    }

    /// The play that can be challenged, and the board before it.
    pub fn open_play(&self) -> Option<(Board, Play)> {
        self.last_play().filter(|_| self.may_challenge)
    }

    /// The latest play and the board before it, unless it has come off again.
    pub fn last_play(&self) -> Option<(Board, Play)> {
        self.history().fold(None, |last, (before, seen)| match seen.public_move {
            PublicMove::Played(play) => Some((before, play)),
            PublicMove::TakenOff(_) => None,
            _ => last,
        })
    }

    /// It is empty, unless the game is played on from a position.
    pub fn first_board(&self) -> Board {
        CustomStart::board(self.rules.from.as_ref(), self.board.set())
    }

    /// The tiles of each play that is on the board, the oldest first.
    pub fn standing_plays(&self) -> Vec<Vec<(Square, Tile)>> {
        let mut plays = Vec::new();
        for (before, seen) in self.history() {
            match &seen.public_move {
                PublicMove::Played(play) => plays.push(before.placed(play).collect()),
                PublicMove::TakenOff(_) => drop(plays.pop()),
                _ => {}
            }
        }
        plays
    }

    /// Each turn, with the board as it stood before it, or before the play that it took off.
    pub fn history(&self) -> impl Iterator<Item = (Board, &PublicTurn)> {
        let mut board = self.first_board();
        let mut before_play = board.clone();
        self.turns.iter().map(move |seen| match &seen.public_move {
            PublicMove::Played(play) => {
                before_play = board.clone();
                board = board.after(play);
                (before_play.clone(), seen)
            }
            PublicMove::TakenOff(_) => {
                board = before_play.clone();
                (board.clone(), seen)
            }
            _ => (board.clone(), seen),
        })
    }
}

impl PublicMove {
    pub fn is_move(self) -> bool {
        !matches!(self, Self::TakenOff(_) | Self::Upheld | Self::ChallengePenalty | Self::Left(_))
    }
}

impl View {
    /// Whether someone with `rack` on `board` is where the viewer is in this game.
    pub fn resembles(&self, board: &Board, rack: &Tiles) -> bool {
        let is_own_rack = self.hand.as_ref().is_some_and(|hand| hand.rack == *rack);
        *board == self.board && (is_own_rack || !board.is_empty())
    }
}
