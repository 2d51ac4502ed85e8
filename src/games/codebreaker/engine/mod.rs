//! Advice and robots. Everything here is given one player's [`Knowledge`], and never the secret.

use rand::Rng;
use rand::seq::IteratorRandom;

use super::{Code, Colour, Knowledge};
use crate::games::{Budget, Level};

fn possible(known: &Knowledge) -> impl Iterator<Item = Code> {
    let (pegs, colours) = (known.setup.pegs() as u32, known.setup.colours());
    let code = move |number: usize| {
        let peg = |place| Colour::new(number / colours.pow(place) % colours);
        known.setup.code(&(0..pegs).rev().filter_map(peg).collect::<Vec<_>>()).ok()
    };
    (0..colours.pow(pegs)).filter_map(code).filter(|&code| known.row_against(code).is_none())
}

/// How many codes could still be the secret.
pub fn count_possible(known: &Knowledge) -> usize {
    possible(known).count()
}

/// Any code that could still be the secret, each as likely as the next.
pub fn random_possible(known: &Knowledge, rng: &mut impl Rng) -> Option<Code> {
    possible(known).choose(rng)
}

/// A robot's next guess.
pub fn robot_guess(known: &Knowledge, _: Level, _: Budget, rng: &mut impl Rng) -> Code {
    random_possible(known, rng).unwrap_or_else(|| known.setup.draw(rng))
}
