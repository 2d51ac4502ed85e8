use std::cmp::{Reverse, max_by_key, min_by_key};

use rand::rngs::SmallRng;
use rand::{RngExt, SeedableRng};

use super::{all_matchings, assert_seats_everyone_once, imbalance};
use crate::pairing::{Record, Round, swiss};

/// A tournament with random results, a fifth of them draws.
struct Tournament {
    records: Vec<Record>,
    is_present: Vec<bool>,
    /// The chance, before each round, that a player leaves or that an absent one comes.
    turnover: f64,
    rng: SmallRng,
}

impl Tournament {
    fn new(players: usize, turnover: f64, seed: u64) -> Self {
        let mut rng = SmallRng::seed_from_u64(seed);
        let is_present = (0..players).map(|_| !rng.random_bool(2.0 * turnover)).collect();
        Self { records: vec![Record::default(); players], is_present, turnover, rng }
    }

    /// Plays a round. Returns what pairing was told, and its answer.
    fn play(&mut self) -> (Vec<Record>, Round) {
        for is_present in &mut self.is_present {
            let chance = if *is_present { self.turnover } else { 4.0 * self.turnover };
            *is_present ^= self.rng.random_bool(chance);
        }
        let present: Vec<_> = (0..self.records.len()).filter(|&id| self.is_present[id]).collect();
        let record = |&id: &usize| {
            let opponents = self.records[id].opponents.iter();
            let opponents = opponents.filter_map(|id| present.binary_search(id).ok()).collect();
            Record { opponents, ..self.records[id].clone() }
        };
        let players: Vec<_> = present.iter().map(record).collect();
        let round = swiss(&players);
        assert_seats_everyone_once(&round, players.len());
        for &(first, second) in &round.pairs {
            let won = [0, 0, 1, 2, 2][self.rng.random_range(0..5)];
            add_game(&mut self.records[present[first]], present[second], true, won);
            add_game(&mut self.records[present[second]], present[first], false, 2 - won);
        }
        if let Some(bye) = round.bye {
            self.records[present[bye]].byes += 1;
            self.records[present[bye]].half_points += 2;
        }
        (players, round)
    }
}

fn add_game(record: &mut Record, opponent: usize, starts: bool, half_points: u32) {
    record.opponents.push(opponent);
    record.starts.push(starts);
    record.half_points += half_points;
}

/// What a round is judged by, the worst first.
#[derive(Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Faults {
    repeats: usize,
    squared_meetings: usize,
    earlier_byes: u32,
    score_of_bye: u32,
    lopsided_starts: usize,
    squared_gaps: u32,
    games_before_bye: Reverse<usize>,
    paired_down_after_bye: usize,
    squared_imbalances: usize,
    unchanged_starts: usize,
}

impl Faults {
    fn of(round: &Round, players: &[Record]) -> Self {
        let mut faults = Self::default();
        if let Some(player) = round.bye.map(|bye| &players[bye]) {
            faults.earlier_byes = player.byes;
            faults.score_of_bye = player.half_points;
            faults.games_before_bye = Reverse(player.starts.len());
            faults.squared_imbalances = imbalance(&player.starts).pow(2);
        }
        for &(first, second) in &round.pairs {
            let meetings = players[first].opponents.iter().filter(|&&id| id == second).count();
            faults.repeats += meetings.min(1);
            faults.squared_meetings += meetings.pow(2);
            let gap = players[first].half_points.abs_diff(players[second].half_points);
            faults.squared_gaps += gap.pow(2);
            let higher = max_by_key(&players[first], &players[second], |it| it.half_points);
            faults.paired_down_after_bye += usize::from(gap > 0 && higher.byes > 0);
            faults.add_start(&players[first].starts, true);
            faults.add_start(&players[second].starts, false);
        }
        faults
    }

