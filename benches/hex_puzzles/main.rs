//! What Hex's puzzles cost to make, and whether their verdicts are right.
//!
//! ```text
//! cargo bench --no-default-features --features bench --bench hex_puzzles -- TASK
//!
//! cost [SETS]                 the CPU of a daily's set, and of single puzzles
//! show [SETS]                 draws the sets, to be read
//! dark [PUZZLES]              checks each dark puzzle against every placing of its hidden stones
//! drills [GAMES]              counts the blunders that become drills, on three sizes of board
//! peer PUZZLES COMMAND...     checks every cell of open puzzles with benzene's solver
//! ```

mod drills;
mod peer;

use std::collections::HashSet;
use std::time::Duration;

use cpu_time::ThreadTime;
use nopeek::games::hex::puzzle::{HexPuzzle, PuzzleMaker, brute_force};
use nopeek::games::hex::{Cell, Colour};
use nopeek::games::puzzle::{Difficulty, Puzzle};
use nopeek::games::{Budget, Job, JobStatus};

fn main() {
    let arguments: Vec<_> = std::env::args().skip(1).filter(|word| word != "--bench").collect();
    let count = arguments.get(1).map_or(100, |count| count.parse().expect("a count is a number"));
    match arguments.first().map_or("cost", String::as_str) {
        "cost" => cost(count),
        "show" => (0..count).for_each(|seed| show(&run(PuzzleMaker::set(seed)).output)),
        "dark" => check_dark(count),
        "drills" => drills::measure(count),
        "peer" => peer::check(count, &arguments[2..]),
        task => eprintln!("there is no task called {task}"),
    }
}

/// A finished job.
struct Run<T> {
    output: T,
    cpu: Duration,
    longest_step: Duration,
}

fn run<J: Job>(mut job: J) -> Run<J::Output> {
    let mut cpu = Duration::ZERO;
    let mut longest_step = Duration::ZERO;
    loop {
        let began = ThreadTime::now();
        let status = job.step(Budget::UNLIMITED);
        cpu += began.elapsed();
        longest_step = longest_step.max(began.elapsed());
        if status != JobStatus::Running {
            return Run {
                output: job.output().expect("a job ends with output"),
                cpu,
                longest_step,
            };
        }
    }
}

fn report<T>(name: &str, runs: &[Run<T>]) {
    let mean = runs.iter().map(|run| run.cpu).sum::<Duration>() / runs.len().max(1) as u32;
    let most = runs.iter().map(|run| run.cpu).max().unwrap_or_default();
    let step = runs.iter().map(|run| run.longest_step).max().unwrap_or_default();
    println!("{name}: {mean:.0?} of CPU on average, {most:.0?} at most; longest step {step:.0?}");
}

fn cost(count: u64) {
    let sets: Vec<_> = (0..count).map(|seed| run(PuzzleMaker::set(seed))).collect();
    report("a set", &sets);
    let bytes = sets.iter().flat_map(|set| serde_json::to_vec(&set.output)).map(|json| json.len());
    println!("the largest set is {} bytes of JSON", bytes.max().unwrap_or(0));
    let distinct: HashSet<_> = sets.iter().flat_map(|set| &set.output).collect();
    println!("{} of the {} puzzles are distinct", distinct.len(), 3 * count);
    for number in 1..=5 {
        let single = |seed| run(PuzzleMaker::single(Difficulty::new(number), seed));
        report(&format!("difficulty {number}"), &(0..count).map(single).collect::<Vec<_>>());
    }
}

/// Draws puzzles side by side, with a star on each right answer.
fn show(puzzles: &[HexPuzzle]) {
    let draw = |puzzle: &HexPuzzle, row: u8| {
        let question = puzzle.question();
        let sign = |cell: Cell| match question.board().at(cell) {
            Some(Colour::Red) => " R",
            Some(Colour::Blue) => " B",
            None if puzzle.right_answers().contains(&cell) => " *",
            None => " .",
        };
        let cells = question.size().row(row).filter(|&cell| question.size().holds(cell));
        " ".repeat(row.into()) + &cells.map(sign).collect::<String>()
    };
    let title = |puzzle: &HexPuzzle| {
        format!("{:?}, {} hidden", puzzle.question().mover(), puzzle.question().hidden())
    };
    let line = |part: &dyn Fn(&HexPuzzle) -> String| {
        let parts: String = puzzles.iter().map(|puzzle| format!("{:24}", part(puzzle))).collect();
        println!("{}", parts.trim_end());
    };
    line(&title);
    let rows = puzzles.iter().map(|puzzle| puzzle.question().size().get()).max().unwrap_or(0);
    (0..rows).for_each(|row| line(&|puzzle| draw(puzzle, row)));
}

fn check_dark(count: u64) {
    let mut tries = 0;
    let mut wrong = 0;
    for seed in 0..count {
        let puzzle = &run(PuzzleMaker::dark(seed)).output[0];
        let question = puzzle.question();
        let sure = brute_force::sure_tries(&question);
        for cell in question.size().cells() {
            if let Ok(points) = puzzle.mark(&cell) {
                tries += 1;
                wrong += usize::from((points == 1) != sure.contains(&cell));
            }
        }
    }
    println!("{count} dark puzzles, {tries} tries: {wrong} verdicts differ");
}
