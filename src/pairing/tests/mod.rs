//! Pairing's promises, checked on examples, on random tournaments and against brute force.

mod matching;
mod round_robin;
mod swiss;

use super::Round;

#[track_caller]
fn assert_seats_everyone_once(round: &Round, players: usize) {
    let mut seated: Vec<_> = round.pairs.iter().flat_map(|&(one, other)| [one, other]).collect();
    seated.extend(round.bye);
    seated.sort_unstable();
    assert_eq!(seated, Vec::from_iter(0..players));
}

/// By how much a player's starts outnumber their second moves, or the reverse.
fn imbalance(starts: &[bool]) -> usize {
    starts.len().abs_diff(2 * starts.iter().filter(|&&started| started).count())
}

/// Every way to pair all of `left`, which is in rising order.
fn all_matchings(left: &[usize]) -> Vec<Vec<(usize, usize)>> {
    let Some((&one, rest)) = left.split_first() else { return vec![Vec::new()] };
    let mut matchings = Vec::new();
    for &other in rest {
        let others: Vec<_> = rest.iter().copied().filter(|&third| third != other).collect();
        for mut pairs in all_matchings(&others) {
            pairs.insert(0, (one, other));
            matchings.push(pairs);
        }
    }
    matchings
}
