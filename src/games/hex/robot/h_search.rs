//! Virtual connections by H-search, as in Anshelevich's Hexy.
//!
//! A *full* connection between two points holds even if the opponent moves first, and a *semi*
//! connection holds if its owner does. The AND rule joins two full connections in a row: into a
//! full one where they meet at a stone, and into a semi one where they meet at a free cell. The OR
//! rule makes a full connection of semi ones whose carriers have no cell in common. Only a few are
//! kept for each pair of points, so the search can miss a connection but never invents one.

use std::collections::VecDeque;

use crate::games::hex::Colour;
use crate::games::hex::bitboard::{Bitboard, CellId, HexGrid};

/// With more free cells than this, connections cost much and prove little.
pub const MAX_H_SEARCH_CELLS: usize = 128;
const MAX_FULL_LINKS: usize = 4;
const MAX_SEMI_LINKS: usize = 10;
/// Bounds the time of one search to a few milliseconds.
const MAX_STEPS: usize = 6_000;
/// The two edges are the first two points.
const EDGES: usize = 2;

/// The strongest virtual connection that was found between a colour's edges.
pub enum VirtualConnection<const W: usize> {
    /// It cannot be stopped. These free cells are its carrier.
    Full(Bitboard<W>),
    /// It wins by playing `key`. Every defence lies in the `mustplay` region.
    Semi {
        key: CellId,
        mustplay: Bitboard<W>,
    },
    Unproven,
}

/// The connections between two points, each as its carrier: the free cells that it needs.
#[derive(Clone, Default)]
struct LinkSet<const W: usize> {
    full: Vec<Bitboard<W>>,
    semi: Vec<Bitboard<W>>,
}

/// The search's buffers, which are reused from one position to the next.
#[derive(Default)]
pub struct HSearch<const W: usize> {
    /// Each point's own cell: none for an edge or a group of stones.
    points: Vec<Bitboard<W>>,
    /// The stones of the first points: those that touch each edge, and then each other group.
    groups: Vec<Bitboard<W>>,
    pairs: Vec<LinkSet<W>>,
    /// For each point, the full connections from it that have been processed so far.
    links: Vec<Vec<(usize, Bitboard<W>)>>,
    queue: VecDeque<(usize, usize, Bitboard<W>)>,
    /// The key cell of the first semi connection between the edges.
    key: Option<CellId>,
    /// The intersection of the carriers of all semi connections between the edges.
    mustplay: Option<Bitboard<W>>,
}

impl<const W: usize> HSearch<W> {
    /// Looks for a connection between the edges of `colour`, which has not yet joined them.
    pub fn search(
        &mut self,
        grid: &HexGrid<W>,
        colour: Colour,
        stones: Bitboard<W>,
        free: Bitboard<W>,
    ) -> VirtualConnection<W> {
        self.begin(grid, colour, stones, free);
        for _ in 0..MAX_STEPS {
            let Some((one, other, cells)) = self.queue.pop_front() else { break };
            if self.pair(one, other).full.contains(&cells) {
                self.and_rule(one, other, cells);
                self.and_rule(other, one, cells);
            }
            if let Some(&cells) = self.pair(0, 1).full.first() {
                return VirtualConnection::Full(cells);
            }
        }
        let threat = self.key.zip(self.mustplay);
        threat.map_or(VirtualConnection::Unproven, |(key, mustplay)| VirtualConnection::Semi {
            key,
            mustplay,
        })
    }

    /// The carriers of the semi connections between the edges that the last search kept, the
    /// smallest first.
    pub fn semi_carriers(&self) -> &[Bitboard<W>] {
        &self.pairs[0].semi
    }

    /// The groups of the last search. The first two are the edges, with any stones that touch them.
    pub fn groups(&self) -> &[Bitboard<W>] {
        &self.groups
    }

    /// The full connections that the last search found between two of its [`groups`](Self::groups),
    /// by their indices, each with its carrier.
    pub fn group_links(&self) -> Vec<([usize; 2], Bitboard<W>)> {
        let ends = (0..self.groups.len()).flat_map(|high| (0..high).map(move |low| [low, high]));
        let links = ends.zip(&self.pairs);
        links.flat_map(|(ends, pair)| pair.full.iter().map(move |&cells| (ends, cells))).collect()
    }

