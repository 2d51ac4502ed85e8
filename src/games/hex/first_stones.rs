//! A map of first stones: which of them the second player should swap.

use std::hash::Hash;

use rand::SeedableRng;
use rand::rngs::SmallRng;
use serde::{Deserialize, Serialize};

use super::robot::{self, Effort};
use super::{Cell, Observation, Perspective, Ply, Size, Start, Variant};
use crate::games::{Budget, Job, JobStatus, NoJob, Retention};

/// The playouts for a whole map.
const PLAYOUTS: usize = 32_000;
/// A stone is even if its lead, or its lag, is under this share of the best stone's lead. A fixed
/// margin will not do, since on a large board all the chances lie close together.
const EVEN_SHARE: f32 = 0.125;

/// One cell of the map.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct FirstStone {
    pub cell: Cell,
    /// The chance of whoever ends up with it: 0 or 1 only where that is proved.
    pub chance: f32,
    pub verdict: SwapVerdict,
}

/// What the second player should do about a first stone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum SwapVerdict {
    Swap,
    Even,
    Leave,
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
    const VERSION: &'static str = "hex first stones 2";

    type Output = Vec<FirstStone>;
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
            let effort = Effort { playouts: PLAYOUTS / self.distinct_cells(), budget };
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

    /// There is none until the map is whole, since each verdict depends on the best stone.
    fn output(&self) -> Option<Self::Output> {
        let margin = EVEN_SHARE * (self.chances.iter().copied().fold(0.5, f32::max) - 0.5);
        let last = self.size().cells().count() - 1;
        let stone = |(index, cell): (usize, Cell)| {
            let chance = self.chances[index.min(last - index)];
            let verdict = match chance - 0.5 {
                lead if lead > margin => SwapVerdict::Swap,
                lead if lead < -margin => SwapVerdict::Leave,
                _ => SwapVerdict::Even,
            };
            FirstStone { cell, chance, verdict }
        };
        let is_whole = self.chances.len() == self.distinct_cells();
        is_whole.then(|| self.size().cells().enumerate().map(stone).collect())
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
        let swapped = stones.iter().filter(|it| it.verdict == SwapVerdict::Swap);
        let swapped: Vec<_> = swapped.map(|it| it.cell.to_string()).collect();
        assert_eq!(swapped.join(" "), "e1 b2 c2 d2 e2 b3 c3 d3 a4 b4 c4 d4 a5");
        assert_eq!(stones.len(), 25);
    }
}
