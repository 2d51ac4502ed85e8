//! Models of how people build chains in the dark.

use rand::RngExt;
use rand::rngs::SmallRng;

use super::knowledge::Knowledge;
use super::lane::Lane;
use crate::games::hex::bits::{Bits, Grid, Spot};
use crate::games::hex::{Cell, Colour, Size};

#[derive(Clone, Copy)]
pub enum Style {
    /// Takes any cell of a shortest path.
    Runner,
    /// Starts near the middle, and grows one solid chain.
    Creeper,
    /// Starts near the middle, leaps by bridges, and fills them last.
    Bridger,
    /// Builds across the way of the stones it has found.
    Blocker,
    /// Runs, but strays often.
    Wanderer,
    /// Keeps to a lane, and steps round what it hits.
    Liner(Lane),
}

impl Style {
    /// What is expected of an unknown opponent.
    pub fn random(size: Size, rng: &mut SmallRng) -> Self {
        match rng.random_range(0..20) {
            0..6 => Self::Runner,
            6 => Self::Creeper,
            7 => Self::Bridger,
            8 => Self::Blocker,
            9 => Self::Wanderer,
            _ => Self::Liner(Lane::random(size, rng)),
        }
    }

    /// How often a player of this style tries a cell that the style does not explain.
    fn straying(self) -> f32 {
        match self {
            Self::Wanderer => 0.35,
            _ => 0.04,
        }
    }
}

/// One side of a dark game, real or imagined.
#[derive(Clone, Copy)]
pub struct Player<const W: usize> {
    pub colour: Colour,
    pub style: Style,
    pub stones: Bits<W>,
    /// The other side's stones that this one has hit.
    pub found: Bits<W>,
}

/// Where a player is likely to try next.
pub struct Leaning<const W: usize> {
    /// Every cell that looks free to the player.
    pub free: Bits<W>,
    pub favoured: Bits<W>,
    /// The chance that the player picks from all of `free` instead.
    pub straying: f32,
    /// The cells on which a stone would join the player's edges.
    pub winning: Bits<W>,
}

impl<const W: usize> Player<W> {
    pub fn new(known: &Knowledge<W>, style: Style) -> Self {
        Self { colour: known.colour, style, stones: known.stones, found: known.found }
    }

    pub fn leaning(&self, grid: &Grid<W>) -> Leaning<W> {
        let free = grid.all - self.stones - self.found;
        let paths = grid.paths(self.colour, self.stones, free);
        let way = paths.map_or(free, |paths| paths.cells).or_else(free);
        if paths.is_some_and(|paths| paths.length == 1) {
            return Leaning { free, favoured: way, straying: 0.01, winning: way };
        }
        let liked = match self.style {
            Style::Runner | Style::Wanderer => way,
            Style::Creeper | Style::Bridger if self.stones.is_empty() => middle(grid),
            Style::Creeper => grid.around(self.stones),
            Style::Bridger => grid.bridges(self.stones, free) - grid.around(self.stones),
            Style::Liner(lane) => lane.next(grid, self.colour, way, self.found),
            Style::Blocker => {
                grid.paths(self.colour.other(), self.found, free).map_or(way, |paths| paths.cells)
            }
        };
        let favoured = (way & liked).or_else(way);
        Leaning { free, favoured, straying: self.style.straying(), winning: Bits::NONE }
    }
}

impl<const W: usize> Leaning<W> {
    pub fn choose(&self, rng: &mut SmallRng) -> Option<Spot> {
        if rng.random::<f32>() < self.straying { self.free } else { self.favoured }.choose(rng)
    }

    /// The favoured and the other cells among `cells`, each with the chance that one is tried.
    pub fn split(&self, cells: Bits<W>) -> [(Bits<W>, f32); 2] {
        let stray = self.straying / self.free.count().max(1) as f32;
        let favoured = stray + (1.0 - self.straying) / self.favoured.count().max(1) as f32;
        [(cells & self.favoured, favoured), ((cells & self.free) - self.favoured, stray)]
            .map(|(cells, each)| (cells, each * cells.count() as f32))
    }
}

/// The centre of the board and the cells that touch it.
fn middle<const W: usize>(grid: &Grid<W>) -> Bits<W> {
    let last = grid.size.last_cell();
    let centre = Cell { column: last.column / 2, row: last.row.div_ceil(2) };
    grid.around(Bits::only(grid.size.spot(centre)))
}
