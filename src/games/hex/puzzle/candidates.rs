//! Where new puzzles come from: games that the network plays against itself, and the tests that a
//! position from one must pass.

use std::ops::RangeInclusive;

use rand::RngExt;
use rand::rngs::SmallRng;
use rand::seq::{IndexedRandom, IteratorRandom};

use super::Question;
use super::prover::with_stone;
use crate::games::Level;
use crate::games::hex::bitboard::{Bitboard, HexGrid, Paths};
use crate::games::hex::robot::{self, Effort, Evaluation, Policy};
use crate::games::hex::{Board, Cell, Colour, Move, Size};
use crate::games::puzzle::Difficulty;

/// The words of a bitboard that holds every puzzle's board.
pub const WORDS: usize = 1;
/// How many times a short search must miss the win.
const GLANCES: usize = 3;
/// The priors are raised to this power, so that the games have mistakes in them. Play in the dark
/// is the more haphazard.
const OPEN_INVERSE_TEMPERATURE: f32 = 0.6;
const DARK_INVERSE_TEMPERATURE: f32 = 0.3;
/// So many of a game's first stones are on any cell, so that puzzles seldom come twice.
const RANDOM_STONES: usize = 3;
/// A dark win that takes fewer stones is too plain.
const MIN_DARK_STONES: usize = 3;

/// What one sort of puzzle is like.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Profile {
    side: u8,
    /// How many stones it should hide.
    pub hidden: usize,
    /// How many cells look free.
    free: RangeInclusive<usize>,
    pub max_right: usize,
    /// A search with so many random playouts must miss the win.
    glance: usize,
}

impl Profile {
    /// One of the sorts of open puzzle with this `difficulty`.
    pub fn open(difficulty: Difficulty, rng: &mut SmallRng) -> Self {
        let (sides, free, max_right, glance): (&[u8], _, _, _) = match difficulty.number() {
            1 => (&[4, 5], 8..=14, 2, 10),
            2 => (&[5, 5, 6], 13..=21, 2, 30),
            3 => (&[6], 19..=27, 2, 100),
            4 => (&[6, 7, 7], 24..=34, 2, 200),
            _ => (&[7], 29..=38, 1, 600),
        };
        Self { side: *sides.choose(rng).unwrap_or(&sides[0]), hidden: 0, free, max_right, glance }
    }

    /// One of the sorts of dark puzzle.
    pub fn dark(rng: &mut SmallRng) -> Self {
        const SIDES_AND_HIDDEN: [(u8, usize); 4] = [(5, 1), (5, 2), (6, 1), (6, 2)];
        let (side, hidden) = *SIDES_AND_HIDDEN.choose(rng).unwrap_or(&SIDES_AND_HIDDEN[0]);
        Self { side, hidden, free: 10..=21, max_right: 2, glance: 30 }
    }
}

/// Supplies positions of one profile.
pub struct Candidates {
    pub profile: Profile,
    /// The work done so far, in the solver's units.
    pub work: usize,
    grid: HexGrid<WORDS>,
    policy: Policy,
}

impl Candidates {
    pub fn new(profile: Profile) -> Self {
        let grid = HexGrid::new(profile.side.try_into().unwrap_or(Size::DEFAULT));
        Self { profile, work: 0, grid, policy: Policy::default() }
    }

    /// Plays a game, and returns those of its positions that are worth trying to prove.
    ///
    /// A dark position is one of these with one of the opponent's stones hidden. A hit costs no
    /// turn, so a dark game can come to it whichever that is.
    pub fn of_a_game(&mut self, rng: &mut SmallRng) -> Vec<Question> {
        let mut board = Board::empty(self.grid.size);
        let mut last = None;
        let mut found = Vec::new();
        for mover in Colour::BOTH.into_iter().cycle() {
            let free = self.grid.free(board.bits()).count();
            if free < *self.profile.free.start() || board.joined().is_some() {
                break;
            }
            let evaluation = self.evaluate(board.bits(), mover);
            let is_past_opening = board.count() > usize::from(self.profile.side);
            if is_past_opening && self.profile.free.contains(&free) && evaluation.chance > 0.3 {
                let question = self.question(board, mover, last, rng);
                if self.is_promising(&question, &evaluation) {
                    found.push(question);
                }
            }
            let power = match self.profile.hidden {
                _ if board.count() < RANDOM_STONES => 0.0,
                0 => OPEN_INVERSE_TEMPERATURE,
                _ => DARK_INVERSE_TEMPERATURE,
            };
            let drawn = evaluation.moves.choose_weighted(rng, |(_, prior)| prior.powf(power));
            let cell = self.grid.size.cell(drawn.unwrap_or(&evaluation.moves[0]).0);
            board.set(cell, Some(mover));
            last = Some(cell);
        }
        found
    }

