//! How many more rounds a small field can play with no repeat, found by backtracking.

/// A set of places, a bit each.
type Places = u32;

/// Larger fields play too few rounds to run out of opponents.
pub const MAX_PLACES: usize = Places::BITS as usize;
/// Looking further finds next to nothing: dead ends need players with few opponents left.
const HORIZON: u32 = 4;
/// A search that takes more steps is given up, and counts as a success.
const MAX_STEPS: u32 = 20_000;

/// For each place, those whom it has yet to meet.
#[derive(Clone)]
pub struct Unmet(Vec<Places>);

impl Unmet {
    /// `is_unmet` is given the lower of two numbers first.
    pub fn new(places: usize, is_unmet: impl Fn(usize, usize) -> bool) -> Self {
        let mut unmet = Self(vec![0; places]);
        for other in 0..places {
            for one in (0..other).filter(|&one| is_unmet(one, other)) {
                unmet.toggle(one, other);
            }
        }
        unmet
    }

    /// How many rounds can be played with no repeat, counted no further than the [`HORIZON`].
    pub fn rounds_left(&self) -> u32 {
        (1..=self.most_rounds()).rev().find(|&rounds| self.can_play(rounds)).unwrap_or(0)
    }

    pub fn can_play(&self, rounds: u32) -> bool {
        self.clone().search(0, rounds, &mut 0)
    }

    /// What [`Self::rounds_left`] would be if only the number of opponents left set a limit.
    pub fn most_rounds(&self) -> u32 {
        self.0.iter().map(|others| others.count_ones()).min().unwrap_or(0).min(HORIZON)
    }

    /// Whether those `waiting` in the current round can be paired, and then so many more `rounds`.
    fn search(&mut self, waiting: Places, rounds: u32, steps: &mut u32) -> bool {
        *steps += 1;
        if *steps > MAX_STEPS {
            return true;
        }
        let choices = |place: usize| self.0[place] & waiting;
        let Some(one) = members(waiting).min_by_key(|&place| choices(place).count_ones()) else {
            let everyone = Places::MAX >> (MAX_PLACES - self.0.len());
            return rounds == 0 || self.search(everyone, rounds - 1, steps);
        };
        members(choices(one)).any(|other| {
            self.toggle(one, other);
            let is_found = self.search(waiting ^ (1 << one) ^ (1 << other), rounds, steps);
            self.toggle(one, other);
            is_found
        })
    }

    fn toggle(&mut self, one: usize, other: usize) {
        self.0[one] ^= 1 << other;
        self.0[other] ^= 1 << one;
    }
}

fn members(places: Places) -> impl Iterator<Item = usize> {
    (0..MAX_PLACES).filter(move |place| places >> place & 1 == 1)
}
