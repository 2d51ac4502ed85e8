//! The cheapest perfect matching, where a cost is a list of criteria in order of importance.

use std::thread;

use integer_blossom::min_weight_perfect_matching;

/// Leaves room for the solver, whose sums reach a few times the largest weight.
const MAX_WEIGHT: i128 = i128::MAX / 16;

/// Pairs all of `0..count`, which is even, so that the sum of the pairs' costs is lexicographically
/// least. Here and in the result, the lower of two comes first.
///
/// The criteria are packed into one integer. Should they not all fit, the last are ignored.
pub fn cheapest<const N: usize>(
    count: usize,
    cost: impl Fn(usize, usize) -> [u64; N],
) -> Vec<(usize, usize)> {
    let edges = || (0..count).flat_map(|one| (one + 1..count).map(move |other| (one, other)));
    let costs: Vec<_> = edges().map(|(one, other)| cost(one, other)).collect();
    let radices = radices(&costs, count / 2);
    let mut weights = vec![0; count * count];
    for ((one, other), cost) in edges().zip(costs) {
        let digits = radices.iter().zip(cost);
        weights[one * count + other] =
            digits.fold(0, |weight, (radix, digit)| weight * radix + i128::from(digit));
    }
    solve(&weights, count).into_iter().enumerate().filter(|(one, other)| one < other).collect()
}

/// For each criterion that fits, a number above any sum of so many `pairs`, so that none carries
/// into the criterion before.
fn radices<const N: usize>(costs: &[[u64; N]], pairs: usize) -> Vec<i128> {
    let mut room = MAX_WEIGHT;
    let radix = |criterion: usize| {
        let largest = costs.iter().map(|cost| cost[criterion]).max()?;
        let radix = i128::from(largest) * pairs as i128 + 1;
        room /= radix;
        (room > 0).then_some(radix)
    };
    (0..N).map_while(radix).collect()
}

/// The solver keeps its buffers for as long as its thread lives: 5 MB for 200 players, growing with
/// the square. A thread for each call frees them.
fn solve(weights: &[i128], count: usize) -> Vec<usize> {
    thread::scope(|scope| scope.spawn(|| min_weight_perfect_matching(weights, count)).join())
        .unwrap_or_else(|panic| std::panic::resume_unwind(panic))
}
