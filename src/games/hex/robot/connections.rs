//! Virtual connections, by Anshelevich's H-search: links that hold whatever the opponent does.
//!
//! A *full* link between two points holds even if the opponent moves first, and a *half* link
//! holds if its owner does. Two full links in a row make a full link where they meet at a stone,
//! and a half link where they meet at a free cell. Half links with no cell common to all make a
//! full one. The search keeps few links a pair, so it can miss a connection but never invents one.

use std::collections::VecDeque;

use crate::games::hex::Colour;
use crate::games::hex::bits::{Bits, Grid, Spot};

/// With more free cells than this, connections cost much and prove little.
pub const STUDY_CELLS: usize = 128;
const FULL_LINKS: usize = 4;
const HALF_LINKS: usize = 10;
/// Bounds the time of one search to a few milliseconds.
const MOST_STEPS: usize = 6_000;
/// The two edges are the first two points.
const EDGES: usize = 2;

/// How near a colour is to joining its edges.
pub enum Threat<const W: usize> {
    /// It cannot be stopped, and needs only these free cells.
    Unstoppable(Bits<W>),
    /// It wins by playing `key`, and every defence lies in `defences`.
    Winning {
        key: Spot,
        defences: Bits<W>,
    },
    Unproven,
}

/// The links between two points, each as the free cells that it needs.
#[derive(Clone, Default)]
struct Pair<const W: usize> {
    full: Vec<Bits<W>>,
    half: Vec<Bits<W>>,
}

/// The search's memory, kept from one position to the next.
#[derive(Default)]
pub struct Connections<const W: usize> {
    /// Each point's own cell: none for an edge or a group of stones.
    points: Vec<Bits<W>>,
    pairs: Vec<Pair<W>>,
    /// For each point, the full links from it that have been taken up so far.
    links: Vec<Vec<(usize, Bits<W>)>>,
    fresh: VecDeque<(usize, usize, Bits<W>)>,
    /// The free cell at which the first half link between the edges meets.
    key: Option<Spot>,
    /// The cells common to all half links between the edges.
    defences: Option<Bits<W>>,
}

impl<const W: usize> Connections<W> {
    /// Looks for a connection between the edges of `colour`, which has not yet joined them.
    pub fn threat(
        &mut self,
        grid: &Grid<W>,
        colour: Colour,
        stones: Bits<W>,
        free: Bits<W>,
    ) -> Threat<W> {
        self.begin(grid, colour, stones, free);
        for _ in 0..MOST_STEPS {
            let Some((one, other, cells)) = self.fresh.pop_front() else { break };
            if self.pair(one, other).full.contains(&cells) {
                self.extend(one, other, cells);
                self.extend(other, one, cells);
            }
            if let Some(&cells) = self.pair(0, 1).full.first() {
                return Threat::Unstoppable(cells);
            }
        }
        let threat = self.key.zip(self.defences);
        threat.map_or(Threat::Unproven, |(key, defences)| Threat::Winning { key, defences })
    }

    /// Lists the points, and links those that touch.
    fn begin(&mut self, grid: &Grid<W>, colour: Colour, stones: Bits<W>, free: Bits<W>) {
        let mut loose = stones;
        let mut touching = Vec::new();
        for edge in grid.edges(colour) {
            let group = grid.flood(edge & stones, stones);
            touching.push(edge | grid.around(group));
            loose = loose - group;
        }
        while let Some(spot) = loose.spots().next() {
            let group = grid.flood(Bits::only(spot), stones);
            touching.push(grid.around(group));
            loose = loose - group;
        }
        self.points.clear();
        self.points.resize(touching.len(), Bits::NONE);
        self.points.extend(free.spots().map(Bits::only));
        touching.extend(free.spots().map(|spot| grid.around(Bits::only(spot))));

        let count = self.points.len();
        self.pairs.resize(count * (count - 1) / 2, Pair::default());
        for pair in &mut self.pairs {
            pair.full.clear();
            pair.half.clear();
        }
        self.links.resize(count, Vec::new());
        self.links.iter_mut().for_each(Vec::clear);
        self.fresh.clear();
        (self.key, self.defences) = (None, None);
        for (one, touching) in touching.into_iter().enumerate() {
            for other in one + 1..count {
                if touching.meets(self.points[other]) {
                    self.add_full(one, other, Bits::NONE);
                }
            }
        }
    }

    fn pair(&mut self, one: usize, other: usize) -> &mut Pair<W> {
        let (low, high) = (one.min(other), one.max(other));
        &mut self.pairs[high * (high - 1) / 2 + low]
    }

    /// Joins the full link from `from` to `middle` with each that goes on from `middle`.
    fn extend(&mut self, from: usize, middle: usize, cells: Bits<W>) {
        if middle < EDGES {
            return;
        }
        let (start, meeting) = (self.points[from], self.points[middle]);
        for index in 0..self.links[middle].len() {
            let (to, onward) = self.links[middle][index];
            if to == from || (cells | start).meets(onward | self.points[to]) {
                continue;
            }
            if meeting.is_empty() {
                self.add_full(from, to, cells | onward);
            } else {
                self.add_half(from, to, cells | onward | meeting, meeting);
            }
        }
        self.links[middle].push((from, cells));
    }

    fn add_full(&mut self, one: usize, other: usize, cells: Bits<W>) {
        let links = &mut self.pair(one, other).full;
        if keep_smallest(links, cells, FULL_LINKS) {
            self.fresh.push_back((one, other, cells));
        }
    }

    fn add_half(&mut self, one: usize, other: usize, cells: Bits<W>, key: Bits<W>) {
        if one.max(other) < EDGES {
            self.key = self.key.or(key.spots().next());
            self.defences = Some(self.defences.map_or(cells, |common| common & cells));
        }
        let pair = self.pair(one, other);
        if pair.full.iter().any(|full| full.is_within(cells))
            || !keep_smallest(&mut pair.half, cells, HALF_LINKS)
        {
            return;
        }
        if let Some(cells) = combine(cells, &pair.half) {
            self.add_full(one, other, cells);
        }
    }
}

/// Adds `cells` to `links` unless one of them needs less. A full list gives up its largest.
fn keep_smallest<const W: usize>(links: &mut Vec<Bits<W>>, cells: Bits<W>, most: usize) -> bool {
    if links.iter().any(|link| link.is_within(cells)) {
        return false;
    }
    links.retain(|&link| !cells.is_within(link));
    let count = cells.count();
    if links.len() == most && links.pop_if(|largest| largest.count() > count).is_none() {
        return false;
    }
    links.insert(links.partition_point(|link| link.count() <= count), cells);
    true
}

/// The cells of a full link made of `newest` and some of `halves`, if they have none in common.
fn combine<const W: usize>(newest: Bits<W>, halves: &[Bits<W>]) -> Option<Bits<W>> {
    if let Some(&apart) = halves.iter().find(|half| !half.meets(newest)) {
        return Some(newest | apart);
    }
    let (mut common, mut needed) = (newest, newest);
    for &half in halves {
        if !common.is_within(half) {
            (common, needed) = (common & half, needed | half);
        }
    }
    common.is_empty().then_some(needed)
}
