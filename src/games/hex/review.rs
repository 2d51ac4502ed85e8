//! The review of an open game: the chance of winning after each ply, and the largest swings.

use rand::SeedableRng;
use rand::rngs::SmallRng;
use serde::{Deserialize, Serialize};

use super::robot::{self, Effort};
use super::{Cell, Colour, Move, Observation, Perspective, Ply, Size, Start, Transcript};
use crate::games::Budget;

/// The playouts for one position.
const PLAYOUTS: usize = 250;
const MAX_SWINGS: usize = 3;
/// A smaller loss than this may be the noise of the playouts.
const MIN_SWING: f32 = 0.12;

/// The playouts are fewer on large boards, where both the network's time and the game's length grow
/// with the cells, so that a review still fits a job's time.
fn playouts(size: Size) -> usize {
    let [standard, own] = [Size::STANDARD, size].map(|size| usize::from(size.get()).pow(4));
    PLAYOUTS.min(PLAYOUTS * standard / own)
}

/// The review of an open game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Review {
    /// Red's chance of winning before the first ply, and after each.
    pub chances: Vec<f32>,
    /// The plies that cost their players most, in the order of play.
    pub swings: Vec<Swing>,
    /// Whether the budget left some position with fewer playouts than it should have had.
    pub is_hurried: bool,
}

/// A ply that cost its player much of the chance of winning.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Swing {
    /// The ply's number, from 1.
    pub number: usize,
    pub by: Colour,
    pub played: Ply,
    pub better: Move,
    /// How far the player's chance fell.
    pub loss: f32,
    /// Whether it is a first stone whose fault is to be so strong that the other player can swap.
    pub invites_swap: bool,
}

impl Review {
    /// The index of each ply of `colour`, and how far it lowered that colour's chance of winning.
    pub fn losses(&self, game: &Transcript, colour: Colour) -> impl Iterator<Item = (usize, f32)> {
        let mut position = game.position(0);
        let plies = game.plies().iter().zip(self.chances.windows(2));
        plies.enumerate().filter_map(move |(index, (&ply, chances))| {
            let mover = position.mover();
            position.apply(ply);
            (mover == colour).then(|| (index, loss(mover, chances).max(0.0)))
        })
    }
}

/// What `mover` lost between these two of Red's `chances`.
fn loss(mover: Colour, chances: &[f32]) -> f32 {
    if mover == Colour::Red { chances[0] - chances[1] } else { chances[1] - chances[0] }
}

/// Reviews an open game a position at a time.
pub struct Reviewer {
    transcript: Transcript,
    chances: Vec<f32>,
    /// The best move before each ply.
    advised: Vec<Move>,
    /// Under the swap rule, the chance of whoever ends up with the first stone.
    first_stone: Option<f32>,
    is_hurried: bool,
}

impl Reviewer {
    /// Returns `None` for a dark game, which [`dark_review`](super::dark_review) handles.
    pub fn new(transcript: &Transcript) -> Option<Self> {
        (!transcript.start().variant.is_dark()).then(|| Self {
            transcript: transcript.clone(),
            chances: Vec::new(),
            advised: Vec::new(),
            first_stone: None,
            is_hurried: false,
        })
    }

    pub fn transcript(&self) -> &Transcript {
        &self.transcript
    }

    pub fn is_hurried(&self) -> bool {
        self.is_hurried
    }

    pub fn positions_left(&self) -> usize {
        self.transcript.plies().len() + 1 - self.chances.len()
    }

    /// Evaluates the next position.
    pub fn step(&mut self, budget: Budget) {
        let position = self.transcript.position(self.chances.len());
        if let Some(winner) = position.winner() {
            return self.chances.push(f32::from(u8::from(winner == Colour::Red)));
        }
        let start = position.start();
        let mover = position.mover();
        let effort = Effort { playouts: playouts(start.board.size()), budget };
        let (best, chance) = if start.swap && position.plies().is_empty() {
            self.judge_opening(effort)
        } else {
            let observation = match position.resolve(Move::Swap) {
                Ok(_) => position.observation(Perspective::All),
                Err(_) => Observation::new(Start {
                    swap: false,
                    board: *position.board(),
                    mover,
                    ..start
                }),
            };
            let advice = robot::advise(&observation, effort, &mut rng());
            (advice.best, advice.chance)
        };
        self.is_hurried |= budget.is_spent();
        self.chances.push(if mover == Colour::Red { chance } else { 1.0 - chance });
        self.advised.push(best);
    }

