//! A board of one byte a cell, on which the ring of six around a cell is quick to read, and the
//! two things that rings are read for: playouts, and cells that are settled without a fight.

use std::sync::LazyLock;

use rand::Rng;
use rand::rngs::SmallRng;

use crate::games::hex::Colour;
use crate::games::hex::bits::{Bits, Grid, Spot};

/// Room before the first cell for Red's upper edge.
const MARGIN: usize = 32;
const LENGTH: usize = 512;
const FREE: u8 = 0;

fn stone(colour: Colour) -> u8 {
    colour as u8 + 1
}

/// What the six neighbours of a cell say about it.
#[derive(Clone, Copy, Default)]
struct Shape {
    /// A stone here can help neither colour.
    is_dead: bool,
    /// For each colour, a bit for each free neighbour that forms a bridge's gap with this cell.
    mends: [u8; 2],
    /// For each colour, a bit for each free neighbour that carries on a wall along the other's.
    walls: [u8; 2],
    /// For each colour, whether this cell is all that is left of the gap of one of its bridges.
    is_last_link: [bool; 2],
}

/// Every ring, at two bits a neighbour.
static SHAPES: LazyLock<[Shape; 4096]> = LazyLock::new(|| std::array::from_fn(Shape::of));

impl Shape {
    fn of(ring: usize) -> Self {
        let mut shape = Self::default();
        for colour in Colour::BOTH {
            let (own, other) = (stone(colour), stone(colour.other()));
            for turn in 0..6 {
                let at = |step: usize| (ring >> (2 * ((turn + step) % 6)) & 3) as u8;
                let all = |steps: &[usize], what| steps.iter().all(|&step| at(step) == what);
                shape.is_dead |= all(&[0, 1, 2, 3], own)
                    || all(&[0, 1, 2], own) && all(&[4], other)
                    || all(&[0, 1], own) && all(&[3, 4], other);
                let is_wall = at(1) == own && at(2) == other || at(5) == own && at(4) == other;
                shape.walls[colour.index()] |= u8::from(is_wall && at(0) == FREE) << turn;
                if all(&[5, 1], own) {
                    shape.mends[colour.index()] |= u8::from(at(0) == FREE) << turn;
                    shape.is_last_link[colour.index()] |= at(0) == other;
                }
            }
        }
        shape
    }
}

/// The cells, with each edge laid out beside them as a line of stones.
#[derive(Clone)]
pub struct Field {
    cells: [u8; LENGTH],
    steps: [isize; 6],
    shapes: &'static [Shape; 4096],
}

impl Field {
    pub fn empty<const W: usize>(grid: &Grid<W>) -> Self {
        let mut cells = [stone(Colour::Red); LENGTH];
        cells[MARGIN - 1..MARGIN + grid.size.span()].fill(stone(Colour::Blue));
        grid.all.spots().for_each(|spot| cells[MARGIN + spot] = FREE);
        Self { cells, steps: grid.size.steps(), shapes: &SHAPES }
    }

    pub fn with<const W: usize>(&self, stones: [Bits<W>; 2]) -> Self {
        let mut field = self.clone();
        for colour in Colour::BOTH {
            stones[colour.index()].spots().for_each(|spot| field.put(spot, stone(colour)));
        }
        field
    }

    /// For each spot from the first, 1 if `colour` has it and 0 if not.
    pub fn held_by(&self, colour: Colour) -> impl Iterator<Item = u8> {
        self.cells[MARGIN..].iter().map(move |content| content >> colour.index() & 1)
    }

    fn at(&self, spot: Spot) -> u8 {
        self.cells[spot.wrapping_add(MARGIN) % LENGTH]
    }

    fn put(&mut self, spot: Spot, content: u8) {
        self.cells[spot.wrapping_add(MARGIN) % LENGTH] = content;
    }

    fn beside(&self, spot: Spot, direction: usize) -> Spot {
        spot.wrapping_add_signed(self.steps[direction])
    }

    fn ring(&self, spot: Spot) -> usize {
        (0..6).fold(0, |ring, to| ring | usize::from(self.at(self.beside(spot, to))) << (2 * to))
    }

    fn shape(&self, spot: Spot) -> Shape {
        self.shapes[self.ring(spot) % 4096]
    }

    /// Whether a stone of `colour` on `spot` would save one of its bridges, or cut the other's.
    pub fn is_urgent(&self, spot: Spot, colour: Colour) -> bool {
        self.shape(spot).is_last_link[colour.index()]
    }

    /// Whether a stone of `colour` on `spot` would be dead after the reply in `direction`.
    fn dies(&self, spot: Spot, colour: Colour, direction: usize) -> bool {
        let ring = self.ring(spot) | usize::from(stone(colour.other())) << (2 * direction);
        self.shapes[ring % 4096].is_dead
    }

    fn free_directions(&self, spot: Spot) -> impl Iterator<Item = usize> {
        (0..6).filter(move |&to| self.at(self.beside(spot, to)) == FREE)
    }

