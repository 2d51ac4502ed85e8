//! What the player to move knows, which is all that the engines are told.

use super::rules::SCORELESS_ROUNDS;
use super::win_model::WinModel;
use super::{Board, RACK, Tiles, Transcript, TurnAction, View};

/// What the player to move knows.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    pub board: Board,
    pub rack: Tiles,
    pub score: i32,
    /// Those who are still in the game, from the next to move onward.
    pub opponents: Vec<Opponent>,
    /// Whether the game ends if the mover's turn scores nothing.
    pub pass_ends_game: bool,
}

/// What is public about another player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Opponent {
    pub score: i32,
    /// How many tiles are on the rack.
    pub tiles: usize,
}

impl Position {
    /// The position of a viewer whose turn it is. A spectator has none.
    pub fn of(view: &View) -> Option<Self> {
        let hand = view.hand.as_ref()?;
        let own = view.players.iter().position(|player| player.seat == hand.seat)?;
        let earlier = &view.players[..own];
        let later = &view.players[own + 1..];
        let staying = later.iter().chain(earlier).filter(|player| !player.has_left);
        Some(Self {
            board: view.board.clone(),
            rack: hand.rack.clone(),
            score: view.players[own].score,
            opponents: staying
                .map(|opponent| Opponent { score: opponent.score, tiles: opponent.tiles })
                .collect(),
            pass_ends_game: view.pass_ends_game,
        })
    }

    /// The position before one of the turns of a game, if the whole rack is known and the tiles add
    /// up.
    pub fn before(transcript: &Transcript, turn: usize) -> Option<Self> {
        let snapshots: Vec<_> = transcript.snapshots().collect();
        let earlier = &transcript.turns[..turn];
        let (snapshot, later) = snapshots[turn..].split_first()?;
        let own = |player| earlier.iter().filter(move |turn| turn.player == player);
        let first_scores = transcript.first_scores();
        let score =
            |player: usize| own(player).fold(first_scores[player], |sum, turn| sum + turn.score);
        let others =
            (1..transcript.players).map(|step| (snapshot.turn.player + step) % transcript.players);
        let staying = others
            .filter(|&player| !own(player).any(|turn| matches!(turn.action, TurnAction::Left(_))));
        let opponent = |player| {
            let next = later.iter().find(|snapshot| snapshot.turn.player == player);
            Opponent { score: score(player), tiles: next.map_or(RACK, |snapshot| snapshot.held) }
        };
        let opponents: Vec<_> = staying.map(opponent).collect();
        let scoreless = earlier
            .iter()
            .rev()
            .filter(|turn| turn.action.is_move())
            .take_while(|turn| turn.score == 0);
        let position = Self {
            board: snapshot.board.clone(),
            rack: snapshot.rack()?.clone(),
            score: score(snapshot.turn.player),
            pass_ends_game: scoreless.count() + 1
                >= usize::from(SCORELESS_ROUNDS) * (opponents.len() + 1),
            opponents,
        };
        let shown: Tiles =
            position.board.tiles().map(|(_, tile)| tile).chain(position.rack.iter()).collect();
        let adds_up = transcript.set.bag().holds(&shown) && position.bag() == snapshot.bag;
        let has_opponents = !position.opponents.is_empty()
            && position.opponents.iter().all(|opponent| opponent.tiles > 0);
        (adds_up && has_opponents && position.unseen().len() >= position.opponents.len())
            .then_some(position)
    }

    /// How far the mover is ahead of the best of the others.
    pub fn lead(&self) -> i32 {
        self.score - self.opponents.iter().map(|opponent| opponent.score).max().unwrap_or(0)
    }

    /// The chance of winning an endgame in which the mover gains `value` on the other.
    pub(super) fn chance_after_gaining(&self, value: i32, is_proved: bool) -> f32 {
        let lead = self.lead() + value;
        let win_model = WinModel::FITTED;
        match is_proved {
            true => (lead.signum() + 1) as f32 / 2.0,
            // The value already counts the advantage of moving next, which the model would add
            // again.
            false => win_model.chance(&[lead as f32 - win_model.turn(2, 0), 0.0], 0, 0),
        }
    }

    /// The result of a pass that ends the game, if it is the same whatever the others hold.
    pub(super) fn chance_of_last_pass(&self) -> Option<f32> {
        let set = self.board.set();
        let mut points: Vec<_> = self.unseen().iter().map(|tile| set.points(tile)).collect();
        points.sort_unstable();
        let own = self.score - set.worth(&self.rack);
        let highest = |it: &Opponent| it.score - points.iter().take(it.tiles).sum::<i32>();
        let lowest = |it: &Opponent| it.score - points.iter().rev().take(it.tiles).sum::<i32>();
        let wins = self.opponents.iter().all(|opponent| highest(opponent) < own);
        let loses = self.opponents.iter().any(|opponent| lowest(opponent) > own);
        (self.pass_ends_game && (wins || loses)).then_some(f32::from(wins))
    }

    /// The tiles in the bag and on the others' racks, taken together.
    pub fn unseen(&self) -> Tiles {
        self.board.unplayed().without(&self.rack)
    }

    /// How many tiles the bag holds.
    pub fn bag(&self) -> usize {
        self.unseen()
            .len()
            .saturating_sub(self.opponents.iter().map(|opponent| opponent.tiles).sum())
    }

    pub(super) fn may_exchange(&self) -> bool {
        self.bag() >= RACK
    }
}
