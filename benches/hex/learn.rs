//! Makes `assets/hex/dark.bin`, the weights of the dark robot's network.

use std::fs;
use std::path::Path;

use cpu_time::ThreadTime;
use nopeek::games::hex::robot::{Course, Learner};

const REPORTS: usize = 10;

/// Each starts from the weights that the one before ended with.
const COURSES: [Course; 2] = [
    Course {
        games: 960_000,
        rate: [3e-3, 1e-3],
        variety: [0.012, 0.007],
        hindsight: 0.85,
        self_play: 0.3,
        seed: 1,
    },
    Course {
        games: 1_920_000,
        rate: [1.3e-3, 1e-4],
        variety: [0.006, 0.003],
        hindsight: 0.85,
        self_play: 0.25,
        seed: 2,
    },
];

pub fn run(file: &Path) {
    let (mut weights, began) = (None, ThreadTime::now());
    for course in COURSES {
        let mut learner = Learner::new(course, weights.as_deref());
        for _ in 0..REPORTS {
            let [newcomers, league] =
                learner.practise(course.games / REPORTS).map(|won| 100.0 * won);
            let seconds = began.elapsed().as_secs();
            println!(
                "{seconds} s of CPU: beat {newcomers:.1}% of newcomers, {league:.1}% of the league"
            );
        }
        fs::write(file, weights.insert(learner.weights())).expect("the file can be written");
    }
}
