//! Infers the tiles that an opponent kept from the move that they made, as in Richards and Amir,
//! "Opponent Modeling in Scrabble" (2007).
//!
//! A rack is likely if that move was about its best by static equity. The only evidence is what the
//! whole table saw.

use rand::seq::SliceRandom;
use rand::{Rng, RngExt};
use rustc_hash::FxHashMap;

use super::generator::{Grid, best_equity_above};
use super::{Board, LeaveValues, Lexicon, Position, PublicMove, RACK, Rack, StaticEval, View};

/// A move is e times less likely for each so many points of equity that it gives up.
const TEMPERATURE: f32 = 3.5;
/// The likelihood of a move however bad it is. So one that no rack explains tells nothing.
const BLUNDER: f32 = 0.003;
/// The steps of the Markov chain before the first deal, and between two deals.
const BURN_IN: usize = 40;
const THINNING: usize = 3;
/// With so few tiles unseen, most guesses have been weighed before, so more steps cost little.
const FEW_UNSEEN: usize = 20;
const LATE_THINNING: usize = 12;
/// The most tiles that one of those steps changes.
const MAX_SWAPS: usize = 3;

/// The last move of the opponent who moves next, as the table saw it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LastMove {
    before: Board,
    public_move: PublicMove,
}

impl LastMove {
    /// It is `None` unless that move was an exchange, or a play that stands and kept a tile.
    pub fn of(view: &View) -> Option<Self> {
        let own = view.hand.as_ref()?.seat;
        let round = view.players.iter().chain(&view.players);
        let next = round.skip_while(|it| it.seat != own).skip(1).find(|it| !it.has_left)?.seat;
        let is_evidence = |it: PublicMove| it.is_move() || matches!(it, PublicMove::TakenOff(_));
        let turns = view.history().filter(|(_, it)| it.seat == next && is_evidence(it.public_move));
        let (before, turn) = turns.last()?;
        let shed = match turn.public_move {
            PublicMove::Played(play) => play.tiles().len(),
            PublicMove::Exchanged(count) => count,
            _ => return None,
        };
        (shed < RACK && view.bag > 0).then_some(Self { before, public_move: turn.public_move })
    }
}

/// How well each guess at the hidden tiles explains a [`LastMove`].
pub struct Inference<'a> {
    grid: Grid<'a>,
    /// The tiles that the move showed, and its score. An exchange has neither.
    shown: Rack,
    score: i32,
    /// How many tiles it kept.
    kept: usize,
    may_exchange: bool,
    /// Keyed by [`Rack::packed`].
    known: FxHashMap<u64, Guess>,
}

#[derive(Clone, Copy)]
struct Guess {
    leave: Rack,
    likelihood: f32,
}

impl<'a> Inference<'a> {
    pub fn new(last_move: &LastMove, position: &Position, lexicon: &'a Lexicon) -> Self {
        let LastMove { before, public_move } = last_move;
        let set = before.set();
        let (shown, score, shed) = match *public_move {
            PublicMove::Played(play) => {
                (Rack::new(set, &play.spent()), before.score(&play), play.tiles().len())
            }
            PublicMove::Exchanged(count) => (Rack::empty(set), 0, count),
            _ => (Rack::empty(set), 0, 0),
        };
        Self {
            grid: Grid::for_unplayed(lexicon, before),
            shown,
            score,
            kept: RACK - shed,
            may_exchange: position.may_exchange(),
            known: FxHashMap::default(),
        }
    }

    /// How many tiles of the rack the move did not show.
    fn hidden(&self) -> usize {
        RACK - self.shown.places().len()
    }

    /// How likely the move was for someone who drew up to `rack` after it, beside other racks.
    pub(super) fn likelihood_of_rack(&mut self, rack: &Rack) -> f32 {
        let hidden = self.hidden();
        let choices = (0..=rack.all()).filter(|choice| choice.count_ones() as usize == hidden);
        choices.map(|choice| self.guess(rack.only(choice).places()).likelihood).sum()
    }

