//! The review of a dark game. Each try is evaluated from its player's observation alone, and only
//! then is its luck looked up.

use rand::SeedableRng;
use rand::rngs::SmallRng;
use serde::{Deserialize, Serialize};

use super::robot::{self, Effort, TryEvaluation};
use super::{Cell, Colour, Perspective, Ply, Transcript};
use crate::games::Budget;

/// The playouts for each try are this divided by the board's cells, since a large board's take
/// long.
const PLAYOUTS_BY_CELLS: usize = 30_000;
const MAX_PLAYOUTS: usize = 600;
/// How many of a player's worst choices are listed, and how many strokes of bad luck.
const MAX_LISTED: usize = 3;
/// A smaller change of the chance than this may be the noise of the playouts.
const MIN_CHANGE: f32 = 0.06;
/// How much a whole game's luck must come to, to be called good or bad.
const MIN_TOTAL_LUCK: f32 = 0.12;

/// The evaluation of every try in a dark game.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Review {
    /// One for each ply so far.
    pub tries: Vec<TryReview>,
    pub is_hurried: bool,
}

/// One try, with its evaluation.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct TryReview {
    pub by: Colour,
    pub cell: Cell,
    pub is_hit: bool,
    #[serde(rename = "weighed")]
    pub evaluation: TryEvaluation,
}

/// How much of the chance of winning a try lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grade {
    Good,
    Inaccuracy,
    Mistake,
    Blunder,
}

/// What a player's luck came to over a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Luck {
    Bad,
    Even,
    Good,
}

impl TryReview {
    pub fn grade(&self) -> Grade {
        match self.evaluation.loss {
            ..MIN_CHANGE => Grade::Good,
            ..0.12 => Grade::Inaccuracy,
            ..0.25 => Grade::Mistake,
            _ => Grade::Blunder,
        }
    }

    /// How much the cell's actual content, a stone or none, changed the chance of winning.
    pub fn luck(&self) -> f32 {
        let TryEvaluation { if_hit, if_free, .. } = self.evaluation;
        (if self.is_hit { if_hit } else { if_free }) - self.evaluation.chance()
    }
}

impl Review {
    /// One player's tries, each with its ply number from 1.
    pub fn of(&self, colour: Colour) -> impl Iterator<Item = (usize, &TryReview)> + Clone {
        (1..).zip(&self.tries).filter(move |(_, tried)| tried.by == colour)
    }

    /// A player's worst mistakes, the costliest first.
    pub fn mistakes(&self, colour: Colour) -> Vec<(usize, &TryReview)> {
        let mut mistakes: Vec<_> =
            self.of(colour).filter(|(_, tried)| tried.grade() > Grade::Good).collect();
        mistakes
            .sort_by(|(_, one), (_, other)| other.evaluation.loss.total_cmp(&one.evaluation.loss));
        mistakes.truncate(MAX_LISTED);
        mistakes
    }

    /// The tries at which luck cost a player most, the costliest first.
    pub fn worst_luck(&self, colour: Colour) -> Vec<(usize, &TryReview)> {
        let mut unlucky: Vec<_> =
            self.of(colour).filter(|(_, tried)| tried.luck() <= -MIN_CHANGE).collect();
        unlucky.sort_by(|(_, one), (_, other)| one.luck().total_cmp(&other.luck()));
        unlucky.truncate(MAX_LISTED);
        unlucky
    }

    pub fn luck(&self, colour: Colour) -> Luck {
        match self.of(colour).map(|(_, tried)| tried.luck()).sum::<f32>() {
            MIN_TOTAL_LUCK.. => Luck::Good,
            total if total <= -MIN_TOTAL_LUCK => Luck::Bad,
            _ => Luck::Even,
        }
    }
}

/// Reviews a dark game, one try at a time.
pub struct Reviewer {
    pub transcript: Transcript,
    pub review: Review,
}

impl Reviewer {
    /// Returns `None` for a game that is not dark.
    pub fn new(transcript: &Transcript) -> Option<Self> {
        let is_dark = transcript.start().variant.is_dark();
        is_dark.then(|| Self { transcript: transcript.clone(), review: Review::default() })
    }

