//! Advice and robots. Everything here is given one player's [`Knowledge`](super::Knowledge), and
//! never the secret. `docs/codebreaker-engine.md` tells how the pieces fit.

mod advice;
mod answers;
mod appraisal;
mod block;
mod bound;
mod breadth;
mod class;
mod deep;
mod goal;
mod judges;
mod kernel;
mod kin;
mod measure;
mod memory;
mod openings;
mod packed;
#[cfg(test)]
mod plain;
mod possible;
mod reach;
mod robot;
mod scan;
mod screen;
mod strategy;
mod sweep;
mod symmetry;
#[cfg(test)]
mod tests;
mod vector;

pub use advice::{
    Advice, Coverage, Criterion, FEW_GUESSES, Figure, Gamble, Pick, advise, guesses_that_matter,
};
pub use appraisal::TrueCost;
pub(super) use appraisal::{Comparison, compare, true_cost};
pub use openings::{Openings, Shape, has_par};
pub use possible::{Contradiction, count_possible, random_possible};
pub(super) use possible::{colours_by_peg, few_possible, first_possible};
pub use robot::robot_guess;
pub use scan::OutOfTime;
pub use strategy::{Performance, Strategy};
pub use vector::Instructions;

/// Runs `work` on this thread and on as many more as can be had, up to `threads` in all.
fn on_threads<T: Send>(threads: usize, work: impl Fn() -> T + Sync) -> Vec<T> {
    std::thread::scope(|scope| {
        let spawn = |_| std::thread::Builder::new().spawn_scoped(scope, &work).ok();
        let helpers: Vec<_> = (1..threads).filter_map(spawn).collect();
        let own = work();
        let joined = helpers
            .into_iter()
            .map(|helper| helper.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
        joined.chain([own]).collect()
    })
}
