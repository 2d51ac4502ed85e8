//! The formats that pair, as pure functions: who meets whom next, and the standings. Points are
//! never stored, but follow from the results, so a corrected result needs nothing else changed.

use std::collections::{HashMap, HashSet};

use super::format::{Format, Points, Standing, Tiebreak};
use super::model::{Contest, Entrant, Entry, EntryOutcome};
use crate::base::ids::PlayerId;
use crate::games::{Scoring, Skill};
use crate::pairing::{self, Record};

/// Two entrants' game, or one's bye.
pub struct Pairing<'a> {
    pub id: u32,
    pub round: u8,
    /// Who starts comes first.
    pub sides: Vec<(&'a Entrant, &'a Entry)>,
}

/// A pairing that is yet to be stored.
pub struct Fixture<'a> {
    pub round: u8,
    pub first: &'a Entrant,
    /// `None` for a bye.
    pub second: Option<&'a Entrant>,
}

impl EntryOutcome {
    pub fn points(self) -> Points {
        let halves = match self {
            Self::Won | Self::WonByForfeit | Self::Bye => 2,
            Self::Drawn => 1,
            Self::Lost | Self::Forfeited => 0,
        };
        Points { halves }
    }
}

impl Entrant {
    fn half_points(&self) -> i32 {
        let outcomes = self.entries.iter().filter_map(|entry| entry.outcome);
        outcomes.map(|outcome| outcome.points().halves).sum()
    }

    fn played_entries(&self) -> impl Iterator<Item = &Entry> {
        self.entries.iter().filter(|entry| entry.outcome.is_some_and(EntryOutcome::is_played))
    }

    /// It leaves out the pairings that are `unmeasured`.
    fn mean_skill(&self, unmeasured: &HashSet<u32>) -> Option<Skill> {
        let measured = self.played_entries().filter(|entry| !unmeasured.contains(&entry.pairing));
        let skills: Vec<_> = measured.filter_map(|entry| entry.skill).collect();
        let games = skills.len() as f64;
        let Skill { lost, lucky } = skills.into_iter().sum();
        (games > 0.0).then(|| Skill { lost: lost / games, lucky: lucky / games })
    }
}

impl Pairing<'_> {
    pub fn is_decided(&self) -> bool {
        self.sides.iter().all(|(_, entry)| entry.outcome.is_some())
    }
}

