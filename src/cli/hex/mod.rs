//! `nopeek hex`: advice on a position, the review of a game, and the engine over GTP.

mod gtp;
mod review;

use std::io::{self, Write};
use std::num::{NonZeroU64, NonZeroUsize};
use std::time::Duration;

use clap::{Args, Subcommand};
use rand::rngs::SmallRng;
use rand::{RngExt, SeedableRng};
use serde_json::json;

use crate::base::chance;
use crate::cli::{CliError, print_json};
use crate::games::hex::robot::{self, Effort};
use crate::games::hex::{
    MoveError, Observation, ObservedPly, Perspective, Position, Size, Start, Variant, import,
};

#[derive(Subcommand)]
pub enum Command {
    /// Suggest a move for the player whose turn it is
    Advise(Advise),
    /// Read SGF, a link or a list of moves, and name the winner and the largest swings
    Review(review::ReviewArgs),
    /// Play open Hex over the Go Text Protocol, for HexGui and match scripts
    Gtp {
        /// Time to think about each move
        #[arg(long, value_name = "MS", default_value = "1000")]
        millis: NonZeroU64,
    },
}

#[derive(Args)]
pub struct Advise {
    /// Cells along each side, 3 to 19
    #[arg(long, value_name = "N")]
    size: Size,
    /// open, rex, dark or abrupt
    #[arg(long)]
    variant: Variant,
    /// Time to think
    #[arg(long, value_name = "MS", default_value = "1000")]
    millis: NonZeroU64,
    /// Lines to follow, however long that takes
    #[arg(long, value_name = "N", conflicts_with = "millis")]
    playouts: Option<NonZeroUsize>,
    /// With --playouts, makes the answer repeatable
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Play without the swap rule
    #[arg(long)]
    no_swap: bool,
    /// Print one line of JSON
    #[arg(long)]
    json: bool,
    /// The game as you saw it: c3 a stone, swap; in the dark also xc3 your hit,
    /// - the opponent's stone, x the opponent's hit. An open game may be numbered, or a link
    seen: Vec<String>,
}

impl Command {
    pub fn run(self) -> Result<(), CliError> {
        match self {
            Self::Advise(advise) => advise.run(),
            Self::Review(review) => review.run(),
            Self::Gtp { millis } => {
                let time = Duration::from_millis(millis.get());
                Ok(gtp::serve(io::stdin().lock(), io::stdout().lock(), time)?)
            }
        }
    }
}

impl Advise {
    fn run(self) -> Result<(), CliError> {
        let observation = self.observation()?;
        let effort = match self.playouts {
            Some(playouts) => Effort::of_playouts(playouts.get()),
            None => Effort::of_time(Duration::from_millis(self.millis.get())),
        };
        let rng = &mut SmallRng::seed_from_u64(self.seed.unwrap_or_else(|| chance::rng().random()));
        let robot::Advice { best, playouts, chance } = robot::advise(&observation, effort, rng);
        if self.json {
            let best = best.to_string();
            let chance = rounded(chance);
            let mut json = json!({ "move": best, "playouts": playouts, "chance": chance });
            if self.variant.is_dark() {
                let beliefs = robot::beliefs(&observation).into_iter();
                json["beliefs"] = beliefs.map(|(cell, chance)| (cell, rounded(chance))).collect();
            }
            return print_json(&json);
        }
        let mover = observation.mover();
        let percent = chance * 100.0;
        Ok(writeln!(io::stdout(), "{best}  ({mover:?} wins {percent:.0}%; {playouts} playouts)")?)
    }

    fn observation(&self) -> Result<Observation, CliError> {
        let words = self.seen.iter().flat_map(|text| text.split([' ', ',', '\t', '\r', '\n']));
        let words: Vec<_> = words.filter(|word| !word.is_empty()).collect();
        let to_error = |index: usize, cause: &dyn std::error::Error| {
            CliError::bad_input(format!("move {}, {:?}: {cause}", index + 1, words[index]))
        };
        let parse =
            |(index, word): (usize, &&str)| word.parse().map_err(|why| to_error(index, &why));
        let history: Vec<ObservedPly> = match words.iter().enumerate().map(parse).collect() {
            Err(_) if !self.variant.is_dark() => return self.imported(),
            history => history?,
        };
        let start = Start::new(self.size, self.variant, !self.no_swap);
        Observation::from_history(start, &history).map_err(|(index, why)| to_error(index, &why))
    }

    /// The end of an open game that is given in any form that `review` reads.
    fn imported(&self) -> Result<Observation, CliError> {
        let to_error = |cause: &dyn std::fmt::Display| CliError::bad_input(cause.to_string());
        let games = import::read_all_as(self.seen.join(" ").as_bytes(), self.size, self.variant);
        let [game] = <[_; 1]>::try_from(games.map_err(|why| to_error(&why))?)
            .map_err(|_| to_error(&"there is a second game here; give one"))?;
        let game = game.map_err(|why| to_error(&why))?.transcript;
        let start = game.start();
        if (start.board.size(), start.variant) != (self.size, self.variant) {
            let side = start.board.size().get();
            let variant = start.variant.key();
            return Err(to_error(&format!("this game needs --size {side} --variant {variant}")));
        }
        if self.no_swap && start.swap {
            return Err(to_error(&"this game has the swap rule; leave out --no-swap"));
        }
        let swap = !self.no_swap && !game.swapped_sides() && start.board.count() == 0;
        let mut position = Position::new(Start { swap, ..start });
        game.plies().iter().for_each(|&ply| position.apply(ply));
        match position.winner() {
            Some(_) => Err(to_error(&MoveError::Over)),
            None => Ok(position.observation(Perspective::All)),
        }
    }
}

fn rounded(chance: f32) -> f64 {
    (f64::from(chance) * 1000.0).round() / 1000.0
}