    /// Evaluates the game's first stone under the swap rule, and by the same measure the robot's
    /// openings. Returns the most even of those, with its player's chance.
    fn judge_opening(&mut self, effort: Effort) -> (Move, f32) {
        let start = self.transcript.start();
        let chance = |cell: Cell| {
            let observation = Observation::through(Perspective::All, start, &[Ply::Stone(cell)]);
            robot::first_stone_chance(&observation, effort, &mut rng())
        };
        if let Some(&Ply::Stone(cell)) = self.transcript.plies().first() {
            self.first_stone = Some(chance(cell));
        }
        robot::even_openings(start.variant, start.board.size())
            .into_iter()
            .map(|cell| (Move::Try(cell), after_swap_choice(chance(cell))))
            .max_by(|(_, one), (_, other)| one.total_cmp(other))
            .expect("every board has an opening")
    }

    /// The review as far as it has come.
    pub fn review(&self) -> Review {
        Review { chances: self.chances.clone(), swings: self.swings(), is_hurried: self.is_hurried }
    }

    fn swings(&self) -> Vec<Swing> {
        let mut position = self.transcript.position(0);
        let mut swings = Vec::new();
        let plies = self.transcript.plies().iter().zip(&self.advised).zip(self.chances.windows(2));
        for (number, ((&played, &better), chances)) in (1..).zip(plies) {
            let by = position.mover();
            let first_stone = self.first_stone.filter(|_| number == 1);
            let loss = match first_stone {
                // The next of `chances` will not do: after a swap of sides it is another player's.
                Some(stone) if by == Colour::Red => chances[0] - after_swap_choice(stone),
                Some(stone) => 1.0 - chances[0] - after_swap_choice(stone),
                None => loss(by, chances),
            };
            let is_advised = match (played, better) {
                (Ply::Stone(one), Move::Try(other)) if position.board().are_twins(one, other) => {
                    true
                }
                _ => played.attempt() == Some(better),
            };
            if loss >= MIN_SWING && !is_advised {
                let invites_swap = first_stone.is_some_and(|stone| stone > 0.5);
                swings.push(Swing { number, by, played, better, loss, invites_swap });
            }
            position.apply(played);
        }
        swings.sort_by(|a, b| b.loss.total_cmp(&a.loss));
        swings.truncate(MAX_SWINGS);
        swings.sort_by_key(|swing| swing.number);
        swings
    }
}

/// Every search starts from the same seed, so a position has one value in whatever game it occurs.
fn rng() -> SmallRng {
    SmallRng::seed_from_u64(0)
}

/// The chance of the player of a first stone, once the other has taken the better side of it.
fn after_swap_choice(stone_chance: f32) -> f32 {
    stone_chance.min(1.0 - stone_chance)
}

