//! The scripted opponents of practice. Those that win breed, so the league finds the network's
//! weak spots and presses on them until they close.

use std::collections::HashMap;

use rand::RngExt;
use rand::rngs::SmallRng;

use crate::games::hex::bits::{Grid, Spot};
use crate::games::hex::robot::dark::knowledge::Knowledge;
use crate::games::hex::robot::dark::style::{Player, Style};
use crate::games::hex::{Colour, Size, Variant};

const MEMBERS: usize = 96;
/// The share of games that go to a newcomer, which also keeps the network good against anyone.
const NEWCOMERS: f64 = 0.5;
/// How often a newcomer that wins is taken in.
const ADMISSION: f64 = 0.12;

#[derive(Clone, Copy)]
pub struct Rival {
    pub colour: Colour,
    pub style: Style,
    pub is_member: bool,
}

impl Rival {
    /// Only the wanderer strays: a plan that is kept to is the harder test.
    pub fn choose<const W: usize>(
        self,
        grid: &Grid<W>,
        known: &Knowledge<W>,
        rng: &mut SmallRng,
    ) -> Spot {
        let leaning = Player::new(known, self.style).leaning(grid);
        match self.style {
            Style::Wanderer => leaning.choose(rng),
            _ => leaning.favoured.choose(rng),
        }
        .unwrap_or(0)
    }
}

#[derive(Default)]
pub struct League {
    divisions: HashMap<(Size, Variant, Colour), [Style; MEMBERS]>,
}

impl League {
    pub fn send(&mut self, size: Size, variant: Variant, rng: &mut SmallRng) -> Rival {
        let colour = if rng.random() { Colour::Red } else { Colour::Blue };
        let founders = || std::array::from_fn(|_| Style::random(size, rng));
        let members = self.divisions.entry((size, variant, colour)).or_insert_with(founders);
        let is_member = !rng.random_bool(NEWCOMERS);
        let style = if is_member {
            members[rng.random_range(0..MEMBERS)]
        } else {
            Style::random(size, rng)
        };
        Rival { colour, style, is_member }
    }

    /// Gives `winner` the place of some member.
    pub fn reward(&mut self, size: Size, variant: Variant, winner: Rival, rng: &mut SmallRng) {
        if (winner.is_member || rng.random_bool(ADMISSION))
            && let Some(members) = self.divisions.get_mut(&(size, variant, winner.colour))
        {
            members[rng.random_range(0..MEMBERS)] = winner.style;
        }
    }
}
