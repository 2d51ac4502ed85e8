//! What each guess of a finished game cost, given only what its player knew at the time.

use serde::{Deserialize, Serialize};

pub use super::engine::TrueCost;

use super::engine::{self, Comparison, Coverage};
use super::{Author, Board, Code, Knowledge, Row, Setup, Turn};
use crate::games::{Budget, Seat};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Mark {
    /// The guess lost less than 5%.
    Sound,
    Inaccuracy,
    Mistake,
    Blunder,
}

impl Mark {
    /// The mark for a loss of `lost` in `whole`. Whole numbers keep the thresholds sharp.
    fn of(lost: u64, whole: u64) -> Self {
        match lost * 100 / whole {
            25.. => Self::Blunder,
            10.. => Self::Mistake,
            5.. => Self::Inaccuracy,
            _ => Self::Sound,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Sound => "none",
            Self::Inaccuracy => "inaccuracy",
            Self::Mistake => "mistake",
            Self::Blunder => "blunder",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct GuessReview {
    pub turn: Turn,
    /// The codes that were possible before the guess.
    pub candidates: usize,
    /// Whether the guess was one of them.
    pub could_win: bool,
    /// The codes that its answer really left. A hit leaves none.
    pub after: usize,
    /// The codes that it leaves on average.
    pub left: f64,
    /// The guess that leaves the fewest on average. On a last allowed guess, of those that could win.
    pub best: Code,
    pub best_left: f64,
    /// Skill: `left` less `best_left`, as a share of the candidates, and never below 0.
    pub loss: f64,
    /// A guess by the autopilot or from advice has none.
    pub mark: Option<Mark>,
    /// Luck: `left` less `after`, as a share of the candidates. Above 0 the answer was kind.
    pub luck: f64,
    /// There where optimal play is in reach, but not for a last allowed guess, which has no sequel.
    pub true_cost: Option<TrueCost>,
    /// What the search for `best` left out.
    pub coverage: Coverage,
}

impl GuessReview {
    /// Whether `best` is proved, and with it the loss and the mark.
    pub fn is_exact(&self) -> bool {
        self.coverage.is_exact()
    }

    fn costed(self, known: &Knowledge, budget: Budget) -> Self {
        let has_sequel = !self.turn.last_allowed;
        let true_cost = has_sequel
            .then(|| engine::true_cost(known, self.candidates, self.turn.row.guess, budget));
        Self { true_cost: true_cost.flatten(), ..self }
    }

    /// All but the true cost, unless the rows contradict each other.
    fn marked(known: &Knowledge, turn: Turn, budget: Budget) -> Option<Self> {
        let comparison = engine::compare(known, turn.row.guess, turn.last_allowed, budget).ok()?;
        let Comparison { candidates, left, best, best_left, coverage } = comparison;
        let average = |sum: u64| sum as f64 / candidates as f64;
        let lost = left.saturating_sub(best_left);
        let after = codes_after(known, turn.row);
        let mark = Mark::of(lost, (candidates as u64).pow(2));
        Some(Self {
            turn,
            candidates,
            could_win: known.row_against(turn.row.guess).is_none(),
            after,
            left: average(left),
            best,
            best_left: average(best_left),
            loss: average(lost) / candidates as f64,
            mark: (turn.author == Author::Player).then_some(mark),
            luck: (average(left) - after as f64) / candidates as f64,
            true_cost: None,
            coverage,
        })
    }
}

/// Reviews one player's turns a search at a time, as far as their rows agree with each other.
///
/// The marks come first, and then the true costs from the last guess back, since those are the cheapest.
pub struct Reviewer {
    setup: Setup,
    turns: Vec<Turn>,
    guesses: Vec<GuessReview>,
    /// How many of them have had their true cost looked for.
    costed: usize,
}

impl Reviewer {
    pub fn new(setup: Setup, turns: &[Turn]) -> Self {
        Self { setup, turns: turns.to_vec(), guesses: Vec::new(), costed: 0 }
    }

    pub fn guesses(&self) -> &[GuessReview] {
        &self.guesses
    }

    pub fn is_done(&self) -> bool {
        self.costed == self.turns.len()
    }

    /// Does the next search.
    pub fn step(&mut self, budget: Budget) {
        if let Some(&turn) = self.turns.get(self.guesses.len()) {
            match GuessReview::marked(&self.before(self.guesses.len()), turn, budget) {
                Some(guess) => self.guesses.push(guess),
                None => self.turns.truncate(self.guesses.len()),
            }
        } else if !self.is_done() {
            self.costed += 1;
            let index = self.turns.len() - self.costed;
            self.guesses[index] = self.guesses[index].costed(&self.before(index), budget);
        }
    }

    fn before(&self, index: usize) -> Knowledge {
        Knowledge {
            setup: self.setup,
            rows: self.turns[..index].iter().map(|turn| turn.row).collect(),
        }
    }

    /// How many searches of the kind that comes next are left.
    fn searches_left(&self) -> usize {
        let done =
            if self.guesses.len() < self.turns.len() { self.guesses.len() } else { self.costed };
        self.turns.len() - done
    }
}

/// A whole review within one budget. A search may take half of what is left, since few of them are slow.
pub fn review(setup: Setup, turns: &[Turn], budget: Budget) -> Vec<GuessReview> {
    let mut reviewer = Reviewer::new(setup, turns);
    while !reviewer.is_done() {
        let shared = budget.left().filter(|_| reviewer.searches_left() > 1);
        reviewer.step(shared.map_or(budget, |left| budget.at_most(left / 2)));
    }
    reviewer.guesses
}

/// The codes that one player could not rule out, before their first guess and after each.
#[derive(Clone, Serialize, Deserialize)]
pub struct Curve {
    pub seat: Seat,
    pub possible: Vec<usize>,
}

impl Curve {
    pub fn of(setup: Setup, board: &Board) -> Self {
        let after = |guesses| {
            let rows = board.turns[..guesses].iter().map(|turn| turn.row).collect();
            engine::count_possible(&Knowledge { setup, rows })
        };
        Self { seat: board.seat, possible: (0..=board.turns.len()).map(after).collect() }
    }
}

/// Reviews one guess made with what `known` holds, unless its rows contradict each other.
pub fn review_guess(known: &Knowledge, turn: Turn, budget: Budget) -> Option<GuessReview> {
    GuessReview::marked(known, turn, budget).map(|review| review.costed(known, budget))
}

fn codes_after(known: &Knowledge, row: Row) -> usize {
    let rows = [&known.rows[..], &[row]].concat();
    if row.is_hit() { 0 } else { engine::count_possible(&Knowledge { rows, ..*known }) }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::codebreaker::Letters;

    fn turn(row: &str) -> Turn {
        let row = Setup::CLASSIC.read_row(row, Letters::ENGLISH).unwrap();
        Turn { row, author: Author::Player, last_allowed: false }
    }

    fn last_of(turns: &[Turn]) -> GuessReview {
        review(Setup::CLASSIC, turns, Budget::UNLIMITED)[turns.len() - 1]
    }

    #[test]
    fn opening_with_1122_leaves_more_than_1123_and_costs_77_guesses_in_1296_games() {
        let review = last_of(&[turn("1122=1,0")]);
        assert_eq!((review.candidates, review.after, review.mark), (1296, 256, Some(Mark::Sound)));
        assert_eq!(
            format!("{:.3} {} {:.3}", review.left, review.best, review.best_left),
            "204.535 1123 185.268"
        );
        assert_eq!(review.true_cost.unwrap().guesses_lost, 77.0 / 1296.0);
        assert!(review.luck < 0.0 && review.is_exact());
    }

    #[test]
    fn a_lucky_hit_keeps_its_mark() {
        let (hit, miss) = (last_of(&[turn("1111=4,0")]), last_of(&[turn("1111=0,0")]));
        assert_eq!((hit.mark, hit.loss), (Some(Mark::Blunder), miss.loss));
        assert_eq!((hit.after, miss.after), (0, 625));
        assert!(hit.luck > 0.0 && miss.luck < 0.0);
    }

    #[test]
    fn marks_start_at_5_10_and_25_percent() {
        let names = [499, 500, 999, 1000, 2499, 2500].map(|lost| Mark::of(lost, 10_000).name());
        assert_eq!(names, ["none", "inaccuracy", "inaccuracy", "mistake", "mistake", "blunder"]);
    }

    #[test]
    fn a_guess_by_the_autopilot_or_from_advice_gets_no_mark() {
        for author in [Author::Autopilot, Author::Advice] {
            assert_eq!(last_of(&[Turn { author, ..turn("1111=0,0") }]).mark, None);
        }
    }

    #[test]
    fn a_last_allowed_guess_is_compared_only_with_codes_that_could_win() {
        let (first, second) = (turn("1234=3,0"), turn("1235=3,0"));
        let known = Knowledge { setup: Setup::CLASSIC, rows: vec![first.row, second.row] };
        let free = last_of(&[first, second, turn("1231=3,0")]);
        let last = last_of(&[first, second, Turn { last_allowed: true, ..turn("1231=3,0") }]);
        assert!(known.row_against(free.best).is_some() && free.mark > Some(Mark::Sound));
        assert!(known.row_against(last.best).is_none() && last.mark == Some(Mark::Sound));
    }
}
