//! A set of puzzles as a game for one, so that tables, contests and reviews carry it like any
//! other.

use std::fmt::Debug;
use std::hash::Hash;
use std::sync::Arc;

use rand::Rng;
use serde::{Deserialize, Serialize};

use super::Puzzle;
use crate::games::{
    Assessment, Budget, Forfeit, Game, Level, Library, Outcome, RatingPool, Ready, Rules, Scoring,
    Seat, Skill, Stored, Tempo, Viewer,
};

/// The puzzles are asked in turn, and each takes one answer. Any points at all are a win.
#[derive(Clone)]
pub struct PuzzleSet<P: Puzzle> {
    rules: SetRules<P::Rules>,
    puzzles: Vec<Arc<P>>,
    attempts: Vec<Attempt<P>>,
    /// The event that ended it early.
    stopped_by: Option<Stop>,
}

/// A puzzle's own rules, as a table takes them.
#[derive(Clone, Debug, Default, PartialEq, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct SetRules<R>(pub R);

/// The puzzles of a set, with their answers.
#[derive(Clone, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Deal<P: Puzzle> {
    pub rules: P::Rules,
    pub puzzles: Vec<P>,
}

/// Something that happened in a set.
#[derive(Clone, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Event<A>(EventKind<A>);

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum EventKind<A> {
    Answered { answer: A, points: i32 },
    Stopped(Stop),
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Stop {
    Forfeited(Forfeit),
    CalledOff,
}

/// Why a move in a set is refused.
#[derive(Debug)]
pub enum MoveError<E> {
    Answer(E),
    /// The move held no answer, or no puzzle is left.
    NoAnswer,
}

/// A puzzle that has been answered, or given up.
#[derive(Clone, Hash)]
pub struct Attempt<P: Puzzle> {
    pub puzzle: Arc<P>,
    /// It is `None` if the set ended before this puzzle had one.
    pub answer: Option<P::Answer>,
    pub points: i32,
}

/// The points that an answer earned, out of the `top` answer's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Mark {
    pub points: i32,
    pub top: i32,
}

/// What one viewer may know of a set.
#[derive(Clone, Hash)]
pub struct View<P: Puzzle> {
    pub rules: P::Rules,
    /// How many puzzles it has.
    pub count: usize,
    /// One for each answer so far.
    pub marks: Vec<Mark>,
    pub score: i32,
    /// The puzzle to answer now.
    pub question: Option<P::Question>,
    /// The latest attempt while the set runs, and all of them once it is over. While others in a
    /// timed round may still be solving, there are none that would tell them anything.
    pub attempts: Vec<Attempt<P>>,
}

impl<P: Puzzle> Attempt<P> {
    /// The attempt that `answer` makes at a puzzle that stands alone.
    pub fn new(puzzle: Arc<P>, answer: P::Answer) -> Result<Self, P::AnswerError> {
        Ok(Self { points: puzzle.mark(&answer)?, puzzle, answer: Some(answer) })
    }

    pub fn mark(&self) -> Mark {
        Mark { points: self.points, top: self.puzzle.top_points() }
    }
}

impl Mark {
    pub fn is_top(self) -> bool {
        self.points >= self.top
    }
}

impl<P: Puzzle> PuzzleSet<P> {
    fn current(&self) -> Option<&Arc<P>> {
        self.puzzles.get(self.attempts.len()).filter(|_| self.stopped_by.is_none())
    }

    fn points(&self) -> i32 {
        self.attempts.iter().map(|attempt| attempt.points).sum()
    }

    /// One for each puzzle, whether it was reached or not.
    fn all_attempts(&self) -> Vec<Attempt<P>> {
        let unanswered = self.puzzles[self.attempts.len()..].iter().cloned();
        let unanswered = unanswered.map(|puzzle| Attempt { puzzle, answer: None, points: 0 });
        self.attempts.iter().cloned().chain(unanswered).collect()
    }
}

impl<P: Puzzle> Game for PuzzleSet<P> {
    const KIND: &'static str = P::KIND;
    const FAMILY: &'static str = P::Game::KIND;
    const SEATS: usize = 1;
    const NEEDS_OPPONENT: bool = false;

    type Rules = SetRules<P::Rules>;
    type Deal = Deal<P>;
    /// `None` is no answer, and is refused.
    type Move = Option<P::Answer>;
    type Event = Event<P::Answer>;
    type View = View<P>;
    type Note = ();
    type MoveError = MoveError<P::AnswerError>;
    type AssessmentJob = Ready<Vec<Assessment>>;

    /// Chance alone deals no puzzles. They come from a [`Puzzle::Maker`].
    fn deal(rules: &Self::Rules, _: &[Seat], _: &mut impl Rng) -> Deal<P> {
        Deal { rules: rules.0.clone(), puzzles: Vec::new() }
    }

    fn new(deal: &Deal<P>) -> Self {
        Self {
            rules: SetRules(deal.rules.clone()),
            puzzles: deal.puzzles.iter().cloned().map(Arc::new).collect(),
            attempts: Vec::new(),
            stopped_by: None,
        }
    }