    fn add_start(&mut self, before: &[bool], starts: bool) {
        let after = [before, &[starts]].concat();
        let is_worse = imbalance(&after) > imbalance(before).max(2);
        self.lopsided_starts += usize::from(is_worse || after.ends_with(&[starts; 3]));
        self.squared_imbalances += imbalance(&after).pow(2);
        self.unchanged_starts += usize::from(before.last() == Some(&starts));
    }
}

/// Every possible round, each game with the better choice of who starts.
fn all_rounds(players: &[Record]) -> Vec<Round> {
    let alone = |pair| Faults::of(&Round { pairs: vec![pair], bye: None }, players);
    let round = |pairs: Vec<(usize, usize)>| {
        let (games, bye): (Vec<_>, Vec<_>) = pairs.iter().partition(|pair| pair.1 < players.len());
        let seat = |(a, b)| min_by_key((a, b), (b, a), |&pair| alone(pair));
        Round { pairs: games.into_iter().map(seat).collect(), bye: bye.first().map(|pair| pair.0) }
    };
    let places = Vec::from_iter(0..players.len().next_multiple_of(2));
    all_matchings(&places).into_iter().map(round).collect()
}

/// The most rounds, up to `most`, that could follow those `played` with no repeat or second bye.
fn rounds_left(played: &[&Round], all: &[Round], players: &[Record], most: usize) -> usize {
    let is_new = |&(a, b): &(usize, usize)| {
        let has_it =
            |round: &&Round| round.pairs.contains(&(a, b)) || round.pairs.contains(&(b, a));
        !players[a].opponents.contains(&b) && !played.iter().any(has_it)
    };
    let is_first =
        |bye: usize| players[bye].byes == 0 && played.iter().all(|it| it.bye != Some(bye));
    let possible =
        all.iter().filter(|next| next.pairs.iter().all(is_new) && next.bye.is_none_or(is_first));
    let after = |next| 1 + rounds_left(&[played, &[next]].concat(), all, players, most - 1);
    if most == 0 { 0 } else { possible.map(after).max().unwrap_or(0) }
}

/// Whether `round`, with some choice of who starts that is as good, leaves no next one that is free
/// of repeats, second byes and lopsided starts.
fn can_force_lopsided_starts(round: &Round, players: &[Record]) -> bool {
    let turned = |boards: u32| {
        let turn = |(board, &(a, b))| if boards >> board & 1_u32 == 1 { (b, a) } else { (a, b) };
        Round { pairs: (0_u32..).zip(&round.pairs).map(turn).collect(), bye: round.bye }
    };
    let forces = |round: Round| {
        let mut after = players.to_vec();
        for (first, second) in round.pairs {
            add_game(&mut after[first], second, true, 0);
            add_game(&mut after[second], first, false, 0);
        }
        if let Some(bye) = round.bye {
            after[bye].byes += 1;
        }
        let mut next = all_rounds(&after).into_iter().map(|next| Faults::of(&next, &after));
        next.all(|next| (next.repeats, next.earlier_byes, next.lopsided_starts) != (0, 0, 0))
    };
    let is_as_good = |other: &Round| Faults::of(other, players) == Faults::of(round, players);
    (0..1 << round.pairs.len()).map(turned).filter(is_as_good).any(forces)
}

#[test]
fn nobody_makes_an_empty_round_and_one_player_gets_the_bye() {
    assert_eq!(swiss(&[]), Round::default());
    assert_eq!(swiss(&[Record::default()]), Round { pairs: vec![], bye: Some(0) });
}

#[test]
fn in_the_first_round_the_upper_half_meets_the_lower_and_the_last_seed_has_the_bye() {
    let round = swiss(&vec![Record::default(); 9]);
    assert_eq!(round, Round { pairs: vec![(0, 4), (5, 1), (2, 6), (7, 3)], bye: Some(8) });
}

#[test]
fn among_equal_scores_a_latecomer_is_spared_the_bye() {
    let loser = |started| Record { starts: vec![started], ..Record::default() };
    assert_eq!(swiss(&[loser(true), loser(false), Record::default()]).bye, Some(1));
}

