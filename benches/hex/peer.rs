//! Another Hex program, started from a command line and spoken to in GTP.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::time::Duration;

use nopeek::games::hex::{Colour, Move, Observation, ObservedPly, Size};

pub struct Peer {
    process: Child,
    answers: BufReader<ChildStdout>,
    /// How many plies of the present game the peer has been told or has made.
    told: usize,
}

impl Peer {
    pub fn start(command: &[String]) -> Self {
        let mut process = Command::new(&command[0])
            .args(&command[1..])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .expect("the peer starts");
        let answers = BufReader::new(process.stdout.take().expect("its output is piped"));
        Self { process, answers, told: 0 }
    }

    fn ask(&mut self, command: &str) -> String {
        let input = self.process.stdin.as_mut().expect("its input is piped");
        writeln!(input, "{command}").expect("the peer listens");
        let lines = (&mut self.answers).lines().map(|line| line.expect("the peer answers"));
        let answer: String = lines.take_while(|line| !line.trim().is_empty()).collect();
        assert!(!answer.is_empty(), "{command}: the peer has stopped");
        let result = answer.strip_prefix('=').unwrap_or_else(|| panic!("{command}: {answer}"));
        result.trim().to_owned()
    }

    /// The CPU time that the peer has used so far, as Linux counts it in hundredths of a second.
    pub fn cpu_time(&self) -> Duration {
        let stat = std::fs::read_to_string(format!("/proc/{}/stat", self.process.id()));
        let stat = stat.unwrap_or_default();
        let user_and_system = stat.split(' ').skip(13).take(2);
        Duration::from_millis(10) * user_and_system.flat_map(str::parse::<u32>).sum::<u32>()
    }

    pub fn begin(&mut self, size: Size) {
        self.ask(&format!("boardsize {0} {0}", size.get()));
        self.ask("clear_board");
        self.told = 0;
    }

    /// The peer's move, or `None` if it resigns.
    pub fn play(&mut self, observation: &Observation) -> Option<Move> {
        let name = |colour: Colour| ["black", "white"][colour.index()];
        for &(colour, seen) in &observation.history()[self.told..] {
            if let ObservedPly::Ply(ply) = seen {
                self.ask(&format!("play {} {ply}", name(colour)));
            }
        }
        self.told = observation.history().len() + 1;
        let answer = self.ask(&format!("genmove {}", name(observation.mover())));
        (answer != "resign").then(|| answer.parse().expect("the peer names a cell"))
    }
}

impl Drop for Peer {
    fn drop(&mut self) {
        // A GTP engine ends with its input, and one that has crashed has ended already.
        drop(self.process.stdin.take());
        let _ = self.process.wait();
    }
}
