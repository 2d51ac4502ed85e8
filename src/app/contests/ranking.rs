//! A daily's standings, at a cost that does not grow with its entrants. All readers share one
//! ranking of them, which is a little old on a busy day. Each reader's own line is always fresh.

use std::collections::BTreeMap;
use std::num::NonZeroUsize;
use std::sync::Arc;
use std::time::{Duration, Instant};

use lru::LruCache;
use parking_lot::Mutex;

use super::format::{Order, Rank, Standing};
use super::model::{Contest, Progress};
use super::sql;
use crate::db::{Database, Db, DbResult};
use crate::table::ContestId;

const MAX_LISTED: usize = 30;
/// With fewer entrants than this, a day is read afresh for each reader.
const MIN_SHARED_ENTRANTS: u32 = 100;
/// A ranking is kept for thousands of times as long as it took to read, up to [`MAX_AGE`].
const AGE_PER_ENTRANT: Duration = Duration::from_millis(10);
const MAX_AGE: Duration = Duration::from_secs(60);
const CACHED_DAYS: NonZeroUsize = NonZeroUsize::new(8).unwrap();

/// What one reader is shown of a day's standings.
#[derive(Default)]
pub struct DayStandings {
    /// The first lines, and the reader's own wherever it is.
    pub lines: Vec<Standing>,
    /// How many have each result.
    pub results: BTreeMap<Progress, u32>,
}

/// A day's finished games, ranked in both orders.
pub(super) struct Ranking {
    by_points: Ranked,
    by_skill: Ranked,
    results: BTreeMap<Progress, u32>,
    /// Everyone who is ranked, sorted.
    entrants: Vec<i64>,
    expires_at: Instant,
}

struct Ranked {
    first_lines: Vec<Standing>,
    /// Everyone's, best first.
    ranks: Vec<Rank>,
}

/// Readers who come while a day is being read wait for that reading.
type SharedRanking = Arc<tokio::sync::Mutex<Option<Arc<Ranking>>>>;

pub(super) struct Rankings(Mutex<LruCache<ContestId, SharedRanking>>);

impl DayStandings {
    pub fn players(&self) -> usize {
        self.results.values().sum::<u32>() as usize
    }
}

impl Default for Rankings {
    fn default() -> Self {
        Self(Mutex::new(LruCache::new(CACHED_DAYS)))
    }
}

impl Rankings {
    pub async fn get(&self, database: &Database, id: ContestId) -> DbResult<Option<Arc<Ranking>>> {
        let shared = Arc::clone(self.0.lock().get_or_insert(id, Arc::default));
        let mut ranking = shared.lock().await;
        if ranking.as_ref().is_none_or(|ranking| ranking.expires_at <= Instant::now()) {
            let read = move |db: Db| {
                DbResult::Ok(sql::load(db, id)?.map(|day| Arc::new(Ranking::of(&day))))
            };
            *ranking = database.read_bulk(read).await?;
        }
        Ok(ranking.clone())
    }
}

impl Ranking {
    fn of(day: &Contest) -> Self {
        let ranked = |order, lines: &[Standing]| Ranked {
            first_lines: lines.iter().take(MAX_LISTED).cloned().collect(),
            ranks: lines.iter().map(|line| line.rank(order)).collect(),
        };
        let by_skill = ranked(Order::Skill, &day.standings(Order::Skill, None));
        let lines = day.standings(Order::Points, None);
        let mut results = BTreeMap::new();
        lines.iter().for_each(|line| count(&mut results, line));
        let mut entrants: Vec<_> = lines.iter().map(|line| line.entrant).collect();
        entrants.sort_unstable();
        let age = match day.entrants.len() as u32 {
            ..MIN_SHARED_ENTRANTS => Duration::ZERO,
            count => MAX_AGE.min(AGE_PER_ENTRANT * count),
        };
        let by_points = ranked(Order::Points, &lines);
        Self { by_points, by_skill, results, entrants, expires_at: Instant::now() + age }
    }

