//! What one viewer may know of a game of Codebreaker.

use serde::{Deserialize, Serialize};

use super::{Code, Help, HouseRules, Row, Setup};
use crate::games::{Forfeit, Seat};

/// What one viewer may know of a game.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct View {
    pub rules: HouseRules,
    /// Everyone who was dealt in, in the order of play.
    pub players: Vec<Progress>,
    /// The viewer's own board. A spectator has none.
    pub own: Option<Board>,
    /// The guesses that the viewer's adviser has named for their next turn.
    pub advised: Vec<Code>,
    /// The secret and everyone's rows, once the game is over.
    pub ending: Option<Ending>,
}

/// What is public about a player while the game runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Progress {
    pub seat: Seat,
    pub used: usize,
    pub status: PlayerStatus,
}

/// Whether a player is still guessing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum PlayerStatus {
    Guessing,
    Cracked,
    Out(Forfeit),
}

/// One player's turns.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    pub seat: Seat,
    pub turns: Vec<Turn>,
}

/// A row, and how it came to be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Turn {
    #[serde(flatten)]
    pub row: Row,
    pub author: Author,
    /// Whether the player knew that no further guess would be allowed.
    pub last_allowed: bool,
}

/// Who chose a guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Author {
    Player,
    Advice,
    Autopilot,
}

/// What is revealed when the game is over.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Ending {
    pub secret: Code,
    /// Everyone's rows, in the order of play.
    pub boards: Vec<Board>,
}

/// One player's rows and the setup they were guessed in: all that an engine is ever given.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Knowledge {
    pub setup: Setup,
    pub rows: Vec<Row>,
}

impl View {
    /// Whether `known` holds the viewer's latest row in this game.
    pub fn resembles(&self, known: &Knowledge) -> bool {
        let latest = self.own.as_ref().and_then(|board| board.turns.last());
        known.setup == self.rules.setup && latest.is_some_and(|turn| known.rows.contains(&turn.row))
    }
}

impl Knowledge {
    /// The knowledge of a player who has played `turns`.
    pub fn after(setup: Setup, turns: &[Turn]) -> Self {
        Self { setup, rows: turns.iter().map(|turn| turn.row).collect() }
    }

    /// The same with one more row.
    pub fn with(&self, row: Row) -> Self {
        Self { setup: self.setup, rows: [&self.rows[..], &[row]].concat() }
    }

    /// The number, from 1, of the first row that shows that `code` is not the secret.
    pub fn contradicting_row(&self, code: Code) -> Option<usize> {
        self.rows.iter().position(|row| !row.allows(code)).map(|index| index + 1)
    }
}

impl Board {
    pub fn is_cracked(&self) -> bool {
        self.turns.last().is_some_and(|turn| turn.row.is_hit())
    }
}

impl View {
    pub fn own_turns(&self) -> &[Turn] {
        self.own.as_ref().map_or(&[], |board| &board.turns)
    }

    /// The viewer's rows, for the engine.
    pub fn knowledge(&self) -> Knowledge {
        Knowledge::after(self.rules.setup, self.own_turns())
    }

    /// Whether the viewer is a player with guesses still to make.
    pub fn is_guessing(&self) -> bool {
        self.guesses_left() > 0
    }

    /// The help due to the viewer now: none for anyone with no guess left to make.
    pub fn help(&self) -> Help {
        let board = self.own.as_ref().filter(|_| self.is_guessing());
        board.map_or(Help::None, |board| self.rules.help_for(board.seat))
    }

    /// How many more guesses the viewer gets: up to the limit, or to the end of the round in
    /// which someone has cracked the code.
    pub fn guesses_left(&self) -> usize {
        let seat = self.own.as_ref().map(|board| board.seat);
        let Some(own) = self.players.iter().find(|player| Some(player.seat) == seat) else {
            return 0;
        };
        if own.status != PlayerStatus::Guessing || self.ending.is_some() {
            return 0;
        }
        last_round(&self.rules, self.players.iter().copied()).saturating_sub(own.used)
    }
}

/// The round after which the game will end, unless someone cracks the code sooner.
pub(super) fn last_round(rules: &HouseRules, mut players: impl Iterator<Item = Progress>) -> usize {
    let cracked = players.find(|player| player.status == PlayerStatus::Cracked);
    cracked.map_or(usize::from(rules.guesses), |player| player.used)
}
