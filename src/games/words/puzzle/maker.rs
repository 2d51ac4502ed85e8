//! The job that makes puzzles. It draws racks until one has a top play of the kind that is wanted,
//! lays that play, and goes on to the next.

use std::hash::Hash;
use std::ops::RangeInclusive;
use std::sync::Arc;

use rand::rngs::SmallRng;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};

use super::{Length, PuzzleRules, Question, WordsPuzzle, draw};
use crate::games::puzzle::Difficulty;
use crate::games::words::{Board, Lexicon, Play, RACK, TileSet, Tiles, best_plays};
use crate::games::{Budget, Job, JobStatus, Library, NoJob, Retention};

const DRAWS_PER_STEP: usize = 10;
/// After this many draws for one rack, less is asked of its top play than was planned.
const STRICT_DRAWS: usize = 1_500;
/// After this many, any top play will do.
const CHOOSY_DRAWS: usize = 6_000;
/// After this many more, the board is taken to allow no play.
const LAST_DRAWS: usize = 100;
/// The most bytes of words for a rack that is chosen, which holds five racks to 8 KB of JSON.
const RACK_BYTES: usize = 1_400;
/// The same for all the racks of a whole game, which holds it to 40 KB.
const GAME_BYTES: usize = 31_000;
/// How often a whole game that has outgrown [`GAME_BYTES`] is begun again.
const RESTARTS: usize = 12;

/// What the top play of a chosen rack is like. It always forms everyday words alone.
#[derive(Clone, Debug, Hash)]
struct Wanted {
    tiles: RangeInclusive<usize>,
    /// How many words it forms.
    words: RangeInclusive<usize>,
    points: RangeInclusive<i32>,
}

impl Wanted {
    const OPENING: Self = Self { tiles: 5..=6, words: 1..=1, points: 18..=44 };
    const SHORT: Self = Self { tiles: 3..=4, words: 1..=1, points: 16..=40 };
    const LONG: Self = Self { tiles: 4..=6, words: 1..=1, points: 22..=60 };
    const HOOK: Self = Self { tiles: 4..=6, words: 2..=2, points: 24..=60 };
    const PARALLEL: Self = Self { tiles: 3..=6, words: 3..=7, points: 24..=60 };
    const BINGO: Self = Self { tiles: RACK..=RACK, words: 1..=2, points: 60..=85 };
    const ANY: Self = Self { tiles: 3..=6, words: 1..=7, points: 12..=60 };
    const HIGH_BINGO: Self = Self { tiles: RACK..=RACK, words: 1..=8, points: 80..=200 };

    /// What is still asked on a board that has no room for this.
    fn loosened(&self) -> Self {
        let tiles = if *self.tiles.start() == RACK { RACK..=RACK } else { Self::ANY.tiles };
        Self { tiles, words: 1..=RACK + 1, points: 12..=i32::MAX }
    }

    fn matches(&self, board: &Board, play: &Play, everyday: &Lexicon) -> bool {
        let words = board.words(play);
        let is_repeat = |word| board.all_words().any(|old| old.letters() == word);
        self.tiles.contains(&play.tiles().len())
            && self.words.contains(&words.len())
            && self.points.contains(&board.score(play))
            && words.iter().all(|word| everyday.contains(&word.letters()))
            && !is_repeat(board.main_word(play).letters())
    }
}

/// Which racks to make.
#[derive(Clone, Debug, Hash)]
enum Plan {
    /// Fresh racks, each chosen for its top play. Those before `first_asked` only fill the board.
    Chosen {
        racks: Vec<Wanted>,
        first_asked: usize,
    },
    WholeGame,
}

/// The word lists that a rack is judged by.
#[derive(Clone, Copy)]
struct Lexicons<'a> {
    allowed: &'a Lexicon,
    inoffensive: &'a Lexicon,
    everyday: &'a Lexicon,
}