    /// Lists the points (edges, groups and free cells), and connects those that touch.
    fn begin(&mut self, grid: &HexGrid<W>, colour: Colour, stones: Bitboard<W>, free: Bitboard<W>) {
        let mut loose = stones;
        let mut touching = Vec::new();
        self.groups.clear();
        for edge in grid.edges(colour) {
            let group = grid.flood(edge & stones, stones);
            touching.push(edge | grid.around(group));
            self.groups.push(group);
            loose = loose - group;
        }
        while let Some(cell_id) = loose.cell_ids().next() {
            let group = grid.flood(Bitboard::only(cell_id), stones);
            touching.push(grid.around(group));
            self.groups.push(group);
            loose = loose - group;
        }
        self.points.clear();
        self.points.resize(touching.len(), Bitboard::NONE);
        self.points.extend(free.cell_ids().map(Bitboard::only));
        touching.extend(free.cell_ids().map(|cell_id| grid.around(Bitboard::only(cell_id))));

        let count = self.points.len();
        self.pairs.resize(count * (count - 1) / 2, LinkSet::default());
        for pair in &mut self.pairs {
            pair.full.clear();
            pair.semi.clear();
        }
        self.links.resize(count, Vec::new());
        self.links.iter_mut().for_each(Vec::clear);
        self.queue.clear();
        self.key = None;
        self.mustplay = None;
        for (one, touching) in touching.into_iter().enumerate() {
            for other in one + 1..count {
                if touching.intersects(self.points[other]) {
                    self.add_full(one, other, Bitboard::NONE);
                }
            }
        }
    }

    fn pair(&mut self, one: usize, other: usize) -> &mut LinkSet<W> {
        let low = one.min(other);
        let high = one.max(other);
        &mut self.pairs[high * (high - 1) / 2 + low]
    }

    /// The AND rule: joins the full connection from `from` to `middle` with each that goes on from
    /// `middle`.
    fn and_rule(&mut self, from: usize, middle: usize, cells: Bitboard<W>) {
        if middle < EDGES {
            return;
        }
        let start = self.points[from];
        let meeting = self.points[middle];
        for index in 0..self.links[middle].len() {
            let (to, onward) = self.links[middle][index];
            if to == from || (cells | start).intersects(onward | self.points[to]) {
                continue;
            }
            if meeting.is_empty() {
                self.add_full(from, to, cells | onward);
            } else {
                self.add_semi(from, to, cells | onward | meeting, meeting);
            }
        }
        self.links[middle].push((from, cells));
    }

    fn add_full(&mut self, one: usize, other: usize, cells: Bitboard<W>) {
        let links = &mut self.pair(one, other).full;
        if keep_smallest(links, cells, MAX_FULL_LINKS) {
            self.queue.push_back((one, other, cells));
        }
    }

    fn add_semi(&mut self, one: usize, other: usize, cells: Bitboard<W>, key: Bitboard<W>) {
        if one.max(other) < EDGES {
            self.key = self.key.or(key.cell_ids().next());
            self.mustplay = Some(self.mustplay.map_or(cells, |common| common & cells));
        }
        let pair = self.pair(one, other);
        if pair.full.iter().any(|full| full.is_subset(cells))
            || !keep_smallest(&mut pair.semi, cells, MAX_SEMI_LINKS)
        {
            return;
        }
        if let Some(cells) = or_rule(cells, &pair.semi) {
            self.add_full(one, other, cells);
        }
    }
}

/// Adds the carrier `cells` to `links`, unless one of them is a subset of it. A full list drops its
/// largest carrier. Returns whether it was added.
fn keep_smallest<const W: usize>(
    links: &mut Vec<Bitboard<W>>,
    cells: Bitboard<W>,
    most: usize,
) -> bool {
    if links.iter().any(|link| link.is_subset(cells)) {
        return false;
    }
    links.retain(|&link| !cells.is_subset(link));
    let count = cells.count();
    if links.len() == most && links.pop_if(|largest| largest.count() > count).is_none() {
        return false;
    }
    links.insert(links.partition_point(|link| link.count() <= count), cells);
    true
}

/// The OR rule: the carrier of a full connection made of `newest` and some of `semis`, if their
/// intersection is empty.
fn or_rule<const W: usize>(newest: Bitboard<W>, semis: &[Bitboard<W>]) -> Option<Bitboard<W>> {
    if let Some(&apart) = semis.iter().find(|semi| !semi.intersects(newest)) {
        return Some(newest | apart);
    }
    let mut common = newest;
    let mut needed = newest;
    for &semi in semis {
        if !common.is_subset(semi) {
            common = common & semi;
            needed = needed | semi;
        }
    }
    common.is_empty().then_some(needed)
}