    fn evaluate(&mut self, stones: [Bitboard<WORDS>; 2], mover: Colour) -> Evaluation {
        self.work += 2 * self.grid.free(stones).count();
        self.policy.evaluate(&self.grid, stones, mover)
    }

    fn question(
        &self,
        mut board: Board,
        mover: Colour,
        last: Option<Cell>,
        rng: &mut SmallRng,
    ) -> Question {
        let hidden = board.stones(mover.other()).sample(rng, self.profile.hidden.min(1));
        hidden.iter().for_each(|&cell| board.set(cell, None));
        Question::new(&board, mover, hidden.len(), last.filter(|_| hidden.is_empty()))
    }

    /// A dark position with one stone moved a little, and perhaps one more hidden. Games seldom
    /// come to a sure win that is hard to see, so a plain one is varied until it is.
    pub fn variation(&mut self, question: &Question, rng: &mut SmallRng) -> Option<Question> {
        self.work += self.grid.all.count();
        let size = self.grid.size;
        let mut board = question.board();
        let mut hidden = question.hidden();
        if hidden < self.profile.hidden && rng.random() {
            board.set(board.stones(question.mover().other()).choose(rng)?, None);
            hidden += 1;
        }
        let free = self.grid.free(board.bits());
        let from = (self.grid.all - free).choose(rng)?;
        let to = (self.grid.around(self.grid.around(Bitboard::only(from))) & free).choose(rng)?;
        board.set(size.cell(to), board.at(size.cell(from)));
        board.set(size.cell(from), None);
        Some(Question::new(&board, question.mover(), hidden, None)).filter(|q| self.is_undecided(q))
    }

    /// The shortest paths of the player to move and of the other, by the stones in sight.
    fn paths(&self, question: &Question) -> Option<[Paths<WORDS>; 2]> {
        let stones = question.board().bits();
        let free = self.grid.free(stones);
        let paths = |colour: Colour| self.grid.paths(colour, stones[colour.index()], free);
        Some([paths(question.mover())?, paths(question.mover().other())?])
    }

    /// Whether nobody is a stone from winning, or can have won unseen.
    fn is_undecided(&self, question: &Question) -> bool {
        self.paths(question)
            .is_some_and(|[own, theirs]| own.length > 1 && theirs.length > question.hidden().max(1))
    }

    /// Whether the network expects a win: in the open by a few moves, which are not the obvious
    /// ones, and in the dark by a wide margin.
    fn is_promising(&mut self, question: &Question, evaluation: &Evaluation) -> bool {
        if !self.is_undecided(question) {
            return false;
        }
        if self.profile.hidden > 0 {
            return question.hidden() > 0 && evaluation.chance > 0.9;
        }
        let stones = question.board().bits();
        let mover = question.mover();
        let max_right = self.profile.max_right;
        let obvious = self.shortest_path_moves(question);
        let mut wins =
            |cell_id| self.evaluate(with_stone(stones, mover, cell_id), mover.other()).chance < 0.5;
        let likeliest = evaluation.cell_ids().into_iter().take(3 * max_right + 2);
        !obvious.cell_ids().any(&mut wins)
            && (1..=max_right).contains(&likeliest.filter(|&cell_id| wins(cell_id)).count())
    }

    /// How many ways there are to stumble on one of the `right` answers: by following shortest
    /// paths, or by a short search of the stones in sight. A good puzzle has none.
    pub fn flaws(&mut self, question: &Question, right: &[Cell], rng: &mut SmallRng) -> usize {
        let obvious = self.shortest_path_moves(question);
        let found = right.iter().filter(|&&cell| obvious.has(self.grid.size.cell_id(cell))).count();
        // A sure win in the dark nearly always begins on those paths, so there it is enough that
        // most of their cells lose.
        let by_path = if question.hidden() > 0 { 3 * found > obvious.count() } else { found > 0 };
        self.work += 2 * GLANCES * self.profile.glance;
        let in_sight = Question::new(&question.board(), question.mover(), 0, None).observation();
        let effort = Effort::of_playouts(self.profile.glance);
        let glances = (0..GLANCES).map(|_| robot::analyse(&in_sight, Level::Low, effort, rng));
        let is_right = |attempt| right.iter().any(|&cell| attempt == Move::Try(cell));
        let is_short = |[own, _]: [Paths<WORDS>; 2]| own.length < MIN_DARK_STONES;
        let is_plain = question.hidden() > 0 && self.paths(question).is_some_and(is_short);
        usize::from(by_path)
            + usize::from(is_plain)
            + glances.filter(|advice| is_right(advice.best)).count()
    }

    /// What a player who only counts stones would choose from: the cells where the shortest paths
    /// of both colours cross.
    fn shortest_path_moves(&self, question: &Question) -> Bitboard<WORDS> {
        self.paths(question).map_or(Bitboard::NONE, |[own, theirs]| own.cells & theirs.cells)
    }
}
