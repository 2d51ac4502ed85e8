//! The state of a game of Hex at a table, and the only code that can read its hidden stones.

use std::sync::Arc;

use rand::Rng;
use serde::{Deserialize, Serialize};

use super::jobs::HexAssessment;
use super::{
    Cell, Colour, Ending, HouseRules, Move, MoveError, Perspective, Ply, Position, View, robot,
};
use crate::games::{
    Budget, Forfeit, Game, Hinted, Level, Library, Outcome, Seat, Thumbnail, Viewer,
};

/// The full state of a game, hidden stones included.
#[derive(Clone)]
pub struct Hex {
    deal: Deal,
    position: Position,
    forfeited: Option<Ending>,
}

/// The rules, and which seat has which colour.
#[derive(Clone, Serialize, Deserialize)]
pub struct Deal {
    rules: HouseRules,
    red: Seat,
    blue: Seat,
}

/// An entry in a game's log.
#[derive(Clone, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Event(EventKind);

#[derive(Clone, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
enum EventKind {
    Played {
        ply: Ply,
    },
    Forfeited {
        seat: Seat,
        why: Forfeit,
    },
    CalledOff,
    Hinted,
    /// The last two plies were taken back.
    TakenBack,
}

impl Hex {
    fn seats(&self) -> [Seat; 2] {
        [self.deal.red, self.deal.blue]
    }

    fn seat(&self, colour: Colour) -> Seat {
        self.seats()[colour.index()]
    }

    fn colour(&self, seat: Seat) -> Option<Colour> {
        Colour::BOTH.into_iter().find(|&colour| self.seat(colour) == seat)
    }

    fn ending(&self) -> Option<Ending> {
        self.position.winner().map(|winner| Ending::Joined { winner }).or(self.forfeited)
    }

    /// Blue has moved once it has placed a stone or swapped, or ended its turn with a hit.
    fn have_both_moved(&self) -> bool {
        match self.position.plies() {
            [] | [_] => false,
            [_, _] => self.position.mover() == Colour::Red,
            _ => true,
        }
    }

    fn ending_without(&self, loser: Colour, why: Forfeit) -> Ending {
        match why {
            Forfeit::TimedOut if !self.have_both_moved() => Ending::Cancelled,
            _ => Ending::Forfeited { winner: loser.other(), why },
        }
    }
}

impl Game for Hex {
    const KIND: &'static str = "hex";
    const SEATS: usize = 2;
    const NEEDS_OPPONENT: bool = true;

    type Rules = HouseRules;
    type Deal = Deal;
    type Move = Move;
    type Event = Event;
    type View = View;
    type Note = Hinted;
    type MoveError = MoveError;
    type AssessmentJob = HexAssessment;

    fn deal(rules: &HouseRules, order: &[Seat], _: &mut impl Rng) -> Deal {
        let (red, blue) = match *order {
            [red, blue, ..] => (red, blue),
            _ => (Seat::FIRST, Seat::SECOND),
        };
        Deal { rules: rules.clone(), red, blue }
    }

    fn new(deal: &Deal) -> Self {
        Self { deal: deal.clone(), position: Position::new(deal.rules.start()), forfeited: None }
    }

    fn rules(&self) -> &HouseRules {
        &self.deal.rules
    }

    fn decide(
        &self,
        seat: Seat,
        attempt: Move,
        _: &Library,
        _: &mut impl Rng,
    ) -> Result<Event, MoveError> {
        match self.awaiting()[..] {
            [] => Err(MoveError::Over),
            [awaited] if awaited == seat => {
                self.position.resolve(attempt).map(|ply| Event(EventKind::Played { ply }))
            }
            _ => Err(MoveError::OutOfTurn),
        }
    }

    fn forfeit(&self, seat: Seat, why: Forfeit) -> Option<Event> {
        let is_in = self.colour(seat).is_some() && self.ending().is_none();
        is_in.then_some(Event(EventKind::Forfeited { seat, why }))
    }

    fn call_off(&self) -> Event {
        Event(EventKind::CalledOff)
    }

    fn note(&self, _: Seat, _: Hinted) -> Option<Event> {
        (!self.rules().practice).then_some(Event(EventKind::Hinted))
    }

    fn take_back(&self, seat: Seat) -> Option<Event> {
        let is_open = !self.deal.rules.variant.is_dark();
        (is_open && self.awaiting() == [seat] && self.position.plies().len() >= 2)
            .then_some(Event(EventKind::TakenBack))
    }

    fn apply(&mut self, Event(kind): &Event) {
        match *kind {
            EventKind::CalledOff if self.have_both_moved() => {
                self.forfeited = Some(Ending::CalledOff)
            }
            EventKind::CalledOff => self.forfeited = Some(Ending::Cancelled),
            EventKind::Hinted => self.deal.rules.practice = true,
            EventKind::TakenBack => {
                let plies = self.position.plies();
                let mut earlier = Position::new(self.position.start());
                plies[..plies.len().saturating_sub(2)].iter().for_each(|&ply| earlier.apply(ply));
                self.position = earlier;
                self.deal.rules.practice = true;
            }
            EventKind::Played { ply } => self.position.apply(ply),
            EventKind::Forfeited { seat, why } => {
                self.forfeited = self.colour(seat).map(|loser| self.ending_without(loser, why));
            }
        }
    }

    fn awaiting(&self) -> Vec<Seat> {
        self.ending().is_none().then(|| self.seat(self.position.mover())).into_iter().collect()
    }

    fn outcome(&self) -> Option<Outcome> {
        self.ending().map(|ending| match ending.winner() {
            Some(winner) => Outcome::Decided { winners: vec![self.seat(winner)] },
            None => Outcome::Cancelled,
        })
    }

    fn cut_short_by(&self) -> Option<Forfeit> {
        match self.ending()? {
            Ending::Forfeited { why, .. } => Some(why),
            _ => None,
        }
    }

    fn scores(view: &View) -> Vec<(Seat, i32)> {
        Colour::BOTH
            .map(|colour| (view.seats[colour.index()], view.observation.stones_of(colour) as i32))
            .into()
    }

    fn thumbnail(view: &View) -> Option<Thumbnail> {
        let board = view.observation.board();
        let side = board.size().get();
        let number =
            |cell: Cell| u16::from(cell.row()) * u16::from(side) + u16::from(cell.column());
        Some(Thumbnail {
            side,
            held: Colour::BOTH.map(|colour| board.stones(colour).map(number).collect()),
        })
    }

    fn view(&self, viewer: Viewer) -> View {
        let own = viewer.seat().and_then(|seat| self.colour(seat));
        let ending = self.ending();
        let perspective = match ending {
            Some(Ending::Joined { .. }) => Perspective::All,
            _ => own.map_or(Perspective::Spectator, Perspective::Of),
        };
        let observation = self.position.observation(perspective);
        View { rules: self.deal.rules.clone(), seats: self.seats(), own, observation, ending }
    }

    fn review_view(&self) -> View {
        let perspective = self.ending().map_or(Perspective::Spectator, |_| Perspective::All);
        View { observation: self.position.observation(perspective), ..self.view(Viewer::Spectator) }
    }

    fn assessments(view: &View, _: &Arc<Library>, needs_skill: bool) -> Vec<HexAssessment> {
        Vec::from_iter(HexAssessment::new(view, needs_skill))
    }

    fn robot(view: &View, level: Level, _: &Library, budget: Budget, rng: &mut impl Rng) -> Move {
        robot::play(&view.observation, level, budget, rng)
    }
}