/// The job that makes a set of [`WordsPuzzle`]s. The same seed and word list give the same set.
pub struct PuzzleMaker {
    library: Arc<Library>,
    plan: Plan,
    seed: u64,
    rng: SmallRng,
    board: Board,
    /// What the latest top play left on the rack.
    leave: Tiles,
    /// How many top plays are on the board.
    laid: usize,
    /// How many racks have been drawn since the latest of them.
    draws: usize,
    restarts: usize,
    made: Vec<WordsPuzzle>,
    is_done: bool,
}

impl PuzzleMaker {
    pub(super) fn of_set(rules: &PuzzleRules, seed: u64, library: &Arc<Library>) -> Option<Self> {
        Self::new(rules.tiles, seed, library, |rng| match rules.length {
            Length::WholeGame => Plan::WholeGame,
            Length::FiveRacks => {
                let mut later = [Wanted::LONG, Wanted::HOOK, Wanted::PARALLEL, Wanted::BINGO];
                later.shuffle(rng);
                let racks = [Wanted::OPENING].into_iter().chain(later).collect();
                Plan::Chosen { racks, first_asked: 0 }
            }
        })
    }

    /// The job that makes one puzzle. A harder one has a fuller board, and goes from a short word
    /// through a longer one, a hook and a parallel play to a bingo.
    pub fn of_one(
        set: TileSet,
        difficulty: Difficulty,
        seed: u64,
        library: &Arc<Library>,
    ) -> Option<Self> {
        Self::new(set, seed, library, |rng| {
            let (plays_before, asked) = match difficulty.number() {
                1 => (1, Wanted::SHORT),
                2 => (3, Wanted::LONG),
                3 => (5, Wanted::HOOK),
                4 => (7, if rng.random() { Wanted::PARALLEL } else { Wanted::BINGO }),
                _ => (10, Wanted::HIGH_BINGO),
            };
            let mut racks = vec![Wanted::ANY; plays_before];
            racks[0] = Wanted::OPENING;
            racks.push(asked);
            Plan::Chosen { racks, first_asked: plays_before }
        })
    }

    fn new(
        set: TileSet,
        seed: u64,
        library: &Arc<Library>,
        plan: impl FnOnce(&mut SmallRng) -> Plan,
    ) -> Option<Self> {
        let mut rng = SmallRng::seed_from_u64(seed);
        library.word_lists.has(set).then(|| Self {
            library: Arc::clone(library),
            plan: plan(&mut rng),
            seed,
            rng,
            board: Board::new(set),
            leave: Tiles::default(),
            laid: 0,
            draws: 0,
            restarts: 0,
            made: Vec::new(),
            is_done: false,
        })
    }

    /// Draws one rack, and keeps it if it will do. Returns whether it did.
    fn draw(&mut self, lexicons: Lexicons) -> bool {
        self.draws += 1;
        match self.plan.clone() {
            Plan::Chosen { racks, first_asked } => {
                let is_kept = self.draw_chosen(&racks[self.laid], lexicons);
                self.is_done = self.laid == racks.len() || self.draws > CHOOSY_DRAWS + LAST_DRAWS;
                if self.is_done {
                    // If the plays ran out early, the last one that there was is asked.
                    self.made.drain(..first_asked.min(self.laid.saturating_sub(1)));
                }
                is_kept
            }
            Plan::WholeGame => self.draw_for_game(lexicons),
        }
    }

    fn draw_chosen(&mut self, wanted: &Wanted, lexicons: Lexicons) -> bool {
        // A blank allows thousands of words, which are too many to store, and to think through.
        let unplayed: Tiles = self.board.unplayed().iter().filter(|it| !it.is_blank()).collect();
        if self.draws > CHOOSY_DRAWS {
            let rack = draw::rack_with_word(lexicons.inoffensive, &unplayed, &mut self.rng);
            return self.keep_if_playable(rack, lexicons);
        }
        let set = self.board.set();
        let rack = draw::balanced_rack(set, &unplayed, &Tiles::default(), 2, &mut self.rng);
        if rack.kinds().any(|(_, count)| count > 2) {
            return false;
        }
        let wanted = if self.draws > STRICT_DRAWS { &wanted.loosened() } else { wanted };
        let tops = best_plays(lexicons.allowed, &self.board, &rack);
        let mut tops = tops.iter().map(|found| found.play());
        let Some(top) = tops.find(|top| wanted.matches(&self.board, top, lexicons.everyday)) else {
            return false;
        };
        let puzzle = self.puzzle(rack, Some(top), lexicons);
        let is_small = puzzle.words.size() <= RACK_BYTES;
        if is_small {
            self.keep(puzzle);
        }
        is_small
    }

