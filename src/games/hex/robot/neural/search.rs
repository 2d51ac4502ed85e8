//! PUCT search, as in AlphaZero, with proved wins and losses, and in Hex with H-search pruning.
//!
//! A playout descends by PUCT to a new position and takes the network's value for it, with no
//! random moves. Transpositions share a node, so the tree is a directed acyclic graph.

use rand::RngExt;
use rand::rngs::SmallRng;
use rustc_hash::FxHashMap;

use super::features::Features;
use super::network::{Activations, Network, softmax};
use crate::games::hex::bitboard::{Bitboard, CellId, HexGrid};
use crate::games::hex::robot::h_search::{HSearch, MAX_H_SEARCH_CELLS, VirtualConnection};
use crate::games::hex::robot::patterns::PatternBoard;
use crate::games::hex::robot::{Candidate, Effort, Search, rank};
use crate::games::hex::{Colour, Variant};

/// Limits a search to about 100 MB. After that it adds no nodes, and goes on among those that it
/// has.
const MAX_MOVES: usize = 8_000_000;

/// The parameters that balance exploration against exploitation.
#[derive(Clone, Copy)]
pub struct PuctParams {
    /// The weight of a move's prior, relative to its mean value.
    pub c_puct: f32,
    /// First-play urgency: how far an unvisited move's value is assumed to lie below its parent's.
    pub fpu_reduction: f32,
    /// For the policy's softmax. Below 1, it flattens the priors.
    pub inverse_temperature: f32,
    /// The visits that a node needs before H-search is run on it.
    pub h_search_after: u32,
    /// The most free cells that such a node may have.
    pub h_search_cells: usize,
}

impl PuctParams {
    pub const PLAYING: Self = Self {
        c_puct: 0.7,
        fpu_reduction: 0.1,
        inverse_temperature: 0.8,
        h_search_after: 100,
        h_search_cells: MAX_H_SEARCH_CELLS,
    };
}

struct PuctNode<const W: usize> {
    stones: [Bitboard<W>; 2],
    mover: Colour,
    /// The value head's estimate of the mover's chance.
    network_value: f32,
    /// The mean of that and of the playouts through moves that are not proved to lose.
    chance: f32,
    visits: u32,
    winner: Option<Colour>,
    tried: Vec<Edge>,
    /// The unvisited moves with their priors, in ascending order of prior.
    untried: Vec<(u16, f32)>,
}

#[derive(Clone, Copy)]
struct Edge {
    cell_id: u16,
    prior: f32,
    visits: u32,
    child: u32,
}

pub struct PuctSearch<'a, const W: usize> {
    grid: HexGrid<W>,
    variant: Variant,
    network: &'a Network,
    params: PuctParams,
    /// The root is the first.
    nodes: Vec<PuctNode<W>>,
    known: FxHashMap<([Bitboard<W>; 2], Colour), u32>,
    empty: PatternBoard,
    h_search: HSearch<W>,
    activations: Activations,
}

impl<'a, const W: usize> PuctSearch<'a, W> {
    /// Nobody may have joined their edges yet.
    pub fn new(
        grid: &HexGrid<W>,
        variant: Variant,
        network: &'a Network,
        params: PuctParams,
        stones: [Bitboard<W>; 2],
        mover: Colour,
        rng: &mut SmallRng,
    ) -> Self {
        let mut search = Self {
            grid: *grid,
            variant,
            network,
            params,
            nodes: Vec::new(),
            known: FxHashMap::default(),
            empty: PatternBoard::empty(grid),
            h_search: HSearch::default(),
            activations: Activations::default(),
        };
        // The root keeps the cells empty if filling them in would end the game or pass the turn,
        // since they must still be played.
        let (filled_in, forced) = search.filled_in(stones, grid.all);
        let is_playable = forced.is_none() && search.joined(filled_in).is_none();
        search.add(if is_playable { filled_in } else { stones }, mover, rng);
        if let Some(cell_id) = forced {
            search.nodes[0].untried = vec![(cell_id as u16, 1.0)];
        }
        search
    }

    /// The position with its dead and captured cells filled in. In Rex no move is better than a
    /// dead cell (Young and Hayward, 2016), so an odd number of them passes the turn, and the first
    /// is returned as the forced move.
    fn filled_in(
        &self,
        stones: [Bitboard<W>; 2],
        changed: Bitboard<W>,
    ) -> ([Bitboard<W>; 2], Option<CellId>) {
        let mut filled = stones;
        let dead = self.empty.with(stones).fill_in(&self.grid, &mut filled, changed);
        let is_odd = (self.grid.free(stones) - self.grid.free(filled)).count() % 2 == 1;
        (filled, dead.filter(|_| self.variant == Variant::Rex && is_odd))
    }

    fn joined(&self, stones: [Bitboard<W>; 2]) -> Option<Colour> {
        Colour::BOTH.into_iter().find(|&colour| self.grid.joins(colour, stones[colour.index()]))
    }

