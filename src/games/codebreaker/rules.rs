//! The state of a game of Codebreaker, and the only code that can read its secret.

use std::sync::Arc;

use rand::Rng;
use serde::{Deserialize, Serialize};

use super::jobs::CodeAssessment;
use super::view::last_round;
use super::{
    Author, Board, Code, CodeError, Ending, Help, HouseRules, Pace, PlayerStatus, Progress, Row,
    Turn, View, engine,
};
use crate::games::{
    Budget, Forfeit, Game, Level, Library, Outcome, Rules, Seat, SoloResult, Viewer,
};

/// The full state of a game, secret included.
#[derive(Clone)]
pub struct Codebreaker {
    rules: HouseRules,
    secret: Code,
    players: Vec<PlayerState>,
    /// Set if the game was ended before it was played out.
    settled: Option<Outcome>,
}

#[derive(Clone)]
struct PlayerState {
    board: Board,
    advised: Vec<Code>,
    out: Option<Forfeit>,
}

/// The rules, the order of play and the secret.
#[derive(Clone, Serialize, Deserialize)]
pub struct Deal {
    rules: HouseRules,
    order: Vec<Seat>,
    secret: Code,
}

/// An entry in a game's log.
#[derive(Clone, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Event(EventKind);

#[derive(Clone, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
enum EventKind {
    Guessed {
        seat: Seat,
        #[serde(flatten)]
        turn: Turn,
    },
    Advised {
        seat: Seat,
        guesses: Vec<Code>,
    },
    Forfeited {
        seat: Seat,
        why: Forfeit,
    },
    RulesChanged {
        rules: HouseRules,
    },
    WalkedOver {
        seat: Seat,
    },
    CalledOff,
}

/// A guess, and how it was chosen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Move {
    /// A guess that the guard refuses if it cannot be the secret.
    Guess(Code),
    GuessAnyway(Code),
    Autopilot(Code),
}

/// Why a move or a change of rules is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum MoveError {
    #[error("it is not this player's turn")]
    OutOfTurn,
    #[error(transparent)]
    InvalidCode(CodeError),
    /// The guard refused `guess`, since the player's row number `row`, counted from 1, rules it
    /// out.
    #[error("row {row} rules out {guess}")]
    Guarded { guess: Code, row: usize },
    /// The limit on guesses may not fall below what someone has used.
    #[error("a player has already used {0} guesses")]
    GuessesUsed(usize),
}

/// The guesses that the adviser suggested when the player had `rows` rows. The guard lets them
/// pass, and the review labels them.
pub struct Advised {
    pub rows: usize,
    pub guesses: Vec<Code>,
}

impl Deal {
    /// The secret code. A contest's pages are given a deal only once the visitor can no longer play
    /// it.
    pub fn secret(&self) -> Code {
        self.secret
    }

    /// A solo deal with a given secret, so that many people can play the same one.
    pub fn for_one(rules: HouseRules, secret: Code) -> Self {
        Self { rules, order: vec![Seat::FIRST], secret }
    }
}

impl PlayerState {
    fn progress(&self) -> Progress {
        let status = match self.out {
            Some(why) => PlayerStatus::Out(why),
            None if self.board.is_cracked() => PlayerStatus::Cracked,
            None => PlayerStatus::Guessing,
        };
        Progress { seat: self.board.seat, used: self.board.turns.len(), status }
    }
}

impl Codebreaker {
    fn player(&self, seat: Seat) -> Option<&PlayerState> {
        self.players.iter().find(|player| player.board.seat == seat)
    }

    fn update(&mut self, seat: Seat, change: impl FnOnce(&mut PlayerState)) {
        self.players.iter_mut().find(|player| player.board.seat == seat).map(change);
    }

    fn progress(&self) -> impl Iterator<Item = Progress> + Clone {
        self.players.iter().map(PlayerState::progress)
    }
}

impl Game for Codebreaker {
    const KIND: &'static str = "codebreaker";
    const SEATS: usize = Seat::COUNT;
    const NEEDS_OPPONENT: bool = false;

    type Rules = HouseRules;
    type Deal = Deal;
    type Move = Move;
    type Event = Event;
    type View = View;
    type Note = Advised;
    type MoveError = MoveError;
    type AssessmentJob = CodeAssessment;

