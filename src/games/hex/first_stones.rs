//! A map of first stones: which of them the second player should swap.

use std::hash::Hash;

use rand::SeedableRng;
use rand::rngs::SmallRng;

use super::robot::{self, Effort};
use super::{Cell, Observation, Perspective, Ply, Size, Start, Variant};
use crate::games::{Budget, Job, JobStatus, NoJob, Retention};

/// The effort for a whole map, counted in random playouts.
const WORK: usize = 500_000;
/// A first stone whose chance is this near to a half is as good to keep as to lose.
const EVEN_MARGIN: f32 = 0.045;

/// What the second player should do about a first stone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SwapVerdict {
    Swap,
    Even,
    Leave,
}

impl SwapVerdict {
    /// The verdict on a stone whose owner has this `chance` of winning.
    pub fn of(chance: f32) -> Self {
        match chance - 0.5 {
            lead if lead > EVEN_MARGIN => Self::Swap,
            lead if lead < -EVEN_MARGIN => Self::Leave,
            _ => Self::Even,
        }
    }
}

/// The job that finds, for each first stone, the chance of whoever ends up with it.
pub struct FirstStones {
    start: Start,
    /// For the cells in reading order, as far as the middle. The others are their twins.
    chances: Vec<f32>,
    is_hurried: bool,
}

impl FirstStones {
    pub fn new(size: Size, variant: Variant) -> Self {
        let start = Start::new(size, variant.opened(), true);
        Self { start, chances: Vec::new(), is_hurried: false }
    }

    fn size(&self) -> Size {
        self.start.board.size()
    }

    fn distinct_cells(&self) -> usize {
        self.size().cells().count().div_ceil(2)
    }
}

impl Job for FirstStones {
    const VERSION: &'static str = "hex first stones 1";

    type Output = Vec<(Cell, f32)>;
    type Prerequisite = NoJob;

    fn retention(&self) -> Retention {
        Retention::Forever
    }

    fn inputs(&self) -> impl Hash {
        self.start
    }

    fn step(&mut self, budget: Budget) -> JobStatus {
        if let Some(cell) = self.size().cells().nth(self.chances.len()) {
            let first = Observation::through(Perspective::All, self.start, &[Ply::Stone(cell)]);
            let effort = Effort::worth(WORK / self.distinct_cells(), self.start.variant, budget);
            let rng = &mut SmallRng::seed_from_u64(0);
            self.chances.push(robot::first_stone_chance(&first, effort, rng));
            self.is_hurried |= budget.is_spent();
        }
        match self.chances.len() < self.distinct_cells() {
            true => JobStatus::Running,
            false if self.is_hurried => JobStatus::Hurried,
            false => JobStatus::Done,
        }
    }

    fn output(&self) -> Option<Self::Output> {
        let size = self.size();
        let both = |(cell, &chance): (Cell, &f32)| [(cell, chance), (size.turned(cell), chance)];
        let mut stones: Vec<_> = size.cells().zip(&self.chances).flat_map(both).collect();
        stones.sort_by_key(|&(cell, _)| (cell.row(), cell.column()));
        stones.dedup();
        Some(stones)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::hex::tests::size;

    #[test]
    fn on_5x5_the_stones_to_swap_are_those_that_are_known_to_win() {
        let mut job = FirstStones::new(size(5), Variant::Open);
        while job.step(Budget::UNLIMITED) == JobStatus::Running {}
        let stones = job.output().unwrap();
        let swapped = stones.iter().filter(|it| SwapVerdict::of(it.1) == SwapVerdict::Swap);
        let swapped: Vec<_> = swapped.map(|(cell, _)| cell.to_string()).collect();
        assert_eq!(swapped.join(" "), "e1 b2 c2 d2 e2 b3 c3 d3 a4 b4 c4 d4 a5");
        assert_eq!(stones.len(), 25);
    }
}
