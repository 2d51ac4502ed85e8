//! The ways in which the unseen tiles can lie.

use std::collections::BTreeMap;

use crate::games::words::{Position, Rack};

/// Where the unseen tiles are, once the mover has drawn.
pub struct Deal {
    pub drawn: Rack,
    pub bag: Rack,
    pub theirs: Rack,
    /// In how many of the equally likely orders of the bag the tiles lie so.
    pub weight: u32,
}

impl Deal {
    /// Every distinct deal for a move that draws `draws` tiles.
    pub fn all(position: &Position, draws: usize) -> Vec<Self> {
        let set = position.board.set();
        let unseen: Vec<_> = set.places(&position.unseen()).collect();
        let mut orders = vec![Vec::new()];
        for _ in 0..position.bag() {
            let longer = |order: &Vec<usize>| {
                let free = (0..unseen.len()).filter(|index| !order.contains(index));
                free.map(|index| [&order[..], &[index]].concat()).collect::<Vec<_>>()
            };
            orders = orders.iter().flat_map(longer).collect();
        }
        let rack = |indices: &[usize]| Rack::empty(set).with(indices.iter().map(|&at| unseen[at]));
        let mut deals = BTreeMap::new();
        for order in orders {
            let (drawn, bag) = order.split_at(draws);
            let theirs: Vec<_> = (0..unseen.len()).filter(|at| !order.contains(at)).collect();
            let deal =
                Self { drawn: rack(drawn), bag: rack(bag), theirs: rack(&theirs), weight: 0 };
            let key = [deal.drawn.places(), deal.bag.places()].concat();
            deals.entry(key).or_insert(deal).weight += 1;
        }
        deals.into_values().collect()
    }

    pub fn empties_bag(&self) -> bool {
        self.bag.places().is_empty()
    }
}
