//! A simulated tournament, and the figures by which its pairings are judged.

use std::collections::HashSet;
use std::fmt;

use nopeek::pairing::{Record, Round};
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};

/// The Elo points between the first seed and the last.
const RATING_SPREAD: f64 = 800.0;
const DRAW_CHANCE: f64 = 0.1;

/// One player's round.
#[derive(Clone, Copy)]
pub enum Entry {
    Game { opponent: usize, starts: bool, half_points: u32 },
    Bye,
}

pub struct Tournament {
    /// For each player, by seeding, their rounds so far.
    pub entries: Vec<Vec<Entry>>,
    pub rounds: usize,
    seed: u64,
    /// For each game, how many half points apart its players were.
    gaps: Vec<u32>,
}

impl Tournament {
    pub fn new(players: usize, rounds: usize, seed: u64) -> Self {
        Self { entries: vec![Vec::new(); players], rounds, seed, gaps: Vec::new() }
    }

    /// Plays all rounds, unless `pair` gives up.
    pub fn play(mut self, mut pair: impl FnMut(&Self) -> Option<Round>) -> Option<Self> {
        for number in 1..=self.rounds {
            let round = pair(&self)?;
            let records = self.records();
            for (first, second) in round.pairs {
                self.gaps.push(records[first].half_points.abs_diff(records[second].half_points));
                for (player, opponent) in [(first, second), (second, first)] {
                    let half_points = self.result(player, opponent);
                    let starts = player == first;
                    self.entries[player].push(Entry::Game { opponent, starts, half_points });
                }
            }
            if let Some(player) = round.bye {
                self.entries[player].push(Entry::Bye);
            }
            assert!(self.entries.iter().all(|entries| entries.len() == number));
        }
        Some(self)
    }

    /// The player's half points. They depend only on the seed and the two, so that both pairers
    /// meet the same results.
    fn result(&self, player: usize, opponent: usize) -> u32 {
        if player > opponent {
            return 2 - self.result(opponent, player);
        }
        let players = self.entries.len();
        let mut rng = StdRng::seed_from_u64(self.seed << 32 | (player * players + opponent) as u64);
        let lead = RATING_SPREAD * (opponent - player) as f64 / (players - 1) as f64;
        let win_chance = 1.0 / (1.0 + 10_f64.powf(-lead / 400.0));
        if rng.random_bool(DRAW_CHANCE) { 1 } else { 2 * u32::from(rng.random_bool(win_chance)) }
    }

    pub fn records(&self) -> Vec<Record> {
        self.entries.iter().map(|entries| record(entries)).collect()
    }
}

/// A bye scores as a win.
fn record(entries: &[Entry]) -> Record {
    let mut record = Record::default();
    for &entry in entries {
        match entry {
            Entry::Game { opponent, starts, half_points } => {
                record.opponents.push(opponent);
                record.starts.push(starts);
                record.half_points += half_points;
            }
            Entry::Bye => {
                record.byes += 1;
                record.half_points += 2;
            }
        }
    }
    record
}

/// Sums over finished tournaments.
#[derive(Clone, Copy, Default)]
pub struct Figures {
    pub tournaments: usize,
    pub repeats: usize,
    /// How many of each player's games would have to be turned round to make their starts even.
    pub unequal_starts: usize,
    /// The points between opponents when they were paired.
    pub gaps: f64,
    games: usize,
    /// How often someone started, or moved second, for the third time running.
    runs: usize,
    second_byes: u32,
}

impl Figures {
    pub fn add(&mut self, tournament: &Tournament) {
        self.tournaments += 1;
        self.games += tournament.gaps.len();
        self.gaps += f64::from(tournament.gaps.iter().sum::<u32>()) / 2.0;
        let mut meetings = HashSet::new();
        for (player, record) in tournament.records().into_iter().enumerate() {
            let later = record.opponents.iter().filter(|&&opponent| opponent > player);
            meetings.extend(later.map(|&opponent| (player, opponent)));
            let started = record.starts.iter().filter(|&&starts| starts).count();
            self.unequal_starts += record.starts.len().abs_diff(2 * started) / 2;
            self.runs += record.starts.windows(3).filter(|run| **run == [run[0]; 3]).count();
            self.second_byes += record.byes.saturating_sub(1);
        }
        self.repeats += tournament.gaps.len() - meetings.len();
    }
}

impl fmt::Display for Figures {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { tournaments, repeats, unequal_starts, runs, second_byes, .. } = self;
        write!(
            f,
            "{tournaments:3} tournaments, {repeats} repeats, {unequal_starts:3} unequal starts, \
             mean gap {:.3}, {runs:2} runs of three, {second_byes} second byes",
            self.gaps / self.games as f64
        )
    }
}