    fn guess(&mut self, hidden: &[u8]) -> Guess {
        let hidden = Rack::of(self.shown.set(), hidden);
        let known = self.known.get(&hidden.packed()).copied();
        let guess = known.unwrap_or_else(|| self.explain(hidden));
        *self.known.entry(hidden.packed()).or_insert(guess)
    }

    fn explain(&self, hidden: Rack) -> Guess {
        let values = LeaveValues::learned(hidden.set());
        let rack = hidden.with(self.shown.places().iter().copied());
        let static_eval = StaticEval::drawing(values, &rack);
        // An exchange is taken to have kept the best tiles.
        let leaves = hidden.distinct_choices().filter(|it| it.count_ones() as usize == self.kept);
        let leaves = leaves.map(|kept| hidden.only(kept)).map(|it| (it, values.of_rack(&it)));
        let (leave, worth) = leaves.max_by(|a, b| a.1.total_cmp(&b.1)).unwrap_or((hidden, 0.0));
        let equity = self.score as f32 + worth;

        let exchange = static_eval.best_to_keep(&rack).filter(|_| self.may_exchange);
        let floor = exchange.map_or(equity, |kept| static_eval.of(kept).max(equity));
        let better = best_equity_above(&self.grid, &rack, &static_eval, floor);
        let loss = better.map_or(floor, |found| static_eval.equity(&found)) - equity;
        Guess { leave, likelihood: (-loss / TEMPERATURE).exp() + BLUNDER }
    }
}

/// Deals the unseen tiles at random: the next opponent's rack first, and the bag last.
pub struct Dealer<'a> {
    /// Their front is the present guess at the hidden tiles.
    unseen: Vec<u8>,
    inference: Option<Inference<'a>>,
    has_dealt: bool,
}

impl<'a> Dealer<'a> {
    /// Without an `inference`, all deals are equally likely.
    pub fn new(position: &Position, inference: Option<Inference<'a>>) -> Self {
        let unseen: Vec<_> = position.board.set().places(&position.unseen()).collect();
        Self { inference: inference.filter(|_| unseen.len() > RACK), unseen, has_dealt: false }
    }

    /// How many of a deal's first tiles are the inferred leave.
    pub(super) fn inferred(&self) -> usize {
        self.inference.as_ref().map_or(0, |inference| inference.kept)
    }

    /// The tiles as their indices in the set. The opponent's leave comes from the posterior, by the
    /// Metropolis algorithm.
    pub fn deal(&mut self, rng: &mut dyn Rng) -> Vec<u8> {
        let Some(inference) = &mut self.inference else {
            self.unseen.shuffle(rng);
            return self.unseen.clone();
        };
        let is_first = !std::mem::replace(&mut self.has_dealt, true);
        if is_first {
            self.unseen.shuffle(rng);
        }
        let hidden = inference.hidden();
        let mut guess = inference.guess(&self.unseen[..hidden]);
        let thinning = if self.unseen.len() <= FEW_UNSEEN { LATE_THINNING } else { THINNING };
        for _ in 0..if is_first { BURN_IN } else { thinning } {
            let mut proposed = self.unseen.clone();
            for _ in 0..rng.random_range(1..=MAX_SWAPS) {
                let others = hidden..proposed.len();
                proposed.swap(rng.random_range(0..hidden), rng.random_range(others));
            }
            let next = inference.guess(&proposed[..hidden]);
            if rng.random::<f32>() * guess.likelihood < next.likelihood {
                self.unseen = proposed;
                guess = next;
            }
        }
        let mut deal = self.unseen.clone();
        for (slot, tile) in guess.leave.places().iter().enumerate() {
            let offset = deal[slot..].iter().position(|other| other == tile).unwrap_or(0);
            deal.swap(slot, slot + offset);
        }
        deal[inference.kept..].shuffle(rng);
        deal
    }
}
