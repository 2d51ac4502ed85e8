//! The state of a game of Words, and the only code that can read its racks and its bag.

mod challenge;
mod turns;

use std::sync::Arc;
use std::time::Duration;

use rand::Rng;
use rand::seq::IndexedRandom;
use serde::{Deserialize, Serialize};

use super::jobs::WordsAssessment;
use super::lists::Lists;
use super::{
    Board, CustomStart, Effort, Hand, HouseRules, PlacementError, Play, PlayerView, PublicMove,
    PublicTurn, RACK, Tiles, Transcript, Turn, TurnAction, View, achievements, robot,
};
use crate::games::{
    Achievement, Budget, Forfeit, Game, Hinted, Level, Library, Outcome, Seat, Viewer,
};
use challenge::OpenPlay;

/// The game ends once every player has gone this many turns without anyone scoring.
pub(super) const SCORELESS_ROUNDS: u8 = 3;
/// What each started minute of overtime costs, and how many there are.
pub const OVERTIME_POINTS: i32 = 10;
const OVERTIME_MINUTES: u8 = 10;

/// The full state of a game, racks and bag included.
#[derive(Clone)]
pub struct Words {
    rules: HouseRules,
    board: Board,
    bag: Tiles,
    /// In the order of play.
    players: Vec<PlayerState>,
    mover: usize,
    turns: Vec<Turn>,
    /// The turns as everyone saw them. This only grows, whereas a challenge rewrites one of
    /// `turns`.
    seen: Vec<PublicTurn>,
    open: Option<OpenPlay>,
    /// The indices in `turns` of the plays that went down with an unknown word.
    phonies: Vec<usize>,
    /// The index in `seen` of a valid play that the latest event made final.
    finalised: Option<usize>,
    ending: Option<Ending>,
}

#[derive(Clone)]
struct PlayerState {
    seat: Seat,
    rack: Tiles,
    scoreless: u8,
    refused: Vec<String>,
    minutes_over: u8,
    has_left: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Ending {
    Decided,
    Cancelled,
}

/// The rules, and each seat's first rack.
#[derive(Clone, Serialize, Deserialize)]
pub struct Deal {
    rules: HouseRules,
    racks: Vec<(Seat, Tiles)>,
}

/// What a player can do on their turn.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Move {
    /// A play that was laid on the present board, or found there by the generator.
    Play(Play),
    Exchange(Tiles),
    /// A pass also accepts a play that would end the game.
    Pass,
    Challenge,
}

/// Why a move is refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum MoveError {
    #[error("it is not this player's turn")]
    OutOfTurn,
    #[error(transparent)]
    Placement(#[from] PlacementError),
    #[error("not in the word list: {}", .0.join(", "))]
    UnknownWords(Vec<String>),
    #[error("no tiles are named for the exchange")]
    NothingToExchange,
    #[error("the bag holds too few tiles for an exchange")]
    BagTooLow,
    #[error("there is no play to challenge")]
    NothingToChallenge,
    /// The last play ends the game unless it is challenged.
    #[error("the last play must be challenged or accepted")]
    MustAnswer,
    /// The server was started without a list for these tiles.
    #[error("there is no word list for these tiles")]
    NoWordList,
}

/// An entry in a game's log.
#[derive(Clone, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Event(EventKind);

/// An event that names no seat is the mover's.
#[derive(Clone, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
enum EventKind {
    Played {
        play: Play,
        score: i32,
        drawn: Tiles,
        /// The play's unknown words. It is empty unless the play went down unchecked.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        unknown: Vec<String>,
    },
    LostTurn {
        play: Play,
        unknown: Vec<String>,
    },
    Exchanged {
        tiles: Tiles,
        drawn: Tiles,
    },
    Passed,
    Challenged,
    WentOver {
        seat: Seat,
    },
    Forfeited {
        seat: Seat,
        why: Forfeit,
    },
    CalledOff,
    Hinted,
}

fn draw(bag: &Tiles, count: usize, rng: &mut impl Rng) -> Tiles {
    bag.as_slice().sample(rng, count).copied().collect()
}

impl Words {
    fn index_of(&self, seat: Seat) -> Option<usize> {
        self.players.iter().position(|state| state.seat == seat)
    }

    fn staying(&self) -> impl Iterator<Item = usize> {
        (0..self.players.len()).filter(|&player| !self.players[player].has_left)
    }

    /// Overtime counts at once, though the score sheet has it at the end.
    fn score(&self, player: usize) -> i32 {
        let own = self.turns.iter().filter(|turn| turn.player == player);
        let pending = if self.ending.is_none() { self.time_penalty(player) } else { 0 };
        let start = CustomStart::score(self.rules.from.as_ref(), player);
        start + own.map(|turn| turn.score).sum::<i32>() + pending
    }

    fn time_penalty(&self, player: usize) -> i32 {
        -OVERTIME_POINTS * i32::from(self.players[player].minutes_over)
    }

    fn require_on_rack(&self, tiles: &Tiles) -> Result<(), PlacementError> {
        let lacking = tiles.without(&self.players[self.mover].rack);
        if lacking.is_empty() { Ok(()) } else { Err(PlacementError::NotOnRack(lacking)) }
    }

