//! Best-first search of open Hex, led by the network and pruned by connections.
//!
//! A playout follows the most promising moves to a position that is new, and takes the network's
//! word for it. Lines that come to the same stones share their position.

use rand::RngExt;
use rand::rngs::SmallRng;
use rustc_hash::FxHashMap;

use super::features::Features;
use super::network::{Network, Thought, shares};
use crate::games::hex::Colour;
use crate::games::hex::bits::{Bits, Grid, Spot};
use crate::games::hex::robot::connections::{Connections, STUDY_CELLS, Threat};
use crate::games::hex::robot::field::Field;
use crate::games::hex::robot::{Candidate, Effort, rank};

/// Holds the longest search to about 100 MB, after which it goes on among the positions that it has.
const MOST_MOVES: usize = 8_000_000;

/// How a search divides its time.
#[derive(Clone, Copy)]
pub struct Temper {
    /// How much a move's promise counts beside its results.
    pub curiosity: f32,
    /// How far an untried move is taken to fall short of those that were tried.
    pub doubt: f32,
    /// Under 1, this evens out the network's preferences.
    pub sharpness: f32,
    /// The playouts through a position before its virtual connections are sought.
    pub study_after: u32,
}

impl Temper {
    pub const PLAYING: Self = Self { curiosity: 0.7, doubt: 0.1, sharpness: 0.8, study_after: 40 };
}

struct Node<const W: usize> {
    stones: [Bits<W>; 2],
    mover: Colour,
    /// The network's own word on the mover's chance.
    guess: f32,
    /// The mean of that and of the playouts through moves that are not proved to lose.
    chance: f32,
    visits: u32,
    winner: Option<Colour>,
    tried: Vec<Edge>,
    /// Each with its promise, the greatest last.
    untried: Vec<(u16, f32)>,
}

#[derive(Clone, Copy)]
struct Edge {
    spot: u16,
    promise: f32,
    visits: u32,
    child: u32,
}

pub struct Search<'a, const W: usize> {
    grid: &'a Grid<W>,
    network: &'a Network,
    temper: Temper,
    /// The root is the first.
    nodes: Vec<Node<W>>,
    known: FxHashMap<([Bits<W>; 2], Colour), u32>,
    empty: Field,
    connections: Connections<W>,
    thought: Thought,
}

impl<'a, const W: usize> Search<'a, W> {
    /// Nobody may have joined their edges yet.
    pub fn new(
        grid: &'a Grid<W>,
        network: &'a Network,
        temper: Temper,
        stones: [Bits<W>; 2],
        mover: Colour,
        rng: &mut SmallRng,
    ) -> Self {
        let mut search = Self {
            grid,
            network,
            temper,
            nodes: Vec::new(),
            known: FxHashMap::default(),
            empty: Field::empty(grid),
            connections: Connections::default(),
            thought: Thought::default(),
        };
        // Where the settled cells decide the game, they must still be played.
        let settled = search.settled(stones, grid.all);
        search.add(if search.joined(settled).is_some() { stones } else { settled }, mover, rng);
        search
    }

    /// Searches until the effort is spent or the winner is proved, and counts the playouts.
    pub fn run(&mut self, effort: Effort, rng: &mut SmallRng) -> usize {
        let mut playouts = 0;
        self.study(0);
        while self.winner().is_none() && (playouts == 0 || effort.allows_more_than(playouts)) {
            self.descend(0, rng);
            playouts += 1;
        }
        playouts
    }

    /// The winner under best play, if that is proved.
    pub fn winner(&self) -> Option<Colour> {
        self.nodes[0].winner
    }

    /// The moves, best first. There is always one, even where all lose.
    pub fn ranked(&self) -> Vec<Candidate> {
        let root = &self.nodes[0];
        let is_lost = root.winner == Some(root.mover.other());
        let tried = root.tried.iter().map(|edge| Candidate {
            spot: edge.spot.into(),
            chance: if is_lost { 0.0 } else { 1.0 - self.nodes[edge.child as usize].chance },
            playouts: edge.visits as usize,
        });
        let untried = root.untried.iter().rev().map(|&(spot, _)| Candidate {
            spot: spot.into(),
            chance: if root.winner.is_some() { 0.0 } else { root.chance },
            playouts: 0,
        });
        rank(tried.chain(untried).collect(), |one| one.playouts as f32 * one.chance.max(0.01))
    }

    fn settled(&self, mut stones: [Bits<W>; 2], changed: Bits<W>) -> [Bits<W>; 2] {
        self.empty.with(stones).settle(self.grid, &mut stones, changed);
        stones
    }

    fn joined(&self, stones: [Bits<W>; 2]) -> Option<Colour> {
        Colour::BOTH.into_iter().find(|&colour| self.grid.joins(colour, stones[colour.index()]))
    }

    /// Finds a position, or has the network weigh it.
    fn add(&mut self, stones: [Bits<W>; 2], mover: Colour, rng: &mut SmallRng) -> u32 {
        let next = self.nodes.len() as u32;
        let index = *self.known.entry((stones, mover)).or_insert(next);
        if index != next {
            return index;
        }
        let winner = self.joined(stones);
        let (mut guess, mut untried) = (f32::from(winner == Some(mover)), Vec::new());
        if winner.is_none() {
            let features = Features::of(self.grid, stones, mover, rng.random());
            self.network.think(&features, &mut self.thought);
            guess = self.network.chance(&self.thought);
            let promises = shares(self.network.scores(&self.thought), self.temper.sharpness);
            untried = by_promise(&features.spots, promises);
        }
        let (chance, tried) = (guess, Vec::new());
        self.nodes.push(Node { stones, mover, guess, chance, visits: 1, winner, tried, untried });
        index
    }

