//! Which of two players moves first: what chess calls colour allocation.

use super::Record;

/// The longest run of starts, or of second moves, and the most that one may outnumber the other.
const LIMIT: i64 = 2;

/// How badly a game suits its players' earlier starts. The worst fault comes first.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct StartCost {
    /// How many of the two go past [`LIMIT`].
    pub past_limit: u64,
    /// The sum of the squared differences between starts and second moves, after the round.
    pub imbalance: u64,
    /// How many of the two get what they had in their last game.
    pub unchanged: u64,
}

impl StartCost {
    /// With the better choice of who starts.
    pub fn least(one: &[bool], other: &[bool]) -> Self {
        Self::new(one, other).min(Self::new(other, one))
    }

    /// A bye leaves an imbalance as it is.
    pub fn of_bye(earlier: &[bool]) -> Self {
        Self { imbalance: surplus(earlier, true).pow(2) as u64, ..Self::default() }
    }

    fn new(first: &[bool], second: &[bool]) -> Self {
        let mut cost = Self::default();
        for (earlier, starts) in [(first, true), (second, false)] {
            let surplus = surplus(earlier, starts) + 1;
            let run = earlier.iter().rev().take_while(|&&started| started == starts).count() + 1;
            cost.past_limit += u64::from(surplus.max(run as i64) > LIMIT);
            cost.imbalance += surplus.pow(2) as u64;
            cost.unchanged += u64::from(run > 1);
        }
        cost
    }
}

/// How many more of the `earlier` games were like `starts` than unlike it.
fn surplus(earlier: &[bool], starts: bool) -> i64 {
    earlier.iter().map(|&started| if started == starts { 1 } else { -1 }).sum()
}

/// The higher in the standings, and the lower.
pub type Board<'a> = (&'a Record, &'a Record);

/// For each of the `boards`, which are in order of score, whether the higher starts.
///
/// Where either way would do, the higher starts on half of a score group's boards. They are the
/// likely winners, so the next round's groups then hold as many who are due to start as not.
pub fn allocate(boards: &[Board]) -> Vec<bool> {
    let mut starts = Vec::new();
    for group in boards.chunk_by(|(one, _), (other, _)| one.half_points == other.half_points) {
        let due: Vec<_> = group.iter().copied().map(is_higher_due).collect();
        let mut decided: Vec<_> = due.iter().copied().flatten().collect();
        for (&(higher, _), due) in group.iter().zip(due) {
            starts.push(due.unwrap_or_else(|| {
                let choice = match surplus(&decided, true) {
                    0 => higher.starts.last() != Some(&true),
                    surplus => surplus < 0,
                };
                decided.push(choice);
                choice
            }));
        }
    }
    starts
}

/// `None` if their earlier starts speak for neither.
fn is_higher_due((higher, lower): Board) -> Option<bool> {
    let if_higher = StartCost::new(&higher.starts, &lower.starts);
    let if_lower = StartCost::new(&lower.starts, &higher.starts);
    (if_higher != if_lower).then_some(if_higher < if_lower)
}
