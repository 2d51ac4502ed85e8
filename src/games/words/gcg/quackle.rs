//! The lines that bring Quackle to a game's true final scores.
//!
//! Quackle counts no penalty and no loss of a player's own leftover tiles. It does take two kinds
//! of line with any sign: `(challenge)`, which it adds to the move before it, and one `(TILES)` at
//! the end. Written with no total and after a note, they are only more of that note to macondo.

use super::UNKNOWN_RACK;
use crate::games::words::{Tiles, Transcript, TurnAction};

/// Quackle ends a game after this many scoreless turns, however many are playing.
const SCORELESS_TURNS: usize = 6;

/// A move that counts in Quackle, and so can carry a correction.
#[derive(Clone, Copy)]
struct Carrier {
    /// The last of its turns: the move itself, or a bonus after it.
    turn: usize,
    /// What Quackle already adds to the board's score for it.
    addition: i32,
}

/// A game as Quackle counts it, before any leftover tiles.
struct Count {
    scores: Vec<i32>,
    /// Each player's last move that was not withdrawn.
    carriers: Vec<Option<Carrier>>,
    /// The move after which Quackle ends the game for its scoreless turns.
    passed_out: Option<usize>,
    has_gone_out: bool,
}

impl Count {
    fn of(transcript: &Transcript) -> Self {
        let mut count = Self {
            scores: vec![0; transcript.players],
            carriers: vec![None; transcript.players],
            passed_out: None,
            has_gone_out: false,
        };
        let mut last_mover = None;
        let mut scoreless = 0;
        for (turn, snapshot) in transcript.snapshots().enumerate() {
            let player = snapshot.turn.player;
            let written = snapshot.turn.score;
            let (score, addition) = match &snapshot.turn.action {
                TurnAction::Play(play) => {
                    let due = snapshot.board.score(play);
                    count.has_gone_out |= snapshot.bag == 0 && play.tiles().len() == snapshot.held;
                    if written < 0 { (due, 0) } else { (written, written - due) }
                }
                TurnAction::ChallengeBonus => {
                    if let Some(mover) = last_mover {
                        count.replace_addition(mover, Carrier { turn, addition: written });
                    }
                    continue;
                }
                action if action.is_move() => (0, 0),
                _ => continue,
            };
            let is_withdrawn = matches!(snapshot.turn.action, TurnAction::Withdrawn(_));
            last_mover = Some(player).filter(|_| !is_withdrawn);
            if !is_withdrawn {
                count.scores[player] += score;
                count.carriers[player] = Some(Carrier { turn, addition });
            }
            scoreless = if score == 0 { scoreless + 1 } else { 0 };
            if scoreless >= SCORELESS_TURNS && !snapshot.board.is_empty() {
                count.passed_out = Some(turn);
                break;
            }
        }
        count
    }

    fn replace_addition(&mut self, player: usize, carrier: Carrier) {
        let replaced = self.carriers[player].replace(carrier).map_or(0, |old| old.addition);
        self.scores[player] += carrier.addition - replaced;
    }
}

/// The leftover tiles that a player was credited or charged for.
fn leftover(transcript: &Transcript, player: usize) -> Tiles {
    let tiles = transcript.turns_of(player).find_map(|turn| match &turn.action {
        TurnAction::Leftover(tiles) => Some(tiles.clone()),
        _ => None,
    });
    tiles.unwrap_or_default()
}

/// Whether Quackle comes to the true scores by the game's own lines.
fn is_counted_right(transcript: &Transcript, count: &Count) -> bool {
    let mut scores = count.scores.clone();
    let mut gains = transcript.turns.iter().filter(|turn| {
        matches!(turn.action, TurnAction::Leftover(_)) && turn.rack.is_empty() && turn.score >= 0
    });
    let gain = gains.next_back().inspect(|turn| scores[turn.player] += turn.score);
    let adds_own_ending = count.passed_out.is_some() || count.has_gone_out && gain.is_none();
    scores == transcript.scores() && !(adds_own_ending && is_over(transcript))
}

fn is_over(transcript: &Transcript) -> bool {
    transcript.turns.last().is_some_and(|turn| {
        matches!(
            turn.action,
            TurnAction::Leftover(_) | TurnAction::TimePenalty | TurnAction::Left(_)
        )
    })
}

/// The lines for Quackle alone, each with the turn that it follows. If there are any, Quackle must
/// not read the game's own lines of leftover tiles.
pub fn corrections(transcript: &Transcript, nicks: &[String]) -> Vec<(usize, String)> {
    let mut count = Count::of(transcript);
    let has_moves = transcript.turns.iter().any(|turn| turn.action.is_move());
    if !has_moves || is_counted_right(transcript, &count) {
        return Vec::new();
    }
    let mut lines = Vec::new();
    let players = 0..transcript.players;
    // Quackle then charges the others for their racks, which it would have to guess.
    if let Some(turn) = count.passed_out {
        for player in players.clone().filter(|&player| player != transcript.turns[turn].player) {
            let rack = leftover(transcript, player);
            count.scores[player] -= transcript.set.worth(&rack);
            lines.extend((!rack.is_empty()).then(|| (turn, format!("#rack{} {rack}", player + 1))));
        }
    }
    let scores = transcript.scores();
    let lacking = |player: usize| scores[player] - count.scores[player];
    // The line at the end goes to the player whose correction would else come earliest.
    let earliest =
        |&player: &usize| (lacking(player) == 0, count.carriers[player].map(|it| it.turn));
    let last = players.clone().min_by_key(earliest).filter(|_| is_over(transcript));
    for player in players.filter(|&player| Some(player) != last && lacking(player) != 0) {
        lines.extend(count.carriers[player].map(|Carrier { turn, addition }| {
            let points = addition + lacking(player);
            (turn, format!(">{}: {UNKNOWN_RACK} (challenge) {points:+}", nicks[player]))
        }));
    }
    lines.extend(last.map(|player| {
        let tiles = leftover(transcript, player);
        (transcript.turns.len() - 1, format!(">{}: ({tiles}) {:+}", nicks[player], lacking(player)))
    }));
    lines
}