/// A whole review within one budget, which the positions share.
pub fn review(transcript: &Transcript, budget: Budget) -> Option<Review> {
    let mut reviewer = Reviewer::new(transcript)?;
    while let left @ 1.. = reviewer.positions_left() {
        reviewer.step(Effort { playouts: usize::MAX, budget }.share(left).budget);
    }
    Some(reviewer.review())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::hex::Variant;
    use crate::games::hex::tests::size;
    use crate::games::hex::{Position, sgf};

    fn game(variant: Variant, side: u8, swap: bool, moves: &str) -> Transcript {
        let mut position = Position::new(Start::new(size(side), variant, swap));
        for word in moves.split(' ') {
            match word {
                "swap-sides" => position.swap_sides().unwrap(),
                _ => position.play(word.parse().unwrap()).unwrap(),
            }
        }
        Transcript::new(&position, None)
    }

    fn reviewed(game: &Transcript) -> Review {
        review(game, Budget::UNLIMITED).unwrap()
    }

    fn swings(swap: bool, moves: &str) -> Vec<Swing> {
        reviewed(&game(Variant::Open, 7, swap, moves)).swings
    }

    #[test]
    fn a_game_has_the_same_review_when_it_comes_back_from_its_file() {
        for variant in [Variant::Open, Variant::Rex] {
            for (swap, moves) in [
                (false, "c3 b4"),
                (true, "c3 b4"),
                (true, "c3 swap b4"),
                (true, "c3 swap-sides b4"),
            ] {
                let played = game(variant, 5, swap, moves);
                let file = sgf::read(sgf::write(&sgf::File::of(played.clone())).as_bytes());
                assert_eq!(reviewed(&file.unwrap().transcript), reviewed(&played), "{moves}");
            }
        }
    }

    #[test]
    fn a_swap_is_advised_only_to_a_player_who_could_swap_and_did_not() {
        let advises_swap =
            |swap, moves| swings(swap, moves).iter().any(|swing| swing.better == Move::Swap);
        assert!(advises_swap(true, "d4 c6"));
        assert!(!advises_swap(false, "d4 c6"));
        assert!(!advises_swap(true, "d4 swap-sides c6"));
    }

    #[test]
    fn on_a_solved_board_a_swap_is_advised_just_where_the_first_stone_wins() {
        let is_marked = |moves, number| swings(true, moves).iter().any(|it| it.number == number);
        assert!(!is_marked("c2 swap", 2) && !is_marked("e6 swap", 2) && !is_marked("d2 c5", 1));
        for (stone, wins) in [("c2", true), ("e6", true), ("d2", false), ("d6", false)] {
            let position = game(Variant::Open, 7, true, stone).position(1);
            let observation = position.observation(Perspective::All);
            let advice = robot::advise(&observation, Effort::of_playouts(PLAYOUTS), &mut rng());
            assert_eq!(advice.best == Move::Swap, wins, "{stone}");
        }
    }

    #[test]
    fn a_first_stone_is_marked_as_too_strong_only_under_the_swap_rule() {
        let first = |swap, moves| swings(swap, moves).into_iter().find(|swing| swing.number == 1);
        let strong = first(true, "d4").unwrap();
        assert!(strong.invites_swap);
        assert_eq!([first(true, "d4 swap"), first(true, "d4 swap-sides c6")], [Some(strong); 2]);
        assert_eq!(first(false, "d4"), None);
        assert!([true, false].iter().all(|&swap| !first(swap, "a1").unwrap().invites_swap));
    }

    #[test]
    fn a_swap_that_is_advised_costs_nothing() {
        let chances = reviewed(&game(Variant::Open, 7, true, "c4 swap")).chances;
        assert!(chances[1] < 0.5 && (chances[1] - chances[2]).abs() < 1e-6, "{chances:?}");
    }

    #[test]
    fn a_game_and_its_twin_have_the_same_chances_and_the_same_swings() {
        for (variant, swap) in [(Variant::Open, true), (Variant::Open, false), (Variant::Rex, true)]
        {
            let upright = game(variant, 7, swap, "c2 a1 d4");
            let [one, twin] = [&upright, &upright.turned()].map(reviewed);
            let losses = |review: &Review| -> Vec<_> {
                review.swings.iter().map(|swing| (swing.number, swing.loss)).collect()
            };
            assert_eq!((&one.chances, losses(&one)), (&twin.chances, losses(&twin)));
        }
    }

    #[test]
    fn no_first_stone_is_marked_where_the_swap_wins_whatever_it_is() {
        for cell in size(3).cells() {
            let review = reviewed(&game(Variant::Open, 3, true, &cell.to_string()));
            assert_eq!((review.chances, review.swings), (vec![0.0, 0.0], vec![]), "{cell}");
        }
    }

    #[test]
    fn no_opening_of_the_robot_is_marked_and_neither_is_its_twin() {
        for side in 4..=8 {
            for cell in robot::even_openings(Variant::Open, size(side)) {
                for cell in [cell, size(side).turned(cell)] {
                    let review = reviewed(&game(Variant::Open, side, true, &cell.to_string()));
                    assert_eq!(review.swings, [], "{cell} on {side}");
                }
            }
        }
    }
}
