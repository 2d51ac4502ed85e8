//! Tables for tests, with no server and no database.

use rand::SeedableRng;
use rand::rngs::StdRng;

use super::{Match, Mode, MoveToken, Opening, Settings, Table, TableError, TableView, TickContext};
use crate::base::ids::{PlayerId, Secret, TableCode};
use crate::base::name::Name;
use crate::base::time::Moment;
use crate::games::{Game, Library, Seat};

pub const NAMES: [&str; Seat::COUNT] = ["Ann", "Bob", "Cy", "Di", "Ed", "Flo"];

/// The same visitor for the same `number`. In a room, visitor 1 has seat 1, and so on.
pub fn visitor(number: u8) -> PlayerId {
    let secret: Secret = format!("{number:032x}").parse().unwrap();
    secret.device().guest()
}

/// Someone with no seat.
pub fn stranger() -> PlayerId {
    visitor(99)
}

/// A time, at which the host has just been seen.
pub fn at(seconds: i64) -> TickContext {
    TickContext::new(Moment(seconds * 1000), 0)
}

pub fn name(text: &str) -> Name {
    Name::new(text).unwrap()
}

/// The same code whatever the seed. It is drawn all the same, as a server draws one before it
/// deals.
pub fn code(rng: &mut StdRng) -> TableCode {
    TableCode::random(rng);
    "KM7X3P".parse().unwrap()
}

impl<G: Game> Table<G> {
    /// A table with its first game dealt from `seed`. Its code is the same whatever the seed.
    pub fn dealt(mode: Mode, players: usize, rules: G::Rules, seed: u64) -> Self {
        if mode == Mode::Paired {
            return Self::dealt_to_strangers(rules, false, seed);
        }
        let mut names = NAMES[..players].iter().map(|text| name(text));
        let opening = match mode {
            Mode::Solo | Mode::Contest | Mode::Paired | Mode::Tournament => {
                Opening::Solo { name: None }
            }
            Mode::HotSeat => Opening::HotSeat { names: names.by_ref().collect() },
            Mode::Online => {
                Opening::Online { name: names.next().unwrap(), password: None, autostarts: false }
            }
        };
        let rng = &mut StdRng::seed_from_u64(seed);
        let mut table = Self::open(
            code(rng),
            visitor(1),
            opening,
            Settings { rules, watch: Default::default() },
            at(0),
            rng,
        )
        .unwrap();

        if mode == Mode::Online {
            (2..)
                .zip(names)
                .for_each(|(number, name)| table.join(visitor(number), name, None, at(0)).unwrap());
            table.start(visitor(1), at(0), rng).unwrap();
        }
        table
    }

    pub fn dealt_to_strangers(rules: G::Rules, is_rated: bool, seed: u64) -> Self {
        let pair =
            [1, 2].map(|number| (visitor(number), Some(name(NAMES[usize::from(number) - 1]))));
        let rng = &mut StdRng::seed_from_u64(seed);
        Self::paired(code(rng), pair, rules, is_rated, None, at(0), rng)
    }

    /// The same table, with its game dealt as a test wants it.
    pub fn redealt(mut self, deal: G::Deal) -> Self {
        self.latest = self.latest.map(|game| Match::with_deal(game.key(), deal, at(0).at));
        self
    }

    /// The visitor who plays `seat`.
    pub fn visitor_in(&self, seat: Seat) -> PlayerId {
        visitor(if self.policy().has_own_devices() { seat.number() } else { 1 })
    }

    pub fn play_as(
        &mut self,
        seat: Seat,
        attempt: G::Move,
        now: TickContext,
    ) -> Result<(), TableError<G>> {
        self.play(
            self.visitor_in(seat),
            None,
            |_| Ok(attempt),
            Library::embedded(),
            now,
            &mut StdRng::seed_from_u64(0),
        )
    }

    pub fn note_as(&mut self, token: MoveToken, note: G::Note, now: TickContext) {
        self.note(self.visitor_in(token.seat), token, note, now);
    }

    pub fn awaiting(&self) -> Vec<Seat> {
        self.running().map_or_else(Vec::new, |game| game.awaiting())
    }

    /// The running or last game, for a test that must know what is hidden.
    pub fn state(&self) -> &G {
        self.latest.as_ref().unwrap().state()
    }

    pub fn seen_by(&self, visitor: PlayerId, now: TickContext) -> TableView<G> {
        match self.access(visitor, now) {
            super::TableAccess::Table(view) => *view,
            super::TableAccess::Door(_) => panic!("kept at the door"),
        }
    }
}
