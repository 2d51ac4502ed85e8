//! The positions of an endgame, each with both players' plays, which it takes over from the last.

use std::ops::Range;

use super::holding::{Handful, Holding, Lay};
use super::zone::square;
use crate::games::words::Rack;
use crate::games::words::anagrams::mix;
use crate::games::words::generator::{Grid, LANES, Placement};

/// All that tells one position of an endgame from another. Side 0 is to move, and side 1 is not.
#[derive(Clone, Copy)]
pub struct State {
    /// The marks of the tiles that have gone down.
    board: u64,
    pub held: [Handful; 2],
    /// 0 for the player who moved first.
    pub mover: u8,
    /// Whether a pass ends the game.
    pub has_passed: bool,
}

impl State {
    pub fn key(&self) -> u64 {
        let rest = [self.held[0], self.held[1], self.mover, self.has_passed.into()];
        self.board ^ mix(u64::from(u32::from_le_bytes(rest)) << 32 | u64::from(u32::MAX))
    }
}

/// The same for the same tiles on the same squares, whatever plays they came in.
pub fn mark(placement: &Placement) -> u64 {
    let tile = |(at, letter, is_blank): (usize, u8, bool)| {
        let square = square(placement.lane(), at) as u8;
        mix(u32::from_le_bytes([square, letter, is_blank.into(), 0]).into())
    };
    placement.tiles().map(tile).fold(0, |mark, tile| mark ^ tile)
}

pub struct Node<'a> {
    pub state: State,
    pub grid: Grid<'a>,
    /// Where each side's plays stand among the [`Plays`], and the lanes in which they are out of date.
    lays: [Range<usize>; 2],
    stale: [u32; 2],
}

impl<'a> Node<'a> {
    pub fn first(grid: Grid<'a>, racks: &[Rack; 2], has_passed: bool) -> Self {
        let state = State { board: 0, held: racks.map(|rack| rack.all()), mover: 0, has_passed };
        Self { state, grid, lays: [0..0, 0..0], stale: [(1 << LANES) - 1; 2] }
    }

    #[inline]
    pub fn after(&self, lay: &Lay, state: State) -> Self {
        let (lays, stale) =
            ([1, 0].map(|side| self.lays[side].clone()), [self.stale[1], self.stale[0]]);
        let mut next = Self { state, grid: self.grid.clone(), lays, stale };
        if !lay.is_pass() {
            let changed = next.grid.lay(&lay.placement);
            next.stale = stale.map(|stale| stale | changed);
        }
        next
    }
}

pub struct Plays<'a> {
    holdings: [Holding<'a>; 2],
    /// A stack, with two stretches for each position on the way to the present one.
    lays: Vec<Lay>,
}

impl<'a> Plays<'a> {
    pub fn new(racks: [Rack; 2]) -> Self {
        Self { holdings: racks.map(Holding::new), lays: Vec::new() }
    }

    pub fn holding(&self, state: &State, side: usize) -> &Holding<'a> {
        &self.holdings[usize::from(state.mover) ^ side]
    }

    pub fn of(&self, node: &Node, side: usize) -> &[Lay] {
        &self.lays[node.lays[side].clone()]
    }

    pub fn height(&self) -> usize {
        self.lays.len()
    }

    pub fn drop_to(&mut self, height: usize) {
        self.lays.truncate(height);
    }

    pub fn state_after(&self, state: &State, lay: &Lay) -> State {
        State {
            board: state.board ^ mark(&lay.placement),
            held: [state.held[1], self.holding(state, 0).less(state.held[0], lay.used)],
            mover: state.mover ^ 1,
            has_passed: lay.is_pass(),
        }
    }

    /// What the mover gains if both stop here: tiles then count once against their holder, not twice.
    pub fn passed_out(&self, state: &State) -> i32 {
        let worth = |side| self.holding(state, side).worth(state.held[side]);
        worth(0) - worth(1)
    }

    /// Keeps those of a side's plays that it still has the tiles for, and finds the stale ones anew.
    pub fn update(&mut self, node: &mut Node<'a>, side: usize) {
        let (stale, held) = (std::mem::take(&mut node.stale[side]), node.state.held[side]);
        if stale == 0 {
            return;
        }
        let first = self.lays.len();
        self.lays.extend_from_within(node.lays[side].clone());
        // Every play is copied, since a branch for each would often be mispredicted.
        let (copies, mut count) = (&mut self.lays[first..], 0);
        for index in 0..copies.len() {
            let lay = copies[index];
            copies[count] = lay;
            count +=
                usize::from(stale >> lay.placement.lane() & 1 | u32::from(lay.used & !held) == 0);
        }
        self.lays.truncate(first + count);
        let holding = &mut self.holdings[usize::from(node.state.mover) ^ side];
        holding.add_lays(&node.grid, held, stale, &mut self.lays);
        node.lays[side] = first..self.lays.len();
    }
}
