//! How the chances moved through an open game, and where they moved most.

use rand::SeedableRng;
use rand::rngs::SmallRng;

use super::robot::{self, Effort};
use super::{Colour, Eyes, Move, Ply, Transcript};
use crate::games::Budget;

const PLAYOUTS: usize = 4_000;
const MOST_SWINGS: usize = 3;
/// A smaller loss than this may be the noise of the playouts.
const LEAST_SWING: f32 = 0.12;

#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    /// Red's chance of winning before the first ply, and after each.
    pub chances: Vec<f32>,
    /// The plies that cost their players most, in the order of play.
    pub swings: Vec<Swing>,
    /// Whether the budget left some position with fewer playouts than it should have had.
    pub is_hurried: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Swing {
    /// The ply's number, from 1.
    pub number: usize,
    pub by: Colour,
    pub played: Ply,
    pub better: Move,
    /// How far the player's chance fell.
    pub loss: f32,
}

/// Reviews an open game. A dark one has no chances that both players could have known.
pub fn review(transcript: &Transcript, budget: Budget) -> Option<Review> {
    if transcript.start().variant.is_dark() {
        return None;
    }
    // A fixed seed gives a game the same graph each time it is looked at.
    let rng = &mut SmallRng::seed_from_u64(0);
    let positions = transcript.plies().len() + 1;
    let (mut chances, mut advised, mut is_hurried) = (Vec::new(), Vec::new(), false);
    for plies in 0..positions {
        let sight = transcript.sight(Eyes::All, plies);
        let (start, board, mover) = (sight.start(), *sight.board(), sight.mover());
        if let Some(joined) = board.joined() {
            chances.push(f32::from(u8::from(start.variant.winner(joined) == Colour::Red)));
            break;
        }
        let share = Effort { playouts: usize::MAX, budget }.share(positions - plies);
        let advice = robot::advise(&sight, Effort { playouts: PLAYOUTS, ..share }, rng);
        is_hurried |= share.budget.is_spent();
        chances.push(if mover == Colour::Red { advice.chance } else { 1.0 - advice.chance });
        advised.push((mover, advice.best));
    }
    let swings = swings(transcript, &chances, &advised);
    Some(Review { chances, swings, is_hurried })
}

fn swings(transcript: &Transcript, chances: &[f32], advised: &[(Colour, Move)]) -> Vec<Swing> {
    let plies = transcript.plies().iter().zip(advised).zip(chances.windows(2)).enumerate();
    let mut swings: Vec<_> = plies
        .map(|(index, ((&played, &(by, better)), pair))| {
            let loss = if by == Colour::Red { pair[0] - pair[1] } else { pair[1] - pair[0] };
            Swing { number: index + 1, by, played, better, loss }
        })
        .filter(|swing| swing.loss >= LEAST_SWING && swing.played.attempt() != swing.better)
        .collect();
    swings.sort_by(|a, b| b.loss.total_cmp(&a.loss));
    swings.truncate(MOST_SWINGS);
    swings.sort_by_key(|swing| swing.number);
    swings
}
