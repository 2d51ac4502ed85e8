//! Each player's chance of winning through a game, and how much of its swing came of choices and
//! how much of draws.
//!
//! Every point goes by the same knowledge: the board, the scores, and the tiles that each player
//! last kept. Going by each mover's own would make a zigzag whenever one of them held something
//! good.

use super::study::Study;
use super::win_model::WinModel;
use super::{LeaveValues, RACK, Transcript, TurnAction, TurnSnapshot};

/// Keeps an estimate off 0 and 1, which stand for what is proved.
const LEAST_DOUBT: f32 = 1e-6;

pub struct Chances {
    /// Every player's chance before the first move.
    pub at_start: Vec<f32>,
    /// For each move, its index among the turns and every player's chance after it.
    pub after: Vec<(usize, Vec<f32>)>,
}

/// How a game went from its start to its end, for the player who came out ahead.
pub struct Swing {
    pub player: usize,
    /// Their chance after the last move.
    pub chance: f32,
    /// The chance that the others' choices gave them, less what their own cost.
    pub by_choices: f32,
    /// The rest. It includes the choices that could not be studied.
    pub by_draws: f32,
    pub turning_point: TurningPoint,
}

/// The move that did most for that player.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TurningPoint {
    /// The costliest choice of another's.
    Choice { turn: usize },
    /// No such choice was costly. This rack raised the player's chance the most.
    Draw { turn: usize, before: f32, after: f32 },
}

impl TurningPoint {
    pub fn turn(self) -> usize {
        let (Self::Choice { turn } | Self::Draw { turn, .. }) = self;
        turn
    }
}

impl Chances {
    /// A move that is missing from `study` is estimated from the scores, the leaves and the bag.
    pub fn of(transcript: &Transcript, study: &Study) -> Self {
        let mut staying: Vec<_> = (0..transcript.players).collect();
        let mut leaves = vec![0.0; transcript.players];
        let first: Vec<_> = transcript.first_scores().iter().map(|&score| score as f32).collect();
        let at_start = by_model(&first, &staying, transcript.first_board().unplayed().len());
        let mut after = Vec::new();
        for (turn, (snapshot, scores)) in
            transcript.snapshots().zip(transcript.running_scores()).enumerate()
        {
            let mover = snapshot.turn.player;
            let drawn = match &snapshot.turn.action {
                TurnAction::Left(_) => {
                    staying.retain(|&player| player != mover);
                    continue;
                }
                TurnAction::Play(play) => play.tiles().len(),
                action if action.is_move() => 0,
                _ => continue,
            };
            let bag = snapshot.bag.saturating_sub(drawn);
            leaves[mover] = leave_value(&snapshot);
            let standings: Vec<_> =
                scores.iter().zip(&leaves).map(|(&score, leave)| score as f32 + leave).collect();
            staying.sort_by_key(|&player| (player <= mover, player));
            let mut chances = by_model(&standings, &staying, bag);
            if let Some(studied) = study.of_turn(turn) {
                let others = &staying[..staying.len().saturating_sub(1)];
                chances = by_model(&standings, others, bag);
                // The study deals the others' racks at random. That misses less of what they kept
                // as the bag runs out.
                let kept: f32 = chances.iter().zip(&leaves).map(|(share, it)| share * it).sum();
                let unknown = snapshot.bag as f32 / (snapshot.bag + RACK) as f32;
                let win = shifted(studied.win, -kept * unknown, bag);
                chances.iter_mut().for_each(|chance| *chance *= 1.0 - win);
                chances[mover] = win;
            }
            after.push((turn, chances));
        }
        if let Some((_, last)) = after.last_mut().filter(|_| transcript.is_played_out()) {
            let winners = transcript.winners();
            last.fill(0.0);
            winners.iter().for_each(|&winner| last[winner] = 1.0 / winners.len() as f32);
        }
        Self { at_start, after }
    }

    /// It is `None` for a game with no move.
    pub fn swing(&self, transcript: &Transcript, study: &Study) -> Option<Swing> {
        let (_, last) = self.after.last()?;
        let player = (0..last.len()).max_by(|&one, &other| last[one].total_cmp(&last[other]))?;
        let earlier =
            [&self.at_start].into_iter().chain(self.after.iter().map(|(_, chances)| chances));
        let mut by_choices = 0.0;
        let mut best_draw: Option<(usize, f32, f32)> = None;
        for (before, (turn, after)) in earlier.zip(&self.after) {
            let mover = transcript.turns[*turn].player;
            let cost = study.of_turn(*turn).map_or(0.0, |studied| studied.cost());
            // What a mover gives away goes to the others, in proportion to their chances.
            let gain = match mover == player {
                true => -cost,
                false => cost * after[player] / (1.0 - after[mover]).max(LEAST_DOUBT),
            };
            by_choices += gain;
            let drawn = (after[player] - gain).clamp(0.0, 1.0);
            if best_draw.is_none_or(|(_, from, to)| drawn - before[player] > to - from) {
                best_draw = Some((*turn, before[player], drawn));
            }
        }
        let mut costly = study.costly().into_iter().map(|studied| studied.turn);
        let choice = costly.find(|&turn| transcript.turns[turn].player != player);
        let (turn, before, after) = best_draw?;
        let draw = TurningPoint::Draw { turn, before, after };
        Some(Swing {
            player,
            chance: last[player],
            by_choices,
            by_draws: last[player] - self.at_start[player] - by_choices,
            turning_point: choice.map_or(draw, |turn| TurningPoint::Choice { turn }),
        })
    }
}

/// The value of the tiles that a move kept, where they are known and more are to be drawn.
fn leave_value(snapshot: &TurnSnapshot) -> f32 {
    let kept =
        snapshot.rack().filter(|_| snapshot.bag > 0).and_then(|rack| match &snapshot.turn.action {
            TurnAction::Play(play) => Some(rack.without(&play.spent())),
            TurnAction::Exchange { tiles, .. } if !tiles.is_empty() => Some(rack.without(tiles)),
            _ => None,
        });
    kept.map_or(0.0, |kept| LeaveValues::learned(snapshot.board.set()).of(&kept))
}

/// What `chance` becomes with a lead of so many more `points`. A certainty stays one.
fn shifted(chance: f32, points: f32, bag: usize) -> f32 {
    let weight = chance * (points / WinModel::FITTED.scale(bag)).exp();
    weight / (weight + (1.0 - chance))
}

/// Each player's chance by the win model. `staying` lists those still in the game, from the next to
/// move.
fn by_model(standings: &[f32], staying: &[usize], bag: usize) -> Vec<f32> {
    let in_order: Vec<_> = staying.iter().map(|&player| standings[player]).collect();
    let chance = |player| {
        let place = staying.iter().position(|&other| other == player);
        match place {
            None => 0.0,
            Some(_) if staying.len() == 1 => 1.0,
            Some(place) => {
                WinModel::FITTED.chance(&in_order, place, bag).clamp(LEAST_DOUBT, 1.0 - LEAST_DOUBT)
            }
        }
    };
    (0..standings.len()).map(chance).collect()
}