    fn rules(&self) -> &Self::Rules {
        &self.rules
    }

    fn decide(
        &self,
        _: Seat,
        answer: Self::Move,
        _: &Library,
        _: &mut impl Rng,
    ) -> Result<Self::Event, Self::MoveError> {
        let (puzzle, answer) = self.current().zip(answer).ok_or(MoveError::NoAnswer)?;
        let points = puzzle.mark(&answer).map_err(MoveError::Answer)?;
        Ok(Event(EventKind::Answered { answer, points }))
    }

    fn forfeit(&self, _: Seat, why: Forfeit) -> Option<Self::Event> {
        self.current().map(|_| Event(EventKind::Stopped(Stop::Forfeited(why))))
    }

    fn call_off(&self) -> Self::Event {
        Event(EventKind::Stopped(Stop::CalledOff))
    }

    fn apply(&mut self, Event(event): &Self::Event) {
        match event.clone() {
            EventKind::Answered { answer, points } => {
                let attempt = |puzzle| Attempt { puzzle, answer: Some(answer), points };
                self.attempts.extend(self.current().cloned().map(attempt));
            }
            EventKind::Stopped(stop) => self.stopped_by = Some(stop),
        }
    }

    fn awaiting(&self) -> Vec<Seat> {
        Vec::from_iter(self.current().map(|_| Seat::FIRST))
    }

    fn outcome(&self) -> Option<Outcome> {
        let winners = Vec::from_iter((self.points() > 0).then_some(Seat::FIRST));
        match self.stopped_by {
            Some(Stop::CalledOff) => Some(Outcome::Cancelled),
            _ => self.current().is_none().then_some(Outcome::Decided { winners }),
        }
    }

    fn cut_short_by(&self) -> Option<Forfeit> {
        match self.stopped_by? {
            Stop::Forfeited(why) => Some(why),
            Stop::CalledOff => None,
        }
    }

    fn view(&self, viewer: Viewer) -> View<P> {
        let current = self.current();
        let latest = || Vec::from_iter(self.attempts.last().cloned());
        let attempts = match (viewer, current) {
            (Viewer::Player(_), None) => self.all_attempts(),
            (Viewer::Player(_), Some(_)) => latest(),
            (Viewer::Entrant(_), Some(_)) if P::BUILDS_ON_ANSWERS => latest(),
            _ => Vec::new(),
        };
        let top = self.puzzles.iter().map(|puzzle| puzzle.top_points()).sum();
        View {
            rules: self.rules.0.clone(),
            count: self.puzzles.len(),
            marks: self.attempts.iter().map(Attempt::mark).collect(),
            score: P::score(self.points(), top),
            question: current.filter(|_| viewer != Viewer::Spectator).map(|it| it.question()),
            attempts,
        }
    }

    fn scores(view: &View<P>) -> Vec<(Seat, i32)> {
        vec![(Seat::FIRST, view.score)]
    }

    fn review_view(&self) -> View<P> {
        self.view(self.current().map_or(Viewer::Player(Seat::FIRST), |_| Viewer::Spectator))
    }

    /// A set seats no robot.
    fn robot(_: &View<P>, _: Level, _: &Library, _: Budget, _: &mut impl Rng) -> Self::Move {
        None
    }

    /// All meet the same positions, so there is no luck. What is lost is the share of the top
    /// points that was missed.
    fn assessments(view: &View<P>, _: &Arc<Library>, _: bool) -> Vec<Self::AssessmentJob> {
        let marks = || view.attempts.iter().map(Attempt::mark);
        let top: i32 = marks().map(|mark| mark.top).sum();
        let missed: i32 = marks().map(|mark| mark.top - mark.points).sum();
        let skill = Skill { lost: f64::from(missed) / f64::from(top.max(1)), lucky: 0.0 };
        vec![Ready(vec![Assessment { seat: Seat::FIRST, skill: Some(skill), drills: Vec::new() }])]
    }

    fn challenge_deal(&self) -> Option<Deal<P>> {
        let puzzles = self.puzzles.iter().map(|puzzle| P::clone(puzzle)).collect();
        Some(Deal { rules: self.rules.0.clone(), puzzles })
    }

    fn dailies() -> Vec<(&'static str, Self::Rules)> {
        P::dailies().into_iter().map(|(name, rules)| (name, SetRules(rules))).collect()
    }
}

/// A set is played alone, and so is never rated or paired.
impl<R: Stored + Default + Debug + PartialEq + Hash> Rules for SetRules<R> {
    fn pool(&self) -> RatingPool {
        RatingPool::new("puzzles")
    }

    fn one_per_pool() -> Vec<Self> {
        Vec::new()
    }

    fn is_fair(&self) -> bool {
        false
    }

    fn scoring(&self) -> Scoring {
        Scoring::Points { usual: 0..=100, forfeit_spread: 0 }
    }

    fn for_strangers(_: Tempo) -> Self {
        Self::default()
    }

    fn evened(self) -> Self {
        self
    }
}
