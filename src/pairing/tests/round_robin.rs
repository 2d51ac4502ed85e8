use std::collections::BTreeSet;

use crate::pairing::round_robin;

#[test]
fn six_players_get_the_berger_table() {
    let table = [
        [(1, 6), (2, 5), (3, 4)],
        [(6, 4), (5, 3), (1, 2)],
        [(2, 6), (3, 1), (4, 5)],
        [(6, 5), (1, 4), (2, 3)],
        [(3, 6), (4, 2), (5, 1)],
    ];
    let rounds: Vec<_> = round_robin(6).into_iter().map(|round| round.pairs).collect();
    assert_eq!(rounds, table.map(|pairs| pairs.map(|(first, second)| (first - 1, second - 1))));
}

#[test]
fn everyone_meets_everyone_once_with_even_starts_and_one_bye_each_if_odd() {
    assert_eq!(round_robin(0), []);
    for players in (1..=40).chain([199, 200]) {
        let rounds = round_robin(players);
        assert_eq!(rounds.len(), players - 1 + players % 2);
        let mut met = BTreeSet::new();
        let mut starts = vec![Vec::new(); players];
        for round in &rounds {
            super::assert_seats_everyone_once(round, players);
            for &(first, second) in &round.pairs {
                assert!(met.insert((first.min(second), first.max(second))));
                starts[first].push(true);
                starts[second].push(false);
            }
        }
        assert_eq!(met.len(), players * (players - 1) / 2);
        let byes: BTreeSet<_> = rounds.iter().filter_map(|round| round.bye).collect();
        assert_eq!(byes.len(), players % 2 * players);
        for starts in starts {
            assert!(super::imbalance(&starts) <= 1, "{players}: {starts:?}");
            assert!(!starts.windows(3).any(|run| run == [run[0]; 3]), "{players}: {starts:?}");
        }
    }
}
