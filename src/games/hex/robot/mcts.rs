//! Monte Carlo tree search with RAVE (Gelly and Silver, 2007), which also backs up proved wins and
//! losses. It plays the lower levels of open Hex and Rex.

use std::ops::Range;

use rand::rngs::SmallRng;

use super::patterns::PatternBoard;
use super::{Candidate, Effort, Search, rank};
use crate::games::hex::bitboard::{Bitboard, CellId, HexGrid};
use crate::games::hex::{Colour, Variant};

/// At 24 bytes an edge, this limits the tree to 20 MB.
const MAX_EDGES: usize = 830_000;
/// RAVE's equivalence parameter: any number of RAVE samples is worth at most this many real
/// playouts.
const RAVE_EQUIVALENCE: f32 = 600.0;
/// Once in this many visits a node all but ignores RAVE, which would bury a move that is good only
/// if played at once.
const RAVE_PAUSE: u32 = 24;
/// The number of virtual RAVE samples, half of them wins, that a new edge starts with.
const RAVE_PRIOR: f32 = 8.0;
const LOST: f32 = f32::NEG_INFINITY;
const WON: f32 = f32::INFINITY;

struct MctsNode<const W: usize> {
    stones: [Bitboard<W>; 2],
    mover: Colour,
    edges: Range<usize>,
    visits: u32,
    winner: Option<Colour>,
}

/// The edges of all nodes, as a struct of arrays. A node has a slot for every cell id, free or not,
/// so that selection and the RAVE update both vectorise.
#[derive(Default)]
struct Edges {
    /// The node that the move leads to, or 0 before it has one.
    child: Vec<u32>,
    visits: Vec<f32>,
    wins: Vec<f32>,
    rave_visits: Vec<f32>,
    rave_wins: Vec<f32>,
    /// A progressive bias from the move's local pattern, which fades with visits. It is [`WON`] or
    /// [`LOST`] once that is proved.
    bonus: Vec<f32>,
}

impl Edges {
    fn len(&self) -> usize {
        self.child.len()
    }

    /// Adds `count` edges, all ruled out.
    fn grow(&mut self, count: usize) -> Range<usize> {
        let added = self.len()..self.len() + count;
        self.child.resize(added.end, 0);
        self.visits.resize(added.end, 0.0);
        self.wins.resize(added.end, 0.0);
        self.rave_visits.resize(added.end, RAVE_PRIOR);
        self.rave_wins.resize(added.end, RAVE_PRIOR / 2.0);
        self.bonus.resize(added.end, LOST);
        added
    }

    /// Selection: the cell whose edge has the best blend of its own mean, RAVE's and its bias.
    fn select(&self, edges: Range<usize>, rave_equivalence: f32) -> CellId {
        const CELL_ID_MASK: i32 = 511;
        let own = self.visits[edges.clone()].iter().zip(&self.wins[edges.clone()]);
        let rave = self.rave_visits[edges.clone()].iter().zip(&self.rave_wins[edges.clone()]);
        let discount = rave_equivalence.recip();
        let values = own.zip(rave).zip(&self.bonus[edges]).map(
            |(((visits, wins), (rave_visits, rave_wins)), bonus)| {
                let weight = 1.0 + rave_visits * discount;
                (wins * weight + rave_wins) / (visits * weight + rave_visits) + bonus
            },
        );
        // Positive floats sort as their bits do, and the lowest bits can carry the cell id.
        let key = |(cell_id, value): (usize, f32)| {
            (value + 0.5).to_bits() as i32 & !CELL_ID_MASK | cell_id as i32
        };
        (values.enumerate().map(key).fold(0, i32::max) & CELL_ID_MASK) as CellId
    }

    fn count(&mut self, edge: usize, won: f32) {
        let visits = self.visits[edge] + 1.0;
        self.visits[edge] = visits;
        self.wins[edge] += won;
        self.bonus[edge] *= (visits / (visits + 1.0)).sqrt();
    }

    /// The all-moves-as-first update: credits each of a node's `edges` whose cell `mover` came to
    /// hold.
    fn count_rave(&mut self, edges: Range<usize>, filled: &PatternBoard, mover: Colour, won: f32) {
        let rave = self.rave_visits[edges.clone()].iter_mut().zip(&mut self.rave_wins[edges]);
        for (held, (visits, wins)) in filled.held_by(mover).zip(rave) {
            *visits += f32::from(held);
            *wins += f32::from(held) * won;
        }
    }
}

pub struct Mcts<const W: usize> {
    grid: HexGrid<W>,
    variant: Variant,
    nodes: Vec<MctsNode<W>>,
    edges: Edges,
    empty: PatternBoard,
    /// The nodes and edges of the current playout.
    path: Vec<(usize, usize)>,
    free: Vec<u16>,
}

impl<const W: usize> Mcts<W> {
    pub fn new(
        grid: &HexGrid<W>,
        variant: Variant,
        stones: [Bitboard<W>; 2],
        mover: Colour,
    ) -> Self {
        let mut tree = Self {
            grid: *grid,
            variant,
            nodes: Vec::new(),
            edges: Edges::default(),
            empty: PatternBoard::empty(grid),
            path: Vec::new(),
            free: Vec::new(),
        };
        tree.add_node(stones, mover, grid.all);
        tree
    }

    /// Adds the position that arose when `changed` was played, and returns its index.
    fn add_node(&mut self, stones: [Bitboard<W>; 2], mover: Colour, changed: Bitboard<W>) -> usize {
        let pattern_board = self.empty.with(stones);
        let joined = Colour::BOTH.into_iter().find(|&c| self.grid.joins(c, stones[c.index()]));
        let edges = self.edges.grow(if joined.is_none() { self.grid.size.span() } else { 0 });
        if joined.is_none() {
            let near = self.grid.around(changed);
            for cell_id in (self.grid.all - stones[0] - stones[1]).cell_ids() {
                self.edges.bonus[edges.start + cell_id] =
                    self.bonus(&pattern_board, cell_id, mover, near);
            }
        }
        let winner = joined.map(|joined| self.variant.winner(joined));
        self.nodes.push(MctsNode { stones, mover, edges, visits: 0, winner });
        self.nodes.len() - 1
    }