    /// The index of a position's node. A new position is evaluated by the network and added.
    fn add(&mut self, stones: [Bitboard<W>; 2], mover: Colour, rng: &mut SmallRng) -> u32 {
        let next = self.nodes.len() as u32;
        let index = *self.known.entry((stones, mover)).or_insert(next);
        if index != next {
            return index;
        }
        let winner = self.joined(stones).map(|joined| self.variant.winner(joined));
        let mut network_value = f32::from(winner == Some(mover));
        let mut untried = Vec::new();
        if winner.is_none() {
            let features = Features::of(&self.grid, self.variant, stones, mover, rng.random());
            self.network.forward(&features, &mut self.activations);
            network_value = self.network.chance(&self.activations);
            let priors =
                softmax(self.network.scores(&self.activations), self.params.inverse_temperature);
            untried = by_prior(&features.cell_ids, priors);
        }
        let chance = network_value;
        let tried = Vec::new();
        self.nodes.push(PuctNode {
            stones,
            mover,
            network_value,
            chance,
            visits: 1,
            winner,
            tried,
            untried,
        });
        index
    }

    /// Prunes every move outside the mustplay region, since it leaves the opponent a winning
    /// connection.
    pub(super) fn prune_by_h_search(&mut self, index: usize) {
        let node = &mut self.nodes[index];
        let free = self.grid.all - node.stones[0] - node.stones[1];
        let opponent = node.mover.other();
        let is_hex = self.variant == Variant::Open;
        if !is_hex || node.winner.is_some() || free.count() > self.params.h_search_cells {
            return;
        }
        let stones = node.stones[opponent.index()];
        let mustplay = match self.h_search.search(&self.grid, opponent, stones, free) {
            VirtualConnection::Full(_) => Bitboard::NONE,
            VirtualConnection::Semi { mustplay, .. } => mustplay,
            VirtualConnection::Unproven => return,
        };
        if mustplay.is_empty() {
            return node.decide(opponent);
        }
        node.tried.retain(|edge| mustplay.has(edge.cell_id.into()));
        node.untried.retain(|&(cell_id, _)| mustplay.has(cell_id.into()));
        let tried = node.tried.iter_mut().map(|edge| &mut edge.prior);
        let priors: Vec<_> = tried.chain(node.untried.iter_mut().map(|one| &mut one.1)).collect();
        let total: f32 = priors.iter().map(|prior| **prior).sum();
        priors.into_iter().for_each(|prior| *prior /= total);
        self.update(index);
    }

    fn descend(&mut self, index: usize, rng: &mut SmallRng) {
        if index != 0 && self.nodes[index].visits == self.params.h_search_after {
            self.prune_by_h_search(index);
        }
        if self.nodes[index].winner.is_some() {
            return;
        }
        if let Some(cell_id) = self.select(&self.nodes[index]) {
            return self.follow(index, cell_id, rng);
        }
        self.nodes[index].visits += 1;
        self.update(index);
    }

    /// The move with the highest PUCT score, among those that are not proved to lose. An unvisited
    /// move is considered only while there is memory for its node.
    fn select(&self, node: &PuctNode<W>) -> Option<CellId> {
        let exploration = self.params.c_puct * (node.visits as f32).sqrt();
        let mut best = None;
        let mut most = f32::MIN;
        let mut explored = 0.0;
        for edge in &node.tried {
            let child = &self.nodes[edge.child as usize];
            let bonus = exploration * edge.prior / (1 + edge.visits) as f32;
            let worth = child.chance_of(node.mover) + bonus;
            explored += edge.prior;
            if worth > most && child.winner != Some(node.mover.other()) {
                best = Some(edge.cell_id);
                most = worth;
            }
        }
        let expected = node.chance - self.params.fpu_reduction * f32::sqrt(explored);
        let fresh = node.untried.last().filter(|(_, prior)| expected + exploration * prior > most);
        let has_room = self.nodes.len() * self.grid.size.span() < MAX_MOVES;
        fresh.filter(|_| has_room).map(|&(cell_id, _)| cell_id).or(best).map(CellId::from)
    }

    /// Makes a playout that begins with `cell_id`.
    pub(super) fn follow(&mut self, index: usize, cell_id: CellId, rng: &mut SmallRng) {
        let node = &mut self.nodes[index];
        node.visits += 1;
        if let Some(edge) = node.tried.iter_mut().find(|edge| CellId::from(edge.cell_id) == cell_id)
        {
            edge.visits += 1;
            let Edge { visits, child, .. } = *edge;
            // Descend only if the child has not already had more visits through transpositions.
            if visits > self.nodes[child as usize].visits {
                self.descend(child as usize, rng);
            }
        } else if let Some(at) = node.untried.iter().rposition(|one| CellId::from(one.0) == cell_id)
        {
            let (_, prior) = node.untried.remove(at);
            let mut stones = node.stones;
            let mover = node.mover;
            stones[mover.index()] = stones[mover.index()].with(cell_id);
            let changed = if index == 0 { self.grid.all } else { Bitboard::only(cell_id) };
            let (stones, forced) = self.filled_in(stones, changed);
            let child = self.add(stones, if forced.is_some() { mover } else { mover.other() }, rng);
            self.nodes[index].tried.push(Edge { cell_id: cell_id as u16, prior, visits: 1, child });
        }
        self.update(index);
    }

