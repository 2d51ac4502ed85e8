//! How many of the blunders that a review names become drills, and how those drills mark them.

use nopeek::games::Budget;
use nopeek::games::hex::drill::DrillFinder;
use nopeek::games::hex::puzzle::Analysis;
use nopeek::games::hex::review::review;
use nopeek::games::hex::robot::{self, Effort};
use nopeek::games::hex::{Move, Perspective, Position, Size, Start, Transcript, Variant};
use nopeek::games::puzzle::Puzzle;
use rand::rngs::SmallRng;
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};

use crate::{report, run};

const BLUNDER: f32 = 0.78;
const STRAY_SHARE: f64 = 0.15;

/// A game of the network against itself, in which some moves are made at random.
fn game(size: Size, seed: u64) -> Transcript {
    let rng = &mut SmallRng::seed_from_u64(seed);
    let mut position = Position::new(Start::new(size, Variant::Open, true));
    while position.winner().is_none() {
        let observation = position.observation(Perspective::All);
        let free = size.cells().filter(|&cell| position.board().at(cell).is_none());
        let stray = free.choose(rng).filter(|_| rng.random_bool(STRAY_SHARE));
        let attempt = match stray {
            Some(cell) => Move::Try(cell),
            None => robot::advise(&observation, Effort::of_playouts(10), rng).best,
        };
        position.play(attempt).expect("robots make legal moves");
    }
    Transcript::new(&position, None)
}

pub fn measure(games: u64) {
    for side in [7, 9, 11] {
        let size = Size::try_from(side).expect("these sizes exist");
        let mut blunders = 0;
        let mut refused = 0;
        let mut runs = Vec::new();
        for game in (0..games).map(|seed| game(size, seed)) {
            let review = review(&game, Budget::UNLIMITED).expect("the game is open");
            let mut finder = DrillFinder::new(&game, &review);
            while finder.step(Budget::UNLIMITED) {}
            for swing in review.swings.iter().filter(|swing| swing.loss >= BLUNDER) {
                blunders += 1;
                let mut drills = finder.drills.iter();
                let Some(drill) = drills.find(|drill| drill.move_number() == swing.number) else {
                    continue;
                };
                let analysis = run(Analysis::new(drill.question()));
                let puzzle = analysis.output.as_ref().expect("a drill has an answer");
                let played = swing.played.attempt().expect("robots do not pass");
                let answer = drill.question().answer(played).expect("it was played");
                refused += usize::from(puzzle.mark(&answer) == Ok(0));
                runs.push(analysis);
            }
        }
        let proved = runs.iter().flat_map(|run| &run.output).filter(|one| one.is_proved()).count();
        println!(
            "{side}×{side}: {blunders} blunders, {} drills, {proved} proved, {refused} refuse it",
            runs.len()
        );
        report("  the verdicts", &runs);
    }
}
