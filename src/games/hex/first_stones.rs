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
    size: Size,
    /// The empty board on which the stones are judged, which may be smaller.
    start: Start,
    /// For the cells in reading order, as far as the middle. The others are their twins.
    chances: Vec<f32>,
    is_hurried: bool,
}

impl FirstStones {
    pub fn new(size: Size, variant: Variant) -> Self {
        let variant = variant.opened();
        let start = Start::new(robot::judged_size(variant, size), variant, true);
        Self { size, start, chances: Vec::new(), is_hurried: false }
    }

    fn distinct_cells(&self) -> usize {
        self.start.board.size().cells().count().div_ceil(2)
    }

    fn chance(&self, cell: Cell) -> f32 {
        let judged = self.start.board.size();
        let cell = robot::judged_cell(self.start.variant, self.size, cell);
        let index = |cell: Cell| {
            usize::from(cell.row) * usize::from(judged.get()) + usize::from(cell.column)
        };
        self.chances[index(cell).min(index(judged.turned(cell)))]
    }
}

impl Job for FirstStones {
    const VERSION: &'static str = "hex first stones 4";

    type Output = Vec<FirstStone>;
    type Prerequisite = NoJob;

    fn retention(&self) -> Retention {
        Retention::Forever
    }

    fn inputs(&self) -> impl Hash {
        (self.size, self.start.variant)
    }

    fn step(&mut self, budget: Budget) -> JobStatus {
        if let Some(cell) = self.start.board.size().cells().nth(self.chances.len()) {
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
        let best_lead = self.chances.iter().copied().fold(0.5, f32::max) - 0.5;
        let is_solved = robot::is_solved(self.start.variant, self.size);
        let margin = if is_solved { 0.0 } else { EVEN_SHARE * best_lead };
        let stone = |cell: Cell| {
            let chance = self.chance(cell);
            let verdict = match chance - 0.5 {
                lead if lead > margin => SwapVerdict::Swap,
                lead if lead < -margin => SwapVerdict::Leave,
                _ => SwapVerdict::Even,
            };
            FirstStone { cell, chance, verdict }
        };
        let is_whole = self.chances.len() == self.distinct_cells();
        is_whole.then(|| self.size.cells().map(stone).collect())
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;
    use crate::games::hex::tests::size;

    fn map(side: u8, budget: Budget) -> Vec<FirstStone> {
        let mut job = FirstStones::new(size(side), Variant::Open);
        while job.step(budget) == JobStatus::Running {}
        job.output().unwrap()
    }

    fn swapped(stones: &[FirstStone]) -> Vec<String> {
        let swapped = stones.iter().filter(|it| it.verdict == SwapVerdict::Swap);
        swapped.map(|it| it.cell.to_string()).collect()
    }

    #[test]
    fn on_5x5_the_stones_to_swap_are_those_that_are_known_to_win() {
        let stones = map(5, Budget::UNLIMITED);
        assert_eq!(swapped(&stones).join(" "), "e1 b2 c2 d2 e2 b3 c3 d3 a4 b4 c4 d4 a5");
        assert_eq!(stones.len(), 25);
    }

    #[test]
    fn a_solved_board_has_its_solution_however_little_is_searched() {
        let [six, seven, eight] =
            [6, 7, 8].map(|side| swapped(&map(side, Budget::of(Duration::ZERO))));
        assert_eq!([six.len(), seven.len(), eight.len()], [24, 27, 32]);
        let swaps = ["c2", "e6", "b2", "d2"].map(|cell| seven.iter().any(|it| it == cell));
        assert_eq!(swaps, [true, true, false, false]);
    }

    #[test]
    fn on_a_large_board_the_middle_is_swapped_and_the_first_row_is_left() {
        let stones = map(13, Budget::of(Duration::ZERO));
        let verdict = |cell: &str| {
            stones.iter().find(|stone| stone.cell.to_string() == cell).unwrap().verdict
        };
        assert_eq!(["f5", "g5", "h5", "g7"].map(verdict), [SwapVerdict::Swap; 4]);
        assert_eq!(["a1", "g1", "g13"].map(verdict), [SwapVerdict::Leave; 3]);
    }
}
