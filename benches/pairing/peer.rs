//! Has bbpPairings pair a round by the Dutch system, through FIDE's Tournament Report File.

use std::ffi::OsString;
use std::process::Command;
use std::time::{Duration, Instant};

use nopeek::pairing::Round;
use tempfile::NamedTempFile;

use crate::tournament::{Entry, Tournament};

/// Its exit code when every pairing would break a rule.
const NO_VALID_PAIRING: i32 = 1;

pub struct Peer {
    program: OsString,
    report: NamedTempFile,
}

impl Peer {
    pub fn new(program: OsString) -> Self {
        Self { program, report: NamedTempFile::new().unwrap() }
    }

    /// The next round, if it finds one, and how long its process took.
    pub fn pair(&self, tournament: &Tournament) -> (Option<Round>, Duration) {
        std::fs::write(&self.report, report(tournament)).unwrap();
        let mut command = Command::new(&self.program);
        command.arg("--dutch").arg(self.report.path()).arg("-p");
        let start = Instant::now();
        let output = command.output().expect("BBP_PAIRINGS should be the path of the program");
        let time = start.elapsed();
        if output.status.code() == Some(NO_VALID_PAIRING) {
            return (None, time);
        }
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        (Some(read_round(&String::from_utf8_lossy(&output.stdout))), time)
    }
}

/// The format has fixed columns, and numbers the players from 1. Whoever starts has white.
fn report(tournament: &Tournament) -> String {
    let mut text = format!("XXR {}\nXXC white1\n", tournament.rounds);
    for (number, (entries, record)) in
        (1..).zip(tournament.entries.iter().zip(tournament.records()))
    {
        let points = f64::from(record.half_points) / 2.0;
        text += &format!("001 {number:4}{:72}{points:4.1} {number:4}", "");
        text.extend(entries.iter().map(|&entry| match entry {
            Entry::Game { opponent, starts, half_points } => {
                let colour = if starts { 'w' } else { 'b' };
                let result = ['0', '=', '1'][half_points as usize];
                format!("  {:4} {colour} {result}", opponent + 1)
            }
            Entry::Bye => "  0000 - U".into(),
        }));
        text.push('\n');
    }
    text
}

/// After a line with their count, each line has white and black. Black is 0 for the bye.
fn read_round(text: &str) -> Round {
    let mut round = Round::default();
    for line in text.lines().skip(1) {
        let (white, black) = line.split_once(' ').unwrap();
        match [white, black].map(|number| number.parse::<usize>().unwrap()) {
            [white, 0] => round.bye = Some(white - 1),
            [white, black] => round.pairs.push((white - 1, black - 1)),
        }
    }
    round
}
