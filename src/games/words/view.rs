//! What one viewer may know of a game.

use super::{Board, HouseRules, Play, RACK, Tiles, Transcript};
use crate::games::{Forfeit, Seat};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct View {
    pub rules: HouseRules,
    pub board: Board,
    /// In the order of play.
    pub players: Vec<Player>,
    pub turns: Vec<Seen>,
    /// How many tiles the bag holds.
    pub bag: usize,
    /// Whether the game ends if the player to move scores nothing.
    pub pass_ends_game: bool,
    /// The viewer's own tiles. A spectator has none.
    pub hand: Option<Hand>,
    /// The whole game, once it is over.
    pub transcript: Option<Transcript>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Player {
    pub seat: Seat,
    pub score: i32,
    /// How many tiles are on the rack.
    pub tiles: usize,
    pub has_left: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Hand {
    pub seat: Seat,
    pub rack: Tiles,
    /// The unknown words that cost the viewer their latest turn, if any did.
    pub refused: Vec<String>,
}

/// A turn as the whole table saw it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Seen {
    pub seat: Seat,
    pub deed: Deed,
    pub score: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Deed {
    Played(Play),
    /// The play is not shown, since its tiles went back to the rack.
    LostTurn,
    Exchanged(usize),
    Passed,
    Left(Forfeit),
}

impl View {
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

    /// Each turn, with the board as it stood before it.
    pub fn history(&self) -> impl Iterator<Item = (Board, &Seen)> {
        let mut board = Board::new(self.board.set());
        self.turns.iter().map(move |seen| {
            let before = board.clone();
            if let Deed::Played(play) = &seen.deed {
                board = board.after(play);
            }
            (before, seen)
        })
    }
}
