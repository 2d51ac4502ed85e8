//! The players of a Swiss round, and what each game between them would cost.

use std::cmp::Reverse;

use super::matching::cheapest;
use super::starts::{Board, StartCost, allocate};
use super::{Record, Round};

/// Two places in the standings, the higher first. In an odd field, the place after the last is the
/// bye.
pub type Pair = (usize, usize);

/// What speaks against a game or a bye.
#[derive(Default)]
struct Cost {
    meetings: u64,
    earlier_byes: u64,
    bye_half_points: u64,
    starts: StartCost,
    gap: u64,
    bye_missed_games: u64,
    is_paired_down_after_bye: bool,
    /// How many places the opponent stands from the one whom the seeding would give.
    displacement: u64,
}

/// So many of [`Cost::ranked`] concern repeats and second byes, and never yield to looking ahead.
pub const FIRM_CRITERIA: usize = 3;
/// Where it has [`StartCost::past_limit`].
pub const PAST_LIMIT: usize = 4;
pub type Criteria = [u64; 11];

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
            self.bye_missed_games,
            self.is_paired_down_after_bye.into(),
            self.starts.imbalance,
            self.starts.unchanged,
            self.displacement.pow(2),
        ]
    }
}

/// The players in the order of the standings: by score, and then by seeding.
pub struct Field<'a> {
    /// Each with their index in the caller's slice.
    pub standings: Vec<(usize, &'a Record)>,
    most_games: usize,
}

impl<'a> Field<'a> {
    pub fn new(players: &'a [Record]) -> Self {
        let mut standings: Vec<_> = players.iter().enumerate().collect();
        standings.sort_by_key(|(_, record)| Reverse(record.half_points));
        let most_games = players.iter().map(|record| record.starts.len()).max().unwrap_or(0);
        Self { standings, most_games }
    }

    pub fn places(&self) -> usize {
        self.standings.len().next_multiple_of(2)
    }

    fn cost(&self, (higher, lower): Pair) -> Cost {
        let (_, one) = self.standings[higher];
        let Some(&(index, other)) = self.standings.get(lower) else {
            return Cost {
                earlier_byes: one.byes.into(),
                bye_half_points: one.half_points.into(),
                starts: StartCost::of_bye(&one.starts),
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
            is_paired_down_after_bye: gap > 0 && one.byes > 0,
            displacement: (lower - higher).abs_diff(distance) as u64,
            ..Cost::default()
        }
    }

    /// The bye counts as an opponent, whom nobody should meet twice either.
    pub fn have_met(&self, pair: Pair) -> bool {
        let cost = self.cost(pair);
        cost.meetings + cost.earlier_byes > 0
    }

    /// The size of a score group.
    fn count_with(&self, half_points: u32) -> usize {
        self.standings.partition_point(|(_, record)| record.half_points >= half_points)
            - self.standings.partition_point(|(_, record)| record.half_points > half_points)
    }

    /// An `avoided` pair counts as having met once more, so it is made only if it must be.
    pub fn cheapest_without(&self, avoided: &[Pair]) -> Vec<Pair> {
        cheapest(self.places(), |higher, lower| {
            let mut cost = self.cost((higher, lower));
            cost.meetings += u64::from(avoided.contains(&(higher, lower)));
            cost.ranked()
        })
    }

    pub fn total(&self, pairs: &[Pair]) -> Criteria {
        let costs = pairs.iter().map(|&pair| self.cost(pair).ranked());
        costs.fold(Criteria::default(), |sum, cost| {
            std::array::from_fn(|criterion| sum[criterion].saturating_add(cost[criterion]))
        })
    }

    /// Orders the boards, chooses who starts, and turns places back into the caller's indices.
    pub fn round(&self, mut pairs: Vec<Pair>) -> Round {
        let bye = pairs.iter().position(|&(_, lower)| lower == self.standings.len());
        let bye = bye.map(|position| self.standings[pairs.remove(position).0].0);
        let score = |place: usize| Reverse(self.standings[place].1.half_points);
        pairs.sort_by_key(|&(higher, lower)| (score(higher), score(lower), higher));
        let board = |&(higher, lower): &Pair| -> Board {
            (self.standings[higher].1, self.standings[lower].1)
        };
        let boards: Vec<_> = pairs.iter().map(board).collect();
        let seat = |((higher, lower), higher_starts): (Pair, bool)| {
            let [higher, lower] = [higher, lower].map(|place| self.standings[place].0);
            if higher_starts { (higher, lower) } else { (lower, higher) }
        };
        Round { pairs: pairs.into_iter().zip(allocate(&boards)).map(seat).collect(), bye }
    }
}
