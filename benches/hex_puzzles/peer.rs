//! Checks open puzzles with the solver of a benzene program, over GTP.

use std::io::{BufRead, BufReader, Write};
use std::process::{ChildStdin, ChildStdout, Command, Stdio};

use nopeek::games::hex::puzzle::PuzzleMaker;
use nopeek::games::hex::{Board, Colour};
use nopeek::games::puzzle::{Difficulty, Puzzle};

use crate::run;

/// Benzene's names for Red and Blue.
const NAMES: [&str; 2] = ["black", "white"];

struct Peer {
    input: ChildStdin,
    output: BufReader<ChildStdout>,
}

impl Peer {
    fn ask(&mut self, command: &str) -> String {
        writeln!(self.input, "{command}").expect("the peer listens");
        let lines = (&mut self.output).lines().map(|line| line.expect("the peer answers"));
        let answer: String = lines.take_while(|line| !line.is_empty()).collect();
        let answer = answer.strip_prefix('=').unwrap_or_else(|| panic!("{command}: {answer}"));
        answer.trim().to_owned()
    }

    fn winner(&mut self, board: &Board, mover: Colour) -> Colour {
        if let Some(winner) = board.joined() {
            return winner;
        }
        self.ask("clear_board");
        for colour in Colour::BOTH {
            for cell in board.stones(colour) {
                self.ask(&format!("play {} {cell}", NAMES[colour.index()]));
            }
        }
        let answer = self.ask(&format!("dfpn-solve-state {}", NAMES[mover.index()]));
        let winner = Colour::BOTH.into_iter().find(|colour| NAMES[colour.index()] == answer);
        winner.unwrap_or_else(|| panic!("{answer} is no winner"))
    }
}

/// Checks each cell's verdict and each refutation, in `count` puzzles of all difficulties.
pub fn check(count: u64, command: &[String]) {
    let mut child = Command::new(&command[0])
        .args(&command[1..])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()
        .expect("the peer starts");
    let input = child.stdin.take().expect("it is piped");
    let output = BufReader::new(child.stdout.take().expect("it is piped"));
    let mut peer = Peer { input, output };
    let mut cells = 0;
    let mut refutations = 0;
    let mut wrong = 0;
    // In order of size, since a change of size is slow for the peer.
    let single = |seed| run(PuzzleMaker::single(Difficulty::new(1 + (seed % 5) as u8), seed));
    let mut puzzles: Vec<_> = (0..count).flat_map(|seed| single(seed).output).collect();
    puzzles.sort_by_key(|puzzle| puzzle.question().size().get());
    for puzzle in puzzles {
        let question = puzzle.question();
        let mover = question.mover();
        peer.ask(&format!("boardsize {side} {side}", side = question.size().get()));
        for cell in question.size().cells() {
            let Ok(points) = puzzle.mark(&cell) else { continue };
            let mut board = *question.after(cell).board();
            cells += 1;
            wrong += usize::from((peer.winner(&board, mover.other()) == mover) != (points == 1));
            if let Some(refutation) = puzzle.refutation(cell) {
                board.set(refutation.reply, Some(mover.other()));
                refutations += 1;
                wrong += usize::from(peer.winner(&board, mover) == mover);
            }
        }
    }
    peer.ask("quit");
    child.wait().expect("the peer ends");
    println!("{count} puzzles, {cells} cells, {refutations} refutations: {wrong} verdicts differ");
}