    /// Evaluates the next try. Returns `false` if there was none left.
    pub fn step(&mut self, budget: Budget) -> bool {
        let number = self.review.tries.len();
        let Some(&ply @ (Ply::Stone(cell) | Ply::Hit(cell))) = self.transcript.plies().get(number)
        else {
            return false;
        };
        let by = self.transcript.observation(Perspective::Spectator, number).mover();
        let size = self.transcript.start().board.size();
        // The board is turned by the player's own first try off its centre, so twins get one value.
        let own_tries = self.review.of(by).map(|(_, tried)| tried.cell).chain([cell]);
        let is_turned = own_tries.clone().gt(own_tries.map(|cell| size.turned(cell)));
        let turn = |cell| if is_turned { size.turned(cell) } else { cell };
        let game = if is_turned { &self.transcript.turned() } else { &self.transcript };
        let observation = game.observation(Perspective::Of(by), number);
        let playouts = MAX_PLAYOUTS.min(PLAYOUTS_BY_CELLS / size.cells().count());
        // Each try has its own seed, so that the other player's tries cannot influence its
        // evaluation.
        let rng = &mut SmallRng::seed_from_u64(number as u64);
        let effort = Effort { playouts, budget };
        let mut evaluation = robot::evaluate_try(&observation, turn(cell), effort, rng);
        evaluation.preferred = turn(evaluation.preferred);
        if observation.board().are_twins(cell, evaluation.preferred) {
            evaluation = TryEvaluation { preferred: cell, loss: 0.0, ..evaluation };
        }
        self.review.is_hurried |= budget.is_spent();
        self.review.tries.push(TryReview { by, cell, is_hit: ply == Ply::Hit(cell), evaluation });
        true
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::hex::{Position, Start, Variant};

    fn review(size: &str, moves: &str) -> Review {
        let mut position = Position::new(Start::new(size.parse().unwrap(), Variant::Dark, false));
        moves.split(' ').for_each(|cell| position.play(cell.parse().unwrap()).unwrap());
        let mut reviewer = Reviewer::new(&Transcript::new(&position, None)).unwrap();
        while reviewer.step(Budget::UNLIMITED) {}
        reviewer.review
    }

    #[test]
    fn a_try_is_weighed_the_same_wherever_the_hidden_stones_were_and_only_its_luck_differs() {
        let [hit, free] = ["c3 d2 c2 a1 d2", "c3 e5 c2 a1 d2"].map(|moves| review("5", moves));
        let evaluation = |review: &Review| {
            review.of(Colour::Red).map(|(_, tried)| tried.evaluation).collect::<Vec<_>>()
        };
        assert_eq!(evaluation(&hit), evaluation(&free));
        let [hit, free] = [hit, free].map(|review| review.tries[4]);
        let risk = hit.evaluation.risk;
        assert!(hit.is_hit && hit.luck() != free.luck());
        assert!((risk * hit.luck() + (1.0 - risk) * free.luck()).abs() < 1e-6, "luck averages out");
    }

    #[test]
    fn a_game_and_its_twin_have_the_same_values_and_no_twin_is_preferred_to_a_try() {
        let [one, twin] = ["c3 b2 b4 d2", "c3 d4 d2 b4"].map(|moves| review("5", moves));
        let values = |review: &Review| -> Vec<_> {
            review.tries.iter().map(|it| (it.evaluation.chance(), it.evaluation.loss)).collect()
        };
        assert_eq!(values(&one), values(&twin));

        let preferred = review("4", "a1").tries[0].evaluation.preferred;
        for cell in [preferred, crate::games::hex::tests::size(4).turned(preferred)] {
            assert_eq!(review("4", &cell.to_string()).tries[0].evaluation.preferred, cell);
        }
    }

    #[test]
    fn the_worst_luck_is_listed_costliest_first_and_small_luck_is_not() {
        let cell = "a1".parse().unwrap();
        // At an even risk, a hit is worth half the gap between the two chances.
        let hit = |(by, luck): (Colour, f32)| {
            let [if_hit, if_free] = [0.5 + luck, 0.5 - luck];
            let evaluation =
                TryEvaluation { preferred: cell, loss: 0.0, risk: 0.5, if_hit, if_free };
            TryReview { by, cell, is_hit: true, evaluation }
        };
        let red = [-0.1, 0.3, -0.4, -0.2, -0.15].map(|luck| (Colour::Red, luck));
        let tries = red.into_iter().chain([(Colour::Blue, -0.03)]).map(hit).collect();
        let mut review = Review { tries, is_hurried: false };
        let numbers = |colour| -> Vec<_> {
            review.worst_luck(colour).into_iter().map(|(number, _)| number).collect()
        };
        assert_eq!(Colour::BOTH.map(numbers), [vec![3, 4, 5], vec![]]);
        assert_eq!(Colour::BOTH.map(|colour| review.luck(colour)), [Luck::Bad, Luck::Even]);
        review.tries.truncate(2);
        assert_eq!(review.luck(Colour::Red), Luck::Good);
    }

    #[test]
    fn throwing_a_sure_win_away_is_marked() {
        let [sure, corner] = ["c1", "a1"].map(|first| review("3", first).tries[0]);
        assert_eq!((sure.grade(), sure.evaluation.chance()), (Grade::Good, 1.0));
        assert!(
            corner.grade() > Grade::Good && corner.evaluation.preferred != corner.cell,
            "{corner:?}"
        );
    }
}
