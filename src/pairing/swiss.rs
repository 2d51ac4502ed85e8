//! One round of a Swiss: what each game would cost, and which round is chosen.

use std::cmp::Reverse;

use super::matching::cheapest;
use super::starts::{StartCost, higher_starts};
use super::{Record, Round};

/// Looking ahead can take a matching for each board. Larger fields play too few rounds to need it.
const MAX_LOOKAHEAD_PLAYERS: usize = 32;

/// Two places in the standings, the higher first. In an odd field, the place after the last is the
/// bye.
type Pair = (usize, usize);

/// Pairs the next round. Everybody plays, except one in an odd field.
pub fn swiss(players: &[Record]) -> Round {
    let field = Field::new(players);
    let mut pairs = cheapest(field.places(), |higher, lower| field.cost((higher, lower)).ranked());
    if players.len() <= MAX_LOOKAHEAD_PLAYERS && field.is_dead_end(&pairs) {
        pairs = field.way_around(&pairs).unwrap_or(pairs);
    }
    field.round(pairs)
}

/// What speaks against a game or a bye.
#[derive(Default)]
struct Cost {
    meetings: u64,
    earlier_byes: u64,
    bye_half_points: u64,
    starts: StartCost,
    gap: u64,
    bye_missed_games: u64,
    /// How many places the opponent stands from the one whom the seeding would give.
    displacement: u64,
}

/// So many of [`Cost::ranked`] concern repeats and the bye, and are not given up to look ahead.
const FIRM_CRITERIA: usize = 4;
type Criteria = [u64; 10];

impl Cost {
    /// The criteria of the [module's](super) list, in its order.
    fn ranked(&self) -> Criteria {
        [
            self.meetings.min(1),
            self.meetings.pow(2),
            self.earlier_byes,
            self.bye_half_points,
            self.starts.past_limit,
            self.gap.pow(2),
            self.starts.imbalance,
            self.starts.unchanged,
            self.bye_missed_games,
            self.displacement.pow(2),
        ]
    }
}

/// The players in the order of the standings: by score, and then by seeding.
struct Field<'a> {
    /// Each with their index in the caller's slice.
    standings: Vec<(usize, &'a Record)>,
    most_games: usize,
}

impl<'a> Field<'a> {
    fn new(players: &'a [Record]) -> Self {
        let mut standings: Vec<_> = players.iter().enumerate().collect();
        standings.sort_by_key(|(_, record)| Reverse(record.half_points));
        let most_games = players.iter().map(|record| record.starts.len()).max().unwrap_or(0);
        Self { standings, most_games }
    }

    fn places(&self) -> usize {
        self.standings.len().next_multiple_of(2)
    }

    fn cost(&self, (higher, lower): Pair) -> Cost {
        let (_, one) = self.standings[higher];
        let Some(&(index, other)) = self.standings.get(lower) else {
            return Cost {
                earlier_byes: one.byes.into(),
                bye_half_points: one.half_points.into(),
                bye_missed_games: (self.most_games - one.starts.len()) as u64,
                displacement: (lower - higher - 1) as u64,
                ..Cost::default()
            };
        };
        let gap = one.half_points - other.half_points;
        // Between two score groups, the last of one should meet the first of the next.
        let distance = if gap == 0 { self.count_with(one.half_points) / 2 } else { 1 };
        Cost {
            meetings: one.opponents.iter().filter(|&&opponent| opponent == index).count() as u64,
            starts: StartCost::least(&one.starts, &other.starts),
            gap: gap.into(),
            displacement: (lower - higher).abs_diff(distance) as u64,
            ..Cost::default()
        }
    }

    /// The size of a score group.
    fn count_with(&self, half_points: u32) -> usize {
        self.standings.partition_point(|(_, record)| record.half_points >= half_points)
            - self.standings.partition_point(|(_, record)| record.half_points > half_points)
    }

    fn total(&self, pairs: &[Pair]) -> Criteria {
        let costs = pairs.iter().map(|&pair| self.cost(pair).ranked());
        costs.fold(Criteria::default(), |sum, cost| {
            std::array::from_fn(|criterion| sum[criterion].saturating_add(cost[criterion]))
        })
    }

    /// Whether the round after this one would need a repeat or a second bye.
    fn is_dead_end(&self, pairs: &[Pair]) -> bool {
        let is_used = |pair| {
            let cost = self.cost(pair);
            cost.meetings + cost.earlier_byes > 0 || pairs.contains(&pair)
        };
        let next = cheapest(self.places(), |higher, lower| [is_used((higher, lower)).into()]);
        next.into_iter().any(is_used)
    }

    /// Pairs the round again without each pair of a `dead_end` in turn, and takes the cheapest
    /// result that is no dead end itself.
    fn way_around(&self, dead_end: &[Pair]) -> Option<Vec<Pair>> {
        let without = |&avoided: &Pair| {
            cheapest(self.places(), |higher, lower| {
                let mut cost = self.cost((higher, lower));
                cost.meetings += u64::from((higher, lower) == avoided);
                cost.ranked()
            })
        };
        let least = self.total(dead_end);
        let rounds = dead_end.iter().map(without).map(|pairs| (self.total(&pairs), pairs));
        rounds
            .filter(|(total, _)| total[..FIRM_CRITERIA] == least[..FIRM_CRITERIA])
            .filter(|(_, pairs)| !self.is_dead_end(pairs))
            .min()
            .map(|(_, pairs)| pairs)
    }

    /// Orders the boards, chooses who starts, and turns places back into the caller's indices.
    fn round(&self, mut pairs: Vec<Pair>) -> Round {
        let bye = pairs.iter().position(|&(_, lower)| lower == self.standings.len());
        let bye = bye.map(|position| self.standings[pairs.remove(position).0].0);
        let score = |place: usize| Reverse(self.standings[place].1.half_points);
        pairs.sort_by_key(|&(higher, lower)| (score(higher), score(lower), higher));
        let seat = |(board, (higher, lower)): (usize, Pair)| {
            let (one, ones) = self.standings[higher];
            let (other, others) = self.standings[lower];
            let starts = higher_starts(&ones.starts, &others.starts, board);
            if starts { (one, other) } else { (other, one) }
        };
        Round { pairs: pairs.into_iter().enumerate().map(seat).collect(), bye }
    }
}