    /// Whether one reply would make a stone of `colour` on `spot` useless.
    pub fn is_vulnerable(&self, spot: Spot, colour: Colour) -> bool {
        self.free_directions(spot).any(|to| self.dies(spot, colour, to))
    }

    /// The cells that `owner` can have along with `spot` for nothing: itself if it is dead, or a
    /// pair in which the owner answers either cell with the other and kills the intruder.
    fn captured(&self, spot: Spot, owner: Colour) -> Option<[Spot; 2]> {
        if self.shape(spot).is_dead {
            return Some([spot; 2]);
        }
        let intruder = owner.other();
        let is_pair = |&to: &usize| {
            self.dies(spot, intruder, to)
                && self.dies(self.beside(spot, to), intruder, (to + 3) % 6)
        };
        self.free_directions(spot).find(is_pair).map(|to| [spot, self.beside(spot, to)])
    }

    /// Fills the dead and captured cells in and around `changed`, which leaves the winner under
    /// best play the same.
    pub fn settle<const W: usize>(
        &mut self,
        grid: &Grid<W>,
        stones: &mut [Bits<W>; 2],
        mut changed: Bits<W>,
    ) {
        while !changed.is_empty() {
            let suspects = grid.around(std::mem::replace(&mut changed, Bits::NONE));
            for (spot, owner) in suspects.spots().flat_map(|s| Colour::BOTH.map(|c| (s, c))) {
                let cells = (self.at(spot) == FREE).then(|| self.captured(spot, owner));
                for cell in cells.flatten().into_iter().flatten() {
                    self.put(cell, stone(owner));
                    stones[owner.index()] = stones[owner.index()].with(cell);
                    changed = changed.with(cell);
                }
            }
        }
    }

    /// Fills `free` at random, except that a player whose bridge is entered takes its other cell,
    /// and one whose wall is pushed along often extends it. The stone on `last` was the other colour's.
    pub fn play_out(
        &mut self,
        free: &mut [u16],
        mut mover: Colour,
        last: Spot,
        rng: &mut SmallRng,
    ) {
        let mut left = free.len();
        let (mut spot, mut replies) = (last, self.shape(last).mends[mover.index()]);
        while left > 0 {
            if replies == 0 {
                let index = below(left, rng);
                left -= 1;
                spot = usize::from(free[index]);
                free[index] = free[left];
                if self.at(spot) != FREE {
                    continue;
                }
            } else {
                let turn = below(6, rng);
                let twice = u32::from(replies) << 6 | u32::from(replies);
                spot = self.beside(spot, (turn + (twice >> turn).trailing_zeros() as usize) % 6);
            }
            self.put(spot, stone(mover));
            let shape = self.shape(spot);
            mover = mover.other();
            let walls = shape.walls[mover.index()] * below(2, rng) as u8;
            let mends = shape.mends[mover.index()];
            replies = if mends == 0 { walls } else { mends } * u8::from(!shape.is_dead);
        }
    }

    /// Fills `free` for Rex, where a player wants the other's bridges kept and their own left open,
    /// and so draws again rather than take the last link of any.
    pub fn play_out_rex(&mut self, free: &mut [u16], mut mover: Colour, rng: &mut SmallRng) {
        const DRAWS: usize = 4;
        for left in (1..=free.len()).rev() {
            let is_harmless = |&index: &usize| {
                let shape = self.shape(usize::from(free[index]));
                shape.is_dead || shape.is_last_link == [false; 2]
            };
            let harmless = (0..DRAWS).map(|_| below(left, rng)).find(is_harmless);
            let index = harmless.unwrap_or_else(|| below(left, rng));
            self.put(usize::from(free[index]), stone(mover));
            free[index] = free[left - 1];
            mover = mover.other();
        }
    }

    /// The colour that joins its edges, once every cell is filled.
    pub fn joined<const W: usize>(&self, grid: &Grid<W>) -> Colour {
        let (eights, _) = self.cells[MARGIN..].as_chunks::<8>();
        // Red is the low bit of each byte, and the product gathers eight of those into one byte.
        let gather = |eight: &[u8; 8]| {
            (u64::from_le_bytes(*eight) & 0x0101_0101_0101_0101).wrapping_mul(0x0102_0408_1020_4080)
                >> 56
        };
        let word = |word: usize| {
            eights[8 * word..][..8].iter().rev().fold(0, |bits, eight| bits << 8 | gather(eight))
        };
        let red = Bits::from_words(std::array::from_fn(word)) & grid.all;
        if grid.joins(Colour::Red, red) { Colour::Red } else { Colour::Blue }
    }
}

/// A number under `limit`. It skips the rejection step, whose bias is below one in ten million.
fn below(limit: usize, rng: &mut SmallRng) -> usize {
    ((u64::from(rng.next_u32()) * limit as u64) >> 32) as usize
}
