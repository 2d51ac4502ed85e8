use rand::rngs::SmallRng;
use rand::{RngExt, SeedableRng};

use super::all_matchings;
use crate::pairing::matching::cheapest;

type Costs = Vec<Vec<[u64; 3]>>;

fn random_costs(count: usize, largest: u64, rng: &mut SmallRng) -> Costs {
    let mut cost = || std::array::from_fn(|_| rng.random_range(0..=largest));
    (0..count).map(|_| (0..count).map(|_| cost()).collect()).collect()
}

fn solve(costs: &Costs) -> Vec<(usize, usize)> {
    cheapest(costs.len(), |one, other| costs[one][other])
}

/// Compares the first so many `criteria`.
fn check_against_brute_force(largest: u64, criteria: usize) {
    let rng = &mut SmallRng::seed_from_u64(largest);
    for count in [0, 2, 4, 6, 8, 10] {
        let all = all_matchings(&Vec::from_iter(0..count));
        for _ in 0..20 {
            let costs = random_costs(count, largest, rng);
            let total = |pairs: &Vec<(usize, usize)>| -> Vec<u128> {
                let sum = |at| pairs.iter().map(|&(a, b)| u128::from(costs[a][b][at])).sum();
                (0..criteria).map(sum).collect()
            };
            let found = solve(&costs);
            assert!(all.contains(&found), "{found:?}");
            assert_eq!(Some(total(&found)), all.iter().map(total).min(), "{costs:?}");
        }
    }
}

#[test]
fn the_matching_is_as_cheap_as_brute_force_finds() {
    for largest in [1, 3, 100, 1 << 38] {
        check_against_brute_force(largest, 3);
    }
}

#[test]
fn costs_too_large_to_pack_lose_their_last_criteria_and_do_not_overflow() {
    check_against_brute_force(1 << 58, 2);
    check_against_brute_force(u64::MAX, 1);
}

#[test]
fn a_tie_is_broken_the_same_way_whatever_was_solved_before() {
    let rng = &mut SmallRng::seed_from_u64(1);
    for _ in 0..30 {
        let tied = random_costs(24, 1, rng);
        let before = solve(&tied);
        solve(&random_costs(16, 1_000, rng));
        assert_eq!(solve(&tied), before);
    }
}