#[test]
fn where_either_could_start_the_favourites_of_a_score_group_take_turns() {
    let players = vec![Record { starts: vec![true, false], ..Record::default() }; 8];
    assert_eq!(swiss(&players).pairs, [(0, 4), (5, 1), (2, 6), (7, 3)]);
}

#[test]
fn absurd_records_are_paired_all_the_same() {
    let record = |id: u32| Record {
        half_points: u32::MAX / (id + 1),
        opponents: vec![id as usize, usize::MAX, 0, 0],
        starts: vec![true; 100 * id as usize],
        byes: u32::MAX - id,
    };
    assert_seats_everyone_once(&swiss(&Vec::from_iter((0..9).map(record))), 9);
}

#[test]
fn a_small_field_gets_the_best_round_by_brute_force_unless_that_is_a_dead_end() {
    let mut detours = 0;
    for (size, seed) in (2..=8).flat_map(|size| (0..12).map(move |seed| (size, seed))) {
        let mut tournament = Tournament::new(size, [0.0, 0.1][seed as usize % 2], seed);
        for _ in 0..2 * size {
            let (players, round) = tournament.play();
            let all = all_rounds(&players);
            let left_after = |round| rounds_left(&[round], &all, &players, 4);
            let faults: Vec<_> = all.iter().map(|round| Faults::of(round, &players)).collect();
            let least = faults.iter().min().unwrap();
            let found = Faults::of(&round, &players);
            let firm =
                |faults: &Faults| (faults.repeats, faults.squared_meetings, faults.earlier_byes);
            assert_eq!(firm(&found), firm(least), "{players:?}");
            if found != *least {
                let mut best = all.iter().zip(&faults).filter(|&(_, faults)| faults == least);
                let left = left_after(&round);
                let is_dead_end =
                    |best| left_after(best) < left || can_force_lopsided_starts(best, &players);
                assert!(best.any(|(best, _)| is_dead_end(best)), "{players:?}");
                detours += 1;
            }
        }
    }
    assert!(detours > 0);
}

#[test]
fn in_a_small_field_all_meet_before_any_two_meet_again() {
    for (size, seed) in (2..=14).flat_map(|size| (0..20).map(move |seed| (size, seed))) {
        let mut tournament = Tournament::new(size, 0.0, seed);
        for _ in 1..size.next_multiple_of(2) {
            let (players, round) = tournament.play();
            let Faults { repeats, earlier_byes, .. } = Faults::of(&round, &players);
            assert_eq!((repeats, earlier_byes), (0, 0), "{size} players, seed {seed}");
        }
    }
}

#[test]
fn larger_fields_get_no_repeat_a_low_first_bye_even_starts_and_close_scores() {
    for size in (20..=60).step_by(3).chain([101, 200]) {
        let mut tournament = Tournament::new(size, 0.04, size as u64);
        for _ in 0..7 {
            let (players, round) = tournament.play();
            let faults = Faults::of(&round, &players);
            assert_eq!((faults.repeats, faults.lopsided_starts), (0, 0), "{size} players");
            let lowest = players.iter().map(|player| (player.byes, player.half_points)).min();
            assert!(round.bye.is_none() || lowest == Some((0, faults.score_of_bye)));
            assert_eq!(faults.earlier_byes, 0);

            let scores = |&(a, b): &(usize, usize)| [a, b].map(|id| players[id].half_points);
            let boards: Vec<_> = round.pairs.iter().map(scores).collect();
            assert!(boards.iter().rev().is_sorted_by_key(|&[a, b]| (a.max(b), a.min(b))));
            // There are at most 13 score groups, so in a large field nearly all games are
            // within one.
            let unequal = boards.iter().filter(|[a, b]| a != b).count();
            assert!(unequal <= 12, "{size} players: {boards:?}");
        }
    }
}
