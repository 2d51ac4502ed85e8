//! Limits on an engine's search: a number of steps, and a time budget.

use crate::games::Budget;

/// A step takes microseconds, so the clock is read only once in this many steps.
const STEPS_PER_READING: u64 = 8;
const DEFAULT_ROBOT_STEPS: u64 = 24;

/// How far an engine may search. A step is one endgame node, or one plain rollout of one move.
#[derive(Clone, Copy, Debug)]
pub struct Effort {
    budget: Budget,
    steps: u64,
}

/// The effort ran out before the work was done.
pub(super) struct EffortSpentError;

impl Effort {
    pub const UNLIMITED: Self = Self::within(Budget::UNLIMITED);

    /// Any number of steps, until `budget` is spent.
    pub const fn within(budget: Budget) -> Self {
        Self { budget, steps: u64::MAX }
    }

    /// A robot's effort. With no time limit it gets a few steps, since a full search might never
    /// end.
    pub(super) fn of_robot(budget: Budget) -> Self {
        Self::within(budget).at_most(budget.left().map_or(DEFAULT_ROBOT_STEPS, |_| u64::MAX))
    }

    /// The same with at most `steps` steps. A search that ends by its steps gives the same result
    /// on any machine.
    pub fn at_most(self, steps: u64) -> Self {
        Self { steps: self.steps.min(steps), ..self }
    }

    /// The same time, for steps that are `factor` times as short.
    pub(super) fn times(self, factor: u64) -> Self {
        Self { steps: self.steps.saturating_mul(factor), ..self }
    }

    /// Takes half of the steps for another search.
    pub(super) fn split_off_half(&mut self) -> Self {
        self.steps /= 2;
        *self
    }

    /// Runs `search` with at most `steps` of these steps.
    pub(super) fn lend<T>(&mut self, steps: u64, search: impl FnOnce(&mut Self) -> T) -> T {
        let mut lent = self.take(steps);
        let result = search(&mut lent);
        self.give_back(lent);
        result
    }

    /// Takes at most `steps` of these steps for another search.
    pub(super) fn take(&mut self, steps: u64) -> Self {
        let taken = self.at_most(steps);
        self.steps -= taken.steps;
        taken
    }

    /// Returns what is left of steps that were [taken](Self::take).
    pub(super) fn give_back(&mut self, left: Self) {
        self.steps += left.steps;
    }

    /// Takes several steps at once.
    pub(super) fn spend(&mut self, steps: u64) -> Result<(), EffortSpentError> {
        let left = self.steps.checked_sub(steps).filter(|_| !self.budget.is_spent());
        self.steps = left.unwrap_or(0);
        left.map(drop).ok_or(EffortSpentError)
    }

    pub(super) fn step(&mut self) -> Result<(), EffortSpentError> {
        if self.steps.is_multiple_of(STEPS_PER_READING) && self.budget.is_spent() {
            self.steps = 0;
        }
        self.steps = self.steps.checked_sub(1).ok_or(EffortSpentError)?;
        Ok(())
    }
}
