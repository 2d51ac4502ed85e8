//! The league of scripted training opponents. Those that win are copied over others, so the league
//! evolves towards the network's weaknesses until they are mended.

use std::collections::HashMap;

use rand::RngExt;
use rand::rngs::SmallRng;

use crate::games::hex::bitboard::{CellId, HexGrid};
use crate::games::hex::robot::dark::info_state::InfoState;
use crate::games::hex::robot::dark::opponent_model::{ScriptedPlayer, Style};
use crate::games::hex::{Colour, Size, Variant};

const MEMBERS: usize = 96;
/// The share of games against a fresh random opponent, which keeps the network good against anyone.
const NEWCOMERS: f64 = 0.5;
/// The probability that a fresh opponent who wins joins the league.
const ADMISSION: f64 = 0.12;

#[derive(Clone, Copy)]
pub struct LeagueOpponent {
    pub colour: Colour,
    pub style: Style,
    pub is_member: bool,
}

impl LeagueOpponent {
    /// The opponent's next try. Only the wanderer strays, since a plan that is kept to is the
    /// harder test.
    pub fn choose<const W: usize>(
        self,
        grid: &HexGrid<W>,
        known: &InfoState<W>,
        rng: &mut SmallRng,
    ) -> CellId {
        let try_policy = ScriptedPlayer::new(known, self.style).try_policy(grid);
        match self.style {
            Style::Wanderer => try_policy.choose(rng),
            _ => try_policy.favoured.choose(rng),
        }
        .unwrap_or(0)
    }
}

#[derive(Default)]
pub struct League {
    divisions: HashMap<(Size, Variant, Colour), [Style; MEMBERS]>,
}

impl League {
    pub fn send(
        &mut self,
        size: Size,
        variant: Variant,
        colour: Colour,
        rng: &mut SmallRng,
    ) -> LeagueOpponent {
        let founders = || std::array::from_fn(|_| Style::random(size, rng));
        let members = self.divisions.entry((size, variant, colour)).or_insert_with(founders);
        let is_member = !rng.random_bool(NEWCOMERS);
        let style = if is_member {
            members[rng.random_range(0..MEMBERS)]
        } else {
            Style::random(size, rng)
        };
        LeagueOpponent { colour, style, is_member }
    }

    /// Copies `winner` over a random member of the league.
    pub fn reward(
        &mut self,
        size: Size,
        variant: Variant,
        winner: LeagueOpponent,
        rng: &mut SmallRng,
    ) {
        if (winner.is_member || rng.random_bool(ADMISSION))
            && let Some(members) = self.divisions.get_mut(&(size, variant, winner.colour))
        {
            members[rng.random_range(0..MEMBERS)] = winner.style;
        }
    }
}
