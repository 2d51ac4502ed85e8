//! Each player's chance of winning through a game, and the move that swung it most.

use super::study::Study;
use super::win_model::WinModel;
use super::{Transcript, TurnAction};

/// Keeps an estimate off 0 and 1, which stand for what is proved.
const LEAST_DOUBT: f32 = 1e-6;

pub struct Chances {
    /// Every player's chance before the first move.
    pub at_start: Vec<f32>,
    /// For each move, its index among the turns and every player's chance after it.
    pub after: Vec<(usize, Vec<f32>)>,
}

/// The move with the largest swing in its player's chance of winning, up or down.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TurningPoint {
    pub turn: usize,
    pub before: f32,
    pub after: f32,
}

impl Chances {
    /// A move that is missing from `study` is estimated from the scores and the bag alone.
    pub fn of(transcript: &Transcript, study: &Study) -> Self {
        let mut staying: Vec<_> = (0..transcript.players).collect();
        let at_start =
            by_scores(&vec![0; transcript.players], &staying, transcript.set.bag().len());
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
            staying.sort_by_key(|&player| (player <= mover, player));
            let mut chances = by_scores(&scores, &staying, snapshot.bag.saturating_sub(drawn));
            if let Some(studied) = study.of_turn(turn) {
                let others = &staying[..staying.len().saturating_sub(1)];
                chances = by_scores(&scores, others, snapshot.bag.saturating_sub(drawn));
                chances.iter_mut().for_each(|chance| *chance *= 1.0 - studied.win);
                chances[mover] = studied.win;
            }
            after.push((turn, chances));
        }
        let is_played_out =
            transcript.turns.iter().any(|turn| matches!(turn.action, TurnAction::Leftover(_)));
        if let Some((_, last)) = after.last_mut().filter(|_| is_played_out) {
            let winners = transcript.winners();
            last.fill(0.0);
            winners.iter().for_each(|&winner| last[winner] = 1.0 / winners.len() as f32);
        }
        Self { at_start, after }
    }

    pub fn turning_point(&self, transcript: &Transcript) -> Option<TurningPoint> {
        let earlier =
            [&self.at_start].into_iter().chain(self.after.iter().map(|(_, chances)| chances));
        let swings = earlier.zip(&self.after).map(|(before, (turn, after))| {
            let mover = transcript.turns[*turn].player;
            TurningPoint { turn: *turn, before: before[mover], after: after[mover] }
        });
        let size = |swing: &TurningPoint| (swing.after - swing.before).abs();
        swings.reduce(|largest, swing| if size(&swing) > size(&largest) { swing } else { largest })
    }
}

/// Each player's chance by the win model. `staying` lists those still in the game, from the next to
/// move.
fn by_scores(scores: &[i32], staying: &[usize], bag: usize) -> Vec<f32> {
    let standings: Vec<_> = staying.iter().map(|&player| scores[player] as f32).collect();
    let chance = |player| {
        let place = staying.iter().position(|&other| other == player);
        match place {
            None => 0.0,
            Some(_) if staying.len() == 1 => 1.0,
            Some(place) => WinModel::FITTED
                .chance(&standings, place, bag)
                .clamp(LEAST_DOUBT, 1.0 - LEAST_DOUBT),
        }
    };
    (0..scores.len()).map(chance).collect()
}