    fn decide_play(
        &self,
        play: Play,
        lists: &Lists,
        rng: &mut impl Rng,
    ) -> Result<EventKind, MoveError> {
        self.require_on_rack(&play.spent())?;
        let lexicon = lists.for_play(self.rules.tiles).ok_or(MoveError::NoWordList)?;
        let unknown = lexicon.unknown_words(&self.board, &play);
        let refused_words = self.rules.refused_words(lexicon, &self.board, &play);
        if !refused_words.is_empty() {
            Err(MoveError::UnknownWords(refused_words))
        } else if unknown.is_empty() || self.rules.challenge.is_some() {
            let drawn = draw(&self.bag, play.tiles().len(), rng);
            Ok(EventKind::Played { play, score: self.board.score(&play), drawn, unknown })
        } else {
            Ok(EventKind::LostTurn { play, unknown })
        }
    }

    fn decide_exchange(&self, tiles: Tiles, rng: &mut impl Rng) -> Result<EventKind, MoveError> {
        if self.bag.len() < RACK {
            return Err(MoveError::BagTooLow);
        }
        if tiles.is_empty() {
            return Err(MoveError::NothingToExchange);
        }
        self.require_on_rack(&tiles)?;
        Ok(EventKind::Exchanged { drawn: draw(&self.bag, tiles.len(), rng), tiles })
    }

    fn transcript(&self) -> Transcript {
        Transcript {
            set: self.rules.tiles,
            players: self.players.len(),
            start: self.rules.from.clone(),
            turns: self.turns.clone(),
        }
    }
}

impl Game for Words {
    const KIND: &'static str = "words";
    const SEATS: usize = 4;
    const NEEDS_OPPONENT: bool = true;

    type Rules = HouseRules;
    type Deal = Deal;
    type Move = Move;
    type Event = Event;
    type View = View;
    type Note = Hinted;
    type MoveError = MoveError;
    type AssessmentJob = WordsAssessment;

    fn deal(rules: &HouseRules, order: &[Seat], rng: &mut impl Rng) -> Deal {
        let mut bag = CustomStart::board(rules.from.as_ref(), rules.tiles).unplayed();
        let mut given = rules.from.as_ref().map(|start| start.position().rack.clone());
        let racks = order.iter().map(|&seat| {
            let held = given.take().unwrap_or_default();
            // Near the end, a short rack is as it should be.
            let spare =
                bag.len().saturating_sub(held.len() + if held.is_empty() { 0 } else { RACK });
            let rack = held.with(&draw(&bag.without(&held), spare.min(RACK - held.len()), rng));
            bag = bag.without(&rack);
            (seat, rack)
        });
        Deal { rules: rules.clone(), racks: racks.collect() }
    }

    fn new(Deal { rules, racks }: &Deal) -> Self {
        let state = |(seat, rack): &(Seat, Tiles)| PlayerState {
            seat: *seat,
            rack: rack.clone(),
            scoreless: 0,
            refused: Vec::new(),
            minutes_over: 0,
            has_left: false,
        };
        let board = CustomStart::board(rules.from.as_ref(), rules.tiles);
        Self {
            rules: rules.clone(),
            bag: racks.iter().fold(board.unplayed(), |bag, (_, rack)| bag.without(rack)),
            board,
            players: racks.iter().map(state).collect(),
            mover: 0,
            turns: Vec::new(),
            seen: Vec::new(),
            open: None,
            phonies: Vec::new(),
            finalised: None,
            ending: None,
        }
    }

    fn rules(&self) -> &HouseRules {
        &self.rules
    }

    fn decide(
        &self,
        seat: Seat,
        attempt: Move,
        library: &Library,
        rng: &mut impl Rng,
    ) -> Result<Event, MoveError> {
        if self.awaiting() != [seat] {
            return Err(MoveError::OutOfTurn);
        }
        Ok(Event(match attempt {
            Move::Challenge if self.open.is_none() => return Err(MoveError::NothingToChallenge),
            Move::Challenge => EventKind::Challenged,
            Move::Play(_) | Move::Exchange(_) if self.awaits_answer() => {
                return Err(MoveError::MustAnswer);
            }
            Move::Play(play) => self.decide_play(play, &library.word_lists, rng)?,
            Move::Exchange(tiles) => self.decide_exchange(tiles, rng)?,
            Move::Pass => EventKind::Passed,
        }))
    }

    fn forfeit(&self, seat: Seat, why: Forfeit) -> Option<Event> {
        let is_in = self.ending.is_none() && !self.players[self.index_of(seat)?].has_left;
        is_in.then_some(Event(EventKind::Forfeited { seat, why }))
    }

    fn call_off(&self) -> Event {
        Event(EventKind::CalledOff)
    }

    fn note(&self, _: Seat, _: Hinted) -> Option<Event> {
        (!self.rules().practice).then_some(Event(EventKind::Hinted))
    }

    fn extend_time(&self, seat: Seat) -> Option<Event> {
        let has_more = self.players[self.index_of(seat)?].minutes_over < OVERTIME_MINUTES;
        (self.rules.overtime && has_more).then_some(Event(EventKind::WentOver { seat }))
    }

