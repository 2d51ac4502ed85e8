//! What one player knows of a dark game, without the order in which they learned it.

use crate::games::hex::bits::{Bits, Grid, Spot};
use crate::games::hex::{Colour, Ply, Seen, Sight, Variant};

#[derive(Clone, Copy)]
pub struct Knowledge<const W: usize> {
    pub variant: Variant,
    pub colour: Colour,
    pub stones: Bits<W>,
    /// The opponent's stones that the player has hit.
    pub found: Bits<W>,
    /// How many more the opponent has.
    pub hidden: usize,
    /// The player's stones that are older than the opponent's latest hit, and so may be known.
    pub exposed: Bits<W>,
    pub hits_taken: usize,
    /// Those of `hits_taken` that came after the player's latest stone.
    pub fresh_hits: usize,
    pub last_try: Option<Spot>,
}

impl<const W: usize> Knowledge<W> {
    pub fn new(variant: Variant, colour: Colour) -> Self {
        Self {
            variant,
            colour,
            stones: Bits::NONE,
            found: Bits::NONE,
            hidden: 0,
            exposed: Bits::NONE,
            hits_taken: 0,
            fresh_hits: 0,
            last_try: None,
        }
    }

    /// What the player to move knows.
    pub fn of(sight: &Sight) -> Self {
        let (start, colour) = (sight.start(), sight.mover());
        let (size, set_up) = (start.board.size(), start.board.bits());
        let (stones, found) = (set_up[colour.index()], set_up[colour.other().index()]);
        let mut known = Self { stones, found, ..Self::new(start.variant, colour) };
        for &(_, seen) in sight.history() {
            match seen {
                Seen::Ply(Ply::Stone(cell)) => known.place(size.spot(cell)),
                Seen::Ply(Ply::Hit(cell)) => known.find(size.spot(cell)),
                Seen::Ply(Ply::Swap | Ply::Pass) => {}
                Seen::HiddenStone => known.hidden += 1,
                Seen::HiddenHit => known.take_hit(),
            }
        }
        known
    }

    pub fn place(&mut self, spot: Spot) {
        (self.stones, self.last_try, self.fresh_hits) = (self.stones.with(spot), Some(spot), 0);
    }

    pub fn find(&mut self, spot: Spot) {
        (self.found, self.last_try) = (self.found.with(spot), Some(spot));
        self.hidden = self.hidden.saturating_sub(1);
    }

    pub fn take_hit(&mut self) {
        self.exposed = self.stones;
        self.hits_taken += 1;
        self.fresh_hits += 1;
    }

    /// The cells that look free.
    pub fn free(&self, grid: &Grid<W>) -> Bits<W> {
        grid.all - self.stones - self.found
    }
}
