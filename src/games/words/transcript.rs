//! A game with nothing hidden: one that is over, or one read from a file.

use super::{Board, CustomStart, Play, RACK, Tile, TileSet, Tiles};
use crate::games::Forfeit;

/// A whole game, as on a score sheet.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Transcript {
    pub set: TileSet,
    pub players: usize,
    /// The position that it was played on from, if any. GCG cannot hold that.
    pub start: Option<CustomStart>,
    pub turns: Vec<Turn>,
}

/// A move, or something else that is written on the score sheet.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Turn {
    /// The player's place in the order of play.
    pub player: usize,
    /// As much of the rack as is known, or was written down.
    pub rack: Tiles,
    pub action: TurnAction,
    pub score: i32,
}

/// What a line of the score sheet records.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum TurnAction {
    Play(Play),
    /// A play that was taken back, at the cost of the turn.
    Withdrawn(Play),
    /// `tiles` is empty where only their number is known.
    Exchange {
        count: usize,
        tiles: Tiles,
    },
    Pass,
    /// A challenge of a good play, at the cost of the turn.
    LostChallenge,
    Left(Forfeit),
    /// Tiles left over at the end: the player's own, or those of the others.
    Leftover(Tiles),
    ChallengeBonus,
    /// A challenge of a good play, at the cost of points.
    ChallengePenalty,
    TimePenalty,
}

impl Turn {
    /// Whether the rack of a move cannot be right. A partly known rack may lack some of the tiles
    /// that were played, as long as there is room for them.
    pub fn has_doubtful_rack(&self, set: TileSet) -> bool {
        let lacking = match &self.action {
            TurnAction::Play(play) | TurnAction::Withdrawn(play) => {
                play.spent().without(&self.rack).len()
            }
            TurnAction::Exchange { tiles, .. } => tiles.without(&self.rack).len(),
            _ => 0,
        };
        self.rack.len() + lacking > RACK || self.rack.count(Tile::BLANK) > set.blanks()
    }
}

impl TurnAction {
    /// Whether it takes a turn, unlike a bonus, a penalty or leaving.
    pub fn is_move(&self) -> bool {
        matches!(
            self,
            Self::Play(_)
                | Self::Withdrawn(_)
                | Self::Exchange { .. }
                | Self::Pass
                | Self::LostChallenge
        )
    }
}

/// A turn, with the board and the tile counts just before it.
pub struct TurnSnapshot<'a> {
    pub turn: &'a Turn,
    pub board: Board,
    pub bag: usize,
    /// How many tiles the player held.
    pub held: usize,
}

impl TurnSnapshot<'_> {
    /// The player's rack, if all of it is known.
    pub fn rack(&self) -> Option<&Tiles> {
        let is_sound = !self.turn.has_doubtful_rack(self.board.set());
        Some(&self.turn.rack).filter(|rack| is_sound && rack.len() >= self.held.max(1))
    }
}

impl Transcript {
    pub fn first_board(&self) -> Board {
        CustomStart::board(self.start.as_ref(), self.set)
    }

    /// Every player's score before the first turn.
    pub fn first_scores(&self) -> Vec<i32> {
        (0..self.players).map(|player| CustomStart::score(self.start.as_ref(), player)).collect()
    }

    /// Whether it went on to the counting of the leftover tiles.
    pub fn is_played_out(&self) -> bool {
        self.turns.iter().any(|turn| matches!(turn.action, TurnAction::Leftover(_)))
    }

    /// Whether it was played out, or went on until too few were left in it.
    pub fn is_finished(&self) -> bool {
        let left = self.turns.iter().filter(|turn| matches!(turn.action, TurnAction::Left(_)));
        self.is_played_out() || left.count() + 1 >= self.players.max(2)
    }

    /// The player whose move follows the last.
    pub fn next_mover(&self) -> usize {
        let last = self.turns.iter().rfind(|turn| turn.action.is_move());
        last.map_or(0, |turn| (turn.player + 1) % self.players)
    }

    /// Each turn, with the state before it.
    pub fn snapshots(&self) -> impl Iterator<Item = TurnSnapshot<'_>> {
        let mut board = self.first_board();
        let unplayed = board.unplayed().len();
        let mut held = vec![RACK; self.players];
        if let Some(start) = self.start.as_ref().filter(|start| start.position().bag() == 0) {
            held = vec![start.position().rack.len(), start.position().unseen().len()];
        }
        let mut bag = unplayed.saturating_sub(held.iter().sum());
        self.turns.iter().map(move |turn| {
            let held = &mut held[turn.player];
            let snapshot = TurnSnapshot { turn, board: board.clone(), bag, held: *held };
            match &turn.action {
                TurnAction::Play(play) => {
                    let drawn = play.tiles().len().min(bag);
                    *held = (*held + drawn).saturating_sub(play.tiles().len());
                    board = board.after(play);
                    bag -= drawn;
                }
                TurnAction::Left(_) => bag += std::mem::take(held),
                _ => {}
            }
            snapshot
        })
    }

    /// The move number, from 1, of the turn with this index. Bonuses and penalties are not counted.
    pub fn move_number(&self, turn: usize) -> usize {
        self.turns.iter().take(turn + 1).filter(|turn| turn.action.is_move()).count()
    }

    /// The board at the end.
    pub fn board(&self) -> Board {
        self.turns.iter().fold(self.first_board(), |board, turn| match &turn.action {
            TurnAction::Play(play) => board.after(play),
            _ => board,
        })
    }

    /// Every player's score after each turn.
    pub fn running_scores(&self) -> impl Iterator<Item = Vec<i32>> {
        let mut scores = self.first_scores();
        self.turns.iter().map(move |turn| {
            scores[turn.player] += turn.score;
            scores.clone()
        })
    }

    /// Every player's final score.
    pub fn scores(&self) -> Vec<i32> {
        self.running_scores().last().unwrap_or_else(|| self.first_scores())
    }

    pub fn turns_of(&self, player: usize) -> impl Iterator<Item = &Turn> {
        self.turns.iter().filter(move |turn| turn.player == player)
    }

    /// Those with the highest score among the players who stayed.
    pub fn winners(&self) -> Vec<usize> {
        let scores = self.scores();
        let stayed = (0..self.players).filter(|&player| {
            !self.turns_of(player).any(|turn| matches!(turn.action, TurnAction::Left(_)))
        });
        let top = stayed.clone().map(|player| scores[player]).max();
        stayed.filter(|&player| Some(scores[player]) == top).collect()
    }
}