    /// The standings in this `order`, with the reader's `own` line put in its place.
    pub fn standings(&self, order: Order, own: Option<Standing>) -> DayStandings {
        let ranked = if order == Order::Points { &self.by_points } else { &self.by_skill };
        let mut lines = ranked.first_lines.clone();
        let mut results = self.results.clone();
        if let Some(mut own) = own {
            if self.entrants.binary_search(&own.entrant).is_err() {
                count(&mut results, &own);
            }
            lines.retain(|line| line.entrant != own.entrant);
            // A line only rises, as its skill comes in, so its old self is not among those ahead.
            own.place = 1 + ranked.ranks.partition_point(|&other| other < own.rank(order));
            lines.push(own);
            lines.sort_by_key(|line| (line.rank(order), line.entrant));
            let ranks: Vec<_> = lines.iter().map(|line| line.rank(order)).collect();
            for line in lines.iter_mut().filter(|line| !line.is_you) {
                line.place = 1 + ranks.partition_point(|&other| other < line.rank(order));
            }
        }
        let listed = (0..).zip(lines).filter(|(index, line)| *index < MAX_LISTED || line.is_you);
        DayStandings { lines: listed.map(|(_, line)| line).collect(), results }
    }
}

fn count(results: &mut BTreeMap<Progress, u32>, line: &Standing) {
    line.rounds.iter().for_each(|&result| *results.entry(result).or_default() += 1);
}

#[cfg(test)]
mod tests {
    use rand::rngs::StdRng;
    use rand::{RngExt, SeedableRng};

    use super::super::model::{ContestSettings, Entrant, Entry, EntryOutcome, Round};
    use super::*;
    use crate::games::codebreaker::Codebreaker;
    use crate::games::{Daily, Seat, Skill};
    use crate::table::testing::visitor;

    fn entrant(number: u8, rng: &mut StdRng) -> Entrant {
        let points = rng.random_range(0..4);
        let entry = Entry {
            round: 1,
            pairing: 0,
            seat: Seat::FIRST,
            game: None,
            table: None,
            outcome: Some(if points > 0 { EntryOutcome::Won } else { EntryOutcome::Lost }),
            score: 9 - points,
            points,
            spread: 0,
            ended_at: None,
            skill: Some(Skill { lost: rng.random_range(0..5).into(), lucky: 0.0 }),
            awaits_assessment: false,
        };
        let player = Some(visitor(number));
        Entrant { id: number.into(), player, entries: vec![entry], ..Entrant::default() }
    }

    #[test]
    fn a_reader_gets_the_true_standings_from_a_ranking_that_lacks_their_game_or_its_skill() {
        let rng = &mut StdRng::seed_from_u64(1);
        for players in (1..120).step_by(3) {
            let mut day = Contest {
                id: ContestId::Daily(Daily::only::<Codebreaker>(), jiff::civil::Date::ZERO),
                settings: ContestSettings::open_ended::<Codebreaker>(&Default::default()),
                rounds: vec![Round::default()],
                event: Default::default(),
                entrants: (1..players).map(|number| entrant(number, rng)).collect(),
            };
            let before = Ranking::of(&day);
            let mut last = entrant(players, rng);
            let skill = last.entries[0].skill.take();
            day.entrants.push(last);
            let unassessed = Ranking::of(&day);
            day.entrants.last_mut().unwrap().entries[0].skill = skill;

            for order in [Order::Points, Order::Skill] {
                let all = day.standings(order, Some(visitor(players)));
                let own = all.iter().find(|line| line.is_you).cloned();
                let shown = all.iter().enumerate().filter(|(at, it)| *at < MAX_LISTED || it.is_you);
                let wanted: Vec<_> = shown.map(|(_, line)| (line.entrant, line.place)).collect();
                for ranking in [&before, &unassessed, &Ranking::of(&day)] {
                    let standings = ranking.standings(order, own.clone());
                    let lines = standings.lines.iter().map(|line| (line.entrant, line.place));
                    assert_eq!(Vec::from_iter(lines), wanted, "{players} players");
                    assert_eq!(standings.players(), all.len());
                }
            }
        }
    }
}