    fn deal(rules: &HouseRules, order: &[Seat], rng: &mut impl Rng) -> Deal {
        Deal { rules: rules.clone(), order: order.to_vec(), secret: rules.setup.draw(rng) }
    }

    fn new(deal: &Deal) -> Self {
        let player = |&seat| PlayerState {
            board: Board { seat, turns: Vec::new() },
            advised: Vec::new(),
            out: None,
        };
        let players = deal.order.iter().map(player).collect();
        Self { rules: deal.rules.clone(), secret: deal.secret, players, settled: None }
    }

    fn rules(&self) -> &HouseRules {
        &self.rules
    }

    fn decide(
        &self,
        seat: Seat,
        attempt: Move,
        _: &Library,
        _: &mut impl Rng,
    ) -> Result<Event, MoveError> {
        if !self.awaiting().contains(&seat) {
            return Err(MoveError::OutOfTurn);
        }
        let (Move::Guess(guess) | Move::GuessAnyway(guess) | Move::Autopilot(guess)) = attempt;
        self.rules.setup.code(guess.pegs()).map_err(MoveError::InvalidCode)?;

        let view = self.view(Viewer::Player(seat));
        let author = match attempt {
            Move::Autopilot(_) => Author::Autopilot,
            _ if view.advised.contains(&guess) => Author::Advice,
            _ => Author::Player,
        };
        if matches!((attempt, author), (Move::Guess(_), Author::Player))
            && view.help() >= Help::Guard
            && let Some(row) = view.knowledge().contradicting_row(guess)
        {
            return Err(MoveError::Guarded { guess, row });
        }
        let row = Row { guess, answer: self.secret.answer(guess) };
        let turn = Turn { row, author, last_allowed: view.guesses_left() == 1 };
        Ok(Event(EventKind::Guessed { seat, turn }))
    }

    /// A player who has cracked the code has finished, so the host cannot take that win away.
    fn forfeit(&self, seat: Seat, why: Forfeit) -> Option<Event> {
        let is_in = self.player(seat)?.progress().status == PlayerStatus::Guessing;
        (is_in && self.outcome().is_none()).then_some(Event(EventKind::Forfeited { seat, why }))
    }

    fn call_off(&self) -> Event {
        Event(EventKind::CalledOff)
    }

    fn walk_over(&self) -> Option<Event> {
        let staying: Vec<_> = self.players.iter().filter(|player| player.out.is_none()).collect();
        let [last] = staying[..] else { return None };
        (self.players.len() > 1).then_some(Event(EventKind::WalkedOver { seat: last.board.seat }))
    }

    fn amend(&self, wanted: &HouseRules) -> Result<Option<Event>, MoveError> {
        let used = self.progress().map(|player| player.used).max().unwrap_or(0);
        if usize::from(wanted.guesses) < used {
            return Err(MoveError::GuessesUsed(used));
        }
        let HouseRules { setup, pace, clock, .. } = self.rules;
        let rules = HouseRules { setup, pace, clock, ..wanted.clone() };
        Ok((rules != self.rules).then_some(Event(EventKind::RulesChanged { rules })))
    }

    fn note(&self, seat: Seat, Advised { rows, mut guesses }: Advised) -> Option<Event> {
        let player = self.player(seat).filter(|player| player.board.turns.len() == rows)?;
        guesses.retain(|guess| !player.advised.contains(guess));
        guesses.sort();
        guesses.dedup();
        let is_news = !guesses.is_empty() && self.outcome().is_none();
        is_news.then_some(Event(EventKind::Advised { seat, guesses }))
    }

    fn apply(&mut self, Event(kind): &Event) {
        match kind {
            EventKind::Guessed { seat, turn } => self.update(*seat, |player| {
                player.board.turns.push(*turn);
                player.advised.clear();
            }),
            EventKind::Advised { seat, guesses } => {
                self.update(*seat, |player| player.advised.extend(guesses));
            }
            EventKind::Forfeited { seat, why } => {
                self.update(*seat, |player| player.out = Some(*why))
            }
            EventKind::RulesChanged { rules } => self.rules = rules.clone(),
            EventKind::WalkedOver { seat } => {
                self.settled = Some(Outcome::Decided { winners: vec![*seat] })
            }
            EventKind::CalledOff => self.settled = Some(Outcome::Cancelled),
        }
    }

