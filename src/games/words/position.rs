//! What the player to move knows, which is all that the engines are told.

use super::{Board, RACK, Tiles, View};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    pub board: Board,
    pub rack: Tiles,
    pub score: i32,
    /// Those who are still in the game, from the next to move onward.
    pub rivals: Vec<Rival>,
    /// Whether the game ends if the mover scores nothing.
    pub pass_ends_game: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rival {
    pub score: i32,
    /// How many tiles are on the rack.
    pub tiles: usize,
}

impl Position {
    /// The position of a viewer whose turn it is. A spectator has none.
    pub fn of(view: &View) -> Option<Self> {
        let hand = view.hand.as_ref()?;
        let own = view.players.iter().position(|player| player.seat == hand.seat)?;
        let (earlier, later) = (&view.players[..own], &view.players[own + 1..]);
        let staying = later.iter().chain(earlier).filter(|player| !player.has_left);
        Some(Self {
            board: view.board.clone(),
            rack: hand.rack.clone(),
            score: view.players[own].score,
            rivals: staying.map(|rival| Rival { score: rival.score, tiles: rival.tiles }).collect(),
            pass_ends_game: view.pass_ends_game,
        })
    }

    /// The tiles in the bag and on the others' racks, taken together.
    pub fn unseen(&self) -> Tiles {
        self.board.unplayed().without(&self.rack)
    }

    /// How many tiles the bag holds.
    pub fn bag(&self) -> usize {
        self.unseen().len().saturating_sub(self.rivals.iter().map(|rival| rival.tiles).sum())
    }

    pub(super) fn may_exchange(&self) -> bool {
        self.bag() >= RACK
    }
}
