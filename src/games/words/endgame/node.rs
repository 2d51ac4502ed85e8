//! The nodes of the endgame search. Each has both players' move lists, updated incrementally from
//! its parent's.

use std::ops::Range;

use super::move_cache::{EndgameMove, MoveCache};
use super::subracks::{SubrackMask, Subracks};
use super::zone::square;
use crate::games::words::Rack;
use crate::games::words::anagrams::mix;
use crate::games::words::generator::{Grid, LANES, Placement};

/// What identifies an endgame position. Side 0 is the player to move, and side 1 the other.
#[derive(Clone, Copy)]
pub struct EndgameState {
    /// The Zobrist hash of the tiles that have been played since the root.
    board: u64,
    pub held: [SubrackMask; 2],
    /// 0 for the player who moved first.
    pub mover: u8,
    /// Whether a pass ends the game.
    pub has_passed: bool,
}

impl EndgameState {
    pub fn key(&self) -> u64 {
        let rest = [self.held[0], self.held[1], self.mover, self.has_passed.into()];
        self.board ^ mix(u64::from(u32::from_le_bytes(rest)) << 32 | u64::from(u32::MAX))
    }
}

/// The Zobrist hash of a placement's tiles. The same tiles on the same squares hash alike, whatever
/// plays they came in.
pub fn zobrist_hash(placement: &Placement) -> u64 {
    let tile = |(at, letter, is_blank): (usize, u8, bool)| {
        let square = square(placement.lane(), at) as u8;
        mix(u32::from_le_bytes([square, letter, is_blank.into(), 0]).into())
    };
    placement.tiles().map(tile).fold(0, |hash, tile| hash ^ tile)
}

pub struct EndgameNode<'a> {
    pub state: EndgameState,
    pub grid: Grid<'a>,
    /// Each side's range in the [`MoveLists`]. `stale` has a bit for each lane whose moves are out
    /// of date.
    moves: [Range<usize>; 2],
    stale: [u32; 2],
}

impl<'a> EndgameNode<'a> {
    pub fn first(grid: Grid<'a>, racks: &[Rack; 2], has_passed: bool) -> Self {
        let state =
            EndgameState { board: 0, held: racks.map(|rack| rack.all()), mover: 0, has_passed };
        Self { state, grid, moves: [0..0, 0..0], stale: [(1 << LANES) - 1; 2] }
    }

    #[inline]
    pub fn after(&self, play: &EndgameMove, state: EndgameState) -> Self {
        let moves = [1, 0].map(|side| self.moves[side].clone());
        let stale = [self.stale[1], self.stale[0]];
        let mut next = Self { state, grid: self.grid.clone(), moves, stale };
        if !play.is_pass() {
            let changed = next.grid.place(&play.placement);
            next.stale = stale.map(|stale| stale | changed);
        }
        next
    }
}

pub struct MoveLists<'a> {
    pub cache: MoveCache<'a>,
    subracks: [Subracks; 2],
    /// A stack, with two ranges for each node on the path from the root.
    moves: Vec<EndgameMove>,
}

impl<'a> MoveLists<'a> {
    pub fn new(racks: [Rack; 2], cache: MoveCache<'a>) -> Self {
        Self { cache, subracks: racks.map(Subracks::new), moves: Vec::new() }
    }

    pub fn subracks(&self, state: &EndgameState, side: usize) -> &Subracks {
        &self.subracks[usize::from(state.mover) ^ side]
    }

    pub fn of(&self, node: &EndgameNode, side: usize) -> &[EndgameMove] {
        &self.moves[node.moves[side].clone()]
    }

    pub fn height(&self) -> usize {
        self.moves.len()
    }

    pub fn drop_to(&mut self, height: usize) {
        self.moves.truncate(height);
    }

    pub fn state_after(&self, state: &EndgameState, play: &EndgameMove) -> EndgameState {
        EndgameState {
            board: state.board ^ zobrist_hash(&play.placement),
            held: [state.held[1], self.subracks(state, 0).less(state.held[0], play.used)],
            mover: state.mover ^ 1,
            has_passed: play.is_pass(),
        }
    }

    /// What the mover gains if both pass here. Leftover tiles then count once against their holder,
    /// not twice.
    pub fn passed_out(&self, state: &EndgameState) -> i32 {
        let worth = |side| self.subracks(state, side).worth(state.held[side]);
        worth(0) - worth(1)
    }

    /// The mover's play with this `placement`, if that is legal. Only its lane is generated.
    pub fn find(&mut self, node: &EndgameNode<'a>, placement: &Placement) -> Option<EndgameMove> {
        let first = self.moves.len();
        let subracks = &mut self.subracks[usize::from(node.state.mover)];
        let lanes = 1 << placement.lane();
        self.cache.add_moves(&node.grid, subracks, node.state.held[0], lanes, &mut self.moves);
        self.moves.drain(first..).find(|play| play.placement == *placement)
    }

    /// Brings a side's moves up to date: keeps those that it still has the tiles for, and
    /// regenerates those in stale lanes.
    pub fn update(&mut self, node: &mut EndgameNode<'a>, side: usize) {
        let stale = std::mem::take(&mut node.stale[side]);
        let held = node.state.held[side];
        if stale == 0 {
            return;
        }
        let first = self.moves.len();
        self.moves.extend_from_within(node.moves[side].clone());
        // Branchless filtering, since a branch for each move would often be mispredicted.
        let copies = &mut self.moves[first..];
        let mut count = 0;
        for index in 0..copies.len() {
            let play = copies[index];
            copies[count] = play;
            count +=
                usize::from(stale >> play.placement.lane() & 1 | u32::from(play.used & !held) == 0);
        }
        self.moves.truncate(first + count);
        let subracks = &mut self.subracks[usize::from(node.state.mover) ^ side];
        self.cache.add_moves(&node.grid, subracks, held, stale, &mut self.moves);
        node.moves[side] = first..self.moves.len();
    }
}