    fn awaiting(&self) -> Vec<Seat> {
        if self.settled.is_some() {
            return Vec::new();
        }
        let guessing = self.progress().filter(|player| player.status == PlayerStatus::Guessing);
        let rounds_done = guessing.clone().map(|player| player.used).min();
        let last_round = last_round(&self.rules, self.progress());
        let behind =
            guessing.filter(|player| Some(player.used) == rounds_done && player.used < last_round);
        let at_once = match self.rules.pace {
            Pace::Turns => 1,
            Pace::Together => Seat::COUNT,
        };
        behind.map(|player| player.seat).take(at_once).collect()
    }

    fn outcome(&self) -> Option<Outcome> {
        if self.settled.is_some() {
            return self.settled.clone();
        }
        self.awaiting().is_empty().then(|| {
            let cracked = self.progress().filter(|player| player.status == PlayerStatus::Cracked);
            Outcome::Decided { winners: cracked.map(|player| player.seat).collect() }
        })
    }

    fn cut_short_by(&self) -> Option<Forfeit> {
        let mut outs = self.players.iter().map(|player| player.out);
        match self.settled {
            Some(_) => outs.find_map(|out| out),
            None => outs.collect::<Option<Vec<_>>>()?.pop(),
        }
    }

    fn tiebreak(&self, seat: Seat) -> i32 {
        self.player(seat).is_some_and(|player| player.out.is_none()).into()
    }

    fn scores(view: &View) -> Vec<(Seat, i32)> {
        view.players.iter().map(|player| (player.seat, player.used as i32)).collect()
    }

    fn view(&self, viewer: Viewer) -> View {
        let own = viewer.seat().and_then(|seat| self.player(seat));
        let may_see_ending = !matches!(viewer, Viewer::Entrant(_));
        let ending = self.outcome().filter(|_| may_see_ending).map(|_| Ending {
            secret: self.secret,
            boards: self.players.iter().map(|player| player.board.clone()).collect(),
        });
        View {
            rules: self.rules.clone(),
            players: self.progress().collect(),
            own: own.map(|player| player.board.clone()),
            advised: own.map_or_else(Vec::new, |player| player.advised.clone()),
            ending,
        }
    }

    fn assessments(view: &View, _: &Arc<Library>, _: bool) -> Vec<CodeAssessment> {
        let boards = view.ending.iter().flat_map(|ending| &ending.boards);
        boards.map(|board| CodeAssessment::new(view.rules.setup, board)).collect()
    }

    fn challenge_deal(&self) -> Option<Deal> {
        Some(Deal::for_one(self.rules.clone(), self.secret))
    }

    fn dailies() -> Vec<(&'static str, HouseRules)> {
        vec![(Self::KIND, HouseRules::default())]
    }

    /// One point for cracking the code, and one for each guess to spare.
    fn contest_points(rules: &HouseRules, guesses_used: i32, has_won: bool) -> i32 {
        if has_won { (i32::from(rules.guesses) + 1 - guesses_used).max(0) } else { 0 }
    }

    fn robot(view: &View, level: Level, _: &Library, budget: Budget, rng: &mut impl Rng) -> Move {
        // Only a possible code can win with the last guess, and the lowest level plays nothing
        // else.
        let level = if view.guesses_left() == 1 { Level::Low } else { level };
        Move::GuessAnyway(engine::robot_guess(&view.knowledge(), level, budget, rng))
    }

    fn autopilot(view: &View, rng: &mut impl Rng) -> Option<Move> {
        engine::random_possible(&view.knowledge(), rng).map(Move::Autopilot)
    }

    fn solo_result(&self) -> Option<SoloResult> {
        let player = self.progress().next().filter(|_| !self.rules.is_practice())?;
        match player.status {
            PlayerStatus::Cracked => Some(SoloResult::Won { moves: player.used as u8 }),
            _ if player.used == 0 => None,
            _ => Some(SoloResult::Lost),
        }
    }
}
