//! Random tournaments on real boards, through the director and the database.

use std::collections::{HashMap, HashSet};

use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::app::contests::{
    EntrantRef, EntryOutcome, EventStage, EventView, Format, Order, Plan, ResultSlip, Tiebreak,
};
use crate::app::testing::{Site, guest};
use crate::base::ids::{PlayerId, TableCode};
use crate::base::name::Name;
use crate::games::words::Words;
use crate::runtime::jobs::Requester;
use crate::table::ContestId;

struct Evening<'a> {
    site: &'a Site,
    code: TableCode,
    host: PlayerId,
    rng: StdRng,
    added: usize,
}

impl<'a> Evening<'a> {
    async fn open(site: &'a Site, format: Format, rounds: u8, players: usize) -> Self {
        let plan = Plan { format, rounds, is_on_boards: true, ..Plan::OPEN_ENDED };
        let rules = Default::default();
        let code = site.app.contests.open_event::<Words>(&guest(1), &rules, plan, None).await;
        let rng = StdRng::seed_from_u64(players as u64);
        let mut evening =
            Self { site, code: code.unwrap(), host: guest(1).player.id, rng, added: 0 };
        for _ in 0..players {
            assert!(evening.add().await);
        }
        evening
    }

    async fn add(&mut self) -> bool {
        self.added += 1;
        let name = Name::new(&format!("P{}", self.added)).unwrap();
        self.site.app.contests.add(self.code, self.host, name).await.is_ok()
    }

    async fn view(&self) -> EventView {
        let scoreboard = self.site.app.contests.scoreboard(ContestId::Event(self.code));
        scoreboard.event(self.host, Order::Points).await.unwrap()
    }

    async fn enter_result(&mut self, pairing: u32) {
        let slip = match self.rng.random_range(0..10) {
            0 => ResultSlip::Absent([self.rng.random(), true]),
            1 | 2 => ResultSlip::Scores { scores: [350, 350], is_confirmed: false },
            _ => {
                let scores = [(); 2].map(|()| self.rng.random_range(200..500));
                ResultSlip::Scores { scores, is_confirmed: false }
            }
        };
        self.site.app.contests.enter_result(self.code, self.host, pairing, slip).await.unwrap();
    }

    /// Someone may come, leave or rest, and an old result may be corrected.
    async fn disturb(&mut self) {
        let view = self.view().await;
        let active: Vec<_> = view.active().map(|entrant| entrant.id).collect();
        if self.rng.random_bool(0.5) {
            self.add().await;
        }
        if active.len() > 2 && self.rng.random_bool(0.5) {
            let whom = EntrantRef::Id(*active.choose(&mut self.rng).unwrap());
            let rests = self.rng.random();
            self.site.app.contests.withdraw(self.code, self.host, Some(whom), rests).await.unwrap();
        }
        if let Some(old) = view.pairings.choose(&mut self.rng).filter(|old| old.sides.len() == 2) {
            self.enter_result(old.id).await;
        }
    }

    /// Plays every round, and has `check` look at each once it is paired, with who was to play it.
    async fn play(&mut self, check: impl Fn(&EventView, &HashSet<i64>)) -> EventView {
        loop {
            let active = self.view().await.active().map(|entrant| entrant.id).collect();
            self.site
                .app
                .contests
                .start_round(self.code, self.host, None, Requester::BACKGROUND)
                .await
                .unwrap();
            let view = self.view().await;
            check(&view, &active);
            for pairing in view.pairings.iter().filter(|pairing| !pairing.is_decided()) {
                self.enter_result(pairing.id).await;
            }
            let view = self.view().await;
            check_standings(&view);
            if view.stage == EventStage::Over {
                return view;
            }
            assert_eq!(view.stage, EventStage::Between);
            self.disturb().await;
        }
    }
}

/// Works the standings out again from the pairings alone.
fn check_standings(view: &EventView) {
    let mut sums: HashMap<i64, (f64, i32)> = HashMap::new();
    for pairing in &view.pairings {
        for side in &pairing.sides {
            let other = pairing.seen_by(side.entrant).unwrap().1.map_or(0, |other| other.score);
            let (points, spread) = match side.outcome.unwrap() {
                EntryOutcome::Bye | EntryOutcome::WonByForfeit => (1.0, 50),
                EntryOutcome::Forfeited => (0.0, -50),
                _ => (f64::from((side.score - other).signum() + 1) / 2.0, side.score - other),
            };
            let sum = sums.entry(side.entrant).or_default();
            *sum = (sum.0 + points, sum.1 + spread);
        }
    }
    let sum_of = |entrant| sums.get(&entrant).copied().unwrap_or_default();
    assert!(sums.keys().all(|&id| view.standings.iter().any(|line| line.entrant == id)));
    for line in &view.standings {
        let own = sum_of(line.entrant);
        let ahead = view.standings.iter().filter(|other| sum_of(other.entrant) > own).count();
        assert_eq!(
            (line.place, line.points.to_string(), line.tiebreak),
            (ahead + 1, own.0.to_string(), Some(Tiebreak::Spread(own.1)))
        );
    }
}

fn count_repeats(view: &EventView) -> usize {
    let games = view.pairings.iter().filter(|pairing| pairing.sides.len() == 2);
    let ids = games.map(|pairing| [0, 1].map(|side| pairing.sides[side].entrant));
    let pairs: Vec<_> = ids.map(|[one, other]| (one.min(other), one.max(other))).collect();
    pairs.len() - HashSet::<_>::from_iter(&pairs).len()
}

#[tokio::test]
async fn a_swiss_seats_all_who_play_once_a_round_and_its_standings_follow_from_its_results() {
    let site = Site::new("UTC", "2027-01-01T19:00Z").await;
    for players in [2, 3, 4, 7, 14, 29, 200] {
        let check = |view: &EventView, active: &HashSet<i64>| {
            let round = view.pairings.iter().filter(|pairing| pairing.round == view.round);
            let seated: Vec<_> = round.flat_map(|it| &it.sides).map(|side| side.entrant).collect();
            assert_eq!((seated.len(), &HashSet::from_iter(seated)), (active.len(), active));
            assert_eq!(
                view.pairings.iter().filter(|it| !it.is_decided()).count(),
                active.len() / 2
            );
        };
        let rounds = if players == 200 { 2 } else { 4 };
        let view = Evening::open(&site, Format::Swiss, rounds, players).await.play(check).await;
        if players >= 14 {
            let byes = view.pairings.iter().filter(|pairing| pairing.sides.len() == 1);
            let byes: Vec<_> = byes.map(|bye| bye.sides[0].entrant).collect();
            assert_eq!(
                (count_repeats(&view), HashSet::<_>::from_iter(&byes).len()),
                (0, byes.len())
            );
        }
    }
}

#[tokio::test]
async fn in_a_round_robin_all_who_began_meet_once_whoever_comes_or_goes() {
    let site = Site::new("UTC", "2027-01-01T19:00Z").await;
    for players in 2..=9 {
        let view = Evening::open(&site, Format::RoundRobin, 0, players).await.play(|_, _| {}).await;
        let founders: HashSet<_> = view.people.iter().take(players).map(|it| it.id).collect();
        let games = view.pairings.iter().filter(|pairing| {
            pairing.sides.iter().filter(|side| founders.contains(&side.entrant)).count() == 2
        });
        assert_eq!(
            (games.count(), count_repeats(&view), usize::from(view.round)),
            (players * (players - 1) / 2, 0, players.next_multiple_of(2) - 1)
        );
    }
}
