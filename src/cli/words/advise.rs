//! `nopeek words advise`: the best moves, by looking ahead from what the mover knows.

use std::io::{self, Write};
use std::num::NonZeroU64;
use std::time::Duration;

use rand::rngs::SmallRng;
use rand::{RngExt, SeedableRng};
use serde_json::json;

use super::list::{self, WordLists};
use super::positions::Positions;
use super::written;
use crate::base::chance;
use crate::cli::{CliError, print_json};
use crate::games::words::advice::{Advice, advise};
use crate::games::words::lists::Lists;
use crate::games::words::{Effort, TileSet, cgp};
use crate::games::{Budget, Library};

/// Roughly one core's speed. It turns `--millis` into a step count that is the same on every
/// machine.
const STEPS_PER_MILLISECOND: u64 = 8;

#[derive(clap::Args)]
pub struct Command {
    #[command(flatten)]
    lists: WordLists,
    /// Time to think about each position
    #[arg(long, value_name = "MS", default_value = "1000")]
    millis: NonZeroU64,
    /// Makes the answer repeatable: --millis then sets an amount of work, and no clock is read
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Print one line of JSON for each position
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    positions: Positions,
}

impl Command {
    pub fn run(self) -> Result<(), CliError> {
        let (Library { word_lists }, set) = self.lists.load()?;
        self.positions.answer(|line| self.answer(&word_lists, set, line))
    }

    fn effort(&self) -> Effort {
        let millis = self.millis.get();
        match self.seed {
            Some(_) => Effort::UNLIMITED.at_most(millis.saturating_mul(STEPS_PER_MILLISECOND)),
            None => Effort::within(Budget::of(Duration::from_millis(millis))),
        }
    }

    fn answer(&self, lists: &Lists, set: TileSet, line: &str) -> Result<(), CliError> {
        let position = cgp::position(set, line).map_err(CliError::bad_input)?;
        let board = &position.board;
        let lexicon = lists.for_engines(board.set()).ok_or_else(|| list::missing(board.set()))?;
        let rng = &mut SmallRng::seed_from_u64(self.seed.unwrap_or_else(|| chance::rng().random()));
        let advice = advise(&position, lexicon, self.effort(), rng);
        if self.json {
            let play = |advice: &Advice| {
                let play = written(board, &advice.advised);
                let win = advice.rounded_win();
                json!({ "play": play, "score": advice.score, "win": win, "exact": advice.is_exact })
            };
            return print_json(&json!({ "plays": advice.iter().map(play).collect::<Vec<_>>() }));
        }
        let mut out = io::stdout().lock();
        for advice in advice {
            let play = written(board, &advice.advised);
            let proof = if advice.is_exact { ", proved" } else { "" };
            writeln!(out, "{play:19} {:3}  wins {}%{proof}", advice.score, advice.percent())?;
        }
        Ok(())
    }
}
