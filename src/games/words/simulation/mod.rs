//! The best moves, found by trying each against racks drawn from the unseen tiles.
//!
//! All candidates meet the same deals, and one that falls clearly behind is dropped. Each begins
//! with some trials' worth of its score plus kept tiles, so that a little luck does not outweigh that.

mod step;
mod trial;

use rand::Rng;
use rand::seq::SliceRandom;

use super::advice::Advice;
use super::generator::Grid;
use super::{Effort, LeaveValues, Lexicon, Move, Outlook, Position, RACK, Rack};
pub(super) use step::Step;
use trial::{Finding, Trial};

const MOST_DEALS: usize = 5_000;
/// Candidates are compared after each so many deals.
const BATCH: usize = 8;
/// How many trials a score plus kept tiles counts for. It says less as the bag runs out.
const HEAD_START: f32 = 40.0;
const LATE_HEAD_START: f32 = 6.0;
/// How many standard errors behind is clearly behind.
const CLEARLY: f32 = 2.2;

struct Candidate {
    step: Step,
    /// What its score plus kept tiles suggest.
    at_sight: Finding,
    trials: Vec<Finding>,
    was_made: bool,
}

impl Candidate {
    fn merit(&self, head_start: f32) -> f32 {
        let tried: f32 = self.trials.iter().map(Finding::merit).sum();
        (head_start * self.at_sight.merit() + tried) / (head_start + self.trials.len() as f32)
    }

    fn is_clearly_behind(&self, leader: &Self, head_start: f32) -> bool {
        let gaps = leader.trials.iter().zip(&self.trials).map(|(a, b)| a.merit() - b.merit());
        let count = self.trials.len() as f32;
        let mean = gaps.clone().sum::<f32>() / count;
        let variance = gaps.map(|gap| (gap - mean).powi(2)).sum::<f32>() / (count - 1.0);
        let error = (variance / (head_start + count)).sqrt();
        leader.merit(head_start) - self.merit(head_start) >= CLEARLY * error
    }

    fn win(&self) -> f32 {
        match self.trials.len() {
            0 => self.at_sight.win,
            count => self.trials.iter().map(|trial| trial.win).sum::<f32>() / count as f32,
        }
    }
}

/// The `wanted` best moves, with the best first.
pub fn best_moves(
    position: &Position,
    lexicon: &Lexicon,
    wanted: usize,
    effort: Effort,
    rng: &mut impl Rng,
) -> Vec<Advice> {
    race(position, lexicon, None, wanted, effort, rng)
        .take(wanted)
        .map(|(advice, _)| advice)
        .collect()
}

/// The best move and the one that was `made`, tried against the same deals.
pub fn compare(
    position: &Position,
    lexicon: &Lexicon,
    made: &Move,
    effort: Effort,
    rng: &mut impl Rng,
) -> Option<[Advice; 2]> {
    let field: Vec<_> = race(position, lexicon, Some(made), 1, effort, rng).collect();
    let (own, _) = field.iter().find(|(_, was_made)| *was_made)?;
    Some([field[0].0.clone(), own.clone()])
}

/// The candidates that last, with the best first. The one that was `made` is marked, and never dropped.
fn race(
    position: &Position,
    lexicon: &Lexicon,
    made: Option<&Move>,
    wanted: usize,
    mut effort: Effort,
    rng: &mut impl Rng,
) -> impl Iterator<Item = (Advice, bool)> {
    let (board, set, bag) = (&position.board, position.board.set(), position.bag());
    let (grid, rack) = (Grid::new(lexicon, board), Rack::new(set, &position.rack));
    let outlook = Outlook::new(LeaveValues::learned(set), board, &rack, bag);
    let candidate = |step: Step, was_made| {
        let own = position.score as f32 + step.equity(&rack, &outlook);
        let others = position.rivals.iter().map(|rival| rival.score as f32);
        let standings: Vec<_> = others.chain([own]).collect();
        Candidate { step, at_sight: Finding::likely(&standings, bag), trials: Vec::new(), was_made }
    };
    let made = made.and_then(|made| Step::of(made, position, &grid, &rack));
    let is_other = |step: &Step| made.is_none_or(|made| made.as_move(&rack) != step.as_move(&rack));
    let others = Step::candidates(position, &grid, &rack, &outlook).into_iter().filter(is_other);
    let mut field: Vec<_> = made.map(|step| candidate(step, true)).into_iter().collect();
    field.extend(others.map(|step| candidate(step, false)));
    let head_start = if bag > 2 * RACK { HEAD_START } else { LATE_HEAD_START };
    let rank = |field: &mut Vec<Candidate>| {
        field.sort_by(|one, other| other.merit(head_start).total_cmp(&one.merit(head_start)));
    };

    let mut unseen: Vec<_> = set.places(&position.unseen()).collect();
    for deal in 1..=MOST_DEALS {
        unseen.shuffle(rng);
        let trial = Trial::deal(position, &grid, rack, &unseen);
        let play = |one: &Candidate| effort.step().map(|()| trial.clone().play(one.step, &outlook));
        let Ok(findings) = field.iter().map(play).collect::<Result<Vec<_>, _>>() else { break };
        field.iter_mut().zip(findings).for_each(|(one, finding)| one.trials.push(finding));
        if deal % BATCH == 0 {
            rank(&mut field);
            let mut doubtful = field.split_off(wanted.clamp(1, field.len()));
            doubtful.retain(|one| one.was_made || !one.is_clearly_behind(&field[0], head_start));
            field.extend(doubtful);
            if field.len() == 1 && wanted == 1 {
                break;
            }
        }
    }
    rank(&mut field);
    field.into_iter().map(move |one| {
        let advised = one.step.as_move(&rack);
        (Advice { advised, score: one.step.score(), win: one.win() }, one.was_made)
    })
}
