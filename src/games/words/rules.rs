//! The state of a game of Words, and the only code that can read its racks and its bag.

use std::convert::Infallible;

use rand::Rng;
use rand::seq::IndexedRandom;
use serde::{Deserialize, Serialize};

use super::lists::Lists;
use super::{
    Act, Board, Deed, Effort, Hand, HouseRules, Misfit, Play, Player, RACK, Seen, Tiles,
    Transcript, Turn, UnknownWord, View, keepsakes, robot,
};
use crate::games::{Budget, Forfeit, Game, Keepsake, Level, Library, Outcome, Seat, Viewer};

/// The game ends once every player has gone this many turns without anyone scoring.
pub(super) const SCORELESS_ROUNDS: u8 = 3;

#[derive(Clone)]
pub struct Words {
    rules: HouseRules,
    board: Board,
    bag: Tiles,
    /// In the order of play.
    places: Vec<Place>,
    mover: usize,
    turns: Vec<Turn>,
    ending: Option<Ending>,
}

#[derive(Clone)]
struct Place {
    seat: Seat,
    rack: Tiles,
    scoreless: u8,
    refused: Vec<String>,
    has_left: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Ending {
    Decided,
    Cancelled,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Deal {
    rules: HouseRules,
    racks: Vec<(Seat, Tiles)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Move {
    /// A play that was laid on the present board, or found there by the generator.
    Play(Play),
    Exchange(Tiles),
    Pass,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Illegal {
    OutOfTurn,
    Misfit(Misfit),
    UnknownWords(Vec<String>),
    NothingToExchange,
    BagTooLow,
    /// The server was started without a list for these tiles.
    NoWordList,
}

impl From<Misfit> for Illegal {
    fn from(misfit: Misfit) -> Self {
        Self::Misfit(misfit)
    }
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Event(Happening);

/// All but the last are the mover's.
#[derive(Clone, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
enum Happening {
    Played { play: Play, score: i32, drawn: Tiles },
    LostTurn { play: Play, unknown: Vec<String> },
    Exchanged { tiles: Tiles, drawn: Tiles },
    Passed,
    Forfeited { seat: Seat, why: Forfeit },
}

fn draw(bag: &Tiles, count: usize, rng: &mut impl Rng) -> Tiles {
    bag.as_slice().sample(rng, count).copied().collect()
}

impl Words {
    fn place_of(&self, seat: Seat) -> Option<usize> {
        self.places.iter().position(|place| place.seat == seat)
    }

    fn staying(&self) -> impl Iterator<Item = usize> {
        (0..self.places.len()).filter(|&player| !self.places[player].has_left)
    }

    fn score(&self, player: usize) -> i32 {
        self.turns.iter().filter(|turn| turn.player == player).map(|turn| turn.score).sum()
    }

    fn require_on_rack(&self, tiles: &Tiles) -> Result<(), Misfit> {
        let lacking = tiles.without(&self.places[self.mover].rack);
        if lacking.is_empty() { Ok(()) } else { Err(Misfit::NotOnRack(lacking)) }
    }

    fn judge_play(
        &self,
        play: Play,
        lists: &Lists,
        rng: &mut impl Rng,
    ) -> Result<Happening, Illegal> {
        self.require_on_rack(&play.spent())?;
        let lexicon = lists.for_play(self.rules.tiles).ok_or(Illegal::NoWordList)?;
        let unknown = lexicon.unknown_words(&self.board, &play);
        match self.rules.unknown_word {
            _ if unknown.is_empty() => {
                let drawn = draw(&self.bag, play.tiles().len(), rng);
                Ok(Happening::Played { play, score: self.board.score(&play), drawn })
            }
            UnknownWord::Retry => Err(Illegal::UnknownWords(unknown)),
            UnknownWord::LoseTurn => Ok(Happening::LostTurn { play, unknown }),
        }
    }

    fn judge_exchange(&self, tiles: Tiles, rng: &mut impl Rng) -> Result<Happening, Illegal> {
        if self.bag.len() < RACK {
            return Err(Illegal::BagTooLow);
        }
        if tiles.is_empty() {
            return Err(Illegal::NothingToExchange);
        }
        self.require_on_rack(&tiles)?;
        Ok(Happening::Exchanged { drawn: draw(&self.bag, tiles.len(), rng), tiles })
    }

    fn write_down(&mut self, player: usize, act: Act, score: i32) {
        self.turns.push(Turn { player, rack: self.places[player].rack.clone(), act, score });
    }

    /// Ends the mover's turn, in which `spent` left the rack and `drawn` came to it.
    fn take_turn(&mut self, act: Act, score: i32, spent: &Tiles, drawn: &Tiles) {
        self.write_down(self.mover, act, score);
        self.bag = self.bag.without(drawn);
        let place = &mut self.places[self.mover];
        place.rack = place.rack.without(spent).with(drawn);
        place.refused.clear();
        place.scoreless = place.scoreless.saturating_add(1);
        if score > 0 {
            self.places.iter_mut().for_each(|place| place.scoreless = 0);
        }
        self.settle_if_played_out();
        self.pass_turn();
    }

    fn pass_turn(&mut self) {
        let next = self.staying().find(|&player| player > self.mover).or(self.staying().next());
        self.mover = next.unwrap_or(self.mover);
    }

    /// Whether the game is stuck once each player has had so many `more` turns with no score.
    fn is_stuck_with(&self, more: impl Fn(usize) -> u8) -> bool {
        self.staying().all(|player| {
            self.places[player].scoreless.saturating_add(more(player)) >= SCORELESS_ROUNDS
        })
    }

    fn settle_if_played_out(&mut self) {
        let out = self.staying().find(|&player| self.places[player].rack.is_empty());
        if out.is_none() && !self.is_stuck_with(|_| 0) {
            return;
        }
        let set = self.rules.tiles;
        if let Some(out) = out {
            let tiles: Tiles = self.places.iter().flat_map(|place| place.rack.iter()).collect();
            self.write_down(out, Act::Leftover(tiles.clone()), set.worth(&tiles));
        }
        for player in 0..self.places.len() {
            let rack = self.places[player].rack.clone();
            if !rack.is_empty() {
                self.write_down(player, Act::Leftover(rack.clone()), -set.worth(&rack));
            }
        }
        self.ending = Some(Ending::Decided);
    }

    fn leave(&mut self, player: usize, why: Forfeit) {
        let has_moved = |player| self.turns.iter().any(|turn| turn.player == player);
        let is_too_early = why == Forfeit::TimedOut && !self.staying().all(has_moved);
        self.write_down(player, Act::Left(why), 0);
        let place = &mut self.places[player];
        place.has_left = true;
        self.bag = self.bag.with(&std::mem::take(&mut place.rack));
        if self.staying().count() < 2 {
            self.ending = Some(if is_too_early { Ending::Cancelled } else { Ending::Decided });
        } else {
            self.settle_if_played_out();
        }
        if player == self.mover {
            self.pass_turn();
        }
    }

    fn transcript(&self) -> Transcript {
        Transcript { set: self.rules.tiles, players: self.places.len(), turns: self.turns.clone() }
    }

    fn seen(&self, turn: &Turn) -> Option<Seen> {
        let deed = match turn.act {
            Act::Play(play) => Deed::Played(play),
            Act::Withdrawn(_) => Deed::LostTurn,
            Act::Exchange { count, .. } => Deed::Exchanged(count),
            Act::Pass => Deed::Passed,
            Act::Left(why) => Deed::Left(why),
            Act::Leftover(_) | Act::ChallengeBonus | Act::TimePenalty => return None,
        };
        Some(Seen { seat: self.places[turn.player].seat, deed, score: turn.score })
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
    type Note = Infallible;
    type Illegal = Illegal;

    fn deal(rules: &HouseRules, order: &[Seat], rng: &mut impl Rng) -> Deal {
        let mut bag = rules.tiles.bag();
        let racks = order.iter().map(|&seat| {
            let rack = draw(&bag, RACK, rng);
            bag = bag.without(&rack);
            (seat, rack)
        });
        Deal { rules: rules.clone(), racks: racks.collect() }
    }

    fn new(Deal { rules, racks }: &Deal) -> Self {
        let place = |(seat, rack): &(Seat, Tiles)| Place {
            seat: *seat,
            rack: rack.clone(),
            scoreless: 0,
            refused: Vec::new(),
            has_left: false,
        };
        Self {
            rules: rules.clone(),
            board: Board::new(rules.tiles),
            bag: racks.iter().fold(rules.tiles.bag(), |bag, (_, rack)| bag.without(rack)),
            places: racks.iter().map(place).collect(),
            mover: 0,
            turns: Vec::new(),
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
    ) -> Result<Event, Illegal> {
        if self.awaiting() != [seat] {
            return Err(Illegal::OutOfTurn);
        }
        Ok(Event(match attempt {
            Move::Play(play) => self.judge_play(play, &library.word_lists, rng)?,
            Move::Exchange(tiles) => self.judge_exchange(tiles, rng)?,
            Move::Pass => Happening::Passed,
        }))
    }

    fn forfeit(&self, seat: Seat, why: Forfeit) -> Option<Event> {
        let is_in = self.ending.is_none() && !self.places[self.place_of(seat)?].has_left;
        is_in.then_some(Event(Happening::Forfeited { seat, why }))
    }

    fn apply(&mut self, Event(happening): &Event) {
        let (none, mover) = (&Tiles::default(), self.mover);
        match happening {
            Happening::Played { play, score, drawn } => {
                self.board = self.board.after(play);
                self.take_turn(Act::Play(*play), *score, &play.spent(), drawn);
            }
            Happening::LostTurn { play, unknown } => {
                self.take_turn(Act::Withdrawn(*play), 0, none, none);
                self.places[mover].refused.clone_from(unknown);
            }
            Happening::Exchanged { tiles, drawn } => {
                self.bag = self.bag.with(tiles);
                let act = Act::Exchange { count: tiles.len(), tiles: tiles.clone() };
                self.take_turn(act, 0, tiles, drawn);
            }
            Happening::Passed => self.take_turn(Act::Pass, 0, none, none),
            Happening::Forfeited { seat, why } => {
                if let Some(player) = self.place_of(*seat) {
                    self.leave(player, *why);
                }
            }
        }
    }

    fn awaiting(&self) -> Vec<Seat> {
        let mover = self.places.get(self.mover).filter(|_| self.ending.is_none());
        mover.map(|place| place.seat).into_iter().collect()
    }

    fn outcome(&self) -> Option<Outcome> {
        Some(match self.ending? {
            Ending::Cancelled => Outcome::Cancelled,
            Ending::Decided => {
                let winners = self.transcript().winners().into_iter();
                Outcome::Decided {
                    winners: winners.map(|player| self.places[player].seat).collect(),
                }
            }
        })
    }

    fn cut_short_by(&self) -> Option<Forfeit> {
        match self.turns.last()?.act {
            Act::Left(why) => Some(why),
            _ => None,
        }
    }

    fn merit(&self, seat: Seat) -> i32 {
        let stayed = self.place_of(seat).filter(|&player| !self.places[player].has_left);
        stayed.map_or(i32::MIN, |player| self.score(player))
    }

    fn scores(view: &View) -> Vec<(Seat, i32)> {
        view.players.iter().map(|player| (player.seat, player.score)).collect()
    }

    fn view(&self, viewer: Viewer) -> View {
        let own = viewer.seat().and_then(|seat| self.place_of(seat)).map(|own| &self.places[own]);
        let player = |(player, place): (usize, &Place)| Player {
            seat: place.seat,
            score: self.score(player),
            tiles: place.rack.len(),
            has_left: place.has_left,
        };
        View {
            rules: self.rules.clone(),
            board: self.board.clone(),
            players: self.places.iter().enumerate().map(player).collect(),
            turns: self.turns.iter().filter_map(|turn| self.seen(turn)).collect(),
            bag: self.bag.len(),
            pass_ends_game: self.is_stuck_with(|player| (player == self.mover).into()),
            hand: own.map(|own| Hand {
                seat: own.seat,
                rack: own.rack.clone(),
                refused: own.refused.clone(),
            }),
            transcript: self.ending.map(|_| self.transcript()),
        }
    }

    fn robot(
        view: &View,
        level: Level,
        library: &Library,
        budget: Budget,
        rng: &mut impl Rng,
    ) -> Move {
        let lexicon = library.word_lists.for_play(view.board.set());
        lexicon.map_or(Move::Pass, |lexicon| {
            robot::play(view, level, lexicon, Effort::of_robot(budget), rng)
        })
    }

    fn keepsakes(&self) -> Vec<Keepsake> {
        keepsakes::earned(&self.view(Viewer::Spectator))
    }
}
