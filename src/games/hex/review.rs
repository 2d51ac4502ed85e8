//! The review of an open game: the chance of winning after each ply, and the largest swings.

use rand::SeedableRng;
use rand::rngs::SmallRng;
use serde::{Deserialize, Serialize};

use super::robot::{self, Effort};
use super::{Colour, Move, Perspective, Ply, Size, Transcript, Variant};
use crate::games::Budget;

/// The effort for one position, counted in random playouts.
const WORK: usize = 4_000;
const MAX_SWINGS: usize = 3;
/// A smaller loss than this may be the noise of the playouts.
const MIN_SWING: f32 = 0.12;

/// The effort for one position. It is scaled down on large boards, where both the network's time
/// and the game's length grow with the cells, so that a review still fits a job's time.
fn work(variant: Variant, size: Size) -> usize {
    let [standard, own] = [Size::STANDARD, size].map(|size| usize::from(size.get()).pow(4));
    if variant == Variant::Open { WORK.min(WORK * standard / own) } else { WORK }
}

/// The review of an open game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Review {
    /// Red's chance of winning before the first ply, and after each.
    pub chances: Vec<f32>,
    /// The plies that cost their players most, in the order of play.
    pub swings: Vec<Swing>,
    /// Whether the budget left some position with fewer playouts than it should have had.
    pub is_hurried: bool,
}

/// A ply that cost its player much of the chance of winning.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Swing {
    /// The ply's number, from 1.
    pub number: usize,
    pub by: Colour,
    pub played: Ply,
    pub better: Move,
    /// How far the player's chance fell.
    pub loss: f32,
}

impl Review {
    /// How far each ply of `colour` lowered its chance of winning.
    pub fn losses(&self, game: &Transcript, colour: Colour) -> impl Iterator<Item = f32> {
        let mut position = game.position(0);
        game.plies().iter().zip(self.chances.windows(2)).filter_map(move |(&ply, chances)| {
            let mover = position.mover();
            position.apply(ply);
            (mover == colour).then(|| loss(mover, chances).max(0.0))
        })
    }
}

/// What `mover` lost between these two of Red's `chances`.
fn loss(mover: Colour, chances: &[f32]) -> f32 {
    if mover == Colour::Red { chances[0] - chances[1] } else { chances[1] - chances[0] }
}

/// Reviews an open game a position at a time.
pub struct Reviewer {
    transcript: Transcript,
    rng: SmallRng,
    chances: Vec<f32>,
    advised: Vec<(Colour, Move)>,
    is_hurried: bool,
}

impl Reviewer {
    /// Returns `None` for a dark game, which [`dark_review`](super::dark_review) handles.
    pub fn new(transcript: &Transcript) -> Option<Self> {
        (!transcript.start().variant.is_dark()).then(|| Self {
            transcript: transcript.clone(),
            // A fixed seed gives a game the same graph each time it is looked at.
            rng: SmallRng::seed_from_u64(0),
            chances: Vec::new(),
            advised: Vec::new(),
            is_hurried: false,
        })
    }

    pub fn transcript(&self) -> &Transcript {
        &self.transcript
    }

    pub fn is_hurried(&self) -> bool {
        self.is_hurried
    }

    pub fn positions_left(&self) -> usize {
        self.transcript.plies().len() + 1 - self.chances.len()
    }

    /// Evaluates the next position.
    pub fn step(&mut self, budget: Budget) {
        let observation = self.transcript.observation(Perspective::All, self.chances.len());
        if let Some(joined) = observation.board().joined() {
            let winner = observation.start().variant.winner(joined);
            return self.chances.push(f32::from(u8::from(winner == Colour::Red)));
        }
        let variant = observation.start().variant;
        let effort = Effort::worth(work(variant, observation.board().size()), variant, budget);
        let advice = robot::advise(&observation, effort, &mut self.rng);
        self.is_hurried |= budget.is_spent();
        self.chances.push(if observation.mover() == Colour::Red {
            advice.chance
        } else {
            1.0 - advice.chance
        });
        self.advised.push((observation.mover(), advice.best));
    }

    /// The review as far as it has come.
    pub fn review(&self) -> Review {
        let swings = swings(&self.transcript, &self.chances, &self.advised);
        Review { chances: self.chances.clone(), swings, is_hurried: self.is_hurried }
    }
}

/// A whole review within one budget, which the positions share.
pub fn review(transcript: &Transcript, budget: Budget) -> Option<Review> {
    let mut reviewer = Reviewer::new(transcript)?;
    while let left @ 1.. = reviewer.positions_left() {
        reviewer.step(Effort { playouts: usize::MAX, budget }.share(left).budget);
    }
    Some(reviewer.review())
}

fn swings(transcript: &Transcript, chances: &[f32], advised: &[(Colour, Move)]) -> Vec<Swing> {
    let plies = transcript.plies().iter().zip(advised).zip(chances.windows(2)).enumerate();
    let mut swings: Vec<_> = plies
        .map(|(index, ((&played, &(by, better)), pair))| Swing {
            number: index + 1,
            by,
            played,
            better,
            loss: loss(by, pair),
        })
        .filter(|swing| swing.loss >= MIN_SWING && swing.played.attempt() != Some(swing.better))
        .collect();
    swings.sort_by(|a, b| b.loss.total_cmp(&a.loss));
    swings.truncate(MAX_SWINGS);
    swings.sort_by_key(|swing| swing.number);
    swings
}
