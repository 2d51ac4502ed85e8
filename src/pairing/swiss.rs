//! Chooses a Swiss round: the cheapest, unless that is a dead end.

use std::collections::BTreeMap;

use super::field::{FIRM_CRITERIA, Field, PAST_LIMIT, Pair};
use super::lookahead::{self, Unmet};
use super::starts::StartCost;
use super::{Record, Round};

/// How many dead ends to try before settling for the best of them. Each takes a matching a board.
const MAX_TRIES: usize = 16;

/// Pairs the next round. Everybody plays, except one in an odd field.
pub fn swiss(players: &[Record]) -> Round {
    let field = Field::new(players);
    let mut pairs = field.cheapest_without(&[]);
    if field.places() <= lookahead::MAX_PLACES {
        pairs = avoid_dead_end(&field, pairs);
    }
    field.round(pairs)
}

/// A dead end is a round that forces a repeat on a later one while all have opponents left, or
/// that forces the next past the limit on starts.
///
/// This is a best-first search from the `cheapest` round. Any other lacks one of a dead end's
/// pairs, so the next to try are found by pairing again without each of them.
fn avoid_dead_end(field: &Field, cheapest: Vec<Pair>) -> Vec<Pair> {
    let least = field.total(&cheapest);
    let goal = unmet_after(field, &cheapest).most_rounds();
    let mut untried = BTreeMap::from([((least, cheapest.clone()), Vec::new())]);
    let mut tried = Vec::new();
    while tried.len() < MAX_TRIES
        && let Some(((total, pairs), avoided)) = untried.pop_first()
        && total[..FIRM_CRITERIA] == least[..FIRM_CRITERIA]
    {
        let rounds_lost = goal.saturating_sub(unmet_after(field, &pairs).rounds_left());
        let is_next_unfair = goal > 0 && !leaves_fair_starts(field, &pairs);
        let unfair_starts = total[PAST_LIMIT] + u64::from(is_next_unfair);
        tried.push(((rounds_lost, unfair_starts), pairs.clone()));
        if rounds_lost == 0 && !is_next_unfair {
            break;
        }
        for pair in pairs {
            let avoided = [&avoided[..], &[pair]].concat();
            let next = field.cheapest_without(&avoided);
            if tried.iter().all(|(_, pairs)| *pairs != next) {
                untried.entry((field.total(&next), next)).or_insert(avoided);
            }
        }
    }
    tried.into_iter().min_by_key(|&(faults, _)| faults).map_or(cheapest, |(_, pairs)| pairs)
}

fn unmet_after(field: &Field, pairs: &[Pair]) -> Unmet {
    Unmet::new(field.places(), |higher, lower| is_unmet_after(field, pairs, (higher, lower)))
}

/// Whether the next round can be paired with no repeat, and all within the limit on starts.
fn leaves_fair_starts(field: &Field, pairs: &[Pair]) -> bool {
    let round = field.round(pairs.to_vec());
    let starts_after = |&(index, record): &(usize, &Record)| {
        let game = round.pairs.iter().find(|pair| pair.0 == index || pair.1 == index);
        record.starts.iter().copied().chain(game.map(|pair| pair.0 == index)).collect()
    };
    let starts: Vec<Vec<bool>> = field.standings.iter().map(starts_after).collect();
    let is_fair = |higher: usize, lower: usize| {
        lower == starts.len() || StartCost::least(&starts[higher], &starts[lower]).past_limit == 0
    };
    let fair = Unmet::new(field.places(), |higher, lower| {
        is_unmet_after(field, pairs, (higher, lower)) && is_fair(higher, lower)
    });
    fair.can_play(1)
}

fn is_unmet_after(field: &Field, pairs: &[Pair], pair: Pair) -> bool {
    !field.have_met(pair) && !pairs.contains(&pair)
}