    /// Rules out every move that leaves the opponent a winning connection.
    pub(super) fn study(&mut self, index: usize) {
        let node = &mut self.nodes[index];
        let (free, opponent) =
            (self.grid.all - node.stones[0] - node.stones[1], node.mover.other());
        if node.winner.is_some() || free.count() > STUDY_CELLS {
            return;
        }
        let stones = node.stones[opponent.index()];
        let defences = match self.connections.threat(self.grid, opponent, stones, free) {
            Threat::Unstoppable(_) => Bits::NONE,
            Threat::Winning { defences, .. } => defences,
            Threat::Unproven => return,
        };
        if defences.is_empty() {
            return node.decide(opponent);
        }
        node.tried.retain(|edge| defences.has(edge.spot.into()));
        node.untried.retain(|&(spot, _)| defences.has(spot.into()));
        let tried = node.tried.iter_mut().map(|edge| &mut edge.promise);
        let promises: Vec<_> = tried.chain(node.untried.iter_mut().map(|one| &mut one.1)).collect();
        let total: f32 = promises.iter().map(|promise| **promise).sum();
        promises.into_iter().for_each(|promise| *promise /= total);
        self.update(index);
    }

    fn descend(&mut self, index: usize, rng: &mut SmallRng) {
        if index != 0 && self.nodes[index].visits == self.temper.study_after {
            self.study(index);
        }
        if self.nodes[index].winner.is_some() {
            return;
        }
        if let Some(spot) = self.select(&self.nodes[index]) {
            return self.follow(index, spot, rng);
        }
        self.nodes[index].visits += 1;
        self.update(index);
    }

    /// The move most worth a playout, of those that may yet win and that there is room for.
    fn select(&self, node: &Node<W>) -> Option<Spot> {
        let urge = self.temper.curiosity * (node.visits as f32).sqrt();
        let (mut best, mut most, mut explored) = (None, f32::MIN, 0.0);
        for edge in &node.tried {
            let child = &self.nodes[edge.child as usize];
            let worth = 1.0 - child.chance + urge * edge.promise / (1 + edge.visits) as f32;
            explored += edge.promise;
            if worth > most && child.winner != Some(child.mover) {
                (best, most) = (Some(edge.spot), worth);
            }
        }
        let expected = node.chance - self.temper.doubt * f32::sqrt(explored);
        let fresh = node.untried.last().filter(|(_, promise)| expected + urge * promise > most);
        let has_room = self.nodes.len() * self.grid.size.span() < MOST_MOVES;
        fresh.filter(|_| has_room).map(|&(spot, _)| spot).or(best).map(Spot::from)
    }

    /// Makes a playout that begins with `spot`.
    pub(super) fn follow(&mut self, index: usize, spot: Spot, rng: &mut SmallRng) {
        let node = &mut self.nodes[index];
        node.visits += 1;
        if let Some(edge) = node.tried.iter_mut().find(|edge| Spot::from(edge.spot) == spot) {
            edge.visits += 1;
            let Edge { visits, child, .. } = *edge;
            // A position that other lines have searched further has nothing to learn from this one.
            if visits > self.nodes[child as usize].visits {
                self.descend(child as usize, rng);
            }
        } else if let Some(at) = node.untried.iter().rposition(|one| Spot::from(one.0) == spot) {
            let ((_, promise), mut stones, mover) =
                (node.untried.remove(at), node.stones, node.mover);
            stones[mover.index()] = stones[mover.index()].with(spot);
            let changed = if index == 0 { self.grid.all } else { Bits::only(spot) };
            let child = self.add(self.settled(stones, changed), mover.other(), rng);
            self.nodes[index].tried.push(Edge { spot: spot as u16, promise, visits: 1, child });
        }
        self.update(index);
    }

    /// Works a position's chance out again from those that follow it.
    fn update(&mut self, index: usize) {
        let node = &self.nodes[index];
        let (mover, mut wins, mut weight) = (node.mover, node.guess, 1.0);
        let mut has_hope = !node.untried.is_empty();
        for edge in &node.tried {
            let child = &self.nodes[edge.child as usize];
            match child.winner {
                Some(winner) if winner == mover => return self.nodes[index].decide(mover),
                // A lost move counts a little, since the network's guess relied on it.
                Some(_) => weight += edge.promise,
                None => {
                    wins += edge.visits as f32 * (1.0 - child.chance);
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

fn by_promise(spots: &[Spot], promises: Vec<f32>) -> Vec<(u16, f32)> {
    let mut moves: Vec<_> = spots.iter().map(|&spot| spot as u16).zip(promises).collect();
    moves.sort_unstable_by_key(|&(spot, promise)| (promise.to_bits(), spot));
    moves
}

impl<const W: usize> Node<W> {
    fn decide(&mut self, winner: Colour) {
        (self.winner, self.chance) = (Some(winner), f32::from(winner == self.mover));
    }
}

#[cfg(any(test, feature = "bench"))]
impl<const W: usize> Search<'_, W> {
    /// The root's stones with its settled cells filled, and the mover's chance there.
    pub(super) fn root(&self) -> ([Bits<W>; 2], f32) {
        (self.nodes[0].stones, self.nodes[0].chance)
    }

    /// The root's moves with their promise, and the mover's chance after those that were tried.
    pub(super) fn options(&self) -> Vec<(Spot, f32, Option<f32>)> {
        let Node { tried, untried, .. } = &self.nodes[0];
        let chance = |edge: &Edge| Some(1.0 - self.nodes[edge.child as usize].chance);
        let tried = tried.iter().map(|edge| (edge.spot.into(), edge.promise, chance(edge)));
        tried.chain(untried.iter().map(|&(spot, promise)| (spot.into(), promise, None))).collect()
    }
}
