//! What a try is worth: the game is played out from it, against imagined opponents.

use rand::rngs::SmallRng;
use rand::seq::IndexedRandom;

use super::imagined;
use super::knowledge::Knowledge;
use super::style::{Player, Style};
use crate::games::hex::bits::{Grid, Spot};
use crate::games::hex::robot::{Advice, Effort};
use crate::games::hex::{Move, Sight, Variant};

/// The advice to try `spot`, with the chance that `effort` finds for it.
pub fn weigh<const W: usize>(
    grid: &Grid<W>,
    sight: &Sight,
    spot: Spot,
    effort: Effort,
    rng: &mut SmallRng,
) -> Advice {
    let own = Player::new(&Knowledge::of(sight), Style::Creeper);
    let opponents = imagined::opponents(grid, sight, effort.share(4), rng);
    let (mut wins, mut playouts) = (0, 0);
    while effort.allows_more_than(playouts)
        && let Some(&opponent) = opponents.choose(rng)
    {
        wins += usize::from(play_out(grid, sight.start().variant, [own, opponent], spot, rng));
        playouts += 1;
    }
    let chance = (wins as f32 + 0.5) / (playouts as f32 + 1.0);
    Advice { best: Move::Try(grid.size.cell(spot)), playouts, chance }
}

/// Whether the first of `players` wins by trying `first`, if both then go on in their styles.
pub fn play_out<const W: usize>(
    grid: &Grid<W>,
    variant: Variant,
    mut players: [Player<W>; 2],
    first: Spot,
    rng: &mut SmallRng,
) -> bool {
    let (mut mover, mut first) = (0, Some(first));
    loop {
        let leaning = players[mover].leaning(grid);
        let Some(spot) = first.take().or_else(|| leaning.favoured.choose(rng)) else {
            return mover != 0;
        };
        let is_hit = players[1 - mover].stones.has(spot);
        let player = &mut players[mover];
        if is_hit {
            player.found = player.found.with(spot);
        } else if leaning.winning.has(spot) {
            return mover == 0;
        } else {
            player.stones = player.stones.with(spot);
        }
        if !is_hit || variant == Variant::Abrupt {
            mover = 1 - mover;
        }
    }
}
