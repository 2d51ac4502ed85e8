//! `nopeek words moves`: the plays in CGP positions.

use std::io::{self, BufRead, Read, Write};

use serde_json::json;

use super::list::{self, WordLists};
use crate::cli::{Failure, print_json};
use crate::games::words::generator::{best_plays, each_play};
use crate::games::words::lists::Lists;
use crate::games::words::{TileSet, cgp};
use crate::games::{Library, text};

const LONGEST_READ: u64 = 16 << 20;

#[derive(clap::Args)]
pub struct Command {
    #[command(flatten)]
    lists: WordLists,
    /// Find only the best plays
    #[arg(long)]
    best: bool,
    /// Print one line of JSON for each position
    #[arg(long)]
    json: bool,
    /// The position. Without it, one is read from each line of standard input
    #[arg(value_name = "CGP")]
    position: Vec<String>,
}

impl Command {
    pub fn run(self) -> Result<(), Failure> {
        let (Library { word_lists }, set) = self.lists.load()?;
        if !self.position.is_empty() {
            return self.answer(&word_lists, set, &self.position.join(" "));
        }
        let (mut input, mut number) = (io::stdin().lock(), 0);
        // UTF-16 cannot be cut at a byte, so it is read as a whole.
        let is_wide = input.fill_buf()?.iter().take(4).any(|&byte| byte == 0);
        loop {
            let mut bytes = Vec::new();
            let mut part = input.by_ref().take(LONGEST_READ);
            if is_wide {
                part.read_to_end(&mut bytes)?
            } else {
                part.read_until(b'\n', &mut bytes)?
            };
            if bytes.is_empty() {
                return Ok(());
            }
            for line in text::decode(&bytes).replace("\r\n", "\n").split_terminator(['\r', '\n']) {
                number += 1;
                match self.answer_unless_empty(&word_lists, set, line) {
                    Err(Failure::BadInput(cause)) => {
                        return Err(Failure::BadInput(format!("line {number}: {cause}")));
                    }
                    other => other?,
                }
            }
        }
    }

    fn answer_unless_empty(&self, lists: &Lists, set: TileSet, line: &str) -> Result<(), Failure> {
        if line.trim().is_empty() { Ok(()) } else { self.answer(lists, set, line) }
    }

    fn answer(&self, lists: &Lists, set: TileSet, line: &str) -> Result<(), Failure> {
        let (board, rack) = cgp::read(set, line).map_err(Failure::bad_input)?;
        let lexicon = lists.whole(board.set()).ok_or_else(|| list::missing(board.set()))?;
        let (mut plays, mut sum, mut found) = (0_u64, 0_i64, Vec::new());
        if self.best {
            found = best_plays(lexicon, &board, &rack);
        } else {
            each_play(lexicon, &board, &rack, |play| {
                (plays, sum) = (plays + 1, sum + i64::from(play.score));
                play.join_if_best(&mut found);
            });
        }
        let top = found.first().map_or(0, |best| best.score);
        let mut best: Vec<_> =
            found.iter().map(|best| board.main_word(&best.play()).to_string()).collect();
        best.sort();
        match (self.json, self.best) {
            (true, true) => print_json(&json!({ "top": top, "best": best })),
            (true, false) => {
                print_json(&json!({ "plays": plays, "top": top, "sum": sum, "best": best }))
            }
            (false, _) if best.is_empty() => Ok(writeln!(io::stdout(), "no play")?),
            (false, only_best) => {
                let count = if only_best { String::new() } else { format!("{plays} plays; ") };
                Ok(writeln!(io::stdout(), "{count}best for {top}: {}", best.join(", "))?)
            }
        }
    }
}
