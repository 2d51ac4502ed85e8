//! What is known of the positions that have been searched.

use rustc_hash::FxHashMap;

use super::search::Depth;

/// So many fit in 2^17 places, which take 3.3 MB.
const MOST: usize = 114_000;

/// The answer to whether a position is worth some aim: a lower bound if so, and else an upper one.
#[derive(Clone, Copy)]
pub struct Bound {
    pub value: i32,
    /// Whether it rests on no guess.
    pub is_proved: bool,
}

impl Bound {
    pub fn proved(value: i32) -> Self {
        Self { value, is_proved: true }
    }
}

#[derive(Clone, Copy)]
pub struct Entry {
    proved: Between,
    /// What a search of `depth` found.
    guessed: Between,
    depth: Depth,
    /// How many bits the number of steps takes that the position has cost.
    cost: u8,
    /// Tells the move that last reached an aim here.
    pub hint: Option<u16>,
}

#[derive(Clone, Copy)]
struct Between(i16, i16);

impl Between {
    const ANY: Self = Self(i16::MIN, i16::MAX);

    fn answer(self, aim: i32) -> Option<i32> {
        let (lower, upper) = (i32::from(self.0), i32::from(self.1));
        (lower >= aim).then_some(lower).or((upper < aim).then_some(upper))
    }

    fn narrow(&mut self, aim: i32, value: i32) {
        let bound = value as i16;
        *self = match value >= aim {
            true => Self(bound, self.1.max(bound)),
            false => Self(self.0.min(bound), bound),
        };
    }
}

impl Entry {
    const NEW: Self =
        Self { proved: Between::ANY, guessed: Between::ANY, depth: 0, cost: 0, hint: None };

    pub fn answer(&self, aim: i32, depth: Depth) -> Option<Bound> {
        let guess = self.guessed.answer(aim).filter(|_| self.depth >= depth);
        let guess = guess.map(|value| Bound { value, is_proved: false });
        self.proved.answer(aim).map(Bound::proved).or(guess)
    }

    pub fn learn(&mut self, aim: i32, depth: Depth, bound: Bound, steps: u64) {
        self.cost = self.cost.max((u64::BITS - steps.leading_zeros()) as u8);
        if bound.is_proved {
            return self.proved.narrow(aim, bound.value);
        }
        if depth != self.depth {
            (self.guessed, self.depth) = (Between::ANY, depth);
        }
        self.guessed.narrow(aim, bound.value);
    }
}

#[derive(Default)]
pub struct Table(FxHashMap<u64, Entry>);

impl Table {
    #[inline]
    pub fn get(&self, key: u64) -> Option<&Entry> {
        self.0.get(&key)
    }

    pub fn entry(&mut self, key: u64) -> &mut Entry {
        if self.0.len() >= MOST {
            self.forget_the_cheap();
        }
        self.0.entry(key).or_insert(Entry::NEW)
    }

    /// What stays is put back afresh, since a map that is only thinned may grow to make room.
    fn forget_the_cheap(&mut self) {
        let mut counts = [0; u64::BITS as usize + 1];
        self.0.values().for_each(|entry| counts[usize::from(entry.cost)] += 1);
        let dearer = |cost: usize| counts[cost..].iter().sum::<usize>();
        let least =
            (0..counts.len()).find(|&cost| dearer(cost) <= MOST / 3).unwrap_or(counts.len());
        let dear: Vec<_> =
            self.0.drain().filter(|(_, entry)| usize::from(entry.cost) >= least).collect();
        self.0.extend(dear);
    }
}