    /// A move's initial bias, from its local pattern and whether it is `near` the last move.
    fn bonus(
        &self,
        pattern_board: &PatternBoard,
        cell_id: CellId,
        mover: Colour,
        near: Bitboard<W>,
    ) -> f32 {
        match (pattern_board.is_urgent(cell_id, mover), near.has(cell_id)) {
            _ if self.variant == Variant::Rex => 0.1,
            _ if pattern_board.is_vulnerable(cell_id, mover) => -0.1,
            (true, true) => 0.6,
            (true, false) | (false, true) => 0.25,
            (false, false) => 0.1,
        }
    }

    fn give_up_if_lost(&mut self, index: usize) {
        let node = &mut self.nodes[index];
        if self.edges.bonus[node.edges.clone()].iter().all(|&bonus| bonus == LOST) {
            node.winner = Some(node.mover.other());
        }
    }

    /// One iteration: descends to a leaf or a proved node, and backs the result up.
    fn descend(&mut self, rng: &mut SmallRng) {
        self.path.clear();
        let mut index = 0;
        loop {
            self.nodes[index].visits += 1;
            let MctsNode { mut stones, mover, ref edges, visits, winner } = self.nodes[index];
            if let Some(winner) = winner {
                self.count(winner, None);
                return self.prove(winner);
            }
            let rave_equivalence = if visits % RAVE_PAUSE == 0 { 2.0 } else { RAVE_EQUIVALENCE };
            let cell_id = self.edges.select(edges.clone(), rave_equivalence);
            let edge = edges.start + cell_id;
            self.path.push((index, edge));
            if self.edges.child[edge] == 0 {
                stones[mover.index()] = stones[mover.index()].with(cell_id);
                if !self.should_expand(edge) {
                    return self.play_out(stones, mover.other(), cell_id, rng);
                }
                self.edges.child[edge] =
                    self.add_node(stones, mover.other(), Bitboard::only(cell_id)) as u32;
            }
            index = self.edges.child[edge] as usize;
        }
    }

    /// The visits that an edge needs for expansion rise as the tree fills, so that a long search
    /// keeps room for its main lines.
    fn should_expand(&self, edge: usize) -> bool {
        let filled = self.edges.len() as f32 / MAX_EDGES as f32;
        filled < 1.0 && self.edges.visits[edge] >= 8.0 + 120.0 * filled * filled
    }

    fn play_out(
        &mut self,
        stones: [Bitboard<W>; 2],
        mover: Colour,
        last: CellId,
        rng: &mut SmallRng,
    ) {
        let mut pattern_board = self.empty.with(stones);
        self.free.clear();
        self.free.extend(
            (self.grid.all - stones[0] - stones[1]).cell_ids().map(|cell_id| cell_id as u16),
        );
        match self.variant {
            Variant::Rex => pattern_board.play_out_rex(&mut self.free, mover, rng),
            _ => pattern_board.play_out(&mut self.free, mover, last, rng),
        }
        self.count(self.variant.winner(pattern_board.joined(&self.grid)), Some(&pattern_board));
    }

    fn count(&mut self, winner: Colour, filled: Option<&PatternBoard>) {
        for &(index, edge) in &self.path {
            let node = &self.nodes[index];
            let won = f32::from(u8::from(node.mover == winner));
            self.edges.count(edge, won);
            if let Some(filled) = filled {
                self.edges.count_rave(node.edges.clone(), filled, node.mover, won);
            }
        }
    }

    /// Carries the proof that `winner` wins at the end of the path as far up as it holds.
    fn prove(&mut self, winner: Colour) {
        while let Some((index, edge)) = self.path.pop() {
            if self.nodes[index].mover == winner {
                self.edges.bonus[edge] = WON;
                self.nodes[index].winner = Some(winner);
            } else {
                self.edges.bonus[edge] = LOST;
                self.give_up_if_lost(index);
            }
            if self.nodes[index].winner.is_none() {
                return;
            }
        }
    }
}

impl<const W: usize> Search for Mcts<W> {
    fn run(&mut self, effort: Effort, rng: &mut SmallRng) -> usize {
        const BETWEEN_CLOCK_READS: usize = 32;
        let mut playouts = 0;
        while self.winner().is_none() && playouts < effort.playouts.max(1) {
            self.descend(rng);
            playouts += 1;
            if playouts % BETWEEN_CLOCK_READS == 0 && effort.budget.is_spent() {
                break;
            }
        }
        playouts
    }

    fn winner(&self) -> Option<Colour> {
        self.nodes[0].winner
    }

    /// A move's chance is the share of its playouts that were won.
    fn ranked(&self) -> Vec<Candidate> {
        let root = &self.nodes[0];
        let Edges { visits, wins, bonus, .. } = &self.edges;
        let candidate = |(cell_id, edge): (CellId, usize)| {
            let chance = match bonus[edge] {
                WON => 1.0,
                LOST => 0.0,
                _ => (wins[edge] + 0.5) / (visits[edge] + 1.0),
            };
            Candidate { cell_id, chance, playouts: visits[edge] as usize }
        };
        let free = self.grid.free(root.stones);
        let moves = root.edges.clone().enumerate().filter(|&(cell_id, _)| free.has(cell_id));
        rank(moves.map(candidate).collect(), |one| one.playouts as f32 * (1.0 + one.chance))
    }
}
