//! One way that the unseen tiles may lie.

use rand::rngs::SmallRng;
use rand::{Rng, RngExt, SeedableRng};

use crate::games::words::inference::Dealer;

pub struct Deal {
    /// The next opponent's rack first, and the bag last.
    pub tiles: Vec<u8>,
    /// How many of the first tiles were inferred. The others are in a random order.
    pub inferred: usize,
    seed: u64,
}

impl Deal {
    pub fn new(dealer: &mut Dealer, rng: &mut dyn Rng) -> Self {
        Self { tiles: dealer.deal(rng), inferred: dealer.inferred(), seed: rng.next_u64() }
    }

    /// Random numbers that are the same for every move that meets this deal.
    pub fn rng(&self) -> SmallRng {
        SmallRng::seed_from_u64(self.seed)
    }
}

/// Brings a random choice of `count` of the `tiles` to their front, or all if there are fewer.
pub fn draw<'a>(tiles: &'a mut [u8], count: usize, rng: &mut SmallRng) -> &'a [u8] {
    let count = count.min(tiles.len());
    for slot in 0..count {
        tiles.swap(slot, rng.random_range(slot..tiles.len()));
    }
    &tiles[..count]
}