    fn extra_time(&self, seat: Seat) -> Duration {
        let minutes = self.index_of(seat).map_or(0, |player| self.players[player].minutes_over);
        Duration::from_secs(60 * u64::from(minutes))
    }

    fn apply(&mut self, Event(kind): &Event) {
        let none = &Tiles::default();
        let mover = self.mover;
        self.finalised = None;
        match kind {
            EventKind::Played { play, score, drawn, unknown } => {
                self.apply_play(*play, *score, drawn, unknown)
            }
            EventKind::LostTurn { play, unknown } => {
                self.take_turn(TurnAction::Withdrawn(*play), PublicMove::LostTurn, none, none);
                self.players[mover].refused.clone_from(unknown);
            }
            EventKind::Exchanged { tiles, drawn } => {
                self.bag = self.bag.with(tiles);
                let action = TurnAction::Exchange { count: tiles.len(), tiles: tiles.clone() };
                self.take_turn(action, PublicMove::Exchanged(tiles.len()), tiles, drawn);
            }
            EventKind::Passed if self.awaits_answer() => {
                self.finalise_play();
                self.settle_if_played_out();
            }
            EventKind::Passed => self.take_turn(TurnAction::Pass, PublicMove::Passed, none, none),
            EventKind::Hinted => self.rules.practice = true,
            EventKind::Challenged => self.resolve_challenge(),
            EventKind::CalledOff => {
                self.finalise_play();
                self.ending = Some(Ending::Cancelled);
            }
            EventKind::WentOver { seat } => {
                if let Some(player) = self.index_of(*seat) {
                    self.players[player].minutes_over += 1;
                }
            }
            EventKind::Forfeited { seat, why } => {
                if let Some(player) = self.index_of(*seat) {
                    self.leave(player, *why);
                }
            }
        }
    }

    fn awaiting(&self) -> Vec<Seat> {
        let mover = self.players.get(self.mover).filter(|_| self.ending.is_none());
        mover.map(|state| state.seat).into_iter().collect()
    }

    fn outcome(&self) -> Option<Outcome> {
        Some(match self.ending? {
            Ending::Cancelled => Outcome::Cancelled,
            Ending::Decided => {
                let winners = self.transcript().winners().into_iter();
                Outcome::Decided {
                    winners: winners.map(|player| self.players[player].seat).collect(),
                }
            }
        })
    }

    fn cut_short_by(&self) -> Option<Forfeit> {
        match self.turns.last()?.action {
            TurnAction::Left(why) => Some(why),
            _ => None,
        }
    }

    fn tiebreak(&self, seat: Seat) -> i32 {
        let stayed = self.index_of(seat).filter(|&player| !self.players[player].has_left);
        stayed.map_or(i32::MIN, |player| self.score(player))
    }

    fn scores(view: &View) -> Vec<(Seat, i32)> {
        view.players.iter().map(|player| (player.seat, player.score)).collect()
    }

    fn view(&self, viewer: Viewer) -> View {
        let own = viewer.seat().and_then(|seat| self.index_of(seat)).map(|own| &self.players[own]);
        let player = |(player, state): (usize, &PlayerState)| PlayerView {
            seat: state.seat,
            score: self.score(player),
            tiles: state.rack.len(),
            minutes_over: state.minutes_over,
            has_left: state.has_left,
        };
        View {
            rules: self.rules.clone(),
            board: self.board.clone(),
            players: self.players.iter().enumerate().map(player).collect(),
            turns: self.seen.clone(),
            may_challenge: self.open.is_some(),
            awaits_answer: self.awaits_answer(),
            bag: self.bag.len(),
            pass_ends_game: self.is_stuck_with(|player| (player == self.mover).into()),
            hand: own.map(|own| Hand {
                seat: own.seat,
                rack: own.rack.clone(),
                refused: own.refused.clone(),
            }),
            transcript: self.ending.map(|_| self.transcript()),
            phonies: self.ending.map(|_| self.phonies.clone()).unwrap_or_default(),
        }
    }

    fn assessments(view: &View, library: &Arc<Library>, _: bool) -> Vec<WordsAssessment> {
        let seats = view.players.iter().map(|player| player.seat).collect();
        let transcript = view.transcript.as_ref();
        Vec::from_iter(transcript.and_then(|game| WordsAssessment::new(game, seats, library)))
    }

    fn robot(
        view: &View,
        level: Level,
        library: &Library,
        budget: Budget,
        rng: &mut impl Rng,
    ) -> Move {
        let lists = &library.word_lists;
        let set = view.board.set();
        let Some((allowed, known)) = lists.for_play(set).zip(lists.for_robot(set, level)) else {
            return Move::Pass;
        };
        challenge::answer(view, allowed)
            .unwrap_or_else(|| robot::play(view, level, known, Effort::of_robot(budget), rng))
    }

    fn achievements(&self) -> Vec<Achievement> {
        let is_decided = self.ending == Some(Ending::Decided);
        achievements::earned(&self.view(Viewer::Spectator), self.finalised, is_decided)
    }
}