    /// A node's moves, best first.
    fn ranked_at(&self, node: &PuctNode<W>) -> Vec<Candidate> {
        let is_lost = node.winner == Some(node.mover.other());
        let chance = |edge: &Edge| self.nodes[edge.child as usize].chance_of(node.mover);
        let tried = node.tried.iter().map(|edge| Candidate {
            cell_id: edge.cell_id.into(),
            chance: if is_lost { 0.0 } else { chance(edge) },
            playouts: edge.visits as usize,
        });
        let untried = node.untried.iter().rev().map(|&(cell_id, _)| Candidate {
            cell_id: cell_id.into(),
            chance: if node.winner.is_some() { 0.0 } else { node.chance },
            playouts: 0,
        });
        rank(tried.chain(untried).collect(), |one| one.playouts as f32 * one.chance.max(0.01))
    }

    /// Backs up a node's value and any proof from its children.
    fn update(&mut self, index: usize) {
        let node = &self.nodes[index];
        let mover = node.mover;
        let mut wins = node.network_value;
        let mut weight = 1.0;
        let mut has_hope = !node.untried.is_empty();
        for edge in &node.tried {
            let child = &self.nodes[edge.child as usize];
            match child.winner {
                Some(winner) if winner == mover => return self.nodes[index].decide(mover),
                // A lost move keeps the weight of its prior, since the network's value relied on
                // it.
                Some(_) => weight += edge.prior,
                None => {
                    wins += edge.visits as f32 * child.chance_of(mover);
                    weight += edge.visits as f32;
                    has_hope = true;
                }
            }
        }
        self.nodes[index].chance = wins / weight;
        if !has_hope {
            self.nodes[index].decide(mover.other());
        }
    }
}

impl<const W: usize> Search for PuctSearch<'_, W> {
    fn run(&mut self, effort: Effort, rng: &mut SmallRng) -> usize {
        let mut playouts = 0;
        self.prune_by_h_search(0);
        while self.winner().is_none() && (playouts == 0 || effort.allows_more_than(playouts)) {
            self.descend(0, rng);
            playouts += 1;
        }
        playouts
    }

    fn winner(&self) -> Option<Colour> {
        self.nodes[0].winner
    }

    fn ranked(&self) -> Vec<Candidate> {
        self.ranked_at(&self.nodes[0])
    }

    fn main_line(&self) -> Vec<CellId> {
        let mut line = Vec::new();
        let mut node = &self.nodes[0];
        while let Some(best) = self.ranked_at(node).first()
            && (line.is_empty() || is_supported(best))
        {
            line.push(best.cell_id);
            let edge = node.tried.iter().find(|edge| CellId::from(edge.cell_id) == best.cell_id);
            match edge.map(|edge| &self.nodes[edge.child as usize]) {
                // In Rex, a forced move that was filled in would leave a gap in the line.
                Some(child) if child.mover != node.mover => node = child,
                _ => break,
            }
        }
        line
    }
}

/// Whether the search has looked at a move enough to put it in a main line.
fn is_supported(candidate: &Candidate) -> bool {
    const MIN_PLAYOUTS: usize = 10;
    let is_proved = candidate.chance == 0.0 || candidate.chance == 1.0;
    candidate.playouts >= if is_proved { 1 } else { MIN_PLAYOUTS }
}

fn by_prior(cell_ids: &[CellId], priors: Vec<f32>) -> Vec<(u16, f32)> {
    let mut moves: Vec<_> = cell_ids.iter().map(|&cell_id| cell_id as u16).zip(priors).collect();
    moves.sort_unstable_by_key(|&(cell_id, prior)| (prior.to_bits(), cell_id));
    moves
}

impl<const W: usize> PuctNode<W> {
    fn chance_of(&self, colour: Colour) -> f32 {
        if colour == self.mover { self.chance } else { 1.0 - self.chance }
    }

    fn decide(&mut self, winner: Colour) {
        self.winner = Some(winner);
        self.chance = f32::from(winner == self.mover);
    }
}

#[cfg(any(test, feature = "bench"))]
impl<const W: usize> PuctSearch<'_, W> {
    /// The root's stones with its dead and captured cells filled in, and the mover's chance there.
    pub(super) fn root(&self) -> ([Bitboard<W>; 2], f32) {
        (self.nodes[0].stones, self.nodes[0].chance)
    }

    /// The root's moves with their priors, and the mover's chance after those that were visited.
    pub(super) fn options(&self) -> Vec<(CellId, f32, Option<f32>)> {
        let PuctNode { tried, untried, mover, .. } = &self.nodes[0];
        let chance = |edge: &Edge| Some(self.nodes[edge.child as usize].chance_of(*mover));
        let tried = tried.iter().map(|edge| (edge.cell_id.into(), edge.prior, chance(edge)));
        tried.chain(untried.iter().map(|&(cell_id, prior)| (cell_id.into(), prior, None))).collect()
    }
}