impl Contest {
    /// In the order that they were made, which within a round is that of the boards.
    pub fn pairings(&self) -> Vec<Pairing<'_>> {
        let mut sides: Vec<_> = self
            .entrants
            .iter()
            .flat_map(|entrant| entrant.entries.iter().map(move |entry| (entrant, entry)))
            .filter(|(_, entry)| entry.pairing > 0)
            .collect();
        sides.sort_unstable_by_key(|(_, entry)| (entry.pairing, entry.seat));
        let pairings = sides.chunk_by(|(_, one), (_, next)| one.pairing == next.pairing);
        let pairing = |sides: &[_]| {
            let (_, entry): (&Entrant, &Entry) = sides[0];
            Pairing { id: entry.pairing, round: entry.round, sides: sides.to_vec() }
        };
        pairings.map(pairing).collect()
    }

    /// Each entrant's opponents in the pairings that count, by the entrant's id.
    fn opponents(&self, counts: impl Fn(&Pairing) -> bool) -> HashMap<i64, Vec<&Entrant>> {
        let mut opponents: HashMap<_, Vec<_>> = HashMap::new();
        for pairing in self.pairings().into_iter().filter(counts) {
            if let [(one, _), (other, _)] = pairing.sides[..] {
                opponents.entry(one.id).or_default().push(other);
                opponents.entry(other.id).or_default().push(one);
            }
        }
        opponents
    }

    /// Where tries are counted, what is wasted adds up as a game goes on. So one that was won with
    /// no success, since the other gave up, would flatter both.
    fn unmeasured_pairings(&self) -> HashSet<u32> {
        let counts_tries = matches!(self.settings.scoring(), Ok(Scoring::FewestTries { .. }));
        let is_given = |it: &&Entry| it.outcome == Some(EntryOutcome::Won) && it.score == 0;
        let entries = self.entrants.iter().flat_map(|entrant| &entrant.entries);
        entries.filter(|_| counts_tries).filter(is_given).map(|entry| entry.pairing).collect()
    }

    pub(super) fn sums_of_results(&self, viewer: Option<PlayerId>) -> Vec<Standing> {
        let scoring = self.settings.scoring();
        let counts_spread = scoring.is_ok_and(|scoring| scoring.forfeit_spread().is_some());
        let opponents = self.opponents(|pairing| pairing.is_decided());
        let unmeasured = self.unmeasured_pairings();
        let tiebreak = |entrant: &Entrant| {
            let met = opponents.get(&entrant.id).into_iter().flatten();
            match counts_spread {
                true => Tiebreak::Spread(entrant.entries.iter().map(|entry| entry.spread).sum()),
                false => {
                    Tiebreak::Buchholz(Points { halves: met.map(|it| it.half_points()).sum() })
                }
            }
        };
        let line = |entrant: &Entrant| Standing {
            points: Points { halves: entrant.half_points() },
            tiebreak: Some(tiebreak(entrant)),
            skill: entrant.mean_skill(&unmeasured),
            is_pending: entrant.played_entries().any(|entry| entry.awaits_assessment),
            ..entrant.blank_line(viewer)
        };
        self.field().map(line).collect()
    }

    /// Those who have a seed, in its order.
    fn seeded(&self) -> Vec<&Entrant> {
        let mut seeded: Vec<_> = self.entrants.iter().filter(|one| one.seed.is_some()).collect();
        seeded.sort_by_key(|entrant| entrant.seed);
        seeded
    }

    /// The fixtures of the next round, or of a whole league. All who play must have their seeds.
    pub fn next_fixtures(&self) -> Vec<Fixture<'_>> {
        let round = self.latest_round().number + 1;
        let plan = self.settings.plan;
        match plan.format {
            Format::Swiss => self.swiss_round(round),
            // Nobody sits a round out in a league, so it has no byes.
            _ if plan.is_league() => (1..=plan.rounds)
                .flat_map(|round| self.round_robin_round(round))
                .filter(|fixture| fixture.second.is_some())
                .collect(),
            _ => self.round_robin_round(round),
        }
    }

    fn swiss_round(&self, round: u8) -> Vec<Fixture<'_>> {
        let mut players = self.seeded();
        players.retain(|entrant| entrant.is_active());
        let index_of: HashMap<_, _> = players.iter().map(|entrant| entrant.id).zip(0..).collect();
        let opponents = self.opponents(|_| true);
        let record = |entrant: &&Entrant| {
            let is_bye = |entry: &&Entry| entry.outcome == Some(EntryOutcome::Bye);
            let games = entrant.entries.iter().filter(|entry| !is_bye(entry));
            let met = opponents.get(&entrant.id).into_iter().flatten();
            Record {
                half_points: entrant.half_points() as u32,
                opponents: met.filter_map(|other| index_of.get(&other.id).copied()).collect(),
                starts: games.map(|entry| entry.seat.index() == 0).collect(),
                byes: entrant.entries.iter().filter(is_bye).count() as u32,
            }
        };
        let records: Vec<_> = players.iter().map(record).collect();
        fixtures(round, &pairing::swiss(&records), &players)
    }

    /// An odd field has a free place in the schedule, which is the bye until a latecomer takes it.
    fn round_robin_round(&self, round: u8) -> Vec<Fixture<'_>> {
        let players = self.seeded();
        let schedule = pairing::round_robin(players.len());
        let pairs = schedule.get(usize::from(round) - 1);
        let mut fixtures = pairs.map(|pairs| fixtures(round, pairs, &players)).unwrap_or_default();
        fixtures.retain(|fixture| fixture.second.is_some() || fixture.first.is_active());
        fixtures
    }

    /// A game for every two in a league who play, and have none with each other. Their seeds spread
    /// the starts and the rounds evenly.
    pub fn missing_fixtures(&self) -> Vec<Fixture<'_>> {
        let opponents = self.opponents(|_| true);
        let players: Vec<_> = self.entrants.iter().filter(|entrant| entrant.is_active()).collect();
        let mut missing = Vec::new();
        for (index, &one) in players.iter().enumerate() {
            let met = || opponents.get(&one.id).into_iter().flatten();
            for &other in players[..index].iter().filter(|it| met().all(|met| met.id != it.id)) {
                let sum = one.seed.unwrap_or(0) + other.seed.unwrap_or(0);
                let (first, second) = if sum % 2 == 0 { (one, other) } else { (other, one) };
                let round = (sum % u16::from(self.settings.plan.rounds)) as u8 + 1;
                missing.push(Fixture { round, first, second: Some(second) });
            }
        }
        missing
    }

    /// Whether someone who has no seed can still be given one.
    pub fn has_place_for_latecomer(&self) -> bool {
        let plan = self.settings.plan;
        let has_schedule =
            plan.format == Format::RoundRobin && !plan.is_league() && !self.rounds.is_empty();
        let is_counted = |entrant: &&Entrant| entrant.seed.is_some() || entrant.is_active();
        !has_schedule || self.entrants.iter().filter(is_counted).count() <= usize::from(plan.rounds)
    }
}

/// The rounds of a round robin of so many `players`.
pub fn rounds_for(players: usize) -> u8 {
    players.next_multiple_of(2).saturating_sub(1) as u8
}

fn fixtures<'a>(round: u8, pairs: &pairing::Round, players: &[&'a Entrant]) -> Vec<Fixture<'a>> {
    let games = pairs.pairs.iter().map(|&(first, second)| (first, Some(second)));
    let fixture = |(first, second): (usize, Option<usize>)| Fixture {
        round,
        first: players[first],
        second: second.map(|second| players[second]),
    };
    games.chain(pairs.bye.map(|bye| (bye, None))).map(fixture).collect()
}