    fn draw_for_game(&mut self, lexicons: Lexicons) -> bool {
        let set = self.board.set();
        let unplayed = self.board.unplayed();
        let least = draw::minimum(set, &unplayed, self.laid + 1);
        let Some(least) = least.filter(|_| self.draws <= LAST_DRAWS) else {
            self.is_done = true;
            return false;
        };
        // A rack with no play goes back in the bag whole.
        let leave = std::mem::take(&mut self.leave);
        let rack = match self.draws <= LAST_DRAWS / 2 {
            true => draw::balanced_rack(set, &unplayed, &leave, least, &mut self.rng),
            false => draw::rack_with_word(lexicons.inoffensive, &unplayed, &mut self.rng),
        };
        let is_kept = self.keep_if_playable(rack, lexicons);
        let size: usize = self.made.iter().map(|puzzle| puzzle.words.size()).sum();
        if size > GAME_BYTES && self.restarts < RESTARTS {
            self.restarts += 1;
            self.board = Board::new(set);
            self.leave = Tiles::default();
            self.laid = 0;
            self.made.clear();
        }
        is_kept
    }

    fn keep_if_playable(&mut self, rack: Tiles, lexicons: Lexicons) -> bool {
        let question = Question { board: self.board.clone(), rack };
        let top = question.top_play(&self.library.word_lists);
        if top.is_some() {
            self.keep(WordsPuzzle::new(question, top, lexicons.allowed));
        }
        top.is_some()
    }

    fn puzzle(&self, rack: Tiles, top: Option<Play>, lexicons: Lexicons) -> WordsPuzzle {
        WordsPuzzle::new(Question { board: self.board.clone(), rack }, top, lexicons.allowed)
    }

    fn keep(&mut self, puzzle: WordsPuzzle) {
        if let Some(top) = &puzzle.top {
            self.board = self.board.after(top);
            self.leave = puzzle.question.rack.without(&top.spent());
        }
        self.laid += 1;
        self.draws = 0;
        self.made.push(puzzle);
    }
}

impl Job for PuzzleMaker {
    const VERSION: &'static str = "words puzzles 1";
    type Output = Vec<WordsPuzzle>;
    type Prerequisite = NoJob;

    fn retention(&self) -> Retention {
        Retention::Never
    }

    fn inputs(&self) -> impl Hash {
        let set = self.board.set();
        (set, &self.plan, self.seed, self.library.word_lists.fingerprint(set))
    }

    fn step(&mut self, _: Budget) -> JobStatus {
        let library = Arc::clone(&self.library);
        let lists = &library.word_lists;
        let set = self.board.set();
        let (Some(allowed), Some(inoffensive), Some(everyday)) =
            (lists.for_play(set), lists.for_engines(set), lists.everyday(set))
        else {
            // The host's list could not be read.
            return JobStatus::Done;
        };
        let lexicons = Lexicons { allowed, inoffensive, everyday };
        for _ in 0..DRAWS_PER_STEP {
            if self.is_done || self.draw(lexicons) {
                break;
            }
        }
        if self.is_done && self.made.is_empty() {
            let rack = draw::rack_with_word(inoffensive, &set.bag(), &mut self.rng);
            self.made.push(self.puzzle(rack, None, lexicons));
        }
        if self.is_done { JobStatus::Done } else { JobStatus::Running }
    }

    fn output(&self) -> Option<Vec<WordsPuzzle>> {
        self.is_done.then(|| self.made.clone())
    }
}
